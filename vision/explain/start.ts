// When a stroke began, if the cue ball was struck out of sight.
import { distanceMm } from '../../rules/balls'
import { struckByCueBall } from '../../rules/observations'
import { freeMm, ROLLED_MM } from '../follow/rolling'
import { SAME_CONTACT_S, type TimedEvent } from './events'
import type { Evidence } from './hypothesis'
import type { Journey, Leg } from './journey'

/** The part of an explanation that has times. */
interface Timed {
  readonly start: number
  readonly accounts: readonly { readonly events: readonly TimedEvent[] }[]
}

/** Few cue balls are slower on their way to the first ball. */
const GENTLE_MM_S = 500
/** By way of a cushion or another ball, a ball may take this much longer than it would have in a straight line. */
const DETOUR_S = 0.5
/** A ball's first steps may be misread, or span a cushion, so its speed is its best over this many, early in its run. */
const SPEED = { steps: 4, withinS: 1 }

/** If the cue ball was out of sight until after its first contact, that contact tells the time better than its fit does. */
export function likeliestStart({ striker, journeys }: Evidence, events: readonly TimedEvent[], fitted: number): number {
  const hit = events.find(struckByCueBall)
  const { from, samples } = striker.runs[0]
  if (!hit || !from || (samples.at(0)?.t ?? Infinity) < hit.t) return fitted
  const moved = journeys.filter(({ colour, runs }) => colour === struckByCueBall(hit) && runs.length > 0)
  const wayMm = Math.min(...moved.map(({ before, after }) => distanceMm(from, before ?? after)))
  const gentlest = Math.max(from.t, hit.t - wayMm / GENTLE_MM_S)
  return fitted > gentlest && fitted <= hit.t ? fitted : Math.min(events[0].t, gentlest)
}

/**
 * No ball gathers speed, so a cue ball that came out of hiding still rolling had not been on its way for long. An
 * account that begins well before any ball can have left is put later.
 */
export function retimed<Explanation extends Timed>(
  explanation: Explanation,
  journeys: readonly Journey[],
  striker: Journey,
): Explanation {
  const played = striker.runs.at(0)
  if (!played || soonestLeft(played) === undefined) return explanation
  const start = Math.min(...journeys.flatMap(({ runs }) => runs.flatMap((run) => soonestLeft(run) ?? [])))
  if (start - explanation.start < DETOUR_S) return explanation
  const delayed = (events: readonly TimedEvent[]): TimedEvent[] => {
    let [was, now] = [explanation.start, start]
    // Short gaps are kept, since they tell a split hit from two.
    return events.map((event) => {
      ;[was, now] = [event.t, Math.max(event.t, now + Math.min(event.t - was, SAME_CONTACT_S))]
      return { ...event, t: now }
    })
  }
  return {
    ...explanation,
    start,
    accounts: explanation.accounts.map((one) => ({ ...one, events: delayed(one.events) })),
  }
}

/** Of a stroke that no picture shows: half way from `since`, when all was last seen as it lay, to the first sign of it. */
export function guessedStart(journeys: readonly Journey[], since: number): number {
  const shownAt = Math.min(...journeys.flatMap(({ runs }) => runs.map(({ leftBy }) => leftBy)))
  return shownAt > since && shownAt < Infinity ? (since + shownAt) / 2 : since
}

/** When a ball that plainly rolled would have left, had it come straight and no faster than it was then seen to go. */
function soonestLeft(run: Leg): number | undefined {
  const { from, samples } = run
  if (!from || freeMm(run) <= ROLLED_MM.plainly) return undefined
  const early = samples.filter(({ t }) => t < samples[0].t + SPEED.withinS)
  const speeds = early.slice(SPEED.steps).map((to, i) => distanceMm(early[i], to) / (to.t - early[i].t))
  return Math.max(from.t, samples[0].t - distanceMm(from, samples[0]) / Math.max(1, ...speeds))
}
