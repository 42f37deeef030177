import { clamp } from '../statistics'

export { bearing, step } from '../../rules/geometry/potting'

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothStep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1)
  return share * share * (3 - 2 * share)
}

/** Math.hypot guards against overflow, which makes it several times slower. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}
