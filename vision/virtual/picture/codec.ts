// What a video codec loses: each block's change since the last picture is sent as coarsely rounded cosines.
import { toByte, type Square } from './square'

const BLOCK_PX = 8
const AREA = BLOCK_PX * BLOCK_PX
/** A coefficient rounds up only this near the next step. The wide dead zone drops noise, and leaves faint trails. */
const ROUNDING = 1 / 4

/** The orthonormal DCT-II, one frequency a row. */
const COSINES = Float64Array.from({ length: AREA }, (_, index) => {
  const [frequency, at] = [Math.floor(index / BLOCK_PX), index % BLOCK_PX]
  return Math.sqrt((frequency ? 2 : 1) / BLOCK_PX) * Math.cos((Math.PI * frequency * (at + 0.5)) / BLOCK_PX)
})
const BLOCK = new Float64Array(AREA)
const TURNED = new Float64Array(AREA)

/** Brings one tile of `decoded` as near to `wanted` as a quantiser of this step can. */
export function encode(wanted: Uint8Array, decoded: Uint8Array, square: Square, step: number): void {
  const { left, top, columns, rows, width } = square
  for (let row = 0; row < rows; row += BLOCK_PX) {
    for (let column = 0; column < columns; column += BLOCK_PX) {
      const [across, down] = [Math.min(BLOCK_PX, columns - column), Math.min(BLOCK_PX, rows - row)]
      const start = (top + row) * width + left + column
      if (across * down < AREA) BLOCK.fill(0)
      for (let y = 0; y < down; y++) {
        for (let x = 0, at = start + y * width; x < across; x++, at++)
          BLOCK[y * BLOCK_PX + x] = wanted[at] - decoded[at]
      }
      if (!quantise(step)) continue
      for (let y = 0; y < down; y++) {
        for (let x = 0, at = start + y * width; x < across; x++, at++) {
          decoded[at] = toByte(decoded[at] + BLOCK[y * BLOCK_PX + x] + 0.5)
        }
      }
    }
  }
}

/** Replaces BLOCK with what is left of it after rounding. Returns false if nothing is. */
function quantise(step: number): boolean {
  transformRows(BLOCK, TURNED)
  transformRows(TURNED, BLOCK)
  const least = (1 - ROUNDING) * step
  let keptRows = 0
  // Few coefficients are kept, so the inverse adds up only those.
  for (let index = 0; index < AREA; index++) {
    const size = Math.abs(BLOCK[index])
    if (size < least) continue
    if (keptRows === 0) TURNED.fill(0)
    const kept = Math.sign(BLOCK[index]) * step * Math.floor(size / step + ROUNDING)
    const column = index % BLOCK_PX
    keptRows |= 1 << ((index - column) / BLOCK_PX)
    for (let x = 0; x < BLOCK_PX; x++) TURNED[index - column + x] += kept * COSINES[column * BLOCK_PX + x]
  }
  if (keptRows === 0) return false
  BLOCK.fill(0)
  for (let row = 0; row < BLOCK_PX; row++) {
    if (!(keptRows & (1 << row))) continue
    for (let y = 0; y < BLOCK_PX; y++) {
      const weight = COSINES[row * BLOCK_PX + y]
      for (let x = 0; x < BLOCK_PX; x++) BLOCK[y * BLOCK_PX + x] += weight * TURNED[row * BLOCK_PX + x]
    }
  }
  return true
}

/** Writes each row's frequencies as a column. Even cosines are symmetric and odd ones antisymmetric, which halves it. */
function transformRows(from: Float64Array, to: Float64Array): void {
  for (let row = 0; row < BLOCK_PX; row++) {
    const at = row * BLOCK_PX
    for (let odd = 0, sign = 1; odd < 2; odd++, sign = -1) {
      const a = from[at] + sign * from[at + 7]
      const b = from[at + 1] + sign * from[at + 6]
      const c = from[at + 2] + sign * from[at + 5]
      const d = from[at + 3] + sign * from[at + 4]
      for (let k = odd * BLOCK_PX; k < AREA; k += 2 * BLOCK_PX) {
        to[k + row] = a * COSINES[k] + b * COSINES[k + 1] + c * COSINES[k + 2] + d * COSINES[k + 3]
      }
    }
  }
}
