import type { PixelPoint } from '../frame'
import { withoutOpenCv, type MaybeAfterOpenCv } from '../opencv'
import type { Cloth } from './cloth'
import { Contrast } from './rgb'
import { thumbnailToPicture, TILE, type SearchGrid, type Tile } from './search-grid'
import type { Thumbnail } from './thumbnail'

/** Contrast with the cloth at which a pixel may be part of a ball; the faintest green has about twice this. */
const FOREGROUND_CONTRAST = 0.055
/** A square this far each way fits inside the smallest ball, and this many of its 25 pixels must stand out. */
const CORE = { reachPx: 2, leastPixels: 15 }
/** Contrast across two pixels at which an edge's direction gets half a vote. */
const EDGE_CONTRAST = 0.05
const RIM_POINTS = 24
/** A clean ball scores near 1 and one inside a rack near 0.3; straight edges and texture cancel to 0. */
const LEAST_ROUNDNESS = 0.14

/** Places where something that is not cloth has edges running round it at a ball's radius, roundest first. */
export function findSeeds(...given: MaybeAfterOpenCv<[SearchGrid, Thumbnail, Cloth]>): PixelPoint[] {
  const [grid, thumbnail, cloth] = withoutOpenCv<[SearchGrid, Thumbnail, Cloth]>(given, 3)
  const { width, height } = thumbnail
  const filled = new Uint8Array(width * height)
  for (const tile of grid.tiles) countForeground(thumbnail, tile, cloth, filled)
  const edges = new EdgeDirections(thumbnail, cloth)
  const roundness = new Float32Array(width * height)
  const scored: number[] = []
  const score = (tile: Tile): void => {
    let rim: Rim | undefined
    for (let y = tile.row * TILE; y < (tile.row + 1) * TILE; y++) {
      for (let at = y * width + tile.column * TILE, end = at + TILE; at < end; at++) {
        if (filled[at] < CORE.leastPixels) continue
        rim ??= rimOf(tile, grid.step, width)
        roundness[at] = edges.roundness(at, rim)
        if (roundness[at] >= LEAST_ROUNDNESS) scored.push(at)
      }
    }
  }
  grid.tiles.forEach(score)
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
  return scored
    .filter((at) => around.every((offset) => roundness[at + offset] <= roundness[at]))
    .sort((a, b) => roundness[b] - roundness[a])
    .map((at) => thumbnailToPicture(grid, at % width, Math.floor(at / width)))
}

/** Counts each pixel of a tile that differs from the cloth in every core that holds it. */
function countForeground({ width, pixels }: Thumbnail, { column, row }: Tile, cloth: Cloth, cores: Uint8Array): void {
  const contrast = new Contrast(cloth.ofTile(column, row))
  const red = contrast.cloth[0]
  const green = contrast.cloth[1]
  const blue = contrast.cloth[2]
  const reach = CORE.reachPx
  for (let y = row * TILE; y < (row + 1) * TILE; y++) {
    for (let at = y * width + column * TILE, end = at + TILE; at < end; at++) {
      const apart = contrast.of(pixels[at * 3] - red, pixels[at * 3 + 1] - green, pixels[at * 3 + 2] - blue)
      if (!(apart > FOREGROUND_CONTRAST)) continue
      for (let middle = at - reach * width; middle <= at + reach * width; middle += width) {
        for (let core = middle - reach; core <= middle + reach; core++) cores[core]++
      }
    }
  }
}

/** Points round a ball's outline as index offsets, each with the doubled angle of the normal there. */
interface Rim {
  readonly offsets: Int32Array
  readonly cosines: Float32Array
  readonly sines: Float32Array
}

const rims = new WeakMap<Tile, Rim>()

function rimOf(tile: Tile, step: number, width: number): Rim {
  const known = rims.get(tile)
  if (known) return known
  const { across, along } = tile.outline
  const rim = {
    offsets: new Int32Array(RIM_POINTS),
    cosines: new Float32Array(RIM_POINTS),
    sines: new Float32Array(RIM_POINTS),
  }
  const litArc = Math.PI + 2 * Math.asin(Math.min(1, -tile.litDownTo))
  for (let i = 0; i < RIM_POINTS; i++) {
    const angle = Math.PI / 2 + litArc * ((i + 0.5) / RIM_POINTS - 0.5)
    const x = Math.round((across.u * Math.cos(angle) + along.u * Math.sin(angle)) / step)
    const y = Math.round((across.v * Math.cos(angle) + along.v * Math.sin(angle)) / step)
    const normal = Math.atan2(y, x)
    rim.offsets[i] = y * width + x
    rim.cosines[i] = Math.cos(2 * normal)
    rim.sines[i] = Math.sin(2 * normal)
  }
  rims.set(tile, rim)
  return rim
}

/** The direction of the colour edge at each pixel, as a doubled angle so that its sign does not matter. */
class EdgeDirections {
  private readonly cosines: Float32Array
  private readonly sines: Float32Array
  /** Most of a picture is bare cloth, so directions are worked out only when asked for. */
  private readonly known: Uint8Array

  constructor(
    private readonly thumbnail: Thumbnail,
    private readonly cloth: Cloth,
  ) {
    this.known = new Uint8Array(thumbnail.width * thumbnail.height)
    this.cosines = new Float32Array(this.known.length)
    this.sines = new Float32Array(this.known.length)
  }

  roundness(centre: number, { offsets, cosines, sines }: Rim): number {
    let sum = 0
    for (let i = 0; i < RIM_POINTS; i++) {
      const at = centre + offsets[i]
      if (at < 0 || at >= this.known.length) continue
      if (!this.known[at]) this.measureTileOf(at)
      sum += this.cosines[at] * cosines[i] + this.sines[at] * sines[i]
    }
    return sum / RIM_POINTS
  }

  private measureTileOf(pixel: number): void {
    const { width, height, pixels } = this.thumbnail
    const [column, row] = [Math.floor((pixel % width) / TILE), Math.floor(pixel / width / TILE)]
    const contrast = new Contrast(this.cloth.ofTile(column, row))
    const line = width * 3
    for (let y = row * TILE; y < (row + 1) * TILE; y++) {
      for (let x = column * TILE; x < (column + 1) * TILE; x++) {
        const at = y * width + x
        this.known[at] = 1
        if (x === 0 || y === 0 || x === width - 1 || y === height - 1) continue
        const i = at * 3
        const redX = pixels[i + 3] - pixels[i - 3]
        const greenX = pixels[i + 4] - pixels[i - 2]
        const blueX = pixels[i + 5] - pixels[i - 1]
        const redY = pixels[i + line] - pixels[i - line]
        const greenY = pixels[i + line + 1] - pixels[i - line + 1]
        const blueY = pixels[i + line + 2] - pixels[i - line + 2]
        const xx = contrast.of(redX, greenX, blueX) ** 2
        const yy = contrast.of(redY, greenY, blueY) ** 2
        const twiceXy = contrast.of(redX + redY, greenX + greenY, blueX + blueY) ** 2 - xx - yy
        const energy = xx + yy + EDGE_CONTRAST ** 2
        this.cosines[at] = (xx - yy) / energy
        this.sines[at] = twiceXy / energy
      }
    }
  }
}
