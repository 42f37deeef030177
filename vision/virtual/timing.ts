// Which pictures reach the computer, and the times stamped on them. Both depend only on the seed and the picture's number.
import { clamp } from '../statistics'
import { hash } from './random'

export interface Timing {
  /** The share of pictures that are lost singly. */
  readonly lost: number
  /** Seconds from one burst of lost pictures to the next, on average; 0 for none. */
  readonly burstEveryS: number
  /** The most by which a timestamp is off, in seconds. */
  readonly jitterS: number
  /** Pictures a second that the sensor takes, if the stream has more and makes them up by repeating. */
  readonly takenFps?: number
}

export const STEADY_TIMING: Timing = { lost: 0, burstEveryS: 0, jitterS: 0 }
export const BURST_S = 0.2
/** In picture intervals. Under a half, timestamps stay in order. */
const MOST_JITTER = 0.45

/** The first picture always arrives. */
export function isLost({ lost, burstEveryS }: Timing, seed: number, picture: number, fps: number): boolean {
  if (picture === 0) return false
  if (hash(seed ^ 0x1057, picture) < lost) return true
  if (burstEveryS === 0) return false
  const period = Math.floor(picture / fps / burstEveryS)
  const since = picture / fps - period * burstEveryS - hash(seed ^ 0xb075, period) * (burstEveryS - BURST_S)
  return since >= 0 && since < BURST_S
}

/** When the scene in a picture was before the lens. */
export function takenAt({ takenFps = Infinity }: Timing, picture: number, fps: number): number {
  return takenFps < fps ? Math.floor((picture * takenFps) / fps) / takenFps : picture / fps
}

export function timestamp({ jitterS }: Timing, seed: number, picture: number, fps: number): number {
  const error = clamp(jitterS, 0, MOST_JITTER / fps) * (2 * hash(seed ^ 0x7133, picture) - 1)
  return Math.max(0, picture / fps + error)
}
