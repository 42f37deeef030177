// Two things that the cue ball hit so nearly together that the order is in doubt.
import { distanceMm, type Colour } from '../../rules/balls'
import { SIMULTANEOUS_S, struckByCueBall } from '../../rules/observations'
import { deviationAlong } from '../kalman'
import { across, along, leftOf } from '../plane'
import { APART_S, type TimedEvent } from './events'
import { logistic, placeHit, type Blow, type Hypothesis } from './hypothesis'
import { RESTING_SHARE } from './journey'

type Events = readonly TimedEvent[]

/** No two contacts that are further apart can be taken for one. */
const SPLIT_S = 0.05
/** This often, the fit has the gap wrong by this many times its error. Of 444 drawn split hits, 3% fitted best. */
const MISFIT = { chance: 0.05, errors: 3 }
/** A rig's scale is out by about this share, which no number of looks can mend. */
const SCALE_ERROR = 0.005
/** Between two pictures, the fit times a cushion against a ball beside it to about this long. */
const CUSHION_ORDER_S = 0.007

/** The same events with the cue ball meeting `second` in the instant of its first contact, if it did so just after. */
export function hitTogether(events: Events, second: Colour, earlierS = 0): Events | undefined {
  const at = events.findIndex(struckByCueBall)
  const next = events.find((event, i) => i > at && struckByCueBall(event) === second)
  if (at < 0 || !next || next.t - events[at].t > SPLIT_S) return undefined
  const moved = { ...next, t: events[at].t - earlierS }
  return events.filter((event) => event !== next).toSpliced(earlierS > 0 ? at : at + 1, 0, moved)
}

/** The cue ball's first blow and the next on another colour, if that set its ball off so soon that the order needs weighing. */
export function splitOf({ incidents }: Hypothesis): [Blow, Blow] | [] {
  const [first, ...later] = incidents.filter((one) => one.type === 'contact')
  const second = later.find(({ other }) => other.colour !== first.other.colour)
  return second?.launched && second.t - first.t <= SPLIT_S ? [first, second] : []
}

/** Both together, and the other way round, with their log odds against the order that was fitted. */
export function otherOrders(
  played: Hypothesis,
  events: Events,
  ballDiameter: number,
): { events: Events; logOdds: number }[] {
  const [first, second] = splitOf(played)
  if (!first || !second) return []
  const [one, other] = [first, second].map(placeHit)
  // The gap to the second ball is known as well as where that lay, and where the first was struck.
  const gapMm = distanceMm(along(one, first.normal, -ballDiameter), other) - ballDiameter
  // The cue ball's line is known about as well as the first ball's place.
  const aside = Math.SQRT2 * across(first.normal, second.normal) * deviationAlong(one.covariance, leftOf(first.normal))
  const oneLookMm = Math.hypot(deviationAlong(other.covariance, second.normal), aside)
  const gapError = Math.hypot(Math.sqrt(RESTING_SHARE) * oneLookMm, SCALE_ERROR * ballDiameter)
  const isSooner = (seconds: number): number => {
    const errors = (seconds * second.closingSpeed - gapMm) / gapError
    return (1 - MISFIT.chance) * logistic(errors) + MISFIT.chance * logistic(errors / MISFIT.errors)
  }
  const [apart, reversed] = [1 - isSooner(SIMULTANEOUS_S), isSooner(-SIMULTANEOUS_S)]
  const together = 1 - apart - reversed
  // A split hit is a foul, which is not called on so fine a margin, but asked about.
  return [together, Math.min(together, reversed)].flatMap((chance, isReversed) => {
    const other = hitTogether(events, second.other.colour, isReversed * APART_S)
    return other ? { events: other, logOdds: Math.min(-0.1, Math.log(Math.max(0, chance) / (apart + 1e-9))) } : []
  })
}

/** With the cushions that the cue ball met next to its first ball all just before that ball, and all just after. */
export function otherCushionOrders(events: Events): { events: Events; logOdds: number }[] {
  const hit = events.find(struckByCueBall)
  if (!hit) return []
  return [-1, 1].flatMap((side) => {
    const moved = events.filter(
      (event) =>
        event.type === 'cushion' &&
        event.ball === 'white' &&
        side * (hit.t - event.t) > 0 &&
        Math.abs(hit.t - event.t) < SPLIT_S,
    )
    if (moved.length === 0) return []
    const errors = Math.max(...moved.map(({ t }) => Math.abs(hit.t - t))) / CUSHION_ORDER_S
    const others = events.map((event) => (moved.includes(event) ? { ...event, t: 2 * hit.t - event.t } : event))
    return { events: others.sort((a, b) => a.t - b.t), logOdds: -(1 + errors * errors) / 2 }
  })
}
