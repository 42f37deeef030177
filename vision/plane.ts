import type { TablePoint } from '../rules/balls'

/** A displacement, direction or velocity on the table. */
export type Vector = TablePoint

export const ZERO: Vector = { x: 0, y: 0 }

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y }
}

export function times(a: Vector, factor: number): Vector {
  return { x: a.x * factor, y: a.y * factor }
}

export function along(from: Vector, direction: Vector, amount: number): Vector {
  return { x: from.x + direction.x * amount, y: from.y + direction.y * amount }
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y
}

/** How far `b` lies to the left of the unit vector `a`. */
export function across(a: Vector, b: Vector): number {
  return a.x * b.y - a.y * b.x
}

export function size(a: Vector): number {
  return Math.sqrt(dot(a, a))
}

export function heading(a: Vector): Vector {
  return times(a, 1 / (size(a) || 1))
}

export function leftOf(a: Vector): Vector {
  return { x: -a.y, y: a.x }
}

export function nearestOnSegment(point: Vector, from: Vector, to: Vector): Vector {
  const span = minus(to, from)
  return along(from, span, Math.min(1, Math.max(0, dot(minus(point, from), span) / (dot(span, span) || 1))))
}

export function distanceToSegment(point: Vector, from: Vector, to: Vector): number {
  return size(minus(point, nearestOnSegment(point, from, to)))
}

/** When a point at `offset` moving at `velocity` first comes within `reach` of the origin; Infinity if it never does. */
export function timeToReach(offset: Vector, velocity: Vector, reach: number): number {
  const closing = -dot(offset, velocity)
  const speedSquared = dot(velocity, velocity)
  const discriminant = closing ** 2 - speedSquared * (dot(offset, offset) - reach ** 2)
  return closing <= 0 || discriminant < 0 ? Infinity : (closing - Math.sqrt(discriminant)) / speedSquared
}

/** The points of a square lattice, `step` apart, that lie within `reach` of its middle one. */
export function lattice(reach: number, step: number): Vector[] {
  const count = Math.floor(reach / step)
  const steps = Array.from({ length: 2 * count + 1 }, (_, i) => (i - count) * step)
  return steps.flatMap((x) => steps.map((y) => ({ x, y }))).filter((point) => size(point) <= reach)
}
