// A ball that is nearly the cloth's colour changes too little to be noticed, so the network goes over the whole bed for
// it: briskly if it has just been lost in the open, and slowly while its colour is absent from a table at rest.
import { COLOURS, type TablePoint } from '../../rules/balls'
import { standardTable } from '../../rules/table'
import { CELL_RADII, MOST_CELLS, type Detection } from '../detect/look'
import { isAtHole, isInJaws } from '../pockets'
import { isFaint } from './hue'
import type { Run, Track } from './track'
import { isBack, type TrackedTable } from './tracked-table'

/** At the slow pace a full-size table takes about half a minute, and at the brisk one under two seconds. */
const PACE = { slowS: 0.15, briskLooks: 4 }
const SPOT_CELLS = 3

export class Sweep {
  private lookedAt = -Infinity
  private looks = 0
  private brisk?: { readonly run?: Run; readonly until: number }

  constructor(private readonly tracked: TrackedTable) {}

  /** A faint ball has been lost in the open, and some of the bed has yet to be searched for it. */
  get isSeeking(): boolean {
    const { stray, brisk } = this
    return !!stray && (!brisk || brisk.run !== stray.run || this.looks < brisk.until)
  }

  look(): Detection[] {
    const { view, tracks } = this.tracked
    if (this.isSeeking && tracks.every(({ state }) => state !== 'moving')) {
      const [run, [columns, rows]] = [this.stray?.run, this.grid]
      if (this.brisk?.run !== run) this.brisk = { run, until: this.looks + columns * rows }
      return Array.from({ length: PACE.briskLooks }, () => this.lookOnCloth(this.nextPlace())).flat()
    }
    if (view.frame.t - this.lookedAt < PACE.slowS || tracks.some(({ state }) => state !== 'resting')) return []
    this.lookedAt = view.frame.t
    const absent = COLOURS.flatMap((colour) =>
      colour === 'red' || colour === 'white' || tracks.some((track) => track.colour === colour) ? [] : colour,
    )
    if (absent.length === 0) return []
    const place = this.nextPlace()
    const spot = standardTable(view.camera.table).spots[absent[this.looks % absent.length]]
    return [...view.look(spot, SPOT_CELLS), ...this.lookOnCloth(place)]
  }

  /** A ball that came to a hole would have changed the picture, so what only a sweep finds there is the hole. */
  private lookOnCloth(place: TablePoint): Detection[] {
    const { view } = this.tracked
    return view.look(place, MOST_CELLS).filter(({ centre }) => !isAtHole(view.camera, centre))
  }

  private get stray(): Track | undefined {
    return this.tracked.tracks.find(
      (track) =>
        track.colour &&
        track.state === 'lost' &&
        !track.wasCovered &&
        isFaint(track.hue) &&
        !isBack(this.tracked, track.colour) &&
        !isInJaws(this.tracked.view.camera.table, track.at),
    )
  }

  private get grid(): [columns: number, rows: number] {
    const { length, width, ballDiameter } = this.tracked.view.camera.table
    const sideMm = (MOST_CELLS * CELL_RADII * ballDiameter) / 2
    return [Math.ceil(length / sideMm), Math.ceil(width / sideMm)]
  }

  private nextPlace(): TablePoint {
    const { length, width } = this.tracked.view.camera.table
    const [columns, rows] = this.grid
    const [column, row] = [Math.floor(++this.looks / rows) % columns, this.looks % rows]
    return { x: ((column + 0.5) / columns - 0.5) * length, y: ((row + 0.5) / rows - 0.5) * width }
  }
}
