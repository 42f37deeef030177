import { distanceMm } from '../../rules/balls'
import type { DetectedBall } from '../detect/detect'
import { ZERO } from '../plane'
import type { Survey } from './survey'
import type { Track } from './track'
import type { Watch } from './watch'

/** Two balls this close in one picture can be mixed up in the next. */
const OVERLAP_DIAMETERS = 1.5
const SAME_PLACE_DIAMETERS = 1 / 8

/** Puts right the tracks that a survey shows to have gone on with the wrong ball. */
export function undoMixUps(watch: Watch, survey: Survey, tracks: readonly Track[]): void {
  unmaskImpostors(watch, survey, tracks)
  unshuffle(watch, survey, tracks)
}

/** When two balls overlap in the picture, one's track can go on with the other, which then seems to be the one gone. */
function unmaskImpostors({ camera, t }: Watch, survey: Survey, tracks: readonly Track[]): void {
  for (const impostor of tracks.filter((track) => track.samples.length > 1 && survey.isMisnamed(track))) {
    const ball = survey.matches.get(impostor)
    const owner = tracks.find(({ colour, onTable }) => colour === ball?.colour && !onTable)
    if (!ball || !owner) continue
    const kept = impostor.samples.filter((sample) => sample.t <= owner.movedAt)
    const parting = kept.at(-1)
    if (!parting || distanceMm(parting, owner.position) > OVERLAP_DIAMETERS * camera.table.ballDiameter) continue
    impostor.samples = kept
    impostor.lieAt(parting, parting.t)
    impostor.lose(ZERO)
    survey.give(owner, ball)
    owner.foundAt(ball, t)
  }
}

/** A cue that sweeps over a pack can drag tracks from one red to the next, though every red still lies where it lay. */
function unshuffle({ camera, tracks: all, t }: Watch, survey: Survey, tracks: readonly Track[]): void {
  const { ballDiameter } = camera.table
  const ballInPlaceOf = ({ colour, origin }: Track): DetectedBall | undefined =>
    survey.ballAt(colour, origin, SAME_PLACE_DIAMETERS * ballDiameter)
  const rollers = all.filter((track) => track.colour !== 'red' || !ballInPlaceOf(track))
  const shuffled = new Set(
    tracks.filter(
      (track) =>
        !rollers.includes(track) &&
        (!track.onTable || distanceMm(track.origin, track.position) > ballDiameter / 2) &&
        !rollers.some((other) => other.passes(track.origin, OVERLAP_DIAMETERS * ballDiameter)),
    ),
  )
  const homes = new Map([...shuffled].map((track) => [track, ballInPlaceOf(track)]))
  const places = [...homes.values()]
  const tradedPlaces = [...survey.matches].every(([track, ball]) => shuffled.has(track) === places.includes(ball))
  if (!tradedPlaces) return
  for (const [track, ball] of homes) {
    if (!ball) continue
    track.stayHidden()
    track.pocket = undefined
    track.lieAt(ball, t)
    survey.give(track, ball)
  }
}
