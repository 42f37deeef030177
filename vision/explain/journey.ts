// What was measured of one ball during a stroke, and what follows from that alone.
import { distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import type { InJaws } from '../follow/jaws'
import { BIAS_MM, type Run } from '../follow/track'
import { mahalanobis, plus, ROLLING_MM_S2, round, type Matrix2 } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { along, heading, minus, size, times, ZERO, type Vector } from '../plane'
import { clamp, median } from '../statistics'

export interface Journey {
  readonly colour: Colour
  /** Undefined for a ball that came to light during the stroke. */
  readonly before?: Measurement
  readonly runs: readonly Leg[]
  /** Where it was last seen. */
  readonly after: Measurement
  /** `held` is hidden where it lay, and `lost` was not found again after its last run. */
  readonly ending: 'seen' | 'held' | 'lost'
  /** It was lost at a pocket, and the picture has some sign of it there still. */
  readonly inJaws?: InJaws
  /** Somebody was over it or beside it when it was lost. */
  readonly wentBehindSomebody?: boolean
  /** It is held where it lay, and somebody is in front of it. */
  readonly isScreened?: boolean
  /** Whether a place was hidden when the ball was lost. */
  readonly wasHidden: (place: TablePoint) => boolean
}

/** A run, with how it began and ended. */
export interface Leg extends Run {
  readonly launch: Launch
  readonly isLost: boolean
}

/** How a run began, by its first pictures. */
interface Launch {
  /** It began between these times, and most likely at `t`. */
  readonly earliest: number
  readonly latest: number
  readonly t: number
  readonly direction?: Vector
  readonly speed: number
  /** From 0, for a reading that may only have wavered, to 1 for a ball that has plainly left. */
  readonly sureness: number
}

/** A ball goes this far before it is seen to have left, and a camera may repeat a picture for this long. */
const UNNOTICED = { mm: 6, s: 0.045 }
/** One that was only just touched takes this long over that distance, and from a lip that is all the way to the fall. */
export const CREEPS_S = Math.sqrt((2 * UNNOTICED.mm) / ROLLING_MM_S2)
/** A resting ball's place is the mean of several looks, and has this share of the variance of one. */
export const RESTING_SHARE = 0.15
const TYPICAL_MM_S = 1500
/** In a longer gap between its pictures, a ball may have gone a way that they do not show. */
const UNSEEN_S = 1

export function legsOf(runs: readonly Run[], endsLost: boolean): Leg[] {
  return runs.map((run, index) => {
    const { from, leftBy, restedS, samples, stoppedAt, cued, isSpent } = run
    const isLost = endsLost && index === runs.length - 1
    // Spelt out, so that the fit meets runs of one shape.
    return { from, leftBy, restedS, samples, stoppedAt, cued, isSpent, isLost, launch: estimateLaunch(run, isLost) }
  })
}

function estimateLaunch({ from, samples, leftBy }: Run, isLost: boolean): Launch {
  const first = samples.at(0)
  // It takes two pictures to show a speed.
  const creptS = isLost && from && samples.length < 2 ? CREEPS_S : 0
  if (!from || !first) {
    const latest = first?.t ?? leftBy
    const earliest = (from?.t ?? latest) - UNNOTICED.s
    return { earliest: earliest - creptS, latest, t: (earliest + latest) / 2, speed: TYPICAL_MM_S, sureness: 1 }
  }
  const next = samples.find((sample) => distanceMm(sample, first) > 8) ?? samples[samples.length - 1]
  const awayMm = distanceMm(first, from)
  const speed = Math.max(
    10,
    next === first ? awayMm / Math.max(0.02, first.t - from.t) : distanceMm(next, first) / (next.t - first.t),
  )
  const earliest = from.t - UNNOTICED.s - Math.min(1, UNNOTICED.mm / speed)
  const away = (sample: Measurement): number =>
    mahalanobis(plus(plus(sample.covariance, from.covariance), round(BIAS_MM)), minus(sample, from))
  const errors = Math.sqrt(Math.max(away(samples[samples.length - 1]), median(samples.map(away))))
  const aim = samples.find((sample) => away(sample) > 150) ?? samples[samples.length - 1]
  const t = clamp(first.t - awayMm / speed, earliest, first.t)
  return {
    earliest: earliest - creptS,
    latest: first.t,
    t,
    direction: heading(minus(aim, from)),
    speed,
    sureness: isLost ? 1 : clamp((errors - 2) / 8, 0, 1),
  }
}

/** The pictures on each side of every stretch of a ball's way that it went out of sight. */
export function unseenStretches({ runs }: Journey, leastMm: number, leastS = UNSEEN_S): [Measurement, Measurement][] {
  const way = runs.flatMap(({ from, samples }) => (from ? [from, ...samples] : samples))
  return way
    .slice(1)
    .flatMap((to, i) => (to.t - way[i].t >= leastS && distanceMm(way[i], to) >= leastMm ? [[way[i], to]] : []))
}

/** How much likelier a ball's places are if it was pushed by `shift` at time `t`, too gently to be followed. */
export function shiftOdds({ before, after, ending, runs }: Journey, shift: Vector, t: number): number {
  const lay = runs.find(({ from }) => from && from.t > t + CREEPS_S)?.from ?? (ending === 'seen' && after)
  if (!before || !lay) return ending === 'held' ? 1 : 0.1
  const seen = minus(lay, before)
  const covariance = plus(plus(round(BIAS_MM / 3), before.covariance, RESTING_SHARE), lay.covariance, RESTING_SHARE)
  const likelihood = (error: Vector): number => (1 + mahalanobis(covariance, error) / 10) ** -6
  return likelihood(minus(seen, shift)) / likelihood(seen)
}

/** A ball as others would meet it during a short time. */
export interface Obstacle {
  readonly ball: Journey
  /** At the start of that time. */
  readonly place: TablePoint
  readonly velocity: Vector
  readonly covariance: Matrix2
  /** The run that it begins about then. */
  readonly leaves?: Leg
  readonly isRolling: boolean
}

/** A lost ball is taken to roll on for this long. */
const COASTS_S = 0.1

export function obstacleAt(ball: Journey, from: number, to: number): Obstacle | undefined {
  for (const run of ball.runs) {
    const { earliest, latest } = run.launch
    if (from < latest - 1e-6) return run.from && resting(ball, run.from, to >= earliest ? run : undefined)
    const { samples, stoppedAt } = run
    if (stoppedAt !== undefined && from >= stoppedAt) continue
    const index = lastBy(samples, from + 1e-6)
    if (index < 0 || (index === samples.length - 1 && from > samples[index].t + COASTS_S)) return undefined
    const here = samples[index]
    const other = samples[index > 0 ? index - 1 : 1] ?? run.from
    const velocity = other ? times(minus(here, other), 1 / (here.t - other.t)) : ZERO
    const covariance = plus(here.covariance, round(0.15 * size(velocity) * (to - here.t) + 1))
    return { ball, place: along(here, velocity, from - here.t), velocity, covariance, isRolling: true }
  }
  return resting(ball, ball.runs.length > 0 ? ball.after : (ball.before ?? ball.after))
}

function resting(ball: Journey, place: Measurement, leaves?: Leg): Obstacle {
  return { ball, place, velocity: ZERO, covariance: place.covariance, leaves, isRolling: false }
}

/** The index of the last sample no later than `t`, or -1. */
function lastBy(samples: readonly Measurement[], t: number): number {
  let [low, high] = [-1, samples.length - 1]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (samples[middle].t <= t) low = middle
    else high = middle - 1
  }
  return low
}

/** The standard error of the pictures' times: how unevenly fast balls seem to advance. */
export function timingError(journeys: readonly Journey[]): number {
  const errors = journeys.flatMap(({ runs }) =>
    runs.flatMap(({ samples }) =>
      samples.slice(2).flatMap((last, i) => {
        const [first, middle] = [samples[i], samples[i + 1]]
        const speed = distanceMm(first, last) / (last.t - first.t)
        return speed > 400 ? Math.abs(distanceMm(first, middle) / speed - (middle.t - first.t)) : []
      }),
    ),
  )
  // Until there are enough, an ordinary camera's is assumed.
  return 1.4 * median([...errors, 0.003, 0.003, 0.003]) + 0.0005
}

/** A potted colour that is put back before the other balls stop is no part of the stroke. */
export function isRespotted(ball: Journey, journeys: readonly Journey[]): boolean {
  return (
    !ball.before &&
    ball.colour !== 'red' &&
    journeys.some(({ colour, ending }) => colour === ball.colour && ending === 'lost')
  )
}
