import { step } from '../geometry/potting'
import type { Mark } from '../marks'
import { fitsOnBed } from '../tables'
import { findBall } from '../values'
import { aidMarks, aidStrengths, TIP_GUIDE_RADIUS, type Advice, type AidStrengths } from './aids'
import { captionMarks, clearest, formerZones, goalMarks, layoutMarks, pathMarks, pocketMark, taken } from './cloth'
import type { AidSettings } from './commands'
import { goalOf } from './drill'
import { feedbackWords } from './feedback'
import { isLaidOut, layoutFor, type Layout } from './layout'
import { currentTask, isFinished, levelOf, turnOf, type Practice } from './practice'
import type { Attempt } from './records'
import { outOf } from './run'
import { ballsOn, type Task } from './task'
import type { DrillOffer, DrillView } from './view'
import { counted, goalsWords, inTurn, sentence, theBall } from './words'

type Phase = DrillView['phase']

/** More than this are counted, not named. */
const MOST_NAMED = 3

export function phaseOf(practice: Practice): Phase {
  if (practice.question) return 'question'
  if (isFinished(practice)) return 'finished'
  return practice.accepted || isLaidOut(layoutFor(practice.setup.table, currentTask(practice), practice.seen))
    ? 'ready'
    : 'setting'
}

function settingWords({ put, lift }: Layout): string {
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

function taskWords({ seen }: Practice, { inBreak, goals }: Task): string {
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

function scoreWords({ setup: { drill }, run: { score, results } }: Practice): string {
  if (drill.scoring.type === 'break') return `Break ${score}`
  if (drill.scoring.type === 'run') return `Run of ${score}`
  if (results.length === 0) return `${drill.scoring.attempts} to play`
  return drill.scoring.type === 'points' ? counted(score, 'point') : `${score} of ${results.length}`
}

export function resultWord({ success, points, scoring }: Attempt): string {
  if (!success) return 'Missed'
  return scoring === 'points' || scoring === 'break' ? `Good, +${points}` : 'Good'
}

function offersOf(practice: Practice, phase: Phase): DrillOffer[] {
  const { question, played, last, unscored, seen, setup, run } = practice
  const turn = turnOf(practice)
  if (question)
    return question.doubt.alternatives.map(({ label }, choice) => ({
      label,
      command: { type: 'answer', turn, choice },
    }))
  const offers: DrillOffer[] = []
  if (phase === 'finished') offers.push({ label: 'Play again', command: { type: 'restart', turn } })
  if (unscored) offers.push({ label: 'Count that stroke', command: { type: 'count', turn } })
  if (played && last) {
    const [label, result] = last.success
      ? (['That was a miss', 'failure'] as const)
      : (['That was good', 'success'] as const)
    offers.push(
      { label, command: { type: 'correct', turn, result } },
      { label: 'Take it back', command: { type: 'correct', turn, result: 'void' } },
    )
  }
  if (phase === 'finished') return offers
  if (phase === 'setting' && findBall(seen, 'white'))
    offers.push({ label: 'Play as they lie', command: { type: 'accept', turn } })
  if ('attempts' in setup.drill.scoring && setup.drill.shots.length > 1)
    offers.push({ label: 'Skip', command: { type: 'skip', turn } })
  if (run.results.length > 0 && !run.ended) offers.push({ label: 'Start again', command: { type: 'restart', turn } })
  return offers
}

function adviceMarks(
  { setup: { table }, seen }: Practice,
  task: Task,
  advice: Advice,
  strengths: AidStrengths,
  drawn: readonly Mark[],
): Mark[] {
  const white = findBall(seen, 'white')
  if (!white) return []
  const radius = TIP_GUIDE_RADIUS * table.ballDiameter
  // Beside the cue ball and a little ahead, where the bridge hand does not cover it.
  const beside = [4, 6].flatMap((radii) =>
    [-1.2, 1.2, -2, 2, -0.6, 0.6].map((turn) => step(white, advice.stroke.direction + turn, radii * radius)),
  )
  const onCloth = beside.filter((at) => fitsOnBed({ ...table, ballDiameter: 4.5 * radius }, at))
  const lines = advice.legs.map(({ points }): Mark => ({ type: 'line', points, ink: 'plain' }))
  const tipAt = clearest([...onCloth, { x: 0, y: table.width / 4 }], taken([...drawn, ...lines], seen), 2.2 * radius)
  const aids = aidMarks(table, advice, strengths, tipAt)
  const suggestsPocket = advice.pocket && aids.length > 0 && !goalOf(task.goals, 'pot')?.pocket
  return suggestsPocket ? [pocketMark(table, advice.pocket), ...aids] : aids
}

function marksOf(practice: Practice, { phase, task, layout, advice, aidStrengths }: Omit<DrillView, 'marks'>): Mark[] {
  const { setup, played, last, showsPath, seen, question, unscored } = practice
  const { table } = setup
  if (question) return pathMarks(table, task, question.stroke, true)
  const marks =
    phase === 'finished'
      ? []
      : [...goalMarks(table, task.goals), ...(practice.accepted ? [] : layoutMarks(table, task, layout))]
  if (advice) marks.push(...adviceMarks(practice, task, advice, aidStrengths, marks))
  if (unscored && phase === 'setting' && !showsPath) {
    return [
      ...marks,
      ...captionMarks(table, ['Not scored', 'The balls were not in place'], 'accent', taken(marks, seen)),
    ]
  }
  if (!played || !last || !showsPath) return marks
  marks.push(...pathMarks(table, played.task, played.stroke, last.success), ...formerZones(table, played.task, task))
  return [
    ...marks,
    ...captionMarks(table, [resultWord(last), last.reason], last.success ? 'good' : 'bad', taken(marks, seen)),
  ]
}

/** `advice` must be for the balls as they now lie. */
export function drillView(practice: Practice, aids: AidSettings, advice: Advice | null): DrillView {
  const { setup, run, form, last, finished, seen, question } = practice
  const { player, drill, table, trial = false, lesson } = setup
  const [task, phase, score] = [currentTask(practice), phaseOf(practice), scoreWords(practice)]
  const layout = layoutFor(table, task, seen)
  const headlines = {
    setting: settingWords(layout),
    ready: taskWords(practice, task),
    question: question?.doubt.question ?? '',
    finished: `Finished: ${score}.`,
  }
  const view = {
    ...{ id: setup.id, turn: turnOf(practice), player, drill, title: drill.title, trial, lesson, table, balls: seen },
    ...{ phase, headline: headlines[phase], task, layout, offers: offersOf(practice, phase) },
    ...{
      score,
      run: { id: run.id, score: run.score, outOf: outOf(drill), results: run.results },
      level: levelOf(practice),
    },
    ...{ last, finished, unscored: practice.unscored !== null, feedback: last ? feedbackWords(last) : [] },
    ...{ aids, aidStrengths: aidStrengths(aids, form), advice: phase === 'ready' ? advice : null },
  }
  return { ...view, marks: marksOf(practice, view) }
}
