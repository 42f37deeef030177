// A ball's place and velocity on the table, with their uncertainty.
import type { TablePoint } from '../rules/balls'
import { along, heading, leftOf, minus, size, times, type Vector } from './plane'

/** Two by two, by rows. */
export type Matrix2 = readonly [number, number, number, number]

export const NOTHING: Matrix2 = [0, 0, 0, 0]

export function round(deviation: number): Matrix2 {
  return [deviation * deviation, 0, 0, deviation * deviation]
}

/** The covariance of an error that lies along a vector, and is as long. */
export function outer({ x, y }: Vector): Matrix2 {
  return [x * x, x * y, x * y, y * y]
}

/** `direction` is a unit vector. */
export function ellipse(direction: Vector, lengthwise: number, sideways: number): Matrix2 {
  return plus(outer(times(direction, lengthwise)), outer(times(leftOf(direction), sideways)))
}

export function plus(a: Matrix2, b: Matrix2, factor = 1): Matrix2 {
  return [a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2], a[3] + factor * b[3]]
}

export function product(a: Matrix2, b: Matrix2): Matrix2 {
  return [a[0] * b[0] + a[1] * b[2], a[0] * b[1] + a[1] * b[3], a[2] * b[0] + a[3] * b[2], a[2] * b[1] + a[3] * b[3]]
}

function transposed(a: Matrix2): Matrix2 {
  return [a[0], a[2], a[1], a[3]]
}

/** Rounding makes a covariance lopsided, and a filter feeds on that until it fails. */
function symmetric(a: Matrix2): Matrix2 {
  return [a[0], (a[1] + a[2]) / 2, (a[1] + a[2]) / 2, a[3]]
}

function applied(a: Matrix2, { x, y }: Vector): Vector {
  return { x: a[0] * x + a[1] * y, y: a[2] * x + a[3] * y }
}

function determinant(a: Matrix2): number {
  return a[0] * a[3] - a[1] * a[2]
}

/** The mean square of an error's length. */
export function varianceOf(a: Matrix2): number {
  return a[0] + a[3]
}

/** The standard deviation along a unit vector. */
export function deviationAlong(a: Matrix2, { x, y }: Vector): number {
  return Math.sqrt(Math.max(0, a[0] * x * x + 2 * a[1] * x * y + a[3] * y * y))
}

/** An error's squared length in standard deviations. */
export function mahalanobis(a: Matrix2, { x, y }: Vector): number {
  return (a[3] * x * x - 2 * a[1] * x * y + a[0] * y * y) / determinant(a)
}

/** The log density of an error, for each square millimetre. It is Student's t, so one wild reading decides nothing. */
export function logDensity(covariance: Matrix2, error: Vector): number {
  return (
    -Math.log(2 * Math.PI) -
    0.5 * Math.log(determinant(covariance)) -
    4 * Math.log1p(mahalanobis(covariance, error) / 6)
  )
}

export interface Estimate {
  readonly t: number
  readonly place: TablePoint
  readonly velocity: Vector
  /** The covariances of place, of place with velocity, and of velocity. */
  readonly pp: Matrix2
  readonly pv: Matrix2
  readonly vv: Matrix2
}

/** What a rolling ball loses each second on a typical cloth. */
export const ROLLING_MM_S2 = 100
/** The share of its speed that a ball which was sent off sliding keeps once it rolls. */
export const ROLLING_SHARE = 5 / 7

/** Where the ball has rolled to by time `t`. `noise` is the variance that its velocity gains each second. */
export function predicted({ t: from, place, velocity, pp, pv, vv }: Estimate, t: number, noise: Matrix2): Estimate {
  const dt = t - from
  const speed = size(velocity)
  const rolls = Math.min(dt, speed / ROLLING_MM_S2)
  const direction = heading(velocity)
  return {
    t,
    place: along(place, direction, (speed - (ROLLING_MM_S2 * rolls) / 2) * rolls),
    velocity: times(direction, speed - ROLLING_MM_S2 * rolls),
    pp: plus(plus(plus(pp, plus(pv, transposed(pv)), dt), vv, dt * dt), noise, (dt * dt * dt) / 3),
    pv: plus(plus(pv, vv, dt), noise, (dt * dt) / 2),
    vv: plus(vv, noise, dt),
  }
}

function inverted(a: Matrix2): Matrix2 {
  return plus(NOTHING, [a[3], -a[1], -a[2], a[0]], 1 / determinant(a))
}

/** The part of the gap between two readings that is the fault of the one whose covariance is `own`. */
export function shareOf(gap: Vector, own: Matrix2, other: Matrix2): Vector {
  return applied(product(own, inverted(plus(own, other))), gap)
}

/** The covariance of the weighted mean of two readings. */
export function pooled(a: Matrix2, b: Matrix2): Matrix2 {
  return symmetric(product(product(a, inverted(plus(a, b))), b))
}

export function corrected({ t, place, velocity, pp, pv, vv }: Estimate, seen: TablePoint, error: Matrix2): Estimate {
  const inverse = inverted(plus(pp, error))
  const placeGain = product(pp, inverse)
  const velocityGain = product(transposed(pv), inverse)
  const residual = minus(seen, place)
  return {
    t,
    place: along(place, applied(placeGain, residual), 1),
    velocity: along(velocity, applied(velocityGain, residual), 1),
    pp: symmetric(plus(pp, product(placeGain, pp), -1)),
    pv: plus(pv, product(placeGain, pv), -1),
    vv: symmetric(plus(vv, product(velocityGain, pv), -1)),
  }
}

/** After an impact that keeps these shares of the motion along a unit `normal` and across it. */
export function deflected(estimate: Estimate, normal: Vector, keptAlong: number, keptAcross: number): Estimate {
  const map = plus(plus(NOTHING, outer(normal), keptAlong), outer(leftOf(normal)), keptAcross)
  const mapped = (covariance: Matrix2): Matrix2 => product(product(map, covariance), map)
  const { t, place, velocity, pp, pv, vv } = estimate
  return { t, place, velocity: applied(map, velocity), pp: mapped(pp), pv: mapped(pv), vv: mapped(vv) }
}
