// Balls at rest: a rack, a ball put back, or one that has dropped by itself.
import type { Ball } from '../balls'
import { fitRack, isPlayable } from '../geometry/rack'
import { momentOf, tryEntry } from '../match/log'
import { isMatchOver } from '../match/match'
import { MAX_FRAMES } from '../match/setup'
import { stepsBack, type Step } from '../match/timeline'
import type { LayoutObservation } from '../observations'
import { isDisturbed, isRackedAgain, remeasured } from './handling'
import { draftOpening, nextMatch } from './matches'
import { enter, frameOf, type Referee } from './model'
import { countRevealed, plainBalls, withThoseHidden } from './sightings'

/** Play began on scattered balls, with no score given and nothing pressed since. */
function wasAWarmUp(latest: Step): boolean {
  return [...stepsBack(latest)].every(({ entry }) =>
    entry.type === 'start'
      ? entry.position && !entry.position.scores
      : entry.type === 'layout' || (entry.type === 'stroke' && entry.after),
  )
}

/** Starts the next frame, or else a new match. A match with no set length ends after the most frames allowed. */
export function startAfresh(referee: Referee): Referee {
  const { step } = momentOf(referee.log)
  const { match } = step
  const goesOn = !isMatchOver(match) && match.number < MAX_FRAMES && !wasAWarmUp(step)
  if (goesOn) return enter(referee, { type: 'next-frame' })
  return draftOpening(nextMatch(referee), match.frame.terms.setup)
}

/** The balls rolled on after a stroke that was cut short, so play left them where they are next seen. */
function lastExpected(referee: Referee, seen: readonly Ball[]): readonly Ball[] | null {
  const { entry } = momentOf(referee.log).step
  const wasRolling = entry.type === 'stroke' && entry.settled === false
  return wasRolling && !isRackedAgain({ ...referee, seen }) ? null : referee.expected
}

/** Balls at rest open the match, or start the next frame if they are racked after the last. */
export function seeBalls(referee: Referee, balls: readonly Ball[]): Referee {
  const { terms, over } = frameOf(referee)
  const seen = plainBalls(terms, balls)
  const seeing = {
    ...referee,
    seen,
    expected: lastExpected(referee, seen) ?? (seen.length > 0 ? seen : null),
    resumed: false,
  }
  if (referee.opening) return draftOpening({ ...seeing, expected: seen.length > 0 ? seen : null }, terms.setup)
  return over && fitRack(terms, seen).grade === 'correct' ? startAfresh(seeing) : seeing
}

function seeDrops(referee: Referee, { t, dropped = [] }: LayoutObservation): Referee {
  if (referee.opening || frameOf(referee).atBreakOff || isDisturbed(referee)) return referee
  return dropped.reduce((ready, { ball, pocket }) => {
    const { last, camera, inHand } = frameOf(ready)
    // It was in a hand, and so not in play.
    if ((ball === 'white' && inHand) || (ball !== 'red' && camera.toSpot.some(({ colour }) => colour === ball)))
      return ready
    const stoppedAt = last?.stroke.end ?? Infinity
    const drop = { type: 'late-drop', ball, pocket, seconds: t >= stoppedAt ? t - stoppedAt : undefined } as const
    return tryEntry(ready.log, drop) ? { ...enter(ready, drop), expected: null } : ready
  }, referee)
}

export function seeLayout(referee: Referee, layout: LayoutObservation): Referee {
  const isLookingAgain = (layout.first || referee.resumed) && !referee.opening
  const balls = isLookingAgain ? withThoseHidden(referee.seen, layout.balls) : layout.balls
  const expected = layout.remeasured ? remeasured(referee, plainBalls(frameOf(referee).terms, balls)) : referee.expected
  const ready = countRevealed(seeBalls(seeDrops({ ...referee, expected }, layout), balls))
  if (ready.opening) return ready
  const { atBreakOff, terms } = frameOf(ready)
  const racked = atBreakOff && isPlayable(fitRack(terms, ready.seen))
  return enter(ready, { type: 'layout', t: layout.t, balls: ready.seen, ...(racked && { racked }) })
}
