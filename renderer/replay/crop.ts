// Keeps the table in a picture and nothing else, so that no spectator is filmed.
import { standardTable } from '../../rules/table'
import { Camera } from '../../vision/camera'
import { chromaWidth, frameBytes, frameFromPlanes, type FrameFormat, type PixelPoint } from '../../vision/frame'
import type { Rig } from '../../vision/rig'
import { clothUpTo } from '../picture/markings'
import type { Crop } from './replay'

/** From the cushion's nose to the outside of the wooden rail: 130 mm on a full-size table. */
const RAIL_DIAMETERS = 2.5
/** The top of a rail is about this far above the bed. */
const RAIL_HEIGHT_DIAMETERS = 0.85
/** An encoder's block. It also lets a camera creep without changing the size of its clips. */
const BLOCK_PX = 16
const NO_COLOUR = 128

type Span = readonly [from: number, to: number]

function railOutline(rig: Rig): PixelPoint[] {
  const { length, width, ballDiameter } = rig.table
  const rails = 2 * RAIL_DIAMETERS * ballDiameter
  const outer = standardTable({ length: length + rails, width: width + rails, ballDiameter })
  const camera = new Camera(rig)
  return clothUpTo(outer, outer.length / 2).map((point) => camera.toPixel(point, RAIL_HEIGHT_DIAMETERS * ballDiameter))
}

/** The stretches of row `v` that lie inside an outline, which a lens may have bent inward. */
function spansAt(outline: readonly PixelPoint[], v: number): Span[] {
  const crossings = outline
    .flatMap((a, index) => {
      const b = outline[(index + 1) % outline.length]
      return a.v <= v === b.v <= v ? [] : [a.u + ((b.u - a.u) * (v - a.v)) / (b.v - a.v)]
    })
    .sort((a, b) => a - b)
  return crossings.flatMap((from, index): Span[] => (index % 2 === 0 ? [[from, crossings[index + 1]]] : []))
}

/** Starts on an even pixel, where colour samples start. */
function extent(values: readonly number[], limit: number): [start: number, size: number] {
  const evenLimit = limit - (limit % 2)
  const first = Math.max(0, 2 * Math.floor(Math.min(...values) / 2))
  const wanted = BLOCK_PX * Math.ceil((Math.min(limit, Math.max(...values)) - first) / BLOCK_PX)
  const size = Math.min(evenLimit, Math.max(BLOCK_PX, wanted))
  return [Math.min(first, evenLimit - size), size]
}

export class TableCropper {
  readonly crop: Crop
  readonly format: FrameFormat
  /** For each row of the crop, in the picture's own columns. */
  private readonly spans: Span[][]
  private readonly buffer: ArrayBuffer

  constructor(
    rig: Rig,
    private readonly source: FrameFormat,
  ) {
    const outline = railOutline(rig)
    const [left, width] = extent(
      outline.map(({ u }) => u),
      source.width,
    )
    const [top, height] = extent(
      outline.map(({ v }) => v),
      source.height,
    )
    this.crop = { left, top, width, height }
    this.format = { ...source, width, height }
    this.spans = Array.from({ length: height }, (_, row) =>
      spansAt(outline, top + row)
        .map(([from, to]): Span => [Math.max(left, Math.ceil(from)), Math.min(left + width, Math.floor(to))])
        .filter(([from, to]) => from < to),
    )
    this.buffer = new ArrayBuffer(frameBytes(this.format))
    const black = source.encoding.fullRange ? 0 : 16
    new Uint8Array(this.buffer).fill(NO_COLOUR).fill(black, 0, width * height)
  }

  /** Black outside the rails. The next call writes over the result. */
  apply(picture: ArrayBuffer): ArrayBuffer {
    const from = frameFromPlanes(new Uint8Array(picture), this.source, 0)
    const to = frameFromPlanes(new Uint8Array(this.buffer), this.format, 0)
    this.copy(from.luma, from.width, to.luma, 0)
    this.copy(from.cb, chromaWidth(from), to.cb, from.chromaShift)
    this.copy(from.cr, chromaWidth(from), to.cr, from.chromaShift)
    return this.buffer
  }

  private copy(from: Uint8Array, fromWidth: number, to: Uint8Array, shift: number): void {
    const { left, top, width, height } = this.crop
    for (let row = 0; row < height >> shift; row++) {
      const start = ((top >> shift) + row) * fromWidth
      for (const [first, last] of this.spans[row << shift]) {
        const kept = from.subarray(start + (first >> shift), start + (last >> shift))
        to.set(kept, row * (width >> shift) + ((first - left) >> shift))
      }
    }
  }
}
