// What is over the cloth besides the balls.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { FOREIGN } from '../track/cloth'
import { cellsBetween } from '../track/grid'
import type { Watch } from '../track/watch'
import { insetMm } from './pixels'

/** In ball areas. Less is chalk or a length of cue, and more is part of a person. */
const BALL_SIZED = { least: 0.3, most: 2.5 }
/** A ball's blurred edge and its shadow. */
const BALL_REACH_RADII = 1.5

export interface Presence {
  /** Points spread over each hand, arm and body. */
  readonly people: readonly (readonly TablePoint[])[]
  /** The middles of things that may be balls, though the tracker does not have them. */
  readonly things: readonly TablePoint[]
}

export function presenceOn({ scene, tracks, camera }: Watch): Presence {
  const { grid, cloth } = scene
  const balls = tracks.filter((track) => track.onTable).map((track) => track.disc)
  const covered = new Map<number, TablePoint>()
  for (const block of scene.unusualBlocks()) {
    const probe = { col: grid.probeCol(block), row: grid.probeRow(block) }
    if (cloth.classify(probe.col, probe.row) !== FOREIGN) continue
    if (balls.some((ball) => cellsBetween(ball, probe) < BALL_REACH_RADII * ball.radius)) continue
    const point = grid.pointAt(probe.col, probe.row)
    if (insetMm(camera.table, point) > 0) covered.set(block, point)
  }
  const [people, things]: [TablePoint[][], TablePoint[]] = [[], []]
  for (const start of covered.keys()) {
    const points = takeClump(covered, start, grid.blockCols)
    const middle = middleOf(points)
    const areas = (points.length * grid.blockSize ** 2) / (Math.PI * grid.discAt(middle).radius ** 2)
    const isRound = points.every((point) => distanceMm(point, middle) < 0.7 * camera.table.ballDiameter)
    if (areas > BALL_SIZED.most) people.push(points)
    else if (areas > BALL_SIZED.least && points.length > 1 && isRound) things.push(middle)
  }
  return { people, things }
}

export function middleOf(points: readonly TablePoint[]): TablePoint {
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return { x: mean('x'), y: mean('y') }
}

function takeClump(covered: Map<number, TablePoint>, start: number, rowStep: number): TablePoint[] {
  const points: TablePoint[] = []
  const blocks = [start]
  for (const block of blocks) {
    const point = covered.get(block)
    if (!point) continue
    covered.delete(block)
    points.push(point)
    for (const row of [block - rowStep, block, block + rowStep]) blocks.push(row - 1, row, row + 1)
  }
  return points
}
