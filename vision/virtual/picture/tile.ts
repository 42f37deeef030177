import { rgbCoefficients, DEFAULT_ENCODING, type YuvFrame } from '../../frame'
import { distanceToSegment } from '../../plane'
import type { Backdrop } from './backdrop'
import type { Chip } from './chip'
import type { Look } from './look'
import { TILE_PX, tileColumns } from './square'
import { LATTICE } from './texture'
import type { Disc, Point, View } from './view'

const AREA = TILE_PX * TILE_PX

/** Something to draw, prepared once and painted into each tile that it touches. */
export interface Sprite {
  readonly tiles: readonly number[]
  /** Lower layers are painted first. */
  readonly layer: number
  paint(tile: Tile): void
}

/** The tiles that a disc touches as it sweeps from one place to another. */
export function tilesAlong({ camera }: View, from: Disc, to: Disc): number[] {
  const reach = Math.max(from.radiusPx, to.radiusPx) + 1
  const span = (a: number, b: number, size: number): [number, number] => [
    Math.max(0, Math.floor((Math.min(a, b) - reach) / TILE_PX)),
    Math.floor(Math.min(size - 1, Math.max(a, b) + reach) / TILE_PX),
  ]
  const [left, right] = span(from.u, to.u, camera.width)
  const [top, bottom] = span(from.v, to.v, camera.height)
  const [start, end] = [from, to].map(({ u, v }) => ({ x: u, y: v }))
  const tiles: number[] = []
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const centre = { x: (column + 0.5) * TILE_PX - 0.5, y: (row + 0.5) * TILE_PX - 0.5 }
      const touches = distanceToSegment(centre, start, end) < reach + TILE_PX * Math.SQRT1_2
      if (touches) tiles.push(row * tileColumns(camera.width) + column)
    }
  }
  return tiles
}

const { black, gain, rCr, bCb, gCr, gCb } = rgbCoefficients(DEFAULT_ENCODING)
const GREEN_WEIGHT = 1 / (1 - gCr / rCr - gCb / bCb)
const RED_WEIGHT = (-gCr / rCr) * GREEN_WEIGHT
const BLUE_WEIGHT = (-gCb / bCb) * GREEN_WEIGHT

/** The square of the picture that is being repainted. It lies in the chip's memory, as tile.as expects it. */
export class Tile {
  left = 0
  top = 0
  /** All the reds, then the greens, then the blues. */
  readonly rgb: Float32Array
  readonly heights: Float32Array
  /** For each row, the x and y on the bed of its first pixel, and of its last. */
  readonly rowEnds: Float32Array
  readonly calls: Chip['kernel']['calls']
  readonly addresses: Readonly<Record<'tile' | 'rgb' | 'heights' | 'lattice', number>>
  private readonly view: View
  private readonly end: Point = { x: 0, y: 0 }

  constructor({ view, rgb, heights }: Backdrop, chip: Chip) {
    const floats = chip.floats(5 * AREA + 4 * TILE_PX)
    this.rgb = floats.subarray(0, 3 * AREA)
    this.heights = floats.subarray(3 * AREA, 4 * AREA)
    this.rowEnds = floats.subarray(5 * AREA)
    this.view = view
    this.calls = chip.kernel.calls
    this.addresses = {
      tile: floats.byteOffset,
      rgb: chip.take(rgb),
      heights: chip.take(heights),
      lattice: chip.take(LATTICE),
    }
  }

  load(index: number): void {
    const { view, addresses, end, rowEnds } = this
    const { width, height } = view.camera
    this.left = (index % tileColumns(width)) * TILE_PX
    this.top = Math.floor(index / tileColumns(width)) * TILE_PX
    this.calls.fetch(addresses.tile, addresses.rgb, addresses.heights, width, height, this.left, this.top)
    for (let at = 0; at < 2 * TILE_PX; at++) {
      view.onBed(this.left + (at & 1) * (TILE_PX - 1), this.top + (at >> 1), end)
      rowEnds[2 * at] = end.x
      rowEnds[2 * at + 1] = end.y
    }
  }

  /** Blends a colour, premultiplied by its `cover`, over one pixel. */
  blend(at: number, red: number, green: number, blue: number, cover: number): void {
    const { rgb } = this
    rgb[at] = rgb[at] * (1 - cover) + red
    rgb[at + AREA] = rgb[at + AREA] * (1 - cover) + green
    rgb[at + 2 * AREA] = rgb[at + 2 * AREA] * (1 - cover) + blue
  }

  /** Writes the tile into an I420 frame in the chip's memory, in the camera's colours. */
  store({ width, height, luma, cb, cr }: YuvFrame, { cast, magenta, saturation, brightness }: Look): void {
    const { tile } = this.addresses
    this.calls.recolour(tile, cast[0], cast[1], cast[2], magenta, saturation, RED_WEIGHT, BLUE_WEIGHT)
    // prettier-ignore
    this.calls.develop(
      tile, luma.byteOffset, cb.byteOffset, cr.byteOffset, width, height, this.left, this.top,
      brightness, RED_WEIGHT, BLUE_WEIGHT, black, gain, bCb, rCr,
    )
  }
}
