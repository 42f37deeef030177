// In front of a dark pocket, the black shows only the glint of the lamps. The networks can miss that, and a hole has none.
import type { TablePoint } from '../../rules/balls'
import { lumaOf, RgbReader } from '../detect/rgb'
import { fromDisc, isWithin, ring, shaken, type DiscPoint, type Site } from '../detect/view'
import type { TableView } from '../measure/table-view'
import { along, heading, lattice, leftOf, minus } from '../plane'
import { couldHoldBall } from '../pockets'
import { least, median } from '../statistics'
import { COVERS_RADII } from './glimpse'
import type { Track } from './track'

/** From a higher camera the black would glint in the net too, and the cloth under it tells instead. */
const STEEPEST = 0.55
/** In radii. The ball may have crept on a little, but once it drops its glint is lower than this, or hidden. */
const FACE = lattice(0.9, 0.15).map(({ x, y }) => ({ across: x, along: y }))
/** Across the line of sight, it may have rolled on unseen. One that seems to have come nearer has sunk. */
const ROLLED_ON_RADII = [0, 1, -1]
/** Rings round the glint: one on the ball, and one just clear of it. */
const RING = { near: ring(12, 0.7), far: ring(12, 1.25) }
/** In shares of the cloth's luma: the most that is dark, and the least by which a glint is brighter. */
const LUMA = { dark: 0.65, glint: 0.5 }
/** A row of lamps makes a streak, which crosses the near ring. The end of a cushion takes up more of it. */
const MOST_BRIGHT_POINTS = 2

/** Where the black still glints against the dark, about where it was last seen, in what `balls` leave in view. */
export function placeOfGlint(view: TableView, { colour, at }: Track, balls: readonly Site[]): TablePoint | undefined {
  const { camera } = view
  if (colour !== 'black' || camera.steepness(at) > STEEPEST) return undefined
  const aside = leftOf(heading(minus(at, camera.nadir)))
  return ROLLED_ON_RADII.map((radii) => along(at, aside, (radii * camera.table.ballDiameter) / 2)).find(
    (centre, i) =>
      (i === 0 || couldHoldBall(camera, centre)) && glints(view, { centre, outline: camera.outline(centre) }, balls),
  )
}

function glints(view: TableView, site: Site, balls: readonly Site[]): boolean {
  const [reader, outline] = [new RgbReader(view.frame), shaken(site.outline, view.shake)]
  const cloth = lumaOf(view.cloth.colourAt(site.centre))
  const lumaAt = (point: DiscPoint): number => {
    const { u, v } = fromDisc(outline, point)
    reader.read(u, v)
    return lumaOf([reader.red, reader.green, reader.blue]) / cloth
  }
  const isInView = (point: DiscPoint): boolean =>
    balls.every((ball) => !isWithin(COVERS_RADII, ball, fromDisc(site.outline, point)))
  const glint = least(FACE.filter(isInView), (point) => -lumaAt(point))
  if (!glint) return false
  const lumaBeside = (offset: DiscPoint): number =>
    lumaAt({ across: glint.across + offset.across, along: glint.along + offset.along })
  const [peak, dark] = [lumaAt(glint), median(RING.far.map(lumaBeside))]
  const bright = RING.near.filter((offset) => lumaBeside(offset) > (peak + dark) / 2)
  const isGlint = dark < LUMA.dark && peak - dark > LUMA.glint && bright.length <= MOST_BRIGHT_POINTS
  // The end of a cushion can shine so too.
  return isGlint && !view.pockets.looksEmpty(view, site.centre, fromDisc(site.outline, glint))
}
