// Why a drill of the right shape cannot be played.
import { countOf, distanceMm, REDS_IN_A_SET, type Ball, type Colour, type TablePoint } from '../../balls'
import { outsideMm } from '../../geometry/areas'
import { SMALLEST_SEEN_MM } from '../../geometry/positions'
import { fitsOnBed } from '../../match/table-presets'
import type { Table } from '../../table'
import { ballsOf, goalOf, type Drill, type Goal, type Shot } from './drill'
import { pointOf } from './place'

export interface DrillFault {
  /** Such as `shots[0].balls[2]`. */
  readonly field: string
  readonly cause: string
}

/** A layout taken from the camera may have touching balls that overlap by its error. */
const SLACK_MM = SMALLEST_SEEN_MM

const isOnTable = (table: Table, point: TablePoint): boolean =>
  fitsOnBed({ ...table, ballDiameter: table.ballDiameter - 2 * SLACK_MM }, point)

function* ballFaults(table: Table, balls: readonly Ball[]): Generator<DrillFault> {
  for (const [index, ball] of balls.entries()) {
    const [field, earlier] = [`balls[${index}]`, balls.slice(0, index)]
    const under = earlier.findIndex((other) => distanceMm(other, ball) < table.ballDiameter - SLACK_MM)
    const most = ball.colour === 'red' ? REDS_IN_A_SET : 1
    if (!isOnTable(table, ball)) yield { field, cause: `the ${ball.colour} is off the table` }
    if (under >= 0) yield { field, cause: `the ${ball.colour} overlaps the ${balls[under].colour} (balls[${under}])` }
    if (countOf(earlier, ball.colour) >= most) yield { field, cause: `a set has no further ${ball.colour}` }
  }
  if (countOf(balls, 'white') === 0) yield { field: 'balls', cause: 'there is no cue ball' }
}

/** The ball that a goal is about. */
export function ballNamed(goal: Goal): Colour {
  if (goal.type === 'snooker') return goal.on
  return goal.type === 'nothing-else' ? 'white' : (goal.ball ?? 'white')
}

function* goalFaults(table: Table, balls: readonly Ball[], goals: readonly Goal[]): Generator<DrillFault> {
  for (const [index, goal] of goals.entries()) {
    const [field, named] = [`goals[${index}]`, ballNamed(goal)]
    if (named !== 'white' && countOf(balls, named) === 0) yield { field, cause: `there is no ${named} on the table` }
    if (goal.type === 'hit-first' && goal.ball !== goalOf(goals, 'hit-first')?.ball) {
      yield { field, cause: 'only one ball can be hit first' }
    }
    if (goal.type === 'move' && goal.count && goal.count > Math.max(1, countOf(balls, named))) {
      yield { field, cause: `there are not ${goal.count} ${named}s to move` }
    }
    if (goal.type !== 'zone') continue
    if (!isOnTable(table, pointOf(table, goal.at))) yield { field: `${field}.at`, cause: 'the zone is off the table' }
    if (goal.rings.some((radius, ring) => ring > 0 && radius <= goal.rings[ring - 1])) {
      yield { field: `${field}.rings`, cause: 'each ring must be larger than the one before' }
    }
  }
}

function* shotFaults(table: Table, { scoring }: Drill, shot: Shot): Generator<DrillFault> {
  const balls = ballsOf(table, shot)
  yield* ballFaults(table, balls)
  yield* goalFaults(table, balls, shot.goals)
  const white = balls.findIndex(({ colour }) => colour === 'white')
  if (shot.inHand === 'd' && white >= 0 && outsideMm(table, 'd', balls[white]) > SLACK_MM) {
    yield { field: `balls[${white}]`, cause: 'the cue ball is in hand, but not in the D' }
  }
  if (scoring.type !== 'break') {
    if (shot.goals.every(({ bonus }) => bonus)) yield { field: 'goals', cause: 'a shot needs a goal that must be met' }
  } else if (shot.goals.length > 0) yield { field: 'goals', cause: 'a break takes no goals but the ball on' }
  else if (balls.length < 2) yield { field: 'balls', cause: 'a break needs a ball to pot' }
}

function adaptFault({ adapt, scoring, shots }: Drill): string | null {
  if (!adapt) return null
  if (scoring.type === 'break' || scoring.type === 'run') return `a ${scoring.type} cannot adapt`
  if (adapt === 'zone') return shots.some(({ goals }) => goalOf(goals, 'zone')) ? null : 'there is no zone to shrink'
  const canLengthen = shots.some(({ goals, inHand }) => !inHand && goalOf(goals, 'pot'))
  return canLengthen ? null : 'there is no pot, from a fixed cue ball, to lengthen'
}

/** Empty if the drill can be played on this table. */
export function faultsOf(drill: Drill, table: Table): DrillFault[] {
  const faults = drill.shots.flatMap((shot, index) =>
    [...shotFaults(table, drill, shot)].map(({ field, cause }) => ({ field: `shots[${index}].${field}`, cause })),
  )
  if (drill.scoring.type === 'break' && drill.shots.length > 1) {
    faults.push({ field: 'shots', cause: 'a break has one layout' })
  }
  const cause = adaptFault(drill)
  return cause ? [...faults, { field: 'adapt', cause }] : faults
}
