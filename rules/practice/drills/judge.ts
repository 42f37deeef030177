import { countOf, type Colour } from '../../balls'
import { ballsLeaving } from '../../observations'
import { ballName, contactFaults, lostBallFaults, type Fault } from '../../games/fouls'
import { VALUES, coloursAmong, hasSpot, objectBalls } from '../../games/values'
import { sum } from '../../statistics'
import { standardTable, type Table } from '../../table'
import { sentence } from '../../words'
import { ballsOf, type Goal, type Scoring, type Drill } from './drill'
import { firstHit, tryGoal, type GoalResult, type Played } from './goals'
import { movedOn, type Run } from './run'
import { ballsOn, type Task } from './task'
import { counted, theBall } from './words'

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

function faultWords({ code, ball }: Fault): string {
  if (!ball) return 'the cue ball hit nothing'
  return code === 'wrong-ball-potted'
    ? `${theBall(ball)} went in, and was not on`
    : `the cue ball hit ${ballName(ball)} first`
}

/** The games' own rules find the fouls. Of several balls on, the one hit first is taken as nominated. */
function breakResult(on: readonly Colour[], { events }: Played): Result {
  const [hit, potted] = [firstHit(events), ballsLeaving(events, 'pot')]
  const scoring = on.filter((ball) => ball === hit)
  const stroke = { first: hit ? [hit] : [], target: scoring.at(0) ?? null, scoring, potted, forcedOff: [] }
  const fault = [...contactFaults(stroke), ...lostBallFaults(stroke)].at(0)
  if (fault || !hit) return failed(faultWords(fault ?? { code: 'no-hit' }))
  if (potted.length === 0) return failed(`${theBall(hit)} stayed out`)
  const reason = sentence(`potted ${potted.length > 1 ? counted(potted.length, 'red') : theBall(hit)}`)
  return { success: true, points: potted.length * VALUES[hit], reason, scored: hit }
}

function pointsFor(scoring: Scoring, goals: readonly Goal[], results: readonly GoalResult[]): number {
  if (scoring.type !== 'points') return 1
  const earned = results.map(({ fault, grade = 0 }, index) => (fault ? 0 : (goals[index].points ?? 0) + grade))
  return Math.max(1, sum(earned))
}

function praise(goal: Goal, { grade }: GoalResult): string[] {
  if (goal.type === 'pot') return [`potted ${theBall(goal.ball)}`]
  if (goal.type === 'move') return [goal.count && goal.count > 1 ? 'opened the reds' : `moved ${theBall(goal.ball)}`]
  if (goal.type === 'zone')
    return [goal.rings.length > 1 && grade === goal.rings.length ? 'in the inner ring' : 'in the zone']
  return goal.type === 'baulk' ? ['safe in baulk'] : goal.type === 'snooker' ? ['snookered'] : []
}

export function judge(table: Table, scoring: Scoring, task: Task, played: Played): Result {
  const foul = foulIn(played)
  if (foul) return failed(foul)
  const playsOn = scoring.type === 'break' || scoring.type === 'run'
  if (playsOn && played.touched?.includes('white')) return failed('the cue ball was touched before it stopped')
  if (task.inBreak) return breakResult(ballsOn(played.before, task.inBreak.afterRed), played)
  const { goals } = task
  const results = goals.map((goal) => tryGoal(table, goal, goals, played))
  const fault = results.find((result, index) => result.fault && !goals[index].bonus)?.fault
  if (fault) return failed(fault)
  const praises = results.flatMap((result, index) => (result.fault ? [] : praise(goals[index], result)))
  const hit = firstHit(played.events)
  const reason = sentence(praises.join(', ') || (hit ? `hit ${theBall(hit)}` : 'done'))
  return { success: true, points: pointsFor(scoring, goals, results), reason }
}

/** Every score that a success can earn, lowest first. */
export function possiblePoints(scoring: Scoring, goals: readonly Goal[]): number[] {
  if (scoring.type !== 'points') return [1]
  let sums = [0]
  for (const goal of goals) {
    const grades = goal.type === 'zone' ? goal.rings.map((_, ring) => ring + 1) : [0]
    const earned = [...(goal.bonus ? [0] : []), ...grades.map((grade) => grade + (goal.points ?? 0))]
    sums = [...new Set(sums.flatMap((total) => earned.map((points) => total + points)))]
  }
  return [...new Set(sums.map((total) => Math.max(1, total)))].sort((a, b) => a - b)
}

/** What a stroke scores when a person says, against the first verdict, that it succeeded or failed. */
export function overruled(table: Table, scoring: Scoring, task: Task, played: Played, success: boolean): Result {
  if (!success) return failed('corrected by hand')
  const reason = sentence('corrected by hand')
  if (task.inBreak) {
    const on = ballsOn(played.before, task.inBreak.afterRed)
    const dropped = ballsLeaving(played.events, 'pot')
    const scored = [...dropped, firstHit(played.events)].find((ball) => ball && on.includes(ball)) ?? on.at(0)
    return { success, points: scored ? VALUES[scored] : 0, reason, scored }
  }
  const results = task.goals.map((goal) => {
    const result = tryGoal(table, goal, task.goals, played)
    return result.fault && !goal.bonus ? { fault: null, grade: goal.type === 'zone' ? 1 : 0 } : result
  })
  return { success, points: pointsFor(scoring, task.goals, results), reason }
}

export function runAfter({ scoring }: Drill, run: Run, { success, points, scored }: Result, { after }: Played): Run {
  const next = { ...movedOn(run), results: [...run.results, success], score: run.score + points }
  if ('attempts' in scoring) return { ...next, ended: next.results.length >= scoring.attempts }
  if (!success) return { ...next, ended: true }
  if (scoring.type === 'run') return { ...next, left: { balls: after }, ended: next.score === scoring.target }
  const respot = run.afterRed && scored && hasSpot(scored) ? scored : undefined
  const afterRed = scored === 'red' && coloursAmong(after).length > 0
  // A person may give a pot that the camera did not see.
  const isCleared = objectBalls(after).every(({ colour }) => colour === scored && colour !== 'red')
  return { ...next, afterRed, left: { balls: after, respot }, ended: !respot && isCleared }
}

/** The most that a run can score, if there is a most. */
export function outOf({ scoring, shots }: Drill): number | undefined {
  if (scoring.type === 'run') return scoring.target
  if (scoring.type === 'break') {
    const balls = ballsOf(standardTable(), shots[0])
    const values = coloursAmong(balls).map((colour) => VALUES[colour])
    return countOf(balls, 'red') * (1 + Math.max(0, ...values)) + sum(values)
  }
  const most = shots.map(({ goals }) => Math.max(...possiblePoints(scoring, goals)))
  const each = Array.from({ length: scoring.attempts }, (_, shot) => most[shot % shots.length])
  return sum(each)
}
