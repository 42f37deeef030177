import { distanceMm, type TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import { inner, minus, type Vector } from '../plane'

/** What one pixel is worth at a place, in the direction where it is worth most. */
export function millimetresPerPixel(camera: Camera, point: TablePoint): number {
  const { u, v } = camera.toPixel(point)
  return Math.max(
    distanceMm(point, camera.toTable({ u: u + 1, v })),
    distanceMm(point, camera.toTable({ u, v: v + 1 })),
  )
}

/** What an error of one pixel is worth along a unit vector. From the end, it is far less across the table than along it. */
export function millimetresPerPixelAlong(camera: Camera, point: TablePoint, direction: Vector): number {
  const { u, v } = camera.toPixel(point)
  const step = (du: number, dv: number): number =>
    inner(minus(camera.toTable({ u: u + du, v: v + dv }), point), direction)
  return Math.hypot(step(1, 0), step(0, 1))
}
