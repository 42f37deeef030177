import { canHitFull, type Outlook } from '../geometry/sight-lines'
import { award } from './award'
import { outlookOf, snookersRequired } from './ball-on'
import { otherSide, type Frame, type Ruling } from './frame'
import { isUnexplainedFoul } from './read-stroke'
import { withReasons, type Reason, type Verdict } from './verdict'

const MISSES_THAT_LOSE = 3

function needsPenaltyPoints(frame: Frame): boolean {
  return snookersRequired(frame, 0) > 0 || snookersRequired(frame, 1) > 0
}

/** A miss is judged by every ball that the striker could have nominated. */
export function whatCouldBeOn(before: Frame): Outlook {
  return outlookOf({ ...before, declared: {} })
}

/** Why a miss cannot be called on this stroke, or null if it can. */
export function whyNoMiss(before: Frame, after: Frame, { foul }: Verdict): string | null {
  if (!before.terms.game.missLimit) return `${before.terms.game.title} has no miss rule.`
  const mayHaveMissed = after.last !== null && isUnexplainedFoul(after.last.stroke)
  if (!foul?.reasons.some((code) => mayHaveMissed || code === 'no-hit' || code === 'wrong-ball-first')) {
    return 'No miss: a ball on was hit first.'
  }
  if (after.offer?.kind !== 'foul' || after.offer.offender !== before.striker)
    return 'No miss: the stroke cannot be replayed.'
  if (needsPenaltyPoints(before) || needsPenaltyPoints(after)) return 'No miss: a player needs penalty points.'
  return null
}

/** Adds the call of a miss to a judged stroke, where the rules allow one. */
export function withMiss(before: Frame, { frame, verdict }: Ruling): Ruling {
  const refusal = whyNoMiss(before, frame, verdict)
  if (refusal || frame.offer?.kind !== 'foul') {
    return { frame, verdict: withReasons(verdict, { code: 'no-miss', text: refusal ?? 'No miss.' }) }
  }
  const { game, players } = frame.terms
  const [offender, incoming] = [players[before.striker], players[frame.striker]]
  const inFullView = !frame.last?.stroke.unseen && canHitFull(whatCouldBeOn(before)) ? before.misses.inFullView + 1 : 0
  const misses = { inARow: before.misses.inARow + 1, inFullView }
  const called = (...reasons: Reason[]): Verdict =>
    withReasons({ ...verdict, call: verdict.call.replace('Foul', 'Foul and a miss') }, ...reasons)

  if (inFullView === MISSES_THAT_LOSE) {
    const text = `${offender} missed three times with a full ball to hit.`
    return award({ frame, verdict: called({ code: 'three-misses', text }) }, otherSide(before.striker))
  }
  const missesLeft = (game.missLimit ?? Infinity) - misses.inARow
  if (missesLeft === 0) {
    const text = `That is ${misses.inARow} misses in a row: ${incoming} may take the cue ball anywhere.`
    return { frame: { ...frame, inHand: 'anywhere' }, verdict: called({ code: 'miss-limit', text }) }
  }

  const reasons: Reason[] = [{ code: 'miss', text: `${incoming} may have the balls replaced.` }]
  if (inFullView === MISSES_THAT_LOSE - 1) {
    reasons.push({ code: 'miss-warning', text: `Warning to ${offender}: a third miss from here loses the frame.` })
  } else if (missesLeft === 1) {
    reasons.push({ code: 'miss-warning', text: `Warning to ${offender}: one more miss gives away ball in hand.` })
  }
  const choices = frame.offer.choices.toSpliced(2, 0, 'replace')
  return {
    frame: { ...frame, misses, offer: { ...frame.offer, choices, missedFrom: before } },
    verdict: called(...reasons),
  }
}
