// Tells a stroke from a hand when the cue ball has left its place and no ball was seen to roll. There may have been no
// room to, or something beside the balls may have passed for a hand, or somebody hid it all.
import { distanceMm } from '../../rules/balls'
import { hasChanged } from '../explain/unseen'
import { PLAIN_ODDS } from '../follow/association'
import { isShown } from '../follow/identity'
import { ROLLED_MM } from '../follow/rolling'
import type { Run, Track } from '../follow/track'
import { isInPack, isSomebodyAt, whiteOf, type TrackedTable } from '../follow/tracked-table'
import { isHome } from '../homes'
import { isInJaws } from '../pockets'
import { median } from '../statistics'
import { tellingMm, type Strike } from './strike'

/** A hand that lifts a ball hides its place for less. */
const SCREENED_S = 1.2

/** It takes a sign that a player was down on the cue ball, and an outcome that a hand seldom leaves. */
export function unshownStrike(tracked: TrackedTable): Strike | undefined {
  const white = whiteOf(tracked)
  const run = white?.runs.at(0)
  if (!white || !run?.from) return undefined
  const { camera, frame } = tracked.view
  const leftAt = run.from.t
  const wentUnseen = (run.samples.at(0)?.t ?? frame.t) - leftAt > SCREENED_S
  const wasAddressed = run.cued || wasScreened(run)
  const wasSent = (other: Track): boolean => {
    const { origin, state, at, site, isPresumed, runs } = other
    if (other === white || isPresumed || !origin || !hasLeft(other)) return false
    if (!wasAddressed && !(wentUnseen && runs.some(wasScreened))) return false
    return state === 'lost' ? !isInPack(tracked, site, []) : distanceMm(origin, at) > tellingMm(run, origin)
  }
  const isDown = run.cued && white.state === 'lost' && !white.wasCovered && isInJaws(camera.table, white.at)
  // A hand mostly puts a cue ball in the D.
  const hasTurnedUp =
    isShown(white) &&
    median([white.seen, ...run.samples].map(({ odds }) => odds)) > PLAIN_ODDS &&
    distanceMm(run.from, white.at) > ROLLED_MM.plainly &&
    !isHome(camera.table, 'white', white.at)
  // A finger can pass for a cue, so somebody must also hide a ball that it may have been played at.
  const isScreened = (other: Track): boolean => other.hidden && isSomebodyAt(tracked, other)
  const wasHidden = wasScreened(run) || (run.cued && wentUnseen && tracked.tracks.some(isScreened))
  const isStroke = isDown || (hasLeft(white) && tracked.tracks.some(wasSent)) || (wasHidden && hasTurnedUp)
  return isStroke ? { ball: white, run, t: leftAt } : undefined
}

/**
 * Whether half of a stroke has shown in the last `withinS`, and somebody hides the other half. Either a ball has left
 * while the cue ball is hidden, or the cue ball has turned up away from the D while other balls are.
 */
export function mayBeUnderWay(tracked: TrackedTable, withinS: number): boolean {
  const white = whiteOf(tracked)
  if (!white) return false
  const { camera, frame } = tracked.view
  const run = white.runs.at(0)
  if (run && wasScreened(run) && frame.t - run.leftBy < withinS && hasLeft(white))
    return !isHome(camera.table, 'white', white.at) && tracked.tracks.some(({ hidden }) => hidden)
  if (!white.hidden) return false
  const since = Math.max(white.at.t, frame.t - withinS)
  const hasSetOff = (ball: Track): boolean => ball !== white && hasLeft(ball) && (ball.run?.leftBy ?? since) > since
  return tracked.tracks.some(hasSetOff) && isSomebodyAt(tracked, white)
}

export function hasLeft({ origin, state, at }: Track, place = origin): boolean {
  return hasChanged({ before: place, after: at, ending: state === 'lost' ? 'lost' : 'seen' })
}

/** Whether a ball had long been out of sight at a known place when it was found to have left. */
function wasScreened({ from, leftBy, isFromGuess }: Run): boolean {
  return !!from && !isFromGuess && leftBy - from.t > SCREENED_S
}
