import { distanceMm } from '../../../rules/balls'
import { along, distanceToSegment, heading, inner, minus, size, type Vector } from '../../plane'
import { gapToRail, RAILS } from '../edges'
import type { Sample } from '../track'
import { MOST_SLOWING_MM_S2, type Motion } from './context'
import { HANDLED } from './handled'
import type { Path } from './path'

/** A ball that has kept its pace and line for this long is rolling, and has no spin left to stop or turn it. */
const STEADY = { seconds: 0.4, paceShare: 0.8, cos: Math.cos((5 * Math.PI) / 180) }
/** A ball must fall this many diameters short of where it had to roll, or stray as far from its line. */
const PLAINLY_DIAMETERS = 2
/** Nap and an uneven bed turn a slow ball by no more than this share of its run. */
const DRIFT = 0.15
/** A ball or a cushion this many diameters from touching it may be what stopped it. */
const CLEARANCE_DIAMETERS = 1

const isFree = ({ crowding }: Sample): boolean => crowding < HANDLED.crowding

/** Whether a ball rolled up to a hand or a cue, and there stopped or turned with nothing else in its way. */
export function wasStopped(motion: Motion, path: Path): boolean {
  const { samples } = path
  return samples.some((from, index) => {
    if (from.resting || !isFree(from) || index === samples.length - 1 || isFree(samples[index + 1])) return false
    const velocity = steadyVelocity(path, from)
    const freed = samples.find((sample, later) => later > index && isFree(sample))
    const to = freed && samples.find((sample) => sample.t > freed.t + STEADY.seconds && isFree(sample))
    // Where the pictures end, a ball that is still rolling has not been stopped.
    if (!to && !motion.settled) return false
    return velocity !== undefined && isThwarted(motion, path, from, velocity, to)
  })
}

function steadyVelocity(path: Path, at: Sample): Vector | undefined {
  const since = at.t - STEADY.seconds
  if (since < path.samples[0].t) return undefined
  const [start, middle] = [path.at(since), path.at(since + STEADY.seconds / 2)]
  const [early, late] = [minus(middle, start), minus(at, middle)]
  const pace = size(late) / size(early)
  const isSteady =
    pace > STEADY.paceShare && pace < 1 / STEADY.paceShare && inner(heading(early), heading(late)) > STEADY.cos
  return isSteady ? { x: (2 * late.x) / STEADY.seconds, y: (2 * late.y) / STEADY.seconds } : undefined
}

/** `to` is where the ball was once its new course had shown. With none, it had stopped by then. */
function isThwarted({ table, paths }: Motion, path: Path, from: Sample, velocity: Vector, to?: Sample): boolean {
  const end = to ?? path.samples[path.samples.length - 1]
  const [speed, direction] = [size(velocity), heading(velocity)]
  const rollingS = Math.min(to && !to.resting ? to.t - from.t : Infinity, speed / MOST_SLOWING_MM_S2)
  const leastMm = speed * rollingS - (MOST_SLOWING_MM_S2 * rollingS ** 2) / 2
  const onwardMm = inner(minus(end, from), direction)
  const asideMm = distanceMm(end, along(from, direction, onwardMm))
  const plainlyMm = PLAINLY_DIAMETERS * table.ballDiameter
  if (onwardMm > leastMm - plainlyMm && asideMm < plainlyMm + DRIFT * Math.abs(onwardMm)) return false

  // Out of sight, it could have gone on to a cushion or a ball and come back.
  const hidden = path.samples.filter(({ t }) => t >= from.t && t <= end.t)
  const unseenS = Math.max(...hidden.slice(1).map(({ t }, i) => (hidden[i + 1].resting ? 0 : t - hidden[i].t)))
  const seenMm = Math.max(...hidden.map((sample) => inner(minus(sample, from), direction)))
  const reach = along(from, direction, seenMm + speed * unseenS)
  const clearMm = CLEARANCE_DIAMETERS * table.ballDiameter
  const nearRail = [from, reach, end].some((point) => RAILS.some((rail) => gapToRail(table, rail, point) < clearMm))
  const nearBall = paths.some((other) => {
    const places = [other.at(from.t), other.at(end.t), ...other.samples.filter(({ t }) => t > from.t && t < end.t)]
    const gap = (place: Vector): number =>
      Math.min(distanceToSegment(place, from, reach), distanceToSegment(place, reach, end))
    return other !== path && places.some((place) => gap(place) < table.ballDiameter + clearMm)
  })
  return !nearRail && !nearBall
}
