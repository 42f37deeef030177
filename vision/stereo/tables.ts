// Two cameras' lists of the balls at rest, made into one.
import { COLOURS, countOf, distanceMm, type Ball, type Colour, type TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import { pairUp } from '../follow/pairing'
import { mahalanobis, plus, round, shareOf, type Matrix2 } from '../kalman'
import { covarianceAt } from '../measure/measurement'
import { along, minus } from '../plane'

export interface Sighted extends Ball {
  /** With the calibration's error in it. */
  readonly covariance: Matrix2
  /** It is held or presumed where this camera cannot see it. */
  readonly hidden: boolean
}

/** A rig puts a ball about this many pixels from where it is. */
const CALIBRATION_PX = 0.7
/** Two readings are of one ball within three standard errors, of which this many diameters are always allowed. */
const SAME = { errors: 3, diameters: 0.2 }
/** A reading that nothing confirms is false if it is this many diameters from a ball. */
const OVERLAP_DIAMETERS = 0.75

export function calibrationError(camera: Camera, place: TablePoint): Matrix2 {
  return covarianceAt(camera, place, CALIBRATION_PX / camera.outline(place).radiusPx)
}

export function sighted(
  camera: Camera,
  colour: Colour,
  at: TablePoint & { readonly covariance: Matrix2 },
  hidden: boolean,
): Sighted {
  return { colour, x: at.x, y: at.y, covariance: plus(at.covariance, calibrationError(camera, at)), hidden }
}

/** For each of `own`, the index of the same ball in `theirs`. */
export function matches(own: readonly Sighted[], theirs: readonly Sighted[], diameter: number): (number | undefined)[] {
  const slack = round(SAME.diameters * diameter)
  const cost = (a: Sighted, b: Sighted): number =>
    a.colour === b.colour ? mahalanobis(plus(plus(a.covariance, b.covariance), slack), minus(a, b)) : Infinity
  return pairUp(
    own.map((ball) => theirs.map((other) => cost(ball, other))),
    SAME.errors ** 2,
  )
}

export function overlapsAny(place: TablePoint, balls: readonly TablePoint[], diameter: number): boolean {
  return balls.some((ball) => distanceMm(ball, place) < OVERLAP_DIAMETERS * diameter)
}

/** Where two readings of a ball put it. Each camera is surest across its own line of sight. */
export function between<Reading extends TablePoint>(a: Reading, ofA: Matrix2, b: TablePoint, ofB: Matrix2): Reading {
  return { ...a, ...along(a, shareOf(minus(b, a), ofA, ofB), 1) }
}

/** The balls that both see come first, then those that one sees, and then the hidden, up to `most` of each colour. */
export function joinTables(
  lead: readonly Sighted[],
  other: readonly Sighted[],
  diameter: number,
  most = (colour: Colour): number => Math.max(countOf(lead, colour), countOf(other, colour)),
): Ball[] {
  const matched = matches(lead, other, diameter)
  const agreed = lead.flatMap((ball, i) => {
    const twin = other[matched[i] ?? -1] as Sighted | undefined
    if (!twin) return []
    if (ball.hidden !== twin.hidden) return ball.hidden ? twin : ball
    return between(ball, ball.covariance, twin, twin.covariance)
  })
  const alone = [...lead.filter((_, i) => matched[i] === undefined), ...other.filter((_, i) => !matched.includes(i))]
  const inSight = (balls: readonly Sighted[]): Sighted[] => balls.filter(({ hidden }) => !hidden)
  const kept: Sighted[] = []
  for (const ball of new Set([...inSight(agreed), ...inSight(alone), ...agreed, ...alone])) {
    const hasRoom = countOf(kept, ball.colour) < most(ball.colour)
    if (hasRoom && (agreed.includes(ball) || !overlapsAny(ball, kept, diameter))) kept.push(ball)
  }
  return COLOURS.flatMap((name) => kept.flatMap(({ colour, x, y }) => (colour === name ? { colour, x, y } : [])))
}
