import { distanceMm } from '../../../rules/balls'
import { across, along, heading, inner, leftOf, minus, size, times, type Vector } from '../../plane'
import { gapToNearestRail, nearestPocket } from '../edges'
import { MOST_SLOWING_MM_S2, type Motion } from './context'
import { HANDLED } from './handled'
import { positionOn, type Launch, type Leg, type Path } from './path'
import { isBacked, rowBehind } from './row'

/** A resting ball in the way of a leg of the cue ball's path. */
export interface Hit {
  readonly path: Path
  readonly afterMm: number
  /** How far the two balls would overlap if the cue ball carried straight on. */
  readonly overlapMm: number
  /** How far `afterMm` moves for each millimetre that the line is off to one side. */
  readonly leverage: number
}

/** The line of a moving ball is good to about this many pixels, and to this many at worst. */
export const LINE_ERROR_PX = 0.35
const LINE_SLACK_PX = 2.5
/** A ball that goes this far was certainly hit, however little its picture says about by what. */
export const CERTAIN_TRAVEL_PX = 8
/** A neighbour shifts the fit of a resting ball by less than this. */
export const PUSHED_PX = 0.55
/** A smaller change of velocity, or one further off the line of centres, can come from uneven frame times. */
const GLANCE = { speedShare: 0.4, cos: 0.8 }
/** A slower cue ball may just have rolled to a stop. */
const MIN_BLOW_MM_S = 60

export interface Hits {
  /** Nearest first. */
  readonly possible: Hit[]
  /** The likeliest to be first. */
  readonly first?: Hit
  /** The one that was first if `first` was narrowly missed. */
  readonly instead?: Hit
}

/** The balls that the cue ball may have hit along a leg by a given time. */
export function ballsHit(motion: Motion, leg: Leg, until: number): Hits {
  const { table } = motion
  // In a pack everything moves, so a ball that the line just misses was moved by the one that it hits squarely.
  const missMm = 2 * LINE_ERROR_PX * motion.pixelMm(leg.position, leftOf(heading(leg.velocity)))
  const moved = hitsAlong(motion, leg).filter(
    (hit) => believed(motion, hit, leg, until) && !onlySeemedToMove(motion, hit, leg),
  )
  const squarely = (hit: Hit): boolean =>
    moved.some((other) => other.overlapMm > missMm && Math.abs(other.afterMm - hit.afterMm) < table.ballDiameter)
  const possible = moved.filter((hit) => hit.overlapMm > -missMm || (!squarely(hit) && sentOffBy(hit, leg)))
  // A square hit just beyond a ball that the line only skims can turn the cue ball into that one too.
  const instead = (skim: Hit): Hit | undefined =>
    possible.find(
      (hit) =>
        skim.overlapMm < missMm &&
        hit.overlapMm > 2 * missMm &&
        hit.afterMm > skim.afterMm &&
        hit.afterMm < skim.afterMm + table.ballDiameter / 2,
    )
  const isLikely = (hit: Hit): boolean =>
    hit.overlapMm >= 2 * missMm || (sentOffBy(hit, leg) && !(hit.overlapMm < 0 && instead(hit)))
  const first = possible.find(isLikely) ?? possible.at(0)
  return { first, possible, instead: first && instead(first) }
}

function hitsAlong({ paths, cueBall, table, pixelMm }: Motion, leg: Leg): Hit[] {
  const direction = heading(leg.velocity)
  const slackMm = LINE_SLACK_PX * pixelMm(leg.position, leftOf(direction))
  const hits: Hit[] = []
  for (const path of paths) {
    const offset = minus(path.origin, leg.position)
    const aside = Math.abs(across(direction, offset))
    if (path === cueBall || aside > table.ballDiameter + slackMm || inner(direction, offset) < -slackMm) continue
    const short = Math.sqrt(Math.max(0, table.ballDiameter ** 2 - aside ** 2))
    const leverage = aside / Math.max(short, 0.2 * aside)
    hits.push({ path, afterMm: inner(direction, offset) - short, overlapMm: table.ballDiameter - aside, leverage })
  }
  return hits.sort((a, b) => a.afterMm - b.afterMm)
}

/** Whether a ball left along the line of centres, as it must have if this is the touch that moved it. */
function sentOffBy({ path, afterMm }: Hit, leg: Leg): boolean {
  const launch = path.launches.at(0)
  if (!launch || launch.travelMm < CERTAIN_TRAVEL_PX * path.pixelMm) return true
  const normal = heading(minus(path.origin, along(leg.position, heading(leg.velocity), afterMm)))
  return inner(normal, heading(launch.velocity)) > 0.5
}

/** A ball on the lip of a pocket can be potted and go next to no distance. */
function plainlyMoved({ isPotted, launches, pixelMm }: Path): boolean {
  return isPotted || launches.some(({ travelMm }) => travelMm >= CERTAIN_TRAVEL_PX * pixelMm)
}

/** A ball that passes close by shifts the reading of one at rest. A touch leaves it further along the line of centres. */
function onlySeemedToMove(motion: Motion, { path, afterMm, overlapMm }: Hit, leg: Leg): boolean {
  if (plainlyMoved(path)) return false
  const direction = heading(leg.velocity)
  const centres = heading(minus(path.origin, along(leg.position, direction, afterMm)))
  if (overlapMm > LINE_SLACK_PX * motion.pixelMm(path.origin, centres) || isBacked(motion, path, centres)) return false
  // So short a move from a quick cue ball can only be a feather, which sends the ball square to its line.
  const shift = minus(motion.restingPlace(path), path.origin)
  const mostForward = Math.sqrt(2 * MOST_SLOWING_MM_S2 * size(shift)) / size(leg.velocity)
  const forward = Math.min(inner(centres, direction), mostForward)
  const aside = Math.sign(across(direction, centres)) * Math.sqrt(1 - forward * forward)
  const normal = along(times(direction, forward), leftOf(direction), aside)
  return inner(shift, normal) < PUSHED_PX * motion.pixelMm(path.origin, normal)
}

function believed(motion: Motion, hit: Hit, leg: Leg, until: number): boolean {
  const { cueBall, frameS, table } = motion
  const launch = hit.path.launches.at(0)
  const t = leg.t + hit.afterMm / size(leg.velocity)
  if (launch && launch.earliest < Math.min(t, until) + frameS) return true
  // A ball against a cushion or in a pack can take a blow and stay where it is; then the cue ball does not get past.
  const pixel = hit.path.pixelMm
  const normal = heading(minus(hit.path.origin, positionOn(leg, t)))
  if (t < until && passedOn(motion, hit.path, normal, t)) return true
  const after = cueBall.legOutOf(cueBall.indexAt(t) + 2).velocity
  const asideMm = motion.pixelMm(hit.path.origin, leftOf(heading(leg.velocity)))
  const isInTheWay = hit.overlapMm >= (LINE_SLACK_PX + hit.afterMm / Math.max(leg.spanMm, pixel)) * asideMm
  if (
    !isInTheWay &&
    !(hit.overlapMm > 0 && glancedOff(motion, { ...leg, position: positionOn(leg, t) }, after, normal))
  )
    return false
  const closing = inner(leg.velocity, normal)
  const stopped = inner(after, normal) < 0.6 * closing
  const nearest = Math.min(...cueBall.samples.map((sample) => distanceMm(sample, hit.path.origin)))
  const arrived = nearest < table.ballDiameter + 0.6 * size(leg.velocity) * frameS + pixel
  // It can go to a near cushion or a jaw, and be kissed back into its place, between two pictures. But a jaw also
  // turns the cue ball at any angle, so there a picture must show the two together.
  const isOnAJaw =
    nearestPocket(table, hit.path.origin).inJaws &&
    nearest < table.ballDiameter + pixel &&
    gapToNearestRail(table, positionOn(leg, t)) > 0
  const isHeld = isOnAJaw || isBacked(motion, hit.path, normal, closing * frameS)
  return stopped && arrived && closing > MIN_BLOW_MM_S && isHeld
}

/** Whether the cue ball was turned sharply away from a ball, where no cushion could have done it. */
function glancedOff({ table, frameS }: Motion, { position, velocity }: Leg, after: Vector, normal: Vector): boolean {
  const change = minus(velocity, after)
  const stepMm = size(velocity) * frameS
  return (
    size(change) > GLANCE.speedShare * size(velocity) &&
    inner(heading(change), normal) > GLANCE.cos &&
    gapToNearestRail(table, position) > stepMm
  )
}

/** Whether a blow at `t` came out at the far end of a row of touching balls, the rest of which need not stir. */
function passedOn(motion: Motion, ball: Path, normal: Vector, t: number): boolean {
  const { frameS, restingPlace, pixelMm } = motion
  const leftThen = ({ earliest, latest, travelMm, path, origin }: Launch): boolean =>
    earliest < t + frameS &&
    latest > t - frameS &&
    (travelMm > HANDLED.px * path.pixelMm ||
      inner(minus(restingPlace(path), origin), normal) > PUSHED_PX * pixelMm(origin, normal))
  return [...rowBehind(motion, ball, normal).keys()].some(({ launches }) => launches.slice(0, 1).some(leftThen))
}
