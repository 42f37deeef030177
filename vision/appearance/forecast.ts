import type { Colour } from '../../rules/balls'
import { lumaOf, type Rgb } from '../detect/rgb'
import { faceOf, lightOn, type SetColours } from './tone'

/** What was read from the picture at one ball. */
export interface Reading {
  readonly face: Rgb
  /** The bare cloth's colour there. */
  readonly cloth: Rgb
  readonly radiusPx: number
}

/** How a ball of one colour should look at one place. Each change is that of one standard deviation. */
export interface Forecast {
  readonly typical: Rgb
  /** The change from each trait that the whole picture shares: the camera's, the lamp's and the reds' dye. */
  readonly shared: readonly Rgb[]
  /** The changes that this ball has to itself. */
  readonly own: readonly Rgb[]
}

export const DYES: Readonly<Record<Colour, Rgb>> = {
  white: [245, 243, 220],
  red: [195, 25, 30],
  yellow: [245, 205, 30],
  green: [12, 115, 82],
  brown: [145, 78, 38],
  blue: [15, 85, 180],
  pink: [245, 135, 145],
  black: [24, 24, 26],
}

export const CAMERA = {
  exposure: 0.2,
  warmth: 0.1,
  tint: 0.06,
  saturation: 0.15,
  paleness: 0.12,
  leak: 0.1,
  midtones: 0.25,
  veil: 10,
  bleed: 0.6,
  falloff: 0.25,
  hue: 0.06,
}
export const DYE = { lightness: 0.12, paleness: 0.08, hue: 0.1, level: 7 }
export const PLACE = { shade: 0.1, glare: 5, mixPx: 0.6, level: 4 }
export const BLEED = { mirrored: 0.04, px: 1.1, most: 0.3 }
export const LEFT = { camera: 0.4, dye: 0.3 }

const times = (rgb: Rgb, factor: number): Rgb => [rgb[0] * factor, rgb[1] * factor, rgb[2] * factor]
const minus = (a: Rgb, b: Rgb): Rgb => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
const grey = (level: number): Rgb => [level, level, level]
const chroma = (rgb: Rgb): Rgb => minus(rgb, grey(lumaOf(rgb)))
const paler = (rgb: Rgb): Rgb => minus(grey(Math.max(rgb[0], rgb[1], rgb[2])), rgb)
const turned = (rgb: Rgb): Rgb => times([rgb[2] - rgb[1], rgb[0] - rgb[2], rgb[1] - rgb[0]], 1 / Math.sqrt(3))
const eachChannel = (level: number): Rgb[] => [
  [level, 0, 0],
  [0, level, 0],
  [0, 0, level],
]

export function forecast(
  colour: Colour,
  { cloth, radiusPx }: Reading,
  usualLight: number,
  learned?: SetColours,
): Forecast {
  const light = lightOn(cloth)
  const ball = learned ? faceOf(learned[colour], cloth, radiusPx) : times(DYES[colour], light)
  const smear = times(chroma(minus(cloth, ball)), Math.min(BLEED.most, BLEED.mirrored + BLEED.px / radiusPx))
  const typical = learned ? ball : minus(ball, times(smear, -1))
  const red = ball[0],
    green = ball[1],
    blue = ball[2]
  const white = 255 * light
  const c = learned ? LEFT.camera : 1
  const d = learned ? LEFT.dye : 1
  const camera: Rgb[] = [
    times(ball, c * CAMERA.exposure),
    times([red, 0, -blue], c * CAMERA.warmth),
    times([red, -green, blue], c * CAMERA.tint),
    times(chroma(ball), c * CAMERA.saturation),
    times(paler(ball), c * CAMERA.paleness),
    times(turned(ball), c * CAMERA.hue),
    [0, 0, c * CAMERA.leak * (red - green)],
    times([red * (1 - red / white), green * (1 - green / white), blue * (1 - blue / white)], c * CAMERA.midtones),
    grey(c * CAMERA.veil * light),
    times(smear, c * CAMERA.bleed),
    times(ball, 2 * CAMERA.falloff * Math.log(light / usualLight)),
  ]
  const dye = [
    times(ball, d * DYE.lightness),
    times(paler(ball), d * DYE.paleness),
    times(turned(ball), d * DYE.hue),
    ...eachChannel(d * DYE.level * light),
  ]
  const place = [
    times(ball, PLACE.shade),
    grey(PLACE.glare * light),
    times(minus(cloth, ball), PLACE.mixPx / radiusPx),
    ...eachChannel(PLACE.level),
  ]
  return colour === 'red'
    ? { typical, shared: camera.concat(dye), own: place }
    : { typical, shared: camera, own: place.concat(dye) }
}

export const SHARED_TRAITS = 17
