import type { Rgb } from '../detect/rgb'
import { clamp } from '../statistics'
import { plus, SHARED_TRAITS, times, type Forecast } from './forecast'

const N = SHARED_TRAITS

/** For each channel: 1 if the true level may be higher than it reads, -1 if lower, and otherwise 0. */
export type Clipping = readonly number[]

/** Noise and compression leave a clipped channel a little short of the limit. */
const CLIPPED = { shareOfTop: 0.95, belowLevel: 8 }
/** A picture may be dimmed after it has clipped, so its highest level is taken for the limit, if it is this bright. */
const LOWEST_TOP = { level: 120, overCloth: 1.25 }

/** Which channels of each face in one picture are clipped. */
export function clippingOf(balls: readonly { readonly face: Rgb; readonly cloth: Rgb }[]): Clipping[] {
  const levels = balls.map(({ face, cloth }) => Math.max(...face, LOWEST_TOP.overCloth * Math.max(...cloth)))
  const top = clamp(Math.max(...levels), LOWEST_TOP.level, 255)
  return balls.map(({ face }) =>
    face.map((level) => (level > CLIPPED.shareOfTop * top ? 1 : level < CLIPPED.belowLevel ? -1 : 0)),
  )
}

/** A face against one forecast, as three equations in the shared traits with independent errors of unit size. */
export interface Comparison {
  /** A row for each equation, with a column for each trait. */
  readonly slopes: readonly number[]
  readonly residuals: readonly number[]
  readonly clipping: Clipping
  /** The logarithm of the volume, in levels, of a unit of error. */
  readonly logScale: number
}

export function compare(face: Rgb, clipping: Clipping, { typical, shared, own }: Forecast): Comparison {
  // Clipped channels come last, so that each is judged given the others.
  const a = clipping[0] === 0 ? 0 : clipping[1] === 0 ? 1 : 2
  const b = clipping[(a + 1) % 3] === 0 ? (a + 1) % 3 : (a + 2) % 3
  const c = 3 - a - b
  const covariance = (i: number, j: number): number => {
    let sum = 0
    for (const change of own) sum += change[i] * change[j]
    return sum
  }
  // The Cholesky factor of the ball's own covariance.
  const aa = Math.sqrt(covariance(a, a))
  const ba = covariance(b, a) / aa
  const ca = covariance(c, a) / aa
  const bb = Math.sqrt(covariance(b, b) - ba * ba)
  const cb = (covariance(c, b) - ca * ba) / bb
  const cc = Math.sqrt(covariance(c, c) - ca * ca - cb * cb)
  const whiten = (change: Rgb, into: number[], at: number, stride: number): void => {
    into[at] = change[a] / aa
    into[at + stride] = (change[b] - ba * into[at]) / bb
    into[at + 2 * stride] = (change[c] - ca * into[at] - cb * into[at + stride]) / cc
  }
  const slopes = new Array<number>(3 * N).fill(0)
  const residuals = [0, 0, 0]
  for (let trait = 0; trait < shared.length; trait++) whiten(shared[trait], slopes, trait, N)
  whiten(plus(face, times(typical, -1)), residuals, 0, 1)
  return {
    slopes,
    residuals,
    clipping: [clipping[a], clipping[b], clipping[c]],
    logScale: Math.log((clipping[a] ? 1 : aa) * (clipping[b] ? 1 : bb) * (clipping[c] ? 1 : cc)),
  }
}

/** How well a face suits a colour, and what it would teach about the traits if it were that colour. */
export interface Fit {
  readonly comparison: Comparison
  /** The negative log likelihood of the face. */
  readonly cost: number
  /** How far each equation is to be trusted, from 0 to 1. */
  readonly weights: readonly number[]
  /** How far each equation's true level is thought to lie beyond a clipped reading. */
  readonly excess: readonly number[]
}

/** Student's t, so that a ball under a hand or a projected line neither loses its name nor misleads the rest. */
const DEGREES_OF_FREEDOM = 6
/** A channel that was expected to clip teaches nothing, and its weight would be a ratio of two zeros. */
const LEAST_NARROWING = 1e-3

/** Work space: the covariance of each equation with each trait. */
const gains = new Float64Array(3 * N)

/** A Gaussian belief about the traits that one picture's balls share, in standard deviations from the usual. */
export class Traits {
  private readonly mean = new Float64Array(N)
  private readonly covariance = new Float64Array(N * N)

  constructor() {
    for (let i = 0; i < N; i++) this.covariance[i * N + i] = 1
  }

  copy(other: Traits): void {
    this.mean.set(other.mean)
    this.covariance.set(other.covariance)
  }

  /** Turns this into the belief about another day's traits, which have this correlation with today's. */
  drift(correlation: number): void {
    const kept = correlation ** 2
    for (let i = 0; i < N; i++) {
      this.mean[i] *= correlation
      for (let j = 0; j < N; j++) this.covariance[i * N + j] *= kept
      this.covariance[i * N + i] += 1 - kept
    }
  }

  likeliestFace({ typical, shared }: Forecast): Rgb {
    return shared.reduce((face, change, trait) => plus(face, times(change, this.mean[trait])), typical)
  }

  learn(fit: Fit): void {
    this.update(fit, 1)
  }

  /** Undoes `learn`, whatever has been learned since. */
  forget(fit: Fit): void {
    this.update(fit, -1)
  }

  fit(comparison: Comparison): Fit {
    const residuals = [this.project(comparison, 0), this.project(comparison, 1), this.project(comparison, 2)]
    const spread = [1, 0, 0, 0, 1, 0, 0, 0, 1]
    for (let i = 0; i < 3; i++) for (let j = i; j < 3; j++) spread[3 * i + j] += covarianceOf(comparison, i, j)
    const weights = [0, 0, 0]
    const excess = [0, 0, 0]
    let cost = comparison.logScale
    let squares = 0
    for (let i = 0; i < 3; i++) {
      const variance = spread[3 * i + i]
      const deviation = Math.sqrt(variance)
      const z = residuals[i] / deviation
      const side = comparison.clipping[i]
      // A clipped channel is only a bound. It stands in as the reading that would give the same mean and variance.
      const shift = side === 0 ? z : side * meanBeyond(side * z)
      const narrowing = side === 0 ? 1 : shift * (shift - z)
      if (narrowing < LEAST_NARROWING) continue
      if (side === 0) cost += Math.log(deviation)
      squares += z * z + (side === 0 ? 0 : Math.log(2 * Math.PI * shift * shift))
      weights[i] = 1 / (variance / narrowing - variance + 1)
      excess[i] = deviation * (shift / narrowing - z)
      for (let j = i + 1; j < 3; j++) {
        const share = spread[3 * i + j] / variance
        residuals[j] -= share * shift * deviation
        for (let k = j; k < 3; k++) spread[3 * j + k] -= narrowing * share * spread[3 * i + k]
      }
    }
    cost += ((DEGREES_OF_FREEDOM + 3) / 2) * Math.log1p(squares / DEGREES_OF_FREEDOM)
    const trust = Math.min(1, (DEGREES_OF_FREEDOM + 3) / (DEGREES_OF_FREEDOM + squares))
    for (let i = 0; i < 3; i++) weights[i] *= trust
    return { comparison, cost, weights, excess }
  }

  /** A Kalman update for each equation in turn. A negative weight takes one back. */
  private update({ comparison, weights, excess }: Fit, sign: 1 | -1): void {
    const { mean, covariance } = this
    for (let row = 0; row < 3; row++) {
      if (weights[row] === 0) continue
      const residual = this.project(comparison, row) + excess[row]
      const variance = sign / weights[row] + covarianceOf(comparison, row, row)
      for (let i = 0; i < N; i++) {
        const gain = gains[row * N + i] / variance
        mean[i] += gain * residual
        for (let j = 0; j < N; j++) covariance[i * N + j] -= gain * gains[row * N + j]
      }
    }
  }

  /** Returns what these traits leave of one equation's residual, and fills its row of `gains`. */
  private project({ slopes, residuals }: Comparison, row: number): number {
    const { mean, covariance } = this
    const at = row * N
    let residual = residuals[row]
    for (let j = 0; j < N; j++) gains[at + j] = 0
    for (let i = 0; i < N; i++) {
      const slope = slopes[at + i]
      if (slope === 0) continue
      residual -= slope * mean[i]
      for (let j = 0; j < N; j++) gains[at + j] += slope * covariance[i * N + j]
    }
    return residual
  }
}

/** What doubt about the traits adds to the covariance of two equations, once `other` has been projected. */
function covarianceOf({ slopes }: Comparison, row: number, other: number): number {
  let sum = 0
  for (let i = 0; i < N; i++) sum += slopes[row * N + i] * gains[other * N + i]
  return sum
}

/** The mean of a standard normal that is known to exceed `z`: its density there over the area of its tail. */
function meanBeyond(z: number): number {
  // Laplace's continued fraction far out, and elsewhere a polynomial for the tail's area.
  if (z > 2.5) return z + 1 / (z + 2 / (z + 3 / (z + 4 / z)))
  const t = 1 / (1 + 0.33267 * Math.abs(z))
  const tailOverDensity = t * (0.4361836 + t * (-0.1201676 + t * 0.937298))
  return 1 / (z >= 0 ? tailOverDensity : Math.sqrt(2 * Math.PI) * Math.exp((z * z) / 2) - tailOverDensity)
}
