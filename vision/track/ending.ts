import { distanceMm } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import type { DetectedBall } from '../detect/detect'
import { gapToNearestRail, nearestPocket } from './edges'
import { ON_SLATE_SHARE } from './empty-pockets'
import { lastPlace, pocketEntered } from './fate'
import type { Disc } from './grid'
import { undoMixUps } from './mix-ups'
import { millimetresPerPixel } from './precision'
import type { Scene } from './scene'
import type { Survey } from './survey'
import type { Track } from './track'
import type { Watch } from './watch'

/** Something fills this much of the ground around a place where a ball could be lying under it. */
const HIDING_SHARE = 0.2
const HIDING_RADII = 3
/** A resting ball with this much of the hole beneath it may yet drop. */
const LIP_HOLE_SHARE = 0.2
/** A ball that was lost in the jaws and stayed out lies within this many diameters of there. */
const JAWS_REACH_DIAMETERS = 4
/** Every spot lies nearer than this to the centre line. */
const SPOTS_WITHIN_WIDTHS = 0.25
/** A ball that comes alongside shifts a resting one's fit by less than `first`. Two surveys differ by less than `again`. */
const CREPT_PX = { first: 3, again: 0.6 }

/** Squares some of the tracks with a survey taken during or after a stroke, and returns any balls newly uncovered. */
export function reconcile(watch: Watch, survey: Survey, tracks: readonly Track[], startedAt: number): Track[] {
  const { table } = watch.camera
  const arrived = (ball: DetectedBall): boolean => watch.scene.bareSince(survey.discOf(ball), startedAt - 0.5)
  const lying = (ball: DetectedBall): boolean => survey.inPlainView(survey.discOf(ball))
  const found = (track: Track, suits: (ball: DetectedBall) => boolean): boolean => {
    const ball = survey.claim(track, (candidate) => lying(candidate) && suits(candidate))
    if (ball) track.foundAt(ball, watch.t)
    return ball !== undefined
  }
  undoMixUps(watch, survey, tracks)
  const missed = tracks.filter((track) => track.state === 'resting' && !survey.matches.has(track))
  const gone = (): Track[] => tracks.filter((track) => !track.onTable)

  // One that seemed to vanish from under a player, and lies where it lay, never moved.
  for (const track of tracks.filter(({ vanishedFromRest }) => vanishedFromRest)) {
    if (survey.claim(track, (ball) => distanceMm(ball, track.origin) < table.ballDiameter / 8)) track.stayHidden()
  }
  for (const track of gone().filter((ball) => !pocketEntered(table, ball)))
    found(track, (ball) => track.colour !== 'red' || arrived(ball))
  for (const track of missed.filter(({ samples }) => samples.length > 0)) {
    // A black over the hole uncovers no cloth when it drops, so it only seems to be covered.
    const mayHaveDropped =
      track.colour === 'black' && isOverPocket(watch.scene, track) && survey.inPlainView(track.disc)
    if (found(track, arrived) || (track.covered && !mayHaveDropped)) continue
    // The detector tells a ball on the lip from one lying in the pocket, and a ball from a shadow.
    if (track.pocket || isOverPocket(watch.scene, track) || (track.reading?.fill ?? 0) < 0.5) track.lose()
  }
  for (const track of missed.filter(({ covered }) => covered)) {
    if (!gone().some(({ colour }) => colour === track.colour)) found(track, arrived)
  }
  // A dark ball on the lip uncovers too little cloth for its going to be seen.
  for (const track of missed.filter(({ covered, samples }) => covered && samples.length === 0)) {
    const isGone = !survey.matches.has(track) && watch.wasBrushed(track) && survey.inPlainView(track.disc)
    if (!isGone || !nearestPocket(table, track.position).inJaws) continue
    // However doubtful it looked, only a ball goes when it is hit.
    track.confidence = 1
    track.lose()
  }
  // A ball that was never seen to drop can be lying in the jaws, or have rebounded unseen to where no one would put it.
  for (const track of gone().filter(({ pocket }) => !pocket)) {
    const isNear = (ball: DetectedBall): boolean =>
      distanceMm(ball, track.position) < JAWS_REACH_DIAMETERS * table.ballDiameter
    found(track, (ball) => arrived(ball) && (isNear(ball) || !mayHaveBeenPut(table, ball)))
  }
  const uncovered: Track[] = []
  // A ball that was put down unnoticed has arrived too, but one like a ball that has gone may be that ball, spotted.
  const unrelated = ({ colour }: DetectedBall): boolean =>
    !watch.tracks.some(
      (track) => track.colour === colour && (!track.onTable || track.state === 'moving' || !survey.matches.has(track)),
    )
  for (const ball of survey.newcomers.filter((one) => (!arrived(one) || unrelated(one)) && lying(one))) {
    const track = survey.admit(ball, [...watch.tracks, ...uncovered])
    if (track) uncovered.push(track)
  }
  return uncovered
}

/** The cue ball and a red can be put anywhere. A colour goes on a spot, or in line with one along the table. */
function mayHaveBeenPut(table: TableSize, { colour, y }: DetectedBall): boolean {
  return colour === 'white' || colour === 'red' || Math.abs(y) < SPOTS_WITHIN_WIDTHS * table.width
}

/** A ball half behind another can creep along unseen. Near a cushion, a call may turn on where it stops. */
export function noteCreepers({ camera, tracks, t }: Watch, survey: Survey): void {
  const { table } = camera
  for (const track of tracks.filter(({ state, covered }) => state === 'resting' && covered)) {
    const ball = survey.matches.get(track)
    if (ball?.colour !== track.colour) continue
    const leastPx = track.samples.length > 0 ? CREPT_PX.again : CREPT_PX.first
    const hasCrept = distanceMm(ball, track.position) > leastPx * millimetresPerPixel(camera, ball)
    const isNearARail = gapToNearestRail(table, ball) < table.ballDiameter
    if (hasCrept && isNearARail && survey.inPlainView(survey.discOf(ball))) track.foundAt(ball, t)
  }
}

/** Whether something covers the place where a lost ball was last seen, or where it should have ended. */
export function isHidden(watch: Watch, track: Track): boolean {
  return endIsHidden(watch, track) || isCovered(watch, track.disc)
}

export function endIsHidden(watch: Watch, track: Track): boolean {
  return isCovered(watch, watch.scene.grid.discAt(lastPlace(watch.camera.table, track)))
}

/** Under a soft lamp a black on the lip has no glint to be found by, but it still darkens the cloth there. */
export function mayBeOnLip(watch: Watch, { colour, position, disc }: Track): boolean {
  const { scene, camera } = watch
  if (colour !== 'black' || !nearestPocket(camera.table, position).inJaws) return false
  watch.holdBalls(1.4)
  const isDarkened = (col: number, row: number): boolean =>
    scene.cloth.isCoveredBesideHole(col, row) && !scene.isHeld(col, row)
  return scene.share(disc, HIDING_RADII, isDarkened) * HIDING_RADII ** 2 > ON_SLATE_SHARE
}

function isCovered(watch: Watch, place: Disc): boolean {
  watch.holdBalls()
  return watch.scene.coveredShare(place, HIDING_RADII) > HIDING_SHARE
}

function isOverPocket(scene: Scene, { position }: Track): boolean {
  const { inJaws, depth } = nearestPocket(scene.grid.camera.table, position)
  return inJaws && (depth > 0 || scene.holeShare(position) > 2 * LIP_HOLE_SHARE)
}

export function stoppedOnLip(scene: Scene, { onTable, samples, position }: Track): boolean {
  if (!onTable || samples.length === 0 || !nearestPocket(scene.grid.camera.table, position).inJaws) return false
  return scene.holeShare(position) > LIP_HOLE_SHARE
}
