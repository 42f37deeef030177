// Everything that a correction has changed, in words.
import { scoreWords, sideName, type Pair, type Terms } from '../frame/frame'
import { ballName } from '../games/fouls'
import { capitalised, sentence } from '../words'
import { framesWon } from './match'
import { stateView, type State } from './state'
import { stepsBack, type Step } from './timeline'

interface FrameResult {
  readonly scores: Pair
  readonly winner: number | null
  readonly over: boolean
}

type Result = Pick<FrameResult, 'winner' | 'over'>

/** `headline` is for a change that the call itself must name. */
interface Change {
  readonly words: string
  readonly headline?: string
}

/** By frame number, from the frame of the entry numbered `since`. A frame given up has its winner only in the tally. */
function resultsSince(latest: Step, since: number): Map<number, FrameResult> {
  const results = new Map<number, FrameResult>()
  let tally = framesWon(latest.match)
  for (const { number, match } of stepsBack(latest)) {
    const { earlierWins, frame, number: frameNumber } = match
    if (!results.has(frameNumber)) {
      const gainer = tally.findIndex((won, side) => won > earlierWins[side])
      results.set(frameNumber, {
        scores: frame.scores,
        winner: gainer < 0 ? null : gainer,
        over: frame.over || gainer >= 0,
      })
      tally = earlierWins
    }
    if (number < since) break
  }
  return results
}

function* frameChanges(was: Step, now: Step, since: number, { frame: current }: State): Generator<Change> {
  const { terms } = now.match.frame
  const before = resultsSince(was, since)
  for (const [number, result] of [...resultsSince(now, since)].reverse()) {
    const { scores, winner } = result
    const old = before.get(number) ?? { scores, winner: null, over: false }
    const name = `${terms.game.frameWord} ${number}`
    if (number !== current && scoreWords(scores) !== scoreWords(old.scores)) {
      const headline = winner === old.winner ? `${name} is now ${scoreWords(scores)}` : undefined
      yield { words: `${name} ended ${scoreWords(scores)}, not ${scoreWords(old.scores)}`, headline }
    }
    yield* resultChange(terms, name, old, result)
  }
}

function resultChange(terms: Terms, prize: string, was: Result, { winner, over }: Result): Change[] {
  if (winner === was.winner && over === was.over) return []
  if (!over) return [{ words: `${prize} is no longer over`, headline: `${prize} goes on` }]
  if (winner === null) return [{ words: `${prize} is drawn`, headline: `${prize} is drawn` }]
  const side = sideName(terms, winner)
  const instead = was.winner === null ? '' : `, not ${sideName(terms, was.winner)}`
  return [{ words: `${prize} goes to ${side}${instead}`, headline: `${prize} to ${side}` }]
}

function* matchChanges(terms: Terms, was: State, now: State): Generator<Change> {
  if (scoreWords(now.frames) !== scoreWords(was.frames)) {
    yield { words: `the ${terms.game.frameWord}s stand at ${scoreWords(now.frames)}, not ${scoreWords(was.frames)}` }
  }
  const [old, result] = [was, now].map(({ matchWinner, matchOver }) => ({ winner: matchWinner, over: matchOver }))
  yield* resultChange(terms, 'the match', old, result)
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
  const headlines = results.flatMap(({ headline }) => (headline ? capitalised(headline) : []))
  const [from, to] = [scoreWords(was.scores), scoreWords(now.scores)]
  const opening =
    from !== to ? `Corrected from ${from} to ${to}` : results.length > 0 ? 'Corrected' : `Corrected, still ${to}`
  const atTable = now.phase === 'over' ? [] : [...tableChanges(was, now)]
  return {
    call: [opening, ...headlines].join('. '),
    changes: [...results.map(({ words }) => sentence(words)), ...atTable],
  }
}
