// A lattice of probes over the table, and the colour that bare cloth has at each.
import type { TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import { chromaWidth, hazeAt, rgbCoefficients, unhazed, type YuvFrame } from '../frame'
import { clamp, median, quantile } from '../statistics'
import type { Rgb } from './rgb'
import { farthestShiftPx, shiftAt, STEADY, type Shake } from './view'

/** In ball radii. At least four probes fall on any ball, and they reach over the cushions into the pockets. */
const SPACING_RADII = 0.85
const MARGIN_RADII = 3
/** Probes each way that share one colour of cloth: about three balls. */
const BLOCK = 8
/** No change of light tints the cloth by this share of its brightness at once: something is lying over the table. */
const MOST_TINT_STEP = 0.2
/** A stronger tint is no camera's noise. */
const MOST_NOISE = 0.12
/** A probe reads a square of two pixels, so it need not follow a smaller shake than this. */
const AIMED_PX = 1.5
const ODD_LIGHT = 1.15
const IN_JAWS_BRIGHTEST = 1.25
const LEARN_EVERY_S = 0.3
/** One ball can cover half of any fewer. */
const LEAST_WITNESSES = 7
/** Grey levels added to the cloth's, so that a dim picture's noise is not taken for contrast. */
const DARK_LEVELS = 30
/** How far a block may be from the cloth expected there, and still be cloth: at first sight, and once it is known. */
const BARE_BLOCK = { first: { tint: 0.16, light: 2.2 }, later: { tint: 0.09, light: 1.45 } }
/** Lamps of unlike colours, and light off a ball, tint the cloth this much. Shadows keep this share of its light. */
const CLOTH = { tint: 0.11, shaded: 0.8, darkest: 0.42, brightest: 1.6, noises: 3.5 }
/** The faintest green stands out by about twice this, when a change of light counts for `shade` of a change of tint. */
const FAINT = { contrast: 0.06, shade: 0.35, noises: 2.6 }
/** Cloth with less than this share of its usual light is dimmed. A new light becomes the usual one over about this long. */
const DIMMED = { light: 0.82, usualS: 30 }

export class Cloth {
  readonly columns: number
  readonly rows: number
  readonly spacingMm: number
  /** Red, green and blue at each probe, as last read. */
  readonly seen: Float32Array
  /** 1 where a probe shows something that no light on cloth explains. */
  readonly foreign: Uint8Array
  /** How far each probe is from bare cloth, where over 1 is worth a look. */
  readonly oddness: Float32Array
  /** The typical tint of bare cloth, which is all noise. */
  noise = 0
  /** Each probe's place in the luma plane, or -1 outside the picture. */
  private readonly pixels: Int32Array
  private readonly chromas: Int32Array
  /** Where the rig puts each probe, and the shake that `pixels` and `chromas` allow for. */
  private readonly places: Float32Array
  private aimedFor = STEADY
  private learnedAt = -Infinity
  private readonly blockColumns: number
  private readonly blocks: Float32Array
  /** How bright each block usually is against the whole table, and how bright that is now. */
  private readonly usual: Float32Array
  private brightness = 0
  /** For each block, a few of its probes that are well clear of the cushions. */
  private readonly witnesses: number[][]
  private readonly scratch: Float32Array

  constructor(
    readonly camera: Camera,
    frame: YuvFrame,
  ) {
    const { length, width, ballDiameter } = camera.table
    this.spacingMm = (SPACING_RADII * ballDiameter) / 2
    this.columns = Math.ceil((length + MARGIN_RADII * ballDiameter) / this.spacingMm) + 1
    this.rows = Math.ceil((width + MARGIN_RADII * ballDiameter) / this.spacingMm) + 1
    const count = this.columns * this.rows
    this.seen = new Float32Array(3 * count)
    this.foreign = new Uint8Array(count)
    this.oddness = new Float32Array(count)
    this.pixels = new Int32Array(count).fill(-1)
    this.chromas = new Int32Array(count)
    this.places = new Float32Array(2 * count)
    this.scratch = new Float32Array(count)
    this.blockColumns = Math.ceil(this.columns / BLOCK)
    this.witnesses = Array.from({ length: this.blockColumns * Math.ceil(this.rows / BLOCK) }, () => [])
    this.blocks = new Float32Array(3 * this.witnesses.length)
    for (let probe = 0; probe < count; probe++) this.place(probe, frame)
    this.aim(frame, STEADY)
    this.sample(frame)
    const all = this.witnesses.flat()
    const typical = [0, 1, 2].map((channel) => this.middle(all, channel))
    for (let at = 0; at < this.blocks.length; at++) this.blocks[at] = typical[at % 3]
    // Each pass lets the estimate creep further into a bright middle and dim ends.
    for (let pass = 0; pass < 3; pass++) this.learn(BARE_BLOCK.first)
    this.dropOddBlocks()
    for (let pass = 0; pass < 2; pass++) this.compare()
    this.usual = new Float32Array(this.witnesses.length)
    this.getUsedToLight(1)
  }

  /** Reads every probe. The cloth's colours follow the light. */
  read(frame: YuvFrame, shake: Shake): void {
    if (farthestShiftPx(this.camera, shake, this.aimedFor) > AIMED_PX) this.aim(frame, shake)
    this.sample(frame)
    this.followLight()
    if (frame.t - this.learnedAt > LEARN_EVERY_S) {
      this.learnedAt = frame.t
      this.learn(BARE_BLOCK.later)
      this.getUsedToLight(LEARN_EVERY_S / DIMMED.usualS)
    }
    this.compare()
  }

  /** The mean colour of the bare cloth, which changes only with the light. */
  get mean(): Rgb {
    const { blocks } = this
    const sums = [0, 0, 0]
    for (let at = 0; at < blocks.length; at++) sums[at % 3] += (3 * blocks[at]) / blocks.length
    return [sums[0], sums[1], sums[2]]
  }

  pointOf(probe: number): TablePoint {
    const { columns, rows, spacingMm } = this
    return {
      x: ((probe % columns) - (columns - 1) / 2) * spacingMm,
      y: (Math.floor(probe / columns) - (rows - 1) / 2) * spacingMm,
    }
  }

  /** Visits the probes in the picture that lie within a square round a place. */
  eachNear({ x, y }: TablePoint, reachMm: number, visit: (probe: number, dx: number, dy: number) => void): void {
    const { columns, rows, spacingMm } = this
    const column = x / spacingMm + (columns - 1) / 2
    const row = y / spacingMm + (rows - 1) / 2
    const reach = reachMm / spacingMm
    for (let j = Math.max(0, Math.ceil(row - reach)); j <= row + reach && j < rows; j++)
      for (let i = Math.max(0, Math.ceil(column - reach)); i <= column + reach && i < columns; i++)
        if (this.pixels[j * columns + i] >= 0) visit(j * columns + i, (i - column) * spacingMm, (j - row) * spacingMm)
  }

  probeAt({ x, y }: TablePoint): number {
    const column = clamp(Math.round(x / this.spacingMm + (this.columns - 1) / 2), 0, this.columns - 1)
    const row = clamp(Math.round(y / this.spacingMm + (this.rows - 1) / 2), 0, this.rows - 1)
    return row * this.columns + column
  }

  colourAt(place: TablePoint): Rgb {
    const at = 3 * this.blockOf(this.probeAt(place))
    return [this.blocks[at], this.blocks[at + 1], this.blocks[at + 2]]
  }

  /** Whether a colour at a place is something other than cloth in light or shadow. */
  isForeign(red: number, green: number, blue: number, place: TablePoint): boolean {
    const { tint, light } = split(red, green, blue, ...this.colourAt(place))
    return isForeign(tint * tint, light, this.noise)
  }

  /**
   * The lamps hardly reach the cloth in a pocket's jaws, so its tint is judged against its own brightness. It is never
   * much brighter than the open cloth, and is nearer to that than to the grey of a net.
   */
  isShadedCloth(red: number, green: number, blue: number, place: TablePoint): boolean {
    const open = this.colourAt(place)
    const { tint, light } = split(red, green, blue, ...open)
    const grey = split(100, 100, 100, ...open)
    const most = clamp((0.4 * grey.tint) / grey.light, FAINT.contrast, 1.3 * CLOTH.tint)
    return light > CLOTH.darkest * 0.7 && light < IN_JAWS_BRIGHTEST && tint < most * Math.min(1, light)
  }

  /** Whether a probe is in a passing shadow, or behind clothes that look like one. The cloth's colour follows both at once. */
  isDimmed(probe: number): boolean {
    return sumAt(this.seen, probe) < DIMMED.light * this.usual[this.blockOf(probe)] * this.brightness
  }

  /** The strongest channel of the bed in a picture, with any haze, from a few probes. */
  level(frame: YuvFrame): number {
    const { black, gain, rCr, gCb, gCr, bCb } = rgbCoefficients(frame.encoding)
    let count = 0
    for (let block = 0; block < this.witnesses.length; block += 3) {
      const probe = this.witnesses[block].at(0)
      if (probe === undefined) continue
      const cb = frame.cb[this.chromas[probe]] - 128
      const cr = frame.cr[this.chromas[probe]] - 128
      this.scratch[count++] =
        (frame.luma[this.pixels[probe]] - black) * gain + Math.max(rCr * cr, gCb * cb + gCr * cr, bCb * cb)
    }
    return count > 0 ? quantile(this.scratch.subarray(0, count), 0.5) : 0
  }

  private place(probe: number, frame: YuvFrame): void {
    const point = this.pointOf(probe)
    const { u, v } = this.camera.toPixel(point)
    if (!(u >= 0 && v >= 0 && u < frame.width - 1 && v < frame.height - 1)) return
    this.pixels[probe] = 0
    this.places[2 * probe] = u
    this.places[2 * probe + 1] = v
    const isWitness = (probe % this.columns) % 2 === 0 && Math.floor(probe / this.columns) % 3 === 0
    if (isWitness && this.camera.insetRadii(point) > 1.5) this.witnesses[this.blockOf(probe)].push(probe)
  }

  private aim(frame: YuvFrame, shake: Shake): void {
    const { pixels, chromas, places } = this
    const { width, height, chromaShift } = frame
    const columns = chromaWidth(frame)
    this.aimedFor = shake
    for (let probe = 0; probe < pixels.length; probe++) {
      if (pixels[probe] < 0) continue
      const place = { u: places[2 * probe], v: places[2 * probe + 1] }
      const shift = shiftAt(shake, place)
      const u = clamp(place.u + shift.u, 0, width - 1.001)
      const v = clamp(place.v + shift.v, 0, height - 1.001)
      pixels[probe] = Math.floor(v) * width + Math.floor(u)
      chromas[probe] = (Math.round(v) >> chromaShift) * columns + (Math.round(u) >> chromaShift)
    }
  }

  private blockOf(probe: number): number {
    return Math.floor(probe / this.columns / BLOCK) * this.blockColumns + Math.floor((probe % this.columns) / BLOCK)
  }

  private sample({ luma, cb, cr, width, encoding }: YuvFrame): void {
    const { black, gain, rCr, gCb, gCr, bCb } = rgbCoefficients(encoding)
    const { pixels, chromas, places, seen } = this
    for (let probe = 0; probe < pixels.length; probe++) {
      const at = pixels[probe]
      if (at < 0) continue
      const grey = ((luma[at] + luma[at + 1] + luma[at + width] + luma[at + width + 1]) / 4 - black) * gain
      const blueness = cb[chromas[probe]] - 128
      const redness = cr[chromas[probe]] - 128
      seen[3 * probe] = Math.max(0, grey + rCr * redness)
      seen[3 * probe + 1] = Math.max(0, grey + gCb * blueness + gCr * redness)
      seen[3 * probe + 2] = Math.max(0, grey + bCb * blueness)
    }
    for (let probe = 0; encoding.haze && probe < pixels.length; probe++) {
      const haze = hazeAt(encoding.haze, places[2 * probe], places[2 * probe + 1])
      for (let at = 3 * probe; at < 3 * probe + 3; at++) seen[at] = Math.max(0, unhazed(seen[at], haze))
    }
  }

  private middle(probes: readonly number[], channel: number): number {
    const { scratch, seen } = this
    for (let i = 0; i < probes.length; i++) {
      // Sorting by insertion is quickest for a block's dozen.
      const level = seen[3 * probes[i] + channel]
      let at = i
      if (probes.length < 20) for (; at > 0 && scratch[at - 1] > level; at--) scratch[at] = scratch[at - 1]
      scratch[at] = level
    }
    return probes.length < 20 ? scratch[probes.length >> 1] : quantile(scratch.subarray(0, probes.length), 0.5)
  }

  /** Exposure scales the whole picture at once, and white balance or flare tints it. A channel may hold no cloth to scale. */
  private followLight(): void {
    const { witnesses, blocks, seen, scratch } = this
    const typical = (valueOf: (probe: number, at: number) => number): number => {
      let count = 0
      witnesses.forEach((probes, block) => {
        if (probes.length > 0) scratch[count++] = valueOf(3 * probes[0], 3 * block)
      })
      return count > 0 ? quantile(scratch.subarray(0, count), 0.5) : NaN
    }
    const shared = (colours: Float32Array, from: number, at: number): number =>
      colours[from] * blocks[at] + colours[from + 1] * blocks[at + 1] + colours[from + 2] * blocks[at + 2] + 1
    const brightness = (at: number): number => Math.sqrt(shared(blocks, at, at))
    const light = typical((probe, at) => shared(seen, probe, at) / shared(blocks, at, at))
    const tint = [0, 1, 2].map((channel) =>
      typical((probe, at) => (seen[probe + channel] - light * blocks[at + channel]) / brightness(at)),
    )
    if (!(Math.hypot(...tint) < MOST_TINT_STEP * light)) return
    this.brightness *= light
    for (let at = 0; at < blocks.length; at += 3) {
      const unit = brightness(at)
      for (let channel = 0; channel < 3; channel++)
        blocks[at + channel] = Math.max(0, light * blocks[at + channel] + unit * tint[channel])
    }
  }

  /** A block that shows cloth takes its colour, and any other takes that of its neighbours that do. */
  private learn(most: { readonly tint: number; readonly light: number }): void {
    const { blocks, blockColumns } = this
    const before = blocks.slice()
    // Against its own past alone, a block would follow a slow ball little by little.
    const around = (block: number, channel: number): number => {
      const at = 3 * block + channel
      const level = (step: number): number => before[at + 3 * step] ?? before[at]
      return (2 * before[at] + level(-1) + level(1) + level(-blockColumns) + level(blockColumns)) / 6
    }
    const isBare = this.witnesses.map((probes, block) => {
      if (probes.length < LEAST_WITNESSES) return false
      const [red, green, blue] = [this.middle(probes, 0), this.middle(probes, 1), this.middle(probes, 2)]
      const { tint, light } = split(red, green, blue, around(block, 0), around(block, 1), around(block, 2))
      if (tint > most.tint * Math.min(1, light) + this.noise || light > most.light || light * most.light < 1)
        return false
      blocks[3 * block] = red
      blocks[3 * block + 1] = green
      blocks[3 * block + 2] = blue
      return true
    })
    isBare.forEach((bare, block) => {
      if (bare) return
      const beside = [-1, 0, 1].filter(
        (step) => (block % blockColumns) + step >= 0 && (block % blockColumns) + step < blockColumns,
      )
      const bareOnes = beside
        .flatMap((step) => [block + step - blockColumns, block + step, block + step + blockColumns])
        .filter((other) => isBare[other])
      for (let channel = 0; channel < 3 && bareOnes.length > 0; channel++)
        blocks[3 * block + channel] =
          bareOnes.reduce((sum, other) => sum + blocks[3 * other + channel], 0) / bareOnes.length
    })
  }

  private getUsedToLight(rate: number): void {
    const { usual, blocks } = this
    this.brightness = this.mean.reduce((sum, level) => sum + level, 1)
    for (let block = 0; block < usual.length; block++)
      usual[block] += rate * (sumAt(blocks, block) / this.brightness - usual[block])
  }

  /** A rack of reds passes for a patch of red cloth in a better light, but light does not change so suddenly. */
  private dropOddBlocks(): void {
    const { blocks, blockColumns } = this
    const before = blocks.slice()
    const steps = [-2, -1, 0, 1, 2].flatMap((row) =>
      [-2, -1, 0, 1, 2].map((column) => 3 * (row * blockColumns + column)),
    )
    for (let at = 0; at < blocks.length; at += 3) {
      const [red, green, blue] = [0, 1, 2].map((channel) =>
        median(steps.map((step) => before[at + step + channel] ?? before[at + channel])),
      )
      const { tint, light } = split(before[at], before[at + 1], before[at + 2], red, green, blue)
      if (tint > BARE_BLOCK.later.tint || light > ODD_LIGHT) blocks.set([red, green, blue], at)
    }
  }

  private compare(): void {
    const { columns, rows, seen, blocks, pixels, foreign, oddness, scratch } = this
    const { noise } = this
    const perOdd = 1 / Math.max(FAINT.contrast, FAINT.noises * this.noise) ** 2
    let count = 0
    for (let row = 0; row < rows; row++) {
      for (
        let first = 0, block = 3 * Math.floor(row / BLOCK) * this.blockColumns;
        first < columns;
        first += BLOCK, block += 3
      ) {
        const r = blocks[block]
        const g = blocks[block + 1]
        const b = blocks[block + 2]
        const square = r * r + g * g + b * b + 1
        const perSquare = 1 / square
        const perUnit = 1 / (Math.sqrt(square) + DARK_LEVELS) ** 2
        const shade = FAINT.shade ** 2 * square * perUnit
        for (
          let probe = row * columns + first, end = row * columns + Math.min(columns, first + BLOCK);
          probe < end;
          probe++
        ) {
          if (pixels[probe] < 0) continue
          const red = seen[3 * probe]
          const green = seen[3 * probe + 1]
          const blue = seen[3 * probe + 2]
          const light = (red * r + green * g + blue * b) * perSquare
          const tint = (red * red + green * green + blue * blue - light * light * square) * perUnit
          foreign[probe] = isForeign(tint, light, noise) ? 1 : 0
          oddness[probe] = (tint + shade * (light - 1) * (light - 1)) * perOdd
          if (probe % 31 === 0 && tint < MOST_NOISE ** 2) scratch[count++] = tint
        }
      }
    }
    if (count * 31 > pixels.length / 3) this.noise = Math.sqrt(Math.max(0, quantile(scratch.subarray(0, count), 0.5)))
  }
}

function sumAt(colours: Float32Array, index: number): number {
  return colours[3 * index] + colours[3 * index + 1] + colours[3 * index + 2]
}

/** A shadow dims a tint with the rest, and most cloth is in none, so what is dark needs less tint to be a waistcoat. */
function isForeign(tintSquared: number, light: number, noise: number): boolean {
  if (light < CLOTH.darkest || light > CLOTH.brightest) return true
  const most = Math.max(CLOTH.tint * Math.min(1, light / CLOTH.shaded), CLOTH.noises * noise * clamp(light, 0.55, 1))
  return tintSquared > most * most
}

/** A colour as so much `light` on the cloth, and the `tint` that is left over, in units of the cloth's brightness. */
function split(
  red: number,
  green: number,
  blue: number,
  r: number,
  g: number,
  b: number,
): { tint: number; light: number } {
  const square = r * r + g * g + b * b + 1
  // A camera that oversaturates gives colours below black.
  const [x, y, z] = [Math.max(0, red), Math.max(0, green), Math.max(0, blue)]
  const light = (x * r + y * g + z * b) / square
  const left = Math.max(0, x * x + y * y + z * z - light * light * square)
  return { tint: Math.sqrt(left) / (Math.sqrt(square) + DARK_LEVELS), light }
}
