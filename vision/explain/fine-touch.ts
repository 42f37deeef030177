// A miss is called only if the cue ball was seen to clear every ball. A graze or a roll-up can move one too little to show.
import { BIAS_MM } from '../follow/track'
import { deviationAlong, plus, round } from '../kalman'
import { distanceToSegment, heading, minus, nearestOnSegment, size, times, type Vector } from '../plane'
import { clamp, least, median } from '../statistics'
import { contact, type TimedEvent } from './events'
import type { Evidence } from './hypothesis'
import { RESTING_SHARE, shiftOdds, type Journey } from './journey'

/** The log odds of a touch, with no gap to be seen and nothing else to show for it, and the most that a shift adds. */
const TOUCH_ODDS = { unshown: -1.7, shifted: 3 }
/** A ball that is moved further than these is followed. */
const SHIFTS_MM = [1, 2.5, 5]
/** A wider gap, in standard errors, is plain to see. */
const CLEAR_ERRORS = 3

/** The first contacts that there may have been, in a stroke whose fit has none. */
export function fineTouches({ journeys, striker, camera }: Evidence): { event: TimedEvent; logOdds: number }[] {
  const way = striker.runs.flatMap(({ from, samples }) => (from ? [from, ...samples] : samples))
  if (striker.ending === 'seen') way.push(striker.after)
  return journeys.flatMap((ball) => {
    const { before } = ball
    if (ball === striker || !before) return []
    const passes = way.slice(1).map((to, i) => ({ i, to, offset: minus(before, nearestOnSegment(before, way[i], to)) }))
    const closest = least(passes, ({ offset }) => size(offset))
    // A cue ball that lay beside a ball was played away from it.
    if (!closest || size(closest.offset) >= size(minus(before, way[0]))) return []
    const { i, to, offset } = closest
    // Longer chords rest on other pictures, and so check the nearest two.
    const chords = [0, 1, 2].map((more) => [way[Math.max(0, i - more)], way[Math.min(way.length - 1, i + 1 + more)]])
    const gapMm = median(chords.map(([a, b]) => distanceToSegment(before, a, b))) - camera.table.ballDiameter
    const error = deviationAlong(
      plus(plus(round(BIAS_MM), before.covariance, RESTING_SHARE), to.covariance),
      heading(offset),
    )
    // What the cue ball seems to go well into, and leaves lying, is no ball.
    const errors = (ball.runs.length > 0 ? Math.max(0, gapMm) : Math.abs(gapMm)) / error
    if (errors > CLEAR_ERRORS) return []
    const t = Math.min(to.t, striker.runs.at(-1)?.stoppedAt ?? Infinity)
    const logOdds = TOUCH_ODDS.unshown - errors ** 2 / 2 + TOUCH_ODDS.shifted * shownShift(ball, heading(offset))
    return { event: contact(t, striker, ball), logOdds }
  })
}

/** From 0 to 1: how plainly a ball was pushed along `normal`. */
function shownShift(ball: Journey, normal: Vector): number {
  const odds = Math.max(...SHIFTS_MM.map((mm) => shiftOdds(ball, times(normal, mm))))
  return ball.runs.at(0)?.launch.sureness ?? clamp(Math.log(odds) / TOUCH_ODDS.shifted, 0, 1)
}
