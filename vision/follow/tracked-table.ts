// What the other balls and the people at the table say of one ball: whether it is hidden, and how far it can have gone.
import { distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import { overlaps, type Detection } from '../detect/look'
import { radiiApart, toDisc, type Site } from '../detect/view'
import type { TableView } from '../measure/table-view'
import { along, heading, minus } from '../plane'
import { couldHoldBall, isInJaws, isInLineWithNet } from '../pockets'
import { glimpse, TRACE_SHARE } from './glimpse'
import { placeOfGlint } from './glint'
import { FASTEST_MM_S, JUST_HIDDEN_S } from './likeness'
import { HELD_CROWDING } from './rolling'
import { SOUGHT_S, type Track } from './track'

export interface TrackedTable {
  readonly view: TableView
  readonly tracks: readonly Track[]
}

/** A place is hidden if this share of it is covered. In the jaws, where the table is dark anyway, so must its surroundings be. */
const HIDDEN = { cover: 0.5, around: 0.15, radii: 1.5 }
/** With more of a place covered, by balls or anything else, no cloth shows that it is empty. */
const NO_CLOTH = 0.7
/** A glimpse can show that a ball has gone if it is of more than this share of its face. */
const TELLING_SHARE = 0.4
/** Two balls cannot lie this near, even allowing for the errors of a low camera. */
const TAKEN_DIAMETERS = 0.55
/** Two balls lie no nearer, in diameters, with room for the error of both. */
export const APART_DIAMETERS = 0.8
/** A ball and its shadow reach the cloth under another that is this near in the picture. */
const SHADES_RADII = 3
/** Two balls that are nearer in the picture overlap there. */
const OVERLAP_RADII = 1.8
/** A ball that is lost in the jaws for this long has not simply bounced. */
const SINKS_S = 0.12
/** A hand moves a ball about this fast. */
const SLOWEST_PACE_MM_S = 600
/** A slower ball is as good as at rest: it is sharp, and moves nothing far. */
export const CREEPING_MM_S = 60
const LONGEST_SHUTTER_S = 0.05

export function whiteOf({ tracks }: TrackedTable): Track | undefined {
  return tracks.findLast(({ colour }) => colour === 'white')
}

/** Whether a colour that was lost is on the table again. */
export function isBack({ tracks }: TrackedTable, colour: Colour): boolean {
  return colour !== 'red' && tracks.some((track) => track.colour === colour && track.state !== 'lost')
}

export function ballsBeside({ tracks }: TrackedTable, track: Track): Track[] {
  return tracks.filter((other) => other !== track && other.colour && other.state !== 'lost')
}

/** Where the other balls on the table are. */
export function sitesBeside(tracked: TrackedTable, track: Track): Site[] {
  return ballsBeside(tracked, track).map(({ site }) => site)
}

/** From a low camera, a ball that speeds along the line of sight looks like one behind another. */
export function isOnStreak({ tracks, view }: TrackedTable, place: TablePoint): boolean {
  return tracks.some(
    ({ colour, state, at, speed }) =>
      colour && state === 'moving' && at.t === view.frame.t && distanceMm(at, place) < (speed * LONGEST_SHUTTER_S) / 2,
  )
}

/** Whether somebody is at a place where a ball lay. By a cushion, the ball may have been learned as table, and its going covers that. */
export function isSomebodyAt(tracked: TrackedTable, track: Track, site = track.site): boolean {
  return tracked.view.isSomebodyNear(site.centre, [site, ...sitesBeside(tracked, track)])
}

/** Whether a person or another ball stands in front of a place. */
export function hides(tracked: TrackedTable, site: Site, balls: readonly Site[]): boolean {
  const { view } = tracked
  const isBehindBall = balls.some((ball) => {
    const offset = toDisc(site.outline, ball.outline)
    return (
      offset.along < 0 && Math.hypot(offset.across, offset.along) < HIDDEN.radii && !overlaps(view.camera, site, ball)
    )
  })
  if (isBehindBall) return true
  const { table } = view.camera
  const isAtPocket = isInJaws(table, site.centre)
  const isAlone = balls.every(({ centre }) => distanceMm(centre, site.centre) > HIDDEN.radii * table.ballDiameter)
  const isCrowded = (least: number): boolean => view.crowding(site, balls) > least
  if (isAtPocket && isAlone) {
    const isTaken = view.pockets.isTaken(view, site.centre) ?? view.isSomebodyNear(site.centre, [site, ...balls])
    return isTaken || isCrowded(HIDDEN.cover)
  }
  // By a cushion, the table under a ball may never have been seen, so that only its surroundings can tell.
  if (view.cover(site, balls) <= HIDDEN.cover) return isCrowded(HIDDEN.cover) || view.isInShade(site.centre, balls)
  return !isAtPocket || isCrowded(HIDDEN.around)
}

/** Reds in a pack are read poorly, so a place among them is empty only if the cloth shows there, or one of `takers` has it. */
export function isInPack({ view }: TrackedTable, site: Site, takers: readonly Track[]): boolean {
  return (
    !isInJaws(view.camera.table, site.centre) &&
    view.cover(site, []) > NO_CLOTH &&
    takers.every((ball) => !overlaps(view.camera, site, ball.site))
  )
}

/** Whether other balls lie so near a red in the picture that it can be read as one of them, or not at all. */
export function isAmongBalls(tracked: TrackedTable, track: Track, site = track.site): boolean {
  const resting = ballsBeside(tracked, track).filter(({ state }) => state === 'resting')
  return resting.some((other) => radiiApart(site, other.site) < OVERLAP_RADII)
}

/** Whether a ball is right behind one of another colour. Of one colour, two so nearly in line are one ball read twice. */
export function isEclipsed(tracked: TrackedTable, track: Track, site = track.site): boolean {
  const { camera } = tracked.view
  return ballsBeside(tracked, track).some(
    (other) =>
      other.colour !== track.colour &&
      other.state === 'resting' &&
      distanceMm(other.at, site.centre) > APART_DIAMETERS * camera.table.ballDiameter &&
      toDisc(site.outline, other.site.outline).along < 0 &&
      overlaps(camera, site, other.site),
  )
}

/** A guess at a hidden ball's place can clash with a ball of another colour. If that could hide it, it lies behind that. */
export function clearOfOthers(tracked: TrackedTable, track: Track, guess: TablePoint): TablePoint {
  const { camera } = tracked.view
  const { ballDiameter } = camera.table
  const other = ballsBeside(tracked, track).find(
    ({ colour, at }) => colour !== track.colour && distanceMm(at, guess) < APART_DIAMETERS * ballDiameter,
  )
  if (!other) return guess
  const centre = along(other.at, heading(minus(other.at, camera.nadir)), ballDiameter)
  const isBehind = radiiApart({ centre, outline: camera.outline(centre) }, other.site) < HIDDEN.radii
  return isBehind && couldHoldBall(camera, centre) ? centre : guess
}

/** Reds are misread into one another's places, but a ball of another colour that rolls there shows one to be empty. */
export function hasTakenPlace({ view }: TrackedTable, { colour, run, at }: Track, of: Track): boolean {
  return colour !== of.colour && !!run?.from && distanceMm(at, of.at) < TAKEN_DIAMETERS * view.camera.table.ballDiameter
}

export function isHidden(tracked: TrackedTable, track: Track, found: readonly Detection[]): boolean {
  const balls = ballsBeside(tracked, track)
  const mayTakePlace = ({ colour, runs }: Track): boolean => colour !== 'red' || runs.length > 0
  const isLeftInPack = track.colour === 'red' && isAmongBalls(tracked, track) && !isReached(tracked, track)
  if ((track.isPresumed || isLeftInPack) && isInPack(tracked, track.site, balls.filter(mayTakePlace))) return true
  const others = balls.filter(({ state, hidden }) => state === 'resting' && !hidden)
  if (others.some((other) => hasTakenPlace(tracked, other, track))) return false
  if (isEclipsed(tracked, track) && !isInJaws(tracked.view.camera.table, track.at)) return true
  const sites = [...found.filter(({ odds }) => odds > 0), ...others.map(({ site }) => site)]
  if (hides(tracked, track.site, sites)) return !hasDroppedBehind(tracked.view, track, sites)
  if (isCamouflaged(tracked, track)) return true
  return (
    isInJaws(tracked.view.camera.table, track.at) && !!placeOfGlint(tracked.view, track, sitesBeside(tracked, track))
  )
}

/** Clothes can pass for cloth. A ball that nothing has come to is behind whoever hides the rail in front of it. */
function isCamouflaged(tracked: TrackedTable, track: Track): boolean {
  const { at, state, run, isPresumed } = track
  const hasMoved = state !== 'resting' && run?.samples.length !== 0
  if (hasMoved || isPresumed) return false
  return !isReached(tracked, track) && tracked.view.hasCamouflageBefore(at)
}

/** Whether a ball in the jaws that only other balls hide has left no trace of its hue in what they leave in view. */
export function hasDroppedBehind(
  view: TableView,
  { at, site, hue, isPresumed }: Track,
  balls: readonly Site[],
): boolean {
  if (isPresumed || !isInJaws(view.camera.table, at) || !isShaded(site, balls)) return false
  const { shown, alike } = glimpse(view, site, hue, balls)
  return (
    shown > TELLING_SHARE &&
    alike < TRACE_SHARE &&
    view.crowding(site, balls) < HELD_CROWDING &&
    !view.isSomebodyNear(at, balls)
  )
}

/** If it comes out of the jaws again, a routine reading will find it soon enough. */
export function isSinking(tracked: TrackedTable, { at, run }: Track): boolean {
  return (run?.samples.length ?? 0) > 0 && isInJaws(tracked.view.camera.table, at)
}

/** It is no longer sought all over the table. Away from its pocket, only a newcomer that is seen to roll can be it. */
export function hasSunk(tracked: TrackedTable, track: Track): boolean {
  return isSinking(tracked, track) && track.missingS(tracked.view.frame.t) > SINKS_S
}

/** Only the cloth tells a ball on the lip from one in sight in a net, and another ball that is near covers that cloth. */
export function mayLieInNet(tracked: TrackedTable, track: Track, seen: Site): boolean {
  return isInLineWithNet(tracked.view.camera, seen.centre) && isShaded(seen, sitesBeside(tracked, track))
}

/** Whether one of `balls`, or its shadow, reaches the cloth at a place. */
export function isShaded(site: Site, balls: readonly Site[]): boolean {
  return balls.some((ball) => radiiApart(site, ball) < SHADES_RADII)
}

/** Whether a ball that has left its place is near enough to have hit this one, or a pack that it is in. */
export function isReached(tracked: TrackedTable, track: Track): boolean {
  const { at } = track
  const { t } = tracked.view.frame
  const reachMm = 5 * tracked.view.camera.table.ballDiameter
  const isNear = (other: Track): boolean => {
    const { state, colour, run, speed } = other
    const goneS = t - other.at.t
    const mayRoll =
      state === 'resting'
        ? colour === 'white' && !run && goneS > 0 && goneS < JUST_HIDDEN_S
        : goneS < SOUGHT_S && (speed > CREEPING_MM_S || run?.samples.length === 0)
    const pace = run?.samples.length ? speed : FASTEST_MM_S
    return mayRoll && distanceMm(other.at, at) < reachMm + pace * (goneS + 0.05)
  }
  return tracked.tracks.some(
    (other) => other !== track && other.colour && (other.origin || other.colour === 'white') && isNear(other),
  )
}

/** What seems to hide a ball that was there a moment ago may be the cue, or the ball, that has just hit it. */
export function mayBeHit(tracked: TrackedTable, track: Track): boolean {
  return tracked.view.frame.t - track.at.t < JUST_HIDDEN_S && (track.colour === 'white' || isReached(tracked, track))
}

/** Only the cue can make a ball faster than the fastest that has rolled since it was last seen. */
export function paceOf(tracked: TrackedTable, track: Track): number {
  const { t } = tracked.view.frame
  if (track.state === 'lost' && isSinking(tracked, track)) return Math.max(SLOWEST_PACE_MM_S, track.speed)
  const isStruck = ({ colour, run, state }: Track): boolean =>
    colour === 'white' && (state === 'resting' ? !run : (run?.samples.length ?? 0) < 2)
  // A ball that has handed its speed to this one may be all but still by now.
  const mayHaveGone = (track.hidden || track.run?.samples.length === 0) && t - track.at.t < SOUGHT_S
  const paces = tracked.tracks.map((other) => {
    if (isStruck(other)) return other === track || other.state !== 'resting' || other.at.t < t ? FASTEST_MM_S / 2 : 0
    if (other.state === 'resting' || t - other.at.t > SOUGHT_S) return 0
    return mayHaveGone ? Math.max(other.speed, speedBefore(other, track.at.t)) : other.speed
  })
  return Math.max(SLOWEST_PACE_MM_S, ...paces)
}

/** How fast a ball was going just before time `t`: over its last step, or as many as fit in `overS`. */
export function speedBefore({ run }: Track, t: number, overS = 0): number {
  const samples = run?.samples ?? []
  const last = samples.findLastIndex((sample) => sample.t < t)
  if (last < 1) return 0
  let first = last - 1
  while (first > 0 && samples[first - 1].t > samples[last].t - overS) first--
  return distanceMm(samples[first], samples[last]) / (samples[last].t - samples[first].t)
}
