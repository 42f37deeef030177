import { COLOURS, SPOTTED_COLOURS, type Colour, type SpottedColour } from '../../rules/balls'
import { assign, type Costs } from './assign'
import { eitherWay, learnedCosts } from './learned'
import { misfit, PALETTE, type SetColours, type Swatch, type Tone } from './palette'
import { median, ramp } from '../statistics'

export interface Unnamed {
  readonly tone: Tone
  /** Log odds that this is a ball at all. */
  readonly evidence: number
}

export interface Naming {
  /** Undefined when the set has no ball left that this could be. */
  readonly colour: Colour | undefined
  /** Log odds against the next colour that it could take. */
  readonly margin: number
}

/** Through any camera, brown lies on the yellow side of pure red. */
const BROWN_HUE = { least: 2, never: -3, penalty: 4 }

/** In log odds. A ball beside others takes on their tint, so its best colour is less certain than it looks. */
const RENAMING_SLACK = 1.5

/** This many reds in the picture are a better guide than any learned under another day's light. */
const REDS_TO_JUDGE_BY = 4

/** Names all the balls at once: one of each colour and up to 15 reds, with the brown judged beside the reds. */
export function nameColours(balls: readonly Unnamed[], learned?: SetColours): Naming[] {
  const tones = calibrated(balls.map(({ tone }) => tone))
  const plain = tones.map(costsOf)
  const likeliest = plain.map(cheapest)
  const reddish = tones.filter((_, i) => likeliest[i] === 'red' || likeliest[i] === 'brown')
  const brownest = reddish.reduce((a, b) => (b.hue > a.hue ? b : a), reddish[0])
  const known =
    learned &&
    reddish.length < REDS_TO_JUDGE_BY &&
    learnedCosts(
      balls.map(({ tone }) => tone),
      learned,
    )
  const costs = tones.map((tone, i) => {
    const reds = reddish.filter((other) => other !== tone && other !== brownest)
    const { red, brown } = reds.length > 0 ? besideReds(tone, reds, plain[i]) : plain[i]
    const others = likeliest.filter((_, other) => other !== i)
    const cost = {
      ...plain[i],
      red,
      brown: brown + BROWN_HUE.penalty * ramp(tone.hue, BROWN_HUE.least, BROWN_HUE.never),
    }
    if (known) for (const colour of COLOURS) cost[colour] = eitherWay(known[i][colour], cost[colour])
    cost.red -= Math.log(Math.max(1, reddish.length))
    cost.white -= ON_TABLE_ODDS.most
    for (const colour of SPOTTED_COLOURS) cost[colour] -= oddsOnTable(colour, others)
    return cost
  })
  // So a doubtful ball whose colour is taken is dropped, and a sure one is given its next best.
  const dropCosts = balls.map(({ evidence }, i) => costs[i][cheapest(costs[i])] + evidence + RENAMING_SLACK)
  const names = assign(costs, dropCosts)
  return names.map((colour, i) => {
    const free = COLOURS.filter((other) => other !== colour && (other === 'red' || !names.includes(other)))
    const rival = Math.min(...free.map((other) => costs[i][other]))
    return { colour, margin: colour ? rival - costs[i][colour] : 0 }
  })
}

/** Log odds that a colour is on the table: with no other in sight, and the gain for each lower and higher one seen. */
const ON_TABLE_ODDS = { alone: -1.5, perLower: 1.3, perHigher: 0.4, most: 2.3 }

/** The colours go in rising order, so a lower one vouches for those above it. It is only a lean: drills differ. */
function oddsOnTable(colour: SpottedColour, seen: readonly Colour[]): number {
  const { alone, perLower, perHigher, most } = ON_TABLE_ODDS
  const rank = SPOTTED_COLOURS.indexOf(colour)
  const gains = SPOTTED_COLOURS.map((other, i) =>
    i === rank || !seen.includes(other) ? 0 : i < rank ? perLower : perHigher,
  )
  return Math.min(
    most,
    gains.reduce((sum, gain) => sum + gain, alone),
  )
}

/** The assumed light and an ordinary camera are worth as much as this many balls. */
const ASSUMPTION_WORTH_BALLS = 2
/** The colours that are never mistaken for one another, and so show how much the camera saturates. */
const VIVID: readonly Colour[] = ['yellow', 'green', 'blue']

/** Balls differ less than cloths and cameras do, so together they show how bright and how vivid this picture is. */
function calibrated(tones: readonly Tone[]): Tone[] {
  const known = tones.map((tone) => ({ tone, colour: cheapest(costsOf(tone)) }))
  const excess = (measure: keyof Tone, balls: typeof known): number =>
    balls.length === 0
      ? 0
      : (median(balls.map(({ tone, colour }) => tone[measure] - PALETTE[colour][measure][0])) * balls.length) /
        (balls.length + ASSUMPTION_WORTH_BALLS)
  const brighter = excess('lightness', known)
  const vivider = excess(
    'saturation',
    known.filter(({ colour }) => VIVID.includes(colour)),
  )
  return tones.map(({ hue, saturation, lightness }) => ({
    hue,
    saturation: saturation / (1 + vivider),
    lightness: lightness - brighter,
  }))
}

function costsOf(tone: Tone): Costs {
  return Object.fromEntries(COLOURS.map((colour) => [colour, misfit(tone, PALETTE[colour])])) as Costs
}

function cheapest(costs: Costs): Colour {
  return COLOURS.reduce((best, colour) => (costs[colour] < costs[best] ? colour : best))
}

/** How far reds differ within one picture until they show otherwise, and how many reds that belief is worth. */
const RED_SPREAD = { hue: 3, saturation: 0.05, lightness: 0.17, weight: 2 }
/** The brown is yellower, greyer and darker than the reds beside it. */
const BROWN_BESIDE_REDS: Swatch = { hue: [13, 8], saturation: [-0.13, 0.09], lightness: [-0.2, 0.22] }
/** The little of that difference that an oversaturated camera leaves, and the share of cameras that are so. */
const FAINT_BROWN: Swatch = { hue: [5, 2.5], saturation: [-0.06, 0.04], lightness: [-0.08, 0.15] }
const OVERSATURATED = 0.3
/** The chance that one red is a bad guide to the others, being shaded or partly hidden. */
const BAD_GUIDE = 0.1

function besideReds(tone: Tone, reds: readonly Tone[], plain: Costs): Pick<Costs, 'red' | 'brown'> {
  const typical = (measure: keyof Tone): number => median(reds.map((red) => red[measure]))
  const likelihood = (range: (measure: keyof Tone) => Swatch[keyof Tone]): number =>
    Math.exp(-misfit(tone, { hue: range('hue'), saturation: range('saturation'), lightness: range('lightness') }))
  const asRed = likelihood((measure) => {
    const middle = typical(measure)
    const scatter = 1.5 * median(reds.map((red) => Math.abs(red[measure] - middle)))
    const { weight, [measure]: expected } = RED_SPREAD
    const variance = ((reds.length - 1) * scatter ** 2 + weight * expected ** 2) / (reds.length - 1 + weight)
    return [middle, Math.sqrt(variance * (1 + 1 / reds.length))]
  })
  const asBrown = (offsets: Swatch): number =>
    likelihood((measure) => [typical(measure) + offsets[measure][0], offsets[measure][1]])
  const cost = (colour: 'red' | 'brown', beside: number): number =>
    -Math.log(beside + (BAD_GUIDE / reds.length) * Math.exp(-plain[colour]))
  return {
    red: cost('red', asRed),
    brown: cost('brown', (1 - OVERSATURATED) * asBrown(BROWN_BESIDE_REDS) + OVERSATURATED * asBrown(FAINT_BROWN)),
  }
}
