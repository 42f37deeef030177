// Joins two cameras' measurements of each ball in a stroke, so that one fit explains them all.
import { countOf, distanceMm, type TablePoint } from '../../rules/balls'
import { legsOf, type Journey } from '../explain/journey'
import { MOVED_MM } from '../explain/unseen'
import type { Run } from '../follow/track'
import { pooled } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { along, minus } from '../plane'
import type { StrokeRecord } from '../track/record'
import { between, matches, overlapsAny, sighted } from './tables'

/** A sample is on the other camera's path within this, and this share of the step, which may have cut a corner. */
const ON_PATH = { mm: 15, steps: 0.5 }
/** With fewer of their samples on one path, two tracks are not of one ball all the way. */
const AGREED_SHARE = 0.75
/** Samples closer in time than this would give a speed that is all noise. */
const APART_S = 0.008

/** A record on another clock, with each measurement moved by `move`. */
export function restated(record: StrokeRecord, laterS: number, move: (at: Measurement) => Measurement): StrokeRecord {
  const moved = (at: Measurement): Measurement => ({ ...move(at), t: at.t + laterS })
  const journeys = record.journeys.map((ball) =>
    withRuns(
      { ...ball, before: ball.before && moved(ball.before), after: moved(ball.after) },
      ball.runs.map((run) => ({
        ...run,
        from: run.from && moved(run.from),
        samples: run.samples.map(moved),
        leftBy: run.leftBy + laterS,
        stoppedAt: run.stoppedAt === undefined ? undefined : run.stoppedAt + laterS,
      })),
    ),
  )
  const striker = journeys[record.journeys.indexOf(record.striker)]
  return { ...record, journeys, striker, struckAt: record.struckAt + laterS, until: record.until + laterS }
}

export function withRuns(ball: Journey, runs: readonly Run[]): Journey {
  return { ...ball, runs: legsOf(runs, ball.ending === 'lost') }
}

/** Each ball of `own` with the same ball in `theirs`: by where it lay, or for one that came to light, where it ended. */
export function twinsOf(own: StrokeRecord, theirs: StrokeRecord): Map<Journey, Journey> {
  const twins = new Map<Journey, Journey>()
  for (const end of ['before', 'after'] as const) {
    const taken = new Set([...twins].flat())
    const [mine, others] = [own, theirs].map(({ journeys, camera }) =>
      journeys.flatMap((ball) => {
        const at = ball[end]
        return at && !taken.has(ball) ? { ...sighted(camera, ball.colour, at, false), ball } : []
      }),
    )
    matches(mine, others, own.camera.table.ballDiameter).forEach((match, i) => {
      if (match !== undefined) twins.set(mine[i].ball, others[match].ball)
    })
  }
  return twins
}

/** The records must be on one clock. Where they disagree on which ball went where, `lead` is believed. */
export function joinRecords(lead: StrokeRecord, other: StrokeRecord): StrokeRecord {
  const { ballDiameter } = lead.camera.table
  const twins = twinsOf(lead, other)
  const ends = (but: Journey): TablePoint[] =>
    lead.journeys.flatMap((ball) => (ball !== but && ball.before && ball.ending === 'seen' ? ball.after : []))
  const joined = lead.journeys.map((ball) => {
    const twin = twins.get(ball)
    if (!twin) return ball
    const isFuller = shownOf(twin) > shownOf(ball)
    if (agree(ball, twin)) return isFuller ? interleaved(twin, ball) : interleaved(ball, twin)
    // In a pack each camera may follow another red, and two tracks must not end on one ball.
    return isFuller && !overlapsAny(twin.after, ends(ball), ballDiameter) ? twin : ball
  })
  const lay = joined.flatMap(({ before }) => before ?? [])
  const paired = new Set(twins.values())
  const unshared = other.journeys.filter(
    (ball) =>
      !paired.has(ball) &&
      ball.before &&
      !overlapsAny(ball.before, lay, ballDiameter) &&
      countOf(joined, ball.colour) < countOf(other.journeys, ball.colour),
  )
  return {
    ...lead,
    journeys: [...joined, ...unshared],
    striker: joined[lead.journeys.indexOf(lead.striker)],
    notes: { ...other.notes, ...lead.notes },
  }
}

/** Orders two journeys of one ball by how much of it they show. */
function shownOf({ before, ending, runs }: Journey): number {
  const lastSeen = runs.at(-1)?.samples.at(-1)?.t ?? runs.at(-1)?.from?.t
  const isWhole = ending === 'seen' && before
  return isWhole ? Infinity : (lastSeen ?? -Infinity)
}

/** Where a ball was at a time within one of its runs, and how far it went between those two pictures. */
export function placeAt({ runs }: Journey, t: number): (Measurement & { readonly stepMm: number }) | undefined {
  for (const { samples } of runs) {
    const next = samples.findIndex((sample) => sample.t >= t)
    if (next < 1) continue
    const [from, to] = [samples[next - 1], samples[next]]
    const place = along(from, minus(to, from), (t - from.t) / (to.t - from.t))
    return { ...to, ...place, t, stepMm: distanceMm(from, to) }
  }
  return undefined
}

/** Undefined where `ball` has nothing to compare the sample with. */
function isOnPath(ball: Journey, sample: Measurement): boolean | undefined {
  const place = placeAt(ball, sample.t)
  return place && distanceMm(place, sample) < ON_PATH.mm + ON_PATH.steps * place.stepMm
}

function agree(a: Journey, b: Journey): boolean {
  if (a.ending === 'seen' && b.ending === 'seen' && distanceMm(a.after, b.after) > 2 * ON_PATH.mm) return false
  const checks = b.runs.flatMap(({ samples }) => samples.flatMap((sample) => isOnPath(a, sample) ?? []))
  return checks.filter(Boolean).length >= AGREED_SHARE * checks.length
}

/** `base`'s runs, with the other camera's samples between its own. */
function interleaved(base: Journey, other: Journey): Journey {
  const theirs = other.runs.flatMap(({ samples }) => samples).filter((sample) => isOnPath(base, sample) !== false)
  // A twitch shows only against the same camera's reading of where the ball lay.
  const isTwitch = base.runs.length > 0 && distanceMm(base.before ?? base.after, base.after) < 2 * MOVED_MM
  if (isTwitch && base.runs.every(({ samples }) => samples.every((at) => distanceMm(at, base.after) < 2 * MOVED_MM)))
    return base
  const mean = (own: Measurement, twin?: Measurement): Measurement =>
    twin && distanceMm(own, twin) < ON_PATH.mm
      ? { ...between(own, own.covariance, twin, twin.covariance), covariance: pooled(own.covariance, twin.covariance) }
      : own
  const before = base.before && mean(base.before, other.before)
  const isPlaced = base.ending === 'seen' && other.ending === 'seen'
  const after = isPlaced ? mean(base.after, other.after) : base.after
  const runs = base.runs.map((run): Run => {
    const from = run.from && run === base.runs[0] && before ? { ...before, t: run.from.t } : run.from
    const [start, end] = [(run.from ?? run.samples[0]).t, run.samples.at(-1)?.t ?? -Infinity]
    const isNew = ({ t }: Measurement): boolean =>
      t > start + APART_S && t < end && run.samples.every((own) => Math.abs(own.t - t) > APART_S)
    const samples = [...run.samples, ...theirs.filter(isNew)].sort((a, b) => a.t - b.t)
    return { ...run, from, samples, leftBy: Math.min(run.leftBy, samples.at(0)?.t ?? Infinity) }
  })
  const wasHidden = (place: TablePoint): boolean =>
    base.wasHidden(place) && (other.ending !== 'lost' || other.wasHidden(place))
  return withRuns({ ...base, before, after, wasHidden }, runs)
}
