// From what each ball's fit tells to one list of events.
import { distanceMm } from '../../rules/balls'
import { SIMULTANEOUS_S, type StrokeEvent } from '../../rules/observations'
import { deviationAlong, ROLLING_MM_S2, ROLLING_SHARE } from '../kalman'
import { amended, type Measurement } from '../measure/measurement'
import { dot } from '../plane'
import { radiiToPocket } from '../pockets'
import { gapToRail, RAILS } from '../rails'
import { median } from '../statistics'
import type { Evidence, Incident } from './hypothesis'
import type { Journey } from './journey'

export type TimedEvent = StrokeEvent & { readonly t: number }

export interface Told {
  readonly ball: Journey
  readonly incident: Incident
}

interface Implied {
  readonly event: TimedEvent & { readonly type: 'cushion' }
  readonly logOdds: number
}

/** Each ball's account has its own time for one contact. */
export const SAME_CONTACT_S = 0.09
/** Far enough apart that the rules do not take two contacts to be simultaneous. */
export const APART_S = 1.5 * SIMULTANEOUS_S
/** A ball that ends this near a cushion is as likely to have touched it as not. */
const DEAD_MM = 1
/** What a ball does in this long after it is hit falls between two pictures. */
export const UNSHOWN_S = 0.05
/** A ball has come to a cushion if it is this much nearer to it than it was, or nearer by so many standard errors. */
const APPROACH_MM = 15
const APPROACH_ERRORS = 3
/** How far a ball rolls from a blow is known to this share. */
const ROLL_ERROR = 0.5
/** The most log odds that a ball's coming away from a cushion adds, since another ball may have turned it. */
const MOST_IMPLIED = 2

export function contact(t: number, by: Journey, ball: Journey): TimedEvent {
  return { t, type: 'contact', balls: [by.colour, ball.colour] }
}

/** The first blow that another ball's fit gives this one. */
export function blowOn(ball: Journey, told: readonly Told[]): Told | undefined {
  return told.find(({ incident }) => incident.type === 'contact' && incident.other === ball)
}

/** In order of time, with a contact that both balls tell of given once. The striker's own account alone says what it hit first. */
export function merged(
  told: readonly Told[],
  striker: Journey,
  inferred: readonly TimedEvent[],
  more: readonly TimedEvent[],
): TimedEvent[] {
  const hitAt =
    told.find(({ ball, incident }) => ball === striker && incident.type === 'contact')?.incident.t ?? Infinity
  const events = told.flatMap(({ ball, incident }, index): TimedEvent[] => {
    const { t } = incident
    if (incident.type === 'swerve') return []
    if (incident.type !== 'contact') return [{ ...incident, ball: ball.colour }]
    const isTwin = ({ ball: teller, incident: other }: Told): boolean =>
      other.type === 'contact' &&
      teller === incident.other &&
      other.other === ball &&
      Math.abs(other.t - t) < SAME_CONTACT_S
    return told.slice(0, index).some(isTwin) || (incident.other === striker && t <= hitAt)
      ? []
      : [contact(t, ball, incident.other)]
  })
  const isOwn = (event: TimedEvent): boolean =>
    (event.type === 'contact' ? event.balls[0] : event.ball) === striker.colour
  const afterHit = (event: TimedEvent): TimedEvent =>
    isOwn(event) || hitAt === Infinity || event.t > hitAt || event.t < hitAt - 2 * SAME_CONTACT_S
      ? event
      : { ...event, t: hitAt + APART_S }
  const ordered = [...[...events, ...inferred].map(afterHit), ...more].sort((a, b) => a.t - b.t)
  // Equal times would say that two things happened together.
  for (let i = 1; i < ordered.length; i++)
    ordered[i] = { ...ordered[i], t: Math.max(ordered[i].t, ordered[i - 1].t + APART_S) }
  return ordered
}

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
    return RAILS.flatMap(({ cushion, normal }) => {
      const [gapMm, into] = [gapToRail(evidence.camera.table, normal, place), dot(blow.normal, normal)]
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
      const logOdds = 1.7 * errors
      return [{ event: { t: blow.t + APART_S, type: 'cushion' as const, ball: blow.other.colour, cushion }, logOdds }]
    })
  })
  const all = [...driven, ...evidence.journeys.flatMap((ball) => railsBrushed(evidence, ball, told))]
  // Two signs of one touch would each stand in for the other when it is doubted.
  const isOutweighed = ({ event, logOdds }: Implied): boolean =>
    all.some((one) => one.event.ball === event.ball && one.event.cushion === event.cushion && one.logOdds > logOdds)
  return all.filter((one) => !isOutweighed(one))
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
  const whole = [from, ...samples.filter(({ t }) => t < stoppedAt), amended(ball.after, { t: stoppedAt })]
  return RAILS.flatMap(({ cushion, normal }) => {
    const metAt = told.findLast(
      ({ ball: by, incident: one }) => by === ball && one.type === 'cushion' && one.cushion === cushion,
    )?.incident.t
    const way = whole.filter(({ t }) => t > (metAt ?? -Infinity))
    const readings = way.map((place) => gapToRail(evidence.camera.table, normal, place))
    if (Math.min(...readings) > APPROACH_MM) return []
    // The least of many readings would be too small by their noise. A ball at rest is read well.
    const gaps = readings.map((gap, i) =>
      i === 0 || i === way.length - 1 ? gap : median(readings.slice(i - 1, i + 2)),
    )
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
    const logOdds = Math.min(1, (1.7 * (DEAD_MM - gapMm)) / error) + cameAway
    return logOdds < -3 ? [] : { event: { t: nearest.t, type: 'cushion', ball: ball.colour, cushion }, logOdds }
  })
}
