import { distanceMm } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { gapToNearestRail, nearestPocket } from './edges'
import { ADDRESS_S } from './strikes'
import type { Sample, Track } from './track'

/** A rolling ball has cloth all round it, but for the cue at first; a carried one has fingers. */
const FREE_CROWDING = 0.15
const MIN_FREE_MM = 6
const MIN_ROLLING_SAMPLES = 4
const FREE_SHARE = 0.4
/** No hand rolls a ball this far and keeps up with it. */
const PLAINLY_ROLLED_MM = 200
const MAX_GAP_S = 0.15
/** This pace would take a ball the length of the table, which is no way to adjust it. */
const BRISK_MM_S = 900

function travel({ samples }: Track): { totalMm: number; freeMm: number; briskMm: number } {
  let [totalMm, freeMm, briskMm] = [0, 0, 0]
  for (let i = 1; i < samples.length; i++) {
    const [from, to] = [samples[i - 1], samples[i]]
    const stepMm = distanceMm(from, to)
    totalMm += stepMm
    if (Math.max(from.crowding, to.crowding) >= FREE_CROWDING || to.t - from.t >= MAX_GAP_S) continue
    freeMm += stepMm
    if (stepMm > BRISK_MM_S * (to.t - from.t)) briskMm += stepMm
  }
  return { totalMm, freeMm, briskMm }
}

function rolled(track: Track): boolean {
  // A ball that is simply somewhere else, after a gap or a cut in the pictures, was not seen to roll.
  if (track.samples.length < (track.onTable ? MIN_ROLLING_SAMPLES : MIN_ROLLING_SAMPLES - 1)) return false
  const { totalMm, freeMm } = travel(track)
  return freeMm > PLAINLY_ROLLED_MM || (freeMm > MIN_FREE_MM && freeMm > FREE_SHARE * totalMm)
}

/** Whether a ball was struck, and not picked up, carried, nudged into place or left to drop off a lip. */
export function wasStruck(table: TableSize, ball: Track, tracks: readonly Track[], cueSeen: boolean): boolean {
  if (ball.colour !== 'white') return travel(ball).freeMm > PLAINLY_ROLLED_MM / 2
  if (!cueSeen && ball.samples[0].t - ball.stoppedAt < ADDRESS_S) return false
  const others = tracks.some((track) => track !== ball && rolled(track))
  if (others || cueSeen) return others || rolled(ball)
  // A cue ball that was just put down gets rolled and nudged into place, but gently.
  const mayBeNudged = ball.placed && travel(ball).briskMm < PLAINLY_ROLLED_MM
  const stayedInJaws = ball.samples.every((sample) => nearestPocket(table, sample).inJaws)
  return rolled(ball) && !mayBeNudged && !wasLifted(table, ball) && !stayedInJaws
}

/** Fingers that come over the rail go unnoticed. The ball then seems to drift, or to pass over the cushion, and is gone. */
function wasLifted(table: TableSize, { onTable, samples, origin }: Track): boolean {
  const isOffTheBed = (sample: Sample): boolean => gapToNearestRail(table, sample) < 0
  return !onTable && samples.every((sample) => distanceMm(sample, origin) < table.ballDiameter || isOffTheBed(sample))
}
