import { cross, dot, unit, type Vector3 } from '../../matrix'
import { mix } from '../maths'
import { TILE_PX, tileColumns } from './square'
import type { Tile } from './tile'
import type { Point, View } from './view'

/** How a virtual projector hangs. Only the pictures and the tests may know. */
export interface Projector {
  /** Table millimetres, with z above the bed. */
  readonly lens: Vector3
  /** Where the middle of its picture falls. */
  readonly aim: Point
  /** The direction on the table that points up its picture, in radians from +x toward +y. */
  readonly up: number
  /** The distance to the picture, over the picture's width. */
  readonly throwRatio: number
  /** As when it shines by way of a mirror. */
  readonly mirrored: boolean
  /** The share by which its lens pulls in the ends of the picture. */
  readonly barrel: number
  /** Its full white, as a multiple of the lamps' light at the blue spot. */
  readonly power: number
  readonly lagS: number
}

/** RGBA, as a canvas gives it. */
export interface SlideImage {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray
}

const SLIDE_ASPECT = 16 / 9
/** The share of any colour of light that the cloth's fibres throw back, whatever their dye. */
const SHEEN = 0.05
/** Things no higher than this are redrawn when the slide changes: balls and hands. Anything higher is moving. */
const LIT_HEIGHT_MM = 130
const BLOCK_PX = 8

/** Returns the function that writes where a point is in the projector's picture, in shares of its width and height. */
export function optics({
  lens,
  aim,
  up,
  throwRatio,
  mirrored,
  barrel,
}: Projector): (point: Vector3, out: Point) => void {
  const forward = unit([aim.x - lens[0], aim.y - lens[1], -lens[2]])
  const right = unit(cross(forward, [Math.cos(up), Math.sin(up), 0]))
  const down = cross(forward, right)
  return ([x, y, z], out) => {
    const ray: Vector3 = [x - lens[0], y - lens[1], z - lens[2]]
    const zoom = throwRatio / dot(ray, forward)
    const across = dot(ray, right) * zoom
    const below = dot(ray, down) * zoom
    const bend = 1 + 4 * barrel * (across * across + below * below)
    out.x = 0.5 + (mirrored ? -across : across) * bend
    out.y = 0.5 + below * bend * SLIDE_ASPECT
  }
}

/** A projector's light, on whatever the camera sees. It casts no shadows of its own. */
export class Beam {
  private image: SlideImage = { width: 0, height: 0, data: new Uint8ClampedArray() }
  private readonly throwTo: ReturnType<typeof optics>
  /** For each tile, the left, top, right and bottom of the part of the slide that can fall in it. */
  private readonly reaches: number[][] = []
  private lit = new Set<number>()

  constructor(
    readonly projector: Projector,
    private readonly view: View,
  ) {
    this.throwTo = optics(projector)
    const { width, height } = view.camera
    for (let top = 0; top < height; top += TILE_PX) {
      for (let left = 0; left < tileColumns(width) * TILE_PX; left += TILE_PX)
        this.reaches.push(this.reachOf(left, top))
    }
  }

  litTiles(): Iterable<number> {
    return this.lit
  }

  /** Returns the tiles that must be redrawn. */
  show(image: SlideImage): number[] {
    const { width, height } = image
    const now = new Uint32Array(image.data.buffer)
    const before = this.image.data.length === image.data.length ? new Uint32Array(this.image.data.buffer) : undefined
    const columns = Math.ceil(width / BLOCK_PX)
    const lit = new Uint8Array(columns * Math.ceil(height / BLOCK_PX))
    const changed = new Uint8Array(lit.length)
    for (let pixel = 0; pixel < now.length; pixel++) {
      const colour = now[pixel] & 0xffffff
      const earlier = before ? before[pixel] & 0xffffff : 0
      if ((colour | earlier) === 0) continue
      const block = Math.floor(pixel / width / BLOCK_PX) * columns + Math.floor((pixel % width) / BLOCK_PX)
      if (colour !== 0) lit[block] = 1
      if (colour !== earlier) changed[block] = 1
    }
    const tilesUnder = (blocks: Uint8Array): number[] =>
      [...this.reaches.keys()].filter((tile) => {
        const [left, top, right, bottom] = this.reaches[tile]
        const [first, last] = [Math.max(0, left * width - 2), Math.min(width - 1, right * width + 2)]
        const lastRow = Math.min(height - 1, bottom * height + 2) / BLOCK_PX
        for (let row = Math.floor(Math.max(0, top * height - 2) / BLOCK_PX); row <= lastRow; row++) {
          for (let column = Math.floor(first / BLOCK_PX); column <= last / BLOCK_PX; column++) {
            if (blocks[row * columns + column]) return true
          }
        }
        return false
      })
    this.image = image
    this.lit = new Set(tilesUnder(lit))
    return tilesUnder(changed)
  }

  /** Light adds in proportion to what a surface throws back, and levels go as its square root. */
  shine({ rgb, heights, rowEnds }: Tile, index: number): void {
    if (!this.lit.has(index)) return
    const { width, height, data } = this.image
    const onSlide: Point = { x: 0, y: 0 }
    for (let at = 0; at < heights.length; at++) {
      const row = 4 * Math.floor(at / TILE_PX)
      const share = (at % TILE_PX) / (TILE_PX - 1)
      const x = mix(rowEnds[row], rowEnds[row + 2], share)
      const y = mix(rowEnds[row + 1], rowEnds[row + 3], share)
      this.throwTo(this.raised(x, y, heights[at]), onSlide)
      const u = onSlide.x * width - 0.5
      const v = onSlide.y * height - 0.5
      if (!(u >= 0 && v >= 0 && u < width - 1 && v < height - 1)) continue
      const first = 4 * (Math.floor(v) * width + Math.floor(u))
      let lamps = 0
      for (let channel = 0; channel < 3; channel++) {
        const [upper, lower] = [first + channel, first + channel + 4 * width]
        const level = mix(mix(data[upper], data[upper + 4], u % 1), mix(data[lower], data[lower + 4], u % 1), v % 1)
        if (level === 0) continue
        lamps ||= this.view.lighting.at(x, y)
        const sample = channel * heights.length + at
        const seen = rgb[sample]
        const thrownBack = (seen / lamps) ** 2 + SHEEN * 255 ** 2
        rgb[sample] = Math.sqrt(seen * seen + this.projector.power * (level / 255) ** 2 * thrownBack)
      }
    }
  }

  /** The point at a height on the camera's line of sight to a point of the bed. */
  private raised(x: number, y: number, heightMm: number): Vector3 {
    const { lens } = this.view.camera
    const share = heightMm / lens[2]
    return [mix(x, lens[0], share), mix(y, lens[1], share), heightMm]
  }

  private reachOf(left: number, top: number): number[] {
    const reach = [Infinity, Infinity, -Infinity, -Infinity]
    const point: Point = { x: 0, y: 0 }
    for (let corner = 0; corner < 8; corner++) {
      this.view.onBed(left + (corner & 1 ? TILE_PX : 0), top + (corner & 2 ? TILE_PX : 0), point)
      this.throwTo(this.raised(point.x, point.y, corner & 4 ? LIT_HEIGHT_MM : 0), point)
      reach[0] = Math.min(reach[0], point.x)
      reach[1] = Math.min(reach[1], point.y)
      reach[2] = Math.max(reach[2], point.x)
      reach[3] = Math.max(reach[3], point.y)
    }
    return reach
  }
}
