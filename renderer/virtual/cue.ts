import { distanceMm, type Ball, type TablePoint } from '../../rules/balls'
import type { Area } from '../../rules/geometry/areas'
import { step } from '../../rules/geometry/potting'
import type { Table } from '../../rules/table'
import { MAX_SPEED_MM_S, MAX_TIP_OFFSET, type CueStroke } from '../../vision/virtual/physics/cue'

/** The stroke that a person is lining up. */
export interface Cue {
  readonly direction: number
  /** From 1 to 100. */
  readonly power: number
  readonly side: number
  readonly top: number
  /** While the cue ball is being moved in hand, where it would go. */
  readonly placing: TablePoint | null
}

/** What the match or the drill allows, and in a drill the stroke that it suggests, once it has one. */
export interface CueRules {
  readonly table: Table
  readonly inHand: Area | null
  readonly suggested?: CueStroke | null
}

export const INITIAL_CUE: Cue = { direction: 0, power: 55, side: 0, top: 0, placing: null }

/** Rolls a ball a few inches. */
const SOFTEST_MM_S = 200

/** Speed goes by the square of power, which leaves most of the slider for the gentle strokes that need it. */
export function strokeOf({ direction, power, side, top }: Cue): CueStroke {
  return { direction, side, top, speed: SOFTEST_MM_S + (MAX_SPEED_MM_S - SOFTEST_MM_S) * (power / 100) ** 2 }
}

export function cueFor({ direction, speed, side = 0, top = 0 }: CueStroke): Cue {
  const power = 100 * Math.sqrt(Math.max(0, speed - SOFTEST_MM_S) / (MAX_SPEED_MM_S - SOFTEST_MM_S))
  return { direction, power: Math.min(100, Math.max(1, power)), side, top, placing: null }
}

export function withTip(cue: Cue, side: number, top: number): Cue {
  const shrink = Math.min(1, MAX_TIP_OFFSET / Math.hypot(side, top))
  return { ...cue, side: side * shrink, top: top * shrink }
}

/** Where the cue ball's centre would be when it first met a ball or a cushion, and the ball if it is one. */
export function firstMeeting(
  { length, width, ballDiameter }: Table,
  white: TablePoint,
  others: readonly Ball[],
  direction: number,
): { at: TablePoint; ball?: Ball } {
  const [dx, dy] = [Math.cos(direction), Math.sin(direction)]
  const toCushion = (from: number, step: number, size: number): number =>
    ((size - ballDiameter) / 2 - Math.sign(step) * from) / Math.abs(step)
  let nearest: { mm: number; ball?: Ball } = {
    mm: Math.min(toCushion(white.x, dx, length), toCushion(white.y, dy, width)),
  }
  for (const ball of others) {
    const along = (ball.x - white.x) * dx + (ball.y - white.y) * dy
    const overlap = ballDiameter ** 2 - (distanceMm(ball, white) ** 2 - along ** 2)
    const mm = along - Math.sqrt(overlap)
    if (along > 0 && overlap > 0 && mm < nearest.mm) nearest = { mm, ball }
  }
  return { at: step(white, direction, Math.max(0, nearest.mm)), ball: nearest.ball }
}

/** The nearest point where a ball in hand may be set down. */
export function withinArea(table: Table, area: Area, wanted: TablePoint): TablePoint {
  const { length, width, ballDiameter, baulkLineX, dRadius } = table
  const [endX, sideY] = [length / 2 - ballDiameter, width / 2 - ballDiameter]
  const x = Math.min(Math.max(wanted.x, -endX), area === 'anywhere' ? endX : baulkLineX)
  const y = Math.min(Math.max(wanted.y, -sideY), sideY)
  const shrink = area === 'd' ? Math.min(1, dRadius / Math.hypot(x - baulkLineX, y)) : 1
  return { x: baulkLineX + (x - baulkLineX) * shrink, y: y * shrink }
}
