// A few balls' width of table under a distant camera. Lengths are ball radii; x is across, y away from the camera, z up.
import type { Rgb } from '../vision/detect/rgb'
import type { Vector3 } from '../vision/matrix'
import { clamp } from '../vision/statistics'
import type { Random } from '../vision/virtual/random'

export interface Lamp {
  /** Unit, toward the lamp. */
  readonly toward: Vector3
  readonly shadow: number
  readonly glint: number
  readonly glintSize: number
}

export interface Finish {
  readonly ambient: number
  readonly underside: number
  readonly mirror: number
  readonly limb: number
  readonly addsLight: boolean
}

/** Draws shapes in any order: along a line of sight from above, higher is nearer. */
export class Stage {
  readonly rgb: Float32Array
  readonly heights: Float32Array
  /** Which ball each pixel shows, counted from 1. */
  readonly owners: Uint8Array
  readonly sin: number
  readonly cos: number

  constructor(
    readonly side: number,
    readonly pxPerRadius: number,
    elevation: number,
  ) {
    this.rgb = new Float32Array(3 * side * side)
    this.heights = new Float32Array(side * side)
    this.owners = new Uint8Array(side * side)
    this.sin = Math.sin(elevation)
    this.cos = Math.cos(elevation)
  }

  /** Radii from the picture's centre, of a column or a row. */
  offset(pixel: number): number {
    return (pixel - (this.side - 1) / 2) / this.pxPerRadius
  }

  along([, y, z]: Vector3): number {
    return y * this.sin + (z - 1) * this.cos
  }

  /** The y at which a line of sight is `z` above the bed. */
  depthAt(along: number, z: number): number {
    return (along - (z - 1) * this.cos) / this.sin
  }

  each(
    from: readonly number[],
    to: readonly number[],
    reach: number,
    visit: (at: number, a: number, b: number) => void,
  ): void {
    const { side, pxPerRadius } = this
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
      Math.max(0, Math.floor((Math.min(from[axis], to[axis]) - reach) * pxPerRadius + side / 2 - 1)),
      Math.min(side - 1, Math.ceil((Math.max(from[axis], to[axis]) + reach) * pxPerRadius + side / 2)),
    ])
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        visit(row * side + column, this.offset(column), this.offset(row))
  }

  blend(at: number, colour: Rgb, light: number, cover: number): void {
    for (let channel = 0; channel < 3; channel++)
      this.rgb[3 * at + channel] += (colour[channel] * light - this.rgb[3 * at + channel]) * cover
  }

  /** The shadow of a rod, or of a ball if both ends are one. */
  shadow(from: Vector3, to: Vector3, radius: number, softness: number, depth: number, toward: Vector3): void {
    const [p, q] = [from, to].map(([x, y, z]): Vector3 => [
      x - (toward[0] * z) / toward[2],
      y - (toward[1] * z) / toward[2],
      0,
    ])
    const [dx, dy] = [q[0] - p[0], q[1] - p[1]]
    this.each([p[0], this.along(p)], [q[0], this.along(q)], radius + softness, (at, a, b) => {
      if (this.heights[at] !== 0) return
      const x = a - p[0]
      const y = this.depthAt(b, 0) - p[1]
      const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6), 0, 1)
      const gap = Math.sqrt((x - share * dx) ** 2 + (y - share * dy) ** 2)
      const kept = 1 - depth * clamp((radius - gap) / (2 * softness) + 0.5, 0, 1)
      for (let channel = 0; channel < 3; channel++) this.rgb[3 * at + channel] *= kept
    })
  }

  /** A finger, a sleeve or a cue. `folds` mottles it. */
  rod(from: Vector3, to: Vector3, radii: readonly number[], colour: Rgb, rim: number, folds = 0, opacity = 1): void {
    const [p, q] = [from, to].map((point) => [point[0], this.along(point)])
    const [da, db] = [q[0] - p[0], q[1] - p[1]]
    const phase = 7 * (from[0] + to[1])
    this.each(p, q, Math.max(...radii), (at, a, b) => {
      const share = clamp(((a - p[0]) * da + (b - p[1]) * db) / (da * da + db * db + 1e-6), 0, 1)
      const radius = radii[0] + (radii[1] - radii[0]) * share
      const gap = Math.sqrt((a - p[0] - share * da) ** 2 + (b - p[1] - share * db) ** 2)
      const cover = Math.min(1, (radius - gap) * this.pxPerRadius + 0.5)
      if (cover <= 0) return
      const bulge = Math.sqrt(Math.max(0, 1 - (gap / radius) ** 2))
      const height = from[2] + (to[2] - from[2]) * share + bulge * radius
      if (height < this.heights[at]) return
      const fold = folds && folds * Math.sin(phase + 2.1 * a + 2 * Math.sin(1.3 * b + phase)) * Math.sin(1.7 * b - a)
      this.blend(at, colour, rim + (1 - rim) * bulge + fold, cover * opacity)
      if (cover * opacity < 0.6) return
      this.heights[at] = height
      this.owners[at] = 0
    })
  }

  /** A projector's light, on whatever lies there. `lit` gives 0 to 1 for a place in the picture. */
  shine(centre: readonly number[], reach: number, colour: Rgb, lit: (a: number, b: number) => number): void {
    this.each(centre, centre, reach, (at, a, b) => {
      const share = lit(a - centre[0], b - centre[1])
      if (share > 0) for (let channel = 0; channel < 3; channel++) this.rgb[3 * at + channel] += colour[channel] * share
    })
  }
}

export function jittered(random: Random, [red, green, blue]: Rgb, levels: number, light = 1): Rgb {
  const vary = (level: number): number => clamp(level + random.normal(levels), 2, 255) * light
  return [vary(red), vary(green), vary(blue)]
}

export function anyColour(random: Random): Rgb {
  return [random.between(0, 255), random.between(0, 255), random.between(0, 255)]
}
