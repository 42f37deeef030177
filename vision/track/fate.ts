import { distanceMm, type TablePoint } from '../../rules/balls'
import { POCKETS, pocketPoint, type Pocket, type TableSize } from '../../rules/table'
import { gapToNearestRail, nearestPocket } from './edges'
import type { Fate } from './events/exits'
import { coast } from './expectations'
import { least } from '../statistics'
import { along, heading, inner, minus, size } from '../plane'
import type { Sample, Track } from './track'

/** A ball that vanishes this long before it would reach a pocket vanished into it. */
const LAST_GLIMPSE_S = 0.25
/** A slower ball cannot climb a cushion. */
const JUMP_SPEED_MM_S = 1200
const AIMED_COS = Math.cos((12 * Math.PI) / 180)
/** A slower ball never blurs out of sight. */
const STREAK_SPEED_MM_S = 1000
/** A ball that vanishes this near a pocket, too slow to jump and with no hand by it, went in off a jaw or a ball. */
const KISSED_IN = { diameters: 3, speedMmS: 2000 }
const ALONE_CROWDING = 0.2
const FOREVER_S = 30
const UNSEEN_DROP_S = 0.15
/** A hidden ball that should have stopped within this many diameters of a pocket may have dropped. */
const WITHIN_REACH_DIAMETERS = 4

/** The pocket that a ball was going into when it was last seen. */
export function pocketEntered(table: TableSize, track: Track): Pocket | undefined {
  const place = nearestPocket(table, track.position)
  return (
    track.pocket ??
    coast(table, track, track.movedAt + LAST_GLIMPSE_S).pocket ??
    (place.inJaws ? place.pocket : undefined)
  )
}

/** Where a lost ball should have ended. */
export function lastPlace(table: TableSize, track: Track): TablePoint {
  const pocket = pocketEntered(table, track)
  return pocket
    ? along(pocketPoint(table, pocket), heading(minus(track.position, pocketPoint(table, pocket))), table.ballDiameter)
    : coast(table, track, track.movedAt + FOREVER_S).position
}

/** What became of a ball that was lost and not found again. `hidden` is whether something covers its last place. */
export function fatesOf(table: TableSize, track: Track, hidden: boolean): Fate[] {
  const entered = pocketEntered(table, track)
  if (entered) return hidden && !track.pocket ? [entered, 'on-table'] : [entered]
  const end = coast(table, track, track.movedAt + FOREVER_S)
  const nearest = nearestPocket(table, end.position)
  if (hidden) {
    if (end.pocket) return [end.pocket, 'on-table']
    return nearest.distance < WITHIN_REACH_DIAMETERS ? ['on-table', nearest.pocket] : ['on-table']
  }
  const speed = size(track.velocity)
  const beside = nearestPocket(table, track.position)
  const isAlone = track.samples.slice(-2).every(({ crowding }) => crowding < ALONE_CROWDING)
  if (beside.distance < KISSED_IN.diameters && speed < KISSED_IN.speedMmS && isAlone) return [beside.pocket]
  const ahead = along(track.position, track.velocity, LAST_GLIMPSE_S / 2)
  const overRail = gapToNearestRail(table, ahead) < 0
  const aim = (pocket: Pocket): number =>
    inner(heading(track.velocity), heading(minus(pocketPoint(table, pocket), track.position)))
  const aimedAt = least(POCKETS, (pocket) => -aim(pocket)) ?? nearest.pocket
  // The course of a ball that was never seen to move is only a forecast, and far more balls are potted than jump.
  if (speed > JUMP_SPEED_MM_S && overRail && !track.vanishedFromRest) {
    return nearestPocket(table, track.position).distance < 2 * WITHIN_REACH_DIAMETERS
      ? ['off-table', nearest.pocket]
      : ['off-table']
  }
  // It is nowhere on the table, which is in plain view. A slow ball whose way was clear would have been seen to drop.
  const lifted = speed < STREAK_SPEED_MM_S && track.samples.length > 2 && !track.wayWasHidden
  if (lifted) return ['off-table', aimedAt, 'on-table']
  return aim(aimedAt) > AIMED_COS ? [aimedAt] : [end.pocket ?? nearest.pocket, 'off-table', 'on-table']
}

/** A potted ball's path up to the drop, and the time of the drop. What it does inside the pocket is no part of play. */
export function untilTheDrop(table: TableSize, track: Track, pocket: Pocket): { samples: Sample[]; t: number } {
  const { samples } = track
  const point = pocketPoint(table, pocket)
  const lipDepth = point.x === 0 ? 0.25 : -0.15
  const lastOutside = samples.findLastIndex(
    (sample) => !sample.resting && distanceMm(sample, point) > 2 * table.ballDiameter,
  )
  const over = samples.findIndex(
    (sample, i) => i > Math.max(0, lastOutside) && (sample.overHole || nearestPocket(table, sample).depth > lipDepth),
  )
  if (over >= 0) return { samples: samples.slice(0, over + 1), t: samples[over].t }
  const toGoMm = Math.max(0, distanceMm(track.position, point) - table.ballDiameter / 2)
  const lost = samples[samples.length - 1]
  if (lost.resting) {
    // It went between two pictures, so its one move is taken as straight to the pocket.
    const drop = { ...point, t: lost.t + UNSEEN_DROP_S, crowding: 0, resting: false }
    return { samples: [...samples, drop], t: drop.t }
  }
  return {
    samples,
    t:
      lost.t +
      Math.min(lastOutside === samples.length - 1 ? 2 : 0.1, toGoMm / Math.max(1, size(track.velocity))) +
      1e-3,
  }
}
