import { addTo, checkPlayer, otherSide, sideName, sideOf, type Frame, type Pair, type Ruling } from '../frame/frame'
import { judgePlay } from '../frame/judge-play'
import { firstFrame, orderFrom, rackedFrame } from '../frame/opening'
import { withRack } from '../frame/recount'
import { withLayout } from '../frame/respot'
import { plainVerdict, withReasons, type Verdict } from '../frame/verdict'
import { checkWithinTable } from '../geometry/positions'
import { InputError } from '../input-error'
import type { Entry, EntryOf } from '../script/entries'

export interface Match {
  readonly frame: Frame
  /** Frames won by each side before this one. */
  readonly earlierWins: Pair
  /** The side that gave up the whole match. */
  readonly concededBy: number | null
  /** The last call was a foul. */
  readonly afterFoul: boolean
}

/** An entry that moves a match on, as against one that edits the log. */
export type MatchEntry = Exclude<Entry, { type: 'undo' | 'redo' | 'correct' }>

export interface Outcome {
  readonly match: Match
  readonly verdict: Verdict
}

/** Derived from the frame itself, so that a result can never be recorded ahead of its last points. */
export function framesWon({ earlierWins, frame }: Match): Pair {
  return frame.winner === null ? earlierWins : addTo(earlierWins, frame.winner, 1)
}

export function matchWinner(match: Match): number | null {
  if (match.concededBy !== null) return 1 - match.concededBy
  const { bestOf = Infinity } = match.frame.terms.setup
  const side = framesWon(match).findIndex((won) => won > bestOf / 2)
  return side < 0 ? null : side
}

function outcomeOf(before: Match, { frame, verdict }: Ruling): Outcome {
  const match = { ...before, frame, afterFoul: verdict.foul !== null }
  const winner = frame.winner === null ? null : matchWinner(match)
  if (winner === null) return { match, verdict }
  return {
    match,
    verdict: withReasons(verdict, { code: 'match-won', text: `Match to ${sideName(frame.terms, winner)}.` }),
  }
}

function checkOrder(order: readonly number[], due: readonly number[]): readonly number[] {
  const fits =
    order.length === due.length &&
    due.every((player, turn) => order.includes(player) && sideOf(order[turn]) === sideOf(player))
  if (!fits)
    throw new InputError(`order: list every player once, with the sides in turn and side ${sideOf(due[0])} first`)
  return order
}

function nextFrame(match: Match, order?: readonly number[]): Outcome {
  const { terms, winner, order: lastOrder } = match.frame
  if (winner === null) throw new InputError(`the ${terms.game.frameWord} is not over`)
  if (matchWinner(match) !== null) throw new InputError('the match is over')
  const due = orderFrom(lastOrder, lastOrder[1])
  const earlierWins = framesWon(match)
  const call = `Start of ${terms.game.frameWord} ${earlierWins[0] + earlierWins[1] + 1}`
  return outcomeOf({ ...match, earlierWins }, rackedFrame(terms, order ? checkOrder(order, due) : due, call))
}

function concedeMatch(match: Match, entry: EntryOf<'concede'>): Outcome {
  const { frame } = match
  if (matchWinner(match) !== null) throw new InputError('the match is over')
  const player = checkPlayer(frame.terms, entry.player ?? frame.striker)
  const call = `Match to ${sideName(frame.terms, otherSide(player))}`
  const verdict = plainVerdict(call, 'conceded', `${frame.terms.players[player]} concedes the match.`)
  const ended = frame.winner === null ? judgePlay(frame, entry, false).frame : { ...frame, last: null }
  return outcomeOf({ ...match, concededBy: sideOf(player) }, { frame: ended, verdict })
}

/** The balls were racked in the middle of a frame. One entry, so that one correction can say what that meant. */
function newRack(match: Match, { winner }: EntryOf<'new-rack'>): Outcome {
  if (match.frame.winner !== null) return nextFrame(match)
  if (winner === undefined) return judgeEntry(match, { type: 're-rack' })
  const ended = judgeEntry(match, { type: 'concede', player: 1 - winner })
  if (matchWinner(ended.match) !== null) return ended
  const next = nextFrame(ended.match)
  return { ...next, verdict: withReasons(ended.verdict, ...next.verdict.reasons) }
}

function startMatch(start: EntryOf<'start'>): Outcome {
  const { frame, verdict } = firstFrame(start)
  const match: Match = { frame, earlierWins: start.frames ?? [0, 0], concededBy: null, afterFoul: false }
  if (matchWinner(match) !== null) throw new InputError('frames: the match would be over already')
  return { match, verdict }
}

const LAYOUT_VERDICT = plainVerdict('Balls placed', 'layout', 'The positions are updated, and the score is unchanged.')

/** Throws an InputError for an entry that is impossible in this match. */
export function judgeEntry(match: Match | null, entry: MatchEntry): Outcome {
  if (entry.type === 'start') return startMatch(entry)
  if (!match) throw new InputError('no frame has been started; begin with a start line')
  if (entry.type === 'layout') {
    checkWithinTable(match.frame.terms.table, entry.balls)
    const seeing = entry.racked && match.frame.atBreakOff ? withRack : withLayout
    return { match: { ...match, frame: seeing(match.frame, entry.balls) }, verdict: LAYOUT_VERDICT }
  }
  if (entry.type === 'next-frame') return nextFrame(match, entry.order)
  if (entry.type === 'new-rack') return newRack(match, entry)
  if (entry.type === 'concede' && entry.match) return concedeMatch(match, entry)
  return outcomeOf(match, judgePlay(match.frame, entry, match.afterFoul))
}
