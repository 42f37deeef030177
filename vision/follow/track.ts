// One ball as it is followed: where it rests, and each run that it has made since the table was last reported.
import { distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import { pocketPoint, POCKETS, type TableSize } from '../../rules/table'
import type { Camera } from '../camera'
import type { Detection } from '../detect/look'
import type { Rgb } from '../detect/rgb'
import { radiiApart, type Site } from '../detect/view'
import {
  corrected,
  deflected,
  mahalanobis,
  NOTHING,
  outer,
  plus,
  predicted,
  ROLLING_MM_S2,
  round,
  type Estimate,
  type Matrix2,
  varianceOf,
} from '../kalman'
import { amended, covarianceAt, type Measurement } from '../measure/measurement'
import type { Template } from '../measure/template'
import { along, distanceToSegment, dot, heading, minus, size, times, ZERO } from '../plane'
import { isInJaws } from '../pockets'
import { gapToRail, RAILS } from '../rails'
import { least } from '../statistics'
import { ALIKE_COST, hueCost } from './hue'
import { hasRolled } from './rolling'

/** From rest to rest. */
export interface Run {
  /** Where the ball lay, when it was last seen there. Undefined for a ball that was first seen rolling. */
  readonly from?: Measurement
  /** When it was first known to have left. */
  readonly leftBy: number
  /** How long it had been seen lying there. */
  readonly restedS: number
  readonly samples: Measurement[]
  stoppedAt?: number
  /** A cue was behind it as it left. */
  cued?: boolean
  /** The ball has not been found, and the cloth has shown where it lay. */
  isVacated?: boolean
  /** The ball was only presumed to lie at `from`, so it may not have moved at all. */
  readonly isFromGuess?: boolean
  /** It is the rest of a run that has been reported. */
  readonly isSpent?: true
}

/** The picture in which a ball was lost. */
export interface Loss {
  /** The probes that were obscured. */
  readonly obscured: Uint8Array
  readonly isBehindSomebody: boolean
}

/** A ball has moved once it reads this many standard errors from its place, and stopped once it keeps within the second. */
const ERRORS = { moved: 4, still: 1.8 }
/** A neighbour or a shadow pulls a reading by about this much, however sharp it is. */
export const BIAS_MM = 0.6
/** In its last quarter second a ball rolls 3 mm. */
export const STILL_S = 0.22
/** The fewest readings that show a ball to be still. */
const LEAST_STILL = 3
const LONGEST_CREEP_S = 0.55
/** A ball that moves again this soon had not quite stopped. */
const PAUSE_S = 0.45
/** Looks that a resting ball's place is averaged over: before a stroke is judged, and in the end. */
export const LOOKS_AWAITED = 2
const MOST_LOOKS = 8
/** How freely velocity may change, in mm/s over a second, which allows for a sliding ball. */
const AGILITY = round(500)
/** Cameras stamp their pictures this far out, and some repeat one for this long. */
const JITTER_S = 0.006
export const REPEAT_S = 0.11
/** Most cameras' pictures are no further apart. */
const PICTURE_S = 0.04
/** A lost ball is sought all over the table for this long. Later it is only looked for where it should have got to. */
export const SOUGHT_S = 0.5
/** A ball that is presumed is known to this many radii. */
const PRESUMED_RADII = 0.15
/** A ball's hue changes with the light as it rolls, and shows unblended if it is this slow, or its streak this short. */
export const SHARP = { mmS: 600, radii: 0.5 }
const CUSHION_KEEPS = { along: -0.75, across: 0.9 }

export class Track {
  state: 'resting' | 'moving' | 'lost'
  /** Undefined while it may yet prove to be no ball. */
  colour?: Colour
  /** It was named in clear view, with no close rival. */
  isSure = false
  /** In a run that has yet to be reported, it went on with another ball. */
  hasStrayed = false
  /** The log odds by which its name has best beaten the next. */
  margin = 0
  /** Where it lay when its name was last checked against the balls that are like it. */
  checkedAt?: TablePoint
  hue: Rgb
  /** Its hue is as another camera saw it, until this one has a plain look. */
  isHueBorrowed = false
  /** Its latest place. For a resting ball it is a mean, with the learned hue, at the last time that the ball was known to be there. */
  at: Measurement
  /** Where it lay when the table was last reported. */
  origin?: Measurement
  runs: Run[] = []
  /** How its last run began, whether or not that has been reported. */
  departure?: { readonly from: Measurement; readonly leftBy: number } & Pick<Track, 'colour' | 'hue'>
  /** Its latest detection. */
  seen: Detection
  /** Something is in front of it, and it is held where it was. */
  hidden = false
  /** It has been hidden since it was last seen, so a hand may have taken it. */
  wasCovered = false
  /** A rolling ball is beside it, which spoils a reading. */
  isBrushed = false
  /** How it was last lost. */
  loss?: Loss
  /** A second camera has had it too, and so would see it go. */
  isShared = false
  /** No picture has shown it at this place. */
  isPresumed = false
  template?: Template
  /** The last template in which the network, too, took it for a ball. */
  portrait?: Template
  /** How far the template differs with nothing changed. */
  templateNoise = 0
  lookedAt: number
  looks = 1
  /** The mean of its detections' log odds. */
  odds: number
  readonly first: Measurement
  restingSince: number
  /** A rolling ball has read the same since then. */
  private stillSince = Infinity
  private lostAt = -Infinity
  /** Where it lay as the last ball that may have touched it went by. */
  private passedAt?: Measurement
  private estimate: Estimate
  private repeats: Measurement[] = []

  constructor(seen: Detection, measured: Measurement, isResting: boolean) {
    this.state = isResting ? 'resting' : 'moving'
    this.seen = seen
    this.hue = seen.hue
    this.odds = seen.odds
    this.first = this.at = measured
    this.restingSince = this.lookedAt = measured.t
    this.estimate = {
      t: measured.t,
      place: measured,
      velocity: ZERO,
      pp: measured.covariance,
      pv: NOTHING,
      vv: round(300),
    }
    if (isResting) this.origin = measured
    else this.runs = [{ leftBy: measured.t, restedS: 0, samples: [measured] }]
  }

  /** A ball that no picture has shown, hidden at `seen`'s place. */
  static presumed(colour: Colour | undefined, seen: Detection, like: Measurement, camera: Camera): Track {
    const { x, y } = seen.centre
    const at = amended(like, { x, y, covariance: covarianceAt(camera, seen.centre, PRESUMED_RADII) })
    return Object.assign(new Track(seen, at, true), { colour, hidden: true, isPresumed: true })
  }

  get site(): Site {
    return this.seen
  }

  get run(): Run | undefined {
    return this.runs.at(-1)
  }

  get speed(): number {
    return this.state === 'resting' ? 0 : size(this.estimate.velocity)
  }

  /** It was plainly rolling, and has been read again in the same place. */
  get isStalled(): boolean {
    return this.state === 'moving' && this.repeats.length > 0 && this.isStepping
  }

  /** One long step may be a misreading, or a ball that is found again where it stopped. */
  get isStepping(): boolean {
    const steps = this.run?.samples.slice(-3) ?? []
    return steps.length === 3 && [0, 1].every((i) => hasStepped(steps[i], steps[i + 1]))
  }

  /** Where it should be at time `t`, off any cushion in its way, and how surely. */
  expected(t: number, table: TableSize): Estimate & { readonly error: Matrix2 } {
    if (this.state === 'resting' || this.run?.samples.length === 0) {
      const { covariance } = this.at
      return {
        t,
        place: this.at,
        velocity: ZERO,
        pp: covariance,
        pv: NOTHING,
        vv: NOTHING,
        error: plus(round(BIAS_MM), covariance, 1 / Math.max(1, this.looks)),
      }
    }
    let estimate = this.estimate
    const until = Math.min(t, estimate.t + SOUGHT_S)
    while (estimate.t < until && !isOverFall(table, estimate))
      estimate = offCushions(predicted(estimate, Math.min(until, estimate.t + 0.02), AGILITY), table)
    const { place, velocity, pp, pv, vv } = estimate
    const error = plus(plus(pp, outer(times(velocity, JITTER_S))), round(BIAS_MM))
    return { t: until, place, velocity, pp, pv, vv, error }
  }

  /** How long a lost ball has been looked for. Time in which no picture came does not count. */
  missingS(t: number): number {
    if (this.state !== 'lost') return 0
    return t - Math.max(this.at.t, this.run?.leftBy ?? 0, this.lostAt - PICTURE_S)
  }

  /** Whether it has seemed still for long enough that one more look could end its run. */
  mayBeAtRest(t: number): boolean {
    return this.lookedAt < this.stillSince + STILL_S && t >= this.stillSince + STILL_S
  }

  isSought(t: number): boolean {
    return this.state !== 'resting' && t - Math.max(this.at.t, this.run?.leftBy ?? 0) < SOUGHT_S
  }

  /** Where it was last seen before time `t`. */
  placeAt(t: number): Measurement {
    const places = this.runs.flatMap(({ from, samples }) => (from ? [from, ...samples] : samples))
    return places.findLast((place) => place.t < t) ?? places.at(0) ?? this.at
  }

  /** Whether it was last seen on its way into a pocket. */
  wasPocketBound(table: TableSize): boolean {
    const { place, velocity } = this.estimate
    const rollsMm = this.run?.samples.length ? Math.min(1500, size(velocity) ** 2 / (2 * ROLLING_MM_S2)) : 0
    const end = along(place, heading(velocity), rollsMm)
    if (
      rollsMm > 0 &&
      POCKETS.some((pocket) => distanceToSegment(pocketPoint(table, pocket), place, end) < 1.5 * table.ballDiameter)
    )
      return true
    return [0, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4].some((ahead) =>
      isInJaws(table, this.expected(this.at.t + ahead, table).place),
    )
  }

  /** However vague a reading is, one that is clear of a ball's place in the picture is not of it lying there. */
  mayRestAt(site: Site): boolean {
    return radiiApart(this.site, site) < (this.isPresumed ? 2 : 1)
  }

  /** The picture has not changed there. */
  stay(t: number): void {
    this.at = amended(this.at, { t })
    this.hidden = false
  }

  see(seen: Detection, measured: Measurement, table: TableSize): void {
    const expected = this.expected(measured.t, table)
    const errors =
      this.state === 'resting' && !this.mayRestAt(seen)
        ? Infinity
        : Math.sqrt(mahalanobis(plus(expected.error, measured.covariance), minus(measured, expected.place)))
    if (this.isHueBorrowed && seen.odds > 3) [this.hue, this.isHueBorrowed] = [seen.hue, false]
    const { isPresumed } = this
    this.seen = seen
    this.hidden = this.wasCovered = this.isPresumed = false
    this.odds +=
      (seen.odds - this.odds) / Math.min(MOST_LOOKS, 1 + (this.colour ? MOST_LOOKS : (this.run?.samples.length ?? 1)))
    if (
      (this.state === 'resting' || this.isSure || !this.colour) &&
      seen.odds > 3 &&
      measured.crowding === 0 &&
      (this.speed < SHARP.mmS || seen.streak < SHARP.radii) &&
      (!this.isSure || hueCost(this.hue, seen.hue, 0) < ALIKE_COST)
    )
      this.learnHue(seen.hue)
    if (this.state === 'lost' && this.run?.samples.length === 0 && errors < ERRORS.moved) this.undoRun()
    if (this.state === 'resting' && errors < ERRORS.moved) {
      if (this.isBrushed) return this.stay(measured.t)
      const from = this.creptFrom(measured)
      if (!from) return this.average(measured)
      this.at = from
      this.leave(measured.t)
      return this.roll(measured, undefined, table)
    }
    if (this.state === 'resting') this.leave(measured.t, isPresumed)
    else if (this.isInPlace(measured)) return this.halt(measured, table)
    this.repeats = []
    this.roll(measured, errors < ERRORS.moved ? expected : undefined, table)
  }

  /** Its place is measured anew, to show any shift. Among other balls, its readings drift as they move. */
  placeAfresh(isAlone: boolean): void {
    this.looks = 0
    this.passedAt = isAlone && this.state === 'resting' && !this.hidden ? this.at : undefined
  }

  /** It is not where it should be, and nothing hides that place. */
  lose(t: number, loss?: Loss): void {
    this.loss = loss
    this.lostAt = t
    if (this.state === 'resting') this.leave(t)
    this.state = 'lost'
    this.hidden = false
  }

  /** It was lost from where it lay, and has not left after all. */
  hideAgain(camera: Camera): void {
    this.at = this.run?.from ?? this.at
    this.seen = { ...this.seen, centre: this.at, outline: camera.outline(this.at) }
    this.undoRun()
    this.hidden = this.wasCovered = true
  }

  /** It had left its place by time `t`, though it seemed to lie there longer. */
  backdate(t: number): void {
    const { run } = this
    if (run?.from) this.runs = this.runs.with(-1, { ...run, from: amended(run.from, { t }), leftBy: t })
  }

  /** Its last run was another ball's, for this is it, where it lay. */
  stayedAs({ at, seen }: Track): void {
    const { from, colour = this.colour, hue = this.hue } = this.departure ?? {}
    this.runs = this.runs.filter((run) => run.from !== from)
    if (this.runs.length === 0) this.origin = at
    Object.assign(this, {
      at,
      seen,
      colour,
      hue,
      state: 'resting',
      hidden: false,
      template: undefined,
      departure: undefined,
    })
  }

  /** All that was seen of it after this proves to have been another ball. */
  abandon(at: Measurement): void {
    this.at = at
    this.estimate = { t: at.t, place: at, velocity: ZERO, pp: at.covariance, pv: NOTHING, vv: round(1000) }
    this.state = 'lost'
    this.hidden = false
    this.template = undefined
  }

  /** It cannot be seen, and most likely lies hidden at a place. */
  hold({ x, y }: TablePoint, camera: Camera): void {
    const { run } = this
    if (run) run.stoppedAt = this.at.t
    this.at = amended(this.at, {
      x,
      y,
      covariance: this.state === 'lost' ? round(camera.table.ballDiameter / 4) : plus(this.at.covariance, round(3)),
    })
    this.seen = { ...this.seen, centre: { x, y }, outline: camera.outline({ x, y }) }
    this.state = 'resting'
    this.hidden = this.wasCovered = true
    this.looks = 0
  }

  /** It may have gone, so it is no news if it never shows at the place, or if another ball proves to be it. */
  presumeAt(place: TablePoint, camera: Camera): void {
    this.hold(place, camera)
    this.isPresumed = true
    this.isSure = false
  }

  /** It turned up as another track. */
  adopt(other: Track): void {
    const [first, ...later] = other.runs
    const samples = first?.samples ?? [other.at]
    if (this.state === 'resting') this.leave(samples[0].t)
    const { run } = this
    // Whatever this track showed since then was another ball.
    const own = run?.samples.filter(({ t }) => t < samples[0].t) ?? []
    if (run)
      this.runs = [
        ...this.runs.slice(0, -1),
        {
          ...run,
          samples: [...own, ...samples.filter(({ t }) => t > (run.from?.t ?? -Infinity))],
          stoppedAt: first ? first.stoppedAt : other.at.t,
        },
        ...later,
      ]
    Object.assign(this, {
      state: other.state,
      at: other.at,
      template: undefined,
      seen: other.seen,
      estimate: other.estimate,
      restingSince: other.restingSince,
      hidden: false,
    })
  }

  /** Forgets what it did before time `t`. */
  settle(t: number): void {
    const { origin, runs } = this
    this.runs = runs.filter(({ stoppedAt }) => !(stoppedAt !== undefined && stoppedAt <= t))
    const [first] = this.runs
    this.hasStrayed &&= !!first
    const isUnderWay = first && (first.samples.at(0)?.t ?? Infinity) < t
    if (isUnderWay) {
      const samples = first.samples.slice(first.samples.findLastIndex((sample) => sample.t < t))
      this.runs[0] = { leftBy: samples[0].t, restedS: 0, samples, stoppedAt: first.stoppedAt, isSpent: true }
    }
    const place = !first ? this.at : isUnderWay && origin ? this.runs[0].samples[0] : first.from
    // Where readings are vague, the mean of a resting ball follows it for a while as it sets off.
    const isLate = origin && place && place.t > t && this.runs.length === runs.length
    this.origin = isLate ? amended(origin, { t: place.t }) : place
  }

  private learnHue(hue: Rgb): void {
    const toward = (channel: number): number => this.hue[channel] + 0.15 * (hue[channel] - this.hue[channel])
    this.hue = [toward(0), toward(1), toward(2)]
  }

  /** Where readings are vague, the mean keeps up with a grazed ball, and only its place before shows that it is rolling. */
  private creptFrom(measured: Measurement): Measurement | undefined {
    const { passedAt } = this
    if (!passedAt || measured.t - passedAt.t > LONGEST_CREEP_S + STILL_S) return undefined
    const error = plus(plus(round(BIAS_MM), measured.covariance), passedAt.covariance, 1 / 2)
    return mahalanobis(error, minus(measured, passedAt)) > ERRORS.moved ** 2 ? passedAt : undefined
  }

  /** A sharp reading counts for more than one that a cue or a neighbour blurs. */
  private average(measured: Measurement): void {
    const { at } = this
    const looks = Math.min(MOST_LOOKS, this.looks++)
    const share = 1 / (1 + (looks * varianceOf(measured.covariance)) / varianceOf(at.covariance))
    const covariance = plus(plus(NOTHING, at.covariance, 1 - share), measured.covariance, share)
    this.at = amended(measured, {
      x: at.x + share * (measured.x - at.x),
      y: at.y + share * (measured.y - at.y),
      covariance,
      hue: this.hue,
    })
  }

  private leave(t: number, isFromGuess = this.isPresumed): void {
    // A routine look can find that a ball has crept, in the very picture that seemed unchanged.
    if (this.at.t >= t) this.stay(t - PAUSE_S / 10)
    const { run, at } = this
    this.template = this.portrait = this.passedAt = undefined
    if (run?.stoppedAt !== undefined && t - run.stoppedAt < PAUSE_S + STILL_S) run.stoppedAt = undefined
    else {
      this.departure = { from: at, leftBy: t, colour: this.colour, hue: this.hue }
      this.runs.push({ from: at, leftBy: t, restedS: at.t - this.restingSince, samples: [], isFromGuess })
    }
    if (run && run === this.run && at.t < t && at.t > (run.samples.at(-1)?.t ?? Infinity)) run.samples.push(at)
  }

  private undoRun(): void {
    const run = this.runs.pop()
    this.state = 'resting'
    if (run?.from) this.restingSince = run.from.t - run.restedS
  }

  private isInPlace(measured: Measurement): boolean {
    const dueMm = this.speed * Math.min(REPEAT_S, measured.t - this.at.t)
    const errorMm = Math.sqrt(varianceOf(measured.covariance))
    return distanceMm(measured, this.at) < 0.1 * dueMm && dueMm > 3 * errorMm
  }

  /** Either the camera has repeated a picture, or the ball has stopped dead. Only time tells which. */
  private halt(measured: Measurement, table: TableSize): void {
    this.repeats.push(measured)
    if (measured.t - this.at.t < REPEAT_S) return
    for (const sample of this.repeats.splice(0)) this.roll(sample, undefined, table)
  }

  /** With no `expected`, the ball has been hit, and only its last step says how it moves. */
  private roll(measured: Measurement, expected: Estimate | undefined, table: TableSize): void {
    const { at, run } = this
    const dt = Math.max(1e-3, measured.t - at.t)
    const velocity = times(minus(measured, at), 1 / dt)
    this.estimate = expected
      ? corrected(expected, measured, plus(measured.covariance, outer(times(expected.velocity, JITTER_S))))
      : {
          t: measured.t,
          place: measured,
          velocity,
          pp: measured.covariance,
          pv: NOTHING,
          vv: round(0.7 * size(velocity) + 60),
        }
    this.state = 'moving'
    this.at = measured
    run?.samples.push(measured)
    if (run) this.stopIfStill(run, table)
  }

  private stopIfStill(run: Run, table: TableSize): void {
    const { at } = this
    const isAt = (place: Measurement, sample: Measurement, errors: number): boolean =>
      mahalanobis(plus(plus(sample.covariance, place.covariance), round(BIAS_MM / 2)), minus(sample, place)) <
      errors ** 2
    // A vague reading agrees with anything, so the sharpest of the latest must agree too.
    const sharpest = least(run.samples.slice(-LEAST_STILL), ({ covariance }) => varianceOf(covariance)) ?? at
    const isHere = (sample: Measurement, errors: number): boolean =>
      isAt(at, sample, errors) && (sharpest === at || isAt(sharpest, sample, errors))
    const still = run.samples.slice(run.samples.findLastIndex((sample) => !isHere(sample, ERRORS.still)) + 1)
    this.stillSince = still.at(0)?.t ?? Infinity
    if (still.length < LEAST_STILL || at.t - still[0].t < STILL_S) return
    // Where a pixel is long, a ball seems still well before the cloth can have stopped it.
    const earlier = run.samples.find(({ t }) => t > still[0].t - 0.3) ?? still[0]
    const needsS = distanceMm(earlier, still[0]) / (still[0].t - earlier.t + 1e-3) / (1.3 * ROLLING_MM_S2)
    if (at.t - still[0].t < Math.min(LONGEST_CREEP_S, needsS)) return
    run.stoppedAt = needsS < LONGEST_CREEP_S ? Math.max(still[0].t, at.t - STILL_S - 0.05) : still[0].t
    this.restingSince = still[0].t
    this.state = 'resting'
    this.looks = 1
    // A cue or a neighbour only pulled at the reading.
    const { from } = run
    const wavered = (sample: Measurement): boolean =>
      sample.crowding > 0.2 || distanceMm(sample, at) < table.ballDiameter / 4
    if (from && isHere(from, ERRORS.moved * 0.6) && (run.samples.every(wavered) || !hasRolled(run))) this.undoRun()
  }
}

/** From there a ball drops, or rattles, and no cushion sends it back along its line. */
function isOverFall(table: TableSize, { place, velocity }: Estimate): boolean {
  const isPast = (axis: 'x' | 'y', extent: number): boolean =>
    Math.abs(place[axis]) > extent / 2 && place[axis] * velocity[axis] > 0
  return (isPast('x', table.length) || isPast('y', table.width)) && isInJaws(table, place)
}

function offCushions(estimate: Estimate, table: TableSize): Estimate {
  let bounced = estimate
  for (const { normal } of RAILS) {
    const { place, velocity } = bounced
    const past = -gapToRail(table, normal, place)
    if (past <= 0 || dot(velocity, normal) <= 0 || isInJaws(table, place)) continue
    const turned = deflected(bounced, normal, CUSHION_KEEPS.along, CUSHION_KEEPS.across)
    bounced = {
      t: turned.t,
      place: along(place, normal, -past * (1 - CUSHION_KEEPS.along)),
      velocity: turned.velocity,
      pp: plus(turned.pp, round(4)),
      pv: turned.pv,
      vv: plus(turned.vv, round(0.2 * size(velocity))),
    }
  }
  return bounced
}

function hasStepped(from: Measurement, to: Measurement): boolean {
  return (
    to.t - from.t < REPEAT_S && mahalanobis(plus(from.covariance, to.covariance), minus(to, from)) > ERRORS.moved ** 2
  )
}
