import { COLOURS } from '../../rules/balls'
import { median } from '../statistics'
import type { Costs } from './assign'
import { misfit, type SetColours, type Tone } from './palette'

/** How far one ball's look changes from place to place on the table. */
const SPREAD = { hue: 4, saturation: 0.07, lightness: 0.22 }
/** The chance that one ball, shaded or beside another, does not look as it was learned. */
const UNLIKE_ITSELF = 0.05
/** When the typical colour fits worse than this, the lamp, the camera or the set has been changed since. */
const STILL_TRUE = -0.5

/** What it costs to give each ball each colour as learned. Undefined if this picture shows that they no longer hold. */
export function learnedCosts(tones: readonly Tone[], learned: SetColours): Costs[] | undefined {
  const costOf = (tone: Tone, { hue, saturation, lightness }: Tone): number =>
    misfit(tone, {
      hue: [hue, SPREAD.hue],
      saturation: [saturation, SPREAD.saturation],
      lightness: [lightness, SPREAD.lightness],
    })
  const costs = tones.map(
    (tone) => Object.fromEntries(COLOURS.map((colour) => [colour, costOf(tone, learned[colour])])) as Costs,
  )
  // Each colour has one vote, or the reds would decide alone.
  const votes = COLOURS.flatMap((colour) => {
    const alike = costs.filter((cost) => COLOURS.every((other) => cost[colour] <= cost[other]))
    return alike.length > 0 ? median(alike.map((cost) => cost[colour])) : []
  })
  return votes.reduce((sum, vote) => sum + vote, 0) < STILL_TRUE * votes.length ? costs : undefined
}

export function eitherWay(learnedCost: number, plainCost: number): number {
  return -Math.log(Math.exp(-learnedCost) + UNLIKE_ITSELF * Math.exp(-plainCost))
}
