// Everything that a correction has changed, in words.
import { sideName, type Pair, type Terms } from '../frame/frame'
import { ballName, sentence } from '../games/fouls'
import { framesWon } from './match'
import { stateView, type State } from './state'
import { stepsBack, type Step } from './timeline'

interface FrameResult {
  readonly scores: Pair
  readonly winner: number | null
}

/** `headline` is for a change that the call itself must name. */
interface Change {
  readonly words: string
  readonly headline?: string
}

const scoreWords = (scores: Pair): string => scores.join('-')

/** By frame number, from the frame of the entry numbered `since`. A frame given up has its winner only in the tally. */
function resultsSince(latest: Step, since: number): Map<number, FrameResult> {
  const results = new Map<number, FrameResult>()
  let tally = framesWon(latest.match)
  for (const { number, match } of stepsBack(latest)) {
    const { earlierWins, frame } = match
    const frameNumber = earlierWins[0] + earlierWins[1] + 1
    if (!results.has(frameNumber)) {
      const gainer = tally.findIndex((won, side) => won > earlierWins[side])
      results.set(frameNumber, { scores: frame.scores, winner: gainer < 0 ? null : gainer })
      tally = earlierWins
    }
    if (number < since) break
  }
  return results
}

function* frameChanges(was: Step, now: Step, since: number, { frame: current }: State): Generator<Change> {
  const { terms } = now.match.frame
  const before = resultsSince(was, since)
  for (const [number, { scores, winner }] of [...resultsSince(now, since)].reverse()) {
    const old = before.get(number) ?? { scores, winner: null }
    const name = `${terms.game.frameWord} ${number}`
    if (number !== current && scoreWords(scores) !== scoreWords(old.scores)) {
      const headline = winner === old.winner ? `${name} is now ${scoreWords(scores)}` : undefined
      yield { words: `${name} ended ${scoreWords(scores)}, not ${scoreWords(old.scores)}`, headline }
    }
    if (winner !== old.winner) yield winnerChange(terms, name, old.winner, winner)
  }
}

function winnerChange(terms: Terms, prize: string, was: number | null, now: number | null): Change {
  if (now === null) return { words: `${prize} is no longer over`, headline: `${prize} goes on` }
  const instead = was === null ? '' : `, not ${sideName(terms, was)}`
  return {
    words: `${prize} goes to ${sideName(terms, now)}${instead}`,
    headline: `${prize} to ${sideName(terms, now)}`,
  }
}

function* matchChanges(terms: Terms, was: State, now: State): Generator<Change> {
  if (scoreWords(now.frames) !== scoreWords(was.frames)) {
    yield { words: `the ${terms.game.frameWord}s stand at ${scoreWords(now.frames)}, not ${scoreWords(was.frames)}` }
  }
  if (now.matchWinner !== was.matchWinner) yield winnerChange(terms, 'the match', was.matchWinner, now.matchWinner)
}

/** What the players must know to play on. */
function* tableChanges(was: State, now: State): Generator<string> {
  const striker = now.players[now.striker]
  if (now.phase !== was.phase && now.phase === 'shoot-off') yield 'It goes to a shoot-off.'
  if (now.striker !== was.striker) yield `${striker} is to play.`
  if (now.break !== was.break) yield now.break === 0 ? 'No break is under way.' : `The break is ${now.break}.`
  if (now.on.join() !== was.on.join() && now.on.length > 0) {
    yield sentence(`${now.on.length === 1 ? ballName(now.on[0]) : now.freeBall ? 'a free ball' : 'a colour'} is on`)
  }
  if (now.reds !== was.reds) yield now.reds === 1 ? '1 red is left.' : `${now.reds} reds are left.`
  if (now.remaining !== was.remaining) yield `${now.remaining} points remain.`
  if (now.inHand !== was.inHand) yield now.inHand ? `${striker} has ball in hand.` : 'The cue ball is not in hand.'
  if (now.choices.join() !== was.choices.join()) {
    yield now.choices.length > 0 ? `${striker} has a choice to make.` : 'There is no choice to make.'
  }
}

/** For the same match before and after a correction of the entry numbered `since`. Each change is a sentence. */
export function changesBetween(before: Step, after: Step, since: number): { call: string; changes: string[] } {
  const [was, now] = [before, after].map(({ match, verdict }) => stateView(match, verdict))
  const results = [...frameChanges(before, after, since, now), ...matchChanges(after.match.frame.terms, was, now)]
  const headlines = results.flatMap(({ headline }) => (headline ? sentence(headline).slice(0, -1) : []))
  const [from, to] = [scoreWords(was.scores), scoreWords(now.scores)]
  const opening =
    from !== to ? `Corrected from ${from} to ${to}` : results.length > 0 ? 'Corrected' : `Corrected, still ${to}`
  const atTable = now.phase === 'over' ? [] : [...tableChanges(was, now)]
  return {
    call: [opening, ...headlines].join('. '),
    changes: [...results.map(({ words }) => sentence(words)), ...atTable],
  }
}
