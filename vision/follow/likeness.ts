// How well a detection fits a track, as a negative log likelihood.
import { distanceMm } from '../../rules/balls'
import type { Detection } from '../detect/look'
import { STREAK_RADII } from '../detect/streak'
import { logDensity, outer, plus, type Estimate, type Matrix2 } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { minus, times } from '../plane'
import { clamp } from '../statistics'
import { hueCost } from './hue'
import { HELD_CROWDING } from './rolling'
import { SHARP, type Track } from './track'

/** What it costs a track to take no detection: as unlikely as one false ball on the table in a thousand pictures. */
export const UNSEEN_COST = 20
/** The share of pictures in which a moving ball has just been hit, or a resting one. */
const HIT = { moving: 0.1, resting: 0.03, hidden: 0.003 }
/** A cue that follows through hides the place that the ball has left. */
export const JUST_HIDDEN_S = 0.25
/** Nobody strikes a ball harder. */
export const FASTEST_MM_S = 9000
/** A cue or a projector's light can change a ball's hue, but only where the ball is expected. */
const TINTED_COST = 7
/** This share of a poor camera's pictures are stamped about so far out, which puts a ball ahead or behind on its line. */
const MISTIMED = { share: 0.1, s: 0.04 }
/** A ball's last picture is a little weaker evidence of its hue than all that were learned from. */
const RELIT_COST = 1
const FOUND_WITHIN_MM = 80
/** An ear or a knuckle reaches these odds, and has the rest of the player round it. */
const CROWDED_ODDS = 2.5
const SUREST_ODDS = 5
const PLAIN_ODDS = 1.5

/** `pace` is how fast the ball could be going if it has just been hit. */
export function pairingCost(
  track: Track,
  expected: Estimate & { readonly error: Matrix2 },
  pace: number,
  seen: Detection,
  measured: Measurement,
): number {
  const dt = measured.t - track.at.t
  const stepMm = distanceMm(measured, track.at)
  if (stepMm > Math.min(FASTEST_MM_S, 2 * pace) * (dt + 0.04) + 60) return Infinity
  // One poor reading may carry a well-seen ball on, but poor readings must not lead one another.
  if (track.state !== 'resting' && seen.odds < 0 && (track.seen.odds < 1 || (track.run?.samples.length ?? 0) < 2))
    return Infinity
  const [error, off] = [plus(expected.error, measured.covariance), minus(measured, expected.place)]
  const onCourse = Math.max(
    logDensity(error, off),
    logDensity(plus(error, outer(times(expected.velocity, MISTIMED.s))), off) + Math.log(MISTIMED.share),
  )
  const hue = hueCostOnWay(track, seen)
  const near =
    onCourse -
    (track.state === 'resting' && measured.crowding > 0 && track.mayRestAt(seen)
      ? Math.min(TINTED_COST, hue)
      : hue + 2 * Math.max(0, hue - TINTED_COST))
  const reachMm = clamp(0.5 * pace * dt, 12, 500)
  const chance = track.hidden && dt > JUST_HIDDEN_S ? HIT.hidden : track.state === 'resting' ? HIT.resting : HIT.moving
  const astray = Math.log(chance / (2 * Math.PI * reachMm ** 2)) - stepMm / reachMm
  const far = astray - 2 * hue
  // Hands and cues are full of things that are a little like balls, so only a plain one is believed off course.
  const isPoor = seen.odds < Math.min(PLAIN_ODDS, track.odds - 2)
  const isCrowded = measured.crowding >= HELD_CROWDING
  const isLookalike = seen.odds < (isCrowded ? SUREST_ODDS : 0)
  const doubt = 2 * Math.max(0, PLAIN_ODDS - seen.odds) + 8 * Math.max(0, measured.crowding - 0.15)
  if (isCrowded && seen.odds < (track.state === 'resting' && stepMm < 10 ? 0 : CROWDED_ODDS)) return Infinity
  const isAstray = distanceMm(measured, expected.place) > FOUND_WITHIN_MM
  if (track.state === 'lost' && isAstray && isCrowded && isLookalike) return Infinity
  if (
    track.state === 'lost' &&
    !track.isSought(measured.t) &&
    (seen.odds < PLAIN_ODDS || measured.crowding > 0.15 || isAstray)
  )
    return Infinity
  // Only a streak has a reason to be a poor reading of a ball that was at rest, and only once, or it is the cue.
  const isStreak = stepMm >= 20 && (seen.odds >= 0 || (seen.streak > STREAK_RADII && track.seen.odds >= 0))
  if ((track.state === 'resting' || track.run?.samples.length === 0) && !isStreak && isPoor && seen.odds < 0.5)
    return Infinity
  return (
    -Math.max(
      near - (track.state === 'resting' ? 0 : doubt * (measured.crowding > 0.15 ? 1 : 0.4)),
      isLookalike ? -Infinity : far - doubt,
    ) - Math.min(seen.odds, SUREST_ODDS)
  )
}

/** A fast ball crosses into other light sooner than its hue is learned, so it may look as it did in its last plain picture. */
function hueCostOnWay({ hue, at, state, speed }: Track, seen: Detection): number {
  const learned = hueCost(hue, seen.hue, seen.streak)
  const wasPlain = at.odds > SUREST_ODDS && at.streak < 1 && at.crowding < 0.15
  return state === 'moving' && speed > SHARP.mmS && wasPlain
    ? Math.min(learned, RELIT_COST + hueCost(at.hue, seen.hue, seen.streak))
    : learned
}
