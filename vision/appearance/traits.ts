import type { Rgb } from '../detect/rgb'
import { SHARED_TRAITS, type Forecast } from './forecast'

const N = SHARED_TRAITS
export const TAIL = { dof: 6 }

/** For each channel: 1 if the true level may be higher than it reads, -1 if lower, and otherwise 0. */
export type Clipping = readonly number[]

/** A face compared with one forecast, as three equations in the shared traits with independent errors of unit size. */
export class Comparison {
  readonly slopes: number[] = new Array<number>(3 * N).fill(0)
  readonly residuals: number[] = [0, 0, 0]
  readonly clipping: Clipping
  readonly logScale: number

  constructor(face: Rgb, clipping: Clipping, { typical, shared, own }: Forecast) {
    // Clipped channels come last, so that each is judged given the others.
    const a = clipping[0] === 0 ? 0 : clipping[1] === 0 ? 1 : 2
    const b = clipping[(a + 1) % 3] === 0 ? (a + 1) % 3 : (a + 2) % 3
    const c = 3 - a - b
    let aa = 0,
      ab = 0,
      ac = 0,
      bb = 0,
      bc = 0,
      cc = 0
    for (const change of own) {
      aa += change[a] * change[a]
      ab += change[a] * change[b]
      ac += change[a] * change[c]
      bb += change[b] * change[b]
      bc += change[b] * change[c]
      cc += change[c] * change[c]
    }
    // Cholesky factors of the ball's own covariance.
    const l00 = Math.sqrt(aa),
      l10 = ab / l00,
      l20 = ac / l00
    const l11 = Math.sqrt(bb - l10 * l10),
      l21 = (bc - l20 * l10) / l11
    const l22 = Math.sqrt(cc - l20 * l20 - l21 * l21)
    const whiten = (change: Rgb, into: number[], at: number, stride: number): void => {
      const first = (into[at] = change[a] / l00)
      const second = (into[at + stride] = (change[b] - l10 * first) / l11)
      into[at + 2 * stride] = (change[c] - l20 * first - l21 * second) / l22
    }
    for (let trait = 0; trait < shared.length; trait++) whiten(shared[trait], this.slopes, trait, N)
    whiten([face[0] - typical[0], face[1] - typical[1], face[2] - typical[2]], this.residuals, 0, 1)
    this.clipping = [clipping[a], clipping[b], clipping[c]]
    this.logScale = Math.log((clipping[a] ? 1 : l00) * (clipping[b] ? 1 : l11) * (clipping[c] ? 1 : l22))
  }
}

export interface Fit {
  /** The negative log likelihood of the face. */
  readonly cost: number
  /** How far each of the three equations is to be trusted. */
  readonly weights: readonly number[]
}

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

  /** A Kalman update with one ball; with a `sign` of -1, its undoing. */
  learn(comparison: Comparison, weights: readonly number[], sign: 1 | -1): void {
    const { mean, covariance } = this
    for (let row = 0; row < 3; row++) {
      if (weights[row] === 0) continue
      const residual = this.project(comparison, row)
      const at = row * N
      const variance = sign / weights[row] + along(comparison, row, row)
      for (let i = 0; i < N; i++) {
        const gain = gains[at + i] / variance
        mean[i] += gain * residual
        for (let j = 0; j < N; j++) covariance[i * N + j] -= gain * gains[at + j]
      }
    }
  }

  fit(comparison: Comparison): Fit {
    const residuals = [this.project(comparison, 0), this.project(comparison, 1), this.project(comparison, 2)]
    const s = [0, 0, 0, 0, 0, 0, 0, 0, 0]
    for (let i = 0; i < 3; i++) for (let j = i; j < 3; j++) s[3 * i + j] = along(comparison, i, j) + (i === j ? 1 : 0)
    let squares = 0
    let cost = comparison.logScale
    const weights = [0, 0, 0]
    for (let i = 0; i < 3; i++) {
      const variance = s[4 * i]
      const z = residuals[i] / Math.sqrt(variance)
      const side = comparison.clipping[i]
      if (side === 0) {
        squares += z * z
        cost += Math.log(variance) / 2
      } else squares += 2 * beyond(side * z)
      if (side * z < 0) continue
      weights[i] = 1
      for (let j = i + 1; j < 3; j++) {
        const share = s[3 * i + j] / variance
        residuals[j] -= share * residuals[i]
        for (let k = j; k < 3; k++) s[3 * j + k] -= share * s[3 * i + k]
      }
    }
    const { dof } = TAIL
    const trust = Math.min(1, (dof + 3) / (dof + squares))
    return { cost: cost + ((dof + 3) / 2) * Math.log1p(squares / dof), weights: weights.map((w) => w * trust) }
  }

  /** Returns what is left of one equation's residual, and leaves its covariance with each trait in `gains`. */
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

function along({ slopes }: Comparison, row: number, other: number): number {
  let sum = 0
  for (let i = 0; i < N; i++) sum += slopes[row * N + i] * gains[other * N + i]
  return sum
}

/** Minus the logarithm of the chance that a standard normal exceeds `z`, to within a few per cent. */
function beyond(z: number): number {
  return z < 0 ? Math.log1p(Math.exp(1.7 * z)) : Math.LN2 + 0.72 * z + 0.42 * z * z
}
