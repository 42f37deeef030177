import type { Colour } from '../balls'
import { ballName, describeFault, explainFault, type Fault, type PricedBall } from '../games/fouls'
import type { Penalty } from '../games/game'
import { findBall, objectBalls } from '../games/values'
import { AREA_WORDS } from '../geometry/areas'
import { isAngled } from '../geometry/cushions'
import { isSnookered } from '../geometry/sight-lines'
import type { Choice, EntryOf } from '../script/entries'
import { sentence } from '../words'
import { isOnFinalBlack, sightLinesOf, pricedBall } from './ball-on'
import { takeObviousChoice } from './choice'
import { endOnScores, judgeAttempt, winShootOff } from './ending'
import { withoutLastColour } from './fair-stroke'
import { NO_BREAK, NO_MISSES, addTo, checkPlayer, isForPoints, newVisit, otherSide } from './frame'
import { playerAfter, sideName, sideOf, type Frame, type Ruling } from './frame'
import { beforeTouching, respot, takeInHand } from './layout'
import { checkOnTable } from './read-stroke'
import { withReasons, type Reason, type Verdict } from './verdict'

export interface Foul {
  readonly offender: number
  readonly faults: readonly Fault[]
  readonly ballOn: PricedBall
  /** Every ball that was pocketed or left the table. */
  readonly down: readonly Colour[]
  /** Whether a person says that the cue ball is angled, which overrules the geometry. */
  readonly angled?: boolean
}

export function isAllowed({ terms }: Frame, { code }: Fault): boolean {
  return code === 'time' ? !terms.timing : terms.house.allowedActs.includes(code)
}

export function allowedReason({ terms }: Frame, act: Fault): Reason {
  return { code: 'allowed', text: `${describeFault(act)} That is no foul in ${terms.game.title}.` }
}

function foulVerdict({ terms }: Frame, { offender, faults }: Foul, { points, rule }: Penalty): Verdict {
  const distinct = [...new Map(faults.map((fault) => [describeFault(fault), fault])).values()]
  return {
    call: points > 0 ? `Foul, ${points} to ${sideName(terms, otherSide(offender))}` : 'Foul',
    reasons: distinct.map((fault, index) => ({
      code: fault.code,
      text: explainFault(fault, index === distinct.length - 1 ? rule : undefined),
    })),
    foul: { points, reasons: [...new Set(distinct.map(({ code }) => code))] },
    spot: [],
  }
}

function inHandReasons({ inHand, striker, terms }: Frame): Reason[] {
  if (!inHand) return []
  const when = terms.game.mustWaitAfterFoul ? ', once every ball has stopped' : ''
  return [{ code: 'in-hand', text: `${terms.players[striker]} has ball in hand ${AREA_WORDS[inHand]}${when}.` }]
}

/** A free ball is never awarded on positions that are only assumed. */
function isSeenSnookered(frame: Frame): boolean {
  const isPlaced = frame.inHand ? frame.inHand === 'd' : findBall(frame.balls, 'white') !== undefined
  return frame.camera.located && isPlaced && isSnookered(sightLinesOf(frame))
}

/** The incoming player's rights, once the colours are back. */
function withOptions(incoming: Frame, foul: Foul, verdict: Verdict): Ruling {
  const { game } = incoming.terms
  const reasons: Reason[] = []
  let frame = incoming
  if (game.angledGivesHand && !frame.inHand && (foul.angled ?? isAngled(sightLinesOf(frame)))) {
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

function foulInShootOff(before: Frame, left: Frame, foul: Foul): Ruling {
  if (!before.terms.game.tieBreak.foulIsAMiss || foul.offender !== before.striker) {
    const verdict = foulVerdict(before, foul, { points: 0, rule: 'a foul loses the shoot-off' })
    return winShootOff(left, otherSide(foul.offender), verdict)
  }
  const { reasons, foul: called } = foulVerdict(before, foul, { points: 0, rule: 'a foul spoils the attempt' })
  const { frame, verdict } = judgeAttempt(left, false)
  return { frame, verdict: { ...verdict, foul: called, reasons: [...reasons, ...verdict.reasons] } }
}

/** `left` is the table as the foul left it, before any ball is put back. */
export function penalise(before: Frame, left: Frame, foul: Foul): Ruling {
  if (!isForPoints(before)) return foulInShootOff(before, left, foul)
  const { justPotted, striker, terms } = before
  const isEarly = ({ code, ball }: Fault): boolean => code === 'not-spotted' && (!ball || ball === justPotted?.ball)
  if (!terms.game.refereeSpots || !justPotted || foul.offender !== striker || !foul.faults.some(isEarly)) {
    return forfeitPoints(before, left, foul)
  }
  // A free ball never costs its own value.
  const ball = justPotted.asFreeBall ? undefined : justPotted.ball
  const faults = foul.faults.map((fault) => (isEarly(fault) ? { ...fault, ball } : fault))
  const { frame, verdict } = forfeitPoints(before, withoutLastColour(left), { ...foul, faults })
  const text = sentence(`${ballName(justPotted.ball)} does not count`)
  return { frame, verdict: withReasons(verdict, { code: 'not-scored', text }) }
}

function forfeitPoints(before: Frame, left: Frame, foul: Foul): Ruling {
  const { game, players } = before.terms
  const { offender, faults, down } = foul
  const penalty = game.penalty(faults, foul.ballOn)
  const verdict = foulVerdict(before, foul, penalty)
  let frame: Frame = { ...left, scores: addTo(left.scores, otherSide(offender), penalty.points) }
  if (before.phase.kind === 'tie-break' || isOnFinalBlack(before)) {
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

/** Adds `replace` to the choices after a foul. */
export function offerReplacement(frame: Frame, replaceTo: Frame): Frame {
  const { offer } = frame
  if (offer?.kind !== 'foul') return frame
  return { ...frame, offer: { ...offer, choices: offer.choices.toSpliced(2, 0, 'replace'), replaceTo } }
}

export function noFoul(frame: Frame, act: Fault): Ruling {
  return { frame, verdict: { call: 'No foul', reasons: [allowedReason(frame, act)], foul: null, spot: [] } }
}

/** An act between strokes. */
export function judgeAct(frame: Frame, { reason, player, ball }: EntryOf<'foul'>): Ruling {
  const offender = checkPlayer(frame.terms, player ?? frame.striker)
  if (ball) checkOnTable(frame.balls, ball)
  const fault: Fault = { code: reason, ball }
  if (isAllowed(frame, fault)) return noFoul(frame, fault)

  // The ball of a time foul is the colour that he was lining up.
  const ballOn = pricedBall(frame, frame.declared.nominated ?? (reason === 'time' && frame.afterRed ? ball : undefined))
  const isStriker = offender === frame.striker
  // A striker who fouls before choosing loses the offer, and any privilege that came with it.
  const inHand = frame.offer?.kind === 'foul' && isStriker ? frame.offer.inHand : frame.inHand
  const down: Colour[] = reason === 'in-off' ? ['white'] : []
  const foul = { offender, faults: [fault], ballOn, down, angled: false }
  const ruling = penalise(frame, { ...frame, inHand, last: null }, foul)
  if (reason !== 'touched-ball' || !isStriker || !frame.terms.house.miss || ruling.frame.offer?.kind !== 'foul')
    return ruling
  // With the balls put back it is the same position, so a warning for misses from it stays in force.
  const untouched = beforeTouching({ ...takeObviousChoice(frame), inHand, lot: null, last: null }, ball)
  return { ...ruling, frame: offerReplacement({ ...ruling.frame, misses: untouched.misses }, untouched) }
}
