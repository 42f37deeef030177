import { cellsBetween, RING, type Disc, type Grid } from './grid'
import { Moments, type Lump } from './lump'

/** A disc's cells spread half a radius either side of its centre; these bounds allow for blur and partial cover. */
const NARROWEST_SPREAD = 0.26
const WIDEST_SPREAD = 0.7
/** A streak is as wide as a ball, and a cue is not. */
const MIN_STREAK_WIDTH_RADII = 1.25
const MIN_FILL = 0.3
/** More than this in one patch is two balls, if two are about. */
const MAX_SINGLE_FILL = 1.55
/** An overexposed streak blooms to several times a ball's area. */
const MAX_STREAK_FILL = 7
const SETTLING_ROUNDS = 5
const CLAIM_RADII = 1.2
const MIN_SEPARATION_RADII = 1.3
const CAPACITY = 16_384

/** Connected cells of one ball colour: a ball, a streak, touching balls, or a ball against something like it. */
export class Patch {
  size = 0
  readonly cols = new Int16Array(CAPACITY)
  readonly rows = new Int16Array(CAPACITY)
  private readonly weights = new Float32Array(CAPACITY)
  private readonly misfits = new Float32Array(CAPACITY)
  /** For each cell, its place in the lists above. Stale entries fail to point back, so it is never cleared. */
  private readonly members: Uint16Array

  constructor(private readonly grid: Grid) {
    this.members = new Uint16Array(grid.cols * grid.rows)
  }

  add(col: number, row: number, weight: number, misfit: number): void {
    if (this.size === CAPACITY) return
    this.members[row * this.grid.cols + col] = this.size
    this.cols[this.size] = col
    this.rows[this.size] = row
    this.weights[this.size] = weight
    this.misfits[this.size++] = misfit
  }

  /** The balls that the patch may hold. `expected` places each ball of this colour that is sought, and `others` the rest. */
  lumps(radius: number, expected: readonly Disc[], others: readonly Disc[]): Lump[] {
    const whole = this.whole(radius)
    if (whole.fill < MIN_FILL) return []
    const inside = [...expected, ...others].filter((disc) => this.weightAround(disc, 0.6) > MIN_FILL)
    const limit = expected.length > 1 ? MAX_SINGLE_FILL : MAX_STREAK_FILL
    const crowded = inside.length > 1 && whole.fill > 1.3
    if (whole.ballShaped && whole.fill < limit && !crowded) return [whole]
    let lumps = this.settle(inside, radius)
    const places = this.likelyPlaces(radius)
    for (let tries = 0; tries <= expected.length + 1; tries++) {
      const next = places.find((place) => lumps.every((lump) => cellsBetween(lump, place) >= 1.5 * radius))
      if (!next) break
      lumps = this.settle([...lumps, next], radius)
    }
    return lumps.filter((lump) => !lump.stick)
  }

  private whole(radius: number): Lump {
    const moments = new Moments()
    for (let i = 0; i < this.size; i++) moments.add(this.cols[i], this.rows[i], this.weights[i], this.misfits[i])
    const { narrow, wide, angle } = moments.spread()
    // A uniform smear of length L adds L^2 / 12 to the variance along it.
    const length = Math.sqrt(12 * (wide ** 2 - narrow ** 2))
    const fullWidth = length < 2.5 * radius || this.size / (length + 1.5 * radius) > MIN_STREAK_WIDTH_RADII * radius
    const halfStreak = length > 1.5 * radius ? length / 2 : 0
    return {
      ...moments.lump(radius),
      smear: [halfStreak * Math.cos(angle), halfStreak * Math.sin(angle)],
      ballShaped: narrow > NARROWEST_SPREAD * radius && narrow < WIDEST_SPREAD * radius && fullWidth,
    }
  }

  /** k-means in which no centre reaches much past a ball's edge. */
  private settle(starts: readonly Disc[], radius: number): Lump[] {
    let centres: readonly Disc[] = starts
    let lumps: Lump[] = []
    for (let round = 0; round < SETTLING_ROUNDS && centres.length > 0; round++) {
      const shares = centres.map((centre, _, all) => this.claimedBy(centre, all, CLAIM_RADII * radius))
      lumps = []
      for (const share of shares) {
        const lump = share.lump(radius)
        const merged = round > 1 && lumps.some((other) => cellsBetween(other, lump) < MIN_SEPARATION_RADII * radius)
        if (lump.fill > (round > 1 ? MIN_FILL : 0) && !merged) lumps.push(lump)
      }
      centres = lumps
    }
    return lumps
  }

  /** The cells within reach of a centre and nearer to it than to any other. A sleeve has thousands more. */
  private claimedBy(centre: Disc, centres: readonly Disc[], reach: number): Moments {
    const rivals = centres.filter((other) => other !== centre && cellsBetween(other, centre) < 2 * reach)
    const share = new Moments()
    for (let row = Math.ceil(centre.row - reach) | 0; row < centre.row + reach; row++) {
      for (let col = Math.ceil(centre.col - reach) | 0; col < centre.col + reach; col++) {
        const gap = squaredGap(centre, col, row)
        let member = gap < reach * reach ? this.memberAt(col, row) : -1
        for (let k = 0; k < rivals.length && member >= 0; k++) if (squaredGap(rivals[k], col, row) < gap) member = -1
        if (member >= 0) share.add(col, row, this.weights[member], this.misfits[member])
      }
    }
    return share
  }

  /** The places that are like a ball, solid inside and empty around, the likeliest first. */
  private likelyPlaces(radius: number): Disc[] {
    const places: (Disc & { score: number })[] = []
    const stride = Math.max(1, Math.round(radius / 2))
    for (let i = 0; i < this.size; i++) {
      if (this.cols[i] % stride || this.rows[i] % stride) continue
      const place = { col: this.cols[i], row: this.rows[i], radius }
      const inside = this.weightAround(place, 0.6)
      const score = inside < 0.5 ? 0 : inside - 0.8 * this.weightAround(place, 1.45)
      if (score > 0) places.push({ col: place.col, row: place.row, radius, score })
    }
    return places.sort((a, b) => b.score - a.score)
  }

  private weightAround({ col, row, radius }: Disc, radii: number): number {
    const reach = radii * radius
    let sum = 0
    for (let i = 0; i < RING.length; i++) {
      const member = this.memberAt(Math.round(col + RING[i][0] * reach), Math.round(row + RING[i][1] * reach))
      if (member >= 0) sum += this.weights[member]
    }
    return sum / RING.length
  }

  /** A cell's place in the lists, or -1. */
  private memberAt(col: number, row: number): number {
    const member = this.grid.holds(col, row) ? this.members[row * this.grid.cols + col] : this.size
    return member < this.size && this.cols[member] === col && this.rows[member] === row ? member : -1
  }
}

function squaredGap(centre: Disc, col: number, row: number): number {
  return (centre.col - col) * (centre.col - col) + (centre.row - row) * (centre.row - row)
}
