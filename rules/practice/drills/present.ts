import { sheetOf } from '../programmes/turns'
import { aidStrengths, type Advice } from './aids'
import { handKeys } from './by-hand'
import type { AidSettings } from './commands'
import { cueWords, feedbackWords } from './feedback'
import { noticeOf, scoreWords, settingWords, taskWords } from './headlines'
import { outOf } from './judge'
import { isLaidOut } from './layout'
import { offersOf } from './offers'
import { ballsDue, currentTask, isFinished, layoutOf, levelOf, turnOf, type Practice } from './practice'
import { marksOf } from './scene'
import type { DrillView, Phase } from './view'

/** With no camera, the balls are taken to be where the drill wants them. */
export function asLaidOut(practice: Practice): Practice {
  return { ...practice, seen: ballsDue(practice), spare: [] }
}

export function phaseOf(practice: Practice): Phase {
  if (practice.question) return 'question'
  if (isFinished(practice)) return 'finished'
  return practice.accepted || isLaidOut(layoutOf(practice)) ? 'ready' : 'setting'
}

/** `advice` must be for the balls as they now lie. */
export function drillView(practice: Practice, aids: AidSettings, advice: Advice | null): DrillView {
  const { setup, run, form, played, finished, seen, question } = practice
  const last = played.at(-1)?.attempt ?? null
  const { player, drill, table, trial = false, lesson, notes } = setup
  const [task, phase, score] = [currentTask(practice), phaseOf(practice), scoreWords(practice)]
  const layout = layoutOf(practice)
  const programme = practice.programme && {
    ...sheetOf(practice.programme),
    id: practice.programme.id,
    kind: practice.programme.terms.kind,
  }
  // The cloth has only the headline to say whose turn it is, or what must be made.
  const lead = programme?.kind === 'contest' || programme?.kind === 'ghost' ? `${programme.verdict} ` : ''
  const headlines = {
    setting: lead + settingWords(layout),
    ready: lead + taskWords(practice, task),
    question: question?.doubt.question ?? '',
    finished: programme?.verdict ?? `Finished: ${score}.`,
  }
  const view = {
    id: setup.id,
    turn: turnOf(practice),
    player,
    drill,
    title: drill.title,
    trial,
    lesson,
    notes,
    programme,
    table,
    balls: seen,
    phase,
    headline: headlines[phase],
    task,
    layout,
    offers: offersOf(practice, phase),
    score,
    run: { id: run.id, score: run.score, outOf: outOf(drill), results: run.results },
    level: levelOf(practice),
    last,
    finished: finished.at(-1) ?? null,
    notice: noticeOf(practice),
    attempts: played.toReversed().map(({ attempt: { id, player, success, points, scoring, reason, byHand } }) => ({
      id,
      player,
      success,
      points,
      scoring,
      reason,
      byHand,
    })),
    handKeys: handKeys(practice),
    unscored: practice.unscored !== null,
    feedback: last ? feedbackWords(last) : [],
    cueing: last ? cueWords(last) : [],
    aids,
    aidStrengths: aidStrengths(aids, form),
    advice: phase === 'ready' ? advice : null,
  }
  return { ...view, marks: marksOf(practice, view) }
}
