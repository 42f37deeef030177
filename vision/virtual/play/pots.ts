import { distanceMm, type Ball, type Colour, type TablePoint } from '../../../rules/balls'
import { angleBetween, pottingLine } from '../../../rules/geometry/potting'
import { POCKETS, pocketPoint, type Pocket, type Table } from '../../../rules/table'
import { distanceToSegment } from '../../plane'
import { bearing } from '../maths'

/** A straightforward pot, as a player sizes it up before getting down. */
export interface Pot {
  readonly ball: Ball
  readonly pocket: Pocket
  /** The line that the object ball must take. */
  readonly line: number
  /** Where the cue ball must be at contact, ignoring throw. */
  readonly ghost: TablePoint
  readonly cut: number
  readonly pocketMm: number
  /** How often it goes in, from 0 to 1. */
  readonly chance: number
}

/** The deviation of a good club player's aim: 2 mm in a metre. */
export const AIM_ERROR_RAD = 0.002
const THINNEST_CUT_RAD = 1.35
/** How far off line a ball may arrive and still drop, head on; and the steepest approach that a pocket takes. */
const CORNER = { marginMm: 22, steepestRad: 1.15 }
const MIDDLE = { marginMm: 28, steepestRad: 0.95 }

export { angleBetween }

/** Whether a ball can run from one place to another without touching any of `balls` but those at its ends. */
export function isClear(
  table: Table,
  balls: readonly TablePoint[],
  from: TablePoint,
  to: TablePoint,
  target?: Ball,
): boolean {
  return balls.every(
    (ball) => ball === from || ball === target || distanceToSegment(ball, from, to) > table.ballDiameter,
  )
}

/** Every pot that is on from `white`, easiest first. */
export function potsFrom(table: Table, balls: readonly Ball[], white: TablePoint, on: readonly Colour[]): Pot[] {
  const objects = balls.filter((ball) => ball.colour !== 'white')
  return objects
    .filter((ball) => on.includes(ball.colour))
    .flatMap((ball) => POCKETS.flatMap((pocket) => sizeUp(table, objects, white, ball, pocket) ?? []))
    .sort((a, b) => b.chance - a.chance)
}

function sizeUp(
  table: Table,
  objects: readonly Ball[],
  white: TablePoint,
  ball: Ball,
  pocket: Pocket,
): Pot | undefined {
  const mouth = pocketPoint(table, pocket)
  const facing = (mouth.x - ball.x) * (ball.x - white.x) + (mouth.y - ball.y) * (ball.y - white.y)
  if (facing < 0) return undefined
  const kind = mouth.x === 0 ? MIDDLE : CORNER
  const { target, line, ghost, approach } = pottingLine(table, ball, pocket)
  if (approach > kind.steepestRad) return undefined
  const cut = Math.abs(angleBetween(bearing(white, ghost), line))
  if (cut > THINNEST_CUT_RAD) return undefined
  if (!isClear(table, objects, white, ghost, ball) || !isClear(table, objects, ball, target)) return undefined
  const pocketMm = distanceMm(ball, target)
  const lineMargin = (kind.marginMm * (1 - (approach / kind.steepestRad) ** 2)) / pocketMm
  const aimMargin = (lineMargin * table.ballDiameter * Math.cos(cut)) / (distanceMm(white, ghost) + 150)
  // Close to the share of a normal distribution that lies within the margin.
  return { ball, pocket, line, ghost, cut, pocketMm, chance: Math.tanh((0.85 * aimMargin) / AIM_ERROR_RAD) }
}
