// What is over the cloth besides the balls.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { toDisc } from '../detect/view'
import type { Follower } from '../follow/follower'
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

export function presenceOn(follower: Follower): Presence {
  const { camera, cloth, foreground } = follower.view
  follower.view.scan()
  const covered = new Map<number, TablePoint>()
  foreground.covered.forEach((isCovered, probe) => {
    const point = isCovered && cloth.pointOf(probe)
    if (point && insetMm(camera.table, point) > 0 && !isOnBall(follower, point, BALL_REACH_RADII))
      covered.set(probe, point)
  })
  const [people, things]: [TablePoint[][], TablePoint[]] = [[], []]
  for (const start of covered.keys()) {
    const points = takeClump(covered, start, cloth.columns)
    const middle = middleOf(points)
    // From a low camera, a ball covers more of the table than its own size.
    const [radius, stretch] = [camera.table.ballDiameter / 2, 1 / camera.steepness(middle)]
    const areas = (points.length * cloth.spacingMm ** 2) / (Math.PI * radius ** 2 * stretch)
    const isRound = points.every((point) => distanceMm(point, middle) < 1.4 * radius * stretch)
    if (areas > BALL_SIZED.most) people.push(points)
    else if (areas > BALL_SIZED.least && points.length > 1 && isRound) things.push(middle)
  }
  return { people, things }
}

/** Whether a point of the table lies, in the picture, within `radii` of a ball's centre. */
export function isOnBall({ balls, view: { camera } }: Follower, point: TablePoint, radii: number): boolean {
  const pixel = camera.toPixel(point)
  return balls.some(({ site }) => {
    const { across, along } = toDisc(site.outline, pixel)
    return across * across + along * along < radii * radii
  })
}

export function middleOf(points: readonly TablePoint[]): TablePoint {
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return { x: mean('x'), y: mean('y') }
}

function takeClump(covered: Map<number, TablePoint>, start: number, rowStep: number): TablePoint[] {
  const points: TablePoint[] = []
  const probes = [start]
  for (const probe of probes) {
    const point = covered.get(probe)
    if (!point) continue
    covered.delete(probe)
    points.push(point)
    for (const row of [probe - rowStep, probe, probe + rowStep]) probes.push(row - 1, row, row + 1)
  }
  return points
}
