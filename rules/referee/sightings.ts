// The balls that the camera reports, and those that it cannot because they have been hidden since it began to look.
import { COLOURS, countOf, type Ball, type Colour } from '../balls'
import { isForPoints, type Terms } from '../frame/frame'
import { oneSet } from '../frame/layout'
import { objectBalls } from '../games/values'
import { MOVED_MM, isWithinTable, outOfPlace } from '../geometry/positions'
import { momentOf, type Log } from '../match/log'
import { stands, stepsBack } from '../match/timeline'
import { ballsLeaving, type StrokeObservation } from '../observations'
import { isDisturbed } from './handling'
import { enter, frameOf, type Referee } from './model'

/** A player who hid a ball in the first picture has moved within this many strokes. */
const STROKES_TO_COME_INTO_SIGHT = 2

/** Only what the rules need of what a camera reports: no pixels, and nothing beyond the table. */
export function plainBalls({ table }: Terms, seen: readonly Ball[]): Ball[] {
  return seen.filter((ball) => isWithinTable(table, ball)).map(({ colour, x, y }) => ({ colour, x, y }))
}

/** A ball that the striker hid from the camera until he stood up was on the table all along. */
export function ballsAtStrike({ before, after, events }: StrokeObservation): Ball[] {
  const revealed = COLOURS.flatMap((colour) => {
    const gone = ballsLeaving(events).filter((ball) => ball === colour)
    const unseen = countOf(after, colour) + gone.length - countOf(before, colour)
    const elsewhere = outOfPlace(after, before).filter((ball) => ball.colour === colour)
    return elsewhere.slice(0, Math.max(0, unseen))
  })
  return [...before, ...revealed]
}

/** If every ball in sight lies where it lay, no stroke has been played, and the rest are taken to be hidden. */
export function withThoseHidden(known: readonly Ball[], firstLook: readonly Ball[]): readonly Ball[] {
  const isUnchanged = firstLook.length > 0 && outOfPlace(firstLook, known, MOVED_MM).length === 0
  return isUnchanged ? [...firstLook, ...outOfPlace(known, firstLook, MOVED_MM)] : firstLook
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
  const { balls, camera } = frame
  if (opening || frame.over || !isForPoints(frame) || !isNewlyJoined(log) || isDisturbed(referee)) return referee
  const seen = oneSet(referee.seen)
  const surplus = ({ colour }: Ball): number => countOf(seen, colour) - countOf(balls, colour)
  const revealed = objectBalls(seen).filter((ball) => surplus(ball) > 0)
  const isShort = objectBalls(balls).some((ball) => surplus(ball) < 0 && countOf(camera.toSpot, ball.colour) === 0)
  if (revealed.length === 0 || isShort || revealed.some(({ colour }) => hasGoneDown(log, colour))) return referee
  return enter(referee, { type: 'recount', balls: seen })
}
