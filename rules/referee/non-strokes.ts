// Balls also roll when nobody is playing a stroke. Scoring one of those would be a false foul.
import { countOf, type Ball, type Colour } from '../balls'
import { sideOutOfReach } from '../frame/ball-on'
import { isForPoints, tieBreakShot, type Frame } from '../frame/frame'
import { ballName } from '../games/fouls'
import { findBall, objectBalls } from '../games/values'
import { outsideMm } from '../geometry/areas'
import { areaDoubtMm } from '../geometry/markings'
import { fitRack, isPlayable } from '../geometry/rack'
import { ballsLeaving, firstHit, type StrokeObservation } from '../observations'
import { isDisturbed, isRearranged } from './handling'
import { frameOf, type Referee } from './model'

/** This many strokes in a row, with no ball moved by hand between them, are play and not tidying up. */
const STROKES_THAT_PROVE_PLAY = 3
/** The most unscored strokes kept. Nobody would want more scored with one tap. */
const MOST_HELD = 12
/** A ball or two may have gone down unseen. */
const MOST_BALLS_UNACCOUNTED = 2

/** A cue ball in hand is rolled back down the table, or nudged into place, and hits nothing. */
function isPlacingTheCueBall({ terms, inHand }: Frame, { before, after, events }: StrokeObservation): boolean {
  const [from, to] = [findBall(before, 'white'), findBall(after, 'white')]
  if (!inHand || firstHit(events).length > 0 || objectBalls(before).length === 0) return false
  const isInside = (ball?: Ball): boolean => !!ball && outsideMm(terms.table, inHand, ball) <= areaDoubtMm(terms)
  return !isInside(from) || (events.length === 0 && isInside(to))
}

/** Players push balls about with a cue, above all when they have given a frame up. */
function whyNoWrongBall(frame: Frame, struck: Colour): string | null {
  if (frame.atBreakOff || findBall(frame.camera.toSpot, struck)) return `${ballName(struck)} was being put in its place`
  const mayBeOver = sideOutOfReach(frame) !== null
  return frame.terms.setup.preset === 'match' && !mayBeOver ? null : `the cue struck ${ballName(struck)}`
}

/** Why the whole table is in no state for a stroke, or null. */
export function whyOutOfPlay(referee: Referee): string | null {
  const frame = frameOf(referee)
  const isUnracked = (): boolean => fitRack(frame.terms, referee.seen).grade === 'none'
  if (frame.atBreakOff && !referee.opening && referee.seen.length > 0 && isUnracked()) return 'the balls are not racked'
  return isDisturbed(referee) ? 'the balls have been moved about' : null
}

/** Why this movement was no stroke, or null. */
export function whyNoStroke(referee: Referee, stroke: StrokeObservation): string | null {
  const frame = frameOf(referee)
  const attempt = tieBreakShot(frame)?.attempt
  const isBeingSet = !isForPoints(frame) && frame.camera.toSpot.length > 0 && firstHit(stroke.events).length === 0
  if (attempt ? !attempt.isPlayed(stroke) : isBeingSet) return 'the balls were not yet set for the shot'
  if (attempt) return null
  if (stroke.struck) return whyNoWrongBall(frame, stroke.struck)
  const leftRacked = !frame.atBreakOff || isPlayable(fitRack(frame.terms, stroke.after))
  return leftRacked && isPlacingTheCueBall(frame, stroke) ? 'the cue ball was being placed' : null
}

/** The run of unscored strokes that this one continues, or begins. */
export function heldWith(referee: Referee, stroke: StrokeObservation): StrokeObservation[] {
  const previous = referee.held.at(-1)
  const spotted = ballsLeaving(previous?.events ?? [], 'pot').filter((colour) => colour !== 'red')
  const follows = previous && !isRearranged(frameOf(referee), previous.after, stroke.before, spotted)
  return follows ? [...referee.held, stroke].slice(-MOST_HELD) : [stroke]
}

/** The frame is plainly going on, with the balls that the score says it has. */
export function provesPlay(frame: Frame, held: readonly StrokeObservation[]): boolean {
  if (held.length < STROKES_THAT_PROVE_PLAY || held.some(({ struck }) => struck)) return false
  const [{ before }] = held
  const unaccounted = Math.abs(objectBalls(before).length - objectBalls(frame.balls).length)
  return unaccounted <= MOST_BALLS_UNACCOUNTED && countOf(before, 'red') <= countOf(frame.balls, 'red')
}
