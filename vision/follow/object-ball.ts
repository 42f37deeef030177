// A ball that is hit leaves along the line of centres: straight from where it lay, and away from the ball that hit it.
// That tells the two apart when their hues cannot, as with a pink and a white whose highlights are clipped.
import { distanceMm } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { deviationAlong } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { across, along, distanceToSegment, dot, heading, leftOf, minus } from '../plane'
import { gapToRail, RAILS } from '../rails'
import { ALIKE_COST } from './hue'
import { costAs } from './identity'
import { JUST_HIDDEN_S } from './likeness'
import { HELD_CROWDING } from './rolling'
import { ballsBeside, type TrackedTable } from './tracked-table'
import { SOUGHT_S, type Track } from './track'

/** The fewest pictures that show a line to be straight. */
const PICTURES = 3
/** The ball that did the hitting is a diameter off. This much is more than any misreading, and so many standard errors. */
const OFF = { diameters: 0.5, errors: 3 }
const STRAIGHT_DIAMETERS = 0.2
/** Nothing further from a ball's place can send it back, and nothing further from its line can have turned it. */
const CLEAR_DIAMETERS = { place: 3, line: 1.5 }

/** The ball that has just hit this one, if this track has gone on with it. */
export function strikerFollowedBy(tracked: TrackedTable, track: Track): Track | undefined {
  const { camera, frame } = tracked.view
  const { from, leftBy: t = 0, samples: all = [] } = track.run ?? {}
  if (!from || all.length < PICTURES || track.at.t !== frame.t || frame.t - t > SOUGHT_S) return undefined
  const samples = all.slice(0, PICTURES)
  if (samples[0].t - from.t > JUST_HIDDEN_S || samples.some(({ crowding }) => crowding > HELD_CROWDING))
    return undefined
  return tracked.tracks.find((other) => {
    const { colour, run } = other
    if (!colour || colour === track.colour || !run?.from || run.leftBy > t || other.state === 'resting') return false
    const came = other.placeAt(t)
    if (t - came.t > JUST_HIDDEN_S || samples.some((sample) => costAs(other, sample) > ALIKE_COST)) return false
    const later = run.samples.filter((sample) => sample.t >= t).slice(0, PICTURES)
    const isOurs = (way: readonly Measurement[]): boolean =>
      !isBehind(camera.table, from, came, way) && !isAside(camera.table, from, way)
    const third = ballsBeside(tracked, track).filter((ball) => ball !== other)
    return !isOurs(samples) && (later.length === 0 || isOurs(later)) && isInOpen(camera.table, from, samples, third)
  })
}

function isBehind(
  { ballDiameter }: TableSize,
  rest: Measurement,
  came: Measurement,
  way: readonly Measurement[],
): boolean {
  const onward = heading(minus(rest, came))
  return way.every(
    (one) =>
      -dot(minus(one, rest), onward) >
      Math.max(OFF.diameters * ballDiameter, OFF.errors * deviationAlong(one.covariance, onward)),
  )
}

/** Whether the readings lie on a line that passes the place by. */
function isAside({ ballDiameter }: TableSize, rest: Measurement, way: readonly Measurement[]): boolean {
  const [first, last] = [way[0], way[way.length - 1]]
  const lengthMm = distanceMm(first, last)
  if (way.length < PICTURES || lengthMm < ballDiameter / 2) return false
  if (way.some((one) => distanceToSegment(one, first, last) > STRAIGHT_DIAMETERS * ballDiameter)) return false
  const line = heading(minus(last, first))
  const [near, far] = [first, last].map(({ covariance }) => deviationAlong(covariance, leftOf(line)))
  const lever = Math.abs(dot(minus(first, rest), line)) / lengthMm
  const error = Math.hypot(near * (1 + lever), far * lever)
  return Math.abs(across(line, minus(rest, first))) > Math.max(OFF.diameters * ballDiameter, OFF.errors * error)
}

/** Whether no cushion, and none of `balls`, can have turned a ball before these readings. */
function isInOpen(table: TableSize, rest: Measurement, way: readonly Measurement[], balls: readonly Track[]): boolean {
  const [first, last] = [way[0], way[way.length - 1]]
  const back = along(first, minus(first, last), (first.t - rest.t) / (last.t - first.t))
  const [nearMm, besideMm] = [CLEAR_DIAMETERS.place * table.ballDiameter, CLEAR_DIAMETERS.line * table.ballDiameter]
  return (
    RAILS.every(({ normal }) => gapToRail(table, normal, rest) > nearMm && gapToRail(table, normal, back) > 0) &&
    balls
      .map((ball) => ball.placeAt(first.t))
      .every((place) => distanceMm(place, rest) > nearMm && distanceToSegment(place, back, last) > besideMm)
  )
}
