import type { Colour } from '../balls'
import { describeFault, type Fault } from '../games/fouls'
import type { Stroke } from '../games/game'
import { winShootOff } from '../games/shoot-off'
import { findBall, objectBalls } from '../games/values'
import { isAngled } from '../geometry/cushions'
import { isSnookered } from '../geometry/sight-lines'
import type { Choice, EntryOf } from '../script/entries'
import { isOnLastBlack, outlookOf, valueOn } from './ball-on'
import { endOnScores } from './ending'
import { checkOnTable } from './events'
import {
  NO_BREAK,
  NO_MISSES,
  addTo,
  checkPlayer,
  newVisit,
  otherSide,
  playerAfter,
  sideName,
  sideOf,
  isForPoints,
} from './frame'
import type { Frame, Ruling } from './frame'
import { AREA_WORDS } from './opening'
import { respot, takeInHand } from './respot'
import { withReasons, type Reason, type Verdict } from './verdict'

export interface Foul {
  readonly offender: number
  readonly faults: readonly Fault[]
  readonly ballOn: Pick<Stroke, 'value' | 'freeBall'>
  /** Every ball that was pocketed or left the table. */
  readonly down: readonly Colour[]
  /** Whether a person says that the cue ball is angled, which overrules the geometry. */
  readonly angled?: boolean
}

export function isAllowed({ terms }: Frame, { code }: Fault): boolean {
  return terms.game.allowedActs(terms.options).includes(code)
}

export function allowedReason({ terms }: Frame, act: Fault): Reason {
  return { code: 'allowed', text: `${describeFault(act)} That is no foul in ${terms.game.title}.` }
}

function foulVerdict({ terms }: Frame, { offender, faults }: Foul, points: number): Verdict {
  const reasons = new Map(faults.map((fault) => [describeFault(fault), fault.code]))
  return {
    call: points > 0 ? `Foul, ${points} to ${sideName(terms, otherSide(offender))}` : 'Foul',
    reasons: [...reasons].map(([text, code]) => ({ code, text })),
    foul: { points, reasons: [...new Set(reasons.values())] },
    spot: [],
  }
}

function inHandReasons({ inHand, striker, terms }: Frame): Reason[] {
  return inHand ? [{ code: 'in-hand', text: `${terms.players[striker]} has ball in hand ${AREA_WORDS[inHand]}.` }] : []
}

/** A free ball is never awarded on positions that are only assumed. */
function isSeenSnookered(frame: Frame): boolean {
  const isPlaced = frame.inHand ? frame.inHand === 'd' : findBall(frame.balls, 'white') !== undefined
  return frame.located && isPlaced && isSnookered(outlookOf(frame))
}

/** The incoming player's rights, once the colours are back. */
function withOptions(incoming: Frame, foul: Foul, verdict: Verdict): Ruling {
  const { game } = incoming.terms
  const reasons: Reason[] = []
  let frame = incoming
  if (game.angledGivesHand && !frame.inHand && (foul.angled ?? isAngled(outlookOf(frame)))) {
    frame = takeInHand(frame, 'd')
    reasons.push({ code: 'angled', text: 'The foul left the cue ball angled.' })
  }
  reasons.push(...inHandReasons(frame))
  if (game.afterFoul === 'may-refuse') {
    const choices: Choice[] = ['play', 'play-again']
    if (game.freeBall && isSeenSnookered(frame)) {
      choices.push('free-ball')
      reasons.push({ code: 'free-ball', text: `${frame.terms.players[frame.striker]} is snookered: free ball.` })
    }
    frame = { ...frame, offer: { kind: 'foul', choices, offender: foul.offender, inHand: frame.inHand } }
  }
  return { frame, verdict: withReasons(verdict, ...reasons) }
}

/** `left` is the table as the foul left it, before any ball is put back. */
export function penalise(before: Frame, left: Frame, foul: Foul): Ruling {
  const { game, players } = before.terms
  const { offender, faults, down } = foul
  if (!isForPoints(before)) return winShootOff(left, otherSide(offender), foulVerdict(before, foul, 0))

  const points = game.penalty(faults, foul.ballOn)
  const verdict = foulVerdict(before, foul, points)
  let frame: Frame = { ...left, scores: addTo(left.scores, otherSide(offender), points) }
  if (before.phase.kind === 'respotted-black' || (game.foulEndsLastBlack && isOnLastBlack(before))) {
    return endOnScores({ frame: { ...frame, ...NO_BREAK }, verdict }, offender, 'last-black')
  }
  if (game.afterFoul === 'ball-in-hand') frame = takeInHand(frame, 'anywhere')
  else if (down.includes('white')) frame = takeInHand(frame, 'd')

  if (offender !== before.striker && !faults.some(({ code }) => code === 'out-of-turn')) {
    const text = `${players[offender]} was not at the table, so ${players[before.striker]} plays on.`
    return { frame, verdict: withReasons(verdict, { code: 'not-at-table', text }, ...inHandReasons(frame)) }
  }

  const incoming = sideOf(offender) === sideOf(before.striker) ? playerAfter(before, before.striker) : before.striker
  const { frame: spotted, spot } = respot(newVisit({ ...frame, misses: NO_MISSES }, incoming), down)
  if (objectBalls(spotted.balls).length === 0)
    return endOnScores({ frame: spotted, verdict }, offender, 'table-cleared')
  return withOptions(spotted, foul, { ...verdict, spot })
}

/** An act between strokes. `afterFoul` says that the entry before it was a foul. */
export function judgeAct(frame: Frame, { reason, player, ball }: EntryOf<'foul'>, afterFoul: boolean): Ruling {
  const offender = checkPlayer(frame.terms, player ?? frame.striker)
  if (ball) checkOnTable(frame.balls, ball)
  const fault: Fault = { code: reason, ball }
  const noFoul = (why: Reason): Ruling => ({
    frame,
    verdict: { call: 'No foul', reasons: [why], foul: null, spot: [] },
  })
  if (isAllowed(frame, fault)) return noFoul(allowedReason(frame, fault))
  if (reason === 'balls-moving' && afterFoul && frame.terms.game.afterFoul === 'ball-in-hand') {
    return noFoul({ code: 'allowed', text: 'Wait until every ball has stopped. There is no second penalty.' })
  }

  const ballOn = { value: valueOn(frame), freeBall: (frame.freeBall && frame.declared.nominated) || null }
  // A striker who fouls before choosing loses the offer, and any privilege that came with it.
  const inHand = frame.offer?.kind === 'foul' && offender === frame.striker ? frame.offer.inHand : frame.inHand
  const down: Colour[] = reason === 'in-off' ? ['white'] : []
  return penalise(frame, { ...frame, inHand, last: null }, { offender, faults: [fault], ballOn, down, angled: false })
}
