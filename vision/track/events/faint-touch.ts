import { distanceMm, type TablePoint } from '../../../rules/balls'
import type { Doubt } from '../../../rules/observations'
import { across, distanceToSegment, heading, inner, leftOf, minus, nearestOnSegment, size } from '../../plane'
import { least } from '../../statistics'
import { contactEvent, inOrder, type Contact, type Motion, type PossibleHit, type TimedEvent } from './context'
import { CERTAIN_TRAVEL_PX, PUSHED_PX } from './hits'
import type { Path } from './path'

/** Two balls that come this near may have touched, and ones that come `within` this have if one is then displaced. */
const TOUCH_PX = { maybe: 0.45, within: 1.5 }
/** A ball that rolls on past is placed by the tracker alone, which can be this much further out than the detector. */
const TRACKED_PX = 0.45
/** Two fits of a lone ball seldom differ by this much. */
const DISPLACED_PX = 0.2
/** A faster cue ball that touches a ball at all is seen to move it. */
const GENTLE_MM_S = 250
/** A ball this near at the start is a touching ball, and playing away from it is no hit. */
const CLEAR_PX = 3

interface Approach {
  readonly path: Path
  readonly t: number
  readonly gapPx: number
  /** How far from the cue ball's side it ended, beside where it began. */
  readonly pushedPx: number
  /** How far it ended to either side of that line. A touch cannot do that, so it shows how poor the two fits are. */
  readonly strayPx: number
  readonly speedMmS: number
  readonly rolledOn: boolean
}

/** The cue ball rolls up to a ball, or feathers it, before the `first` plain contact and too gently to be followed. */
export function faintTouch(motion: Motion, first?: Contact): PossibleHit | undefined {
  const { paths, cueBall, table } = motion
  const isSure = ({ gapPx, pushedPx, strayPx }: Approach): boolean =>
    gapPx < TOUCH_PX.within && pushedPx > Math.max(PUSHED_PX, strayPx)
  const isPossible = ({ gapPx, pushedPx, speedMmS, rolledOn }: Approach): boolean =>
    speedMmS < GENTLE_MM_S
      ? gapPx < TOUCH_PX.maybe + (rolledOn ? TRACKED_PX : 0)
      : gapPx < TOUCH_PX.maybe && pushedPx > DISPLACED_PX
  const touches = paths
    .filter((path) => path !== cueBall && path.colour !== first?.struck.colour)
    .filter(({ launches, pixelMm }) => launches.every(({ travelMm }) => travelMm < CERTAIN_TRAVEL_PX * pixelMm))
    .filter(({ origin, pixelMm }) => distanceMm(origin, cueBall.origin) > table.ballDiameter + CLEAR_PX * pixelMm)
    .flatMap((path) => nearestApproach(motion, path, (first?.t ?? Infinity) - 2 * motion.frameS) ?? [])
    .filter((near) => isSure(near) || isPossible(near))
  const touch = least(touches, ({ t }) => t)
  if (!touch) return undefined
  const contact = contactEvent(touch.t, cueBall.colour, touch.path.colour)
  if (isSure(touch)) return { contact }
  const isLikely = touch.gapPx < touch.pushedPx
  const doubt = (others: readonly TimedEvent[]): Doubt => {
    const answers = [
      { label: 'It touched', events: inOrder([contact, ...others]) },
      { label: 'It did not', events: others },
    ]
    const question = `Did the cue ball touch the ${touch.path.colour}?`
    return { kind: 'first-contact', question, alternatives: isLikely ? answers : answers.toReversed() }
  }
  return { contact: isLikely ? contact : undefined, doubt }
}

function nearestApproach(motion: Motion, path: Path, until: number): Approach | undefined {
  const { cueBall, table, restingPlace } = motion
  const { samples } = cueBall
  const { origin } = path
  // The last millimetre or two of a roll go unseen, and only the detector's fit shows them.
  const ahead = (i: number): TablePoint => samples.at(i + 1) ?? restingPlace(cueBall)
  const gapMm = (i: number): number => distanceToSegment(origin, samples[i], ahead(i)) - table.ballDiameter
  const i = least(
    [...samples.keys()].filter((k) => samples[k].t < until),
    gapMm,
  )
  if (i === undefined) return undefined
  const normal = heading(minus(origin, nearestOnSegment(origin, samples[i], ahead(i))))
  const pixelMm = motion.pixelMm(origin, normal)
  const shift = minus(restingPlace(path), origin)
  const pushedPx = inner(shift, normal) / pixelMm
  const strayPx = Math.abs(across(normal, shift)) / motion.pixelMm(origin, leftOf(normal))
  const speedMmS = size(cueBall.legInto(i).velocity)
  const rolledOn = distanceMm(samples[i], restingPlace(cueBall)) > CLEAR_PX * pixelMm
  return { path, t: samples[i].t, gapPx: gapMm(i) / pixelMm, pushedPx, strayPx, speedMmS, rolledOn }
}
