import type { Disc, Grid } from './grid'

const REACH_RADII = 1.12
/** A cell has changed when it moves by this share of the spread of colours in the imprint, and more than noise. */
const CHANGE_SHARE = 0.3
const NOISE_LEVELS = 8
/** A ball that moves half a pixel changes more of its cells than this. */
const CHANGED_CELLS_SHARE = 0.04
/** Column, row, luma and the two chromas. */
const FIELDS = 5

/** The cells in and just around a ball, kept to tell cheaply that nothing there has changed. */
export class Imprint {
  private cells = new Int16Array(0)
  private length = 0
  private threshold = NaN
  private energy = 1

  constructor(private readonly grid: Grid) {}

  take(disc: Disc): void {
    const { grid } = this
    const scale = REACH_RADII + 0.5 / disc.radius
    const room = FIELDS * Math.ceil(2 * scale * disc.radius + 1) ** 2
    if (this.cells.length < room) this.cells = new Int16Array(room)
    const { cells } = this
    let [at, y, cb, cr, energy] = [0, 0, 0, 0, 0]
    grid.eachCell(disc, scale, (col, row) => {
      grid.read(col, row)
      cells[at++] = col
      cells[at++] = row
      y += cells[at++] = grid.y
      cb += cells[at++] = grid.cb
      cr += cells[at++] = grid.cr
      energy += grid.y * grid.y + grid.cb * grid.cb + grid.cr * grid.cr
    })
    this.length = at
    const count = Math.max(1, at / FIELDS)
    const variance = (energy - (y * y + cb * cb + cr * cr) / count) / count
    this.threshold = Math.max(NOISE_LEVELS ** 2, CHANGE_SHARE ** 2 * variance)
    this.energy = Math.max(1, energy)
  }

  /** True if the picture is the same here, allowing for flicker and a passing shadow. */
  matches(): boolean {
    return this.matchesAt(1) || this.matchesAt(this.gain())
  }

  private matchesAt(gain: number): boolean {
    const { grid, cells, length, threshold } = this
    let spare = Math.max(2, (CHANGED_CELLS_SHARE * length) / FIELDS)
    for (let at = 0; at < length; at += FIELDS) {
      grid.read(cells[at], cells[at + 1])
      const y = grid.y - gain * cells[at + 2]
      const cb = grid.cb - gain * cells[at + 3]
      const cr = grid.cr - gain * cells[at + 4]
      if (y * y + cb * cb + cr * cr > threshold && --spare < 0) return false
    }
    return length > 0
  }

  private gain(): number {
    const { grid, cells, length } = this
    let product = 0
    for (let at = 0; at < length; at += FIELDS) {
      grid.read(cells[at], cells[at + 1])
      product += grid.y * cells[at + 2] + grid.cb * cells[at + 3] + grid.cr * cells[at + 4]
    }
    return Math.min(1.5, Math.max(0.6, product / this.energy))
  }
}
