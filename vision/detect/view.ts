import { distanceMm, type TablePoint } from '../../rules/balls'
import { NOSE_HEIGHT_MM, type BallOutline, type Camera } from '../camera'
import type { PixelPoint } from '../frame'
import type { Cloth } from './cloth'
import type { RgbReader } from './rgb'

/** One picture, and what is known about it before any ball is found. */
export interface Scene {
  readonly camera: Camera
  readonly reader: RgbReader
  readonly cloth: Pick<Cloth, 'at'>
  readonly pockets?: KnownPockets
}

/** What earlier pictures say about a place in a pocket's jaws. */
export interface KnownPockets {
  /** It looks just as it does with no ball there. */
  isEmpty(place: TablePoint): boolean
  /** A ball on the lip covers some cloth, and one in the pocket none. Undefined if the place was never bare. */
  coversCloth(place: TablePoint): boolean | undefined
}

/** A place where a ball may lie. */
export interface Site {
  readonly centre: TablePoint
  readonly outline: BallOutline
}

export function siteAt(camera: Camera, pixel: PixelPoint): Site {
  const centre = camera.toTable(pixel)
  return { centre, outline: camera.outline(centre) }
}

/** A point in a ball's own frame, in which its outline is the unit circle and `along` points to its top. */
export interface DiscPoint {
  readonly across: number
  readonly along: number
}

export function toDisc({ u, v, across, along }: BallOutline, pixel: PixelPoint): DiscPoint {
  const area = across.u * along.v - across.v * along.u
  return {
    across: ((pixel.u - u) * along.v - (pixel.v - v) * along.u) / area,
    along: ((pixel.v - v) * across.u - (pixel.u - u) * across.v) / area,
  }
}

export function fromDisc({ u, v, across, along }: BallOutline, point: DiscPoint): PixelPoint {
  return {
    u: u + across.u * point.across + along.u * point.along,
    v: v + across.v * point.across + along.v * point.along,
  }
}

/** A surface that faces down by more than this sine gets no light, and cannot be told from the ball's shadow. */
const UNDERSIDE = 0.38

/** The `along` below which a ball is too dark to read; under -1, so nowhere, for a camera overhead. */
export function litDownTo({ lens }: Camera, { x, y }: TablePoint): number {
  const level = Math.hypot(x - lens[0], y - lens[1])
  return (-UNDERSIDE * Math.hypot(level, lens[2])) / (level + 1e-6)
}

/** Two balls cannot overlap; in diameters, with room for the error of both fits. */
const CLOSEST_DIAMETERS = 0.78
/** From a low camera two balls could look closer than this, but two fits of one ball are likelier. */
const CLOSEST_SEEN_RADII = 0.6

export function isClearOf({ camera }: Scene, site: Site, others: readonly Site[]): boolean {
  return others.every(
    (other) =>
      distanceMm(other.centre, site.centre) > CLOSEST_DIAMETERS * camera.table.ballDiameter &&
      radiiApart(site, other) > CLOSEST_SEEN_RADII,
  )
}

/** Balls whose centres look farther apart than this, in radii, cannot affect each other's outline. */
const NEIGHBOUR_RADII = 2.5

export function areNeighbours(a: Site, b: Site): boolean {
  return radiiApart(a, b) < NEIGHBOUR_RADII
}

function radiiApart(a: Site, b: Site): number {
  const { across, along } = toDisc(a.outline, b.outline)
  return Math.sqrt(across * across + along * along)
}

/** What stands beside and in front of one ball: other balls, and any cushion that the camera looks over. */
export class Surroundings {
  /** How far down the disc the lamps reach. */
  readonly litDownTo: number
  private readonly beside: DiscPoint[] = []
  private readonly inFront: DiscPoint[] = []
  /** Millimetres past the nose, as a linear function of a disc point: its value at the centre, and its two slopes. */
  private readonly cushions: (readonly [number, number, number])[] = []

  constructor(camera: Camera, site: Site, others: readonly Site[]) {
    this.litDownTo = litDownTo(camera, site.centre)
    const range = ({ centre }: Site): number => (centre.x - camera.lens[0]) ** 2 + (centre.y - camera.lens[1]) ** 2
    for (const other of others) {
      if (!areNeighbours(site, other)) continue
      const point = toDisc(site.outline, other.outline)
      this.beside.push(point)
      if (range(other) < range(site)) this.inFront.push(point)
    }
    const { length, width } = camera.table
    for (const [axis, lens, half] of [
      ['x', camera.lens[0], length / 2] as const,
      ['y', camera.lens[1], width / 2] as const,
    ]) {
      if (Math.abs(lens) <= half) continue
      const past = (across: number, along: number): number =>
        camera.toTable(fromDisc(site.outline, { across, along }), NOSE_HEIGHT_MM)[axis] * Math.sign(lens) - half
      const atCentre = past(0, 0)
      this.cushions.push([atCentre, past(1, 0) - atCentre, past(0, 1) - atCentre])
    }
  }

  hides(across: number, along: number): boolean {
    if (along < this.litDownTo) return true
    for (const cushion of this.cushions) if (cushion[0] + cushion[1] * across + cushion[2] * along > 0) return true
    return covers(this.inFront, across, along)
  }

  /** Whether a point lies within `radii` of another ball's centre. */
  isNearOther(across: number, along: number, radii: number): boolean {
    return covers(this.beside, across, along, radii)
  }

  isOtherBall(across: number, along: number): boolean {
    return covers(this.beside, across, along)
  }
}

/** In radii: a ball's outline, with its blur. */
const BLURRED_RADIUS = 1.05

function covers(balls: readonly DiscPoint[], across: number, along: number, radii: number = BLURRED_RADIUS): boolean {
  for (const ball of balls) if ((ball.across - across) ** 2 + (ball.along - along) ** 2 < radii * radii) return true
  return false
}
