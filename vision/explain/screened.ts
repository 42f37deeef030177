// The cue ball may have hit a ball that somebody hid, if it went by that ball out of sight.
import { distanceMm } from '../../rules/balls'
import type { Measurement } from '../measure/measurement'
import { contact, SAME_CONTACT_S, UNSHOWN_S, type TimedEvent } from './events'
import type { Evidence } from './hypothesis'
import { unseenStretches, type Journey, type Leg } from './journey'

/**
 * The log odds of a hit: on a ball that is hidden still, since players seldom miss, and on one that left with nothing
 * else to send it. They are one less for each so many millimetres that it adds to the cue ball's way.
 */
const HIT = { odds: 1, soleCauseOdds: 3, mm: 150, leastOdds: -3 }

export interface ScreenedHit {
  readonly ball: Journey
  readonly event: TimedEvent
  readonly logOdds: number
}

/** A ball that is hidden still is no proof that it was not hit. */
export function screenedHits(evidence: Evidence): ScreenedHit[] {
  const { journeys, striker, camera } = evidence
  const screened = journeys.filter((ball) => ball !== striker && ball.isScreened && ball.runs.length === 0)
  return unseenStretches(striker, camera.table.ballDiameter).flatMap((stretch) =>
    screened.flatMap((ball) => hitOnWay(evidence, stretch, ball, ball.after, HIT.odds)),
  )
}

/** A ball whose `run` has no cause may have left at any time while it was hidden, and so before the fitted hit at `hitAt`. */
export function hitsWhileHidden(
  evidence: Evidence,
  ball: Journey,
  { from, leftBy }: Leg,
  hitAt: number,
): ScreenedHit[] {
  const { striker, camera } = evidence
  return unseenStretches(striker, camera.table.ballDiameter, 2 * SAME_CONTACT_S)
    .filter(([start, end]) => end.t <= hitAt && start.t < leftBy)
    .flatMap((stretch) => (from ? hitOnWay(evidence, stretch, ball, from, HIT.soleCauseOdds) : []))
}

function hitOnWay(
  { striker, camera }: Evidence,
  [from, to]: readonly [Measurement, Measurement],
  ball: Journey,
  lay: Measurement,
  odds: number,
): ScreenedHit[] {
  const byWayMm = distanceMm(from, lay) + distanceMm(lay, to) - 2 * camera.table.ballDiameter
  const logOdds = odds - Math.max(0, byWayMm - distanceMm(from, to)) / HIT.mm
  const event = contact(to.t - 2 * UNSHOWN_S, striker, ball)
  return lay.t < to.t && logOdds > HIT.leastOdds ? [{ ball, event, logOdds }] : []
}
