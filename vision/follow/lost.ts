// What the pictures say of a ball that is lost: it sank in a pocket, left its place bare, or may lie there still.
import { distanceMm, type TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import { overlaps, type Detection } from '../detect/look'
import type { TableView } from '../measure/table-view'
import { FALL_INSET_RADII, isInJaws, isInLineWithNet } from '../pockets'
import { least } from '../statistics'
import { ALIKE_COST, hueCost, isFaint } from './hue'
import { PLAIN_ODDS } from './association'
import { placeOfGlint } from './glint'
import { redsBehindRack } from './rack'
import { hasRolled, HELD_CROWDING, isUnshown, MOST_MISREAD } from './rolling'
import type { Track } from './track'
import {
  ballsBeside,
  hasDroppedBehind,
  hides,
  isAmongBalls,
  isEclipsed,
  isHidden,
  isInPack,
  isSomebodyAt,
  sitesBeside,
  whiteOf,
  type TrackedTable,
} from './tracked-table'

/** A ball is out of sight, or in the net, this long after it leaves the bed. */
const FALL_S = 0.25
/** A spot's mark covers less than this share of a ball's place. */
const BARE_COVER = 0.3
/** Part of a player can reach these log odds of being a ball, even with little of the rest in view. */
const LOOKALIKE_ODDS = 1.5
const FAINT_SOUGHT_S = 1.5
/** A cue that follows through can pass for the cue ball until after the ball that it hit has gone. */
const LINGERS_S = 0.1

/** Gives a track up for now, and notes what may have hidden it if it is a ball's. */
export function lose(tracked: TrackedTable, track: Track): void {
  const { view } = tracked
  const { colour, at } = track
  if (!colour) return track.lose(view.frame.t)
  const isBehindSomebody = at.crowding >= HELD_CROWDING || view.isSomebodyNear(at, sitesBeside(tracked, track))
  track.lose(view.frame.t, { obscured: view.foreground.obscured(), isBehindSomebody })
}

/** Whether a lost ball went from where it lay on the open cloth, and was not seen to go. */
export function hasVanished({ camera }: TableView, { run, at }: Track): boolean {
  return run?.samples.length === 0 && !isInJaws(camera.table, at)
}

/** Whether a ball was lost before a strike at time `t`. */
export function hadGone({ state, run }: Track, t: number): boolean {
  return state === 'lost' && (run?.leftBy ?? 0) <= t - LINGERS_S
}

/**
 * From a low camera, a ball that drops into a far pocket seems to roll back out of it. A track that has just been lost
 * is taken back to the fall, if all that it showed since lay in line with the net.
 */
export function backToFall(camera: Camera, track: Track): void {
  const samples = track.run?.samples ?? []
  const latest = samples.filter(({ t }) => track.at.t - t < FALL_S)
  const deepest = least(latest, (sample) => camera.insetRadii(sample))
  if (!deepest || camera.insetRadii(deepest) > FALL_INSET_RADII || !isInJaws(camera.table, deepest)) return
  const since = latest.filter(({ t }) => t > deepest.t)
  if (isInJaws(camera.table, track.at) || !since.every((sample) => isInLineWithNet(camera, sample))) return
  samples.splice(samples.indexOf(deepest) + 1)
  track.abandon(deepest)
}

/**
 * The network can miss a black against a hole, or a green on the cloth, for seconds on end. A ball that has been reported
 * is still there while its place looks as it did, unless another ball has been read there.
 */
export function isOverlooked(tracked: TrackedTable, track: Track, taken: readonly Detection[]): boolean {
  const { view } = tracked
  const { state, colour, runs, portrait, site } = track
  if (state !== 'resting' || !colour || runs.length > 0) return false
  if (!portrait?.showsBall(view) || taken.some((seen) => overlaps(view.camera, seen, site))) return false
  // A ball in front of it can make up most of that picture.
  return !hasDroppedBehind(view, track, sitesBeside(tracked, track))
}

/** A colour that goes down unseen is put back where it lay, and must not pass for one that never left. */
export function noteVacated(tracked: TrackedTable): void {
  const { camera, frame } = tracked.view
  for (const track of tracked.tracks) {
    const { state, colour, run, hue } = track
    if (state !== 'lost' || colour === 'red' || !run?.from || !isUnshown(run) || track.isSought(frame.t)) continue
    const site = { centre: run.from, outline: camera.outline(run.from) }
    // Only the network tells a faint ball from the cloth, so it gets more looks.
    const wasPlain = Math.max(track.odds, run.from.odds) > PLAIN_ODDS
    const wouldShow = !isFaint(hue) || (wasPlain && track.missingS(frame.t) > FAINT_SOUGHT_S)
    const isPlain = wouldShow && !isInJaws(camera.table, site.centre)
    // A dark coat can pass for cloth.
    run.isVacated ||=
      isPlain &&
      tracked.view.cover(site, []) < BARE_COVER &&
      !tracked.view.isSomebodyNear(site.centre, sitesBeside(tracked, track))
  }
}

/** A finger can pass for the streak of a ball that has been hit. The track is taken back if the ball shows where it lay. */
export function recall(tracked: TrackedTable, track: Track): void {
  const { view } = tracked
  const { from, samples = [], isVacated } = track.run ?? {}
  if (!from || isVacated || !track.colour || track.state === 'resting') return
  // An encoder can smear a glint away for a picture or two.
  if (
    samples.length === 0 &&
    isInJaws(view.camera.table, from) &&
    placeOfGlint(view, track, sitesBeside(tracked, track))
  )
    return track.hideAgain(view.camera)
  const isThere = (place: TablePoint): boolean => distanceMm(place, from) < view.camera.table.ballDiameter / 2
  const astray = samples.filter((sample) => !isThere(sample))
  if (astray.length === 0 || astray.some(({ odds }) => odds >= 0)) return
  const isIt = ({ centre, odds, hue }: Detection): boolean =>
    odds > PLAIN_ODDS && isThere(centre) && hueCost(track.hue, hue, 0) < ALIKE_COST
  if ((isThere(track.at) && track.seen.odds > 0) || view.look(from, 3).some(isIt)) track.hideAgain(view.camera)
}

/** Whether a ball that is lost from its place may be there still, out of sight. */
export function mayStillLie(tracked: TrackedTable, track: Track): boolean {
  const { camera, frame } = tracked.view
  const { colour, wasCovered, run } = track
  const { from, samples = [] } = run ?? {}
  const isThere = (place: TablePoint): boolean => !!from && distanceMm(place, from) < camera.table.ballDiameter / 2
  if (!run || !from) return false
  // The cue ball may have been struck, and from the jaws it goes down unseen.
  if (colour === 'white' && (track.isSought(frame.t) || isInJaws(camera.table, from))) return false
  const site = { centre: from, outline: camera.outline(from) }
  // Its track can wander among its neighbours, but only a stroke or a hand takes a red from a pack.
  const isPacked = colour === 'red' && !hasRolled(run) && isAmongBalls(tracked, track, site)
  const colours = ballsBeside(tracked, track).filter((other) => other.colour !== 'red')
  if (isPacked && isInPack(tracked, site, colours)) return true
  const astray = samples.filter((sample) => !isThere(sample))
  // An ear, a knuckle or a cue can draw a track off as it comes over the ball.
  if (astray.length > 0)
    return (
      astray.length <= MOST_MISREAD &&
      astray.every(({ crowding, odds }) => crowding >= HELD_CROWDING || odds < LOOKALIKE_ODDS) &&
      (hides(tracked, site, sitesBeside(tracked, track)) || isEclipsed(tracked, track, site))
    )
  if (colour === 'red' && redsBehindRack(tracked).some(({ at }) => isThere(at))) return true
  // By a cushion, a pale sleeve that comes over a ball can at first pass for the table there.
  if (track.loss?.isBehindSomebody && !track.isSought(frame.t) && hides(tracked, site, sitesBeside(tracked, track)))
    return true
  // A dark coat can pass for cloth, and a knuckle for a ball.
  const wasBesideSomebody = wasCovered || [from, ...samples].some(({ crowding }) => crowding >= HELD_CROWDING)
  // A cue's tip can hide a ball before the hand comes. With the cue ball unmoved, only that hand can have taken it.
  const wasNotPlayed = !track.isSought(frame.t) && !whiteOf(tracked)?.run
  return (wasBesideSomebody || wasNotPlayed) && (isHidden(tracked, track, []) || isSomebodyAt(tracked, track, site))
}
