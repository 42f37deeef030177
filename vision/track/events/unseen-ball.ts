import { distanceMm } from '../../../rules/balls'
import type { Doubt } from '../../../rules/observations'
import { minus, size, times, type Vector } from '../../plane'
import { gapToNearestRail } from '../edges'
import type { Sample } from '../track'
import { contactEvent, inOrder, type Motion, type PossibleHit, type TimedEvent } from './context'
import { HANDLED } from './handled'

/** The cloth drags a sliding ball less hard than this. */
const MOST_DRAG_MM_S2 = 2200
/** Uneven frame times change a measured speed by up to this share. */
const TIMING_SHARE = 0.2
const NOISE_PX = 1
/** Pictures on each side of a turn. */
const SIDE = 2

/** If the cue ball was turned in the open before `until`, it hit a ball that was set down unnoticed. */
export function unseenBall(motion: Motion, until: number): PossibleHit | undefined {
  const { cueBall, latecomers } = motion
  const turn = latecomers.length > 0 ? cueBall.samples.find((at, i) => at.t < until && isTurn(motion, i)) : undefined
  if (!turn) return undefined
  const colours = [...new Set(latecomers.map(({ colour }) => colour))]
  const contacts = colours.map((colour) => contactEvent(turn.t, cueBall.colour, colour))
  const doubt = (others: readonly TimedEvent[]): Doubt => ({
    kind: 'first-contact',
    question: `Did the cue ball hit the ${colours.join(' or the ')}?`,
    alternatives: [
      ...colours.map((colour, i) => ({ label: `It hit the ${colour}`, events: inOrder([contacts[i], ...others]) })),
      { label: 'It did not', events: others },
    ],
  })
  return { contact: contacts[0], doubt }
}

/** Whether the cue ball's velocity changed, between this sample and the next, as only a collision changes it. */
function isTurn({ cueBall, paths, latecomers, table, pixelMm }: Motion, index: number): boolean {
  const run = index > SIDE ? cueBall.samples.slice(index - SIDE, index + SIDE + 2) : []
  if (run.length < 2 * SIDE + 2 || run.some(({ resting, crowding }) => resting || crowding > 2 * HANDLED.crowding))
    return false
  const [from, into, outOf, to] = [run[0], run[SIDE], run[SIDE + 1], run[run.length - 1]]
  const [before, after] = [velocityBetween(from, into), velocityBetween(outOf, to)]
  const apartS = (to.t + outOf.t - into.t - from.t) / 2
  const noiseMmS = (NOISE_PX * pixelMm(into)) / (into.t - from.t)
  // A video that was made at another rate than the camera's has even steps at uneven times.
  const afterIfEven = times(after, (to.t - outOf.t) / (into.t - from.t))
  const change = Math.min(size(minus(after, before)), size(minus(afterIfEven, before)))
  if (change < MOST_DRAG_MM_S2 * apartS + TIMING_SHARE * size(before) + noiseMmS) return false
  // A bounce earlier in the run makes `before` far slower than the ball is.
  const stepMm = Math.max(...run.slice(1).map((sample, i) => distanceMm(sample, run[i])))
  const known = paths.filter((path) => path !== cueBall && !latecomers.includes(path))
  return run.every(
    (sample) =>
      gapToNearestRail(table, sample) > stepMm &&
      known.every((path) => distanceMm(path.at(sample.t), sample) > table.ballDiameter + stepMm),
  )
}

function velocityBetween(from: Sample, to: Sample): Vector {
  return times(minus(to, from), 1 / (to.t - from.t))
}
