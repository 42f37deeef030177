// How the referee reads All-in-One's shoot-off from what the camera saw.
import { distanceMm, type Ball } from '../balls'
import { ballsLeaving, firstHit } from '../frame/events'
import type { Frame } from '../frame/frame'
import { outOfPlace } from '../geometry/positions'
import type { StrokeEvent, StrokeObservation } from '../observations'
import type { Play } from '../script/entries'
import { pocketPoint } from '../table'
import { attemptDue } from './shoot-off'
import { findBall } from './values'

/** "In the jaws", as a player would set a ball there. */
const IN_THE_JAWS_DIAMETERS = 4
/** Well beyond a camera's error. */
const NUDGE_MM = 15

/** The ball that this stroke played from the jaws of a baulk pocket. */
function ballFromTheJaws({ terms: { table } }: Frame, { before, after, events }: StrokeObservation): Ball | undefined {
  const down = [...ballsLeaving(events, 'pot'), ...ballsLeaving(events, 'off-table')]
  const balls = [...outOfPlace(before, after, NUDGE_MM), ...before.filter(({ colour }) => down.includes(colour))]
  const pockets = [pocketPoint(table, 'baulk-left'), pocketPoint(table, 'baulk-right')]
  const reachMm = IN_THE_JAWS_DIAMETERS * table.ballDiameter
  return balls.find((ball) => pockets.some((pocket) => distanceMm(ball, pocket) <= reachMm))
}

/** Whether this movement only set the balls out for a shot. */
export function isSettingUpShot(frame: Frame, stroke: StrokeObservation): boolean {
  if (attemptDue(frame)) return !ballFromTheJaws(frame, stroke)
  return frame.phase.kind === 'shoot-off' && frame.toSpot.length > 0 && firstHit(stroke.events).length === 0
}

/** Any ball may stand in, so shots 1 and 2 go by where the cue ball started and how many balls found the far corner. */
export function attemptSeen(frame: Frame, shot: number, seen: StrokeObservation, events: readonly StrokeEvent[]): Play {
  if (events.some(({ type }) => type === 'off-table')) return { type: 'foul', reason: 'off-table' }
  const cueBall = ballFromTheJaws(frame, seen)
  const farCorner = cueBall && cueBall.y > 0 ? 'black-right' : 'black-left'
  const potted = events.filter((event) => event.type === 'pot' && event.pocket === farCorner)
  return { type: 'attempt', success: potted.length >= shot }
}

/** Shots 1 and 2 may be played from either baulk pocket. */
export function onChosenSide(frame: Frame, places: readonly Ball[], seen: readonly Ball[]): readonly Ball[] {
  const isOnTheLeft = attemptDue(frame) !== null && (findBall(seen, 'white')?.y ?? 0) > 0
  return isOnTheLeft ? places.map((ball) => (ball.colour === 'white' ? { ...ball, y: -ball.y } : ball)) : places
}
