import { SPOTTED_COLOURS, distanceMm, type Ball, type SpottedColour, type TablePoint } from '../balls'
import { VALUES } from '../games/values'
import { InputError } from '../input-error'
import { fitsOnBed } from '../match/table-presets'
import type { Table } from '../table'

/** "As near as it can be without touching": the same gap as in the rack. */
const CLEARANCE_MM = 0.1
/** Absorbs rounding, so that centres one diameter apart count as touching. */
const ROUNDING_MM = 1e-6

/** The spots to try, in order, for a colour whose own is taken. */
export type SpareSpots = (colour: SpottedColour) => readonly SpottedColour[]

export const highestSpotFirst: SpareSpots = () => SPOTTED_COLOURS.toReversed()

/** A spot is taken if a ball placed there would touch another. */
export function isFree(table: Table, point: TablePoint, balls: readonly Ball[]): boolean {
  return balls.every((ball) => distanceMm(ball, point) > table.ballDiameter + ROUNDING_MM)
}

/** On the line through the spot along the table: the nearest room toward the black cushion, else toward baulk. */
function nearestRoom(table: Table, spot: TablePoint, balls: readonly Ball[]): TablePoint | undefined {
  const reach = table.ballDiameter + CLEARANCE_MM
  const inTheWay = balls.filter((ball) => Math.abs(ball.y - spot.y) < reach)
  const roomToward = (direction: 1 | -1): TablePoint | undefined =>
    inTheWay
      .map((ball) => ({ x: ball.x + direction * Math.sqrt(reach ** 2 - (ball.y - spot.y) ** 2), y: spot.y }))
      .filter((point) => (point.x - spot.x) * direction > 0 && fitsOnBed(table, point) && isFree(table, point, balls))
      .sort((a, b) => (a.x - b.x) * direction)[0]
  return roomToward(1) ?? roomToward(-1)
}

/** Where the colours go: each on its own spot if that is free, then the rest, highest value first. */
export function spotColours(
  table: Table,
  balls: readonly Ball[],
  colours: readonly SpottedColour[],
  spareSpots: SpareSpots,
): Ball[] {
  const placed: Ball[] = []
  const free = (point: TablePoint): boolean => isFree(table, point, balls) && isFree(table, point, placed)
  const place = (colour: SpottedColour, { x, y }: TablePoint): number => placed.push({ colour, x, y })
  const displaced: SpottedColour[] = []
  for (const colour of colours.toSorted((a, b) => VALUES[b] - VALUES[a])) {
    if (free(table.spots[colour])) place(colour, table.spots[colour])
    else displaced.push(colour)
  }
  for (const colour of displaced) {
    const spares = spareSpots(colour).map((spare) => table.spots[spare])
    const point = spares.find(free) ?? nearestRoom(table, table.spots[colour], [...balls, ...placed])
    if (!point) throw new InputError(`there is no room on the table to spot the ${colour}`)
    place(colour, point)
  }
  return placed
}
