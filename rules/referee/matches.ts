// Moving between matches. Only the one before and the one after are kept, so that memory does not grow.
import { resolveTerms } from '../frame/opening'
import { InputError } from '../input-error'
import { EMPTY_LOG } from '../match/log'
import type { MatchSetup } from '../match/setup'
import { openingEntries, plainBalls } from './first-sight'
import { BLANK_MEMORY, enter, type Referee } from './model'

export const NO_MATCH: Referee = {
  ...BLANK_MEMORY,
  log: EMPTY_LOG,
  judged: [],
  notice: null,
  opening: null,
  aimedAt: null,
  resumed: false,
  matchKey: 1,
  earlier: null,
  withdrawn: null,
}

/** Opens the match afresh on the balls last seen. */
export function draftOpening(referee: Referee, setup: MatchSetup): Referee {
  const terms = resolveTerms(setup)
  const entries = openingEntries(terms, plainBalls(terms, referee.seen))
  const { log, judged } = entries.reduce(enter, { ...referee, log: EMPTY_LOG, opening: null, judged: [] })
  return { ...referee, log, opening: { judged } }
}

function alone(referee: Referee): Referee {
  return { ...referee, judged: [], notice: null, aimedAt: null, earlier: null, withdrawn: null }
}

/** A referee with an empty log, for the match that follows. One that never began is replaced. */
export function nextMatch(referee: Referee): Referee {
  const { seen, resumed, judged, matchKey, earlier, withdrawn } = referee
  if (referee.opening) return { ...NO_MATCH, seen, resumed, matchKey, earlier }
  const key = Math.max(matchKey, withdrawn?.matchKey ?? 0) + 1
  return { ...NO_MATCH, seen, resumed, matchKey: key, earlier: { ...alone(referee), judged } }
}

/** A match at another table, from which there is no going back to this one. */
export function matchElsewhere({ matchKey, withdrawn }: Referee, setup: MatchSetup): Referee {
  return draftOpening({ ...NO_MATCH, matchKey: Math.max(matchKey, withdrawn?.matchKey ?? 0) + 1 }, setup)
}

function turnTo(other: Referee, { seen, resumed }: Referee): Referee {
  return { ...alone(other), seen, resumed, expected: null }
}

/** Gives up a match in which nothing stands, for the one before. Throws an InputError if it cannot. */
export function reopenEarlier(referee: Referee): Referee {
  const { earlier, log } = referee
  if (!earlier) throw new InputError('there is no match to go back to')
  if (log.past) throw new InputError('play has begun in this match, so undo its calls first')
  return { ...turnTo(earlier, referee), withdrawn: alone(referee) }
}

/** Returns to the match that `reopenEarlier` gave up. Null if there is none. */
export function redoMatch(referee: Referee): Referee | null {
  return referee.withdrawn && { ...turnTo(referee.withdrawn, referee), earlier: alone(referee) }
}
