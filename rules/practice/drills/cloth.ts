// Goals and paths, as they are drawn on the cloth.
import { distanceMm, type TablePoint } from '../../balls'
import { arc, type Ink, type Mark } from '../../marks'
import type { StrokeObservation } from '../../observations'
import { pocketPoint, type Pocket, type Table } from '../../table'
import { goalOf, type Goal, type Side } from './drill'
import { restingPlace } from './goals'
import { pointOf } from './place'
import type { Task } from './task'

/** In ball widths. */
const POCKET_RING = 2
const BOLD_MM = 10
const MOST_PATHS = 4

export function pocketMark(table: Table, pocket: Pocket): Mark {
  const at = pocketPoint(table, pocket)
  const outward = Math.atan2(-Math.sign(at.y), -Math.sign(at.x))
  const [widths, share] = at.x === 0 ? [POCKET_RING, 0.5] : [1.3 * POCKET_RING, 0.25]
  const points = arc(at, widths * table.ballDiameter, outward - share * Math.PI, share)
  return { type: 'line', points, ink: 'accent', width: BOLD_MM }
}

function cushionMark({ length, width, ballDiameter }: Table, side: Side): Mark {
  const sign = side === 'black' || side === 'left' ? 1 : -1
  const points = [-1, 1].map((end) =>
    side === 'left' || side === 'right'
      ? { x: end * (length / 2 - 3 * ballDiameter), y: sign * (width / 2 - BOLD_MM) }
      : { x: sign * (length / 2 - BOLD_MM), y: end * (width / 2 - 3 * ballDiameter) },
  )
  return { type: 'line', points, ink: 'accent', dashed: true }
}

/** A ring that would run over a cushion follows it instead. */
function zoneMark(table: Table, at: TablePoint, radius: number, width: number): Mark {
  const within = (value: number, size: number): number => Math.max(-size / 2, Math.min(size / 2, value))
  if (Math.abs(at.x) + radius < table.length / 2 && Math.abs(at.y) + radius < table.width / 2) {
    return { type: 'ring', at, radius, ink: 'accent', width }
  }
  const points = arc(at, radius).map(({ x, y }) => ({ x: within(x, table.length), y: within(y, table.width) }))
  return { type: 'line', points, ink: 'accent', width, closed: true }
}

export function goalMarks(table: Table, goals: readonly Goal[]): Mark[] {
  return goals.flatMap((goal): Mark[] => {
    if (goal.type === 'pot') return goal.pocket ? [pocketMark(table, goal.pocket)] : []
    if (goal.type === 'cushions')
      return goal.cushions.flatMap((side) => (side === 'any' ? [] : cushionMark(table, side)))
    if (goal.type === 'baulk') {
      return [
        {
          type: 'line',
          points: [-1, 1].map((sign) => ({ x: table.baulkLineX, y: (sign * table.width) / 2 })),
          ink: 'accent',
        },
      ]
    }
    if (goal.type !== 'zone') return []
    const at = pointOf(table, goal.at)
    return goal.rings.map((ring, index) =>
      zoneMark(table, at, ring * table.ballDiameter, index === goal.rings.length - 1 ? 7 : 4),
    )
  })
}

/** Where the cue ball and the first few others really went, and the way from where it stopped to the ideal place. */
export function pathMarks(table: Table, { goals }: Task, stroke: StrokeObservation, success: boolean): Mark[] {
  const lengthMm = (points: readonly TablePoint[]): number =>
    Math.max(...points.map((point) => distanceMm(point, points[0])))
  const paths = (stroke.paths ?? [])
    .filter(({ points }) => lengthMm(points) > table.ballDiameter)
    .sort(
      (a, b) => Number(b.colour === 'white') - Number(a.colour === 'white') || lengthMm(b.points) - lengthMm(a.points),
    )
    .slice(0, MOST_PATHS)
    .map(({ colour, points }): Mark => {
      const ink: Ink = colour === 'white' ? (success ? 'good' : 'bad') : colour
      return { type: 'line', points: points.map(({ x, y }) => ({ x, y })), ink, width: 4 }
    })
  const zone = goalOf(goals, 'zone')
  const centre = zone && pointOf(table, zone.at)
  const stopped = centre && restingPlace(stroke, zone.ball ?? 'white', centre)
  return stopped && !success
    ? [...paths, { type: 'line', points: [stopped, centre], ink: 'plain', width: 3, dashed: true }]
    : paths
}
