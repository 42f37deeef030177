import { distanceMm, type TablePoint } from '../../rules/balls'
import { POCKETS, pocketPoint } from '../../rules/table'
import type { Camera } from '../camera'
import { chromaWidth, type Frame, type PixelPoint } from '../frame'

/** Off the table; beside a cushion or a pocket; or nothing but cloth. */
export const OUTSIDE = 0
export const BORDER = 1
export const OPEN = 2

/** Fewer cells across a ball's radius than this, and touching balls merge. */
const MIN_RADIUS_CELLS = 3.5
/** Probes this far apart, in radii, cannot all miss a ball. */
const PROBE_SPACING_RADII = 0.85

const NO_PLANE = new Uint8Array(0)

export const RING = Array.from({ length: 16 }, (_, i) => [Math.cos((i * Math.PI) / 8), Math.sin((i * Math.PI) / 8)])

/** A place and a size in cells. */
export interface Disc {
  readonly col: number
  readonly row: number
  readonly radius: number
}

/**
 * The picture as cells a few to a ball's radius, read on demand so that untouched cloth costs nothing. Cells group
 * into square blocks, and the middle cell of each block is its probe.
 */
export class Grid {
  readonly step: number
  readonly cols: number
  readonly rows: number
  readonly blockSize: number
  readonly blockCols: number
  readonly blockRows: number
  readonly zones: Uint8Array
  /** The colour of the cell last read: luma above black, and chroma about zero. */
  y = 0
  cb = 0
  cr = 0
  /** The luma of black in the picture shown. */
  black = 0
  // Frames come in objects of several shapes, and reading through them would slow every cell.
  private luma: Uint8Array = NO_PLANE
  private cbPlane: Uint8Array = NO_PLANE
  private crPlane: Uint8Array = NO_PLANE
  private width = 0
  private chromaShift = 0
  // Looked up and not worked out, as division was most of the cost of reading a probe.
  private readonly probeCols: Int16Array
  private readonly probeRows: Int16Array
  private readonly blockOfCol: Int32Array
  private readonly blockOfRow: Int32Array
  private chromaStride = 0

  constructor(readonly camera: Camera) {
    const smallest = Math.min(...POCKETS.map((name) => camera.outline(pocketPoint(camera.table, name)).radiusPx))
    this.step = 2 * Math.max(1, Math.floor(smallest / (2 * MIN_RADIUS_CELLS)))
    this.blockSize = Math.max(1, Math.round((PROBE_SPACING_RADII * smallest) / this.step))
    this.blockCols = Math.floor(camera.width / this.step / this.blockSize)
    this.blockRows = Math.floor(camera.height / this.step / this.blockSize)
    this.cols = this.blockCols * this.blockSize
    this.rows = this.blockRows * this.blockSize
    const blocks = this.blockCols * this.blockRows
    const middle = this.blockSize >> 1
    this.probeCols = new Int16Array(blocks).map((_, block) => (block % this.blockCols) * this.blockSize + middle)
    this.probeRows = new Int16Array(blocks).map(
      (_, block) => Math.floor(block / this.blockCols) * this.blockSize + middle,
    )
    this.blockOfCol = new Int32Array(this.cols).map((_, col) => col / this.blockSize)
    this.blockOfRow = new Int32Array(this.rows).map((_, row) => Math.floor(row / this.blockSize) * this.blockCols)
    this.zones = new Uint8Array(blocks).map((_, block) => this.zoneOf(block))
  }

  show(frame: Frame): void {
    this.luma = frame.luma
    this.cbPlane = frame.cb
    this.crPlane = frame.cr
    this.width = frame.width | 0
    this.chromaShift = frame.chromaShift
    this.black = frame.encoding.fullRange ? 0 : 16
    this.chromaStride = chromaWidth(frame)
  }

  read(col: number, row: number): void {
    const { luma, width, chromaShift } = this
    const u = Math.imul(col, this.step)
    const v = Math.imul(row, this.step)
    const at = v * width + u
    const chromaAt = (v >> chromaShift) * this.chromaStride + (u >> chromaShift)
    this.y = ((luma[at] + luma[at + 1] + luma[at + width] + luma[at + width + 1] + 2) >> 2) - this.black
    this.cb = this.cbPlane[chromaAt] - 128
    this.cr = this.crPlane[chromaAt] - 128
  }

  holds(col: number, row: number): boolean {
    return col >= 0 && row >= 0 && col < this.cols && row < this.rows
  }

  blockAt(col: number, row: number): number {
    return this.blockOfRow[row | 0] + this.blockOfCol[col | 0]
  }

  probeCol(block: number): number {
    return this.probeCols[block]
  }

  probeRow(block: number): number {
    return this.probeRows[block]
  }

  pixelAt(col: number, row: number): PixelPoint {
    return { u: col * this.step + 0.5, v: row * this.step + 0.5 }
  }

  pointAt(col: number, row: number): TablePoint {
    return this.camera.toTable(this.pixelAt(col, row))
  }

  discAt(point: TablePoint): Disc {
    const { u, v, radiusPx } = this.camera.outline(point)
    return { col: (u - 0.5) / this.step, row: (v - 0.5) / this.step, radius: radiusPx / this.step }
  }

  /** Visits the cells within `scale` radii of a disc's centre, by true integers: rounded doubles slow every visitor. */
  eachCell({ col, row, radius }: Disc, scale: number, visit: (col: number, row: number) => void): void {
    const reach = radius * scale
    const lastRow = Math.min(this.rows - 1, Math.floor(row + reach)) | 0
    for (let j = Math.max(0, Math.ceil(row - reach)) | 0; j <= lastRow; j++) {
      const half = Math.sqrt(Math.max(0, reach * reach - (j - row) * (j - row)))
      const lastCol = Math.min(this.cols - 1, Math.floor(col + half)) | 0
      for (let i = Math.max(0, Math.ceil(col - half)) | 0; i <= lastCol; i++) visit(i, j)
    }
  }

  private zoneOf(block: number): number {
    const { camera } = this
    const { length, width, ballDiameter } = camera.table
    const pixel = this.pixelAt(this.probeCol(block), this.probeRow(block))
    // A ball stands up from the cloth, so a tilted camera sees its top against the cushion behind it.
    const [foot, top] = [camera.toTable(pixel, 0), camera.toTable(pixel, ballDiameter)]
    const inset = ({ x, y }: TablePoint): number => Math.min(length / 2 - Math.abs(x), width / 2 - Math.abs(y))
    const toPocket = ({ x, y }: TablePoint): number =>
      distanceMm(
        { x: Math.min(Math.abs(x), Math.abs(length / 2 - Math.abs(x))), y: Math.abs(y) },
        { x: 0, y: width / 2 },
      )
    const nearestPocket = Math.min(toPocket(foot), toPocket(top))
    if (Math.min(inset(foot), inset(top)) > 0.7 * ballDiameter && nearestPocket > 2 * ballDiameter) return OPEN
    return Math.max(inset(foot), inset(top)) > -0.4 * ballDiameter || nearestPocket < 1.5 * ballDiameter
      ? BORDER
      : OUTSIDE
  }
}

export function cellsBetween(a: Pick<Disc, 'col' | 'row'>, b: Pick<Disc, 'col' | 'row'>): number {
  return Math.sqrt((a.col - b.col) ** 2 + (a.row - b.row) ** 2)
}
