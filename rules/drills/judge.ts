import type { Colour } from '../balls'
import type { Table } from '../table'
import { VALUES } from '../values'
import type { Goal, Scoring } from './drill'
import { firstHit, hitFirst, tryGoal, type GoalResult, type Played } from './goals'
import { ballsOn, type Task } from './task'
import { counted, sentence, theBall } from './words'

export interface Result {
  readonly success: boolean
  readonly points: number
  readonly reason: string
  /** The ball that a break scored with. */
  readonly scored?: Colour
}

const failed = (fault: string): Result => ({ success: false, points: 0, reason: sentence(fault) })

/** What fails an attempt whatever its goals. */
export function foulIn({ events }: Played): string | null {
  const lost = events.find((event) => event.type === 'off-table')
  if (lost) return `${theBall(lost.ball)} left the table`
  return events.some((event) => event.type === 'pot' && event.ball === 'white') ? 'the cue ball went in off' : null
}

function judgeBreak(on: readonly Colour[], played: Played): Result {
  const [hit, { fault }] = [firstHit(played.events), hitFirst(on, played)]
  if (fault !== null || !hit) return failed(fault ?? '')
  const potted = played.events.flatMap((event) => (event.type === 'pot' ? [event.ball] : []))
  const wrong = potted.find((ball) => ball !== hit)
  if (wrong) return failed(`${theBall(wrong)} went in, and was not on`)
  if (potted.length === 0) return failed(`${theBall(hit)} stayed out`)
  const reason = sentence(`potted ${potted.length > 1 ? counted(potted.length, 'red') : theBall(hit)}`)
  return { success: true, points: potted.length * VALUES[hit], reason, scored: hit }
}

function pointsFor(scoring: Scoring, goals: readonly Goal[], results: readonly GoalResult[]): number {
  if (scoring.type !== 'points') return 1
  const earned = results.map(({ fault, grade = 0 }, index) => (fault ? 0 : (goals[index].points ?? 0) + grade))
  return Math.max(
    1,
    earned.reduce((sum, points) => sum + points, 0),
  )
}

export function mostPoints(scoring: Scoring, goals: readonly Goal[]): number {
  const best = goals.map((goal) => ({ fault: null, grade: goal.type === 'zone' ? goal.rings.length : 0 }))
  return pointsFor(scoring, goals, best)
}

function praise(goal: Goal, { grade }: GoalResult): string[] {
  if (goal.type === 'pot') return [`potted ${theBall(goal.ball)}`]
  if (goal.type === 'zone')
    return [goal.rings.length > 1 && grade === goal.rings.length ? 'in the inner ring' : 'in the zone']
  return goal.type === 'baulk' ? ['safe in baulk'] : goal.type === 'snooker' ? ['snookered'] : []
}

export function judge(table: Table, scoring: Scoring, task: Task, played: Played): Result {
  const foul = foulIn(played)
  if (foul) return failed(foul)
  const playsOn = scoring.type === 'break' || scoring.type === 'run'
  if (playsOn && played.touched?.includes('white')) return failed('the cue ball was touched before it stopped')
  if (task.inBreak) return judgeBreak(ballsOn(played.before, task.inBreak.afterRed), played)
  const { goals } = task
  const results = goals.map((goal) => tryGoal(table, goal, goals, played))
  const fault = results.find((result, index) => result.fault && !goals[index].bonus)?.fault
  if (fault) return failed(fault)
  const praises = results.flatMap((result, index) => (result.fault ? [] : praise(goals[index], result)))
  const hit = firstHit(played.events)
  const reason = sentence(praises.join(', ') || (hit ? `hit ${theBall(hit)}` : 'done'))
  return { success: true, points: pointsFor(scoring, goals, results), reason }
}

/** What a stroke scores when a person says that it succeeded, or that it failed. */
export function overruled(table: Table, scoring: Scoring, task: Task, played: Played, success: boolean): Result {
  const judged = judge(table, scoring, task, played)
  if (judged.success === success) return judged
  if (!success) return failed('corrected by hand')
  const reason = sentence('corrected by hand')
  if (task.inBreak) {
    const on = ballsOn(played.before, task.inBreak.afterRed)
    const dropped = played.events.flatMap((event) => (event.type === 'pot' ? [event.ball] : []))
    const scored = [...dropped, firstHit(played.events)].find((ball) => ball && on.includes(ball)) ?? on.at(0)
    return { success, points: scored ? VALUES[scored] : 0, reason, scored }
  }
  const results = task.goals.map((goal) => {
    const result = tryGoal(table, goal, task.goals, played)
    return result.fault && !goal.bonus ? { fault: null, grade: goal.type === 'zone' ? 1 : 0 } : result
  })
  return { success, points: pointsFor(scoring, task.goals, results), reason }
}
