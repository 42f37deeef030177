import type { Vector3 } from '../../matrix'
import { tilesAlong, type Sprite, type Tile } from './tile'
import type { View } from './view'

/** The soft shadow of a rod, lying on the bed. */
interface Shadow {
  readonly from: Vector3
  readonly to: Vector3
  readonly radius: number
  /** The edge fades over this many millimetres either side of `radius`. */
  readonly softness: number
  /** The share of light lost at its heart. */
  readonly depth: number
}

/** Where a lamp throws a point onto the bed. */
export function thrownBy(lamp: Vector3, [x, y, z]: Vector3): Vector3 {
  const stretch = Math.min(1, Math.max(0, z) / Math.max(1, lamp[2] - z))
  return [x + (x - lamp[0]) * stretch, y + (y - lamp[1]) * stretch, 0]
}

/** Off the lens's axis, a patch of bed looks wider than its distance alone suggests. */
const STRETCH_ALLOWANCE = 1.15

export function shadowSprites(view: View, { from, to, radius, softness, depth }: Shadow): Sprite[] {
  const outer = radius + softness
  const [start, end] = [from, to].map((point) => view.disc(point, outer * STRETCH_ALLOWANCE))
  if (!start || !end) return []
  const dx = to[0] - from[0]
  const dy = to[1] - from[1]
  const paint = ({ calls, addresses }: Tile): void =>
    calls.shade(addresses.tile, from[0], from[1], dx, dy, outer, 2 * softness, depth)
  return [{ tiles: tilesAlong(view, start, end), layer: -1e9 - depth, paint }]
}
