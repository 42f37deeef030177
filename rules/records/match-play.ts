import type { Pair } from '../frame/frame'
import type { State } from '../match/state'
import { frameCalls } from './frame-calls'
import type { FrameRecord, MatchPlay, RecordedBreak, RecordedCall } from './model'
import type { StandingCall } from './standing-calls'
import { tallyOf } from './tally'

function breaksIn(calls: readonly RecordedCall[]): RecordedBreak[] {
  const breaks: RecordedBreak[] = []
  for (const { stroke, player, entry } of calls) {
    if (!stroke?.points) continue
    const { balls = [], entries = [] } = (stroke.break > stroke.points && breaks.pop()) || {}
    breaks.push({ player, points: stroke.break, balls: [...balls, ...stroke.potted], entries: [...entries, entry] })
  }
  return breaks
}

/** A frame can be given up by racking the balls, so its winner is whoever has more frames afterward. */
function frameRecord(standing: readonly StandingCall[], framesAfter: Pair): FrameRecord {
  const [first, last] = [standing[0].state, standing[standing.length - 1].state]
  const gainer = framesAfter.findIndex((won, side) => won > first.frames[side])
  const calls = frameCalls(standing)
  const winner = last.winner ?? (gainer < 0 ? null : gainer)
  return { number: first.frame, scores: last.scores, winner, calls, breaks: breaksIn(calls) }
}

function resultOf(
  { matchWinner, frames }: State,
  bestOf: number | null,
): Pick<MatchPlay, 'outcome' | 'winner' | 'conceded'> {
  if (matchWinner !== null) return { outcome: 'won', winner: matchWinner, ...(bestOf === null && { conceded: true }) }
  if (bestOf !== null || frames[0] + frames[1] === 0) return { outcome: 'unfinished', winner: null }
  return frames[0] === frames[1]
    ? { outcome: 'drawn', winner: null }
    : { outcome: 'won', winner: frames[0] > frames[1] ? 0 : 1 }
}

/** Null if no stroke stands. */
export function matchPlay(calls: readonly StandingCall[], bestOf: number | null): MatchPlay | null {
  if (!calls.some(({ entry }) => entry.type === 'stroke')) return null
  const groups: StandingCall[][] = []
  for (const call of calls) {
    if (groups.at(-1)?.[0].state.frame !== call.state.frame) groups.push([])
    groups[groups.length - 1].push(call)
  }
  const { state } = calls[calls.length - 1]
  const frames = groups
    .map((group, index) => frameRecord(group, (groups.at(index + 1)?.[0].state ?? state).frames))
    .filter(({ winner, calls }) => winner !== null || calls.some(({ stroke, foul }) => stroke || foul !== null))
  const { game, players } = state
  const tallies = players.map((_, player) => tallyOf(frames, player))
  return { game, players, bestOf, score: state.frames, ...resultOf(state, bestOf), frames, tallies }
}
