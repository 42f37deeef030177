// Cushions that a ball may have met, though its fit has no rebound from them.
import { distanceMm } from '../../rules/balls'
import { deviationAlong, ROLLING_MM_S2, ROLLING_SHARE } from '../kalman'
import { amended, type Measurement } from '../measure/measurement'
import { along, dot, type Vector } from '../plane'
import { radiiToPocket } from '../pockets'
import { gapToRail, RAILS } from '../rails'
import { median } from '../statistics'
import { APART_S, blowOn, SAME_CONTACT_S, UNSHOWN_S, type TimedEvent, type Told } from './events'
import type { Evidence } from './hypothesis'
import { jawBeside } from './jaws'
import { unseenStretches, type Journey, type Leg } from './journey'

export interface Implied {
  readonly event: TimedEvent & { readonly type: 'cushion' }
  readonly logOdds: number
  /** The run that it would be part of. A ball that hardly shifted has none. */
  readonly run?: Leg
}

/** A ball that ends this near a cushion is as likely to have touched it as not. */
const DEAD_MM = 1
/** A ball has come to a cushion if it is this much nearer to it than it was, or nearer by so many standard errors. */
const APPROACH_MM = 15
const APPROACH_ERRORS = 3
/** Jaws are cut differently from table to table. */
const JAW_SHAPE_MM = 3
/** How far a ball rolls from a blow is known to this share. */
const ROLL_ERROR = 0.5
/** The most log odds that a ball's coming away from a cushion adds, since another ball may have turned it. */
const MOST_IMPLIED = 2
const LEAST_ODDS = -3
/** These log odds are against an unseen ball's going by way of a cushion, and one for each so many millimetres further. */
const DETOUR = { cost: 0.3, mm: 150 }

/**
 * Cushions that no picture shows a rebound from. A ball that is driven at one close behind it is back, or stopped by a
 * double kiss, by the next picture, and one that dies against it hardly comes back at all.
 */
export function railsImplied(evidence: Evidence, told: readonly Told[]): Implied[] {
  const { camera } = evidence
  const driven = told.flatMap(({ incident: blow }) => {
    if (blow.type !== 'contact') return []
    // A ball that a double kiss leaves creeping is seen to set off only later, or never.
    const { before, runs } = blow.other
    const place = blow.launched?.from ?? (runs.every(({ leftBy }) => leftBy > blow.t) && before)
    if (!place) return []
    const isFollowed = blow.launched?.samples.some((one) => distanceMm(one, place) > camera.table.ballDiameter / 2)
    // The fit drops a lone reading of a ball that is there and back by the next.
    const early = blow.launched?.samples.slice(0, 1).filter(({ t }) => t < blow.t + UNSHOWN_S) ?? []
    return RAILS.flatMap(({ cushion, normal }) => {
      const gapMm = Math.min(...[place, ...early].map((one) => gapToRail(camera.table, normal, one)))
      const into = dot(blow.normal, normal)
      const isTold = told.some(
        ({ ball, incident }) =>
          ball === blow.other &&
          (incident.type !== 'contact' || incident.launched !== undefined) &&
          incident.t < blow.t + 2 * SAME_CONTACT_S,
      )
      if (isTold || gapMm > camera.table.ballDiameter || into < -0.3 || radiiToPocket(camera.table, place) < 2)
        return []
      const [reachMm, angleError] = [blow.closingSpeed * into * UNSHOWN_S, blow.angleError + 0.03]
      const error = Math.hypot(deviationAlong(place.covariance, normal), 1, blow.closingSpeed * angleError * UNSHOWN_S)
      let errors = (reachMm - Math.max(0, gapMm)) / error
      // From very near, a slow ball too can go there and be kissed back with hardly a shift to show for it.
      if (gapMm < camera.table.ballDiameter / 2 && !isFollowed) {
        const rollsMm = (ROLLING_SHARE * blow.approachSpeed) ** 2 / (2 * ROLLING_MM_S2)
        const rollError = Math.hypot(error, rollsMm * ROLL_ERROR * into, rollsMm * angleError)
        errors = Math.max(errors, (rollsMm * into - Math.max(0, gapMm)) / rollError)
      }
      const logOdds = 1.7 * Math.max(errors, reboundErrors(evidence, blow.launched, normal))
      const event = { t: blow.t + APART_S, type: 'cushion' as const, ball: blow.other.colour, cushion }
      return { event, logOdds, run: blow.launched }
    })
  })
  const all = [
    ...driven,
    ...evidence.journeys.flatMap((ball) => [
      ...[...railsBrushed(evidence, ball, told), ...jawsBrushed(evidence, ball, told)].map((one) => ({
        ...one,
        run: ball.runs.at(-1),
      })),
      ...railsUnseen(evidence, ball, told),
    ]),
  ]
  // Two signs of one touch would each stand in for the other when it is doubted.
  const isOutweighed = ({ event, logOdds }: Implied): boolean =>
    all.some((one) => one.event.ball === event.ball && one.event.cushion === event.cushion && one.logOdds > logOdds)
  return all.filter((one) => !isOutweighed(one))
}

/**
 * To send a ball off a cushion, another must get between the two. These are the standard errors by which there was no
 * room for that, so that the ball left as it did by rebounding.
 */
function reboundErrors({ camera: { table }, setOffs }: Evidence, run: Leg | undefined, normal: Vector): number {
  const departure = run && setOffs.departureOf(run)
  if (!departure || !run.from) return -Infinity
  const ghost = along(run.from, departure.direction, -table.ballDiameter)
  const error = Math.hypot(table.ballDiameter * departure.angleError, deviationAlong(run.from.covariance, normal))
  const shortMm = -gapToRail(table, normal, ghost)
  return shortMm > error ? shortMm / error : -Infinity
}

/** Where a ball came nearest to each cushion, after any rebound from it that its fit has. */
function railsBrushed(evidence: Evidence, ball: Journey, told: readonly Told[]): Implied[] {
  // A ball that was hit too gently to be followed has only its places before and after.
  const hitAt = blowOn(ball, told)?.incident.t
  const { from, samples, stoppedAt } = ball.runs.at(-1) ?? {
    from: ball.before,
    samples: [],
    stoppedAt: hitAt && hitAt + UNSHOWN_S,
  }
  if (!from || stoppedAt === undefined || ball.ending !== 'seen') return []
  const whole = [from, ...wayToRest(ball, samples, stoppedAt)]
  return RAILS.flatMap(({ cushion, normal }) => {
    const metAt = told.findLast(
      ({ ball: by, incident: one }) => by === ball && one.type === 'cushion' && one.cushion === cushion,
    )?.incident.t
    const way = whole.filter(({ t }) => t > (metAt ?? -Infinity))
    const readings = way.map((place) => gapToRail(evidence.camera.table, normal, place))
    if (Math.min(...readings) > APPROACH_MM) return []
    const gaps = steadied(readings)
    let furthest = -Infinity
    const errorAt = ({ covariance }: Measurement): number => Math.hypot(DEAD_MM, deviationAlong(covariance, normal))
    const approaches = gaps.map((gap, i) => {
      furthest = Math.max(furthest, gap)
      return furthest > gap + Math.min(APPROACH_MM, APPROACH_ERRORS * errorAt(way[i])) ? gap : Infinity
    })
    const gapMm = Math.min(...approaches)
    const nearest = way[approaches.indexOf(gapMm)]
    if (gapMm > APPROACH_MM || radiiToPocket(evidence.camera.table, nearest) < 2) return []
    const error = errorAt(nearest)
    // A rolling ball keeps to its line, so one that came away again was turned.
    const cameAway = Math.min(MOST_IMPLIED, (gaps[way.length - 1] - gapMm) / error)
    const logOdds = touchOdds(gapMm, error) + cameAway
    return logOdds < LEAST_ODDS ? [] : { event: { t: nearest.t, type: 'cushion', ball: ball.colour, cushion }, logOdds }
  })
}

/** A ball that dies among the jaws may meet one too gently, or at too fine an angle, to be turned by it. */
function jawsBrushed({ camera: { table } }: Evidence, ball: Journey, told: readonly Told[]): Implied[] {
  const { from, samples = [], stoppedAt } = ball.runs.at(-1) ?? {}
  const isTold = told.some(
    ({ ball: by, incident: one }) => by === ball && one.type === 'cushion' && one.cushion === 'jaw',
  )
  if (!from || stoppedAt === undefined || ball.ending === 'lost' || isTold) return []
  const gapOf = (place: Measurement): number => jawBeside(table, place)?.gapTo ?? Infinity
  const way = wayToRest(ball, samples, stoppedAt)
  const gaps = steadied(way.map(gapOf))
  const gapMm = Math.min(...gaps)
  const nearest = way[gaps.indexOf(gapMm)]
  const jaw = jawBeside(table, nearest)
  if (!jaw || gapOf(from) < APPROACH_MM) return []
  const error = Math.hypot(JAW_SHAPE_MM, deviationAlong(nearest.covariance, jaw.normal))
  const logOdds = touchOdds(gapMm, error)
  return logOdds < LEAST_ODDS
    ? []
    : [{ event: { t: nearest.t, type: 'cushion', ball: ball.colour, cushion: 'jaw' }, logOdds }]
}

/** A ball's readings until it stopped, and then its place of rest. */
function wayToRest({ after }: Journey, samples: readonly Measurement[], stoppedAt: number): Measurement[] {
  return [...samples.filter(({ t }) => t < stoppedAt), amended(after, { t: stoppedAt })]
}

/** The least of many readings would be too small by their noise. At each end the ball is at rest, and read well. */
function steadied(gaps: readonly number[]): number[] {
  return gaps.map((gap, i) => (i === 0 || i === gaps.length - 1 ? gap : median(gaps.slice(i - 1, i + 2))))
}

/** The log odds that a ball touched a cushion, by its least gap alone. */
function touchOdds(gapMm: number, errorMm: number): number {
  return Math.min(1, (1.7 * (DEAD_MM - gapMm)) / errorMm)
}

/** Where a ball rolled out of sight, only the length of the way round says whether it met a cushion. */
function railsUnseen({ camera: { table } }: Evidence, ball: Journey, told: readonly Told[]): Implied[] {
  return unseenStretches(ball, table.ballDiameter).flatMap(([from, to]) => {
    const fitted = told.filter(({ ball: by, incident }) => by === ball && incident.t > from.t && incident.t < to.t)
    if (fitted.some(({ incident }) => incident.type === 'cushion')) return []
    return RAILS.flatMap(({ cushion, normal }) => {
      const mirrored = along(to, normal, 2 * gapToRail(table, normal, to))
      const logOdds = -DETOUR.cost - Math.max(0, distanceMm(from, mirrored) - distanceMm(from, to)) / DETOUR.mm
      return logOdds < LEAST_ODDS
        ? []
        : { event: { t: to.t - UNSHOWN_S, type: 'cushion', ball: ball.colour, cushion }, logOdds }
    })
  })
}
