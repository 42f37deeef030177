import { InputError } from '../input-error'
import { append, stateOf, type Log } from '../match/log'
import type { State } from '../match/state'
import type { Entry } from '../script/entries'

/** The log as it would be with one more entry, or null if that is impossible. */
export function tryEntry(log: Log, entry: Entry): Log | null {
  try {
    return append(log, entry)
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

export function stateAfter(log: Log, entry: Entry): State | null {
  const tried = tryEntry(log, entry)
  return tried && stateOf(tried)
}

export function changesTheScore(log: Log, entry: Entry): boolean {
  const state = stateAfter(log, entry)
  return state !== null && state.scores.join() !== stateOf(log).scores.join()
}

/** What the players would notice. Two accounts that differ only in why they are a foul count as the same. */
export function effectOf({ scores, frames, striker, on, remaining, inHand, choices, winner, spot }: State): string {
  return JSON.stringify([scores, frames, striker, on, remaining, inHand, choices, winner, spot])
}
