import type { Colour } from '../../rules/balls'
import { brightness, type Rgb } from './rgb'

/** A surface's colour with the strength of the light taken out. */
export interface Tone {
  /** Degrees round the colour wheel from red, through yellow at 60. */
  readonly hue: number
  readonly saturation: number
  /** The logarithm of the strongest channel over the light that falls there. */
  readonly lightness: number
}

/** How each ball of one set looks through one camera. */
export type SetColours = Readonly<Record<Colour, Tone>>

/** The colours that one picture can confuse. */
export const LOOK_ALIKES: readonly Colour[] = ['red', 'brown', 'pink']

type Range = readonly [typical: number, spread: number]
export type Swatch = Readonly<Record<keyof Tone, Range>>

/** How snooker balls look through any camera: the spreads are wide, because makers, lamps and cameras differ. */
export const PALETTE: Readonly<Record<Colour, Swatch>> = {
  white: { hue: [50, 25], saturation: [0.13, 0.12], lightness: [0.6, 0.22] },
  red: { hue: [-2, 7], saturation: [0.85, 0.12], lightness: [0.35, 0.3] },
  yellow: { hue: [48, 9], saturation: [0.85, 0.14], lightness: [0.55, 0.22] },
  green: { hue: [158, 22], saturation: [0.7, 0.2], lightness: [-0.15, 0.32] },
  brown: { hue: [20, 9], saturation: [0.7, 0.13], lightness: [0.05, 0.3] },
  blue: { hue: [212, 14], saturation: [0.82, 0.15], lightness: [0.1, 0.35] },
  pink: { hue: [-6, 11], saturation: [0.45, 0.18], lightness: [0.52, 0.22] },
  black: { hue: [0, Infinity], saturation: [0.25, 0.22], lightness: [-1.3, 0.5] },
}

/** Glints and a pocket's pale lining lighten a small black by up to this much. */
const LIGHTEST_BLACK = -0.4

/** The strongest channel of well-exposed cloth. Dark cloth may mean dim light or dark dye, so each gets half. */
const TYPICAL_CLOTH_LEVEL = 140
/** Grey levels of noise, which leave a dark or a pale surface with no definite hue. */
const NOISE_LEVEL = 10
/** A ball mirrors the cloth, and video smears colour: the cloth's tint reaches about this far into a ball. */
const BLEED = { px: 1.2, most: 0.2 }

/** The light that falls on the table, as the level that it would give a typical cloth. */
export function lightOn(cloth: Rgb): number {
  return Math.sqrt((Math.max(...cloth) + 1) * TYPICAL_CLOTH_LEVEL)
}

export function toneOf(seen: Rgb, cloth: Rgb, radiusPx: number): Tone {
  const bleed = Math.min(BLEED.most, BLEED.px / radiusPx)
  const [red, green, blue] = seen.map((level, i) => Math.max(0, level - bleed * (cloth[i] - brightness(cloth))))
  const most = Math.max(red, green, blue)

  return {
    hue: (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI,
    saturation: (most - Math.min(red, green, blue)) / (most + NOISE_LEVEL),
    lightness: Math.log((most + NOISE_LEVEL) / lightOn(cloth)),
  }
}

function hueGap(a: number, b: number): number {
  return ((((a - b) % 360) + 540) % 360) - 180
}

/** How far white balance turns the hue of a half-saturated surface. Paler ones turn more, and grey has no hue at all. */
const STRAY_HUE_DEGREES = 5
/** The spread of hues that are equally likely all round the wheel. */
const ANY_HUE_DEGREES = 140
/** Student's t, so that one odd measure does not outweigh the other two. */
const DEGREES_OF_FREEDOM = 8

/** The negative log likelihood of a tone, about 0 for a typical ball of that swatch. */
export function misfit(tone: Tone, { hue, saturation, lightness }: Swatch): number {
  const strayDegrees = (STRAY_HUE_DEGREES * (1 - tone.saturation)) / (tone.saturation + 1e-3)
  const hueSpread = Math.min(ANY_HUE_DEGREES, Math.hypot(hue[1], strayDegrees))
  const hueOff = Number.isFinite(hue[1]) ? hueGap(tone.hue, hue[0]) : 0
  return (
    surprise(hueOff, hueSpread, 20) +
    surprise(tone.saturation - saturation[0], saturation[1], 0.15) +
    surprise(tone.lightness - lightness[0], lightness[1], 0.3)
  )
}

/** Generous, since it only decides where to look for more reds. */
export function looksRed(tone: Tone): boolean {
  return misfit(tone, PALETTE.red) < 4
}

/** A shaded red in a pocket fits the black tolerably, and so does a steel pocket plate. */
export function looksBlack(tone: Tone): boolean {
  return tone.lightness < LIGHTEST_BLACK && misfit(tone, PALETTE.black) < 7
}

function surprise(off: number, spread: number, usualSpread: number): number {
  const tail = ((DEGREES_OF_FREEDOM + 1) / 2) * Math.log1p((off / spread) ** 2 / DEGREES_OF_FREEDOM)
  return tail + Math.log(spread / usualSpread)
}
