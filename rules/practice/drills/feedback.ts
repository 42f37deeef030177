// What only a camera can tell a player about a stroke, rounded to what it can really see.
import { distanceMm, type Ball, type TablePoint } from '../../balls'
import { findBall } from '../../games/values'
import { angleBetween, bearing, pottingLine } from '../../geometry/potting'
import type { BallPath, Measured, StrokeObservation } from '../../observations'
import { pocketPoint, POCKETS, type Pocket, type Table } from '../../table'
import { shapeOf } from '../coach/pot-bands'
import { goalOf } from './drill'
import { firstHit, restingPlace } from './goals'
import { launchSpeedMmS } from './launch'
import { placeOf, pointOf } from './place'
import type { Feedback, Rough } from './records'
import { ballsOn, type Task } from './task'
import { centimetres, paceOf } from './words'

/** A path bends by less than this from the camera's error alone. */
const STRAIGHT_MM = 4
/** An error of 2 mm is most of a degree over the first of these, and a quarter of one over the second. */
const SPAN_MM = { wholeDegrees: 150, halfDegrees: 450 }
/** A player cannot tell which way so slight a cut goes. */
const STRAIGHT_POT_DEGREES = 3
/** A ball this far off the line of a pocket was not played to it. */
const WIDEST_MISS_DEGREES = 20
/** What each figure of the cue is rounded to, and the most that it may be out and still be worth saying. */
const CUE = { degrees: { unit: 0.5, most: 1.5 }, seconds: { unit: 0.1, most: 0.3 }, cm: { unit: 1, most: 3 } }

const degrees = (radians: number): number => (radians * 180) / Math.PI
const toNearest = (value: number, unit: number): number => Math.round(value / unit) / (1 / unit) + 0

/** The far end of the straight run with which a path begins. */
function straightRun(points: readonly TablePoint[]): TablePoint {
  const [start] = points
  const offLineMm = (point: TablePoint, end: TablePoint): number =>
    distanceMm(start, point) * Math.abs(Math.sin(bearing(start, point) - bearing(start, end)))
  const bend = points.findIndex((end, index) =>
    points
      .slice(0, index)
      .some(
        (point) =>
          offLineMm(point, end) > STRAIGHT_MM || distanceMm(start, point) > distanceMm(start, end) + STRAIGHT_MM,
      ),
  )
  return points[(bend < 0 ? points.length : bend) - 1]
}

/** Of the balls of a colour that moved, the one that set off first. */
function firstAway({ paths = [] }: StrokeObservation, colour: Ball['colour']): BallPath | undefined {
  const leftAt = ({ points }: BallPath): number =>
    points.find((point) => distanceMm(point, points[0]) > STRAIGHT_MM)?.t ?? Infinity
  return paths
    .filter((path) => path.colour === colour && leftAt(path) < Infinity)
    .sort((a, b) => leftAt(a) - leftAt(b))
    .at(0)
}

/** Whether a ball was sent into another on its way, as in a plant. */
function meetsBall(table: Table, { paths = [] }: StrokeObservation, own: BallPath, pocket: Pocket): boolean {
  const [from, end] = [own.points[0], straightRun(own.points)]
  return paths.some((path) => {
    const [other] = path.points
    const [mm, turn] = [distanceMm(from, other), angleBetween(bearing(from, other), bearing(from, end))]
    const isAhead = Math.cos(turn) > 0 && mm < distanceMm(from, pocketPoint(table, pocket))
    return path !== own && path.colour !== 'white' && isAhead && mm * Math.abs(Math.sin(turn)) < table.ballDiameter
  })
}

function potFeedback(table: Table, task: Task, stroke: StrokeObservation): Feedback {
  const { before, events } = stroke
  const [goal, hit, white] = [goalOf(task.goals, 'pot'), firstHit(events), findBall(before, 'white')]
  const colour = task.inBreak ? ballsOn(before, task.inBreak.afterRed).find((on) => on === hit) : goal?.ball
  if (!colour || !white) return {}
  const path = firstAway(stroke, colour)
  const ball = path?.points[0] ?? findBall(task.places, colour) ?? findBall(before, colour)
  if (!ball) return {}
  const end = path && straightRun(path.points)
  const offLine = (pocket: Pocket): number =>
    end ? degrees(angleBetween(bearing(ball, end), pottingLine(table, ball, pocket).line)) : Infinity
  const dropped = events.flatMap((event) => (event.type === 'pot' && event.ball === colour ? (event.pocket ?? []) : []))
  const [nearest] = POCKETS.toSorted((a, b) => Math.abs(offLine(a)) - Math.abs(offLine(b)))
  const pocket =
    goal?.pocket ?? dropped.at(0) ?? (Math.abs(offLine(nearest)) <= WIDEST_MISS_DEGREES ? nearest : undefined)
  if (!pocket) return {}
  const pot = { ball: colour, ...placeOf(table, ball), pocket, potted: dropped.includes(pocket) }
  // Angles mean nothing for a double, a plant or a pot off a cushion.
  const isDirect =
    events.at(0)?.type === 'contact' && hit === colour && Math.abs(offLine(pocket)) <= WIDEST_MISS_DEGREES
  const isOffCushion = task.goals.some((other) => other.type === 'cushions' && other.ball === colour)
  if (!isDirect || !end || isOffCushion || meetsBall(table, stroke, path, pocket)) return { pot }
  const { line, ghost } = pottingLine(table, ball, pocket)
  const turn = degrees(angleBetween(line, bearing(white, ghost)))
  const side = Math.abs(turn) < STRAIGHT_POT_DEGREES ? 'straight' : turn > 0 ? 'left' : 'right'
  const { lengths, ...shape } = shapeOf(table, white, ball, pocket)
  const cut = { side, ...shape } as const
  const spanMm = distanceMm(ball, end)
  if (spanMm < SPAN_MM.wholeDegrees) return { pot, cut, lengths }
  const off = toNearest(Math.abs(offLine(pocket)), spanMm < SPAN_MM.halfDegrees ? 1 : 0.5)
  const way = offLine(pocket) > 0 ? 'left' : 'right'
  const kind = off === 0 ? 'true' : side === 'straight' ? way : way === side ? 'thin' : 'thick'
  return { pot, cut, lengths, error: { kind, degrees: off } }
}

function position(table: Table, task: Task, stroke: StrokeObservation): Feedback['position'] {
  const zone = goalOf(task.goals, 'zone')
  if (!zone) return undefined
  const [centre, colour] = [pointOf(table, zone.at), zone.ball ?? 'white']
  const stopped = restingPlace(stroke, colour, centre)
  if (!stopped || stroke.touched?.includes(colour)) return undefined
  const mm = distanceMm(stopped, centre)
  const path = stroke.paths?.find(
    ({ points }) => distanceMm(points[points.length - 1], stopped) < table.ballDiameter / 2,
  )
  const from = path && straightRun(path.points.toReversed())
  if (!from || distanceMm(from, stopped) < table.ballDiameter) return { mm: toNearest(mm, 10) }
  return {
    mm: toNearest(mm, 10),
    longMm: toNearest(mm * Math.cos(bearing(centre, stopped) - bearing(from, stopped)), 10),
  }
}

/** `within` is two standard errors, with the rounding's. */
function roughly(figure: Measured | undefined, scale: number, { unit, most }: typeof CUE.cm): Rough | undefined {
  if (!figure) return undefined
  const units = Math.ceil(2 * Math.hypot((scale * figure.error) / unit, 1 / Math.sqrt(12)))
  const within = toNearest(units * unit, unit)
  return within <= most ? { value: toNearest(scale * figure.value, unit), within } : undefined
}

export function cueFeedback({ cue = {} }: StrokeObservation): Feedback {
  return {
    cueDegrees: roughly(cue.lineRadians, degrees(1), CUE.degrees),
    pauseS: roughly(cue.pauseS, 1, CUE.seconds),
    throughCm: roughly(cue.throughMm, 0.1, CUE.cm),
  }
}

export function feedbackOn(table: Table, task: Task, stroke: StrokeObservation): Feedback {
  return {
    ...potFeedback(table, task, stroke),
    speedMmS: launchSpeedMmS(stroke),
    position: position(table, task, stroke),
    ...cueFeedback(stroke),
  }
}

export function feedbackWords({ error, position, speedMmS }: Feedback): string[] {
  const lines: string[] = []
  if (error) lines.push(error.kind === 'true' ? 'Middle of the pocket' : `${error.degrees}° ${error.kind}`)
  if (position) {
    const { mm, longMm = 0 } = position
    const way = Math.abs(longMm) <= 0.7 * mm ? '' : longMm > 0 ? ', long' : ', short'
    lines.push(mm === 0 ? 'Ideal position' : `${centimetres(mm)} from ideal${way}`)
  }
  if (speedMmS) lines.push(`Played at pace ${paceOf(speedMmS)}`)
  return lines
}

export function cueWords({ cueDegrees, pauseS, throughCm }: Feedback): string[] {
  const lines: string[] = []
  if (cueDegrees) {
    const { value, within } = cueDegrees
    const way = Math.abs(value) <= within ? 'on' : `${Math.abs(value)}° ${value > 0 ? 'left' : 'right'} of`
    lines.push(`Cue ${way} the ball’s line (±${within}°)`)
  }
  if (pauseS) lines.push(`Pause ${pauseS.value} s (±${pauseS.within})`)
  if (throughCm) lines.push(`Follow-through ${throughCm.value} cm (±${throughCm.within})`)
  return lines
}
