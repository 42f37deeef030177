import type { Colour } from '../balls'
import type { Stroke } from '../games/game'
import { countOf, hasSpot } from '../games/values'
import { InputError } from '../input-error'
import type { EntryOf } from '../script/entries'
import { ballDue, valueOn } from './ball-on'
import { ballsLeaving, checkOnTable, cushionHits, firstHit, struckByCueBall, within } from './events'
import type { Frame } from './frame'

/** A contact this soon after the cue strikes is with a ball that was touching: about one video frame. */
const AT_ONCE_S = 0.035

export function isByHand({ unseen, start }: EntryOf<'stroke'>): boolean {
  return unseen === true && start === undefined
}

/** A scorer called it a foul and did not say why, so nothing is known of what the cue ball hit. */
export function isUnexplainedFoul(entry: EntryOf<'stroke'>): boolean {
  const isCalled = entry.fouls?.some((foul) => (typeof foul === 'string' ? foul : foul.reason) === 'other') ?? false
  return isCalled && isByHand(entry) && !entry.events.some(struckByCueBall)
}

/** Whether the striker has a ball to name: a colour after a red, or a free ball. */
export function mayNominate(frame: Frame): boolean {
  return frame.afterRed || frame.freeBall
}

export function checkNomination(frame: Frame, ball: Colour): Colour {
  checkOnTable(frame.balls, ball)
  if (!hasSpot(ball) && ball !== ballDue(frame)) throw new InputError(`the ${ball} cannot be nominated now`)
  return ball
}

function nomination(frame: Frame, entry: EntryOf<'stroke'>, hit: readonly Colour[]): Colour | null {
  if (!mayNominate(frame)) return null
  const named = entry.nominated ?? frame.declared.nominated
  const due = ballDue(frame)
  return named ? checkNomination(frame, named) : (hit.find((ball) => hasSpot(ball) && ball !== due) ?? null)
}

/** With several reds, only the time tells the touching one from another. */
function pushedBall(frame: Frame, entry: EntryOf<'stroke'>, touching: readonly Colour[]): Colour | null {
  const [opening] = entry.events
  const ball = opening && struckByCueBall(opening)
  if (!ball || !touching.includes(ball)) return null
  return countOf(frame.balls, ball) === 1 || within(AT_ONCE_S, entry.start, opening.t) ? ball : null
}

export function readStroke(frame: Frame, entry: EntryOf<'stroke'>): Stroke {
  const due = ballDue(frame)
  const hit = firstHit(entry.events)
  const named = nomination(frame, entry, hit)
  const ballOn = due === 'colour' ? named : due
  const freeBall = frame.freeBall && named !== due ? named : null
  const target = freeBall ?? ballOn
  const touching = (frame.terms.game.playsAwayFromTouching && (entry.touching ?? frame.declared.touching)) || []
  return {
    first: target && touching.includes(target) ? [target] : hit,
    target,
    scoring: [ballOn, freeBall].filter((ball) => ball !== null),
    value: valueOn(frame, named ?? undefined),
    freeBall,
    nominatedColour: due === 'colour' ? named : null,
    potted: ballsLeaving(entry.events, 'pot'),
    forcedOff: ballsLeaving(entry.events, 'off-table'),
    cushions: cushionHits(frame.terms.table, frame.balls, entry),
    safety: entry.safety ?? frame.declared.safety ?? false,
    pushed: pushedBall(frame, entry, touching),
    byHand: isByHand(entry),
  }
}
