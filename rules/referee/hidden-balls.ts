// Vision holds a hidden ball where it last saw it. It cannot do that for one that has been hidden since it began to look.
import type { Ball, Colour } from '../balls'
import { isForPoints } from '../frame/frame'
import { oneSet } from '../frame/recount'
import { countOf, objectBalls } from '../games/values'
import { outOfPlace } from '../geometry/positions'
import { momentOf, type Log } from '../match/log'
import { stepsBack } from '../match/timeline'
import { isDisturbed, stands } from './handling'
import { enter, frameOf, type Referee } from './model'

/** Beyond the error between two looks at a ball that has not moved. */
const SAME_PLACE_MM = 15
/** By then whoever stood over a ball at the first picture has walked on. */
const STROKES_TO_COME_INTO_SIGHT = 2

/** If every ball in sight lies where it lay, no stroke has been played, and the rest are taken to be hidden. */
export function withThoseHidden(known: readonly Ball[], firstLook: readonly Ball[]): readonly Ball[] {
  const isUnchanged = firstLook.length > 0 && outOfPlace(firstLook, known, SAME_PLACE_MM).length === 0
  return isUnchanged ? [...firstLook, ...outOfPlace(known, firstLook, SAME_PLACE_MM)] : firstLook
}

/** Whether this frame has lost a ball of this colour. If not, one that turns up cannot have been put back. */
export function hasGoneDown(log: Log, colour: Colour): boolean {
  for (const { entry, match, previous } of stepsBack(momentOf(log).step)) {
    if (entry.type === 'start' || match.frame.atBreakOff || !previous) break
    if (countOf(match.frame.balls, colour) < countOf(previous.match.frame.balls, colour)) return true
  }
  return false
}

function isNewlyJoined(log: Log): boolean {
  let strokes = 0
  for (const step of stepsBack(momentOf(log).step)) {
    if (step.entry.type === 'start') return !!step.entry.position && !step.entry.position.scores
    if (step.entry.type === 'stroke' && stands(step) && ++strokes > STROKES_TO_COME_INTO_SIGHT) break
  }
  return false
}

/** Counts the balls that come into sight just after a frame is joined, if the table is otherwise as the score has it. */
export function countRevealed(referee: Referee): Referee {
  const { log, opening } = referee
  const frame = frameOf(referee)
  const { balls, toSpot, winner } = frame
  if (opening || winner !== null || !isForPoints(frame) || !isNewlyJoined(log) || isDisturbed(referee)) return referee
  const seen = oneSet(referee.seen)
  const surplus = ({ colour }: Ball): number => countOf(seen, colour) - countOf(balls, colour)
  const revealed = objectBalls(seen).filter((ball) => surplus(ball) > 0)
  const isShort = objectBalls(balls).some((ball) => surplus(ball) < 0 && countOf(toSpot, ball.colour) === 0)
  if (revealed.length === 0 || isShort || revealed.some(({ colour }) => hasGoneDown(log, colour))) return referee
  return enter(referee, { type: 'recount', balls: seen })
}
