// A ball that somebody still hides is no proof that it was not hit, if the cue ball went by it out of sight.
import { distanceMm } from '../../rules/balls'
import { contact, UNSHOWN_S, type TimedEvent } from './events'
import type { Evidence } from './hypothesis'
import { unseenStretches, type Journey } from './journey'

/** Players seldom miss, so a hit has these log odds, less one for each so many millimetres that it adds to the way. */
const HIT = { odds: 1, mm: 150, leastOdds: -3 }

export interface ScreenedHit {
  readonly ball: Journey
  readonly event: TimedEvent
  readonly logOdds: number
}

export function screenedHits({ journeys, striker, camera }: Evidence): ScreenedHit[] {
  const { ballDiameter } = camera.table
  const screened = journeys.filter((ball) => ball !== striker && ball.isScreened && ball.runs.length === 0)
  return unseenStretches(striker, ballDiameter).flatMap(([from, to]) =>
    screened.flatMap((ball) => {
      const byWayMm = distanceMm(from, ball.after) + distanceMm(ball.after, to) - 2 * ballDiameter
      const logOdds = HIT.odds - Math.max(0, byWayMm - distanceMm(from, to)) / HIT.mm
      const event = contact(to.t - 2 * UNSHOWN_S, striker, ball)
      return ball.after.t < to.t && logOdds > HIT.leastOdds ? { ball, event, logOdds } : []
    }),
  )
}
