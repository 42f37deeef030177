import { chromaWidth, frameBytes, frameFromPlanes, rgbCoefficients, type Frame } from '../../frame'
import { Random } from '../random'
import type { Look } from './look'
import { TILE_PX, tileColumns } from './tile'

/** Lamps on 50 Hz mains flicker at twice that; the mains drifts, so the beat with the shutter never stands still. */
const FLICKER_HZ = 100.3
/** The lamp has this many levels on each side of its mean. */
const FLICKER_STEPS = 3
/** Each chroma sample is the mean of four pixels. */
const CHROMA_NOISE_SHARE = 0.5
const NOISE_SAMPLES = 1 << 16
/** Readings kept, of a steady lamp and of each level of a flickering one. */
const READINGS = { steady: 8, flickering: 2 }
/** The share of its unchanged tiles that a reading has afresh each time, so that none repeats. */
const RENEWED_SHARE = 0.02

interface Reading {
  readonly frame: Frame
  /** Luma and chroma levels under this reading's lamp. */
  readonly levels: readonly [Int16Array, Int16Array]
  readonly stale: Set<number>
}

/**
 * Adds flicker and noise, which change every pixel of every frame. That would cost several times the drawing, so
 * it shows one of several readings of the picture at random, and reads again only the tiles that have changed.
 */
export class Sensor {
  private readonly random: Random
  private readonly lumaNoise: Int8Array
  private readonly chromaNoise: Int8Array
  private readonly tiles: number
  private readonly readings = new Map<string, Reading>()
  private turn = 0

  constructor(
    private readonly clean: Frame,
    private readonly look: Look,
    seed: number,
  ) {
    this.random = new Random(seed)
    const noise = (deviation: number): Int8Array =>
      Int8Array.from({ length: NOISE_SAMPLES }, () => Math.round(this.random.normal(deviation)))
    this.lumaNoise = noise(look.noise)
    this.chromaNoise = noise(look.noise * CHROMA_NOISE_SHARE)
    this.tiles = tileColumns(clean.width) * Math.ceil(clean.height / TILE_PX)
  }

  changed(tile: number): void {
    for (const { stale } of this.readings.values()) stale.add(tile)
  }

  /** The frame must not be drawn on. */
  read(t: number): Frame {
    const { flicker } = this.look
    const step = flicker > 0 ? Math.round(FLICKER_STEPS * Math.sin(2 * Math.PI * FLICKER_HZ * t)) : 0
    const count = flicker > 0 ? READINGS.flickering : READINGS.steady
    this.turn = (this.turn + 1 + this.below(count - 1)) % count
    const key = `${step} ${this.turn}`
    const reading = this.readings.get(key) ?? this.newReading(1 + (flicker * step) / FLICKER_STEPS)
    this.readings.set(key, reading)
    for (let renewed = 0; renewed < RENEWED_SHARE * this.tiles; renewed++) reading.stale.add(this.below(this.tiles))
    for (const tile of reading.stale) this.readTile(reading, tile)
    reading.stale.clear()
    return { ...reading.frame, t }
  }

  private below(limit: number): number {
    return this.random.between(0, limit) | 0
  }

  private newReading(gain: number): Reading {
    const { clean } = this
    const about = (zero: number): Int16Array =>
      Int16Array.from({ length: 256 }, (_, level) => Math.round(zero + (level - zero) * gain))
    const { width, height, chromaShift, encoding } = clean
    const format = { width, height, chromaShift, encoding }
    return {
      frame: frameFromPlanes(new Uint8Array(frameBytes(format)), format, 0),
      levels: [about(rgbCoefficients(encoding).black), about(128)],
      stale: new Set(Array(this.tiles).keys()),
    }
  }

  private readTile({ frame, levels }: Reading, tile: number): void {
    const { clean } = this
    const [column, row] = [tile % tileColumns(clean.width), Math.floor(tile / tileColumns(clean.width))]
    const readSquare = (from: Uint8Array, to: Uint8Array, isLuma: boolean): void => {
      const [level, noise] = isLuma ? [levels[0], this.lumaNoise] : [levels[1], this.chromaNoise]
      const [width, side] = isLuma ? [clean.width, TILE_PX] : [chromaWidth(clean), TILE_PX >> clean.chromaShift]
      const across = Math.min(side, width - column * side)
      const last = Math.min(from.length, (row + 1) * side * width)
      let sample = this.below(NOISE_SAMPLES - side * side)
      for (let start = (row * width + column) * side; start < last; start += width) {
        for (let at = start; at < start + across; at++) {
          const value = level[from[at]] + noise[sample++]
          to[at] = value < 0 ? 0 : value > 255 ? 255 : value
        }
      }
    }
    readSquare(clean.luma, frame.luma, true)
    readSquare(clean.cb, frame.cb, false)
    readSquare(clean.cr, frame.cr, false)
  }
}
