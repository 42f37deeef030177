import { distanceMm } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { distinct, overlaps, type Detection } from '../detect/look'
import { measure, type Measurement } from '../measure/measurement'
import { isInJaws } from '../pockets'
import { ALIKE_COST, hueCost, isFaint } from './hue'
import { costAs, isShown } from './identity'
import { pairingCost, UNSEEN_COST } from './likeness'
import { pairUp } from './pairing'
import { HELD_CROWDING, isUnshown } from './rolling'
import {
  ballsBeside,
  CREEPING_MM_S,
  hasSunk,
  hasTakenPlace,
  isHidden,
  isReached,
  mayLieInNet,
  paceOf,
  type TrackedTable,
} from './tracked-table'
import type { Track } from './track'

/** Log odds that leave no doubt of a ball. */
export const PLAIN_ODDS = 4
/** A ball has the first claim: something that may be none gains only this share as much by being found again. */
const UNPROVEN = { share: 0.4, cost: 3 }

/** A cue or a bridge hand is seldom beside a struck ball that has gone this many diameters. */
const REACH_DIAMETERS = 3
/** A ball that rattles out of a pocket is first seen within this many diameters. */
const MOUTH_DIAMETERS = 4

export type Pairs = Map<Track, Detection>

export function measured(tracked: TrackedTable, seen: Detection, found: readonly Detection[]): Measurement {
  const { view } = tracked
  const balls = [
    ...found.filter(({ odds }) => odds > 0),
    ...tracked.tracks.filter((track) => track.colour && track.state !== 'lost').map(({ site }) => site),
  ]
  return measure(view.camera, seen, view.frame.t, view.crowding(seen, balls))
}

/** Gives each detection to the track that it most likely is. `due` are the tracks that were looked for. */
export function pair(tracked: TrackedTable, due: readonly Track[], all: readonly Detection[]): Pairs {
  const { view } = tracked
  const { t } = view.frame
  const { table } = view.camera
  const unchanged = tracked.tracks.filter((track) => track.state === 'resting' && !track.hidden && !due.includes(track))
  const found = distinct(view.camera, all).filter((seen) =>
    unchanged.every(({ site }) => !overlaps(view.camera, seen, site)),
  )
  if (found.length === 0) return new Map()
  const tracks = tracked.tracks.filter(
    (track) => due.includes(track) || (track.state !== 'lost' && !unchanged.includes(track)),
  )
  const measurements = found.map((seen) => measured(tracked, seen, found))
  const costs = tracks.map((track) => {
    const [expected, pace] = [track.expected(t, table), paceOf(tracked, track)]
    const isUntouched = !isReached(tracked, track)
    // A hidden ball that nothing has come near has not moved, and no ball has come to a place that has not changed.
    const isLeftAlone = track.state === 'resting' && track.colour !== 'white' && isUntouched
    const isHeld =
      isLeftAlone &&
      (track.hidden ||
        isHidden(
          tracked,
          track,
          found.filter(({ centre }) => distanceMm(centre, track.at) > table.ballDiameter / 4),
        ))
    // One that came to light where it lies only wavers.
    const isLying =
      track.state !== 'resting' &&
      !track.run?.from &&
      (track.run?.samples.length ?? 0) > 2 &&
      track.speed < CREEPING_MM_S * 2 &&
      isUntouched
    // One that was not looked for is most likely on its course.
    const mayHaveLeft = !isLeftAlone && due.includes(track)
    const rest = isUntouched ? restOf(table, track) : undefined
    // Another ball that passes over the place must not show it to be there.
    const mayBeGone = track.isPresumed && track.colour !== 'red' && !track.isHueBorrowed
    const taker =
      track.state === 'lost'
        ? ballsBeside(tracked, track).find((ball) => hasTakenPlace(tracked, ball, track))
        : undefined
    const isSunk = hasSunk(tracked, track)
    const couldGo = (seen: Detection, { crowding }: Measurement): boolean => {
      const { centre, odds, hue, streak } = seen
      const stepMm = Math.min(distanceMm(centre, track.at), distanceMm(centre, expected.place))
      if (taker && overlaps(view.camera, seen, taker.site) && costAs(taker, seen) < costAs(track, seen)) return false
      if (track.hidden && isAnother(tracked, track, seen)) return false
      const isFar = stepMm > table.ballDiameter / 2
      // Hue alone hardly parts the white from the pink. A newcomer is named among the whole set, and then claimed.
      const isHuePlain = odds >= PLAIN_ODDS && streak < 1 && crowding < HELD_CROWDING / 2
      // A ball that is spotted in front of another comes with a hand that hides them both.
      const isCarriedOff = !!rest && streak < 1 && distanceMm(centre, rest) > table.ballDiameter / 2
      // Fingers tint a ball, so one that they hold far off is named afresh.
      if (isCarriedOff && crowding >= HELD_CROWDING && stepMm > REACH_DIAMETERS * table.ballDiameter) return false
      const needsHue = isCarriedOff || mayBeGone || (isFar && isHuePlain && track.colour === 'white')
      if (needsHue && hueCost(track.hue, hue, streak) > ALIKE_COST) return false
      const isPoorAndFar = isFar && odds < PLAIN_ODDS
      if (isPoorAndFar && (!mayHaveLeft || (isInJaws(table, track.at) && mayLieInNet(tracked, track, seen))))
        return false
      if (isSunk && stepMm > MOUTH_DIAMETERS * table.ballDiameter) return false
      if (track.run?.isVacated && isUnshown(track.run)) return false
      if (isLying) return stepMm < table.ballDiameter / 2
      if (isHeld) return stepMm < table.ballDiameter / 4 || (track.hidden && stepMm < table.ballDiameter)
      const mayBeUnnoticed = view.scannedAt < t || (odds >= PLAIN_ODDS && isFaint(hue))
      return stepMm < table.ballDiameter || mayBeUnnoticed || view.foreground.hasStirred(centre, track.at.t)
    }
    const isBall = !!track.colour || (track.odds > PLAIN_ODDS && track.at.t > track.first.t)
    return found.map((seen, i) => {
      const cost = couldGo(seen, measurements[i]) ? pairingCost(track, expected, pace, seen, measurements[i]) : Infinity
      return isBall ? cost : UNSEEN_COST - UNPROVEN.share * (UNSEEN_COST - UNPROVEN.cost - cost)
    })
  })
  return new Map(
    pairUp(costs, UNSEEN_COST).flatMap((column, row) => (column === undefined ? [] : [[tracks[row], found[column]]])),
  )
}

/** Fingers tint a ball, but a plain reading that has the hue of another ball that is out of sight is more likely that one. */
function isAnother({ tracks }: TrackedTable, track: Track, seen: Detection): boolean {
  return (
    seen.odds >= PLAIN_ODDS &&
    costAs(track, seen) > 2 * ALIKE_COST &&
    tracks.some(
      (other) => other.colour && other.colour !== track.colour && !isShown(other) && costAs(other, seen) < ALIKE_COST,
    )
  )
}

/** Where a ball lies, or lay if it has yet to be seen clear of that place. */
function restOf({ ballDiameter }: TableSize, { state, at, run }: Track): Measurement | undefined {
  const rest = state === 'resting' ? at : run?.from
  return rest && distanceMm(at, rest) < ballDiameter / 2 ? rest : undefined
}
