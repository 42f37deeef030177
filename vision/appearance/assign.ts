import { COLOURS, REDS_IN_A_SET, type Colour } from '../../rules/balls'

/** What it costs to give one ball each colour. */
export type Costs = Record<Colour, number>

const SINGLES = COLOURS.filter((colour) => colour !== 'red')
const OPTIONS = [undefined, 'red' as const, ...SINGLES]
/** A state has a bit for each single colour that is used up, and above those the count of reds. */
const ONE_RED = 1 << SINGLES.length

/** The cheapest naming that one set of balls allows. A ball that is dropped has no name. */
export function assign(costs: readonly Costs[], dropCosts: readonly number[]): (Colour | undefined)[] {
  // Counting the reds is most of the work, and seldom changes the answer.
  const names = cheapestNaming(costs, dropCosts, false)
  return names.filter((name) => name === 'red').length > REDS_IN_A_SET ? cheapestNaming(costs, dropCosts, true) : names
}

/** Dynamic programming over what is used up. */
function cheapestNaming(
  costs: readonly Costs[],
  dropCosts: readonly number[],
  countsReds: boolean,
): (Colour | undefined)[] {
  const states = countsReds ? ONE_RED * (REDS_IN_A_SET + 1) : ONE_RED
  const uses = [0, countsReds ? ONE_RED : 0, ...SINGLES.map((_, i) => 1 << i)]
  const totals = new Float64Array(states).fill(Infinity)
  const next = new Float64Array(states)
  totals[0] = 0
  const choices = new Uint8Array(costs.length * states)
  for (let ball = 0; ball < costs.length; ball++) {
    next.fill(Infinity)
    const reached = Math.min(states, (ball + 1) * ONE_RED)
    for (let option = 0; option < OPTIONS.length; option++) {
      const colour = OPTIONS[option]
      const price = colour ? costs[ball][colour] : dropCosts[ball]
      if (price > dropCosts[ball]) continue
      const use = uses[option]
      const taken = use & (ONE_RED - 1)
      for (let state = 0, end = Math.min(reached, states - use); state < end; state++) {
        if (state & taken || totals[state] + price >= next[state + use]) continue
        next[state + use] = totals[state] + price
        choices[ball * states + state + use] = option
      }
    }
    totals.set(next)
  }
  let state = totals.indexOf(Math.min(...totals))
  const names: (Colour | undefined)[] = []
  for (let ball = costs.length - 1; ball >= 0; ball--) {
    const option = choices[ball * states + state]
    state -= uses[option]
    names.push(OPTIONS[option])
  }
  return names.reverse()
}
