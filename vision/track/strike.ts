// Tells a stroke from the other things that move balls: hands, a feathering cue, and a stroke already under way.
import { distanceMm, type TablePoint } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { freeMm, hasRolled, HELD_CROWDING, ROLLED_MM } from '../follow/rolling'
import type { Run, Track } from '../follow/track'
import { linkedTo } from '../linked'
import { distanceToSegment, dot, minus } from '../plane'

/** A ball that the cue has struck, and the run that it began. The run is undefined while the ball is hidden. */
export interface Strike {
  readonly ball: Track
  readonly run?: Run
  /** No later than the strike. */
  readonly t: number
}

/** Nobody strikes a ball sooner than this after it has come to rest. */
const ADDRESS_S = 0.3

/** A cue ball that is too fast to be seen sends a ball at least this share as far as it came. */
const UNSEEN_SHARE = 0.1

/** `since` is when watching began. */
export function strikeAmong(
  table: TableSize,
  tracks: readonly Track[],
  white: Track | undefined,
  since: number,
): Strike | undefined {
  const others = tracks.filter((track) => track !== white && track.colour)
  const run = white?.run
  if (white && run && !run.isSpent) {
    const t = (run.from ?? run.samples[0]).t
    const isPlayed = run.from
      ? wasAddressed(run, since) && !wasHit(table, run, others)
      : t - since > ADDRESS_S && freeMm(run) > ROLLED_MM.plainly
    const hasSent = ({ runs }: Track): boolean => runs.some((other) => other.leftBy >= t && wasSentBy(run, other))
    if (isPlayed && (hasRolled(run) || others.some((other) => hasSent(other) || hasKnocked(table, run, other))))
      return { ball: white, run, t: Math.min(t, ...others.flatMap((other) => setOffJustBefore(other, t))) }
  }
  const runs = others.flatMap((track) => track.runs)
  if (white?.hidden && runs.some((one) => one.from && one.leftBy >= white.at.t && freeMm(one) > ROLLED_MM.plainly))
    return { ball: white, t: white.at.t }
  const cued = others.find((track) => track.run?.cued && hasSetOffAlone(table, track, tracks))
  if (!cued?.run?.from) return undefined
  const { from, leftBy } = cued.run
  if (white && run?.from && hasGoneBy(table, white, leftBy)) return { ball: white, run, t: run.from.t }
  return white && hasDriven(table, white, others, from.t)
    ? { ball: white, t: from.t }
    : { ball: cued, run: cued.run, t: from.t }
}

/** Whether a ball has left its rest and plainly rolled, with no other to send it. */
export function hasSetOffAlone(table: TableSize, { run }: Track, tracks: readonly Track[]): boolean {
  return !!run && run.restedS >= ADDRESS_S && freeMm(run) > ROLLED_MM.plainly && !wasHit(table, run, tracks)
}

/** Readings in a pack waver, so the further a cue ball must have gone unseen, the further a ball at a place must go to show it. */
export function tellingMm({ from, samples }: Run, place: TablePoint): number {
  const unseenMm = Math.min(...[...(from ? [from] : []), ...samples].map((seen) => distanceMm(seen, place)))
  return Math.min(ROLLED_MM.plainly, UNSEEN_SHARE * unseenMm)
}

/** A cue ball that rebounds through its own place seems to leave only after the ball that it hit. */
function setOffJustBefore({ run }: Track, t: number): number[] {
  return run?.from && run.restedS >= ADDRESS_S && t - run.from.t < ADDRESS_S && hasRolled(run) ? [run.from.t] : []
}

function wasSentBy(run: Run, other: Run): boolean {
  return !!other.from && hasRolled(other) && freeMm(other) > tellingMm(run, other.from)
}

/** A cue that points at the cue ball points at the ball beyond it too, which may be the first that is seen to roll. */
function hasGoneBy({ ballDiameter }: TableSize, { run, state, at }: Track, t: number): boolean {
  if (!run?.from || run.leftBy > t || run.leftBy < t - ADDRESS_S) return false
  return state === 'lost' || distanceMm(run.from, at) > ballDiameter
}

/**
 * A cue ball that is stunned into a ball or a pack right beside it hardly moves, and the cue then seems to have struck
 * one that leaves.
 */
function hasDriven({ ballDiameter }: TableSize, white: Track, others: readonly Track[], t: number): boolean {
  const placeOf = ({ origin, run, at }: Track): TablePoint => origin ?? run?.from ?? at
  const pack = linkedTo(white, others, (a, b) => distanceMm(placeOf(a), placeOf(b)) < 1.3 * ballDiameter)
  return pack.slice(1).some(({ run }) => {
    const [from, first] = [run?.from, run?.samples.at(0)]
    if (!from || !first || Math.abs(from.t - t) > ADDRESS_S) return false
    return dot(minus(first, from), minus(from, placeOf(white))) > 0
  })
}

/**
 * In a short stroke neither ball may be seen to roll: one is gone, and the cue ball was beside its place as it went, with
 * no hand round it. The player may have crowded it until then.
 */
function hasKnocked({ ballDiameter }: TableSize, { from, samples }: Run, { run, state }: Track): boolean {
  const place = run?.from
  if (!from || !run || !place) return false
  const since = samples.filter(({ t }) => t >= place.t)
  const last = since.at(-1)
  if (!last || since.length < 3 || Math.abs(run.leftBy - since[0].t) > ADDRESS_S) return false
  const isGone = state === 'lost' || distanceMm(run.samples.at(-1) ?? from, place) > ballDiameter
  return (
    isGone &&
    since.every(({ crowding }) => crowding < HELD_CROWDING) &&
    distanceMm(from, last) > ROLLED_MM.least &&
    since.some((sample) => distanceToSegment(place, from, sample) < 1.3 * ballDiameter)
  )
}

/** A ball in the first pictures may have been rolling all along, too slowly to show until now. */
function wasAddressed({ from, restedS, samples }: Run, since: number): boolean {
  if (!from || restedS >= ADDRESS_S) return !!from
  const [first, second] = samples
  const speed = second ? distanceMm(first, second) / (second.t - first.t) : 0
  return from.t - restedS <= since && restedS * speed > 2 * ROLLED_MM.least
}

/** Whether another ball that was already rolling came up to it as it left. One that it touched may be seen to leave first. */
export function wasHit({ ballDiameter }: TableSize, run: Run, tracks: readonly Track[]): boolean {
  const { from, leftBy } = run
  const passes = ({ samples }: Run): boolean =>
    samples.some(
      (to, i) =>
        from &&
        i > 0 &&
        samples[i - 1].t < from.t &&
        to.t > from.t - 0.3 &&
        to.t <= leftBy &&
        dot(minus(to, samples[i - 1]), minus(from, samples[i - 1])) > 0 &&
        distanceToSegment(from, samples[i - 1], to) < 2 * ballDiameter,
    )
  return tracks.some(({ runs }) => runs.some((other) => other !== run && passes(other) && hasRolled(other)))
}
