// Sharpening and shake read a pixel's neighbours, so a change spills into the tiles around it.
import type { YuvFrame } from '../../frame'
import { clamp } from '../../statistics'
import { blankFrame, PLANES, squareOf, toByte, type Square } from './square'
import { TILE_PX, tileColumns } from './tile'

/** The unsharp mask's blur is five pixels wide. */
const BLUR_REACH_PX = 2
/** The blur's reach and then a shift's. */
const SPILL_PX = BLUR_REACH_PX + 1
const BLURRED_ROWS = new Int32Array(TILE_PX * (TILE_PX + 2 * BLUR_REACH_PX))

/** Finds the tiles that the filters must do again, by where in a repainted tile the pixels really changed. */
export class Spill {
  private readonly before: YuvFrame

  constructor(private readonly picture: YuvFrame) {
    this.before = blankFrame(picture)
  }

  /** Adds to `tiles` those that a repainted tile's changes reach. */
  collect(tile: number, tiles: Set<number>): void {
    const { picture } = this
    let [minU, maxU, minV, maxV] = [Infinity, -Infinity, Infinity, -Infinity]
    for (const plane of PLANES) {
      const { left, top, columns, rows, side, width } = squareOf(picture, plane, tile)
      const [now, before, scale] = [picture[plane], this.before[plane], TILE_PX / side]
      for (let row = top; row < top + rows; row++) {
        const start = row * width
        let first = left
        let last = left + columns - 1
        while (first <= last && now[start + first] === before[start + first]) first++
        if (first > last) continue
        while (now[start + last] === before[start + last]) last--
        for (let at = start + first; at <= start + last; at++) before[at] = now[at]
        minU = Math.min(minU, first * scale)
        maxU = Math.max(maxU, last * scale)
        minV = Math.min(minV, row * scale)
        maxV = Math.max(maxV, row * scale)
      }
    }
    if (minU > maxU) return
    const tileAt = (pixel: number, size: number): number => Math.floor(clamp(pixel, 0, size - 1) / TILE_PX)
    const [left, right] = [tileAt(minU - SPILL_PX, picture.width), tileAt(maxU + SPILL_PX, picture.width)]
    for (let row = tileAt(minV - SPILL_PX, picture.height); row <= tileAt(maxV + SPILL_PX, picture.height); row++) {
      for (let column = left; column <= right; column++) tiles.add(row * tileColumns(picture.width) + column)
    }
  }
}

/** An unsharp mask on one tile's luma, which leaves a halo on each side of an edge. */
export function sharpen(from: Uint8Array, to: Uint8Array, square: Square, amount: number): void {
  const { left, top, columns, rows, width, height } = square
  const last = width - 1
  for (let row = 0; row < rows + 2 * BLUR_REACH_PX; row++) {
    const start = clamp(top + row - BLUR_REACH_PX, 0, height - 1) * width
    let a = from[start + Math.max(0, left - 2)]
    let b = from[start + Math.max(0, left - 1)]
    let c = from[start + left]
    let d = from[start + Math.min(last, left + 1)]
    for (let column = 0; column < columns; column++) {
      const e = from[start + Math.min(last, left + column + 2)]
      BLURRED_ROWS[row * TILE_PX + column] = a + e + 4 * (b + d) + 6 * c
      a = b
      b = c
      c = d
      d = e
    }
  }
  const [sums, weight] = [BLURRED_ROWS, Math.round(256 * amount)]
  for (let row = 0; row < rows; row++) {
    for (let i = row * TILE_PX, end = i + columns, at = (top + row) * width + left; i < end; i++, at++) {
      const blurred =
        sums[i] + sums[i + 4 * TILE_PX] + 4 * (sums[i + TILE_PX] + sums[i + 3 * TILE_PX]) + 6 * sums[i + 2 * TILE_PX]
      to[at] = toByte(from[at] + ((weight * (256 * from[at] - blurred) + 0x8000) >> 16))
    }
  }
}
