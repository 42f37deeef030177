// Whether a ball rolled by itself, or was carried, or only seemed to move.
import { distanceMm } from '../../rules/balls'
import { varianceOf } from '../kalman'
import type { Measurement } from '../measure/measurement'

interface Way {
  readonly from?: Measurement
  readonly samples: readonly Measurement[]
}

/** A hand is round a ball whose surroundings are covered this much. */
export const HELD_CROWDING = 0.25
const FREE_CROWDING = 0.7 * HELD_CROWDING
/** How far a ball must roll in the open to have rolled at all, and to have done so whatever else was seen. */
export const ROLLED_MM = { least: 10, plainly: 120 }
/** So many false readings may lead a track astray. */
export const MOST_MISREAD = 3
/** A carried ball has fingers round it for most of its way, and a struck one only a cue at first. */
const FREE_SHARE = 0.5
/** In a longer gap between two pictures of a ball, a hand may have carried it. */
const LONGEST_GAP_S = 1

/** How far a run went with nothing beside the ball. */
export function freeMm({ samples }: Way): number {
  let [free, all, furthest] = [0, 0, 0]
  let from = samples.at(0)
  for (const [i, to] of samples.entries()) {
    if (i > 0 && to.t - samples[i - 1].t > LONGEST_GAP_S) from = to
    const stepMm = from ? distanceMm(from, to) : 0
    // Shorter steps would add up the noise.
    if (!from || stepMm < 3 * Math.sqrt(varianceOf(to.covariance))) continue
    all += stepMm
    furthest = Math.max(furthest, distanceMm(samples[0], to))
    if (Math.max(from.crowding, to.crowding) < FREE_CROWDING) free += stepMm
    from = to
  }
  // Readings that hop to and fro, as they do in a pack, add up to a long way and get nowhere.
  const goneMm = Math.min(free, furthest)
  return goneMm > ROLLED_MM.plainly || (free > FREE_SHARE * all && samples.length >= 3) ? goneMm : 0
}

export function hasRolled(run: Way): boolean {
  const [first, last] = [run.from ?? run.samples.at(0), run.samples.at(-1)]
  // A ball that comes to light may waver by its errors, and has no place of rest to have left.
  const wavers =
    !run.from &&
    first &&
    last &&
    distanceMm(first, last) < 8 * Math.sqrt(Math.max(...[first, last].map(({ covariance }) => varianceOf(covariance))))
  return freeMm(run) > (wavers ? ROLLED_MM.plainly : ROLLED_MM.least) || (!wavers && hasRolledOut(run))
}

/** A ball that comes out from behind somebody is crowded at first, and rolls on alone. One that is put down stays put. */
function hasRolledOut({ from, samples }: Way): boolean {
  if (from) return false
  const alone = samples.slice(samples.findLastIndex(({ crowding }) => crowding >= FREE_CROWDING) + 1)
  return freeMm({ samples: alone }) > 2 * ROLLED_MM.least
}

/** Whether nothing that was likely a ball has been seen on a run. */
export function isUnshown({ samples }: Way): boolean {
  return samples.every(({ odds }) => odds < 0)
}
