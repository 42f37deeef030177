// Left to itself a camera prefers a long exposure, which smears a fast ball across several of its own widths.
import { mean } from '../../../rules/statistics'
import { wait } from '../../wait'
import type { LightReading } from '../light-meter'
import { setExposure, type Track } from './camera-locks'

/**
 * In the camera's steps of 100 microseconds, in the order that they are tried. At 1/250 s a firm stroke smears by a
 * quarter of a ball, so the two shorter ones are only for a lamp that is too bright. Each of the rest lasts a whole
 * number of flickers of a lamp on 60 or on 50 Hz mains.
 */
const TRIED = [40, 20, 10, 83, 100, 167, 200, 333]
/** Of the cloth, from 0 to 255: a little inside what the picture check calls good. */
const LEVEL = { dimmest: 60, brightest: 165 }
/** Below this the table light is off. */
export const DARK_CLOTH = 25
/** In dim light, this share of what the camera manages by itself is enough. */
const DIM_SHARE = 0.8
/** Stripes of this share of the brightness are plain to see. */
const MOST_FLICKER = 0.02
/** A new exposure shows after a few frames, and the camera's own takes longer to settle. */
const WAIT_MS = { manual: 400, automatic: 1200, betweenLooks: 70 }
const LOOKS = 3

export type LightMeter = () => Promise<LightReading | null>

/** Shortest first. None if the camera does not let Baize set it. */
export function exposuresOf(track: Track): number[] {
  const { exposureMode, exposureTime } = track.getCapabilities() as {
    exposureMode?: string[]
    exposureTime?: { min: number; max: number }
  }
  if (!exposureMode?.includes('manual') || !exposureTime) return []
  // A longer one than a frame lasts would slow the camera.
  const longest = Math.min(exposureTime.max, 1.01e4 / (track.getSettings().frameRate ?? 30))
  return TRIED.filter((exposure) => exposure >= exposureTime.min && exposure <= longest).sort((a, b) => a - b)
}

/** What is left of the looks once the reference, made brighter or darker as a whole, is taken away. */
function flickerOf(looks: readonly LightReading[], reference: LightReading): number {
  const [xs, ys] = [looks.flatMap(() => reference.strips), looks.flatMap(({ strips }) => strips)]
  const [x, y] = [mean(xs), mean(ys)]
  const slope = mean(xs.map((one, i) => (one - x) * (ys[i] - y))) / (mean(xs.map((one) => (one - x) ** 2)) || 1)
  return Math.sqrt(mean(ys.map((one, i) => (one - y - slope * (xs[i] - x)) ** 2))) / y
}

async function looksAfter(ms: number, meter: LightMeter): Promise<LightReading[]> {
  const looks: LightReading[] = []
  for (let look = 0; look < LOOKS; look++) {
    await wait(look === 0 ? ms : WAIT_MS.betweenLooks)
    const reading = await meter()
    if (reading) looks.push(reading)
  }
  return looks
}

/** Sets the shortest exposure that leaves the cloth well lit and steady. If there is none, the camera keeps its own. */
export async function shortenExposure(track: Track, meter: LightMeter): Promise<number | undefined> {
  const possible = exposuresOf(track)
  await setExposure(track, undefined)
  const reference = possible.length > 0 ? (await looksAfter(WAIT_MS.automatic, meter)).at(-1) : undefined
  if (!reference || reference.clothLevel < DARK_CLOTH) return undefined
  const dimmest = Math.min(LEVEL.dimmest, DIM_SHARE * reference.clothLevel)
  let wasTooBright = true
  for (const exposure of TRIED.filter((each) => possible.includes(each))) {
    if ((exposure < TRIED[0] && !wasTooBright) || !(await setExposure(track, exposure))) continue
    const looks = await looksAfter(WAIT_MS.manual, meter)
    const level = mean(looks.map(({ clothLevel }) => clothLevel))
    wasTooBright = level > LEVEL.brightest
    if (level >= dimmest && !wasTooBright && flickerOf(looks, reference) < MOST_FLICKER) return exposure
  }
  await setExposure(track, undefined)
  return undefined
}
