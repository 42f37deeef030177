import type { TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import type { Detection } from '../detect/look'
import type { Rgb } from '../detect/rgb'
import { ellipse, type Matrix2 } from '../kalman'
import { heading } from '../plane'

/** Where one picture showed a ball. */
export interface Measurement extends TablePoint {
  readonly t: number
  readonly covariance: Matrix2
  /** The share of its surroundings that a hand, a cue or a sleeve takes up. */
  readonly crowding: number
  readonly hue: Rgb
  readonly streak: number
  /** Log odds that it was a ball at all. */
  readonly odds: number
}

/** Spelt out, since a spread gives each copy a shape of its own, and that slows all the arithmetic that it meets. */
export function amended(
  from: Measurement,
  changes: Partial<Pick<Measurement, 'x' | 'y' | 't' | 'covariance' | 'hue'>>,
): Measurement {
  const { x = from.x, y = from.y, t = from.t, covariance = from.covariance, hue = from.hue } = changes
  return { x, y, t, crowding: from.crowding, hue, streak: from.streak, odds: from.odds, covariance }
}

/** No picture places a ball better than this, in radii. */
const LEAST_ERROR = 0.015

const STREAK_CROWDING = { perRadius: 0.2, most: 0.43 }

/** From a low camera, a pixel is longer along the line of sight than across it. */
export function covarianceAt(camera: Camera, place: TablePoint, radii: number): Matrix2 {
  const mm = (radii * camera.table.ballDiameter) / 2
  const sight = heading({ x: place.x - camera.lens[0] + 1e-3, y: place.y - camera.lens[1] })
  return ellipse(sight, mm / camera.steepness(place), mm)
}

export function measure(
  camera: Camera,
  { centre, spread, hue, streak, odds }: Detection,
  t: number,
  crowding: number,
): Measurement {
  // A streak reaches into its own surroundings at both ends.
  const own = Math.min(STREAK_CROWDING.most, STREAK_CROWDING.perRadius * Math.max(0, streak - 0.7))
  return {
    x: centre.x,
    y: centre.y,
    t,
    crowding: Math.max(0, crowding - own),
    hue,
    streak,
    odds,
    covariance: covarianceAt(camera, centre, Math.hypot(spread * (1 + Math.max(0, 1 - odds)), LEAST_ERROR)),
  }
}
