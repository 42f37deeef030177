import type { Cushion, TableSize } from '../rules/table'
import { dot, type Vector } from './plane'

/** The straight cushions, each with its unit normal, which points into it. */
export const RAILS: readonly { readonly cushion: Cushion; readonly normal: Vector }[] = [
  { cushion: 'black', normal: { x: 1, y: 0 } },
  { cushion: 'baulk', normal: { x: -1, y: 0 } },
  { cushion: 'left', normal: { x: 0, y: 1 } },
  { cushion: 'right', normal: { x: 0, y: -1 } },
]

/** How far a ball at a place is from touching one. */
export function gapToRail(table: TableSize, normal: Vector, place: Vector): number {
  return ((normal.x ? table.length : table.width) - table.ballDiameter) / 2 - dot(place, normal)
}
