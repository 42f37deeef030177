// One ball meeting another: how likely that is, given what the other then did, and how the first would leave it.
import { BIAS_MM } from '../follow/track'
import {
  corrected,
  deflected,
  deviationAlong,
  ellipse,
  outer,
  plus,
  product,
  ROLLING_SHARE,
  round,
  varianceOf,
  type Estimate,
} from '../kalman'
import { across, along, distanceToSegment, dot, heading, leftOf, minus, size, times, type Vector } from '../plane'
import { isInJaws } from '../pockets'
import { gapToRail, RAILS } from '../rails'
import { clamp } from '../statistics'
import { SAME_CONTACT_S } from './events'
import { logistic, revised, type Blow, type Evidence, type Hypothesis } from './hypothesis'
import { advanced, hazard, LEAST_CHANCE, slideFor, SLIDING_MM_S2, type Meeting } from './impacts'
import { shiftOdds, type Journey, type Leg, type Obstacle } from './journey'
import type { Departure } from './set-offs'

/** A blow this gentle moves a ball 4 mm, which is about the least that can be followed. */
const GENTLE = { mmS: 40, movesMm: [0.3, 0.8, 1.5, 2.5, 4, 6.5, 10] }
/** The log odds that a blow is why a ball set off, in any way at all, if nothing else could be. */
const SET_OFF_ODDS = 7
/** A blow that fits how the ball left gains about this much more. */
const FITTING_ODDS = 3
/** The chance that a ball's first pictures do not show how it was sent: with something in its way, in a pack, and alone. */
const OFF_LINE = { blocked: 0.5, inPack: 0.25, free: 0.015 }
/** The share of the closing speed that a ball is sent off with, and how far that varies. */
const SENT = { share: 0.97, error: 0.12 }
/** Friction drags a ball that is cut toward the striker's line, by this many radians times the sine of the cut. */
const CUT_THROW = 0.045
/** A ball that left for another reason may have had a speed within this many powers of e, and a start within this long. */
const ANY = { speeds: 4, startS: 0.06 }
/** The chance that a camera repeated a picture, or stamped it late. */
const MISTIMED = 0.1
/**
 * The chance that a ball is hit hard and is not seen to leave: if the blow can be seen to pass on, or a cushion takes it,
 * or the ball has been hidden ever since; if a ball is behind it but none is seen to move; and with nothing behind it.
 */
const STAYS_PUT = { backed: 0.08, unshown: 0.008, free: 0.001 }

/**
 * A double kiss: how soon the ball must reach the cushion for no picture to show it, the share of its speed that it
 * brings back and that share's error, how full it must return, and the chance that it then does so.
 */
const KISS = { outS: 0.012, kept: 0.7, error: 0.2, leastFullness: 0.3, chance: 0.5 }

/** A ball that stops this many standard errors short of another has not met it. */
const SHORT_ERRORS = 6
/** Where two balls touch is known this well. */
const TOUCH_ERROR_MM = 2
/** An error so large that a reading says nothing that way. */
const ANY_MM = 1000

/** How one ball comes up to another, which lies `aside` to the left of its line. */
interface Approach {
  readonly direction: Vector
  readonly ahead: number
  readonly aside: number
  readonly sideError: number
  /** The ball once it has gone this far. */
  readonly after: (mm: number) => Arrival
}

/** A ball at a known point of its way, which it reaches at a time that is only roughly known. */
interface Arrival {
  readonly at: Estimate
  readonly timeError: number
}

/** The instant at which they touch. */
interface Touch extends Arrival {
  /** Along the line of centres, which is `cosine` of the way that it came. */
  readonly normal: Vector
  readonly angleError: number
  readonly sine: number
  readonly cosine: number
  readonly speed: number
}

/** A quick test that rules out most balls. `since` is the time for which the obstacle's place is given. */
export function isInReach(diameter: number, from: Estimate, to: Estimate, obstacle: Obstacle, since: number): boolean {
  const { place, velocity, covariance } = obstacle
  // Spelt out, since this is the fit's inner loop.
  const x = place.x + velocity.x * (from.t - since) - from.place.x
  const y = place.y + velocity.y * (from.t - since) - from.place.y
  const stepX = to.place.x - from.place.x - velocity.x * (to.t - from.t)
  const stepY = to.place.y - from.place.y - velocity.y * (to.t - from.t)
  const stepMm = Math.sqrt(stepX * stepX + stepY * stepY)
  const error = Math.sqrt(varianceOf(to.pp) + varianceOf(covariance) + (BIAS_MM + 0.01 * diameter) ** 2)
  return Math.sqrt(x * x + y * y) - stepMm - diameter <= Math.min(diameter, SHORT_ERRORS * error)
}

/** `since` is the time for which the obstacle's place is given. */
export function ballMeeting(
  evidence: Evidence,
  ball: Journey,
  from: Hypothesis,
  to: Estimate,
  obstacle: Obstacle,
  since: number,
): Meeting[] {
  const { ballDiameter } = evidence.camera.table
  const start = from.estimate
  const dt = to.t - start.t
  const offset = minus(along(obstacle.place, obstacle.velocity, start.t - since), start.place)
  const step = along(minus(to.place, start.place), obstacle.velocity, -dt)
  if (dot(offset, step) <= 0 || isSpent(from, obstacle)) return []
  const stepMm = size(step)
  const direction = heading(step)
  const [ahead, aside] = [dot(offset, direction), across(direction, offset)]
  const nearest = along(offset, direction, -Math.min(ahead, stepMm))
  const covariance = plus(plus(to.pp, obstacle.covariance), round(BIAS_MM + 0.01 * ballDiameter))
  const gapTo = size(nearest) - ballDiameter
  const sideError = deviationAlong(covariance, leftOf(direction))
  const error =
    Math.abs(aside) > ballDiameter
      ? sideError
      : deviationAlong(
          covariance,
          heading(along(offset, direction, -Math.min(stepMm, Math.max(0, ahead - reachOf(aside, ballDiameter))))),
        )
  const isOnLine = logistic((ballDiameter - Math.abs(aside)) / sideError)
  const chance = Math.min(hazard(size(offset) - ballDiameter, gapTo, error), isOnLine)
  if (chance < (obstacle.leaves ? LEAST_CHANCE / 50 : LEAST_CHANCE)) return []

  // Given that they touch at all, they overlap by about half the error.
  const offCentre =
    Math.sign(aside) * Math.min(Math.abs(aside), ballDiameter - Math.min(0.5 * sideError, 0.3 * ballDiameter))
  const reachMm = reachOf(offCentre, ballDiameter)
  const outcomes = (): Hypothesis[] => {
    const aheadError = deviationAlong(covariance, direction)
    const after = (mm: number): Arrival => arrival(from, dt, step, mm, aheadError)
    const approach = { direction, ahead, aside, sideError, after }
    const touch = touchAt(approach, obstacle, offCentre, sideError, ballDiameter)
    if (obstacle.isRolling) return [struck(from, obstacle, touch, -1)]
    const { leaves } = obstacle
    const once = leaves
      ? [sentOff(evidence, from, obstacle, leaves, approach, touch)]
      : leftLying(evidence, ball, from, obstacle, approach, touch)
    // A run that is hardly more than a shift says as little of the blow as a shift does.
    if (leaves && leaves.launch.sureness < 1 && ball === evidence.striker) {
      const odds = gentleShare(approach, touch, ballDiameter) * grazeOdds(obstacle.ball, touch.normal, touch)
      once.push(grazed(from, obstacle, touch, Math.log(odds), leaves))
    }
    return [...once, ...kissedBack(evidence, from, obstacle, touch)]
  }
  const escape = obstacle.isRolling ? 0.3 : 0.02
  return [{ chance, after: ahead - reachMm, slope: -offCentre / reachMm, escape, outcomes }]
}

function reachOf(aside: number, diameter: number): number {
  return Math.sqrt(Math.max(0, diameter ** 2 - aside ** 2))
}

/** A ball that has just been hit is no longer where it lay. */
function isSpent({ incidents, struckBy, start, estimate }: Hypothesis, { ball, leaves }: Obstacle): boolean {
  if (ball === struckBy && estimate.t - start < 0.08) return true
  return incidents.some(
    (one) =>
      one.type === 'contact' && one.other === ball && ((leaves && one.launched === leaves) || estimate.t - one.t < 0.1),
  )
}

/** Given that it has gone `mm` at some time within the step, where the filter has it `error` out along its way. */
function arrival(from: Hypothesis, dt: number, step: Vector, mm: number, error: number): Arrival {
  const [stepMm, direction] = [size(step), heading(step)]
  const anywhere = stepMm / Math.sqrt(12)
  const vagueness = error ** 2 / (error ** 2 + anywhere ** 2)
  const share = clamp(mm / stepMm, 0, 1) * (1 - vagueness) + vagueness / 2
  const due = advanced(from, from.estimate.t + share * dt)
  const place = along(due.place, direction, mm - share * stepMm)
  // One that came sooner than it was due is also faster.
  const { t, velocity, pp, pv, vv } = corrected(due, place, ellipse(direction, anywhere + 1, ANY_MM))
  const sideways = outer(leftOf(direction))
  return {
    at: { t, place, velocity, pp: product(product(sideways, pp), sideways), pv: product(sideways, pv), vv },
    timeError: (Math.sqrt(vagueness) * dt) / Math.sqrt(12),
  }
}

function touchAt(approach: Approach, other: Obstacle, offCentre: number, offError: number, diameter: number): Touch {
  const { direction, ahead, after } = approach
  const [sine, cosine] = [offCentre / diameter, reachOf(offCentre, diameter) / diameter]
  const { at, timeError } = after(ahead - cosine * diameter)
  return {
    at,
    normal: along(times(direction, cosine), leftOf(direction), sine),
    angleError: Math.min(offError / (diameter * cosine), 0.7 * cosine + 0.03),
    sine,
    cosine,
    speed: size(minus(at.velocity, other.velocity)),
    timeError,
  }
}

/** The hypothesis once the blow is struck. A lesser `closingSpeed` makes it a graze. */
function struck(
  from: Hypothesis,
  { ball, leaves }: Obstacle,
  { at, normal, angleError, sine, cosine, speed, timeError }: Touch,
  odds: number,
  began?: Leg,
  closingSpeed = speed * cosine,
): Hypothesis {
  const share = closingSpeed < speed * cosine ? closingSpeed / (speed * cosine) : 1
  const swing = times(along(times(normal, -sine), leftOf(normal), cosine), speed * angleError * share)
  const { pp, pv, vv } = deflected(at, normal, 1 - 0.9 * share, 1)
  const velocity = along(at.velocity, normal, -SENT.share * closingSpeed)
  const blow: Blow = {
    type: 'contact',
    t: at.t,
    other: ball,
    launched: leaves,
    began,
    normal,
    angleError,
    closingSpeed,
    approachSpeed: speed * cosine,
  }
  return {
    score: from.score + odds,
    start: from.start,
    estimate: {
      t: at.t,
      place: at.place,
      velocity,
      pp: plus(plus(pp, outer(times(velocity, timeError))), round(share * TOUCH_ERROR_MM)),
      pv,
      vv: plus(plus(vv, outer(swing)), round(0.1 * closingSpeed + 2)),
    },
    incidents: [...from.incidents, blow],
    slidesUntil: Math.max(from.slidesUntil, at.t + slideFor(closingSpeed)),
    isStraight: from.isStraight && closingSpeed <= GENTLE.mmS,
    struckBy: from.struckBy,
  }
}

/** The cue ball's blows on a chain of runs share one gain between them, so that it does not favour any order. */
function setOffOdds({ setOffs }: Evidence, { incidents, struckBy }: Hypothesis, run: Leg): number {
  if (struckBy) return 0
  const chain = setOffs.chainOf(run)
  let gained = 0
  for (const one of incidents)
    if (one.type === 'contact' && one.began && chain?.includes(one.began))
      gained = Math.max(gained, one.began.launch.sureness)
  return SET_OFF_ODDS * Math.max(0, run.launch.sureness - gained)
}

/** The way and the speed at which the other ball left weigh the blow, and also show where it was struck. */
function sentOff(
  evidence: Evidence,
  from: Hypothesis,
  obstacle: Obstacle,
  run: Leg,
  approach: Approach,
  touch: Touch,
): Hypothesis {
  const oddsWith = (fit: number): number => setOffOdds(evidence, from, run) + run.launch.sureness * fit
  const departure = evidence.setOffs.departureOf(run)
  if (!departure) return struck(from, obstacle, touch, oddsWith(FITTING_ODDS), run)
  const isInPack = evidence.setOffs.packOf(obstacle.ball).length > 1
  const offLine = OFF_LINE[isBlocked(evidence, obstacle, touch, departure) ? 'blocked' : isInPack ? 'inPack' : 'free']
  // A ball can be slowed by what it meets next, but never leaves faster than it was hit.
  const hardest = touch.speed * (1.3 * touch.cosine + 2 * touch.angleError) + 100
  const excess = Math.max(0, Math.log(run.launch.speed / hardest)) / 0.3
  const astray = offLine * (OFF_LINE.free / offLine + Math.exp(-(excess * excess) / 2))
  const aimed = aimedBy(departure, obstacle, approach, evidence.camera.table.ballDiameter)
  const straight = aimed ? (1 - offLine) * aimed.ratio * paceRatio(evidence, departure, aimed.touch) : 0
  // A ball that leaves along a cushion may have been sent either side of that line.
  const best = aimed && straight > astray && railsBeside(evidence, obstacle).length === 0 ? aimed.touch : touch
  return struck(from, obstacle, best, oddsWith(Math.log(straight + astray)), run)
}

/** The touch that sends a ball the way that it went, and how much likelier that makes the way than any other. */
function aimedBy(
  { direction: thrown, angleError }: Departure,
  obstacle: Obstacle,
  approach: Approach,
  diameter: number,
): { touch: Touch; ratio: number } | undefined {
  const { direction, aside, sideError } = approach
  const way = heading(along(thrown, direction, -CUT_THROW))
  const forward = dot(way, direction)
  if (forward < -2 * angleError) return undefined
  // In the thinnest of cuts the way says little of the overlap, except that it was small.
  const mmPerRadian = diameter * Math.hypot(Math.max(0, forward), angleError / 2)
  const shown = { mm: diameter * across(direction, way), error: mmPerRadian * angleError }
  const error = Math.hypot(sideError, shown.error)
  const gain = (sideError / error) ** 2
  const most = diameter * Math.cos(angleError / 3)
  const offCentre = clamp(aside + gain * (shown.mm - aside), -most, most)
  const touch = touchAt(approach, obstacle, offCentre, Math.sqrt(gain) * shown.error, diameter)
  const ghost = along(obstacle.place, way, -diameter)
  const ghostError = plus(plus(obstacle.covariance, round(shown.error)), outer(times(direction, ANY_MM)))
  const isOnLine = logistic((diameter - Math.abs(aside)) / sideError)
  return {
    touch: { ...touch, at: corrected(touch.at, ghost, ghostError) },
    ratio: (2 * Math.PI * mmPerRadian * density(shown.mm - aside, error)) / isOnLine,
  }
}

/** How much likelier a touch makes the speed at which a ball left, and the time. */
function paceRatio({ timingS }: Evidence, { pace }: Departure, touch: Touch): number {
  if (!pace) return 1
  const { at, normal, speed, sine, cosine, angleError } = touch
  const sent = SENT.share * speed * cosine
  const due = clamp(sent - SLIDING_MM_S2 * (pace.t - at.t), ROLLING_SHARE * sent, sent)
  const error = Math.hypot(pace.error, SENT.error * due, speed * sine * angleError, deviationAlong(at.vv, normal), 15)
  const lateS = Math.hypot(pace.startError, timingS, touch.timeError)
  return (
    ANY.speeds *
    Math.max(pace.mmS, error) *
    density(pace.mmS - due, error) *
    (MISTIMED + Math.max(ANY.startS, 2 * lateS) * density(pace.start - at.t, lateS))
  )
}

/** The slope of `logistic`. */
function density(difference: number, error: number): number {
  const below = logistic(-Math.abs(difference) / error)
  return (1.7 * below * (1 - below)) / error
}

/** Whether a ball that was sent so would have met something before its departure was read. */
function isBlocked(evidence: Evidence, { place }: Obstacle, touch: Touch, { far, others }: Departure): boolean {
  const { table } = evidence.camera
  const { normal, angleError, speed, cosine, at } = touch
  const wayMm = speed * Math.min(1, cosine + angleError) * Math.max(0, far.t - at.t)
  const end = along(place, normal, wayMm)
  const isInWay = (other: Vector): boolean =>
    dot(minus(other, place), normal) > 0 &&
    distanceToSegment(other, place, end) <
      1.1 * table.ballDiameter + angleError * Math.min(wayMm, size(minus(other, place)))
  return others.some(isInWay) || isInJaws(table, end) || RAILS.some((rail) => gapToRail(table, rail.normal, end) < 3)
}

/** A ball that lies by a cushion comes straight back off it, hands its speed to the one that hit it, and hardly moves. */
function kissedBack(evidence: Evidence, from: Hypothesis, obstacle: Obstacle, touch: Touch): Hypothesis[] {
  const { table } = evidence.camera
  const { place, leaves } = obstacle
  const { normal, speed, cosine, angleError } = touch
  const closingSpeed = speed * cosine
  return RAILS.flatMap((rail) => {
    const [gapMm, into] = [gapToRail(table, rail.normal, place), dot(rail.normal, normal)]
    // The share of its way back that is along the line of centres.
    const fullness = 2 * into * into - 1
    const isUnseen = gapMm < table.ballDiameter / 4 + closingSpeed * KISS.outS
    if (into < 0 || fullness + 2 * angleError < KISS.leastFullness || !isUnseen || isInJaws(table, place)) return []
    const odds = leaves ? setOffOdds(evidence, from, leaves) : 0
    const hit = struck(from, obstacle, touch, odds, leaves)
    const { t, place: at, velocity, pp, pv, vv } = hit.estimate
    const kickMmS = KISS.kept * closingSpeed * Math.max(KISS.leastFullness, fullness)
    const estimate = {
      t,
      place: at,
      velocity: along(velocity, normal, -kickMmS),
      pp: plus(pp, outer(times(normal, 1.5 * Math.max(0, gapMm)))),
      pv,
      vv: plus(vv, round(KISS.error * closingSpeed)),
    }
    return revised(hit, Math.log(KISS.chance), estimate)
  })
}

function railsBeside(evidence: Evidence, { place }: Obstacle): typeof RAILS {
  return RAILS.filter(
    ({ normal }) => gapToRail(evidence.camera.table, normal, place) < evidence.camera.table.ballDiameter / 4,
  )
}

/** A ball that did not set off was only grazed, or passed the blow on. */
function leftLying(
  evidence: Evidence,
  by: Journey,
  from: Hypothesis,
  obstacle: Obstacle,
  approach: Approach,
  touch: Touch,
): Hypothesis[] {
  const { ballDiameter } = evidence.camera.table
  const { normal, at } = touch
  const { ball, place } = obstacle
  const pack = evidence.setOffs.packOf(ball)
  const behind = pack.flatMap((other) => {
    const offset = other.before && other !== ball && minus(other.before, place)
    return offset && size(offset) < 1.15 * ballDiameter && dot(offset, normal) > 0
      ? { other, way: heading(offset) }
      : []
  })
  const passedTo = pack
    .flatMap(({ runs }) => runs.slice(0, 1))
    .find(({ launch }) => behind.length > 0 && launch.earliest < at.t + 0.1 && at.t < launch.latest)
  const passedOn = passedTo ? setOffOdds(evidence, from, passedTo) : 0

  const isOnRail = railsBeside(evidence, obstacle).some((rail) => dot(rail.normal, normal) > 0.5)
  const isUnseenSince = ball.ending === 'held' && ball.after.t < at.t + SAME_CONTACT_S
  const stays = passedTo || isOnRail || isUnseenSince ? 'backed' : behind.length > 0 ? 'unshown' : 'free'
  const hit = struck(from, obstacle, touch, Math.log(STAYS_PUT[stays]) + passedOn, passedTo)
  // No call turns on an object ball's graze, and it hardly changes that ball's course.
  if (by !== evidence.striker) return [hit]

  const shifted = Math.max(
    grazeOdds(ball, normal, touch),
    ...behind.map(({ other, way }) => 0.5 * grazeOdds(other, way, touch)),
  )
  const odds = gentleShare(approach, touch, ballDiameter) * (passedTo ? 1 : shifted)
  return [grazed(from, obstacle, touch, Math.log(odds) + passedOn, passedTo), hit]
}

/** The chance that a touch was gentle. */
function gentleShare({ aside, sideError }: Approach, { speed }: Touch, diameter: number): number {
  const deepestMm = diameter - reachOf(Math.min(1, GENTLE.mmS / speed) * diameter, diameter)
  return Math.min(1, deepestMm / (Math.max(0, diameter - Math.abs(aside)) + 0.6 * sideError))
}

function grazed(from: Hypothesis, obstacle: Obstacle, touch: Touch, odds: number, began?: Leg): Hypothesis {
  return struck(from, obstacle, touch, odds, began, Math.min(GENTLE.mmS / 2, touch.speed * touch.cosine))
}

/** How much likelier a ball's places before and after are, if a touch only grazed it. */
function grazeOdds(ball: Journey, normal: Vector, { speed, at }: Touch): number {
  const share = Math.min(1, speed / GENTLE.mmS) ** 2
  const odds = GENTLE.movesMm.map((mm) => shiftOdds(ball, times(normal, mm * share), at.t))
  return odds.reduce((sum, one) => sum + one) / odds.length
}
