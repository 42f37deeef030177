import { COLOURS, type Colour, type TablePoint } from '../../rules/balls'
import { standardTable, type Table, type TableSize } from '../../rules/table'
import type { Rgb } from '../detect/rgb'
import { assign, type Costs } from './assign'
import { forecast, USUAL_DYES } from './forecast'
import { priorFrom, type Learned } from './learned'
import { oddsAt, oddsBeside } from './odds'
import { lightOn } from './tone'
import { clippingOf, compare, Traits, type Comparison, type Fit } from './traits'

export interface Unnamed {
  readonly face: Rgb
  /** The bare cloth's colour there. */
  readonly cloth: Rgb
  readonly radiusPx: number
  readonly centre: TablePoint
  /** Log odds that this is a ball at all, from about 0 to 10. */
  readonly evidence: number
  /** A name that it has long been followed under. */
  readonly known?: Colour
}

export interface Naming {
  /** Undefined when the set has no ball left that this could be. */
  readonly colour: Colour | undefined
  /** Log odds against the next colour that it could take, whether a free one or by exchange with another ball. */
  readonly margin: number
  /** The same against each other colour. */
  readonly margins?: Readonly<Record<Colour, number>>
}

/** A known name yields only to a face that is nothing like it. */
const KNOWN_LOG_ODDS = 12
/** In log odds. A ball beside others takes on their tint, so its best colour is less certain than it looks. */
const RENAMING_SLACK = 1.5
/** A ball with this much evidence takes any free name. Dropping it costs more than the worst fit does. */
export const SURE = { evidence: 8, dropCost: 100 }
/** The first round knows nothing of the camera, and the second learns it from rough fits. */
const ROUNDS = { fewest: 3, most: 6 }
/** In log odds. Costs that assume the other ball's name overstate an exchange, so a close one is weighed afresh. */
const CLOSE_EXCHANGE = 10
/** In log odds. A colour that fits a face this much worse than its name does is not fitted again, to save time. */
const HOPELESS = 12

/**
 * Names all the balls at once: one of each colour and up to 15 reds. Each ball is judged through the camera that the
 * names of the others imply, and all are named again until the names hold.
 */
export function nameColours(balls: readonly Unnamed[], table: TableSize, learned?: Learned): Naming[] {
  if (balls.length === 0) return []
  const search = new Search(balls, standardTable(table), learned)
  for (let round = 1; round <= ROUNDS.most; round++) {
    if (!search.rename() && round >= ROUNDS.fewest) break
  }
  search.exchange()
  return balls.map((_, ball) => search.naming(ball))
}

/** One ball under one name. */
interface Option {
  readonly comparison: Comparison
  /** Log odds from where it lies and what it has been called. */
  readonly lean: number
}

class Search {
  private readonly prior: Traits
  private readonly options: readonly Record<Colour, Option>[]
  private names: (Colour | undefined)[]
  private fits: readonly Record<Colour, Fit>[] = []
  private costs: readonly Costs[] = []
  /** What each ball has taught `traits` under its name. */
  private lessons: readonly (Fit | undefined)[] = []
  private readonly traits = new Traits()
  private readonly scratch = new Traits()

  constructor(
    private readonly balls: readonly Unnamed[],
    table: Table,
    learned: Learned | undefined,
  ) {
    const usual = balls.toSorted((a, b) => lightOn(a.cloth) - lightOn(b.cloth))[balls.length >> 1]
    const usualLight = lightOn(usual.cloth)
    const { traits, dyes } = learned ? priorFrom(learned, usual) : { traits: new Traits(), dyes: USUAL_DYES }
    const clipping = clippingOf(balls)
    this.prior = traits
    this.traits.copy(traits)
    this.names = balls.map(({ known }) => known)
    this.options = balls.map((ball, i) =>
      byColour((colour) => ({
        comparison: compare(ball.face, clipping[i], forecast(colour, dyes, ball, usualLight)),
        lean: oddsAt(ball.centre, colour, table) + (colour === ball.known ? KNOWN_LOG_ODDS : 0),
      })),
    )
  }

  /** Names every ball afresh, and learns the traits from those names. Returns whether any name changed. */
  rename(): boolean {
    const { balls, options, names: before } = this
    const fits = options.map((option, ball) => {
      const others = this.traitsWithout(ball)
      const last = this.fits.at(ball)
      const bar = (this.lessons.at(ball)?.cost ?? Infinity) + HOPELESS
      return byColour((colour) =>
        last && last[colour].cost > bar ? last[colour] : others.fit(option[colour].comparison),
      )
    })
    this.fits = fits
    // Balls of one name have the same company.
    const company = new Map<Colour | undefined, Record<Colour, number>>()
    this.costs = before.map((name, ball) => {
      const odds = company.get(name) ?? oddsBeside(before.with(ball, undefined))
      company.set(name, odds)
      return byColour((colour) => fits[ball][colour].cost - options[ball][colour].lean - odds[colour])
    })
    this.names = assign(
      this.costs,
      balls.map((ball, i) => dropCost(ball, this.costs[i])),
    )
    this.lessons = this.names.map((name, ball) => name && fits[ball][name])
    this.traits.copy(this.prior)
    for (const lesson of this.lessons) if (lesson) this.traits.learn(lesson)
    return this.names.some((name, ball) => name !== before[ball])
  }

  /** Parts any two balls that have each other's names, since each would go on vouching for the other's. */
  exchange(): void {
    const { names } = this
    for (let a = 0; a < names.length; a++) {
      for (let b = 0; b < a; b++) if (this.exchangeCost(a, b) < 0) [names[a], names[b]] = [names[b], names[a]]
    }
  }

  naming(ball: number): Naming {
    const colour = this.names[ball]
    if (!colour) return { colour, margin: 0 }
    const costs = this.costs[ball]
    const margins = byColour((other) => {
      if (other === colour) return Infinity
      const isFree = other === 'red' || !this.names.includes(other)
      return isFree ? costs[other] - costs[colour] : this.exchangeCost(ball, this.names.indexOf(other))
    })
    return { colour, margin: Math.max(0, Math.min(...Object.values(margins))), margins }
  }

  private exchangeCost(a: number, b: number): number {
    const { costs, options } = this
    const first = this.names[a]
    const second = this.names[b]
    if (!first || !second || first === second) return Infinity
    const rough = costs[a][second] + costs[b][first] - costs[a][first] - costs[b][second]
    if (rough > CLOSE_EXCHANGE) return rough
    const together = (one: Option, other: Option): number => {
      const traits = this.traitsWithout(a, b)
      const fit = traits.fit(one.comparison)
      traits.learn(fit)
      return fit.cost + traits.fit(other.comparison).cost - one.lean - other.lean
    }
    return together(options[a][second], options[b][first]) - together(options[b][second], options[a][first])
  }

  /** A ball is judged without its own lesson, or a wrong name would bend the camera to suit itself. */
  private traitsWithout(...balls: number[]): Traits {
    this.scratch.copy(this.traits)
    for (const ball of balls) {
      const lesson = this.lessons.at(ball)
      if (lesson) this.scratch.forget(lesson)
    }
    return this.scratch
  }
}

function byColour<Value>(valueOf: (colour: Colour) => Value): Record<Colour, Value> {
  const values: Partial<Record<Colour, Value>> = {}
  for (const colour of COLOURS) values[colour] = valueOf(colour)
  return values as Record<Colour, Value>
}

/** So a doubtful ball whose colour is taken is dropped, and a sure one is given its next best. */
function dropCost({ evidence }: Unnamed, costs: Costs): number {
  return Math.min(...Object.values(costs)) + evidence + (evidence >= SURE.evidence ? SURE.dropCost : RENAMING_SLACK)
}
