import { distanceMm, type TablePoint } from '../../../rules/balls'
import { along, heading, inner, minus, ZERO } from '../../plane'
import { forecast, type Body } from '../forecast'
import { MIN_KNOCK_MM_S, samePair, type Contact, type Motion } from './context'
import type { Leg, Path } from './path'

/** A contact with a resting ball, and the striker as it arrives. */
export interface Blow extends Contact {
  readonly arrival: Leg
}

/** A blow has gone right through a pack, whose balls lie this close, within this time. */
export const PACK_S = 0.16
const PACKED_DIAMETERS = 1.15
/** Balls that look this near to touching are taken to lie a hair apart, as racked balls do. */
const TOUCHING_PX = 1.2
const HAIR_MM = 0.1
const TIDYING_ROUNDS = 40

/** A split hit, a plant or a pack plays out before the next picture, so it is worked out and checked by what moved. */
export function setOffBy(motion: Motion, blow: Blow): Contact[] {
  const { table, frameS } = motion
  const { position, velocity } = blow.arrival
  const resting = motion.paths.filter((path) => path !== blow.striker && path.restAt(blow.t - frameS))
  const paths = [blow.striker, ...resting]
  const places = [
    position,
    ...tidied(
      motion,
      resting.flatMap((path) => path.restAt(blow.t - frameS) ?? []),
    ),
  ]
  const bodies = places.map((place): Body => ({ position: place, velocity: ZERO }))
  const struckAt = places[Math.max(0, paths.indexOf(blow.struck))]
  const touching = along(struckAt, blow.normal, -table.ballDiameter)
  bodies[0] = { position: distanceMm(touching, position) < 1 ? touching : position, velocity }

  const horizonS = Math.max(frameS, PACK_S)
  const moves = (path: Path): boolean =>
    path.launches.some(({ earliest, latest }) => earliest < blow.t + horizonS + frameS && latest > blow.t - frameS)
  // Packed reds pass a blow on without being seen to move. For any others, work back from the balls that did move.
  const involved = new Set(paths.filter((path) => path === blow.striker || path === blow.struck || moves(path)))
  const contacts: Contact[] = []
  for (const { after, a, b, closingMmS } of forecast(table, bodies, horizonS).toReversed()) {
    if (typeof b !== 'number') continue
    const [from, to] = a === 0 || (b > 0 && inner(minus(places[b], places[a]), velocity) > 0) ? [a, b] : [b, a]
    const [striker, struck] = [paths[from], paths[to]]
    const contact = {
      t: blow.t + Math.max(after, 1e-4),
      striker,
      struck,
      normal: heading(minus(places[to], places[from])),
    }
    // The striker's spin, which the forecast leaves out, soon takes it elsewhere.
    const isDoubtful = (): boolean =>
      after > frameS ||
      closingMmS < MIN_KNOCK_MM_S ||
      !moves(struck) ||
      [blow, ...contacts].some((known) => samePair(known, contact))
    if (from === 0 && isDoubtful()) continue
    const isPacked =
      striker.colour === struck.colour && distanceMm(places[from], places[to]) <= PACKED_DIAMETERS * table.ballDiameter
    if (!isPacked && (!involved.has(struck) || (from > 0 && (after > frameS || !moves(striker))))) continue
    involved.add(striker)
    contacts.unshift(contact)
  }
  return contacts
}

/** A camera cannot measure the gaps in a pack, and balls that seem to overlap would pass a blow on wrongly. */
function tidied({ table, pixelMm }: Motion, seen: readonly TablePoint[]): TablePoint[] {
  const isTouching = (a: TablePoint, b: TablePoint): boolean =>
    distanceMm(a, b) < 1.1 * table.ballDiameter && distanceMm(a, b) < table.ballDiameter + TOUCHING_PX * pixelMm(a)
  const pairs = seen.flatMap((a, i) => seen.slice(0, i).flatMap((b, j) => (isTouching(a, b) ? [[i, j]] : [])))
  const places = [...seen]
  for (let round = 0; round < TIDYING_ROUNDS; round++) {
    for (const [i, j] of pairs) {
      const direction = heading(minus(places[j], places[i]))
      const spareMm = distanceMm(places[i], places[j]) - table.ballDiameter - HAIR_MM
      places[i] = along(places[i], direction, spareMm / 2)
      places[j] = along(places[j], direction, -spareMm / 2)
    }
  }
  return places
}
