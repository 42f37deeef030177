import type { TablePoint } from '../../rules/balls'
import type { Table } from '../../rules/table'
import type { Camera } from '../../vision/camera'

/** A lens bends straight lines, and this many pieces follow the bend to under a pixel. */
const PIECES = 16

export function line(from: TablePoint, to: TablePoint): TablePoint[] {
  const parts = Array.from({ length: PIECES + 1 }, (_, piece) => piece / PIECES)
  return parts.map((part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }))
}

/** The outline of the cloth from the baulk cushion up to `endX`. */
export function clothUpTo({ length, width }: Table, endX: number): TablePoint[] {
  const corners = [
    { x: -length / 2, y: width / 2 },
    { x: endX, y: width / 2 },
    { x: endX, y: -width / 2 },
    { x: -length / 2, y: -width / 2 },
  ]
  return corners.flatMap((corner, index) => line(corner, corners[(index + 1) % 4]))
}

/** An SVG path through table points as the camera sees them, `heightMm` above the bed. */
export function svgPath(camera: Camera, points: readonly TablePoint[], heightMm?: number): string {
  const pixels = points.map((point) => camera.toPixel(point, heightMm))
  return `M${pixels.map(({ u, v }) => `${u.toFixed(1)} ${v.toFixed(1)}`).join('L')}`
}
