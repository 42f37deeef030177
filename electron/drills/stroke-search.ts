// Looks for a stroke that meets a task, by trying many in the virtual table's physics.
import { distanceMm, type Ball } from '../../rules/balls'
import { goalOf, type Scoring } from '../../rules/drills/drill'
import { tryGoal } from '../../rules/drills/goals'
import { foulIn, judge } from '../../rules/drills/judge'
import { pointOf } from '../../rules/drills/place'
import { ballsOn, type Task } from '../../rules/drills/task'
import { bearing, pottingLine, step } from '../../rules/geometry/potting'
import { pathTo } from '../../rules/geometry/sight-lines'
import { FULL_SIZE, type Pocket } from '../../rules/table'
import { findBall, VALUES } from '../../rules/values'
import type { Bed } from '../../vision/virtual/bed'
import { MAX_TIP_OFFSET, squirt, type CueStroke } from '../../vision/virtual/physics/cue'
import { simulate } from '../../vision/virtual/physics/simulate'
import { prospects } from '../../vision/virtual/play/outcome'
import { allowForThrow } from '../../vision/virtual/play/plan'
import { potsFrom, type Pot } from '../../vision/virtual/play/pots'

export interface Problem {
  readonly bed: Bed
  readonly scoring: Scoring
  readonly task: Task
  readonly balls: readonly Ball[]
  readonly white: Ball
}

type Cueing = Required<Omit<CueStroke, 'direction'>>
/** A way to play the shot: it gives the direction that goes with each tip and pace. */
type Line = (cueing: Cueing) => number

interface Trial {
  readonly line: Line
  readonly stroke: Required<CueStroke>
  readonly worth: number
  readonly succeeds: boolean
}

const SUCCESS_WORTH = 20
/** On a full-size table. Each is a seventh more than the one before. */
const SPEEDS_MM_S = Array.from({ length: 20 }, (_, index) => 450 * 1.14 ** index)
const TOPS = [0.4, 0.2, 0, -0.2, -0.35, -MAX_TIP_OFFSET]
const WITH_SIDE = [-0.3, 0.3].flatMap((side) => [0.3, 0, -0.35].map((top) => ({ top, side })))
const THICKNESSES = [0, 0.25, 0.5, 0.65, 0.8, 0.9].flatMap((aim) => (aim ? [aim, -aim] : aim))
/** Half a degree apart, which is less than a ball is wide after two lengths of the table. */
const SWEEP_STEPS = 720
const KEPT = { pots: 3, sweeps: 10, finalists: 6 }
/** A good player's slips. A stroke that survives them is one that a person can play. */
const SLIPS = [-1, 1].flatMap((sign) => [
  { turn: sign * 0.0015, pace: 1, top: 0 },
  { turn: 0, pace: 1 + sign * 0.05, top: 0 },
  { turn: 0, pace: 1, top: sign * 0.05 },
])

function attempt({ bed, scoring, task, balls }: Problem, line: Line, stroke: Required<CueStroke>): Trial {
  const { table } = bed
  const played = { ...simulate(bed, balls, stroke), before: balls }
  const { success, points, scored } = judge(table, scoring, task, played)
  let worth =
    (success ? SUCCESS_WORTH : 0) +
    (task.inBreak ? points / VALUES.black / 4 : points) -
    (foulIn(played) ? SUCCESS_WORTH : 0)
  for (const goal of task.goals) {
    const { fault, offMm = 0 } = tryGoal(table, goal, task.goals, played)
    worth += (fault ? 0 : goal.type === 'pot' || goal.type === 'hit-first' ? 5 : 2) - offMm / (table.width / 4)
  }
  // Where play goes on, the next pot matters too.
  if (success && task.inBreak) worth += 3 * prospects(table, played.after, scored)
  if (success && scoring.type === 'run') worth += 3 * nextInRun({ bed, task }, played.after)
  // Of two strokes that work, a coach teaches the softer and plainer.
  const cushions = played.events.filter((event) => event.type === 'cushion' && event.ball === 'white').length
  const effort = stroke.speed / 3000 + 2 * Math.abs(stroke.side) + Math.abs(stroke.top) / 8 + 0.3 * cushions
  return { line, stroke, succeeds: success, worth: worth - effort }
}

function nextInRun({ bed, task }: Pick<Problem, 'bed' | 'task'>, after: readonly Ball[]): number {
  const white = findBall(after, 'white')
  const on = (task.next ?? []).map(({ colour }) => colour).slice(0, 1)
  return (white && potsFrom(bed.table, task.next ?? [], white, on).at(0)?.chance) ?? 0
}

/** Of several reds, the one that the drill lists first. */
function ballMeant({ balls, task }: Problem, colour: Ball['colour']): Ball | undefined {
  const place = findBall(task.places, colour)
  const all = balls.filter((ball) => ball.colour === colour)
  return place ? all.sort((a, b) => distanceMm(a, place) - distanceMm(b, place)).at(0) : all.at(0)
}

/** Near a cushion, the middle of the opening is not always the way in. */
function acrossThePocket({ table }: Bed, ball: Ball, pocket: Pocket): Pick<Pot, 'ball' | 'ghost' | 'line'>[] {
  const { target, line: middle } = pottingLine(table, ball, pocket)
  return [0, -1, 1].map((side) => {
    const line = middle + (side * table.ballDiameter) / 5 / distanceMm(ball, target)
    return { ball, line, ghost: step(ball, line, -table.ballDiameter) }
  })
}

function potLines(problem: Problem): Line[] {
  const { bed, task, balls, white } = problem
  const goal = goalOf(task.goals, 'pot')
  const ball = goal && ballMeant(problem, goal.ball)
  const on = task.inBreak ? ballsOn(balls, task.inBreak.afterRed) : goal ? [goal.ball] : []
  const pots: Pick<Pot, 'ball' | 'ghost' | 'line'>[] =
    ball && goal.pocket ? acrossThePocket(bed, ball, goal.pocket) : potsFrom(bed.table, balls, white, on)
  return pots.slice(0, KEPT.pots).map((pot) => (cueing) => allowForThrow(problem, pot, cueing).direction)
}

const straight =
  (direction: number): Line =>
  ({ side }) =>
    direction - squirt(side)

/** With no ball to hit: straight at the zone, or square on to a cushion and back. */
function rollingLines({ bed, task, white }: Problem): Line[] {
  const zone = goalOf(task.goals, 'zone')
  const square = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2)
  return zone ? [bearing(white, pointOf(bed.table, zone.at)), ...square].map(straight) : []
}

function faceLines(problem: Problem): Line[] {
  const { bed, task, balls, white } = problem
  const on = task.inBreak
    ? ballsOn(balls, task.inBreak.afterRed)[0]
    : (goalOf(task.goals, 'hit-first') ?? goalOf(task.goals, 'pot'))?.ball
  const ball = on && ballMeant(problem, on)
  if (!ball) return rollingLines(problem)
  if (goalOf(task.goals, 'cushions')?.when === 'before-contact') return []
  return THICKNESSES.map((aim) => pathTo(bed.table, white, ball, aim)).map(({ dx, dy }) =>
    straight(bearing({ x: 0, y: 0 }, { x: dx, y: dy })),
  )
}

/** Yields after each simulation, so that its caller can spread the work. Returns the best stroke that it found. */
export function* searchStroke(problem: Problem): Generator<void, Pick<Trial, 'stroke' | 'succeeds'>> {
  const speeds = SPEEDS_MM_S.map((speed) => speed * Math.sqrt(problem.bed.table.length / FULL_SIZE.length))
  const trials: Trial[] = []
  const best = (count: number): Trial[] => trials.sort((a, b) => b.worth - a.worth).slice(0, count)
  const isSolved = (): boolean => trials.some(({ succeeds }) => succeeds)
  function* tryAll(lines: readonly Line[], tips: readonly Omit<Cueing, 'speed'>[], paces = speeds): Generator<void> {
    for (const line of lines) {
      for (const cueing of tips.flatMap((tip) => paces.map((speed) => ({ ...tip, speed })))) {
        trials.push(attempt(problem, line, { ...cueing, direction: line(cueing) }))
        yield
      }
    }
  }
  function* refinePace(): Generator<void> {
    for (const { line, stroke } of best(KEPT.finalists)) {
      yield* tryAll(
        [line],
        [{ top: stroke.top, side: stroke.side }],
        [0.94, 0.97, 1.03, 1.06].map((share) => share * stroke.speed),
      )
    }
  }
  const plain = (tops: readonly number[]): Omit<Cueing, 'speed'>[] => tops.map((top) => ({ top, side: 0 }))
  const pots = potLines(problem)
  const direct = pots.length > 0 ? pots : faceLines(problem)
  for (const tips of [plain(pots.length > 0 ? TOPS : [0.3, 0, -0.35]), WITH_SIDE]) {
    if (isSolved()) break
    yield* tryAll(direct, tips)
    yield* refinePace()
    yield* refinePace()
  }
  // A break with no pot on has ended anyway, and a full table is slow to sweep.
  if (!isSolved() && !(problem.task.inBreak && trials.length > 0)) {
    const before = new Set(trials)
    const around = Array.from({ length: SWEEP_STEPS }, (_, turn) => straight((2 * Math.PI * turn) / SWEEP_STEPS))
    yield* tryAll(around, plain([0.2]), [speeds[8], speeds[12], speeds[15]])
    const likeliest = best(Infinity)
      .filter((trial) => !before.has(trial))
      .slice(0, KEPT.sweeps)
    yield* tryAll(
      likeliest.map(({ line }) => line),
      plain([0.2]),
    )
    yield* refinePace()
  }
  const steadiest: Trial[] = []
  for (const trial of best(3 * KEPT.finalists)) {
    const { line, stroke } = trial
    const slipped = SLIPS.map(({ turn, pace, top }) =>
      attempt(problem, line, {
        ...stroke,
        direction: stroke.direction + turn,
        speed: stroke.speed * pace,
        top: stroke.top + top,
      }),
    )
    const mean = slipped.reduce((sum, { worth }) => sum + worth, trial.worth) / (SLIPS.length + 1)
    steadiest.push({ ...trial, worth: mean })
    yield
  }
  return steadiest.sort((a, b) => Number(b.succeeds) - Number(a.succeeds) || b.worth - a.worth)[0]
}
