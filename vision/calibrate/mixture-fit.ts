import { withMats } from '../mats'
import type { OpenCv } from '../opencv'
import { least } from '../statistics'

/** One value that a clue may have. */
export interface Reading {
  readonly value: number
  readonly deviation: number
  /** How much likelier the picture is if the clue has just this value than if none of its readings is right. */
  readonly odds: number
}

/** A weighted sum of the unknowns, which has one of its readings' values or is an outlier. */
export interface Clue {
  readonly weights: readonly number[]
  readonly readings: readonly Reading[]
}

export interface Fit {
  readonly unknowns: readonly number[]
  readonly logOdds: number
}

/** A place to search from, with every deviation widened by `slack` at first so that distant readings can pull. */
export interface Start {
  readonly unknowns: readonly number[]
  readonly slack: number
}

const ROUNDS = 14
/** The share of the slack that is left after each round. */
const COOLING = 0.6
/** Keeps an unknown that no clue speaks of where it is. */
const DAMPING = 1e-6

/** The likeliest unknowns, by expectation and maximisation from each start. */
export function fitMixture(cv: OpenCv, clues: readonly Clue[], starts: readonly Start[]): Fit {
  const fits = starts.map(({ unknowns, slack }): Fit => {
    for (let round = 0; round < ROUNDS; round++) unknowns = improved(cv, clues, unknowns, slack * COOLING ** round)
    return { unknowns, logOdds: clues.reduce((sum, clue) => sum + Math.log1p(oddsOf(clue, unknowns)), 0) }
  })
  return least(fits, ({ logOdds }) => -logOdds) ?? fits[0]
}

/** The odds that a clue is no outlier. */
export function oddsOf({ weights, readings }: Clue, unknowns: readonly number[]): number {
  const value = weighted(weights, unknowns)
  return readings.reduce((sum, reading) => sum + oddsAt(reading, value, reading.deviation), 0)
}

function oddsAt(reading: Reading, value: number, deviation: number): number {
  return reading.odds * Math.exp(-(((reading.value - value) / deviation) ** 2) / 2)
}

export function weighted(weights: readonly number[], unknowns: readonly number[]): number {
  return weights.reduce((sum, weight, i) => sum + weight * unknowns[i], 0)
}

/** One step of least squares, in which each reading counts by the chance that it is the right one. */
function improved(cv: OpenCv, clues: readonly Clue[], unknowns: readonly number[], slack: number): number[] {
  const count = unknowns.length
  const normal = new Float64Array(count * count).map((_, at) => (at % (count + 1) === 0 ? DAMPING : 0))
  const pulls = new Float64Array(count)
  for (const { weights, readings } of clues) {
    const value = weighted(weights, unknowns)
    let [total, stiffness, pull] = [1, 0, 0]
    for (const reading of readings) {
      const variance = reading.deviation ** 2 + slack ** 2
      const odds = oddsAt(reading, value, Math.sqrt(variance))
      total += odds
      stiffness += odds / variance
      pull += (odds * (reading.value - value)) / variance
    }
    for (let i = 0; i < count; i++) {
      if (weights[i] === 0) continue
      pulls[i] += (weights[i] * pull) / total
      for (let j = 0; j < count; j++) normal[i * count + j] += (weights[i] * weights[j] * stiffness) / total
    }
  }
  return withMats((own) => {
    const [left, right, step] = [count, 1, 1].map((columns) => own(new cv.Mat(count, columns, cv.CV_64F)))
    left.data64F.set(normal)
    right.data64F.set(pulls)
    cv.solve(left, right, step, cv.DECOMP_CHOLESKY)
    return unknowns.map((unknown, i) => unknown + step.data64F[i])
  })
}
