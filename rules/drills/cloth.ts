// What a drill draws on the cloth.
import { distanceMm, type Ball, type TablePoint } from '../balls'
import { bearing, step } from '../geometry/potting'
import type { Ink, Mark } from '../marks'
import type { StrokeObservation } from '../observations'
import { pocketPoint, type Pocket, type Table } from '../table'
import { VALUES } from '../values'
import { goalOf, type Goal, type Side } from './drill'
import { restingPlace } from './goals'
import { isInPack, isLaidOut, type Layout } from './layout'
import { pointOf } from './place'
import type { Task } from './task'

/** In ball widths. The projector keeps its light off a ball, and a ring must show outside that. */
const RING = 1.4
/** Just round the ball, to set it down by. */
const SEAT = 0.6
/** With more in place than this, their rings would only clutter the shot. */
const MOST_CONFIRMED = 4
const POCKET_RING = 2
const BOLD_MM = 10
const ARC_PIECES = 24

function arc(centre: TablePoint, radius: number, middle: number, sweep: number): TablePoint[] {
  return Array.from({ length: ARC_PIECES + 1 }, (_, piece) =>
    step(centre, middle + sweep * (piece / ARC_PIECES - 0.5), radius),
  )
}

/** An empty ring is dashed and bears its ball's value, so that colour is never the only sign. */
export function layoutMarks(table: Table, { inHand, places }: Task, layout: Layout): Mark[] {
  const { placed, put, lift } = layout
  const radius = RING * table.ballDiameter
  const wanted = put.flatMap(({ to, from }): Mark[] => {
    const text = to.colour === 'white' ? 'W' : String(VALUES[to.colour])
    const marks: Mark[] = [
      { type: 'ring', at: to, radius: SEAT * table.ballDiameter, ink: to.colour, width: 4 },
      { type: 'text', at: to, text, size: 0.75 * table.ballDiameter, ink: to.colour },
    ]
    if (isInPack(table, to, places)) return marks
    marks.push({ type: 'ring', at: to, radius, ink: to.colour, dashed: true })
    if (!from || distanceMm(from, to) < 3 * radius) return marks
    const points = [step(from, bearing(from, to), radius), step(to, bearing(to, from), 1.15 * radius)]
    return [...marks, { type: 'line', points, ink: 'faint', width: 3, dashed: true, arrow: true }]
  })
  const crosses = lift.flatMap((ball) =>
    [1, 3].map((eighths): Mark => {
      const points = [-1.3, 1.3].map((radii) => step(ball, (eighths * Math.PI) / 4, radii * radius))
      return { type: 'line', points, ink: 'bad' }
    }),
  )
  const theD = arc({ x: table.baulkLineX, y: 0 }, table.dRadius, Math.PI, Math.PI)
  const area: Mark[] =
    inHand?.area === 'd' ? [{ type: 'line', points: theD, ink: 'faint', closed: true, dashed: true }] : []
  const isCluttered = (ball: Ball): boolean =>
    isInPack(table, ball, places) || (isLaidOut(layout) && placed.length > MOST_CONFIRMED)
  const confirmed = placed.filter((ball) => ball.colour === 'white' || !isCluttered(ball))
  return [...area, ...wanted, ...crosses, ...confirmed.map((at): Mark => ({ type: 'ring', at, radius, ink: 'good' }))]
}

export function pocketMark(table: Table, pocket: Pocket): Mark {
  const at = pocketPoint(table, pocket)
  const outward = Math.atan2(-Math.sign(at.y), -Math.sign(at.x))
  const points = arc(
    at,
    POCKET_RING * table.ballDiameter * (at.x === 0 ? 1 : 1.3),
    outward,
    at.x === 0 ? Math.PI : Math.PI / 2,
  )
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
  const whole = [...arc(at, radius, 0, Math.PI), ...arc(at, radius, Math.PI, Math.PI)]
  const points = whole.map(({ x, y }) => ({ x: within(x, table.length), y: within(y, table.width) }))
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

/** The zones that the last stroke was played to, where the next one's are elsewhere. */
export function formerZones(table: Table, { goals }: Task, next: Task): Mark[] {
  const centres = next.goals.flatMap((goal) => (goal.type === 'zone' ? pointOf(table, goal.at) : []))
  const gone = goals.filter((goal) => goal.type === 'zone' && centres.every((centre) => distanceMm(centre, pointOf(table, goal.at)) > 1))
  return goalMarks(table, gone).map((mark) => ({ ...mark, ink: 'faint' }))
}

/** Where the cue ball and the first few others really went, and the way from where it stopped to the ideal place. */
export function pathMarks(table: Table, { goals }: Task, stroke: StrokeObservation, success: boolean): Mark[] {
  const MOST_PATHS = 4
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

/** Points about a hand apart on everything that is drawn, and on the balls. */
export function taken(marks: readonly Mark[], balls: readonly Ball[]): TablePoint[] {
  const SPACING_MM = 80
  const along = (from: TablePoint, to: TablePoint): TablePoint[] =>
    Array.from({ length: Math.ceil(distanceMm(from, to) / SPACING_MM) }, (_, piece) =>
      step(from, bearing(from, to), piece * SPACING_MM),
    )
  const drawn = marks.flatMap((mark) => {
    if (mark.type === 'line') return mark.points.slice(1).flatMap((to, index) => along(mark.points[index], to))
    return mark.type === 'ring' ? arc(mark.at, mark.radius, 0, 2 * Math.PI) : [mark.at]
  })
  return [...balls, ...drawn]
}

/** The first of the candidates with `enoughMm` clear round it, or else the clearest. `stretch` widens that along x. */
export function clearest(
  candidates: readonly TablePoint[],
  busy: readonly TablePoint[],
  enoughMm: number,
  stretch = 1,
): TablePoint {
  const roomMm = (at: TablePoint): number =>
    busy.reduce((least, { x, y }) => Math.min(least, Math.hypot((x - at.x) / stretch, y - at.y)), enoughMm)
  return candidates.map((at) => ({ at, mm: roomMm(at) })).sort((a, b) => b.mm - a.mm)[0].at
}

/** A heading and the lines under it, wherever the cloth is clearest. */
export function captionMarks(
  { length, width }: Table,
  lines: readonly string[],
  ink: Ink,
  busy: readonly TablePoint[],
): Mark[] {
  const size = width / 26
  const patches = [-0.1, 0.1, -0.28, 0.28].flatMap((x) =>
    [0.28, -0.28, 0].map((y) => ({ x: x * length, y: y * width })),
  )
  const { x, y } = clearest(patches, busy, 2.5 * size, 3.5)
  return lines.map((text, index) => ({
    type: 'text',
    at: { x, y: y + size * (0.6 - 1.3 * index) },
    text,
    size: index === 0 ? 1.5 * size : 0.7 * size,
    ink: index === 0 ? ink : 'plain',
  }))
}
