// A player at a drill: the state, and what an attempt does to it.
import type { Ball } from '../balls'
import type { Doubt, StrokeObservation } from '../observations'
import type { Table } from '../table'
import { formAfter, WRITTEN_LEVEL, type Form } from './adapt'
import type { Drill } from './drill'
import { feedbackOn } from './feedback'
import type { Result } from './judge'
import type { Attempt, FinishedRun, LessonStepRef, PracticeRecord } from './records'
import { newRun, outOf, runAfter, type Run } from './run'
import { taskOf, type Task } from './task'

export interface PracticeSetup {
  /** No other practice has the same. */
  readonly id: string
  readonly player: string
  readonly drill: Drill
  readonly table: Table
  readonly trial?: boolean
  readonly lesson?: LessonStepRef
  readonly virtual?: boolean
}

/** All that an attempt changes, so that a correction can start again from what it was before. */
export interface Standing {
  readonly run: Run
  readonly form: Form
  readonly last: Attempt | null
  readonly finished: FinishedRun | null
}

export interface Practice extends Standing {
  readonly setup: PracticeSetup
  readonly turn: number
  readonly seen: readonly Ball[]
  /** A person has said that the balls will do as they lie. */
  readonly accepted: boolean
  /** The stroke of the last attempt, while that can be corrected. */
  readonly played: { readonly stroke: StrokeObservation; readonly task: Task; readonly earlier: Standing } | null
  /** Its path is still wanted on the cloth. */
  readonly showsPath: boolean
  /** A stroke that was played with the balls out of place. */
  readonly unscored: StrokeObservation | null
  /** Strokes played meanwhile are held until it is answered. */
  readonly question: {
    readonly stroke: StrokeObservation
    readonly doubt: Doubt
    readonly held: readonly StrokeObservation[]
  } | null
}

/** A new state, and what must be on disk before it is shown. */
export interface Step {
  readonly practice: Practice
  readonly records: readonly PracticeRecord[]
}

export const NOTHING_PENDING = {
  accepted: false,
  played: null,
  showsPath: false,
  unscored: null,
  question: null,
} as const

export function startPractice(setup: PracticeSetup, form: Form): Practice {
  return {
    setup,
    run: newRun(`${setup.id}-run-0`),
    form,
    last: null,
    finished: null,
    turn: 0,
    seen: [],
    ...NOTHING_PENDING,
  }
}

export function turnOf({ setup, turn }: Practice): string {
  return `${setup.id}-${turn}`
}

export function freshRun({ setup, turn }: Practice): Run {
  return newRun(`${setup.id}-run-${turn + 1}`)
}

/** A run that has ended stays on show until the next one's first attempt. */
export function comingRun(practice: Practice): Run {
  return practice.run.ended ? freshRun(practice) : practice.run
}

/** A lesson's pass mark is set against the drill as it is written. */
function adapts({ drill, lesson }: PracticeSetup): boolean {
  return drill.adapt !== undefined && !lesson
}

export function levelOf({ setup, form }: Practice): number | undefined {
  return adapts(setup) ? Math.round(form.level) : undefined
}

export function isFinished({ setup, run }: Practice): boolean {
  return run.ended && setup.lesson !== undefined
}

export function currentTask(practice: Practice): Task {
  const { drill, table } = practice.setup
  return taskOf(drill, table, comingRun(practice), levelOf(practice) ?? WRITTEN_LEVEL)
}

/** Scores a stroke as the next attempt. A correction keeps the id and the time of the attempt that it replaces. */
export function scored(
  practice: Practice,
  stroke: StrokeObservation,
  result: Result,
  stamp: Pick<Attempt, 'id' | 'at' | 'corrected'>,
): Step {
  const { setup, form, last, finished } = practice
  const { player, drill, table, lesson, virtual } = setup
  const [task, begun] = [currentTask(practice), comingRun(practice)]
  const run = runAfter(drill, begun, result, stroke)
  const { title, skill } = drill
  const scoring = drill.scoring.type
  const common = {
    at: stamp.at,
    player,
    drill: drill.id,
    title,
    skill,
    scoring,
    score: run.score,
    outOf: outOf(drill),
    lesson,
    virtual,
  }
  const { success, points, reason } = result
  const feedback = feedbackOn(table, task, stroke)
  // Only where the pot is all that was asked does a person's word on the attempt say whether the ball went in.
  const isPotKnown = stamp.corrected && success && !task.goals.some((goal) => goal.type === 'pot' && goal.bonus)
  const isMissKnown =
    stamp.corrected && !success && task.goals.every((goal) => goal.type === 'pot' || goal.type === 'hit-first')
  const pot = feedback.pot && (isPotKnown || isMissKnown) ? { ...feedback.pot, potted: success } : feedback.pot
  const level = levelOf(practice)
  const attempt: Attempt = {
    type: 'attempt',
    ...stamp,
    ...common,
    run: run.id,
    shot: task.shot,
    success,
    points,
    reason,
    level,
    ...feedback,
    pot,
  }
  const counts = { attempts: run.results.length, successes: run.results.filter(Boolean).length }
  const ended: FinishedRun | null = run.ended ? { type: 'run', id: run.id, ...common, ...counts } : null
  return {
    practice: {
      ...practice,
      ...NOTHING_PENDING,
      turn: practice.turn + 1,
      run,
      form: formAfter(form, success, adapts(setup)),
      last: attempt,
      finished: ended ?? finished,
      played: { stroke, task, earlier: { run: begun, form, last, finished } },
      showsPath: true,
    },
    records: ended ? [attempt, ended] : [attempt],
  }
}
