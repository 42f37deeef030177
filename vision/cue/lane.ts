// The strip of table along the cue ball's line, in which a cue shows as a thin, bright ridge.
// Places are millimetres from where the ball lay, x ahead and y to the left, as they appear at the height of its centre.
import type { TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import { bilinear } from '../detect/rgb'
import type { PixelPoint } from '../frame'
import { across, along, dot, leftOf, minus, type Vector } from '../plane'
import { median } from '../statistics'

/** Back to the bridge hand, and on to the end of a long follow-through. */
export const REACH_DIAMETERS = 6.5
/** A shaft's, at the bridge. */
const CUE_RADIUS_MM = 6.5
const BLUR_PX = 1.2
/** From the middle of a cue to the cloth beside it. */
const SIDE_ROWS = 4
/** How far a cue may be from the ball's line: in radians, in ball radii at the tip, and raised, as a gradient. */
const MOST = { turn: 0.07, offset: 0.7, rise: 0.3 }
/** Added to the cloth's luma, so that a dim picture's noise is not taken for contrast. */
const DARK_LEVELS = 20
/** A place is part of the shaft if it has this share of the shaft's contrast. The tip is its thinnest part. */
const LEAST_SHARE = 0.4
/** A hand may hide this much of a shaft. */
const LONGEST_GAP_MM = 100
/** The contrast that is expected of a cue before one has been found. */
const FAINT_CUE = 0.3

/** A part of one picture's luma. `left` and `top` place it in the steadied picture. */
export interface Still {
  readonly t: number
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  readonly luma: Uint8Array
}

/** y = offset + gradient * x */
export interface Line {
  readonly offset: number
  readonly gradient: number
}

export interface Shaft extends Line {
  /** Where it comes out from the hand, and where it ends. */
  readonly root: number
  readonly tip: number
  /** How much brighter it is than what lies beside it, as a share. */
  readonly contrast: number
}

export class Lane {
  /** With z above the ball's centre. */
  readonly lens: TablePoint & { readonly z: number }
  /** What a pixel spans along the lane, and across it. */
  readonly pixelMm: Vector
  readonly reachMm: number
  private readonly stepMm: Vector
  private readonly columns: number
  private readonly rows: number
  private readonly offsetMm: number
  private readonly gradients: readonly [least: number, most: number]
  private readonly pixels: Float32Array
  /** Of the still on show. Each is read when it is first needed. */
  private readonly levels: Float32Array
  private still?: Still

  constructor(
    readonly camera: Camera,
    private readonly origin: TablePoint,
    private readonly ahead: Vector,
  ) {
    const radius = camera.table.ballDiameter / 2
    const toLens = minus(camera.nadir, origin)
    const lens = (this.lens = { x: dot(ahead, toLens), y: across(ahead, toLens), z: camera.lens[2] - radius })
    const [centre, on, aside] = [this.pixelAt(0, 0), this.pixelAt(1, 0), this.pixelAt(0, 1)]
    const alongPx = Math.hypot(on.u - centre.u, on.v - centre.v)
    const areaPx = Math.abs((on.u - centre.u) * (aside.v - centre.v) - (on.v - centre.v) * (aside.u - centre.u))
    this.pixelMm = { x: 1 / alongPx, y: alongPx / areaPx }
    const sidePx = (CUE_RADIUS_MM / radius) * camera.outline(origin).radiusPx + BLUR_PX
    this.stepMm = { x: Math.max(2, 0.7 * this.pixelMm.x), y: (sidePx * this.pixelMm.y) / SIDE_ROWS }
    this.reachMm = REACH_DIAMETERS * 2 * radius
    this.offsetMm = MOST.offset * radius * Math.hypot(1, lens.y / lens.z)
    // A raised cue seems turned, unless it points at the camera.
    const seen = [0, MOST.rise].flatMap((rise) =>
      [-MOST.turn, MOST.turn].map(
        (turn) => (turn * lens.z + rise * lens.y) / Math.max(lens.z / 2, lens.z + rise * lens.x),
      ),
    )
    this.gradients = [Math.min(...seen), Math.max(...seen)]
    const halfWidthMm = this.offsetMm + this.reachMm * Math.max(...seen.map(Math.abs))
    this.columns = 2 * Math.floor(this.reachMm / this.stepMm.x) + 1
    this.rows = 2 * (Math.ceil(halfWidthMm / this.stepMm.y) + 3 * SIDE_ROWS) + 1
    this.levels = new Float32Array(this.columns * this.rows)
    this.pixels = new Float32Array(2 * this.levels.length).fill(NaN)
  }

  pixelAt(x: number, y: number): PixelPoint {
    return this.camera.toPixel(along(along(this.origin, this.ahead, x), leftOf(this.ahead), y))
  }

  show(still: Still): this {
    this.still = still
    this.levels.fill(NaN)
    return this
  }

  /** The longest shaft behind the ball, on any line from which the ball could have been struck. */
  findShaft(): Shaft | undefined {
    const { offsetMm, stepMm, gradients, reachMm } = this
    const lines = range(-offsetMm, offsetMm, 2 * stepMm.y).flatMap((offset) =>
      range(...gradients, (2 * stepMm.y) / reachMm).map((gradient) => ({ offset, gradient })),
    )
    return this.longest(lines, -reachMm, 0, FAINT_CUE, false)
  }

  /** The same shaft at another moment. It slides and turns on the bridge. */
  followShaft({ offset, gradient, root, contrast }: Shaft, untilMm: number): Shaft | undefined {
    const { stepMm, lens, reachMm } = this
    const swing = MOST.turn * Math.hypot(1, lens.y / lens.z)
    const lines = range(-swing, swing, (1.5 * stepMm.y) / reachMm).flatMap((turn) =>
      [-1, 0, 1].map((rows) => ({ offset: offset + rows * stepMm.y - turn * root, gradient: gradient + turn })),
    )
    return this.longest(lines, root, untilMm, contrast, true)
  }

  /** Whether there is only cloth round a shaft's end. If not, it may be a finger's, or only go out of sight there. */
  endsInTheOpen(shaft: Shaft): boolean {
    const { root, tip, contrast } = shaft
    const clearMm = Math.max(6, 2 * this.pixelMm.x)
    if (tip - root < 2 * clearMm || tip + 3 * clearMm > this.reachMm) return false
    const levelOver = (from: number, to: number, aside: number): number =>
      median(this.cellsOn(shaft, from, to).map(([column, row]) => this.level(column, row + aside)))
    const sides = [-2.5, -2, -1.5, -1, 1, 1.5, 2, 2.5].map((widths) => widths * SIDE_ROWS)
    const beside = sides.map((aside) => levelOver(tip - 3 * clearMm, tip, aside))
    const [beyond, ...ahead] = [0, ...sides].map((aside) => levelOver(tip + clearMm, tip + 3 * clearMm, aside))
    const cloth = median(ahead)
    return beyond > cloth / 2 && Math.max(beyond, ...beside) < cloth + (contrast * (cloth + DARK_LEVELS)) / 2
  }

  /** The shaft's middle line by least squares, with the standard error of its gradient. */
  middleOf(shaft: Shaft): Line & { readonly error: number } {
    const { stepMm, rows, columns, pixelMm } = this
    const points = this.cellsOn(shaft, shaft.root, shaft.tip).flatMap(([column, row]) => {
      let [sum, moment] = [0, 0]
      for (let near = row - SIDE_ROWS; near <= row + SIDE_ROWS; near++) {
        const weight = Math.max(0, this.ridge(column, near))
        sum += weight
        moment += weight * near
      }
      const isPlain = this.ridge(column, row) > shaft.contrast / 2
      return isPlain
        ? { x: (column - (columns - 1) / 2) * stepMm.x, y: (moment / sum - (rows - 1) / 2) * stepMm.y }
        : []
    })
    const { offset, gradient, strayed, spread } = lineThrough(points)
    // Neighbours share their errors, so the residual is not divided among them.
    return { offset, gradient, error: Math.hypot(strayed, 0.1 * pixelMm.y) / (2 * spread) }
  }

  private longest(
    lines: readonly Line[],
    from: number,
    to: number,
    usual: number,
    isRooted: boolean,
  ): Shaft | undefined {
    const { stepMm, columns, rows } = this
    const [middle, first, last] = [(columns - 1) / 2, this.columnAt(from), this.columnAt(to)]
    const lost = (LEAST_SHARE * LONGEST_GAP_MM) / stepMm.x
    let best = { score: 0, line: lines[0], root: 0, tip: 0 }
    for (const line of lines) {
      const [start, rate] = [(rows - 1) / 2 + line.offset / stepMm.y, (line.gradient * stepMm.x) / stepMm.y]
      for (let column = first, root = first, score = 0; column <= last; column++) {
        score +=
          Math.max(0, Math.min(1, this.ridge(column, Math.round(start + rate * (column - middle))) / usual)) -
          LEAST_SHARE
        if (score > best.score) best = { score, line, root, tip: column }
        if (isRooted && score < -lost) break
        if (score >= 0 || isRooted) continue
        score = 0
        root = column + 1
      }
    }
    if (best.score === 0) return undefined
    const [root, tip] = [(best.root - middle) * stepMm.x, (best.tip + 0.5 - middle) * stepMm.x]
    const contrast = median(this.cellsOn(best.line, root, tip).map(([column, row]) => this.ridge(column, row)))
    return { ...best.line, root, tip, contrast }
  }

  private columnAt(x: number): number {
    return Math.round(x / this.stepMm.x + (this.columns - 1) / 2)
  }

  private cellsOn({ offset, gradient }: Line, from: number, to: number): [column: number, row: number][] {
    const { stepMm, rows } = this
    return range(from, to, stepMm.x).map((x) => [
      this.columnAt(x),
      Math.round((offset + gradient * x) / stepMm.y + (rows - 1) / 2),
    ])
  }

  /** Against the brighter side, so that the edge of a hand or of a cushion is no ridge. */
  private ridge(column: number, row: number): number {
    const side = Math.max(this.level(column, row - SIDE_ROWS), this.level(column, row + SIDE_ROWS))
    return (this.level(column, row) - side) / (side + DARK_LEVELS)
  }

  /** White outside the lane or the picture, so that nothing there is taken for a cue or for cloth. */
  private level(column: number, row: number): number {
    const { columns, rows, levels, pixels, still, stepMm } = this
    if (!still || column < 0 || column >= columns || row < 0 || row >= rows) return 255
    const cell = row * columns + column
    if (!Number.isNaN(levels[cell])) return levels[cell]
    if (Number.isNaN(pixels[2 * cell])) {
      const { u, v } = this.pixelAt((column - (columns - 1) / 2) * stepMm.x, (row - (rows - 1) / 2) * stepMm.y)
      pixels.set([u, v], 2 * cell)
    }
    const u = pixels[2 * cell] - still.left
    const v = pixels[2 * cell + 1] - still.top
    const isInside = u >= 0 && v >= 0 && u < still.width && v < still.height
    return (levels[cell] = isInside ? bilinear(still.luma, still.width, still.height, u, v) : 255)
  }
}

function range(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step)
}

/** By least squares. `strayed` is the deviation of y from the line, and `spread` is that of x from its mean. */
export function lineThrough(points: readonly Vector[]): Line & { readonly strayed: number; readonly spread: number } {
  const mean = (of: (point: Vector) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)]
  const spread = Math.sqrt(mean(({ x }) => (x - meanX) ** 2))
  const gradient = mean(({ x, y }) => (x - meanX) * (y - meanY)) / spread ** 2
  const offset = meanY - gradient * meanX
  return { offset, gradient, spread, strayed: Math.sqrt(mean(({ x, y }) => (y - offset - gradient * x) ** 2)) }
}
