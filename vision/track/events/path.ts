import { distanceMm, type Colour, type TablePoint } from '../../../rules/balls'
import { clamp } from '../../statistics'
import { across, along, heading, inner, minus, size, times, ZERO, type Vector } from '../../plane'
import type { Sample } from '../track'

/** Steady motion, at `position` at time `t`. */
export interface Leg {
  readonly t: number
  readonly position: TablePoint
  readonly velocity: Vector
  /** How much of the path it was read from. */
  readonly spanMm: number
}

/** A resting ball starting to move, some time between two pictures. */
export interface Launch {
  readonly path: Path
  readonly origin: TablePoint
  readonly earliest: number
  readonly latest: number
  readonly t: number
  readonly velocity: Vector
  /** How far it got from its origin before it next rested. */
  readonly travelMm: number
}

/** Long enough to average out pixel noise, and short enough that spin does not bend it. */
const LEG_MM = 70
const LEG_S = 0.3
/** A move goes unnoticed until it is about a pixel long, which takes a slow ball a while. */
const MAX_UNNOTICED_S = 0.25

/** One ball's whole motion in a stroke. */
export class Path {
  readonly samples: readonly Sample[]
  readonly launches: Launch[] = []

  /** `pixelMm` is the size of a pixel where the ball starts. A ball that never moved has one sample. */
  constructor(
    readonly colour: Colour,
    samples: readonly Sample[],
    readonly pixelMm: number,
    frameS: number,
    readonly isPotted = false,
  ) {
    this.samples = samples.map((sample, i) => {
      const launch = sample.resting ? this.launchFrom(samples, i, frameS) : undefined
      if (!launch) return sample
      this.launches.push(launch)
      return { ...sample, t: Math.max(launch.t, (samples[i - 1]?.t ?? -Infinity) + 1e-3) }
    })
  }

  get origin(): TablePoint {
    return this.samples[0]
  }

  /** The last sample at or before `t`, or -1. */
  indexAt(t: number): number {
    let [low, high] = [-1, this.samples.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (this.samples[middle].t <= t) low = middle
      else high = middle
    }
    return low
  }

  at(t: number): TablePoint {
    const i = this.indexAt(t)
    if (i < 0 || i === this.samples.length - 1) return this.samples[Math.max(0, i)]
    const [from, to] = [this.samples[i], this.samples[i + 1]]
    return along(from, minus(to, from), (t - from.t) / (to.t - from.t))
  }

  /** Where it lay at `t`, unless the pictures show that it was moving by then. */
  restAt(t: number): TablePoint | undefined {
    const i = Math.max(0, this.indexAt(t))
    return this.samples[i].resting || (this.samples.at(i + 1)?.resting ?? true) ? this.samples[i] : undefined
  }

  /** The motion that leads up to a sample. */
  legInto(index: number): Leg {
    return index < 0 || this.samples[index].resting ? this.still(Math.max(0, index)) : this.leg(index, -1)
  }

  /** The motion that leads on from a sample. */
  legOutOf(index: number): Leg {
    return index >= this.samples.length - 1 ? this.still(this.samples.length - 1) : this.leg(index, 1)
  }

  private still(index: number): Leg {
    return { t: this.samples[index].t, position: this.samples[index], velocity: ZERO, spanMm: 0 }
  }

  private leg(index: number, step: 1 | -1): Leg {
    const near = this.samples[index]
    const run = [near]
    for (let i = index + step; i >= 0 && i < this.samples.length; i += step) {
      const sample = this.samples[i]
      if (run.length > 1 && !continues(run, sample, this.pixelMm)) break
      run.push(sample)
      if (
        sample.resting ||
        Math.abs(sample.t - near.t) > LEG_S ||
        (run.length > 2 && distanceMm(sample, near) > LEG_MM)
      )
        break
    }
    return fitLine(run)
  }

  private launchFrom(samples: readonly Sample[], index: number, frameS: number): Launch | undefined {
    const origin = samples[index]
    const end = samples.findIndex((sample, i) => i > index && sample.resting)
    const run = samples.slice(index + 1, end < 0 ? undefined : end)
    if (run.length === 0) return undefined
    const [first] = run
    const second = run.find((sample) => distanceMm(sample, first) > 3 * this.pixelMm) ?? run[run.length - 1]
    const speed = second === first ? 0 : distanceMm(first, second) / (second.t - first.t)
    const earliest = origin.t - frameS - Math.min(MAX_UNNOTICED_S, (1.5 * this.pixelMm) / speed)
    const backTo = speed === 0 ? origin.t : first.t - distanceMm(origin, first) / speed
    const t = clamp(backTo, Math.max(earliest + frameS / 2, first.t - 1), first.t - 1e-3)
    const aim = run.find((sample) => distanceMm(sample, origin) > 8 * this.pixelMm) ?? run[run.length - 1]
    const velocity = times(heading(minus(aim, origin)), Math.max(speed, distanceMm(origin, first) / (first.t - t)))
    const travelMm = Math.max(...run.map((sample) => distanceMm(sample, origin)))
    return { path: this, origin, earliest, latest: first.t, t, velocity, travelMm }
  }
}

/** Whether a sample carries on a straight, steady run. Timing is far less sure than direction. */
function continues(run: readonly Sample[], next: Sample, pixelMm: number): boolean {
  const last = run[run.length - 1]
  const chord = minus(last, run[0])
  const expectedMm = (size(chord) * (next.t - last.t)) / (last.t - run[0].t)
  const step = minus(next, last)
  const noise = pixelMm * (1 + expectedMm / Math.max(pixelMm, size(chord)))
  const drift = Math.abs(inner(heading(chord), step) - expectedMm)
  return Math.abs(across(heading(chord), step)) < 0.6 * noise + 0.02 * expectedMm && drift < noise + 0.45 * expectedMm
}

/** The least-squares line through a run, placed level with its first sample. */
function fitLine(run: readonly Sample[]): Leg {
  const [near] = run
  const far = run[run.length - 1]
  const spanMm = distanceMm(near, far)
  if (spanMm === 0) return { t: near.t, position: near, velocity: ZERO, spanMm }
  const axis = heading(minus(far, near))
  const centre = times(
    run.reduce((sum, sample) => along(sum, sample, 1), ZERO),
    1 / run.length,
  )
  let [spread, tilt] = [0, 0]
  for (const sample of run) {
    const offset = minus(sample, centre)
    spread += inner(axis, offset) ** 2
    tilt += inner(axis, offset) * across(axis, offset)
  }
  const direction = heading(along(axis, { x: -axis.y, y: axis.x }, tilt / spread))
  const position = along(centre, direction, inner(direction, minus(near, centre)))
  return { t: near.t, position, velocity: times(direction, spanMm / (far.t - near.t)), spanMm }
}

export function positionOn(leg: Leg, t: number): TablePoint {
  return along(leg.position, leg.velocity, t - leg.t)
}
