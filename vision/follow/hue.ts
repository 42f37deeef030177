import type { Rgb } from '../detect/rgb'
import { norm } from '../matrix'
import { clamp } from '../statistics'

/** A ball's hue varies over the table by this much, and by this share of itself. */
const HUE_SPREAD = { least: 0.035, share: 0.075 }
/** A hue that costs less is the same ball's. */
export const ALIKE_COST = 2.5
/** Radii of streak to allow for where it has not been measured. */
export const ANY_STREAK = 6

/** A ball whose hue is stronger gives a lead wherever it lies. */
const FAINT_HUE = 0.35

/** Whether a ball is so like the cloth that it can roll unseen. */
export function isFaint(hue: Rgb): boolean {
  return norm(hue) < FAINT_HUE
}

/** The black, with its glint, adds little to any of the cloth's channels, and takes much from the strongest. */
const BLACK_HUE = { most: 0.15, least: -0.25 }

export function isBlack(hue: Rgb): boolean {
  return Math.max(...hue) < BLACK_HUE.most && Math.min(...hue) < BLACK_HUE.least
}

/** The negative log likelihood that a ball looks so. A streak is a blend of the ball and the cloth, whose hue is zero. */
export function hueCost(own: Rgb, seen: Rgb, streak: number): number {
  const square = own[0] ** 2 + own[1] ** 2 + own[2] ** 2 + 1e-6
  const faintest = clamp(1.2 / (streak + 0.5), 0.15, 0.75)
  const share = clamp((own[0] * seen[0] + own[1] * seen[1] + own[2] * seen[2]) / square, faintest, 1.3)
  const [red, green, blue] = [0, 1, 2].map((channel) => seen[channel] - share * own[channel])
  const spread = HUE_SPREAD.least + HUE_SPREAD.share * Math.sqrt(square) * (share + (share < 0.7 ? 0.3 : 0))
  return robustCost((red * red + green * green + blue * blue) / spread ** 2)
}

/** Of a squared number of standard errors, with tails that allow for a cue or a finger. */
function robustCost(errors: number): number {
  return 5 * Math.log1p(errors / 8)
}

/** A reading's tint varies by about this much, and one with this share of a ball's strength has no cloth blended in. */
const TINT = { spread: 0.04, unblended: 0.9 }

/**
 * The log odds that a reading is of `other` and not of `own`. A white and a pink whose highlights are clipped are each as
 * light as the other in some part of the table, so their tints count too, which the light leaves alone.
 */
export function leaning(own: Rgb, other: Rgb, { hue, streak }: { hue: Rgb; streak: number }): number {
  const isBlended = norm(hue) < TINT.unblended * Math.min(norm(own), norm(other))
  const byTint = isBlended ? 0 : tintCost(own, hue) - tintCost(other, hue)
  return hueCost(own, hue, streak) - hueCost(other, hue, streak) + byTint
}

function tintCost(own: Rgb, seen: Rgb): number {
  const gaps = own.map((level, channel) => seen[channel] - level)
  const lighter = (gaps[0] + gaps[1] + gaps[2]) / 3
  return robustCost((Math.hypot(...gaps.map((gap) => gap - lighter)) / TINT.spread) ** 2)
}
