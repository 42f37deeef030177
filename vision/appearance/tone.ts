import { COLOURS, type Colour } from '../../rules/balls'
import { brightness, type Rgb } from '../detect/rgb'
import { median } from '../statistics'

/** A surface's colour with the strength of the light taken out. Rig files store these, so the terms are fixed. */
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

/** The strongest channel of well-exposed cloth. Dark cloth may mean dim light or dark dye, so each gets half. */
const TYPICAL_CLOTH_LEVEL = 140
/** Grey levels of noise, which leave a dark or a pale surface with no definite hue. */
const NOISE_LEVEL = 10
/** A ball mirrors the cloth, and video smears colour: the cloth's tint reaches about this far into a ball. */
const BLEED = { px: 1.2, most: 0.2 }

/** The light that falls on the table, as a multiple of that on a well-exposed one. */
export function lightOn(cloth: Rgb): number {
  return Math.sqrt((Math.max(...cloth) + 1) / TYPICAL_CLOTH_LEVEL)
}

function clothTint(cloth: Rgb, radiusPx: number): number[] {
  const bleed = Math.min(BLEED.most, BLEED.px / radiusPx)
  return cloth.map((level) => bleed * (level - brightness(cloth)))
}

export function toneOf(face: Rgb, cloth: Rgb, radiusPx: number): Tone {
  const [red, green, blue] = clothTint(cloth, radiusPx).map((tint, i) => Math.max(0, face[i] - tint))
  const most = Math.max(red, green, blue)
  return {
    hue: (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI,
    saturation: (most - Math.min(red, green, blue)) / (most + NOISE_LEVEL),
    lightness: Math.log((most + NOISE_LEVEL) / (lightOn(cloth) * TYPICAL_CLOTH_LEVEL)),
  }
}

/** The middle of each colour's examples. Undefined if any has none. */
export function setColoursOf(examplesOf: (colour: Colour) => readonly Tone[]): SetColours | undefined {
  const examples = COLOURS.map(examplesOf)
  if (examples.some(({ length }) => length === 0)) return undefined
  const typical = (tones: readonly Tone[]): Tone => {
    const middle = (measure: keyof Tone): number => Number(median(tones.map((tone) => tone[measure])).toFixed(3))
    return { hue: middle('hue'), saturation: middle('saturation'), lightness: middle('lightness') }
  }
  return Object.fromEntries(COLOURS.map((colour, i) => [colour, typical(examples[i])])) as SetColours
}

/** The inverse of `toneOf`: how a ball of this tone looks on this cloth. */
export function faceOf({ hue, saturation, lightness }: Tone, cloth: Rgb, radiusPx: number): Rgb {
  const most = Math.exp(lightness) * lightOn(cloth) * TYPICAL_CLOTH_LEVEL - NOISE_LEVEL
  const wheel = [0, 120, 240].map((primary) => Math.cos(((hue - primary) * Math.PI) / 180))
  const top = Math.max(...wheel)
  const scale = (saturation * (most + NOISE_LEVEL)) / (top - Math.min(...wheel))
  const [red, green, blue] = clothTint(cloth, radiusPx).map((tint, i) => most - scale * (top - wheel[i]) + tint)
  return [red, green, blue]
}
