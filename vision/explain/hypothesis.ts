import type { Colour, TablePoint } from '../../rules/balls'
import type { Cushion, Pocket } from '../../rules/table'
import type { Camera } from '../camera'
import type { Estimate } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { minus, size, type Vector } from '../plane'
import type { Journey, Leg } from './journey'
import type { SetOffs } from './set-offs'

/** One ball meeting another. */
export interface Blow {
  readonly type: 'contact'
  readonly t: number
  readonly other: Journey
  /** The run that it set going. */
  readonly launched?: Leg
  /** That run, or one that it began through the balls that it touched. */
  readonly began?: Leg
  /** Unit, along the line of centres, with its standard error in radians. */
  readonly normal: Vector
  readonly angleError: number
  readonly closingSpeed: number
  /** The same as it seemed beforehand. A blow that left the other ball lying is taken to have been gentler. */
  readonly approachSpeed: number
}

/** Where the other ball lay when a blow was struck. */
export function placeHit({ launched, other }: Blow): Measurement {
  return launched?.from ?? other.before ?? other.after
}

/** Something that happened to a ball. A `swerve` is a change of course that nothing seen explains. */
export type Incident =
  | Blow
  | { readonly type: 'cushion'; readonly t: number; readonly cushion: Cushion }
  | {
      readonly type: 'swerve'
      readonly t: number
      readonly place: TablePoint
      readonly crowding: number
      readonly share: number
      readonly turns: boolean
    }
  | { readonly type: 'pot'; readonly t: number; readonly pocket: Pocket }
  | { readonly type: 'off-table'; readonly t: number }

/** One way in which a run may have gone so far. */
export interface Hypothesis {
  /** Its log likelihood, with its prior. */
  readonly score: number
  readonly start: number
  readonly estimate: Estimate
  readonly incidents: readonly Incident[]
  /** After a blow a ball slides, and its velocity changes quickly. */
  readonly slidesUntil: number
  /** It has met nothing yet, so it slides along its line and does not curve. */
  readonly isStraight: boolean
  /** The ball that set it going. */
  readonly struckBy?: Journey
}

/** A blow that one ball's account says began another's run. */
export interface Cause {
  readonly by: Journey
  readonly blow: Blow
}

/** All that was measured of one stroke. */
export interface Evidence {
  readonly camera: Camera
  readonly journeys: readonly Journey[]
  /** The ball that the cue struck. */
  readonly striker: Journey
  readonly timingS: number
  readonly setOffs: SetOffs
  /** Where the cue pointed, if it was seen. */
  readonly aim?: Vector
  /** The time of the last picture. */
  readonly until: number
  /** Of the runs that have been explained so far. */
  readonly causes: ReadonlyMap<Leg, Cause>
  /** Whether a ball could lie at a place unseen, now that the stroke is over. */
  readonly hides: (place: TablePoint) => boolean
}

/** Spelt out, since spreading an object is many times slower, and this is the fit's inner loop. */
export function revised(from: Hypothesis, gain: number, estimate: Estimate = from.estimate): Hypothesis {
  const { score, start, incidents, slidesUntil, isStraight, struckBy } = from
  return { score: score + gain, start, estimate, incidents, slidesUntil, isStraight, struckBy }
}

export function logistic(errors: number): number {
  // Close to the normal distribution's, but with longer tails.
  return 1 / (1 + Math.exp(-1.7 * errors))
}

/** How many hypotheses are kept, of the cue ball and of the others, and how much less likely than the best one may be. */
export const BEAM = { width: 14, others: 5, margin: 10 }
export const LONGEST_STEP_S = 0.1

/** About the most that a hypothesis gains by the blow that sets a ball off. */
const SET_OFF_GAIN = 12
/** For this long, hypotheses may still differ on when their last incident was. */
const YOUNG_S = 0.12
/** Velocities that differ by more lead to other balls, if the ball is then unseen for a while. */
const ALIKE = { share: 0.04, mmS: 40 }

/** Hypotheses that tell the same story are one, once pictures have brought them together or the run `isOver`. */
export function pruned(
  hypotheses: readonly Hypothesis[],
  width: number,
  margin = BEAM.margin,
  isOver = false,
): Hypothesis[] {
  const sorted = hypotheses.toSorted((a, b) => b.score - a.score)
  const kept: Hypothesis[] = []
  const lead = sorted.length > 0 ? earlyBlows(sorted[0]) : 0
  let room = width
  let roomBehind = width / 2
  for (const one of sorted) {
    if (one.score < sorted[0].score - margin - SET_OFF_GAIN * lead) break
    // One that has yet to strike a blow must not be dropped for lacking what the leader gained by it.
    const behind = lead > 0 ? Math.max(0, lead - earlyBlows(one)) : 0
    if (one.score < sorted[0].score - margin - SET_OFF_GAIN * behind) continue
    // A call turns on the first ball hit, so many endings of one opening must not crowd out another.
    const isFull = (behind > 0 ? roomBehind : room) <= 0
    if (isFull && kept.some((other) => firstHitOf(other) === firstHitOf(one))) continue
    const isYoung = !isOver && one.estimate.t - (one.incidents.at(-1)?.t ?? one.start) < YOUNG_S
    const twins = kept.filter(
      (other) => isSameStory(one, other) && (isOver || movesAlike(one.estimate, other.estimate)),
    )
    if (twins.length >= (isYoung ? 3 : 1)) {
      kept[kept.indexOf(twins[0])] = revised(twins[0], Math.log1p(Math.exp(one.score - twins[0].score)))
      continue
    }
    kept.push(one)
    if (behind > 0) roomBehind--
    else room--
  }
  return kept.sort((a, b) => b.score - a.score)
}

/** Its score without what it gained by blows that others may yet strike. */
export function earned(one: Hypothesis): number {
  return one.score - SET_OFF_GAIN * earlyBlows(one)
}

/** How many balls the cue ball has set off that no picture has yet shown leaving. */
function earlyBlows({ incidents, estimate, struckBy }: Hypothesis): number {
  let count = 0
  for (const one of struckBy ? [] : incidents)
    if (one.type === 'contact' && one.began && estimate.t < one.began.launch.latest - 1e-6) count++
  return count
}

export function firstHitOf({ incidents, struckBy }: Hypothesis): Colour | undefined {
  return struckBy ? undefined : incidents.find((one) => one.type === 'contact')?.other.colour
}

function movesAlike(a: Estimate, b: Estimate): boolean {
  return size(minus(a.velocity, b.velocity)) < ALIKE.share * size(a.velocity) + ALIKE.mmS
}

function isSameStory({ incidents: a }: Hypothesis, { incidents: b }: Hypothesis): boolean {
  const subject = (one: Incident): unknown =>
    'other' in one ? one.other : 'cushion' in one ? one.cushion : 'pocket' in one ? one.pocket : one.type
  return a.length === b.length && a.every((one, i) => subject(one) === subject(b[i]))
}
