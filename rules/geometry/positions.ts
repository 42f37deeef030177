import { COLOURS, countOf, distanceMm, type Ball, type Colour, type TablePoint } from '../balls'
import { findBall, objectBalls } from '../games/values'
import { InputError } from '../input-error'
import { POCKETS, pocketPoint, type Pocket, type Table } from '../table'

/** A camera cannot see a smaller gap, or a smaller move. */
export const SMALLEST_SEEN_MM = 2
/** More than a camera's error, or than a ball is moved by being cleaned and put back. */
export const MOVED_MM = 15
/** A ball in the jaws lies beyond the cushion noses, but never by more than a pocket's depth. */
const POCKET_DEPTH_MM = 150

export function isWithinTable(table: Table, { x, y }: TablePoint): boolean {
  return Math.abs(x) <= table.length / 2 + POCKET_DEPTH_MM && Math.abs(y) <= table.width / 2 + POCKET_DEPTH_MM
}

export function checkWithinTable(table: Table, balls: readonly Ball[]): void {
  const stray = balls.find((ball) => !isWithinTable(table, ball))
  if (stray) throw new InputError(`the ${stray.colour} at (${stray.x}, ${stray.y}) is outside the table`)
}

function gapToNearest(point: TablePoint, others: readonly TablePoint[]): number {
  let gapMm = Infinity
  for (const other of others) gapMm = Math.min(gapMm, distanceMm(point, other))
  return gapMm
}

/** The `count` balls that lie nearest to (1) or farthest from (-1) any of the others. */
function pick(balls: readonly Ball[], count: number, others: readonly TablePoint[], direction: 1 | -1): Ball[] {
  if (others.length === 0) return balls.slice(0, count)
  return balls
    .map((ball) => ({ ball, rank: gapToNearest(ball, others) * direction }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ ball }) => ball)
}

/**
 * The rules say which balls are on the table, and `seen` says where. A ball that it leaves out lies where it lay, and
 * one too many is ignored. The cue ball is always taken, since a ball in hand has no place until it is seen.
 */
export function withPositions(balls: readonly Ball[], seen: readonly Ball[] | undefined): readonly Ball[] {
  if (!seen) return balls
  if (COLOURS.every((colour) => countOf(seen, colour) === countOf(balls, colour))) return seen
  return COLOURS.flatMap((colour) => {
    const known = balls.filter((ball) => ball.colour === colour)
    const found = seen.filter((ball) => ball.colour === colour)
    const count = colour === 'white' ? Math.min(1, known.length + found.length) : known.length
    if (found.length === count) return found
    if (found.length > count) return pick(found, count, known, 1)
    return [...found, ...pick(known, count - found.length, found, -1)]
  })
}

/** Which red dropped is not recorded: take the one nearest the pocket. */
export function nearestToPocket(
  table: Table,
  balls: readonly Ball[],
  colour: Colour,
  pocket?: Pocket,
): Ball | undefined {
  const mouths = (pocket ? [pocket] : POCKETS).map((name) => pocketPoint(table, name))
  let nearest: Ball | undefined
  let leastMm = Infinity
  for (const ball of balls) {
    const gapMm = ball.colour === colour ? gapToNearest(ball, mouths) : Infinity
    if (gapMm < leastMm) [nearest, leastMm] = [ball, gapMm]
  }
  return nearest
}

/** The balls of `wanted` that have no ball of their colour in their place. */
export function outOfPlace(wanted: readonly Ball[], balls: readonly Ball[], toleranceMm = SMALLEST_SEEN_MM): Ball[] {
  return wanted.filter(
    (place) => !balls.some((ball) => ball.colour === place.colour && distanceMm(ball, place) <= toleranceMm),
  )
}

/** The colours so near the cue ball that a camera can see no gap. */
export function touchingCueBall(table: Table, balls: readonly Ball[]): Colour[] {
  const cueBall = findBall(balls, 'white')
  if (!cueBall) return []
  const near = objectBalls(balls).filter((ball) => distanceMm(ball, cueBall) - table.ballDiameter < SMALLEST_SEEN_MM)
  return [...new Set(near.map(({ colour }) => colour))]
}
