// The bare cloth round each of this table's pockets. A ball on the lip covers and shades some of it. One that stays in
// sight in a net can seem to be in the same place, but lies below the cloth, and leaves all of it as it was.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { pocketPoint, POCKETS, type Pocket } from '../../rules/table'
import type { Camera } from '../camera'
import { lookAt, MOST_CELLS, type Detection, type Picture } from '../detect/look'
import { RgbReader } from '../detect/rgb'
import { shiftAt, toDisc, type Site } from '../detect/view'
import type { PixelPoint } from '../frame'
import { halfWay, type Vector3 } from '../matrix'
import { isInJaws, nearestPocket, radiiToPocket } from '../pockets'
import { clamp, median, ramp } from '../statistics'
import { EmptyPocket } from './empty-pocket'

/** Cells each way round a pocket, and their size in ball radii. */
const SIDE = 33
const CELL_RADII = 0.2
/** Levels added to both sides of a ratio, so that a channel in which the cloth is dark is not all noise. */
const PEDESTAL = 20
/** Distances between log colours: of a cell that a ball plainly covers or shades, and of one that is worth learning again. */
const CHANGE = { plain: 0.6, slight: 0.25 }
/** Noise alone changes fewer cells, and a ball more. */
const FEW_CELLS = 12
/** With more of a pocket's cloth covered, somebody is in front of it. */
const MOST_COVERED = 0.2
/** Each pocket is read every few seconds, so its map outlasts anything that lies there for a few minutes. */
const MOST_VOTES = 60
/** In radii: how far a ball's shadow reaches, and how far out the cloth shows what the light is doing. */
const REACH = { shadow: 1.7, light: 2.6 }
/**
 * The share of a ball's footprint that is changed cloth, less part of what is still bare: under a sixth for one in a
 * net, and a third or more for one on the very lip. A hand changes it too, so it counts for only a little more than
 * what the hole costs with the network.
 */
const FOOTING = { againstBare: 0.4, even: 0.22, perLogOdds: 0.02, mostLogOdds: 2.5 }
/** From a lower camera, the bed hides a ball in a net, and the cloth by a lip is too foreshortened to count against one. */
const SEES_INTO_NET = [0.28, 0.42] as const

/** The far side of a hole is within this many radii of its pocket's point. */
const HOLE_RADII = { corner: 4.2, middle: 5.2 }
/** On drawn pictures, 1% of empty pockets have changed more, and 99% of those with a ball on the lip. */
const TAKEN_CHANGE = 0.15

type LogColour = Vector3

interface Cell {
  readonly place: TablePoint
  readonly pixel: PixelPoint
  /** How many more times it has looked like cloth than not. */
  votes: number
  /** Against the open cloth's colour. Undefined where the bed is not cloth. */
  bare?: LogColour
}

export class PocketMap {
  private readonly cells: Readonly<Record<Pocket, readonly Cell[]>>
  private readonly cellMm: number
  private readonly empty = new Map<Pocket, EmptyPocket>()

  constructor(private readonly camera: Camera) {
    this.cellMm = (CELL_RADII * camera.table.ballDiameter) / 2
    const offset = (index: number): number => (index - (SIDE - 1) / 2) * this.cellMm
    const cellsAt = ({ x, y }: TablePoint): Cell[] =>
      Array.from({ length: SIDE * SIDE }, (_, index) => {
        const place = { x: x + offset(index % SIDE), y: y + offset(Math.floor(index / SIDE)) }
        return { place, pixel: camera.toPixel(place, 0), votes: 0, bare: undefined }
      })
    this.cells = Object.fromEntries(
      POCKETS.map((pocket) => [pocket, cellsAt(pocketPoint(camera.table, pocket))]),
    ) as Record<Pocket, Cell[]>
  }

  learn(picture: Picture, pocket: Pocket): void {
    const { table } = this.camera
    const reader = new RgbReader(picture.frame)
    const readings = this.cells[pocket].map((cell) => {
      const colour = colourAt(picture, reader, cell)
      const isCloth = picture.cloth.isShadedCloth(reader.red, reader.green, reader.blue, cell.place)
      const isNews = cell.bare ? !isCloth || change(colour, cell.bare, 0) > CHANGE.slight : isCloth
      return { cell, colour, isCloth, isNews }
    })
    const known = readings.filter(({ cell }) => cell.bare)
    const isInView = known.filter(({ isCloth }) => !isCloth).length <= MOST_COVERED * known.length
    // A ball spoils the cloth round it, and the green passes for it.
    const hasNews = readings.filter(({ isNews }) => isNews).length > FEW_CELLS
    const balls = hasNews ? lookAt(picture, pocketPoint(table, pocket), MOST_CELLS) : []
    for (const { cell, colour, isCloth, isNews } of readings) {
      const { bare, votes } = cell
      const spoils = (ball: Detection): boolean => (votes !== 0 || ball.odds > 0) && this.spoils(ball, cell)
      if ((!isCloth && !isInView) || (isNews && balls.some(spoils))) continue
      cell.votes = clamp(votes + (isCloth ? 1 : -1), -MOST_VOTES, MOST_VOTES)
      if (cell.votes <= 0) cell.bare = undefined
      else if (isCloth) cell.bare = bare && votes > 1 ? halfWay(bare, colour) : colour
    }
  }

  /** Learns how a pocket looks when it is empty. `balls` are wherever one is thought to be, in sight or not. */
  learnEmpty(picture: Picture, pocket: Pocket, balls: readonly Site[]): void {
    const radii = HOLE_RADII[pocket.startsWith('middle') ? 'middle' : 'corner']
    const isHole = (bed: TablePoint): boolean => radiiToPocket(this.camera.table, bed) < radii && this.lacksCloth(bed)
    const empty = this.empty.get(pocket) ?? new EmptyPocket(this.camera, pocket, isHole)
    this.empty.set(pocket, empty)
    empty.learn(picture, balls)
  }

  /** A ball that has come to light where it lies, and changes nothing there, was learned as part of the pocket. */
  unlearn(picture: Picture, ball: Site): void {
    if (!this.isTaken(picture, ball.centre)) this.emptyAt(ball.centre)?.forget(ball)
  }

  /** Whether a pixel at the pocket nearest a place is known to look as it does with no ball there. */
  looksEmpty(picture: Picture, place: TablePoint, pixel: PixelPoint): boolean {
    return !!this.emptyAt(place)?.isUnchanged(picture, pixel)
  }

  /** The bed under a ball that has lain in the jaws since the first picture is taken for cloth, until the ball has gone. */
  trustBedUnder({ centre }: Site): void {
    const { table } = this.camera
    if (!isInJaws(table, centre)) return
    for (const cell of this.cells[nearestPocket(table, centre)])
      if (distanceMm(centre, cell.place) < table.ballDiameter / 2) Object.assign(cell, { votes: 1, bare: [0, 0, 0] })
  }

  /** Whether the bed at a place shows a hole, a net or a rail. */
  lacksCloth(place: TablePoint): boolean {
    const pocket = nearestPocket(this.camera.table, place)
    const centre = pocketPoint(this.camera.table, pocket)
    const [column, row] = [place.x - centre.x, place.y - centre.y].map((mm) =>
      Math.round(mm / this.cellMm + (SIDE - 1) / 2),
    )
    return Math.min(column, row) >= 0 && Math.max(column, row) < SIDE && !this.cells[pocket][row * SIDE + column].bare
  }

  /** The log odds that what was seen at a hole stands on the cloth. Cloth that `others` cover or shade says nothing. */
  footing(picture: Picture, { centre, streak }: Detection, others: readonly Site[]): number {
    // A streak covers each cell for only part of the exposure.
    const even = FOOTING.even / (1 + Math.max(0, streak - 1) / 2)
    const { changed, spoilt, inView } = this.footprint(picture, centre, others)
    // Well over the hole it has too little cloth under it, whatever the rest of that would show.
    const excess = Math.min(changed - inView * even, changed + spoilt - even)
    const odds = Math.min(excess / FOOTING.perLogOdds, inView * FOOTING.mostLogOdds)
    return odds > 0 ? odds : odds * ramp(this.camera.steepness(centre), ...SEES_INTO_NET)
  }

  /** Whether something is at a ball's place, or in front of it. Undefined if it has never been seen empty. */
  isTaken(picture: Picture, place: TablePoint): boolean | undefined {
    const change = this.emptyAt(place)?.change(picture, { centre: place, outline: this.camera.outline(place) })
    return change === undefined ? undefined : change > TAKEN_CHANGE
  }

  private emptyAt(place: TablePoint): EmptyPocket | undefined {
    return this.empty.get(nearestPocket(this.camera.table, place))
  }

  /** The shares of a ball's footprint that are changed cloth and spoilt cloth, and the share of its cloth that can be judged. */
  private footprint(
    picture: Picture,
    place: TablePoint,
    others: readonly Site[],
  ): { changed: number; spoilt: number; inView: number } {
    const radius = this.camera.table.ballDiameter / 2
    const reader = new RgbReader(picture.frame)
    const under: (readonly [LogColour, LogColour])[] = []
    const lights = [0]
    let spoilt = 0
    this.cells[nearestPocket(this.camera.table, place)].forEach((cell, index) => {
      const { bare } = cell
      const radii = bare ? distanceMm(cell.place, place) / radius : Infinity
      if (radii < REACH.light && others.some((ball) => this.spoils(ball, cell))) spoilt += Number(radii <= 1)
      else if (bare && radii <= 1) under.push([colourAt(picture, reader, cell), bare])
      else if (bare && radii > REACH.shadow && radii < REACH.light && index % 4 === 0)
        lights.push(colourAt(picture, reader, cell)[1] - bare[1])
    })
    // A player's shadow falls on all of it alike.
    const light = clamp(median(lights), -CHANGE.plain, CHANGE.plain)
    const changed = under.reduce((sum, [now, bare]) => {
      const much = change(now, bare, light)
      return sum + Math.min(1, much / CHANGE.plain) - (much < CHANGE.slight ? FOOTING.againstBare : 0)
    }, 0)
    const cellShare = CELL_RADII ** 2 / Math.PI
    return {
      changed: changed * cellShare,
      spoilt: spoilt * cellShare,
      inView: 1 - spoilt / (under.length + spoilt || 1),
    }
  }

  /** A ball hides cloth, and its shadow changes it. */
  private spoils(ball: Site, cell: Cell): boolean {
    const shadowMm = (REACH.shadow * this.camera.table.ballDiameter) / 2
    return covers(ball, cell) || (!!cell.bare && distanceMm(ball.centre, cell.place) < shadowMm)
  }
}

function covers({ outline }: Site, { pixel }: Cell): boolean {
  const { across, along } = toDisc(outline, pixel)
  return Math.hypot(across, along) < 1.1
}

function colourAt({ cloth, shake }: Picture, reader: RgbReader, cell: Cell): LogColour {
  const shift = shiftAt(shake, cell.pixel)
  reader.read(cell.pixel.u + shift.u, cell.pixel.v + shift.v)
  const open = cloth.colourAt(cell.place)
  const against = (level: number, channel: number): number =>
    Math.log((Math.max(0, level) + PEDESTAL) / (open[channel] + PEDESTAL))
  return [against(reader.red, 0), against(reader.green, 1), against(reader.blue, 2)]
}

function change(now: LogColour, bare: LogColour, light: number): number {
  return Math.sqrt((now[0] - bare[0] - light) ** 2 + (now[1] - bare[1] - light) ** 2 + (now[2] - bare[2] - light) ** 2)
}
