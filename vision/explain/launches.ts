import { distanceMm, type TablePoint } from '../../rules/balls'
import { pocketPoint } from '../../rules/table'
import { FASTEST_MM_S } from '../follow/likeness'
import { ellipse, NOTHING, outer, plus, varianceOf } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { along, heading, dot, minus, size, times, type Vector } from '../plane'
import { nearestPocket } from '../pockets'
import { gapToRail, RAILS } from '../rails'
import { clamp } from '../statistics'
import { revised, type Evidence, type Hypothesis } from './hypothesis'
import { mirrored, slideFor } from './impacts'
import type { Journey, Leg } from './journey'

/** The cue's line is read to this many radians, but for this share of the time. */
const AIM = { error: 0.05, misread: 0.05 }
/** The chance that a ball's first pictures do not show how it was sent, since it met something else at once. */
const OFF_LINE = 0.02
/** How much less often a player strikes the cue ball into a cushion beside it than away from one. */
const INTO_CUSHION = 0.05

/** The ways in which a run may have begun: as another ball sent it, or toward something that explains its first picture. */
export function launches(evidence: Evidence, ball: Journey, run: Leg): Hypothesis[] {
  const { table } = evidence.camera
  const cause = evidence.causes.get(run)
  // No object ball leaves before the first is hit.
  const hitAt = cause?.blow.t ?? Math.min(...[...evidence.causes.values()].map(({ blow }) => blow.t))
  const launch =
    hitAt < run.launch.latest ? { ...run.launch, earliest: Math.max(run.launch.earliest, hitAt) } : run.launch
  const [first, second, third] = [0, 1, 2].map((index) => run.samples.at(index))
  const from = run.from ?? first
  if (!from) return []
  const begin = (
    t: number,
    direction: Vector,
    speed: number,
    angleError: number,
    slackMm: number,
    score: number,
  ): Hypothesis => ({
    score,
    start: t,
    estimate: {
      t,
      place: from,
      velocity: times(direction, speed),
      pp: plus(from.covariance, outer(times(direction, slackMm))),
      pv: NOTHING,
      vv: ellipse(direction, 0.35 * speed + 10, angleError * speed + 2),
    },
    incidents: [],
    slidesUntil: t + slideFor(speed),
    isStraight: true,
    struckBy: cause?.by,
  })
  if (!run.from) {
    const velocity = second ? times(minus(second, from), 1 / (second.t - from.t)) : { x: 1, y: 0 }
    return [begin(from.t, heading(velocity), size(velocity), 0.3, 0, 0)]
  }
  const isInPack = evidence.journeys.some(
    (other) =>
      other !== ball && other !== cause?.by && distanceMm(other.before ?? other.after, from) < 2 * table.ballDiameter,
  )
  const isCued = run === evidence.striker.runs[0]
  const aim = isCued ? evidence.aim : undefined
  const offLine = isInPack ? OFF_LINE : OFF_LINE ** 2
  /** Its prior is the share of all directions and speeds that it stands for. */
  const toward = (target: TablePoint, arrives: number, speeds: readonly number[], errorMm: number): Hypothesis[] => {
    const awayMm = Math.max(1, distanceMm(target, from))
    const angleError = Math.min(0.6, 0.01 + errorMm / awayMm)
    const slowest = awayMm / Math.max(1e-3, arrives - launch.earliest)
    const possible = speeds.filter((speed) => speed > slowest && speed < FASTEST_MM_S)
    const direction = heading(minus(target, from))
    // A ball leaves along the line of centres.
    const turn = cause
      ? Math.acos(clamp(dot(direction, cause.blow.normal), -1, 1)) /
        Math.hypot(angleError, 2 * cause.blow.angleError, 0.1)
      : 0
    const offAim = aim ? Math.acos(clamp(dot(direction, aim), -1, 1)) / Math.hypot(angleError, AIM.error) : 0
    const prior = Math.log(
      0.1 * angleError * (offLine + Math.exp(-(turn * turn) / 2)) * (AIM.misread + Math.exp(-(offAim * offAim) / 2)),
    )
    return [
      ...possible,
      ...(slowest < FASTEST_MM_S
        ? [Math.max(slowest, awayMm / Math.max(1e-3, arrives - Math.max(from.t, launch.earliest)))]
        : []),
    ].map((speed) => begin(arrives - awayMm / speed, direction, speed, angleError, 0.15 * Math.min(awayMm, 150), prior))
  }
  const sent = cause && [
    begin(
      Math.min(cause.blow.t, launch.latest - 1e-3),
      cause.blow.normal,
      cause.blow.closingSpeed,
      Math.hypot(0.06, cause.blow.angleError),
      0.01 * cause.blow.closingSpeed,
      0,
    ),
  ]
  const errorMm = 2 * Math.sqrt(varianceOf(from.covariance))
  const errorTo = ({ covariance }: Measurement): number => Math.max(errorMm, Math.sqrt(varianceOf(covariance)))
  const speeds = [1.05, 1.7, 3.5].map((factor) => factor * launch.speed)
  const direct = first
    ? [
        ...toward(first, first.t, speeds, errorTo(first)),
        // The first reading may be of the cue's tip, or have been pulled by it.
        ...(second && third
          ? toward(
              second,
              second.t,
              [1, 2].map((factor) => (factor * distanceMm(second, third)) / (third.t - second.t)),
              errorTo(second),
            )
          : []),
        ...RAILS.filter(
          ({ normal }) => gapToRail(table, normal, from) < 2 * launch.speed * (first.t - launch.earliest) + 10,
        )
          .flatMap(({ normal }) => toward(mirrored(evidence, normal, first), first.t, speeds.slice(1, 2), errorMm + 10))
          .map((one) => revised(one, isCued && !aim ? Math.log(INTO_CUSHION) : 0)),
      ]
    : [
        begin(
          Math.max(launch.t, launch.earliest),
          heading(minus(pocketPoint(table, nearestPocket(table, from)), from)),
          launch.speed,
          0.3,
          0,
          -5,
        ),
      ]
  const throughOthers = evidence.journeys.flatMap((other) =>
    other.runs.flatMap((theirs) => {
      const { t, direction, speed, latest } = theirs.launch
      if (
        other === ball ||
        other === evidence.striker ||
        evidence.causes.has(theirs) ||
        !theirs.from ||
        latest < launch.earliest ||
        t > launch.latest + 0.02
      )
        return []
      if (ball !== evidence.striker && distanceMm(theirs.from, from) > 4 * table.ballDiameter + 0.1 * speed) return []
      const place = theirs.from
      const through = (line: Vector, offMm: number): Hypothesis[] =>
        toward(
          along(place, line, -table.ballDiameter),
          Math.min(t, launch.latest - 1e-3),
          [1.3 * Math.hypot(speed, first ? launch.speed : 0)],
          offMm,
        )
      // Its first picture may come after a cushion, and then says nothing of where it was hit.
      const anywhere =
        !direction || ball === evidence.striker ? through(heading(minus(place, from)), table.ballDiameter / 2) : []
      return [...(direction ? through(direction, errorMm + 5) : []), ...anywhere]
    }),
  )
  // A cue ball that meets something before its first picture shows nothing of its line, but the cue did.
  const isHemmed = evidence.journeys.some(
    (other) =>
      other !== ball &&
      first &&
      distanceMm(other.before ?? other.after, from) < distanceMm(first, from) + table.ballDiameter,
  )
  const aimed =
    aim && first && isHemmed
      ? toward(along(from, aim, distanceMm(first, from)), first.t, speeds, AIM.error * distanceMm(first, from))
      : []
  const all = [...(sent ?? []), ...direct, ...throughOthers, ...aimed]
  return all.length > 0 ? all : [begin(launch.earliest, launch.direction ?? { x: 1, y: 0 }, FASTEST_MM_S, 0.3, 0, 0)]
}
