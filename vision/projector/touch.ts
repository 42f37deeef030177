// Whether what lies over a target is someone pointing at it.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { heading, minus, size } from '../plane'
import { FOREIGN } from '../track/cloth'
import { cellsBetween } from '../track/grid'
import type { Watch } from '../track/watch'
import type { Target } from './messages'
import { insetMm } from './pixels'
import { middleOf } from './presence'

const MIN_COVERED_CELLS = 3
/** Fingers that rest on a target end within the first of these, in its radii. Only the arm goes on to the second. */
const RIM_RADII = { from: 1.7, to: 2.1 }
/** The mean of the directions in which the rim is crossed is 1 long for one thin arm, and 0 for a cue lying across. */
const ONE_SIDED = 0.8
/** A cue is followed over gaps of this many cells, where light or a highlight hides it. */
const GAP_CELLS = 2
/** Whatever a person holds comes in over a cushion. */
const EDGE_MM = 25
/** A cue with more than this on the bed, and no hand, has been put down. */
const HELD_CUE_MM = 800
const CUE_WIDTH_MM = 35
const NEAR_WHITE_DIAMETERS = 2

export type Touch = { readonly kind: 'clear' | 'covered' } | { readonly kind: 'pointed'; readonly at: TablePoint }

export function touchOn(watch: Watch, { at, radius }: Target): Touch {
  const { grid, cloth } = watch.scene
  const balls = watch.tracks.filter((track) => track.onTable).map((track) => track.disc)
  const isThing = (col: number, row: number): boolean =>
    cloth.classify(col, row) === FOREIGN && balls.every((ball) => cellsBetween(ball, { col, row }) > 1.3 * ball.radius)
  const [inside, onRim]: [number[], TablePoint[]] = [[], []]
  const near: TablePoint[] = []
  // A slanting view stretches the target one way, so the search is wider than it need be.
  const reach = (1.5 * RIM_RADII.to * radius) / (watch.camera.table.ballDiameter / 2)
  grid.eachCell(grid.discAt(at), reach, (col, row) => {
    if (!isThing(col, row)) return
    const point = grid.pointAt(col, row)
    const radii = distanceMm(point, at) / radius
    if (radii < 1) inside.push(row * grid.cols + col)
    if (radii < RIM_RADII.from) near.push(point)
    else if (radii < RIM_RADII.to) onRim.push(heading(minus(point, at)))
  })
  // Chalk inside a target has no arm.
  if (inside.length < MIN_COVERED_CELLS || onRim.length === 0) return { kind: 'clear' }
  const endsHere = size(middleOf(onRim)) > ONE_SIDED
  return endsHere && isHeldOut(watch, at, inside) ? { kind: 'pointed', at: middleOf(near) } : { kind: 'covered' }
}

/** Follows the thing back from the target. It must lead to a player, and not to the cue ball. */
function isHeldOut({ scene: { grid, cloth }, camera, white }: Watch, target: TablePoint, from: number[]): boolean {
  const { table } = camera
  const seen = new Set(from)
  const cells = [...from]
  let edgeMm = Infinity
  for (const cell of cells) {
    const [col, row] = [cell % grid.cols, Math.floor(cell / grid.cols)]
    const point = grid.pointAt(col, row)
    if (white && distanceMm(point, white.position) < NEAR_WHITE_DIAMETERS * table.ballDiameter) return false
    if (insetMm(table, point) < EDGE_MM) {
      edgeMm = Math.min(edgeMm, distanceMm(point, target))
      continue
    }
    for (let j = row - GAP_CELLS; j <= row + GAP_CELLS; j++) {
      for (let i = col - GAP_CELLS; i <= col + GAP_CELLS; i++) {
        const next = j * grid.cols + i
        if (seen.has(next)) continue
        seen.add(next)
        if (cloth.classify(i, j) === FOREIGN) cells.push(next)
      }
    }
  }
  const cellMm = table.ballDiameter / 2 / grid.discAt(target).radius
  const isBareCue = (cells.length * cellMm ** 2) / edgeMm < CUE_WIDTH_MM
  return edgeMm < (isBareCue ? HELD_CUE_MM : Infinity)
}
