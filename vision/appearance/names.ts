import {
  COLOURS,
  distanceMm,
  SPOTTED_COLOURS,
  type Colour,
  type SpottedColour,
  type TablePoint,
} from '../../rules/balls'
import { standardTable, type Table, type TableSize } from '../../rules/table'
import { median } from '../statistics'
import { assign, type Costs } from './assign'
import { forecast, type Reading } from './forecast'
import { lightOn, type SetColours } from './tone'
import { Comparison, Traits, type Clipping, type Fit } from './traits'

export interface Unnamed extends Reading {
  readonly centre: TablePoint
  /** Log odds that this is a ball at all. */
  readonly evidence: number
  /** A name that it has long been followed under. */
  readonly known?: Colour
}

export interface Naming {
  /** Undefined when the set has no ball left that this could be. */
  readonly colour: Colour | undefined
  /** Log odds against the next colour that it could take, whether free or by exchange with another ball. */
  readonly margin: number
}

type Names = readonly (Colour | undefined)[]

export const K = { rounds: 5, known: 12, slack: 1.5, sure: 8, spot: 3, spotSpread: 0.01, top: 0.95, floor: 6, stale: 2 }

export function nameColours(balls: readonly Unnamed[], table: TableSize, learned?: SetColours): Naming[] {
  if (balls.length === 0) return []
  const marked = standardTable(table)
  const plain = solve(balls, marked)
  const taught = learned && solve(balls, marked, learned)
  const { names, costs } = taught && taught.total < plain.total + K.stale ? taught : plain
  return names.map((colour, i) => ({ colour, margin: marginOf(i, names, costs) }))
}

interface Solution {
  readonly names: Names
  readonly costs: readonly Costs[]
  readonly total: number
}

function solve(balls: readonly Unnamed[], table: Table, learned?: SetColours): Solution {
  const usualLight = median(balls.map(({ cloth }) => lightOn(cloth)))
  const top = Math.max(120, ...balls.flatMap(({ face, cloth }) => [...face, ...cloth]))
  const comparisons = balls.map((ball) => {
    const clipping: Clipping = ball.face.map((level) => (level > K.top * top ? 1 : level < K.floor ? -1 : 0))
    return COLOURS.map((colour) => new Comparison(ball.face, clipping, forecast(colour, ball, usualLight, learned)))
  })
  const leans = balls.map((ball) => COLOURS.map((colour) => leanTo(colour, ball, table)))
  let names: Names = balls.map(() => undefined)
  let fits: Fit[][] = []
  let best: Solution | undefined
  const others = new Traits()
  const tried = new Set<string>()
  for (let round = 0; round < K.rounds; round++) {
    const traits = new Traits()
    const lessons = names.map((name, i) => {
      if (!name) return undefined
      const c = COLOURS.indexOf(name)
      traits.learn(comparisons[i][c], fits[i][c].weights, 1)
      return { comparison: comparisons[i][c], weights: fits[i][c].weights }
    })
    fits = lessons.map((lesson, i) => {
      others.copy(traits)
      if (lesson) others.learn(lesson.comparison, lesson.weights, -1)
      return comparisons[i].map((comparison) => others.fit(comparison))
    })
    const costs = fits.map((fit, i) => {
      const rest = names.filter((_, other) => other !== i)
      const cost = {} as Costs
      COLOURS.forEach((colour, c) => (cost[colour] = fit[c].cost - leans[i][c] - oddsOnTable(colour, rest)))
      return cost
    })
    const dropCosts = balls.map(
      ({ evidence, known }, i) =>
        Math.min(...Object.values(costs[i])) + (known || evidence >= K.sure ? 100 : 0) + evidence + K.slack,
    )
    names = assign(costs, dropCosts)
    const total = names.reduce((sum, name, i) => sum + (name ? costs[i][name] : dropCosts[i]), 0)
    best = { names, costs, total }
    const key = names.join()
    if (round > 1 && tried.has(key)) break
    tried.add(key)
  }
  return best as Solution
}

function leanTo(colour: Colour, { known, centre }: Unnamed, table: Table): number {
  const followed = colour === known ? K.known : 0
  if (colour === 'red' || colour === 'white') return followed
  const away = distanceMm(centre, table.spots[colour]) / (K.spotSpread * table.length)
  return followed + Math.log1p(Math.expm1(K.spot) * Math.exp(-(away ** 2) / 2))
}

export const ON_TABLE_ODDS = { alone: -1.5, perLower: 1.3, perHigher: 0.4, most: 2.3 }

function oddsOnTable(colour: Colour, seen: Names): number {
  const { alone, perLower, perHigher, most } = ON_TABLE_ODDS
  if (colour === 'white') return most
  if (colour === 'red') return Math.log1p(seen.filter((name) => name === 'red').length)
  const rank = SPOTTED_COLOURS.indexOf(colour as SpottedColour)
  let odds = alone
  SPOTTED_COLOURS.forEach((other, i) => {
    if (i !== rank && seen.includes(other)) odds += i < rank ? perLower : perHigher
  })
  return Math.min(most, odds)
}

function marginOf(ball: number, names: Names, costs: readonly Costs[]): number {
  const colour = names[ball]
  if (!colour) return 0
  const rivals = COLOURS.filter((other) => other !== colour).map((other) => {
    const holder = other === 'red' ? -1 : names.indexOf(other)
    return costs[ball][other] + (holder < 0 ? 0 : costs[holder][colour] - costs[holder][other])
  })
  return Math.max(0, Math.min(...rivals) - costs[ball][colour])
}
