import { norm, type Vector3 } from '../matrix'
import { ColourSample } from './colour-sample'
import { BORDER, OPEN, OUTSIDE, type Grid } from './grid'

/** Light changes little across this many blocks, about two balls. */
export const TILE_BLOCKS = 4
/** Shadow and lamps scale the cloth's colour within these bounds. */
const DEEPEST_SHADOW = 0.42
const BRIGHTEST_LIGHT = 1.9
const BLEACHED_LIGHT = 1.3
/** Below this light, a cell with less than this share of the cloth's colour is something else. */
const GREY = { light: 0.75, chromaShare: 0.3 }
const HOLE_LIGHT = 0.3
/** A change of hue, in colour levels, that noise and compression do not reach; and its growth with brightness. */
const HUE_NOISE = 4.5
const HUE_NOISE_SHARE = 0.045
/** Projected light and the edges of shadows tint the cloth by up to this many times the noise. */
const FOREIGN_NOISES = 2.4
/** A cell this close to its usual colour shows the cushion or pocket that is always there. */
const FIXTURE_LEVELS = 22
/** The border is relearned a part at a time, and by at most this many levels at once. */
const FIXTURE_TURNS = 4
const FIXTURE_STEP = 30
const ADAPTATION = 0.25

export const CLOTH = 0
export const TINTED = 1
export const FOREIGN = 2

/** What the table looks like with nothing on it: the cloth's colour by tile, and the border cell by cell. */
export class Cloth {
  /** For each tile, the cloth's colour as a unit vector, and its length. */
  private readonly tiles: Float32Array
  private readonly sums: Float32Array
  private readonly tileOfBlock: Int32Array
  private readonly tileCols: number
  private readonly fixtures: Int16Array
  private readonly blocks: Int32Array
  private readonly borderBlocks: Int32Array
  private turn = 0

  /** Learns from the picture that the grid shows. `occupied` says whether a known ball covers a cell. */
  constructor(
    private readonly grid: Grid,
    private readonly occupied: (col: number, row: number) => boolean,
  ) {
    const { blockCols, blockRows, zones } = grid
    this.tileCols = Math.ceil(blockCols / TILE_BLOCKS)
    this.tiles = new Float32Array(4 * this.tileCols * Math.ceil(blockRows / TILE_BLOCKS))
    this.sums = new Float32Array(this.tiles.length)
    this.tileOfBlock = new Int32Array(zones.length).map(
      (_, block) =>
        4 *
        (Math.floor(block / blockCols / TILE_BLOCKS) * this.tileCols + Math.floor((block % blockCols) / TILE_BLOCKS)),
    )
    this.blocks = Int32Array.from(zones.keys()).filter((block) => zones[block] !== OUTSIDE)
    this.borderBlocks = this.blocks.filter((block) => zones[block] === BORDER)
    this.fixtures = new Int16Array(3 * grid.cols * grid.rows)
    const colour = this.commonestColour()
    for (let tile = 0; tile < this.tiles.length; tile += 4) this.setTile(tile, ...colour)
    for (let pass = 0; pass < 3; pass++) this.adaptTiles(1, TINTED)
    this.adaptFixtures(255, 0, 1)
  }

  /** Most of the table is cloth, whatever else is on it. */
  commonestColour(): Vector3 {
    const cells = new ColourSample(this.grid)
    for (let i = 0; i < this.blocks.length; i += 7)
      cells.add(this.grid.probeCol(this.blocks[i]), this.grid.probeRow(this.blocks[i]))
    return cells.median()
  }

  usualLight(): number {
    return norm(this.colourAt(this.grid.cols / 2, this.grid.rows / 2))
  }

  adapt(): void {
    this.adaptTiles(ADAPTATION, CLOTH)
    this.adaptFixtures(FIXTURE_STEP, this.turn++ % FIXTURE_TURNS, FIXTURE_TURNS)
  }

  colourAt(col: number, row: number): Vector3 {
    const { tiles, grid } = this
    const inside = (value: number, count: number): number => Math.min(count - 1, Math.max(0, value))
    const tile = this.tileOfBlock[grid.blockAt(inside(col, grid.cols), inside(row, grid.rows))]
    return [tiles[tile] * tiles[tile + 3], tiles[tile + 1] * tiles[tile + 3], tiles[tile + 2] * tiles[tile + 3]]
  }

  /** Reads a cell into the grid, and says how unlike the empty table it is. */
  classify(col: number, row: number): number {
    const { grid } = this
    if (!grid.holds(col, row)) return CLOTH
    const block = grid.blockAt(col, row)
    if (grid.zones[block] === OUTSIDE) return CLOTH
    grid.read(col, row)
    const kind = this.likeness(this.tileOfBlock[block])
    return kind !== CLOTH && grid.zones[block] === BORDER && this.showsFixture(col, row) ? CLOTH : kind
  }

  /** Fills `unusual` with the blocks whose probe is not the empty table, and returns how many there are. */
  scan(unusual: Int32Array): number {
    const { grid, blocks } = this
    let count = 0
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i]
      const col = grid.probeCol(block)
      const row = grid.probeRow(block)
      grid.read(col, row)
      if (this.likeness(this.tileOfBlock[block]) === CLOTH) continue
      if (grid.zones[block] === OPEN || !this.showsFixture(col, row)) unusual[count++] = block
    }
    return count
  }

  get blockCount(): number {
    return this.blocks.length
  }

  /** Whether the cell last read is the cushion or pocket that is always there. */
  showsFixture(col: number, row: number): boolean {
    const { grid, fixtures } = this
    const at = 3 * (row * grid.cols + col)
    const chroma = Math.abs(grid.cb - fixtures[at + 1]) + Math.abs(grid.cr - fixtures[at + 2])
    return Math.abs(grid.y - fixtures[at]) + 1.5 * chroma < FIXTURE_LEVELS
  }

  /** Whether the empty table is far darker here than its cloth, as a pocket is. */
  isHole(col: number, row: number): boolean {
    const { grid } = this
    if (!grid.holds(col, row) || grid.zones[grid.blockAt(col, row)] !== BORDER) return false
    return this.fixtures[3 * (row * grid.cols + col)] < HOLE_LIGHT * this.colourAt(col, row)[0]
  }

  /** Whether something covers a cell that is not a pocket's hole. */
  isCoveredBesideHole(col: number, row: number): boolean {
    return this.classify(col, row) === FOREIGN && !this.isHole(col, row)
  }

  /** Whether a ball has lain on this cell of the border since the first picture. */
  wasNeverBare(col: number, row: number): boolean {
    const { grid } = this
    if (!grid.holds(col, row) || grid.zones[grid.blockAt(col, row)] !== BORDER) return false
    const at = 3 * (row * grid.cols + col)
    return this.fixtures.subarray(at, at + 3).every((level) => level === 0)
  }

  private likeness(tile: number): number {
    return this.likenessOf(tile, this.grid.y, this.grid.cb, this.grid.cr)
  }

  private likenessOf(tile: number, y: number, cb: number, cr: number): number {
    const { tiles } = this
    const size = tiles[tile + 3]
    const along = y * tiles[tile] + cb * tiles[tile + 1] + cr * tiles[tile + 2]
    if (along < DEEPEST_SHADOW * size || along > BRIGHTEST_LIGHT * size) return FOREIGN
    if (along < GREY.light * size && this.isGrey(tile, along, cb, cr)) return FOREIGN
    const offHue = y * y + cb * cb + cr * cr - along * along
    const noise = HUE_NOISE + HUE_NOISE_SHARE * size
    if (offHue < noise * noise) return CLOTH
    // On a pale cloth a white thing is only slightly off its hue, but it is bright and has none of the cloth's colour.
    const bleached =
      along > BLEACHED_LIGHT * size && cb * tiles[tile + 1] + cr * tiles[tile + 2] < 0.4 * size * (1 - tiles[tile] ** 2)
    return bleached || offHue > (FOREIGN_NOISES * noise) ** 2 ? FOREIGN : TINTED
  }

  /** A dark waistcoat is as bright as a shadow, and too dark to be far off any hue; but a shadow is still green. */
  private isGrey(tile: number, along: number, cb: number, cr: number): boolean {
    const { tiles } = this
    const vividness = Math.sqrt(1 - tiles[tile] ** 2)
    const [due, seen] = [along * vividness, (cb * tiles[tile + 1] + cr * tiles[tile + 2]) / vividness]
    return seen < GREY.chromaShare * due && due - seen > HUE_NOISE
  }

  private adaptTiles(rate: number, worst: number): void {
    this.sumTiles(worst)
    for (let tile = 0; tile < this.tiles.length; tile += 4) this.adaptTile(tile, rate)
  }

  private sumTiles(worst: number): void {
    const { grid, sums, blocks } = this
    sums.fill(0)
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i]
      if (grid.zones[block] !== OPEN) continue
      const col = grid.probeCol(block)
      const row = grid.probeRow(block)
      const tile = this.tileOfBlock[block]
      grid.read(col, row)
      if (this.likeness(tile) > worst || this.occupied(col, row)) continue
      sums[tile] += grid.y
      sums[tile + 1] += grid.cb
      sums[tile + 2] += grid.cr
      sums[tile + 3]++
    }
  }

  /** Each tile borrows a little from its neighbours, which carries the cloth under balls, arms and the border. */
  private adaptTile(tile: number, rate: number): void {
    const { sums, tiles } = this
    const rowStep = 4 * this.tileCols
    let y = 0
    let cb = 0
    let cr = 0
    let count = 0
    for (let up = -rowStep; up <= rowStep; up += rowStep) {
      for (let near = tile + up - 4; near <= tile + up + 4; near += 4) {
        if (near < 0 || near >= tiles.length) continue
        const weight = near === tile ? 4 : 1
        y += weight * sums[near]
        cb += weight * sums[near + 1]
        cr += weight * sums[near + 2]
        count += weight * sums[near + 3]
      }
    }
    if (count < TILE_BLOCKS) return
    const kept = (1 - rate) * tiles[tile + 3]
    const gain = rate / count
    this.setTile(
      tile,
      kept * tiles[tile] + gain * y,
      kept * tiles[tile + 1] + gain * cb,
      kept * tiles[tile + 2] + gain * cr,
    )
  }

  private adaptFixtures(step: number, first: number, stride: number): void {
    const { grid, fixtures } = this
    const size = grid.blockSize
    const toward = (from: number, to: number): number => from + Math.max(-step, Math.min(step, to - from))
    for (let i = first; i < this.borderBlocks.length; i += stride) {
      const block = this.borderBlocks[i]
      const tile = this.tileOfBlock[block]
      const left = grid.probeCol(block) - (size >> 1)
      const top = grid.probeRow(block) - (size >> 1)
      for (let row = top; row < top + size; row++) {
        for (let col = left; col < left + size; col++) {
          if (this.occupied(col, row)) continue
          const at = 3 * (row * grid.cols + col)
          grid.read(col, row)
          // Cloth stays cloth, however long someone leans over it.
          if (
            this.likeness(tile) === FOREIGN &&
            this.likenessOf(tile, fixtures[at], fixtures[at + 1], fixtures[at + 2]) === CLOTH
          )
            continue
          fixtures[at] = toward(fixtures[at], grid.y)
          fixtures[at + 1] = toward(fixtures[at + 1], grid.cb)
          fixtures[at + 2] = toward(fixtures[at + 2], grid.cr)
        }
      }
    }
  }

  private setTile(tile: number, y: number, cb: number, cr: number): void {
    const size = Math.max(1, Math.sqrt(y * y + cb * cb + cr * cr))
    this.tiles[tile] = y / size
    this.tiles[tile + 1] = cb / size
    this.tiles[tile + 2] = cr / size
    this.tiles[tile + 3] = size
  }
}
