import type { Colour, TablePoint } from '../../rules/balls'
import type { Frame } from '../frame'
import { CellMarks } from './cell-marks'
import { Cloth, FOREIGN, TILE_BLOCKS } from './cloth'
import { cellsBetween, OUTSIDE, RING, type Disc, type Grid } from './grid'
import { Matte } from './matte'
import type { Lump } from './lump'
import { Patch } from './patch'

const SEED_WEIGHT = 0.2
const MEMBER_WEIGHT = 0.1
const MIN_PATCH_CELLS = 8
const PLAIN_FILL = 0.7
const NOTHING: readonly Lump[] = []

/** A resting ball keeps the cells out to its blurred edge. */
const HELD_RADII = 1.08
const RING_RADII = 1.5

export interface Search {
  /** Where each ball of the colour should be. */
  readonly expected: readonly Disc[]
  /** Where unheld balls of other colours should be, since a like colour can share a patch with them. */
  readonly others: readonly Disc[]
  /** The areas to comb for balls that are not where they should be. */
  readonly reaches: readonly Disc[]
  /** Comb them even if every ball seems to be in its place. */
  readonly surprises?: boolean
}

/** Answers the tracker's questions about the current picture. */
export class Scene {
  readonly cloth: Cloth
  readonly matte: Matte
  private readonly held: CellMarks
  private readonly visited: CellMarks
  private readonly patch: Patch
  private readonly unusual: Int32Array
  private unusualCount: number | undefined
  private readonly unusualAt: Float64Array
  private readonly bareAt: Float64Array
  private notedAt = -Infinity
  /** The share of the table that was not empty when last noted. */
  unusualShare = 0

  /** The grid must already show a picture, with balls at `discs`. */
  constructor(
    readonly grid: Grid,
    discs: readonly Disc[],
  ) {
    this.held = new CellMarks(grid)
    this.visited = new CellMarks(grid)
    this.patch = new Patch(grid)
    this.hold(discs)
    this.cloth = new Cloth(grid, (col, row) => this.held.has(col, row))
    this.matte = new Matte(grid, this.cloth)
    this.unusual = new Int32Array(this.cloth.blockCount)
    this.unusualAt = new Float64Array(grid.zones.length).fill(-Infinity)
    this.bareAt = this.unusualAt.slice()
  }

  show(frame: Frame): void {
    this.grid.show(frame)
    this.unusualCount = undefined
  }

  /** Sets the balls that are accounted for. Searches pass over their cells. */
  hold(discs: readonly Disc[], scale = HELD_RADII): void {
    this.held.clear()
    for (const disc of discs) this.held.addDisc(disc, scale)
  }

  isHeld(col: number, row: number): boolean {
    return this.held.has(col, row)
  }

  /** The blocks that do not show the empty table. */
  unusualBlocks(): Int32Array {
    this.unusualCount ??= this.cloth.scan(this.unusual)
    return this.unusual.subarray(0, this.unusualCount)
  }

  /** Remembers which blocks show the empty table now. */
  noteBareBlocks(t: number): void {
    const unusual = this.unusualBlocks()
    for (const block of unusual) {
      // Projected light only tints the cloth, and hides nothing.
      if (this.cloth.classify(this.grid.probeCol(block), this.grid.probeRow(block)) !== FOREIGN) continue
      if (this.unusualAt[block] < this.notedAt) this.bareAt[block] = this.notedAt
      this.unusualAt[block] = t
    }
    this.notedAt = t
    this.unusualShare = unusual.length / this.cloth.blockCount
  }

  /** Whether the table has shown empty here since `t`, so that a thing here now cannot have been here all along. */
  bareSince({ col, row }: Disc, t: number): boolean {
    if (!this.grid.holds(col, row)) return false
    const block = this.grid.blockAt(col, row)
    return this.unusualAt[block] < this.notedAt || this.bareAt[block] >= t
  }

  /** Whatever could be a ball of this colour. */
  search(colour: Colour, { expected, others, reaches, surprises }: Search): Lump[] {
    const { grid, matte } = this
    if (!matte.knows(colour)) return []
    const lumps: Lump[] = []
    this.visited.clear()
    const growFrom = (col: number, row: number): void => void lumps.push(...this.grow(col, row, expected, others))
    for (const disc of expected) {
      matte.aim(colour, disc.col, disc.row)
      grid.eachCell(disc, 0.7, growFrom)
    }
    const accountedFor = lumps.filter((lump) => lump.ballShaped && lump.fill > PLAIN_FILL).length >= expected.length
    if (reaches.length === 0 || (accountedFor && !surprises)) return lumps
    let aimedAt = { col: -Infinity, row: 0 }
    for (const block of this.unusualBlocks()) {
      const probe = { col: grid.probeCol(block), row: grid.probeRow(block) }
      if (this.held.has(probe.col, probe.row) || this.visited.has(probe.col, probe.row)) continue
      if (!reaches.some((reach) => cellsBetween(reach, probe) < reach.radius)) continue
      if (cellsBetween(aimedAt, probe) > 3 * TILE_BLOCKS * grid.blockSize) {
        matte.aim(colour, probe.col, probe.row)
        aimedAt = probe
      }
      growFrom(probe.col, probe.row)
    }
    return lumps
  }

  /** A fast dark ball leaves a streak no darker than a shadow, so this finds ball-wide shadows too. */
  faintStreaks(colour: Colour, from: Disc, reachCells: number): Lump[] {
    const { grid, matte } = this
    const streaks: Lump[] = []
    this.visited.clear()

    const spacing = grid.blockSize
    let aimedAt = { col: 0, row: -1 }
    grid.eachCell({ col: from.col / spacing, row: from.row / spacing, radius: reachCells / spacing }, 1, (i, j) => {
      const [col, row] = [i * spacing, j * spacing]
      if (!grid.holds(col, row) || grid.zones[grid.blockAt(col, row)] === OUTSIDE) return
      if (row !== aimedAt.row || col - aimedAt.col > 2 * TILE_BLOCKS * spacing) {
        matte.aim(colour, col, row, true)
        aimedAt = { col, row }
      }
      streaks.push(...this.grow(col, row, [from], []))
    })
    return streaks.filter(({ ballShaped }) => ballShaped)
  }

  /** The share of a lump's surroundings taken by something that is no ball: a hand, a cue, a body. */
  crowding({ col, row, radius, smear }: Disc & Pick<Lump, 'smear'>, neighbours: readonly Disc[]): number {
    let crowded = 0
    for (const [cos, sin] of RING) {
      const end = Math.sign(cos * smear[0] + sin * smear[1])
      const reach = RING_RADII * radius + 0.5
      const at = {
        col: Math.round(col + end * smear[0] + cos * reach),
        row: Math.round(row + end * smear[1] + sin * reach),
      }
      if (this.cloth.classify(at.col, at.row) !== FOREIGN || this.held.has(at.col, at.row)) continue
      if (!neighbours.some((ball) => cellsBetween(ball, at) < 1.35 * ball.radius)) crowded++
    }
    return crowded / RING.length
  }

  /** The share of the bed under a ball that is a pocket's hole. Holes differ from table to table more than mouths do. */
  holeShare(ball: TablePoint): number {
    const { u, v } = this.grid.camera.toPixel(ball, 0)
    const under = { ...this.grid.discAt(ball), col: u / this.grid.step, row: v / this.grid.step }
    return this.share(under, 1, (col, row) => this.cloth.isHole(col, row))
  }

  /** The share of a disc where the empty table shows, and not a ball of this colour or anything over it. */
  bareShare(colour: Colour, disc: Disc): number {
    this.matte.aim(colour, disc.col, disc.row)
    return this.share(
      disc,
      0.9,
      (col, row) =>
        this.cloth.classify(col, row) !== FOREIGN && this.matte.weigh(col, row) === 0 && this.matte.cover < 0.4,
    )
  }

  /** The share of a disc's middle that has the full depth of a ball's colour, as a shadow does not. */
  solidShare(colour: Colour, disc: Disc): number {
    this.matte.aim(colour, disc.col, disc.row)
    return this.share(disc, 0.75, (col, row) => this.matte.weigh(col, row) > 0.5 && this.matte.cover > 0.75)
  }

  /** The share of the cells within `scale` radii taken by something that is neither the table nor a held ball. */
  coveredShare(disc: Disc, scale: number): number {
    return this.share(disc, scale, (col, row) => this.cloth.classify(col, row) === FOREIGN && !this.held.has(col, row))
  }

  share(disc: Disc, scale: number, counts: (col: number, row: number) => boolean): number {
    let [cells, counted] = [0, 0]
    this.grid.eachCell(disc, scale, (col, row) => {
      cells++
      if (counts(col, row)) counted++
    })
    return counted / Math.max(1, cells)
  }

  private grow(col: number, row: number, expected: readonly Disc[], others: readonly Disc[]): readonly Lump[] {
    const { patch, grid } = this
    if (this.visited.has(col, row) || this.held.has(col, row) || this.matte.weigh(col, row) < SEED_WEIGHT)
      return NOTHING
    patch.size = 0
    this.visit(col, row)
    for (let next = 0; next < patch.size; next++) {
      this.visit(patch.cols[next] - 1, patch.rows[next])
      this.visit(patch.cols[next] + 1, patch.rows[next])
      this.visit(patch.cols[next], patch.rows[next] - 1)
      this.visit(patch.cols[next], patch.rows[next] + 1)
    }
    return patch.size < MIN_PATCH_CELLS
      ? NOTHING
      : patch.lumps(grid.discAt(grid.pointAt(col, row)).radius, expected, others)
  }

  private visit(col: number, row: number): void {
    if (!this.grid.holds(col, row) || this.visited.has(col, row) || this.held.has(col, row)) return
    this.visited.add(col, row)
    const weight = this.matte.weigh(col, row)
    if (weight > MEMBER_WEIGHT) this.patch.add(col, row, weight, this.matte.misfit)
  }
}
