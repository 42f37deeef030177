import { sentence } from '../../words'
import type { Layout } from './layout'
import type { Practice } from './practice'
import type { FinishedRun } from './records'
import { ballsOn, type Task } from './task'
import { counted, goalsWords, inTurn, theBall } from './words'

/** More than this are counted, not named. */
const MOST_NAMED = 3

export function settingWords({ put, lift }: Layout): string {
  const named = (colours: readonly Layout['lift'][number]['colour'][]): string => {
    const reds = colours.filter((colour) => colour === 'red').length
    const names = [
      ...colours.filter((colour) => colour !== 'red').map(theBall),
      ...(reds > 0 ? [reds > 1 ? `${reds} reds` : 'a red'] : []),
    ]
    return names.length > MOST_NAMED ? counted(colours.length, 'ball') : inTurn(names)
  }
  const placing = put.length > 0 ? [`place ${named(put.map(({ to }) => to.colour))}`] : []
  const lifting = lift.length > 0 ? [`take off ${named(lift.map(({ colour }) => colour))}`] : []
  return [...placing, ...lifting].map(sentence).join(' ')
}

export function taskWords({ seen }: Practice, { inBreak, goals }: Task): string {
  if (!inBreak) return goalsWords(goals)
  const on = ballsOn(seen, inBreak.afterRed)
  return on.length > 1
    ? 'Pot a colour.'
    : on[0] === 'red'
      ? 'Pot a red.'
      : on[0]
        ? `Pot ${theBall(on[0])}.`
        : 'No ball is left.'
}

function wordsFor({ scoring, score, attempts }: Pick<FinishedRun, 'scoring' | 'score' | 'attempts'>): string {
  if (scoring === 'break') return `Break ${score}`
  if (scoring === 'run') return `Run of ${score}`
  return scoring === 'points' ? counted(score, 'point') : `${score} of ${attempts}`
}

export function scoreWords({ setup: { drill }, run: { score, results } }: Practice): string {
  if ('attempts' in drill.scoring && results.length === 0) return `${drill.scoring.attempts} to play`
  return wordsFor({ scoring: drill.scoring.type, score, attempts: results.length })
}

/** Announces the end of a run, and keeps its score in sight through the next. */
export function noticeOf({ finished, played, programme }: Practice): string | null {
  const run = finished.at(-1)
  if (run && programme) return `${programme.terms.kind === 'contest' ? run.player : run.title}: ${wordsFor(run)}`
  return run ? `${run.id === played.at(-1)?.attempt.run ? 'Run over' : 'Last run'}: ${wordsFor(run)}` : null
}
