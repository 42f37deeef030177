import { mix } from '../maths'
import { hash } from '../random'

const SIDE = 128
const MASK = SIDE - 1
export const LATTICE = Float32Array.from({ length: SIDE * SIDE }, (_, index) => 2 * hash(index, 1) - 1)

/** Smooth noise in [-1, 1], with features about one unit across. */
export function mottle(x: number, y: number): number {
  const column = Math.floor(x)
  const row = Math.floor(y)
  const across = (x - column) ** 2 * (3 - 2 * (x - column))
  const down = (y - row) ** 2 * (3 - 2 * (y - row))
  const left = column & MASK
  const right = (column + 1) & MASK
  const top = (row & MASK) * SIDE
  const bottom = ((row + 1) & MASK) * SIDE
  return mix(
    mix(LATTICE[top + left], LATTICE[top + right], across),
    mix(LATTICE[bottom + left], LATTICE[bottom + right], across),
    down,
  )
}
