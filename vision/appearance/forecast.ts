import type { Colour } from '../../rules/balls'
import { lumaOf, type Rgb } from '../detect/rgb'
import { lightOn } from './tone'

/** Where a ball lies in the picture. */
export interface Setting {
  /** The bare cloth's colour there. */
  readonly cloth: Rgb
  readonly radiusPx: number
}

/** How a ball of one colour should look in one setting. Each change is that of one standard deviation. */
export interface Forecast {
  /** Through an ordinary camera, before clipping. */
  readonly typical: Rgb
  /** The change from each trait that the picture's balls share: the camera's, and for a red the reds' dye. */
  readonly shared: readonly Rgb[]
  /** The changes that this ball has to itself. */
  readonly own: readonly Rgb[]
}

export type Dyes = Readonly<Record<Colour, Rgb>>

/** An ordinary set, well exposed. */
export const USUAL_DYES: Dyes = {
  white: [245, 243, 220],
  red: [195, 25, 30],
  yellow: [245, 205, 30],
  green: [12, 115, 82],
  brown: [145, 78, 38],
  blue: [15, 85, 180],
  pink: [245, 135, 145],
  black: [24, 24, 26],
}

/** How far cameras and lamps differ. These spreads are shares, or radians for a hue, unless they are named levels. */
const CAMERA = {
  exposure: 0.2,
  /** White balance: red against blue, and both against green. */
  warmth: 0.1,
  tint: 0.06,
  saturation: 0.15,
  paleness: 0.12,
  hue: 0.06,
  /** One channel answers to another's light, which turns reds magenta and greens teal. */
  leak: 0.1,
  midtones: 0.25,
  flareLevels: 10,
  bleed: 0.6,
  /** The error in the power of the light, as the cloth shows it, by which balls dim towards the table's ends. */
  falloff: 0.8,
}
/** How far makers' dyes differ. */
const DYE = { lightness: 0.1, paleness: 0.12, hue: 0.1, levels: 10 }
/** How far one ball differs from place to place. An outline that is `offPx` out takes in some cloth. */
const PLACE = { shade: 0.1, glareLevels: 3, offPx: 0.6, noiseLevels: 3 }
/** The cloth's share in a face's tint: a ball mirrors a little, and video smears colour by about a pixel. */
const BLEED = { mirrored: 0.04, px: 1.1, most: 0.3 }

/** `usualLight` is `lightOn` the cloth at a typical ball of this picture. */
export function forecast(colour: Colour, dyes: Dyes, { cloth, radiusPx }: Setting, usualLight: number): Forecast {
  const light = lightOn(cloth)
  const ball = times(dyes[colour], light)
  const towardCloth = plus(cloth, times(ball, -1))
  const bleed = times(chroma(towardCloth), Math.min(BLEED.most, BLEED.mirrored + BLEED.px / radiusPx))
  const camera = cameraChanges(ball, bleed, light, usualLight)
  const dye = [
    times(ball, DYE.lightness),
    times(paler(ball), DYE.paleness),
    times(turned(ball), DYE.hue),
    ...eachChannel(DYE.levels * light),
  ]
  const place = [
    times(ball, PLACE.shade),
    grey(PLACE.glareLevels * light),
    times(towardCloth, PLACE.offPx / radiusPx),
    ...eachChannel(PLACE.noiseLevels),
  ]
  const typical = plus(ball, bleed)
  // All the reds have one dye, so they are far more like each other than like the usual red.
  return colour === 'red'
    ? { typical, shared: camera.concat(dye), own: place }
    : { typical, shared: camera, own: place.concat(dye) }
}

function cameraChanges(ball: Rgb, bleed: Rgb, light: number, usualLight: number): Rgb[] {
  const [red, green, blue] = ball
  const lifted = (level: number): number => level * (1 - level / (255 * light))
  return [
    times(ball, CAMERA.exposure),
    times([red, 0, -blue], CAMERA.warmth),
    times([red, -green, blue], CAMERA.tint),
    times(chroma(ball), CAMERA.saturation),
    times(paler(ball), CAMERA.paleness),
    times(turned(ball), CAMERA.hue),
    times([0, 0, red - green], CAMERA.leak),
    times([0, red - green, 0], CAMERA.leak),
    times([0, blue - green, 0], CAMERA.leak),
    times([lifted(red), lifted(green), lifted(blue)], CAMERA.midtones),
    grey(CAMERA.flareLevels * light),
    times(bleed, CAMERA.bleed),
    times(ball, CAMERA.falloff * Math.log(light / usualLight)),
  ]
}

/** A red has every shared trait. */
export const SHARED_TRAITS = forecast('red', USUAL_DYES, { cloth: grey(0), radiusPx: 1 }, 1).shared.length

export function times(rgb: Rgb, factor: number): Rgb {
  return [rgb[0] * factor, rgb[1] * factor, rgb[2] * factor]
}

export function plus(a: Rgb, b: Rgb): Rgb {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

function grey(level: number): Rgb {
  return [level, level, level]
}

function chroma(rgb: Rgb): Rgb {
  return plus(rgb, grey(-lumaOf(rgb)))
}

/** The change that would raise every channel to the strongest. */
function paler(rgb: Rgb): Rgb {
  return plus(grey(Math.max(rgb[0], rgb[1], rgb[2])), times(rgb, -1))
}

/** The change for each radian round the colour wheel. */
function turned(rgb: Rgb): Rgb {
  return times([rgb[2] - rgb[1], rgb[0] - rgb[2], rgb[1] - rgb[0]], 1 / Math.sqrt(3))
}

function eachChannel(level: number): Rgb[] {
  return [
    [level, 0, 0],
    [0, level, 0],
    [0, 0, level],
  ]
}
