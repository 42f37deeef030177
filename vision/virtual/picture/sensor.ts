import { yuvFrame, rgbCoefficients, type YuvFrame } from '../../frame'
import { Random } from '../random'
import type { Chip, Exposure } from './chip'
import { Spill } from './spill'
import type { Look } from './look'
import { PLANES, squareOf, TILE_PX, tileColumns } from './square'

/** Lamps on 50 Hz mains flicker at twice that; the mains drifts, so the beat with the shutter never stands still. */
const FLICKER_HZ = 100.3
/** The lamp has this many levels on each side of its mean. */
const FLICKER_STEPS = 3
/** Each chroma sample is the mean of four pixels. */
const CHROMA_NOISE_SHARE = 0.5
const NOISE_SAMPLES = 1 << 16
/** How many noisy copies of the picture are cached: under a steady lamp, and for each level of a flickering one. */
const READINGS = { steady: 8, flickering: 2 }
/** The share of a copy's unchanged tiles that get new noise each time, so that no picture repeats exactly. */
const RENEWED_SHARE = { raw: 0.02, compressed: 0.004 }
/** A codec starts afresh this often, which wipes its trails and changes every block a little. */
const KEY_FRAME_S = 3
/** From one reading to the next, the shake's phase along each axis turns by these, which spreads any few evenly. */
const SHAKE_TURNS = { u: 0.382, v: 0.245 }

interface Reading {
  readonly frame: YuvFrame
  /** With this reading's lamp and shake. */
  readonly luma: Exposure
  readonly chroma: Exposure
  readonly stale: Set<number>
}

/**
 * Adds sharpening, shake, flicker, noise and compression. Doing so to every pixel of every frame would cost many times
 * the drawing, so it shows one of several readings of the picture at random, and reads again only what has changed.
 */
export class Sensor {
  private readonly random: Random
  /** Signed. */
  private readonly noise: { readonly luma: Uint8Array; readonly chroma: Uint8Array }
  private readonly tiles: number
  private readonly readings = new Map<string, Reading>()
  private readonly spill?: Spill
  private readonly changedTiles = new Set<number>()
  private readonly sharpened: YuvFrame
  private turn = 0
  private keyFrameAt = KEY_FRAME_S

  constructor(
    private readonly chip: Chip,
    private readonly clean: YuvFrame,
    private readonly look: Look,
    seed: number,
  ) {
    this.random = new Random(seed)
    const noise = (deviation: number): Uint8Array => {
      const bytes = chip.bytes(NOISE_SAMPLES)
      for (let at = 0; at < bytes.length; at++) bytes[at] = Math.round(this.random.normal(deviation))
      return bytes
    }
    this.noise = { luma: noise(look.noise), chroma: noise(look.noise * CHROMA_NOISE_SHARE) }
    this.tiles = tileColumns(clean.width) * Math.ceil(clean.height / TILE_PX)
    const { cb, cr } = clean
    this.sharpened = look.sharpening ? yuvFrame(clean, { luma: chip.bytes(clean.luma.length), cb, cr }, 0) : clean
    if (look.sharpening || look.shakePx) this.spill = new Spill(clean)
  }

  changed(tile: number): void {
    if (this.spill) this.spill.collect(tile, this.changedTiles)
    else this.changedTiles.add(tile)
  }

  /** The frame must not be drawn on. */
  read(t: number): YuvFrame {
    this.takeChanges()
    const reading = this.readingAt(t)
    if (this.look.compression && t >= this.keyFrameAt) {
      this.keyFrameAt = t + KEY_FRAME_S
      this.restart(reading)
    }
    const share = this.look.compression ? RENEWED_SHARE.compressed : RENEWED_SHARE.raw
    for (let renewed = 0; renewed < share * this.tiles; renewed++) reading.stale.add(this.below(this.tiles))
    for (const tile of reading.stale) this.readTile(reading, tile)
    reading.stale.clear()
    return yuvFrame(reading.frame, reading.frame, t)
  }

  private below(limit: number): number {
    return this.random.between(0, limit) | 0
  }

  private takeChanges(): void {
    const { clean, sharpened, look } = this
    for (const tile of this.changedTiles) {
      if (look.sharpening) this.chip.sharpen(clean.luma, sharpened.luma, squareOf(clean, 'luma', tile), look.sharpening)
      for (const { stale } of this.readings.values()) stale.add(tile)
    }
    this.changedTiles.clear()
  }

  private readingAt(t: number): Reading {
    const { flicker, compression, shakePx } = this.look
    const step = flicker > 0 ? Math.round(FLICKER_STEPS * Math.sin(2 * Math.PI * FLICKER_HZ * t)) : 0
    // A codec repeats the blocks in which nothing moves, noise and all.
    const count = compression && !shakePx ? 1 : flicker > 0 ? READINGS.flickering : READINGS.steady
    this.turn = (this.turn + 1 + this.below(count - 1)) % count
    const key = `${step} ${this.turn}`
    const reading = this.readings.get(key) ?? this.newReading(1 + (flicker * step) / FLICKER_STEPS)
    this.readings.set(key, reading)
    return reading
  }

  private newReading(gain: number): Reading {
    const { encoding, chromaShift } = this.clean
    const swing = (turns: number): number =>
      Math.min(1, this.look.shakePx) * Math.sin(2 * Math.PI * turns * this.readings.size)
    const [u, v, step] = [swing(SHAKE_TURNS.u), swing(SHAKE_TURNS.v), this.look.compression]
    const reading: Reading = {
      frame: this.chip.blankFrame(),
      luma: { shift: { u, v }, zero: rgbCoefficients(encoding).black, gain, step },
      chroma: { shift: { u: u / 2 ** chromaShift, v: v / 2 ** chromaShift }, zero: 128, gain, step },
      stale: new Set(),
    }
    this.restart(reading)
    return reading
  }

  /** A key frame: every tile is drawn again, and the codec predicts from plain grey. */
  private restart({ frame, stale }: Reading): void {
    for (const plane of PLANES) frame[plane].fill(128)
    for (let tile = 0; tile < this.tiles; tile++) stale.add(tile)
  }

  private readTile(reading: Reading, tile: number): void {
    const { frame } = reading
    for (const plane of PLANES) {
      const [square, kind] = [squareOf(frame, plane, tile), plane === 'luma' ? plane : 'chroma'] as const
      const noiseAt = this.noise[kind].byteOffset + this.below(NOISE_SAMPLES - square.side ** 2)
      this.chip.read(this.sharpened[plane], frame[plane], square, reading[kind], noiseAt)
    }
  }
}
