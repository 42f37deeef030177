// Reads a cue's line, pause and follow-through from the pictures of a stroke, each with its standard error.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { cueBallRun, type CueReading, type Measured, type StrokeObservation } from '../../rules/observations'
import type { Camera } from '../camera'
import { toDisc } from '../detect/view'
import { across, along, distanceToSegment, heading, minus, size, ZERO, type Vector } from '../plane'
import { least, median } from '../statistics'
import { Lane, lineThrough, type Shaft, type Still } from './lane'

/** One camera's pictures of a stroke, and how far its clock was ahead of the stroke's. */
export interface CueFilm {
  readonly camera: Camera
  readonly stills: readonly Still[]
  readonly aheadS: number
}

/** The ball's line is taken over this much of its run. Later, side has made it swerve. */
const RUN_MM = { least: 40, most: 600, error: 1.2 }
/** A shaft that addresses the ball shows for this length, and ends this near it. It is sought this often, until it has been found enough times. */
const ADDRESS = { leastMm: 70, gapMm: 45, everyS: 0.12, found: 5, lastsS: 0.6 }
/** A smaller move of the tip is no backswing. */
const LEAST_SWING = { mm: 20, px: 4 }
/** Before the strike, what ends further than this from the cue's line is a finger. */
const WANDERS_MM = 6
/** The leather is as dark as cloth. */
const TIP_MM = 6
/** A cue has finished once its tip keeps within this speed for this long. */
const FINISH = { mmS: 50, s: 0.06, withinS: 0.5 }
/**
 * One camera cannot see how far a cue is raised, or how high its tip is. It rises by the first gradient from an
 * ordinary bridge, and by the second where a cushion or a ball within `roomMm` cramps the hand.
 */
const RISE = { open: { value: 0.085, error: 0.028 }, cramped: { value: 0.19, error: 0.08 }, roomMm: 540, handMm: 120 }
const TIP_HEIGHT_ERROR_MM = 9

/** The shaft in one picture, with the time since the strike. It has no `tip` where the tip is out of sight. */
interface Moment {
  readonly s: number
  readonly still: Still
  readonly shaft?: Shaft
  readonly tip?: number
  /** The tip is too near the cue ball to be told from it, and may be further on. */
  readonly isAtBall?: boolean
}
type Seen = Required<Moment>
const isSeen = (moment: Moment): moment is Seen => moment.tip !== undefined

/** How far a cue seems turned to the left, and how much of that each unit of its rise accounts for. */
interface Bearing extends Measured {
  readonly perRise: number
}

export function readCue(stroke: StrokeObservation, films: readonly CueFilm[]): CueReading | undefined {
  const ball = ballLine(stroke)
  if (!ball || stroke.unseen || stroke.struck || films.length === 0) return undefined
  const rise = isCramped(films[0].camera, stroke, ball) ? RISE.cramped : RISE.open
  const readings = films.flatMap((film) => {
    const lane = new Lane(film.camera, ball.from, ball.ahead)
    const moments = follow(lane, film, stroke, ball.from)
    const swing = backswingOf(lane, moments)
    // Nothing but a cue is drawn back and then strikes.
    if (!swing) return []
    const [bearing, pauseS] = [bearingOf(lane, swing.address), pauseOf(lane, moments, swing)]
    return { bearing, pauseS, throughMm: followThroughOf(lane, moments, rise) }
  })
  const bearings = readings.flatMap(({ bearing }) => bearing ?? [])
  const line = bearings.length > 0 ? lineOf(bearings, rise) : undefined
  const surest = (figure: 'pauseS' | 'throughMm'): Measured | undefined =>
    least(
      readings.flatMap((reading) => reading[figure] ?? []),
      ({ error }) => error,
    )
  return {
    lineRadians: line && { value: line.value, error: Math.hypot(line.error, ball.error) },
    pauseS: surest('pauseS'),
    throughMm: surest('throughMm'),
  }
}

interface BallLine {
  readonly from: TablePoint
  readonly ahead: Vector
  /** In radians. */
  readonly error: number
}

function ballLine(stroke: StrokeObservation): BallLine | undefined {
  const [from, ...points] = cueBallRun(stroke)
  const steps = points.map((point) => minus(point, from)).filter((step, i) => i === 0 || size(step) < RUN_MM.most)
  const spanMm = Math.max(...steps.map(size))
  if (spanMm < RUN_MM.least) return undefined
  const ahead = heading(steps.reduce((sum, step) => along(sum, step, size(step)), ZERO))
  const strayMm = Math.max(...steps.map((step) => Math.abs(across(ahead, step))))
  return { from, ahead, error: Math.hypot(RUN_MM.error, strayMm) / spanMm }
}

function isCramped(camera: Camera, { before }: StrokeObservation, { from, ahead }: BallLine): boolean {
  const behind = (mm: number): TablePoint => along(from, ahead, -mm)
  const { ballDiameter } = camera.table
  const isInTheWay = (ball: TablePoint): boolean =>
    distanceToSegment(ball, behind(1.5 * RISE.handMm), behind(RISE.roomMm)) < RISE.handMm ||
    distanceToSegment(ball, behind(ballDiameter), behind(2 * RISE.roomMm)) < ballDiameter
  return (
    camera.insetRadii(behind(RISE.roomMm)) < 0 || before.some((ball) => ball.colour !== 'white' && isInTheWay(ball))
  )
}

/** Finds the shaft as it addresses the ball, and then follows it through every picture. */
function follow(lane: Lane, { stills, aheadS }: CueFilm, stroke: StrokeObservation, white: TablePoint): Moment[] {
  const moments = stills.map((still) => ({ s: still.t - aheadS - stroke.start, still }))
  const isBeside = (ball: TablePoint, { offset, gradient, tip }: Shaft, gapMm: number): boolean => {
    const outline = lane.camera.outline(ball)
    const { across, along } = toDisc(outline, lane.pixelAt(tip, offset + gradient * tip))
    return Math.hypot(across, along) < 1 + (2 * gapMm) / lane.camera.table.ballDiameter + 2 / outline.radiusPx
  }
  // An older film is of another stroke.
  if (!moments.some(({ s }) => Math.abs(s) < FINISH.withinS)) return []
  const found: Shaft[] = []
  let nextS = -ADDRESS.everyS
  for (const { s, still } of moments.toReversed()) {
    if (s > nextS || found.length === ADDRESS.found) continue
    nextS = s - ADDRESS.everyS
    const shaft = lane.show(still).findShaft()
    if (shaft && shaft.tip - shaft.root > ADDRESS.leastMm && isBeside(white, shaft, ADDRESS.gapMm)) found.push(shaft)
  }
  const usualRoot = median(found.map(({ root }) => root))
  const address = least(found, ({ root }) => Math.abs(root - usualRoot))
  if (!address) return []
  const others = stroke.before.filter((ball) => distanceMm(ball, white) > lane.camera.table.ballDiameter / 2)
  return moments.map(({ s, still }) => {
    const shaft = lane.show(still).followShaft(address, s < 0 ? 0 : lane.reachMm)
    if (!shaft) return { s, still }
    const rolling = (stroke.paths ?? []).flatMap(
      ({ points }) => points.findLast(({ t }) => t < stroke.start + s + 0.01) ?? [],
    )
    const isAtBall = s < 0 && isBeside(white, shaft, 6)
    const isClear = [...others, ...(s < 0 ? [] : rolling)].every((ball) => !isBeside(ball, shaft, 6))
    const asideMm = shaft.offset - address.offset + (shaft.gradient - address.gradient) * shaft.tip
    const isOnLine = s > 0 || Math.abs(asideMm) < WANDERS_MM + lane.pixelMm.y
    const isTip = isAtBall || (isClear && isOnLine && lane.endsInTheOpen(shaft))
    return { s, still, shaft, isAtBall, tip: isTip ? shaft.tip : undefined }
  })
}

interface Backswing {
  /** The last pictures before it. */
  readonly address: readonly Seen[]
  /** From those until the strike. */
  readonly swing: readonly Seen[]
}

/** The last one before the strike. */
function backswingOf(lane: Lane, moments: readonly Moment[]): Backswing | undefined {
  const seen = moments.filter(isSeen).filter(({ s }) => s < 0)
  const front = Math.max(...seen.map(({ tip }) => tip))
  const leastMm = Math.max(LEAST_SWING.mm, LEAST_SWING.px * lane.pixelMm.x)
  let back = Infinity
  const began = seen.findLastIndex(({ tip }) => {
    back = Math.min(back, tip)
    return tip - back > Math.max(leastMm, 0.6 * (front - back))
  })
  if (began < 0) return undefined
  // A fit that hops from one finger to another is never seen on its way.
  const isOnItsWay = ({ s, tip }: Seen): boolean =>
    Math.abs(s - seen[began].s) < ADDRESS.lastsS && Math.abs(tip - (front + back) / 2) < 0.35 * (front - back)
  if (seen.filter(isOnItsWay).length < 2) return undefined
  const address = seen.filter(
    ({ s, tip }) => s <= seen[began].s && s > seen[began].s - ADDRESS.lastsS && tip >= seen[began].tip,
  )
  return { address, swing: seen.slice(began) }
}

function pauseOf(lane: Lane, moments: readonly Moment[], { swing }: Backswing): Measured | undefined {
  const furthest = Math.min(...swing.map(({ tip }) => tip))
  const stillMm = Math.max(4, 1.2 * lane.pixelMm.x)
  const held = swing.filter(({ tip }) => tip < furthest + stillMm)
  const [first, last, back] = [held[0], held[held.length - 1], median(held.map(({ tip }) => tip))]
  // A tip that goes out of sight may have gone further back, and left a finger to be taken for it.
  const during = moments.slice(moments.indexOf(first) - 1, moments.indexOf(last) + 1)
  if (!isSeen(during[0]) || held.length < 0.7 * (during.length - 1)) return undefined
  // A tip slows and starts evenly, so the root of its distance from rest is a straight line in time.
  const restsAt = (end: Seen, outward: readonly Seen[]): Measured => {
    const gapS = Math.abs((outward.at(0)?.s ?? 0) - end.s)
    const points = outward
      .filter(({ tip, isAtBall }, index) => !isAtBall && (index < 2 || tip - back < 0.55 * (swing[0].tip - back)))
      .map(({ s, tip }) => ({ x: Math.sqrt(tip - back), y: s }))
    if (points.length < 2) return { value: end.s, error: gapS }
    const { offset, gradient, strayed } = lineThrough(points)
    return { value: offset, error: Math.hypot(0.3 * gapS, 0.6 * gradient * Math.sqrt(lane.pixelMm.x), 2 * strayed) }
  }
  const stops = restsAt(first, swing.slice(0, swing.indexOf(first)).toReversed())
  const starts = restsAt(last, swing.slice(swing.indexOf(last) + 1))
  const error = Math.hypot(stops.error, starts.error)
  return error > 0 ? { value: Math.max(0, starts.value - stops.value), error } : undefined
}

/** How far past the back of the ball the tip first comes to rest. */
function followThroughOf(lane: Lane, moments: readonly Moment[], rise: Measured): Measured | undefined {
  const after = moments.filter(isSeen).filter(({ s }) => s > 0 && s < FINISH.withinS)
  const radius = lane.camera.table.ballDiameter / 2
  for (const [index, { s, tip }] of after.entries()) {
    const later = after.findIndex((moment) => moment.s > s + FINISH.s)
    if (later < 0) break
    const tips = after.slice(index, later + 1).map((moment) => moment.tip)
    const slackMm = Math.max(FINISH.mmS * FINISH.s, 0.8 * lane.pixelMm.x)
    if (tips.some((other) => Math.abs(other - tip) > slackMm)) continue
    // What is not at the height of the ball's centre seems nearer the camera or further from it.
    const seen = tips[tips.length - 1]
    const parallax = (lane.lens.x - seen) / lane.lens.z
    const heightMm = Math.max(TIP_MM - radius, -rise.value * (seen + radius))
    const heightErrorMm = Math.hypot(TIP_HEIGHT_ERROR_MM, rise.error * (seen + radius))
    const value = seen + parallax * heightMm + TIP_MM + radius
    return value > 0 ? { value, error: Math.hypot(parallax * heightErrorMm, slackMm) } : undefined
  }
  return undefined
}

function bearingOf(lane: Lane, address: readonly Seen[]): Bearing | undefined {
  const lines = address.map(({ still, shaft }) => lane.show(still).middleOf(shaft)).filter(({ error }) => error > 0)
  if (lines.length < 3) return undefined
  const [value, offset] = [median(lines.map(({ gradient }) => gradient)), median(lines.map(({ offset }) => offset))]
  const scatter = 1.5 * median(lines.map(({ gradient }) => Math.abs(gradient - value)))
  const { x, y, z } = lane.lens
  const error = Math.hypot(scatter, median(lines.map(({ error }) => error)))
  return { value, error, perRise: (y - offset - value * x) / z }
}

/** Least squares for the cue's turn and its rise. A second camera measures the rise that one alone must assume. */
function lineOf(bearings: readonly Bearing[], rise: Measured): Measured {
  const sum = (of: (bearing: Bearing) => number): number =>
    bearings.reduce((total, bearing) => total + of(bearing) / bearing.error ** 2, 0)
  const [turns, both] = [sum(() => 1), sum(({ perRise }) => perRise)]
  const rises = sum(({ perRise }) => perRise ** 2) + 1 / rise.error ** 2
  const risen = sum(({ perRise, value }) => perRise * value) + rise.value / rise.error ** 2
  const determinant = turns * rises - both ** 2
  return {
    value: (rises * sum(({ value }) => value) - both * risen) / determinant,
    error: Math.sqrt(rises / determinant),
  }
}
