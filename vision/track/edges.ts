import { distanceMm, type TablePoint } from '../../rules/balls'
import { POCKETS, pocketPoint, type Cushion, type Pocket, type TableSize } from '../../rules/table'
import { least } from '../statistics'
import { heading, inner, minus, type Vector } from '../plane'

export interface Rail {
  readonly name: Cushion
  readonly outward: Vector
}

export const RAILS: readonly Rail[] = [
  { name: 'baulk', outward: { x: -1, y: 0 } },
  { name: 'black', outward: { x: 1, y: 0 } },
  { name: 'left', outward: { x: 0, y: 1 } },
  { name: 'right', outward: { x: 0, y: -1 } },
]

/** The straight cushions give way to the jaws about this far from a pocket, in ball diameters. */
const JAW_DIAMETERS = { corner: 1.75, middle: 1.45 }
/** No table has slate under a centre this far past the nose lines, in ball diameters. */
const SUNK_DIAMETERS = { corner: 0.35, middle: 0.75 }

/** The room between a ball and a cushion. */
export function gapToRail(table: TableSize, { outward }: Rail, ball: TablePoint): number {
  return ((outward.x === 0 ? table.width : table.length) - table.ballDiameter) / 2 - inner(ball, outward)
}

export function gapToNearestRail(table: TableSize, ball: TablePoint): number {
  return Math.min(...RAILS.map((rail) => gapToRail(table, rail, ball)))
}

export interface PocketPlace {
  readonly pocket: Pocket
  /** From the pocket's point on the nose lines, in ball diameters. */
  readonly distance: number
  /** How far into the pocket, in ball diameters; negative on the table. */
  readonly depth: number
  readonly inJaws: boolean
  readonly sunk: boolean
}

export function nearestPocket(table: TableSize, ball: TablePoint): PocketPlace {
  const pocket = least(POCKETS, (name) => distanceMm(pocketPoint(table, name), ball)) ?? POCKETS[0]
  const point = pocketPoint(table, pocket)
  const kind = point.x === 0 ? 'middle' : 'corner'
  const distance = distanceMm(point, ball) / table.ballDiameter
  const depth =
    inner(minus(ball, point), heading({ x: Math.sign(point.x), y: Math.sign(point.y) })) / table.ballDiameter
  return { pocket, distance, depth, inJaws: distance < JAW_DIAMETERS[kind], sunk: depth > SUNK_DIAMETERS[kind] }
}
