import { distanceMm, type TablePoint } from '../balls'
import { fitsOnBed } from '../match/table-presets'
import type { Cushion, Table } from '../table'
import { EVERY_AIM, pathTo, type SightLines } from './sight-lines'

/** Half of the smallest gap that a camera can see: nearer than this, a ball is on the cushion. */
const ON_CUSHION_MM = 1

type Segment = readonly [TablePoint, TablePoint]

/** The six cushion noses, each ending at the jaws of two pockets. */
function noses({ length, width, cornerMouth, middleMouth }: Table): Segment[] {
  const [x, y, cornerCut] = [length / 2, width / 2, cornerMouth / Math.SQRT2]
  const segment = (x1: number, y1: number, x2: number, y2: number): Segment => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]
  return [-1, 1].flatMap((sign) => [
    segment(sign * x, cornerCut - y, sign * x, y - cornerCut),
    segment(cornerCut - x, sign * y, -middleMouth / 2, sign * y),
    segment(middleMouth / 2, sign * y, x - cornerCut, sign * y),
  ])
}

function distanceToSegment(point: TablePoint, [a, b]: Segment): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distanceMm(a, b) ** 2 || 1)
  const share = Math.min(1, Math.max(0, along))
  return distanceMm(point, { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) })
}

function straddles([a, b]: Segment, ends: Segment): boolean {
  const [first, second] = ends.map(({ x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x))
  return first * second < 0
}

function gapBetween(one: Segment, other: Segment): number {
  if (straddles(one, other) && straddles(other, one)) return 0
  return Math.min(
    ...one.map((end) => distanceToSegment(end, other)),
    ...other.map((end) => distanceToSegment(end, one)),
  )
}

/** The cue ball lies in a pocket's opening, and a cushion's end bars the straight way to every part of every ball on. */
export function isAngled({ table, cueBall, targets }: SightLines): boolean {
  if (!cueBall || targets.length === 0 || fitsOnBed(table, cueBall)) return false
  // A ball measured slightly inside a cushion may still run along it.
  const cushions = noses(table).map((nose) => ({
    nose,
    roomMm: Math.min(table.ballDiameter / 2, distanceToSegment(cueBall, nose)) - ON_CUSHION_MM,
  }))
  const isOpen = (target: TablePoint, aim: number): boolean => {
    const { dx, dy, lengthMm } = pathTo(table, cueBall, target, aim)
    const run: Segment = [cueBall, { x: cueBall.x + dx * lengthMm, y: cueBall.y + dy * lengthMm }]
    return cushions.every(({ nose, roomMm }) => gapBetween(run, nose) >= roomMm)
  }
  return !targets.some((target) => EVERY_AIM.some((aim) => isOpen(target, aim)))
}

export function restsOn(table: Table, { x, y }: TablePoint, cushion: Cushion, gapMm = ON_CUSHION_MM): boolean {
  if (cushion === 'jaw') return false
  const [halfLength, halfWidth] = [table.length / 2, table.width / 2]
  const toNose = { baulk: halfLength + x, black: halfLength - x, left: halfWidth - y, right: halfWidth + y }[cushion]
  return toNose - table.ballDiameter / 2 <= gapMm
}
