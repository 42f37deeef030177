// Where a ball may be put down.
import { countOf, distanceMm, REDS_IN_A_SET, type Ball, type Colour, type TablePoint } from '../../balls'
import { findBall, hasSpot } from '../../games/values'
import { bearing, step } from '../../geometry/potting'
import type { Table } from '../../table'

/** A colour this near its spot is meant to be on it. */
const SNAP_WIDTHS = 0.4
const GAP_MM = 0.2
const SPREADING_ROUNDS = 100
const SEARCH_STEP_MM = 1
const SEARCH_DIRECTIONS = 48

export function onBed({ length, width, ballDiameter }: Table, { x, y }: TablePoint): TablePoint {
  const within = (value: number, size: number): number =>
    Math.sign(value) * Math.min(Math.abs(value), (size - ballDiameter) / 2)
  return { x: within(x, length), y: within(y, width) }
}

/** The point nearest to `wanted` at which a ball is on the table and clear of the others. */
export function freePoint(table: Table, others: readonly TablePoint[], wanted: TablePoint): TablePoint {
  const from = onBed(table, wanted)
  const isFree = (point: TablePoint): boolean =>
    others.every((other) => distanceMm(other, point) >= table.ballDiameter - GAP_MM)
  for (let mm = 0; mm < table.length; mm += SEARCH_STEP_MM) {
    for (let turn = 0; turn < SEARCH_DIRECTIONS; turn++) {
      const angle = (2 * Math.PI * turn) / SEARCH_DIRECTIONS
      const point = onBed(table, { x: from.x + mm * Math.cos(angle), y: from.y + mm * Math.sin(angle) })
      if (isFree(point)) return point
    }
  }
  return from
}

export function snapped(table: Table, colour: Colour, point: TablePoint): TablePoint {
  const spot = hasSpot(colour) && table.spots[colour]
  return spot && distanceMm(spot, point) < SNAP_WIDTHS * table.ballDiameter ? spot : point
}

export function isLeftInSet(balls: readonly Ball[], colour: Colour): boolean {
  return countOf(balls, colour) < (colour === 'red' ? REDS_IN_A_SET : 1)
}

/** A colour starts on its spot, the cue ball in the D, and a red in the open. */
export function withBall(table: Table, balls: readonly Ball[], colour: Colour): Ball[] {
  const { baulkLineX, dRadius, length, width, spots } = table
  const loose = colour === 'white' ? { x: baulkLineX - dRadius / 3, y: dRadius / 2 } : { x: length / 8, y: width / 8 }
  return [...balls, { colour, ...freePoint(table, balls, hasSpot(colour) ? spots[colour] : loose) }]
}

/** Shares each overlap out, so that a tight pack swells a little and no ball is squeezed out of it. */
function spreadOut(table: Table, crowded: readonly Ball[]): Ball[] {
  const balls = [...crowded]
  const push = (index: number, from: TablePoint, mm: number): void => {
    const { colour } = balls[index]
    balls[index] = { colour, ...onBed(table, step(balls[index], bearing(from, balls[index]), mm)) }
  }
  for (let round = 0; round < SPREADING_ROUNDS; round++) {
    for (let a = 0; a < balls.length; a++) {
      for (let b = 0; b < a; b++) {
        const overlapMm = table.ballDiameter - distanceMm(balls[a], balls[b])
        if (overlapMm <= 0) continue
        // A colour is likelier than a red to be on a spot, so it holds its ground.
        const share = (1 + Number(hasSpot(balls[b].colour)) - Number(hasSpot(balls[a].colour))) / 2
        push(a, balls[b], share * overlapMm)
        push(b, balls[a], (1 - share) * overlapMm)
      }
    }
  }
  return balls
}

/** A camera's balls may overlap by its error, lie in the jaws, or lack the cue ball. A drill's may not. */
export function playable(table: Table, seen: readonly Ball[]): Ball[] {
  const ofOneSet = seen
    .filter(({ colour }, index) => isLeftInSet(seen.slice(0, index), colour))
    .map(({ colour, x, y }) => ({ colour, ...onBed(table, snapped(table, colour, { x, y })) }))
  const balls: Ball[] = []
  for (const ball of spreadOut(table, ofOneSet)) balls.push({ colour: ball.colour, ...freePoint(table, balls, ball) })
  return findBall(balls, 'white') ? balls : withBall(table, balls, 'white')
}
