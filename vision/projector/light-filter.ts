import type { Capsule, Ink } from '../../rules/marks'
import type { Camera } from '../camera'
import type { Cloth } from '../detect/cloth'
import { chromaWidth, frameBytes, frameFromPlanes, yuvFrame, rgbCoefficients, type YuvFrame } from '../frame'
import type { Vector3 } from '../matrix'
import { along, minus, size } from '../plane'
import type { Briefing } from './messages'

/** A margin round each lit shape, for the mapping's error and the blur of two lenses. */
const MARGIN = { mm: 5, px: 2.5 }
/** Light adds between these shares of its measured glow to each of red, green and blue, give or take noise. */
const ADDS = { least: -0.15, most: 1.3, noiseLevels: 12 }
/**
 * At most, an ink adds this many times as much of the red or the blue glow as of the green. A cue's blurred edge adds
 * more red than that, and a lit green ball more blue.
 */
const TINTS: Partial<Record<Ink, number>> = { red: 4, bad: 3, brown: 2.4, pink: 2.4, blue: 2.2 }
const USUAL_TINT = 1.3
/** A cell that is no brighter than this, in levels summed over red, green and blue, is left as it is. */
const VISIBLE_LEVELS = 12

/**
 * Takes the projector's light out of pictures, so that the rest of vision sees bare cloth. A cell of 2 by 2 pixels is
 * put back only if it was lit lately and has a colour that lit cloth can have. Balls, hands and cues have other
 * colours.
 */
export class LightFilter {
  private readonly columns: number
  /** For each cell, the time until which light may show in it. */
  private readonly litUntil: Float64Array
  private readonly tints: Float32Array
  private cells: number[] = []
  private copy?: YuvFrame

  constructor(readonly camera: Camera) {
    this.columns = camera.width >> 1
    this.litUntil = new Float64Array(this.columns * (camera.height >> 1)).fill(-Infinity)
    this.tints = new Float32Array(this.litUntil.length)
  }

  /** Sets what is lit now. The previous slide may still reach the camera until `fadesAt`. */
  relight({ light, masks, maskMm }: Pick<Briefing, 'light' | 'masks' | 'maskMm'>, fadesAt: number): void {
    const { litUntil, tints, cells } = this
    for (const cell of cells) litUntil[cell] = Math.min(litUntil[cell], fadesAt)
    if (light.length === 0) return
    const masked = new Set<number>()
    const radius = maskMm - 2 * MARGIN.mm
    for (const at of masks) this.eachCell({ from: at, to: at, radius }, -MARGIN.px, (cell) => masked.add(cell))
    for (const capsule of light) {
      const tint = TINTS[capsule.ink ?? 'plain'] ?? USUAL_TINT
      this.eachCell({ ...capsule, radius: capsule.radius + MARGIN.mm }, MARGIN.px, (cell) => {
        if (masked.has(cell)) return
        const isNew = litUntil[cell] === -Infinity
        if (isNew) cells.push(cell)
        tints[cell] = Math.max(isNew ? 0 : tints[cell], tint)
        litUntil[cell] = Infinity
      })
    }
  }

  /** The frame itself if nothing is lit, or else a copy that lasts until the next call. */
  apply(frame: YuvFrame, cloth: Cloth, glow: Vector3): YuvFrame {
    this.forget(frame.t)
    if (this.cells.length === 0) return frame
    const copy = this.copyOf(frame)
    const { luma, cb, cr, width, chromaShift } = copy
    const { black, gain, rCr, gCb, gCr, bCb } = rgbCoefficients(frame.encoding)
    const stride = chromaWidth(frame)
    const [least, most] = [ADDS.least, ADDS.most].map((share) =>
      glow.map((level) => share * level + Math.sign(share) * ADDS.noiseLevels),
    )
    const [redPerGreen, , bluePerGreen] = glow.map((level) => level / Math.max(1, glow[1]))
    let [bare, bareFor] = [glow, -1]
    for (const cell of this.cells) {
      const u = 2 * (cell % this.columns)
      const v = 2 * Math.floor(cell / this.columns)
      const at = v * width + u
      const chroma = (v >> chromaShift) * stride + (u >> chromaShift)
      // The cloth's colour is kept by tiles far wider than eight cells, and looking it up was most of the cost.
      if (cell >> 3 !== bareFor) {
        const colour = cloth.colourAt(this.camera.toTable({ u, v }))
        const grey = (colour[1] - (gCb * colour[2]) / bCb - (gCr * colour[0]) / rCr) / (1 - gCb / bCb - gCr / rCr)
        bare = [grey / gain, (colour[2] - grey) / bCb, (colour[0] - grey) / rCr]
      }
      bareFor = cell >> 3
      const y = gain * ((luma[at] + luma[at + 1] + luma[at + width] + luma[at + width + 1]) / 4 - black - bare[0])
      const blueness = cb[chroma] - 128 - bare[1]
      const redness = cr[chroma] - 128 - bare[2]
      const red = y + rCr * redness
      const green = y + gCb * blueness + gCr * redness
      const blue = y + bCb * blueness
      if (red + green + blue < VISIBLE_LEVELS || red < least[0] || green < least[1] || blue < least[2]) continue
      if (red > most[0] || green > most[1] || blue > most[2]) continue
      const tinted = this.tints[cell] * green
      if (Math.max(red - tinted * redPerGreen, blue - tinted * bluePerGreen) > ADDS.noiseLevels) continue
      luma[at] = luma[at + 1] = luma[at + width] = luma[at + width + 1] = black + bare[0] + 0.5
      fillChroma(cb, chroma, chromaShift ? 0 : stride, 128.5 + bare[1])
      fillChroma(cr, chroma, chromaShift ? 0 : stride, 128.5 + bare[2])
    }
    return copy
  }

  private forget(t: number): void {
    const { cells, litUntil } = this
    let kept = 0
    for (const cell of cells) {
      if (litUntil[cell] >= t) cells[kept++] = cell
      else litUntil[cell] = -Infinity
    }
    cells.length = kept
  }

  private copyOf(frame: YuvFrame): YuvFrame {
    if (this.copy?.cb.length !== frame.cb.length) {
      this.copy = frameFromPlanes(new Uint8Array(frameBytes(frame)), frame, 0)
    }
    const { luma, cb, cr } = this.copy
    luma.set(frame.luma)
    cb.set(frame.cb)
    cr.set(frame.cr)
    return yuvFrame(frame, { luma, cb, cr }, frame.t)
  }

  /** Visits the cells under a row of overlapping discs, some of them more than once. */
  private eachCell({ from, to, radius }: Capsule, marginPx: number, visit: (cell: number) => void): void {
    const { camera, columns } = this
    const span = minus(to, from)
    const steps = Math.ceil(size(span) / (0.6 * radius))
    for (let step = 0; step <= steps; step++) {
      const centre = along(from, span, steps && step / steps)
      const { u, v } = camera.toPixel(centre, 0)
      const [a, b] = [
        { x: 1, y: 0 },
        { x: 0, y: 1 },
      ].map((axis) => camera.toPixel(along(centre, axis, radius), 0))
      const halfWidth = (Math.hypot(a.u - u, b.u - u) + marginPx) / 2
      const halfHeight = (Math.hypot(a.v - v, b.v - v) + marginPx) / 2
      const [column, row] = [(u - 0.5) / 2, (v - 0.5) / 2]
      const lastRow = Math.min((camera.height >> 1) - 1, row + halfHeight)
      for (let j = Math.max(0, Math.ceil(row - halfHeight)); j <= lastRow; j++) {
        const half = halfWidth * Math.sqrt(Math.max(0, 1 - ((j - row) / halfHeight) ** 2))
        const lastColumn = Math.min(columns - 1, column + half)
        for (let i = Math.max(0, Math.ceil(column - half)); i <= lastColumn; i++) visit(j * columns + i)
      }
    }
  }
}

/** `stride` is 0 where a cell has one sample of chroma, and the length of a row where it has four. */
function fillChroma(plane: Uint8Array, at: number, stride: number, level: number): void {
  plane[at] = level
  if (stride) plane[at + 1] = plane[at + stride] = plane[at + stride + 1] = level
}
