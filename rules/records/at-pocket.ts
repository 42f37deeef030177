// Whether a stroke that scored nothing was a try at a pot. Nobody says, so it is read from where the ball went.
import { distanceMm, type TablePoint } from '../balls'
import { struckByCueBall, type BallPath, type StrokeEvent } from '../observations'
import { POCKETS, pocketPoint, type Pocket, type TableSize } from '../table'

/** About 160 mm: twice a pocket's mouth, and a sixth of the way round the cushions in all. */
const NEAR_POCKET_DIAMETERS = 3
/** A cushion is met between frames, so the nearest point of a path may be this far short of it. */
const AT_CUSHION_DIAMETERS = 2

function nearestInTime<Item>(items: readonly Item[], t: number, timeOf: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => Math.abs(timeOf(a) - t) - Math.abs(timeOf(b) - t)).at(0)
}

/** The ball that was hit first met its first cushion, or stopped, near a pocket that it had been running toward. */
export function ranAtPocket(table: TableSize, events: readonly StrokeEvent[], paths: readonly BallPath[]): boolean {
  const contact = events.find(struckByCueBall)
  const colour = contact && struckByCueBall(contact)
  const ofColour = paths.filter((path) => path.colour === colour)
  const points = nearestInTime(ofColour, contact?.t ?? 0, (path) => path.points[0].t)?.points
  if (!points) return false
  const isAtCushion = ({ x, y }: TablePoint): boolean =>
    Math.min(table.length / 2 - Math.abs(x), table.width / 2 - Math.abs(y)) < AT_CUSHION_DIAMETERS * table.ballDiameter
  // Events name a ball only by its colour, so another red's cushion must not be taken for this one's.
  const bounces = events
    .filter((event) => event.type === 'cushion' && event.ball === colour)
    .flatMap((event) => nearestInTime(points, event.t ?? 0, ({ t }) => t) ?? [])
  const end = bounces.find(isAtCushion) ?? points[points.length - 1]
  return POCKETS.map((pocket) => pocketPoint(table, pocket)).some((pocket) => {
    const leftMm = distanceMm(end, pocket)
    return leftMm < NEAR_POCKET_DIAMETERS * table.ballDiameter && leftMm < distanceMm(points[0], pocket)
  })
}

/** Where a stroke's only pot went, if that ball was hit first and met no cushion on its way. A fluke seldom does both. */
export function straightPocket(events: readonly StrokeEvent[]): Pocket | undefined {
  const [pot, another] = events.flatMap((event) => (event.type === 'pot' ? event : []))
  const contact = events.find(struckByCueBall)
  if (!pot || another || !contact || struckByCueBall(contact) !== pot.ball) return undefined
  const bounced = events
    .slice(0, events.indexOf(pot))
    .some((event) => event.type === 'cushion' && event.ball === pot.ball && event.cushion !== 'jaw')
  return bounced ? undefined : pot.pocket
}
