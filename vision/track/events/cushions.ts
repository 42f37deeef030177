import { distanceMm, type TablePoint } from '../../../rules/balls'
import type { Cushion } from '../../../rules/table'
import { clamp } from '../../statistics'
import { gapToRail, nearestPocket, RAILS, type Rail } from '../edges'
import { along, distanceToSegment, heading, inner, minus, size, ZERO, type Vector } from '../../plane'
import type { Contact, Motion, TimedEvent } from './context'
import { CERTAIN_TRAVEL_PX, LINE_ERROR_PX } from './hits'
import { positionOn, type Launch, type Path } from './path'

export interface Bounce {
  readonly t: number
  readonly path: Path
  readonly cushion: Cushion
  /** The ball died against the cushion or ran along it, with no rebound to prove the touch. */
  readonly unsure: boolean
}

/** Real cushions bow, and a rig's corners are a pixel or two out. */
const RAIL_SLACK_MM = 4
const RAIL_SLACK_PX = 2
/** A smaller rise and fall of the gap is noise. */
const REBOUND_PX = 1.2
/** A ball that stops this near a cushion may have touched it. */
const TOUCH_PX = 1
const JAW_TURN_COS = Math.cos((18 * Math.PI) / 180)
/** A blow that is squarer than this to a cushion sends the ball toward it. */
const DRIVEN_COS = 0.15
/** A blow within 45 degrees of square hands on most of its pace, in a direction that is well known. */
const FULL_COS = Math.SQRT1_2
/** Friction between two balls turns the struck one by up to this much. */
const THROW_SINE = 0.1
const SAME_BOUNCE_S = 0.05

export function bounces(motion: Motion, path: Path, contacts: readonly Contact[]): Bounce[] {
  const own = contacts.filter(({ striker, struck }) => striker === path || struck === path)
  const found: Bounce[] = []
  const onRails = RAILS.flatMap((rail) => [
    ...rebounds(motion, path, rail, own),
    ...drivenInto(motion, path, rail, own),
  ])
  for (const bounce of [...onRails, ...jawTurns(motion, path, own)]) {
    const repeats = (known: Bounce): boolean =>
      Math.abs(known.t - bounce.t) < SAME_BOUNCE_S && (known.cushion === bounce.cushion || bounce.cushion === 'jaw')
    if (!found.some(repeats)) found.push(bounce)
  }
  return found
}

export function bounceEvent({ t, path, cushion }: Bounce): TimedEvent {
  return { t, type: 'cushion', ball: path.colour, cushion }
}

function cushionAt({ table }: Motion, rail: Rail, point: TablePoint): Cushion {
  return nearestPocket(table, point).inJaws ? 'jaw' : rail.name
}

/** The gap to a cushion falls, reaches zero between two pictures, and rises again. */
function rebounds(motion: Motion, path: Path, rail: Rail, contacts: readonly Contact[]): Bounce[] {
  const { table, frameS } = motion
  const { samples } = path
  const gaps = samples.map((sample) => gapToRail(table, rail, sample))
  const found: Bounce[] = []
  let [high, low] = [0, 0]
  for (let i = 1; i <= samples.length; i++) {
    if (gaps[i] < gaps[low]) low = i
    const pixel = gaps[low] < table.length / 8 ? motion.pixelMm(samples[low], rail.outward) : path.pixelMm
    const risen = gaps[i] - gaps[low] > REBOUND_PX * pixel
    if (!risen && i < samples.length) continue
    if (gaps[high] - gaps[low] > REBOUND_PX * pixel) {
      const slackMm = RAIL_SLACK_MM + RAIL_SLACK_PX * pixel
      const t = risen ? touchTime(path, rail, gaps, low, slackMm, contacts, frameS) : samples[low].t
      const cushion = cushionAt(motion, rail, samples[low])
      const dies = !risen && gaps[low] < TOUCH_PX * pixel && cushion !== 'jaw'
      if (t !== undefined && (risen || dies)) found.push({ t, path, cushion, unsure: dies })
    }
    high = low = i
  }
  return found
}

function touchTime(
  path: Path,
  rail: Rail,
  gaps: readonly number[],
  low: number,
  slackMm: number,
  contacts: readonly Contact[],
  frameS: number,
): number | undefined {
  const { samples } = path
  const incoming = path.legInto(Math.max(1, low - 1))
  const outgoing = path.legOutOf(Math.min(samples.length - 2, low + 1))
  const gapOn = (leg: typeof incoming, t: number): number =>
    gaps[low] - inner(minus(positionOn(leg, t), samples[low]), rail.outward)
  const [from, to] = [samples[low - 1].t, samples[low + 1].t]
  // Another ball can turn it just short of the cushion; then it must have got there before or after that contact.
  const pushesAway = ({ struck, normal }: Contact): boolean =>
    (struck === path ? 1 : -1) * inner(normal, rail.outward) < DRIVEN_COS
  const turnedAt = contacts.filter(pushesAway).find(({ t }) => t > from - frameS / 2 && t < to + frameS / 2)?.t
  if (turnedAt !== undefined) {
    const [before, after] = [gapOn(incoming, turnedAt), gapOn(outgoing, turnedAt)]
    if (Math.min(before, after, gaps[low]) > slackMm / 2) return undefined
    if (after < before && before > 0) return Math.max(samples[low].t, turnedAt + 1e-3)
  }
  const closing = inner(incoming.velocity, rail.outward)
  const parting = -inner(outgoing.velocity, rail.outward)
  const reach = Math.max(closing, parting, 0) * Math.max(to - samples[low].t, samples[low].t - from) * 0.75
  if (gaps[low] > slackMm + reach) return undefined
  return closing > 0 && gaps[low] > -slackMm
    ? clamp(
        samples[low].t + gapOn(incoming, samples[low].t) / closing,
        from,
        samples[low].t + (to - samples[low].t) * (gaps[low] > slackMm ? 1 : 0.5),
      )
    : samples[low].t
}

/** A ball on or near a cushion is knocked into it, and is already coming away in the next picture. */
function drivenInto(motion: Motion, path: Path, rail: Rail, contacts: readonly Contact[]): Bounce[] {
  const { table, frameS } = motion
  return contacts.flatMap(({ t, struck, striker, normal }) => {
    const launch = path.launches.find(({ earliest, latest }) => t > earliest - frameS && t < latest + frameS)
    if (struck !== path || (!launch && path.samples.length > 1)) return []
    const origin = launch?.origin ?? path.samples[0]
    const gap = gapToRail(table, rail, origin)
    const toward = inner(normal, rail.outward)
    const bounce = (afterS: number, unsure = false): Bounce[] => [
      { t: t + clamp(afterS, 2e-4, frameS), path, cushion: cushionAt(motion, rail, origin), unsure },
    ]
    const met = launch ? metItsCushion(motion, launch, rail, toward) : 'no'
    if (met !== 'no') return bounce(0, met === 'maybe')
    const velocity = launch?.velocity ?? ZERO
    const arrival = striker.legInto(striker.indexAt(t - frameS / 2)).velocity
    const speed = Math.max(size(velocity), inner(arrival, normal))
    const cameAway = toward >= DRIVEN_COS && inner(heading(velocity), rail.outward) < toward / 2
    if (!cameAway && !(launch && hadToReach(motion, launch, rail, normal, arrival))) return []
    const reachMm = RAIL_SLACK_PX * motion.pixelMm(origin) + speed * toward * frameS
    return gap > reachMm ? [] : bounce(gap / (speed * toward))
  })
}

/** A full blow at a near cushion gets there before the next picture, though a second kiss may then stop the ball dead. */
function hadToReach(motion: Motion, { origin, path }: Launch, rail: Rail, normal: Vector, arrival: Vector): boolean {
  const { table, paths, frameS } = motion
  const toward = inner(normal, rail.outward)
  if (toward < FULL_COS || inner(heading(arrival), normal) < FULL_COS) return false
  const runMm = Math.max(0, gapToRail(table, rail, origin)) / toward
  const atRail = along(origin, normal, runMm)
  const isInTheWay = (other: Path): boolean =>
    other !== path &&
    inner(minus(other.origin, origin), normal) > 0 &&
    distanceToSegment(other.origin, origin, atRail) < table.ballDiameter + RAIL_SLACK_MM
  return runMm < inner(arrival, normal) * frameS && !nearestPocket(table, atRail).inJaws && !paths.some(isInTheWay)
}

/** A ball that lies on a cushion meets it if struck toward it at all. Only the cushion can send it away at an angle. */
function metItsCushion({ table, pixelMm }: Motion, launch: Launch, rail: Rail, toward: number): 'yes' | 'maybe' | 'no' {
  const { origin, velocity, travelMm, path } = launch
  const depthMm = pixelMm(origin, rail.outward)
  if (gapToRail(table, rail, origin) > TOUCH_PX * depthMm || travelMm < CERTAIN_TRAVEL_PX * path.pixelMm) return 'no'
  const away = -inner(heading(velocity), rail.outward)
  const errorSine = (2 * LINE_ERROR_PX * depthMm) / table.ballDiameter
  if ((toward > errorSine && -away < toward / 2) || away > THROW_SINE + 3 * errorSine) return 'yes'
  return Math.abs(toward) <= errorSine ? 'maybe' : 'no'
}

/** The jaws are curved, so there any sharp turn that no ball caused is a cushion. */
function jawTurns(motion: Motion, path: Path, contacts: readonly Contact[]): Bounce[] {
  const { samples } = path
  const turns: (Bounce & { cos: number })[] = []
  samples.forEach((sample, k) => {
    if (k === 0 || sample.resting || !nearestPocket(motion.table, sample).inJaws) return
    const baseMm = 4 * motion.pixelMm(sample)
    const before = samples.findLast((other, i) => i < k && distanceMm(other, sample) > baseMm)
    const after = samples.find((other, i) => i > k && distanceMm(other, sample) > baseMm)
    if (!before || !after || contacts.some(({ t }) => t > before.t - motion.frameS && t < after.t + motion.frameS))
      return
    const cos = inner(heading(minus(sample, before)), heading(minus(after, sample)))
    if (cos > JAW_TURN_COS) return
    const previous = turns.at(-1)
    const sameTurn = previous !== undefined && previous.t >= before.t
    if (sameTurn && cos < previous.cos) turns.pop()
    if (!sameTurn || cos < previous.cos) turns.push({ t: sample.t, path, cushion: 'jaw', unsure: false, cos })
  })
  return turns
}
