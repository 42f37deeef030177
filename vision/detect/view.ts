import type { TablePoint } from '../../rules/balls'
import { NOSE_HEIGHT_MM, type BallOutline, type Camera } from '../camera'
import type { PixelPoint } from '../frame'
import { isInJaws, radiiToPocket } from '../pockets'

/** A place where a ball may lie. */
export interface Site {
  readonly centre: TablePoint
  readonly outline: BallOutline
}

/** How a picture lies against its rig. A bracket trembles, and a lens that focuses zooms a little. */
export interface Shake {
  /** The shift of the picture's first pixel. */
  readonly u: number
  readonly v: number
  /** The share by which the picture has grown. */
  readonly zoom: number
}

export const STEADY: Shake = { u: 0, v: 0, zoom: 0 }

/** How far a shake has moved a pixel. */
export function shiftAt({ u, v, zoom }: Shake, pixel: PixelPoint): PixelPoint {
  return { u: u + zoom * pixel.u, v: v + zoom * pixel.v }
}

/** The most that any corner of the table moves, from one shake to another. */
export function farthestShiftPx({ rig }: Camera, a: Shake, b: Shake): number {
  const between = { u: a.u - b.u, v: a.v - b.v, zoom: a.zoom - b.zoom }
  const shifts = Object.values(rig.camera.corners).map(([u, v]) => shiftAt(between, { u, v }))
  return Math.max(...shifts.map(({ u, v }) => Math.hypot(u, v)))
}

/** Where a shake has put an outline. It changes the size too little to matter. */
export function shaken(outline: BallOutline, shake: Shake): BallOutline {
  const { u, v, across, along, radiusPx } = outline
  const shift = shiftAt(shake, outline)
  return { u: u + shift.u, v: v + shift.v, across, along, radiusPx }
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

/** Evenly spaced points on a circle round the centre. */
export function ring(count: number, radii: number): DiscPoint[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count
    return { across: radii * Math.cos(angle), along: radii * Math.sin(angle) }
  })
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
function litDownTo({ lens }: Camera, { x, y }: TablePoint): number {
  const level = Math.hypot(x - lens[0], y - lens[1])
  return (-UNDERSIDE * Math.hypot(level, lens[2])) / (level + 1e-6)
}

/** Balls whose centres look farther apart than this, in radii, cannot affect each other's outline. */
const NEIGHBOUR_RADII = 2.5

function areNeighbours(a: Site, b: Site): boolean {
  return radiiApart(a, b) < NEIGHBOUR_RADII
}

/** Whether a pixel lies within so many radii of a ball's centre in the picture. */
export function isWithin(radii: number, { outline }: Site, { u, v }: PixelPoint): boolean {
  return Math.hypot(outline.u - u, outline.v - v) < radii * outline.radiusPx
}

/** How far apart two balls look, in radii of the first. */
export function radiiApart(a: Site, b: Site): number {
  const { across, along } = toDisc(a.outline, b.outline)
  return Math.sqrt(across * across + along * along)
}

/** The jaws are at least this many radii from a pocket's point. */
const MOUTH_RADII = 1.5

/** What stands in front of one ball: other balls, and any cushion that the camera looks over. */
export class Surroundings {
  /** How far down the disc the lamps reach. */
  readonly litDownTo: number
  /** Another ball hides its lower part. */
  readonly isBehind: boolean
  private readonly inFront: DiscPoint[] = []
  /** Millimetres past the nose, as a linear function of a disc point: its value at the centre, and its two slopes. */
  private readonly cushions: (readonly [number, number, number])[] = []
  /** Whether a point of a ball in the jaws is seen through the pocket's mouth, where there is no cushion. */
  private readonly isInMouth?: (across: number, along: number) => boolean

  constructor(camera: Camera, site: Site, others: readonly Site[]) {
    this.litDownTo = litDownTo(camera, site.centre)
    const range = ({ centre }: Site): number => (centre.x - camera.lens[0]) ** 2 + (centre.y - camera.lens[1]) ** 2
    for (const other of others) {
      if (!areNeighbours(site, other)) continue
      if (range(other) < range(site)) this.inFront.push(toDisc(site.outline, other.outline))
    }
    this.isBehind = this.inFront.some(({ across, along }) => Math.hypot(across, along) < 1.5)
    const { length, width } = camera.table
    const atNose = (across: number, along: number): TablePoint =>
      camera.toTable(fromDisc(site.outline, { across, along }), NOSE_HEIGHT_MM)
    if (isInJaws(camera.table, site.centre))
      this.isInMouth = (across, along) => radiiToPocket(camera.table, atNose(across, along)) < MOUTH_RADII
    for (const [axis, lens, half] of [
      ['x', camera.lens[0], length / 2] as const,
      ['y', camera.lens[1], width / 2] as const,
    ]) {
      if (Math.abs(lens) <= half) continue
      const past = (across: number, along: number): number => atNose(across, along)[axis] * Math.sign(lens) - half
      const atCentre = past(0, 0)
      this.cushions.push([atCentre, past(1, 0) - atCentre, past(0, 1) - atCentre])
    }
  }

  hides(across: number, along: number): boolean {
    if (along < this.litDownTo) return true
    for (const cushion of this.cushions)
      if (cushion[0] + cushion[1] * across + cushion[2] * along > 0 && !this.isInMouth?.(across, along)) return true
    // Behind one ball there may be others that were not found, but the top of this one is its own.
    return covers(this.inFront, across, along) || (this.isBehind && along < 0.2)
  }
}

/** In radii: a ball's outline, with its blur. */
const BLURRED_RADIUS = 1.05

function covers(balls: readonly DiscPoint[], across: number, along: number): boolean {
  for (const ball of balls)
    if ((ball.across - across) ** 2 + (ball.along - along) ** 2 < BLURRED_RADIUS ** 2) return true
  return false
}
