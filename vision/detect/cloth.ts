import type { PixelPoint } from '../frame'
import { withoutOpenCv, type MaybeAfterOpenCv } from '../opencv'
import { boxMean, boxMedian } from './filters'
import { Contrast, type Rgb } from './rgb'
import { TILE, type SearchGrid, type Tile } from './search-grid'
import { median } from '../statistics'
import type { Thumbnail } from './thumbnail'

/**
 * How far a tile may be from the cloth so far and still count as bare. The first pass starts from the whole table's
 * colour and keeps no detail, so that a rack of reds does not become part of a red cloth.
 */
const PASSES = [
  { contrast: 0.25, keepsDetail: false },
  { contrast: 0.1, keepsDetail: true },
]
/** Tiles across the window that fills in covered cloth: wider than a rack or a forearm. */
const FILL_TILES = 9
/** Tiles across the median that removes a ball's shadow, and a green ball. */
const SMOOTH_TILES = 5

/** The colour that bare cloth has in each part of this picture, with its uneven light. */
export class Cloth {
  /** Red, green and blue for each tile. */
  private colours: Uint8Array
  private readonly grid: SearchGrid

  constructor(...given: MaybeAfterOpenCv<[SearchGrid, Thumbnail]>) {
    const [grid, thumbnail] = withoutOpenCv<[SearchGrid, Thumbnail]>(given, 2)
    this.grid = grid
    const bed = grid.tiles.filter((tile) => tile.onBed)
    const seen = bed.map((tile) => meanColour(thumbnail, tile))
    const typical = [0, 1, 2].map((channel) => median(seen.map((colour) => colour[channel])))
    this.colours = new Uint8Array(grid.columns * grid.rows * 3).map((_, i) => typical[i % 3])
    for (const { contrast, keepsDetail } of PASSES) {
      const bare = new Float32Array(grid.columns * grid.rows * 4)
      bed.forEach(({ column, row }, i) => {
        const expected = this.ofTile(column, row)
        if (new Contrast(expected).between(seen[i], expected) > contrast) return
        const at = (row * grid.columns + column) * 4
        bare.set(seen[i], at)
        bare[at + 3] = 1
      })
      this.colours = this.fillAndSmooth(bare, keepsDetail)
    }
  }

  ofTile(column: number, row: number): Rgb {
    const at = (row * this.grid.columns + column) * 3
    return [this.colours[at], this.colours[at + 1], this.colours[at + 2]]
  }

  at({ u, v }: PixelPoint): Rgb {
    const { left, top, step, columns, rows } = this.grid
    const tile = (offset: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(offset / (step * TILE))))
    return this.ofTile(tile(u - left, columns), tile(v - top, rows))
  }

  /** `bare` holds each bare tile's colour and a weight of 1, and zeros elsewhere. */
  private fillAndSmooth(bare: Float32Array, keepsDetail: boolean): Uint8Array {
    const { columns, rows } = this.grid
    const around = boxMean(bare, { columns, rows, channels: 4 }, FILL_TILES)
    const filled = this.colours.slice()
    for (let tile = 0; tile < columns * rows; tile++) {
      const source = keepsDetail && bare[tile * 4 + 3] > 0 ? bare : around
      const weight = source[tile * 4 + 3]
      if (weight <= 0.01) continue
      for (let channel = 0; channel < 3; channel++) {
        filled[tile * 3 + channel] = Math.round(source[tile * 4 + channel] / weight)
      }
    }
    return boxMedian(filled, { columns, rows, channels: 3 }, SMOOTH_TILES)
  }
}

function meanColour({ width, pixels }: Thumbnail, { column, row }: Tile): Rgb {
  let red = 0
  let green = 0
  let blue = 0
  for (let y = row * TILE; y < (row + 1) * TILE; y += 2) {
    for (let x = column * TILE; x < (column + 1) * TILE; x += 2) {
      const at = (y * width + x) * 3
      red += pixels[at]
      green += pixels[at + 1]
      blue += pixels[at + 2]
    }
  }
  const count = (TILE / 2) ** 2
  return [red / count, green / count, blue / count]
}
