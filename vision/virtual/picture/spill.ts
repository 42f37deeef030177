// Sharpening and shake read a pixel's neighbours, so a change spills into the tiles around it.
import type { YuvFrame } from '../../frame'
import { clamp } from '../../statistics'
import { blankFrame, PLANES, squareOf, TILE_PX, tileColumns } from './square'

/** The unsharp mask reaches two pixels, and a shift one more. */
const SPILL_PX = 3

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
