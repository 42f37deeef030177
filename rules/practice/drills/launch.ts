// How fast the cue ball left the tip. By the first picture its spin has already slowed it, or sped it up.
import { distanceMm } from '../../balls'
import { cueBallRun, type StrokeObservation } from '../../observations'
import { mean, sum } from '../../statistics'

/** How a usual cloth brakes a ball. One that differs by a fifth moves the answer by a few centimetres a second. */
const BRAKING_MM_S2 = { sliding: 2080, rolling: 100 }
/** In less than the first, a sliding ball's run differs from a rolling one's by little more than a camera's error. */
const WATCHED_S = { least: 0.12, most: 0.4 }
/** Where the tip may strike, in radii above the centre. From 0.4 the ball rolls at once, and above that it gains speed. */
const TIP_HEIGHTS = Array.from({ length: 41 }, (_, step) => step / 40 - 0.5)
/** A good camera's error, which counts for as much as this many pictures until the fit shows this one's. */
const CAMERA_ERROR = { mm: 0.7, pictures: 4 }
const ROUNDED_MM_S = 10
/** A pace is said by halves, which are twice this. */
const MOST_ERROR_MM_S = 100

interface Sample {
  readonly s: number
  readonly mm: number
}

/** The speed that best explains the samples, for a tip at this height. */
function fit(samples: readonly Sample[], height: number): { speed: number; squares: number } {
  const { sliding, rolling } = BRAKING_MM_S2
  const [first, last] = [samples[0], samples[samples.length - 1]]
  let speed = (last.mm - first.mm) / (last.s - first.s)
  let [struckAt, squares] = [-first.mm / speed, 0]
  // With the braking added back, distance is a straight line in time. The braking depends a little on that line.
  for (let round = 0; round < 6; round++) {
    const lost = (2 / 7) * (1 - 2.5 * height) * speed
    const slideS = Math.abs(lost) / sliding
    const unbraked = samples.map(({ s, mm }) => {
      const [slid, rolled] = [Math.min(s - struckAt, slideS), Math.max(0, s - struckAt - slideS)]
      return mm + (Math.sign(lost) * sliding * slid ** 2) / 2 + lost * rolled + (rolling * rolled ** 2) / 2
    })
    const [meanS, meanMm] = [mean(samples.map(({ s }) => s)), mean(unbraked)]
    speed = sum(samples.map(({ s }, i) => (s - meanS) * unbraked[i])) / sum(samples.map(({ s }) => (s - meanS) ** 2))
    struckAt = meanS - meanMm / speed
    squares = sum(samples.map(({ s }, i) => (speed * (s - struckAt) - unbraked[i]) ** 2))
  }
  return { speed, squares }
}

/** Undefined unless the pictures of the ball before it meets anything settle it. */
export function launchSpeedMmS(stroke: StrokeObservation): number | undefined {
  const [rest, ...free] = cueBallRun(stroke)
  const samples = free
    .map((point) => ({ s: point.t - free[0].t, mm: distanceMm(point, rest) }))
    .filter(({ s }) => s <= WATCHED_S.most)
  // Two pictures always fit, however wrong their times are.
  if (samples.length < 3 || samples[samples.length - 1].s < WATCHED_S.least) return undefined
  // The spin is unknown, so every height counts, by how well it fits.
  const freedom = CAMERA_ERROR.pictures + samples.length - 2
  const meanS = mean(samples.map(({ s }) => s))
  const spread = sum(samples.map(({ s }) => (s - meanS) ** 2))
  const fits = TIP_HEIGHTS.map((height) => {
    const { speed, squares } = fit(samples, height)
    const variance = (squares + CAMERA_ERROR.pictures * CAMERA_ERROR.mm ** 2) / freedom
    return { speed, variance: variance / spread, weight: variance ** (-freedom / 2) }
  })
  const expected = (of: (one: (typeof fits)[number]) => number): number =>
    sum(fits.map((one) => of(one) * one.weight)) / sum(fits.map(({ weight }) => weight))
  const speed = expected((one) => one.speed)
  const error = Math.sqrt(expected((one) => (one.speed - speed) ** 2 + one.variance))
  return speed > 0 && error < MOST_ERROR_MM_S ? Math.round(speed / ROUNDED_MM_S) * ROUNDED_MM_S : undefined
}
