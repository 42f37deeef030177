import type { DrillView } from '../../../rules/practice/drills/view'
import type { Attempt } from '../../../rules/practice/drills/records'
import { callOf, inWords, type Call } from './call'

function scoreWords({ score, outOf }: Pick<Attempt, 'score' | 'outOf'>): string {
  return outOf === undefined ? inWords(score) : `${inWords(score)} out of ${inWords(outOf)}`
}

/** What a coach would say on seeing a drill go from one view to the next. */
export function drillCall(before: DrillView | null, view: DrillView): Call | null {
  if (before?.id !== view.id) return callOf('notice', view.title)
  if (before.turn === view.turn && before.phase === view.phase) return null
  if (view.phase === 'question') return before.phase === 'question' ? null : callOf('notice', view.headline)

  const [was, last] = [before.last, view.last]
  const finished = view.finished?.id === before.finished?.id ? null : view.finished
  // Their times can tie, or go back with the clock.
  const isNew = last !== null && before.attempts.every(({ id }) => id !== last.id)
  if (!isNew) {
    if (was?.id === last?.id && was?.success === last?.success)
      return finished && callOf('frame', `Finished on ${scoreWords(finished)}`)
    return callOf('correction', 'Correction', inWords(view.run.score))
  }
  const isRunning = last.success && (last.scoring === 'break' || last.scoring === 'run')
  const reason = !isRunning && last.reason
  const next =
    view.programme &&
    (view.title !== before.title ? view.title : (finished || view.player !== before.player) && view.programme.verdict)
  if (finished) return callOf('frame', reason, `Finished on ${scoreWords(finished)}`, next)
  return last.success ? callOf('score', reason, inWords(last.score), next) : callOf('visit', reason, next)
}
