// How one pocket looks with no ball at it: the jaws, the hole, and the net or leather behind them. The networks can
// miss a ball there, and at a far pocket it covers little cloth, but it always covers something.
import type { TablePoint } from '../../rules/balls'
import type { Pocket } from '../../rules/table'
import type { Camera } from '../camera'
import type { Picture } from '../detect/look'
import { brightness, RgbReader, type Rgb } from '../detect/rgb'
import { fromDisc, isWithin, ring, shiftAt, type Site } from '../detect/view'
import type { PixelPoint } from '../frame'
import { lattice } from '../plane'
import { mouthOf } from '../pockets'
import { clamp, least, median } from '../statistics'

/** In radii from the mouth. They take in any ball in the jaws, and its surroundings. */
const REACH_RADII = 5
const CELLS = lattice(REACH_RADII, 0.22).map(({ x, y }) => ({ across: x, along: y }))
/** A cell is unchanged if it looks as it did in any of so many looks, so that somebody who passed in one does no harm. */
const LOOKS_KEPT = 3
/** Steadying leaves about this many pixels of shake, which at an edge is a large change. */
const SHAKE = [{ across: 0, along: 0 }, ...ring(4, 0.6)]
/** In radii: a ball short of its blurred rim, the ball with its shadow, and how far out the light is judged. */
const RADII = { face: 0.9, shadow: 1.5, light: 2.2 }
/** A plain change, in the cloth's brightness and as a share of the cell's own. An encoder's stain is fainter. */
const PLAIN = { cloth: 0.15, own: 0.2 }
/** No cell counts for more than this many plain changes, and a face with few cells to judge by counts for less. */
const WEIGHT = { most: 2, priorCells: 6 }
/** A player's shadow changes the light by no more than this share. */
const MOST_SHADE = 0.3
/** With less of a face ever seen empty, there is nothing to compare it with. */
const KNOWN_SHARE = 0.8

/** The colours that a cell had within the shake, in the cloth's brightness. */
interface Look {
  readonly lowest: Rgb
  readonly highest: Rgb
}

interface Cell {
  readonly pixel: PixelPoint
  /** Where its line of sight meets the bed. */
  readonly bed: TablePoint
  looks: readonly Look[]
}

export class EmptyPocket {
  private readonly mouth: TablePoint
  private readonly cells: readonly Cell[]

  /** `isHole` is true where the camera looks down past the bed, and may see a ball in the net, or the net swinging. */
  constructor(
    camera: Camera,
    pocket: Pocket,
    private readonly isHole: (bed: TablePoint) => boolean,
  ) {
    this.mouth = mouthOf(camera.table, pocket)
    const outline = camera.outline(this.mouth)
    this.cells = CELLS.map((point) => fromDisc(outline, point)).map((pixel) => ({
      pixel,
      bed: camera.toTable(pixel, 0),
      looks: [],
    }))
  }

  /** Takes a look at whatever `balls` leave in view. */
  learn(picture: Picture, balls: readonly Site[]): void {
    const colourAt = this.readerOf(picture)
    const centre = picture.camera.toPixel(this.mouth)
    const near = balls.filter((ball) => isWithin(REACH_RADII + 2 * RADII.shadow, ball, centre))
    for (const cell of this.cells) {
      const { u, v } = cell.pixel
      if (near.some((ball) => isWithin(RADII.shadow, ball, cell.pixel))) continue
      const colours = SHAKE.map(({ across, along }) => colourAt({ u: u + across, v: v + along }))
      const look = { lowest: colours.reduce(lower), highest: colours.reduce(higher) }
      cell.looks = [...cell.looks.slice(1 - LOOKS_KEPT), look]
    }
  }

  /** For a place where a ball has lain unnoticed. */
  forget(ball: Site): void {
    for (const cell of this.cells) if (isWithin(RADII.shadow, ball, cell.pixel)) cell.looks = []
  }

  /** How much a ball's place has changed: 0 if it is empty, and about 1 under a ball. Undefined if it is not known. */
  change(picture: Picture, site: Site): number | undefined {
    const colourAt = this.readerOf(picture)
    const near = this.cells.filter(({ pixel }) => isWithin(RADII.light, site, pixel))
    const face = near.filter(({ pixel }) => isWithin(RADII.face, site, pixel))
    const known = face.filter(({ looks }) => looks.length > 0)
    if (known.length <= KNOWN_SHARE * face.length) return undefined
    const lights = near
      .filter(({ pixel, looks }) => looks.length > 0 && !isWithin(RADII.shadow, site, pixel))
      .map((cell) => (brightness(colourAt(cell.pixel)) + PLAIN.cloth) / (levelOf(cell) + PLAIN.cloth))
    const light = clamp(median([1, ...lights]), 1 - MOST_SHADE, 1 + MOST_SHADE)
    const telling = known.filter(({ bed }) => !this.isHole(bed))
    const changes = telling.map((cell) => changeOf(cell, colourAt(cell.pixel), light, picture.cloth.noise))
    return (
      changes.reduce((sum, one) => sum + clamp(one - 0.5, 0, WEIGHT.most), 0) / (telling.length + WEIGHT.priorCells)
    )
  }

  /** Whether a pixel is known to look as it does when the pocket is empty. */
  isUnchanged(picture: Picture, { u, v }: PixelPoint): boolean {
    const cell = least(this.cells, ({ pixel }) => (pixel.u - u) ** 2 + (pixel.v - v) ** 2)
    return !!cell?.looks.length && changeOf(cell, this.readerOf(picture)(cell.pixel), 1, picture.cloth.noise) < 1
  }

  private readerOf({ frame, cloth, shake }: Picture): (pixel: PixelPoint) => Rgb {
    const reader = new RgbReader(frame)
    const unit = Math.hypot(...cloth.colourAt(this.mouth)) + 1
    return (pixel) => {
      const shift = shiftAt(shake, pixel)
      reader.read(pixel.u + shift.u, pixel.v + shift.v)
      return [reader.red / unit, reader.green / unit, reader.blue / unit]
    }
  }
}

const lower = (a: Rgb, b: Rgb): Rgb => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.min(a[2], b[2])]
const higher = (a: Rgb, b: Rgb): Rgb => [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.max(a[2], b[2])]

function levelOf({ looks }: Cell): number {
  const { lowest, highest } = looks[looks.length - 1]
  return (brightness(lowest) + brightness(highest)) / 2
}

/** From a colour to the nearest of a cell's looks, in plain changes. */
function changeOf(cell: Cell, now: Rgb, light: number, noise: number): number {
  const gapTo = ({ lowest, highest }: Look): number =>
    Math.hypot(...now.map((level, i) => level - clamp(level, light * lowest[i], light * highest[i])))
  return Math.min(...cell.looks.map(gapTo)) / (PLAIN.cloth + PLAIN.own * levelOf(cell) + noise)
}
