import { distanceMm } from '../../../rules/balls'
import { heading, inner, minus, type Vector } from '../../plane'
import { gapToRail, nearestPocket, RAILS } from '../edges'
import type { Motion } from './context'
import type { Path } from './path'

/** A ball that looks this near to another, or to a cushion, may be touching it. */
const TOUCHING_PX = 2.5
/** A ball or a cushion is behind a struck ball if it lies within 60 degrees of the blow. */
const BEHIND_COS = 0.5

/** Whether another ball lies right behind a ball, or a cushion within `roomMm`, to take a blow along `normal`. */
export function isBacked(motion: Motion, ball: Path, normal: Vector, roomMm = 0): boolean {
  const { table } = motion
  const onRail = RAILS.some(
    (rail) =>
      inner(rail.outward, normal) > BEHIND_COS &&
      gapToRail(table, rail, ball.origin) < roomMm + TOUCHING_PX * ball.pixelMm,
  )
  return (onRail && !nearestPocket(table, ball.origin).inJaws) || ballsBehind(motion, ball, normal).length > 0
}

/** The touching balls that a blow along `normal` can pass through, each with the one that hands it on. */
export function rowBehind(motion: Motion, ball: Path, normal: Vector): Map<Path, Path> {
  const row = new Map(ballsBehind(motion, ball, normal).map((next) => [next, ball]))
  for (const member of row.keys()) {
    for (const next of ballsBehind(motion, member, normal)) if (!row.has(next)) row.set(next, member)
  }
  return row
}

function ballsBehind({ table, paths, cueBall }: Motion, ball: Path, normal: Vector): Path[] {
  return paths.filter(
    (path) =>
      path !== cueBall &&
      distanceMm(path.origin, ball.origin) < table.ballDiameter + TOUCHING_PX * ball.pixelMm &&
      inner(heading(minus(path.origin, ball.origin)), normal) > BEHIND_COS,
  )
}
