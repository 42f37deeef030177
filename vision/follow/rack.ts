// From a low camera, some reds of a rack lie wholly behind others. The rest of the triangle says where.
import { distanceMm } from '../../rules/balls'
import { rack, standardTable } from '../../rules/table'
import { toDisc, type Site } from '../detect/view'
import { along, minus } from '../plane'
import { least, median } from '../statistics'
import { pairUp } from './pairing'
import { isInPack, type TrackedTable } from './tracked-table'
import { Track } from './track'

/** Largest first, since the front of a rack is a smaller one. */
const TRIANGLES = [15, 10, 6]
/** The rack's outline says the most, and these few say where it lies. */
const LEAST_SEEN = 4
/** A red is in its place within this many diameters. */
const IN_PLACE_DIAMETERS = 0.45

/** Hidden tracks for the places in a rack that show neither a red nor the cloth. */
export function redsBehindRack(tracked: TrackedTable): Track[] {
  const balls = tracked.tracks.filter(({ colour, state }) => colour && state === 'resting')
  const reds = balls.filter(({ colour }) => colour === 'red')
  if (reds.length < LEAST_SEEN) return []
  const { camera } = tracked.view
  for (const count of TRIANGLES.filter((size) => size > reds.length)) {
    const hidden = hiddenPlaces(tracked, balls, count)
    if (hidden) return hidden.map((site) => Track.presumed('red', { ...reds[0].seen, ...site }, reds[0].at, camera))
  }
  return []
}

/** Undefined if the picture cannot be of a rack of `count` reds. */
function hiddenPlaces(tracked: TrackedTable, balls: readonly Track[], count: number): Site[] | undefined {
  const { view } = tracked
  const { camera } = view
  const reds = balls.filter(({ colour }) => colour === 'red')
  const triangle = rack(standardTable(camera.table), count).filter(({ colour }) => colour === 'red')
  const offsets = reds.map(({ at }) => minus(at, least(triangle, (place) => distanceMm(place, at)) ?? at))
  const offset = { x: median(offsets.map(({ x }) => x)), y: median(offsets.map(({ y }) => y)) }
  const places = triangle.map((place) => along(place, offset, 1))
  const slots = places.map((centre) => ({ centre, outline: camera.outline(centre) }))
  // Two reds that lie one behind the other are often read as one between them.
  const misfit = ({ at, site }: Track, slot: Site): number => {
    const { across, along } = toDisc(slot.outline, site.outline)
    return Math.min(distanceMm(slot.centre, at) / camera.table.ballDiameter, Math.hypot(across, along) / 2) ** 2
  }
  const taken = pairUp(
    reds.map((red) => slots.map((slot) => misfit(red, slot))),
    IN_PLACE_DIAMETERS ** 2,
  )
  const colours = balls.filter(({ colour }) => colour !== 'red')
  const sites = [...colours.map(({ site }) => site), ...slots]
  const empty = slots.filter((_, index) => !taken.includes(index))
  // A player hides the gaps in a broken rack too.
  const isHidden = (site: Site): boolean => isInPack(tracked, site, colours) && !view.isSomebodyNear(site.centre, sites)
  return !taken.includes(undefined) && empty.every(isHidden) ? empty : undefined
}
