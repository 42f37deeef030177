import type { TablePoint } from '../../rules/balls'
import type { Pocket, TableSize } from '../../rules/table'
import { gapToRail, nearestPocket, RAILS, type Rail } from './edges'
import { along, heading, inner, minus, size, timeToReach, ZERO, type Vector } from '../plane'

const BALL_RESTITUTION = 0.95
export const CUSHION_RESTITUTION = 0.8
/** Enough for a full pack; it also ends the endless chatter of touching balls. */
const MAX_KNOCKS = 120
const MIN_CLOSING_MM_S = 2

export interface Body {
  position: TablePoint
  velocity: Vector
  /** Set once it has run into a pocket's mouth. */
  pocket?: Pocket
}

/** A collision, `after` seconds on, between body `a` and body `b` or a rail. */
export interface Knock {
  readonly after: number
  readonly a: number
  readonly b: number | Rail
  readonly closingMmS: number
}

/**
 * Moves the bodies on as frictionless discs. That is wrong over a whole stroke, but close between two pictures, which
 * is where contacts hide.
 */
export function forecast(table: TableSize, bodies: readonly Body[], seconds: number): Knock[] {
  const knocks: Knock[] = []
  let now = 0
  while (now < seconds) {
    const next = knocks.length < MAX_KNOCKS ? nextKnock(table, bodies, seconds - now) : undefined
    const wait = next?.after ?? seconds - now
    for (const body of bodies) body.position = along(body.position, body.velocity, wait)
    if (!next) break
    now += wait
    knocks.push({ ...next, after: now })
    const body = bodies[next.a]
    if (typeof next.b === 'number') collide(body, bodies[next.b])
    else rebound(table, body, next.b)
  }
  return knocks
}

function nextKnock(table: TableSize, bodies: readonly Body[], within: number): Knock | undefined {
  let first: Knock | undefined
  const offer = (after: number, a: number, b: number | Rail, closingMmS: number): void => {
    if (closingMmS > MIN_CLOSING_MM_S && after < (first?.after ?? within)) first = { after, a, b, closingMmS }
  }
  bodies.forEach((body, a) => {
    if (body.pocket || size(body.velocity) === 0) return
    for (const rail of RAILS) {
      const closing = inner(body.velocity, rail.outward)
      offer(Math.max(0, gapToRail(table, rail, body.position)) / closing, a, rail, closing)
    }
    bodies.forEach((other, b) => {
      if (a === b || other.pocket) return
      const offset = minus(body.position, other.position)
      const velocity = minus(body.velocity, other.velocity)
      const after = Math.max(0, timeToReach(offset, velocity, table.ballDiameter))
      if (after < within) offer(after, a, b, -inner(velocity, heading(along(offset, velocity, after))))
    })
  })
  return first
}

function collide(a: Body, b: Body): void {
  const normal = heading(minus(b.position, a.position))
  const impulse = ((1 + BALL_RESTITUTION) / 2) * inner(minus(a.velocity, b.velocity), normal)
  a.velocity = along(a.velocity, normal, -impulse)
  b.velocity = along(b.velocity, normal, impulse)
}

function rebound(table: TableSize, body: Body, rail: Rail): void {
  const place = nearestPocket(table, body.position)
  if (place.inJaws) {
    body.position = along(body.position, heading(body.velocity), table.ballDiameter / 4)
    body.velocity = ZERO
    body.pocket = place.pocket
  } else {
    body.velocity = along(body.velocity, rail.outward, -(1 + CUSHION_RESTITUTION) * inner(body.velocity, rail.outward))
  }
}
