// What the balls that set off say of the blows that sent them.
import { distanceMm, type TablePoint } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { freeMm, ROLLED_MM } from '../follow/rolling'
import { BIAS_MM } from '../follow/track'
import { deviationAlong, mahalanobis, plus, round } from '../kalman'
import { linkedTo } from '../linked'
import type { Measurement } from '../measure/measurement'
import { distanceToSegment, heading, leftOf, minus, type Vector } from '../plane'
import { isInJaws } from '../pockets'
import { obstacleAt, type Journey, type Leg } from './journey'

/** How a ball left its place, from pictures that are far enough apart to tell. */
export interface Departure {
  readonly direction: Vector
  readonly angleError: number
  /** One picture alone gives none. */
  readonly pace?: Pace
  /** The last of those pictures. */
  readonly far: Measurement
  /** Where the other object balls were. */
  readonly others: readonly TablePoint[]
}

/** A ball's mean speed about time `t`, and when it started, each with its standard error. */
interface Pace {
  readonly t: number
  readonly mmS: number
  readonly error: number
  readonly start: number
  readonly startError: number
}

interface BallRun {
  readonly ball: Journey
  readonly run: Leg
}

/** Friction between two balls throws one this many radians off the line of centres. */
const THROW = 0.05
/** A departure is read over this long, and this many standard errors. */
const BASELINE = { s: 0.055, errors: 12 }
/** Diameters within which a blow passes from ball to ball at rest, a rolling ball may have hit one, and one may have begun any chain. */
const REACH = { touching: 1.15, passing: 1.4, any: 8 }
/** No ball sends another off faster than itself, but one that is hit between two pictures seems to go this much slower. */
const SENDING_SHARE = 0.5
/** Between two sightings, a ball may have gone there and back this fast. */
const UNSEEN_MM_S = 3000

export class SetOffs {
  /** The runs that never were: the ball went out of sight where it lay, with none near enough to send it. */
  readonly unsent: ReadonlySet<Leg>
  private readonly ballDiameter: number
  private readonly packs = new Map<Journey, Journey[]>()
  private readonly chains = new Map<Leg, Leg[]>()
  private readonly departures = new Map<Leg, Departure>()

  constructor(
    private readonly journeys: readonly Journey[],
    private readonly striker: Journey,
    table: TableSize,
    private readonly timingS: number,
  ) {
    const ballDiameter = (this.ballDiameter = table.ballDiameter)
    const objects = journeys.filter((ball) => ball !== striker)
    const mayTouch = (a: Measurement, b: Measurement): boolean =>
      distanceMm(a, b) <
      REACH.touching * ballDiameter + deviationAlong(plus(a.covariance, b.covariance), heading(minus(a, b)))
    gather(this.packs, objects, ({ before: a }, { before: b }) => !!a && !!b && mayTouch(a, b))
    const owners = new Map(objects.flatMap((ball) => ball.runs.map((run) => [run, ball])))
    const packOf = (run: Leg): Journey[] | undefined => {
      const ball = owners.get(run)
      return run.from && run === ball?.runs[0] ? this.packs.get(ball) : undefined
    }
    const isWith = (a: Leg, b: Leg): boolean =>
      !!packOf(a) &&
      packOf(a) === packOf(b) &&
      a.launch.earliest < b.launch.latest &&
      b.launch.earliest < a.launch.latest
    gather(this.chains, [...owners.keys()], (a, b) => isWith(a, b) || this.passes(a, b) || this.passes(b, a))
    this.unsent = new Set(this.findUnsent(table))
  }

  /** The runs that may have begun one another, and so need only one blow from the cue ball between them. */
  chainOf(run: Leg): readonly Leg[] | undefined {
    return this.chains.get(run)
  }

  /** The balls that lay touching this one, or one another, and itself. */
  packOf(ball: Journey): readonly Journey[] {
    return this.packs.get(ball) ?? []
  }

  /** Whether a ball that plainly rolled may have come to this one's pack as its run began, fast enough to begin it. */
  mayBeSent(ball: Journey, { launch }: Leg): boolean {
    const places = this.packOf(ball).flatMap(({ before }) => before ?? [])
    const comesBy = (run: Leg): boolean =>
      steps(run, launch).some(
        ([last, next]) =>
          distanceMm(last, next) >= SENDING_SHARE * launch.speed * (next.t - last.t) &&
          places.some((place) => distanceToSegment(place, last, next) < REACH.passing * this.ballDiameter),
      )
    const rolls = this.journeys
      .filter((other) => other !== ball)
      .flatMap((other) => other.runs.filter((run) => other === this.striker || freeMm(run) > ROLLED_MM.plainly))
    return rolls.some((run) => comesBy(run) || wasLostBy(run, launch))
  }

  departureOf(run: Leg): Departure | undefined {
    const { from, samples, launch } = run
    const first = samples.at(0)
    if (!from || !first) return undefined
    const known = this.departures.get(run)
    if (known) return known
    const errorOf = (sample: Measurement, other: Measurement): Measurement['covariance'] =>
      plus(plus(round(BIAS_MM), other.covariance), sample.covariance, 1 + 6 * sample.crowding)
    const isFar = (sample: Measurement): boolean =>
      sample.t - first.t > BASELINE.s && mahalanobis(errorOf(sample, from), minus(sample, from)) > BASELINE.errors ** 2
    const far = samples.find(isFar) ?? samples[samples.length - 1]
    const direction = heading(minus(far, from))
    const [dt, mmS] = [far.t - first.t, distanceMm(far, first) / (far.t - first.t)]
    const error = Math.hypot(deviationAlong(errorOf(first, far), direction), Math.SQRT2 * this.timingS * mmS) / dt
    const outS = distanceMm(first, from) / mmS
    const placeError = deviationAlong(errorOf(first, from), direction)
    const startError = Math.hypot(this.timingS, outS * Math.hypot(0.1, error / mmS), placeError / mmS)
    const departure = {
      direction,
      angleError: Math.hypot(
        THROW,
        deviationAlong(errorOf(far, from), leftOf(direction)) / (distanceMm(far, from) + 0.1),
      ),
      pace: mmS > 0 ? { t: first.t + dt / 2, mmS, error, start: first.t - outS, startError } : undefined,
      far,
      others: this.journeys.flatMap((other) =>
        other === this.striker || other.runs.includes(run)
          ? []
          : (obstacleAt(other, launch.earliest, launch.earliest)?.place ?? []),
      ),
    }
    this.departures.set(run, departure)
    return departure
  }

  private findUnsent(table: TableSize): Leg[] {
    const all = this.journeys.flatMap((ball) => ball.runs.map((run) => ({ ball, run })))
    const vanished = all.filter(({ ball, run: { isLost, samples, from } }) => {
      const mayDropAlone = !from || (isInJaws(table, from) && !ball.wentBehindSomebody)
      return ball !== this.striker && isLost && samples.length === 0 && !mayDropAlone
    })
    const seen = all.filter((one) => !vanished.includes(one))
    const streaks = vanished.filter((one) => !one.ball.wentBehindSomebody && seen.some((by) => this.mayReach(by, one)))
    return vanished.filter((one) => ![...seen, ...streaks].some((by) => this.mayReach(by, one))).map(({ run }) => run)
  }

  /** Whether a run can have come to a ball that vanished where it lay. */
  private mayReach(by: BallRun, { ball, run }: BallRun): boolean {
    const { from, launch } = run
    if (by.ball === ball || !from) return false
    const comesNear = ([last, next]: Measurement[]): boolean =>
      distanceMm(last, from) < REACH.any * this.ballDiameter + UNSEEN_MM_S * (next.t - last.t)
    // In the open, a faint ball can seem to lie on for a while after it has been hit.
    const passedEarlier =
      !ball.wentBehindSomebody && this.passes(by.run, { ...run, launch: { ...launch, earliest: -Infinity } })
    return passedEarlier || wasLostBy(by.run, launch) || steps(by.run, launch).some(comesNear)
  }

  /** Whether one run came by as another began. */
  private passes(run: Leg, { from: place, launch }: Leg): boolean {
    return (
      !!place &&
      steps(run, launch).some(
        ([last, next]) => distanceToSegment(place, last, next) < REACH.passing * this.ballDiameter,
      )
    )
  }
}

/** One that was lost by the time that another began may have gone anywhere. */
function wasLostBy({ isLost, samples }: Leg, { latest }: Leg['launch']): boolean {
  return isLost && samples.every(({ t }) => t < latest)
}

/** A run's steps from one picture to the next, during the time in which another began. */
function steps({ from, samples }: Leg, { earliest, latest }: Leg['launch']): [Measurement, Measurement][] {
  const found: [Measurement, Measurement][] = []
  for (const [i, next] of samples.entries()) {
    const last = samples[i - 1] ?? from ?? next
    if (next.t >= earliest && last.t <= latest) found.push([last, next])
  }
  return found
}

/** Gives each item the list of all that are linked to it. */
function gather<T>(groups: Map<T, T[]>, items: readonly T[], isLinked: (a: T, b: T) => boolean): void {
  for (const item of items) {
    if (groups.has(item)) continue
    const group = linkedTo(
      item,
      items.filter((other) => !groups.has(other)),
      isLinked,
    )
    for (const member of group) groups.set(member, group)
  }
}
