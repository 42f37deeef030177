import type { TablePoint } from '../rules/balls'
import { pocketPoint, type TableSize } from '../rules/table'
import type { PixelPoint } from './frame'
import { Lens } from './lens'
import { apply, cross, dot, homography, inverse, norm, scaled, unit, type Matrix3, type Vector3 } from './matrix'
import { CORNERS, type Rig } from './rig'

export const NOSE_HEIGHT_MM = 35

/** A ball in the picture: an ellipse, the unit disc under the axes `across` and `along`. */
export interface BallOutline extends PixelPoint {
  /** Horizontal, and square to the line of sight. */
  readonly across: PixelPoint
  /** Square to both, toward the top of the ball. */
  readonly along: PixelPoint
  readonly radiusPx: number
}

/** Takes table millimetres, with z above the nose plane, to the camera's frame. */
interface Pose {
  readonly axes: Matrix3
  readonly origin: Vector3
  /** The lens, with z above the nose plane. */
  readonly lens: Vector3
  /** How far the table's axes come out from square and equal; 0 at the true focal length. */
  readonly skew: number
}

/** A pinhole camera with radial distortion that reproduces its rig's four corners exactly. */
export class Camera {
  readonly table: TableSize
  readonly width: number
  readonly height: number
  readonly focalPx: number
  /** The lens in table millimetres, with z above the bed. */
  readonly lens: Vector3
  /** The point straight below the lens. */
  readonly nadir: TablePoint
  readonly optics: Lens
  private readonly pose: Pose
  private readonly toTableAxes: Matrix3

  constructor(readonly rig: Rig) {
    const { width, height, heightMm, corners } = rig.camera
    this.table = rig.table
    this.width = width
    this.height = height
    this.optics = new Lens(rig.camera, rig.camera)
    const onTable = CORNERS.map((name): Vector3 => {
      const { x, y } = pocketPoint(rig.table, name)
      return [x, y, 1]
    })
    const inPicture = CORNERS.map((name): Vector3 => {
      const { u, v } = this.optics.straighten({ u: corners[name][0], v: corners[name][1] })
      return [u, v, 1]
    })
    const plane = homography(onTable, inPicture)
    this.focalPx = bestFocalLength(plane, this.optics.halfDiagonal, heightMm)
    this.pose = poseFor(plane, this.focalPx)
    this.toTableAxes = inverse(this.pose.axes)
    this.lens = [this.pose.lens[0], this.pose.lens[1], this.pose.lens[2] + NOSE_HEIGHT_MM]
    this.nadir = { x: this.lens[0], y: this.lens[1] }
  }

  /** Where a point `heightMm` above the bed appears; by default, a ball's centre. */
  toPixel({ x, y }: TablePoint, heightMm: number = this.table.ballDiameter / 2): PixelPoint {
    const { axes, origin } = this.pose
    const seen = apply(axes, [x, y, heightMm - NOSE_HEIGHT_MM])
    const zoom = this.focalPx / (seen[2] + origin[2])
    return this.optics.bend({ u: (seen[0] + origin[0]) * zoom, v: (seen[1] + origin[1]) * zoom })
  }

  /** Where a pixel's line of sight is `heightMm` above the bed; by default, the plane of ball centres. */
  toTable(pixel: PixelPoint, heightMm: number = this.table.ballDiameter / 2): TablePoint {
    const { u, v } = this.optics.straighten(pixel)
    const ray = apply(this.toTableAxes, [u, v, this.focalPx])
    const reach = (heightMm - this.lens[2]) / ray[2]
    return { x: this.lens[0] + ray[0] * reach, y: this.lens[1] + ray[1] * reach }
  }

  /** Ball radii inside the nearest cushion's nose; negative beyond it. */
  insetRadii({ x, y }: TablePoint): number {
    const { length, width, ballDiameter } = this.table
    return Math.min(length / 2 - Math.abs(x), width / 2 - Math.abs(y)) / (ballDiameter / 2)
  }

  /** The sine of the lens's angle above a place. */
  steepness({ x, y }: TablePoint): number {
    const { lens } = this
    return lens[2] / Math.sqrt((x - lens[0]) ** 2 + (y - lens[1]) ** 2 + lens[2] ** 2)
  }

  outline(centre: TablePoint): BallOutline {
    const radius = this.table.ballDiameter / 2
    const pixel = this.toPixel(centre)
    const sight = unit([centre.x - this.lens[0], centre.y - this.lens[1], radius - this.lens[2]])
    const level = Math.hypot(sight[0], sight[1])
    const sideways: Vector3 = level < 1e-9 ? [1, 0, 0] : [sight[1] / level, -sight[0] / level, 0]
    const axis = ([dx, dy, dz]: Vector3): PixelPoint => {
      const edge = this.toPixel({ x: centre.x + dx, y: centre.y + dy }, radius + dz)
      return { u: (edge.u - pixel.u) * radius, v: (edge.v - pixel.v) * radius }
    }
    const across = axis(sideways)
    const along = axis(cross(sideways, sight))
    const radiusPx = Math.sqrt(Math.abs(across.u * along.v - across.v * along.u))
    return { u: pixel.u, v: pixel.v, across, along, radiusPx }
  }
}

function poseFor(plane: Matrix3, focalPx: number): Pose {
  const [a, b, c] = plane.map(([u, v, w]): Vector3 => [u / focalPx, v / focalPx, w])
  const scale = Math.sign(c[2]) / Math.sqrt(norm(a) * norm(b))
  const [xAxis, yAxis, origin] = [scaled(a, scale), scaled(b, scale), scaled(c, scale)]
  const normal = unit(cross(xAxis, yAxis))
  // Up is toward the lens, in a mirrored picture too.
  const axes: Matrix3 = [xAxis, yAxis, scaled(normal, -Math.sign(dot(normal, origin)))]
  const lens = scaled(apply(inverse(axes), origin), -1)
  return { axes, origin, lens, skew: Math.hypot(dot(xAxis, yAxis), norm(xAxis) - norm(yAxis)) }
}

/** A typical wide lens sees 75 degrees across its diagonal. */
const TYPICAL_FOCAL_HALF_DIAGONALS = 1.3
/** How far each clue may be off, as a ratio: corners by a few pixels, a tape measure by 1%, a guess by half. */
const TOLERANCE = { skew: 0.02, height: 0.01, typicalFocal: 0.5 }

/** Perspective fixes the focal length of a tilted camera, but says nothing of one that looks straight down. */
function bestFocalLength(plane: Matrix3, halfDiagonal: number, heightMm: number | undefined): number {
  const typical = TYPICAL_FOCAL_HALF_DIAGONALS * halfDiagonal
  let best = { focalPx: typical, cost: Infinity }
  for (let logRatio = -1.5; logRatio <= 2.5; logRatio += 0.002) {
    const focalPx = typical * Math.exp(logRatio)
    const { skew, lens } = poseFor(plane, focalPx)
    const heightError = heightMm === undefined ? 0 : Math.log((lens[2] + NOSE_HEIGHT_MM) / heightMm)
    const cost = Math.hypot(skew / TOLERANCE.skew, heightError / TOLERANCE.height, logRatio / TOLERANCE.typicalFocal)
    if (cost < best.cost) best = { focalPx, cost }
  }
  return best.focalPx
}
