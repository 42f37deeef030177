import { distanceMm, type TablePoint } from '../../../rules/balls'
import { least } from '../../statistics'
import { gapToRail, nearestPocket, RAILS, type Rail } from '../edges'
import { CUSHION_RESTITUTION } from '../forecast'
import { across, along, distanceToSegment, heading, inner, minus, size, times, ZERO, type Vector } from '../../plane'
import type { Contact, Motion } from './context'
import { ballsHit, CERTAIN_TRAVEL_PX, LINE_ERROR_PX } from './hits'
import type { Launch, Leg, Path } from './path'

export interface FirstContact extends Contact {
  /** The cue ball as it arrives. */
  readonly arrival: Leg
  /** A cushion that the cue ball met so shortly before that no picture shows it. */
  readonly viaRail?: { readonly rail: Rail; readonly t: number }
  /** A ball of another colour that may just as well have been hit first, or at the same moment. */
  readonly rival?: Path
}

/** Two hits this close together are simultaneous under the rules. */
const SIMULTANEOUS_S = 0.002
/**
 * The cue ball's first contact. Pictures rarely catch it, so each leg of the cue ball's path is carried forward to the
 * first ball in its way, and believed if that ball then moves or the cue ball is turned.
 */
export function firstContact(motion: Motion): FirstContact | undefined {
  const { cueBall, paths, frameS } = motion
  const launches = paths.filter((path) => path !== cueBall).flatMap((path) => path.launches.slice(0, 1))
  const certain = launches.filter(({ travelMm, path }) => travelMm > CERTAIN_TRAVEL_PX * path.pixelMm)
  const noLaterThan = Math.min(...certain.filter((launch) => passesNear(motion, launch)).map(({ latest }) => latest))
  for (let k = 1; k < cueBall.samples.length && cueBall.samples[k].t < noLaterThan; k++) {
    const leg = cueBall.legInto(k)
    const next = cueBall.samples[k + 1]?.t ?? leg.t + 2 * frameS
    const until = Math.min(next, leg.t + 1) + frameS / 2
    // The first step holds the moment of the strike, so it says little about speed.
    const reachMm = size(leg.velocity) * (until - leg.t) * (k === 1 ? 3 : 1.1)
    const found = reachMm > 0 ? contactAhead(motion, leg, until, reachMm) : undefined
    if (found && !stillShort(motion, found, k + 1)) return found
  }
  return fromLaunches(motion, launches, noLaterThan)
}

/** The next picture still shows the cue ball on its way and the other ball at rest, so it gives the better line. */
function stillShort({ cueBall, table }: Motion, contact: FirstContact, next: number): boolean {
  const sample = cueBall.samples.at(next)
  const movedAt = contact.struck.launches.at(0)?.latest ?? Infinity
  if (!sample || sample.t >= movedAt || contact.viaRail) return false
  const toGo = minus(contact.arrival.position, sample)
  const direction = heading(contact.arrival.velocity)
  const onward = inner(direction, minus(sample, cueBall.samples[next - 1])) > 0
  return (
    onward &&
    inner(direction, toGo) > table.ballDiameter / 4 &&
    Math.abs(across(direction, toGo)) < table.ballDiameter / 4
  )
}

/** The contact on a leg's way, or on its way back from a cushion if `viaRail` is not yet given. */
function contactAhead(
  motion: Motion,
  leg: Leg,
  until: number,
  reachMm: number,
  viaRail?: FirstContact['viaRail'],
): FirstContact | undefined {
  const { table, cueBall } = motion
  const speed = size(leg.velocity)
  const direction = heading(leg.velocity)
  const toRail = (rail: Rail): number =>
    inner(direction, rail.outward) > 0
      ? gapToRail(table, rail, leg.position) / inner(direction, rail.outward)
      : Infinity
  const rail = least(RAILS, toRail) ?? RAILS[0]
  const railMm = Math.max(0, toRail(rail))
  const atRail = along(leg.position, direction, railMm)
  const reboundsWithin = (mm: number): boolean => railMm < mm && !nearestPocket(table, atRail).inJaws
  const offTheRail = (laterS: number): FirstContact | undefined => {
    const leftMm = reachMm + speed * laterS
    if (viaRail || !reboundsWithin(leftMm)) return undefined
    const t = leg.t + railMm / speed
    const velocity = along(leg.velocity, rail.outward, -(1 + CUSHION_RESTITUTION) * inner(leg.velocity, rail.outward))
    return contactAhead(motion, { ...leg, t, position: atRail, velocity }, until + laterS, leftMm - railMm, { rail, t })
  }
  const { first, possible, instead } = ballsHit(motion, leg, until)
  if (!first || first.afterMm >= (reboundsWithin(reachMm) ? railMm + cueBall.pixelMm : reachMm)) return offTheRail(0)
  const t = Math.min(leg.t + first.afterMm / speed, until)
  const position = along(leg.position, direction, first.afterMm)
  const errorMm = LINE_ERROR_PX * motion.pixelMm(position) * Math.max(1, first.afterMm / leg.spanMm)
  // So short a leg, carried so far, could be pointing at any ball.
  if (errorMm > table.ballDiameter / 8) return undefined
  const rival = possible.find(
    (hit) =>
      hit.path.colour !== first.path.colour &&
      (hit === instead ||
        hit.afterMm - first.afterMm < errorMm * (1 + hit.leverage + first.leverage) + SIMULTANEOUS_S * speed * 0.5),
  )
  const normal = heading(minus(first.path.origin, position))
  // It may only have skimmed by on its way in. The way that the ball went tells.
  const onReturn = first.overlapMm < motion.pixelMm(position) ? offTheRail(2 * motion.frameS) : undefined
  const went = heading(first.path.launches.at(0)?.velocity ?? ZERO)
  if (onReturn?.struck === first.path && inner(onReturn.normal, went) > inner(normal, went)) return onReturn
  const arrival = { ...leg, t, position }
  return { t, striker: cueBall, struck: first.path, normal, arrival, viaRail, rival: rival?.path }
}

/** Where the cue ball must have stood to send a ball off as it went. */
function ghostOf(table: Motion['table'], { origin, velocity }: Launch): TablePoint {
  return along(origin, heading(velocity), -table.ballDiameter)
}

function distanceFromCueBall({ cueBall, frameS }: Motion, launch: Launch, point: TablePoint): number {
  const from = Math.max(0, cueBall.indexAt(launch.earliest))
  const to = Math.min(cueBall.samples.length - 1, cueBall.indexAt(launch.latest + frameS) + 1)
  let nearest = distanceMm(point, cueBall.samples[from])
  for (let i = from; i < to; i++)
    nearest = Math.min(nearest, distanceToSegment(point, cueBall.samples[i], cueBall.samples[i + 1]))
  return nearest
}

/** A ball that a sleeve moves elsewhere on the table is no contact. */
function passesNear(motion: Motion, launch: Launch): boolean {
  const { cueBall, table, frameS } = motion
  const stepMm = size(cueBall.legInto(Math.max(1, cueBall.indexAt(launch.t))).velocity) * frameS
  return distanceFromCueBall(motion, launch, launch.origin) < 2 * table.ballDiameter + stepMm
}

/** With no sight of the cue ball on its way, the first ball hit is the nearest of the first to move. */
function fromLaunches(motion: Motion, launches: readonly Launch[], noLaterThan: number): FirstContact | undefined {
  const { cueBall, table, frameS } = motion
  const early = launches.filter((launch) => launch.earliest < noLaterThan && passesNear(motion, launch))
  const from = cueBall.samples[Math.max(0, cueBall.indexAt(noLaterThan - 1e-3))]
  const cost = (launch: Launch): number => distanceMm(from, ghostOf(table, launch)) + distanceMm(from, launch.origin)
  const first = noLaterThan < Infinity ? least(early, cost) : undefined
  if (!first) return undefined
  const close = (launch: Launch): boolean => cost(launch) - cost(first) < table.ballDiameter / 3
  const rival = early.find((launch) => launch.path.colour !== first.path.colour && close(launch))
  const t = Math.max(first.t, cueBall.samples[0].t + 1e-3)
  const position = ghostOf(table, first)
  const travel: Vector = minus(position, from)
  const velocity = times(
    heading(travel),
    Math.max(size(first.velocity), size(travel) / Math.max(frameS / 2, t - from.t)),
  )
  const arrival = { t, position, velocity, spanMm: 0 }
  return {
    t,
    striker: cueBall,
    struck: first.path,
    normal: heading(first.velocity),
    arrival,
    rival: rival?.path,
  }
}
