// What shows of a place that other balls partly hide. The network can miss a ball there, but its colour still shows.
import { distanceMm } from '../../rules/balls'
import { hueOf } from '../detect/patch'
import { RgbReader, type Rgb } from '../detect/rgb'
import { fromDisc, shaken, toDisc, type Site } from '../detect/view'
import type { TableView } from '../measure/table-view'
import { lattice } from '../plane'
import { hueCost } from './hue'

export interface Glimpse {
  /** The share of a ball's face that would show. */
  readonly shown: number
  /** The share of that which has the ball's hue. */
  readonly alike: number
}

/** In radii, short of the rim, which blurs into what is behind. */
const FACE = lattice(0.8, 0.25).map(({ x, y }) => ({ across: x, along: y }))
/** A ball and its blur. */
export const COVERS_RADII = 1.15
/** With less of its hue in what shows, a ball is not there. */
export const TRACE_SHARE = 0.15
/** One pixel's hue varies more than a whole face's. */
const PIXEL_COST = 4

export function glimpse(view: TableView, { centre, outline }: Site, hue: Rgb, balls: readonly Site[]): Glimpse {
  const { camera, cloth, frame, shake } = view
  const reachMm = (2 * camera.table.ballDiameter) / camera.steepness(centre)
  const inFront = balls
    .filter((ball) => distanceMm(ball.centre, centre) < reachMm)
    .map((ball) => toDisc(outline, ball.outline))
    .filter(({ along }) => along < 0)
  const shown = FACE.filter((point) =>
    inFront.every(({ across, along }) => Math.hypot(across - point.across, along - point.along) > COVERS_RADII),
  )
  const [reader, ground, inPicture] = [new RgbReader(frame), cloth.colourAt(centre), shaken(outline, shake)]
  const alike = shown.filter((point) => {
    const { u, v } = fromDisc(inPicture, point)
    reader.read(u, v)
    return hueCost(hue, hueOf([reader.red, reader.green, reader.blue], ground), 0) < PIXEL_COST
  })
  return { shown: shown.length / FACE.length, alike: alike.length / Math.max(1, shown.length) }
}
