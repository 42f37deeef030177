// A miss is called only if the cue ball was seen to clear every ball. A graze or a roll-up can move one too little to show.
import { BIAS_MM } from '../follow/track'
import { deviationAlong, outer, plus, round } from '../kalman'
import { amended, type Measurement } from '../measure/measurement'
import {
  along,
  distanceToSegment,
  dot,
  heading,
  leftOf,
  minus,
  nearestOnSegment,
  size,
  times,
  type Vector,
} from '../plane'
import { clamp, least, median } from '../statistics'
import { APART_S, contact, type TimedEvent } from './events'
import { placeHit, type Blow, type Evidence, type Hypothesis } from './hypothesis'
import { RESTING_SHARE, shiftOdds, type Journey } from './journey'
import { splitOf } from './split-hit'

/** The log odds of a touch, with no gap to be seen and nothing else to show for it, and the most that a shift adds. */
const TOUCH_ODDS = { unshown: -1.7, shifted: 3 }
/** A ball that is moved further than these is followed. */
const SHIFTS_MM = [1, 2.5, 5]
/** A wider gap, in standard errors, is plain to see. */
const CLEAR_ERRORS = 3
/** A deeper overlap turns the cue ball, and the fit would have it. So the vaguer a gap, the less likely a touch that it lacks. */
const UNFITTED_MM = 1
/** The fit times a cushion to this share of the step between two pictures. */
const CORNER_ERROR_STEPS = 0.15

/** The contacts that there may have been before the first that the fit has, if it has any. */
export function fineTouches(evidence: Evidence, played: Hypothesis): { event: TimedEvent; logOdds: number }[] {
  const { journeys, striker, camera } = evidence
  const seen = striker.runs.flatMap(({ from, samples }) => (from ? [from, ...samples] : samples))
  const corners = played.incidents.flatMap(({ type, t }) => (type === 'cushion' ? cornerAt(seen, t) : []))
  const blow = played.incidents.find((one) => one.type === 'contact')
  const [, second] = splitOf(played)
  const way = [...seen, ...corners]
    .filter(({ t }) => t < (blow?.t ?? Infinity))
    .sort((a, b) => a.t - b.t)
    .concat(blow ? placeOfBlow(blow, camera.table.ballDiameter) : striker.ending === 'seen' ? striker.after : [])
  return journeys.flatMap((ball) => {
    const { before } = ball
    if (ball === striker || !before) return []
    const isAlone = ball.runs.length === 0 && evidence.setOffs.packOf(ball).length < 2
    if (blow && (isAlone || ball.colour === blow.other.colour)) return []
    const passes = way.slice(1).map((to, i) => ({ i, to, offset: minus(before, nearestOnSegment(before, way[i], to)) }))
    const closest = least(passes, ({ offset }) => size(offset))
    // A cue ball that lay beside a ball was played away from it.
    if (!closest || size(closest.offset) >= size(minus(before, way[0]))) return []
    const { i, to, offset } = closest
    // The gap to a ball that it was still closing on, and hit next, is weighed as a split hit.
    if (ball === second?.other && i === passes.length - 1 && dot(minus(before, to), minus(to, way[i])) > 0) return []
    // Longer chords rest on other pictures, and so check the nearest two, unless they would cut a corner.
    const chords = [0, 1, 2]
      .map((more) => way.slice(Math.max(0, i - more), i + 2 + more))
      .filter((points) => !points.slice(1, -1).some((point) => corners.includes(point)))
    const gaps = chords.map((points) => distanceToSegment(before, points[0], points[points.length - 1]))
    const gapMm = median(gaps) - camera.table.ballDiameter
    const error = deviationAlong(
      plus(plus(round(BIAS_MM), before.covariance, RESTING_SHARE), to.covariance),
      heading(offset),
    )
    // What the cue ball seems to go well into, and leaves lying, is no ball.
    const errors = (ball.runs.length > 0 ? Math.max(0, gapMm) : Math.abs(gapMm)) / error
    if (errors > CLEAR_ERRORS) return []
    const t = Math.min(to.t, blow ? blow.t - 2 * APART_S : (striker.runs.at(-1)?.stoppedAt ?? Infinity))
    const shown = blow
      ? Math.log(Math.min(1, UNFITTED_MM / error))
      : TOUCH_ODDS.shifted * shownShift(ball, heading(offset), t)
    const logOdds = TOUCH_ODDS.unshown - errors ** 2 / 2 + shown
    return { event: contact(t, striker, ball), logOdds }
  })
}

/** Where the cue ball was as it struck a blow. */
function placeOfBlow(blow: Blow, diameter: number): Measurement {
  const { t, normal, angleError } = blow
  const place = placeHit(blow)
  const { x, y } = along(place, normal, -diameter)
  const covariance = plus(place.covariance, outer(times(leftOf(normal), angleError * diameter)))
  return amended(place, { x, y, t, covariance })
}

/** Where the cue ball met a cushion at time `t`, between two pictures. */
function cornerAt(seen: readonly Measurement[], t: number): Measurement[] {
  const [last, earlier] = seen.filter((sample) => sample.t < t).reverse()
  if (!earlier) return []
  const step = minus(last, earlier)
  const { x, y } = along(last, step, (t - last.t) / (last.t - earlier.t))
  return [amended(last, { x, y, t, covariance: plus(last.covariance, outer(times(step, CORNER_ERROR_STEPS))) })]
}

/** From 0 to 1: how plainly a ball was pushed along `normal`. */
function shownShift(ball: Journey, normal: Vector, t: number): number {
  const odds = Math.max(...SHIFTS_MM.map((mm) => shiftOdds(ball, times(normal, mm), t)))
  return ball.runs.at(0)?.launch.sureness ?? clamp(Math.log(odds) / TOUCH_ODDS.shifted, 0, 1)
}
