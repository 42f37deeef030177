import { InputError } from '../../rules/input-error'
import type { TableSize } from '../../rules/table'
import type { OpenCv } from '../opencv'
import { least, median } from '../statistics'
import { findDiscs, type Disc } from './ball-sizes'
import type { Overview } from './picture'
import { shapeError } from './shape'
import { View } from './view'

/** Lenses off centre and tapes read at the cushion's foot account for less than this. */
const SHAPE_TOLERANCE = 0.05
/** Lengths over widths, from nearly square to narrower than any table. */
const SHAPES = Array.from({ length: 181 }, (_, i) => 1.2 + i / 100)
/** How far a ball's measured size may be off: shading misleads about all balls, blur about small ones, chance about few. */
const BALL_SIZE = { shading: 0.09, blurPx: 0.5, chance: 0.12 }
/** Balls of one set measure within this of each other. */
const ALIKE = 0.1
/** Balls that are half or twice the size expected are hard to measure, so a table is tried at these scales too. */
const OTHER_SCALES = [2, 0.5]
const ENOUGH_BALLS = 4

interface Measured {
  /** The table's true size over the size supposed. */
  readonly scale: number
  readonly count: number
  /** Of a ball at the table's middle. */
  readonly radiusPx: number
}

/** Refuses a table that is not the size given, and says what size it is. `discs` are as measured in `view`. */
export function checkSize(cv: OpenCv, view: View, overview: Overview, discs: readonly Disc[]): void {
  const { frame, outline, table } = view
  const inPicture = (how: string, size: string): InputError =>
    new InputError(`the table in the picture is ${how} ${table.length}x${table.width}: ${size}`)
  if (shapeError(frame, outline, table) > SHAPE_TOLERANCE) {
    const shape = least(SHAPES, (tried) => shapeError(frame, outline, reshaped(table, tried))) ?? SHAPES[0]
    const shaped = new View(frame, outline, reshaped(table, shape))
    const balls = measureByBalls(cv, shaped, overview, findDiscs(cv, shaped, overview))
    const size = balls ? inWords(shaped.table, balls) : `it is about ${shape.toFixed(2)} times as long as it is wide`
    throw inPicture('not the shape of', size)
  }
  // Nearly all tables are twice as long as wide, so only the balls can show that the size given is another table's.
  const balls = measureByBalls(cv, view, overview, discs)
  if (!balls) return
  const tolerance = BALL_SIZE.shading + BALL_SIZE.blurPx / balls.radiusPx + BALL_SIZE.chance / balls.count
  // Projected rings may outnumber the balls, so a few of the right size, and clearly unlike the rest, are enough.
  const fitting = discs.filter(
    ({ size }) => Math.abs(Math.log(size)) < tolerance && Math.abs(Math.log(size * balls.scale)) > 3 * ALIKE,
  )
  if (Math.abs(Math.log(balls.scale)) < tolerance || fitting.length >= balls.count / 3) return
  throw inPicture(balls.scale < 1 ? 'smaller than' : 'larger than', inWords(table, balls))
}

function inWords({ length, width, ballDiameter }: TableSize, { scale }: Measured): string {
  const size = [length, width].map((mm) => Math.round((mm * scale) / 10) * 10).join('x')
  return `beside balls of ${ballDiameter} mm, it measures about ${size}`
}

export function rescaled(table: TableSize, scale: number): TableSize {
  return { ...table, length: table.length * scale, width: table.width * scale }
}

function reshaped(table: TableSize, shape: number): TableSize {
  return { ...table, width: table.length / shape }
}

/** The scale that most balls agree on, if two do. */
function measureByBalls(cv: OpenCv, view: View, overview: Overview, discs: readonly Disc[]): Measured | undefined {
  const expectedPx = view.camera.outline({ x: 0, y: 0 }).radiusPx
  const agreed = (found: readonly Disc[], supposed: number): Measured => {
    const usual = median(found.map(({ size }) => size))
    const alike = found.map(({ size }) => size).filter((size) => Math.abs(Math.log(size / usual)) < ALIKE)
    const scale = supposed / median(alike)
    return { scale, count: alike.length, radiusPx: expectedPx / scale }
  }
  const tried = [agreed(discs, 1)]
  for (const scale of tried[0].count < ENOUGH_BALLS ? OTHER_SCALES : []) {
    const other = new View(view.frame, view.outline, rescaled(view.table, scale))
    tried.push(agreed(findDiscs(cv, other, overview), scale))
  }
  return least(
    tried.filter(({ count }) => count >= 2),
    ({ count }) => -count,
  )
}
