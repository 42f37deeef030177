// The cushions and pockets that a rolling ball may meet in a short time, how likely each is, and how it would leave.
import { deflected, deviationAlong, ellipse, outer, plus, predicted, round, type Estimate } from '../kalman'
import { covarianceAt } from '../measure/measurement'
import { across, along, distanceToSegment, heading, dot, leftOf, minus, size, times, type Vector } from '../plane'
import { nearestPocket, radiiToPocket } from '../pockets'
import { pocketPoint } from '../../rules/table'
import { gapToRail, RAILS } from '../rails'
import { clamp } from '../statistics'
import { logistic, type Evidence, type Hypothesis } from './hypothesis'
import { jawsMet, type Wall } from './jaws'

/** A sliding ball loses this much speed a second, until 2/7 of its slip is gone. Spin can make that half as long again. */
export const SLIDING_MM_S2 = 2100
const SLIDE_S_PER_MM_S = (1.5 * 2) / 7 / SLIDING_MM_S2
/** The standard errors, in mm/s over a second, of a velocity that is modelled as rolling. */
const DRIFT = { sliding: 550, curving: 45, rolling: 25, perSpeed: 0.06 }
/** The share of its speed into and along a cushion that a ball keeps, and how far cushions and spin vary that. */
const REBOUND = { kept: 0.75, keptAlong: 0.85, error: 0.14 }
/** A rig places a cushion's nose to about a pixel, and the rubber gives. */
const NOSE_ERROR = { px: 0.9, mm: 1.5 }
/** Jaws are cut differently from table to table, which moves them and turns a ball further or less. */
const JAW_ERROR = { mm: 4, turn: 0.15 }
/** Radii from a pocket at which the straight cushion ends, and within which a ball is over the fall. */
const POCKET_RADII = { mouth: 3.3, fall: 1.5 }
/** A ball that meets a cushion this soon after it is hit comes back into the ball that hit it. */
const DOUBLE_KISS = { s: 0.03, error: 0.5 }
/** Less likely things are not followed up. */
export const LEAST_CHANCE = 0.002

/** Something that the ball may meet. */
export interface Meeting {
  /** That it does so in this time, if nothing else comes first. */
  readonly chance: number
  /** Millimetres along its way, and how many more for each that its line lies further to the left. */
  readonly after: number
  readonly slope: number
  /** The least chance that it does not, where the thing may not be where it seems. */
  readonly escape: number
  outcomes(): Hypothesis[]
}

export function slideFor(speedChange: number): number {
  return speedChange * SLIDE_S_PER_MM_S
}

export function advanced({ estimate, slidesUntil, isStraight }: Hypothesis, t: number): Estimate {
  const speed = size(estimate.velocity)
  const rolling = DRIFT.rolling + DRIFT.perSpeed * speed
  const rolled = (from: Estimate): Estimate =>
    predicted(from, t, ellipse(heading(along(from.velocity, { x: 1, y: 0 }, 1e-6)), 1.5 * rolling, 0.6 * rolling))
  if (estimate.t >= slidesUntil) return rolled(estimate)
  // Friction can do little in a short slide, so a slow ball's rebound is as sharp as the rest of its way.
  const slip = Math.min(DRIFT.sliding, SLIDING_MM_S2 * Math.sqrt(slidesUntil - estimate.t))
  const sliding =
    isStraight && speed > 0
      ? ellipse(heading(estimate.velocity), slip + rolling, DRIFT.curving + 0.3 * rolling)
      : round(Math.max(slip, rolling))
  return t <= slidesUntil ? predicted(estimate, t, sliding) : rolled(predicted(estimate, slidesUntil, sliding))
}

/** The chance that a gap closes while it goes from one size to another, given that it had not closed before. */
export function hazard(gapFrom: number, gapTo: number, error: number): number {
  if (gapFrom < -4 * error - 3) return 0
  return Math.max(0, 1 - logistic(gapTo / error) / logistic(gapFrom / error))
}

/** Where a ball would have to be heading, to reach a place off a cushion. */
export function mirrored(evidence: Evidence, normal: Vector, place: Vector): Vector {
  return along(
    place,
    normal,
    Math.max(1, gapToRail(evidence.camera.table, normal, place)) * (1 + REBOUND.keptAlong / REBOUND.kept),
  )
}

export function railMeetings(evidence: Evidence, from: Hypothesis, to: Estimate): Meeting[] {
  const { place } = from.estimate
  const walls = jawsMet(evidence.camera.table, place, to.place)
  for (const { cushion, normal } of RAILS)
    walls.push({
      cushion,
      normal,
      gapFrom: gapToRail(evidence.camera.table, normal, place),
      gapTo: gapToRail(evidence.camera.table, normal, to.place),
    })
  const meetings: Meeting[] = []
  for (const wall of walls) {
    const isNear = wall.gapTo < wall.gapFrom && wall.gapTo <= 40 + 4 * deviationAlong(to.pp, wall.normal)
    const meeting = isNear && wallMeeting(evidence, from, to, wall)
    if (meeting) meetings.push(meeting)
  }
  return meetings
}

function wallMeeting({ camera }: Evidence, from: Hypothesis, to: Estimate, wall: Wall): Meeting | undefined {
  const { cushion, normal, gapFrom, gapTo } = wall
  const start = from.estimate
  const isJaw = cushion === 'jaw'
  const share = clamp(gapFrom / (gapFrom - gapTo), 0, 1)
  const place = along(start.place, minus(to.place, start.place), share)
  const pixel = covarianceAt(camera, place, NOSE_ERROR.px / camera.outline(place).radiusPx)
  const noseError = Math.hypot(isJaw ? JAW_ERROR.mm : NOSE_ERROR.mm, deviationAlong(pixel, normal))
  const straight = isJaw ? 1 : logistic((radiiToPocket(camera.table, place) - POCKET_RADII.mouth) / 0.4)
  const chance = straight * hazard(gapFrom, gapTo, Math.hypot(noseError, deviationAlong(to.pp, normal)))
  if (chance < LEAST_CHANCE) return undefined
  const direction = heading(start.velocity)
  return {
    chance,
    after: (gapFrom / (gapFrom - gapTo)) * size(minus(to.place, start.place)),
    slope: -dot(leftOf(direction), normal) / Math.max(0.05, dot(direction, normal)),
    escape: isJaw ? 0.3 : 0.03,
    outcomes: () => [rebounded(from, advanced(from, start.t + share * (to.t - start.t)), wall, noseError)],
  }
}

function rebounded(from: Hypothesis, at: Estimate, { cushion, normal }: Wall, noseError: number): Hypothesis {
  const [into, alongIt] = [Math.abs(dot(at.velocity, normal)), Math.abs(across(normal, at.velocity))]
  const keptAlong = REBOUND.keptAlong + (1 - REBOUND.keptAlong) * (alongIt / (alongIt + 2 * into + 1))
  const { t, place, velocity, pp, pv, vv } = deflected(at, normal, -REBOUND.kept, keptAlong)
  const isKissed = from.struckBy && t - from.start < DOUBLE_KISS.s
  const astray = round(size(at.velocity) * (isKissed ? DOUBLE_KISS.error : cushion === 'jaw' ? JAW_ERROR.turn : 0))
  const spun = ellipse(normal, REBOUND.error * into + 3, REBOUND.error * (1.3 * into + Math.min(into, alongIt)) + 3)
  const given = outer(times(normal, Math.min(1.5 * noseError, 0.03 * into + 0.5)))
  return {
    score: from.score,
    start: from.start,
    estimate: { t, place, velocity, pp: plus(pp, given), pv, vv: plus(plus(vv, astray), spun) },
    incidents: [...from.incidents, { type: 'cushion', t, cushion }],
    slidesUntil: Math.max(from.slidesUntil, t + slideFor(into)),
    isStraight: false,
    struckBy: from.struckBy,
  }
}

/** Only for a ball that was not seen again. */
export function pocketMeetings({ camera: { table } }: Evidence, from: Hypothesis, to: Estimate): Meeting[] {
  const start = from.estimate
  const pocket = nearestPocket(table, to.place)
  const point = pocketPoint(table, pocket)
  const error = Math.hypot(deviationAlong(to.pp, leftOf(heading(start.velocity))), table.ballDiameter / 4)
  const chance = logistic(
    ((POCKET_RADII.fall * table.ballDiameter) / 2 - distanceToSegment(point, start.place, to.place)) / error,
  )
  const after = dot(minus(point, start.place), heading(start.velocity))
  const t = clamp(start.t + after / (size(start.velocity) + 1), start.t, to.t)
  const outcomes = (): Hypothesis[] => [{ ...from, incidents: [...from.incidents, { type: 'pot', t, pocket }] }]
  return chance < LEAST_CHANCE ? [] : [{ chance, after: after - table.ballDiameter, slope: 0, escape: 0.03, outcomes }]
}
