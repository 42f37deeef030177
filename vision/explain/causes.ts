// Conserves balls: every run was begun by the cue, a ball or a hand, or else never was.
import { distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import { freeMm, hasRolled, ROLLED_MM } from '../follow/rolling'
import { distanceToSegment, dot, heading, minus, type Vector } from '../plane'
import { least } from '../statistics'
import { APART_S, contact, SAME_CONTACT_S, type TimedEvent } from './events'
import { fineTouches } from './fine-touch'
import type { Evidence, Hypothesis } from './hypothesis'
import { obstacleAt, type Journey, type Leg } from './journey'
import { hitsWhileHidden } from './screened'

export interface Fit {
  readonly ball: Journey
  readonly run: Leg
  readonly hypotheses: readonly Hypothesis[]
}

/** What began the runs that no ball's fit began. */
export interface Causes {
  /** Contacts that must have been. */
  readonly inferred: readonly TimedEvent[]
  /** First contacts that may have been, each with its log odds. */
  readonly possible: readonly { readonly event: TimedEvent; readonly logOdds: number }[]
  /** Runs that are no part of the stroke. */
  readonly ignored: ReadonlySet<Leg>
  /** Runs that never were: the ball lies where it lay. */
  readonly baseless: ReadonlySet<Leg>
  readonly touched: readonly Colour[]
}

/** A ball that set off was hit by one that came within this many diameters of it. */
const WITHIN_REACH = 1.6
/** The fit may mistake one ball of a pack for another that is this near, if no picture shows the blow. */
const RIVAL_DIAMETERS = 2.5
/** A hand must move a ball this far to be blamed, and turn or stop it by this share of its speed. */
const HANDLED = { mm: 15, share: 0.45, crowding: 0.12, turning: 0.2 }
/** In radians. */
const SAME_LINE = 0.25
/**
 * The log odds that the cue ball hit a ball first, where no fit shows it: one that rolled away as it passed or was out
 * of sight, with nothing else to send it; one that set off unexplained; the same far from it; and one that was unseen.
 */
const UNFITTED_ODDS = { soleCause: 4, setOff: 1, farOff: -1.5, unseen: 0.5 }

/** The first fit is the striker's. */
export function causesOf(evidence: Evidence, fits: readonly Fit[], screened: Causes['possible']): Causes {
  const { striker, causes, journeys, setOffs } = evidence
  const [played] = fits[0].hypotheses
  const blow = played.incidents.find((one) => one.type === 'contact')
  const hitAt = blow?.t ?? Infinity
  const uncaused = fits
    .slice(1)
    .filter((fit) => !fit.run.isSpent && !causes.has(fit.run) && hasMoved(fit.run) && !isMetOnSight(fit, fits))
    .map((fit) => ({ ...fit, start: fit.hypotheses[0].start, by: likeliestStriker(evidence, fit, fits) }))
  const wasUnseen = (t: number): boolean =>
    t > fits[0].run.launch.earliest && gapAt(fits[0].run, t) > 2 * SAME_CONTACT_S
  const isEarly = (start: number): boolean => start < hitAt - SAME_CONTACT_S / 2
  // A cue ball that is out of sight, and has yet to hit anything, is a likelier cause than any hand.
  const byHand = uncaused.filter(
    (one) =>
      !one.by &&
      isHandled(one) &&
      // Tracks of reds get crossed, so one that rolls off and goes down is part of the stroke however it seemed to start.
      !(freeMm(one.run) > ROLLED_MM.plainly && isPotted(one)) &&
      isApart(evidence, one.ball, one.run.from) &&
      !(isEarly(one.start) && wasUnseen(one.start) && one.start < (fits[0].run.stoppedAt ?? Infinity)),
  )
  // Before the first contact, only the cue ball or one that was rolling already can have set a ball going.
  const early = uncaused.filter(
    (one) => !byHand.includes(one) && isEarly(one.start) && (one.by === striker || !one.by?.runs.at(0)?.isSpent),
  )
  // When a ball left a pack is only roughly known, so a blow on that pack before it was seen to have gone explains it.
  const unfitted = early.filter(
    ({ ball, run }) => !(blow && hitAt <= run.launch.latest && setOffs.packOf(blow.other).includes(ball)),
  )
  const later = uncaused.filter((one) => !early.includes(one) && !byHand.includes(one))
  // A track that someone passing drew off can seem to hit others in its turn.
  const baseless = new Set(later.filter((one) => !one.by && mayStillLie(evidence, one)).map(({ run }) => run))
  for (const fit of fits) {
    const by = causes.get(fit.run)?.by
    if (
      by &&
      by !== striker &&
      by.runs.every((run) => baseless.has(run) || !hasMoved(run)) &&
      mayStillLie(evidence, fit)
    )
      baseless.add(fit.run)
  }
  const handled = [
    ...byHand.filter(({ ball }) => !isShuffled(ball, journeys)),
    ...fits.filter((fit) => wasTurned(evidence, fit)),
  ]
  return {
    inferred: later.flatMap(({ start, by, ball }) =>
      by ? contact(Math.max(start, packHitAt(evidence, ball, start)), by, ball) : [],
    ),
    possible: [
      ...unfitted.slice(0, 1).flatMap(({ start, by, ball, run }) => {
        const hasLeft = run.from && (hasRolled(run) || (run.isLost && run.samples.length > 1))
        // What rolled only after the fitted blow says nothing of an earlier one.
        const isPlain = setOffs
          .chainOf(run)
          ?.some((one) => freeMm(one) > ROLLED_MM.plainly && hasRolled(until(hitAt, one)))
        const passed = isPlain ? passedInPack(evidence, ball, run) : undefined
        const isNear = by === striker || wasUnseen(start)
        const isSoleCause = passed || (isNear && hitAt === Infinity && hasLeft)
        const logOdds = UNFITTED_ODDS[isSoleCause ? 'soleCause' : isNear || hitAt === Infinity ? 'setOff' : 'farOff']
        const event = contact(start, striker, passed ?? ball)
        return [{ event, logOdds }, ...(passed ? othersInPack(evidence, passed, start, logOdds) : [])]
      }),
      ...unseenHits(evidence, played, hitAt).map((event) => ({ event, logOdds: UNFITTED_ODDS.unseen })),
      ...(blow && wasUnseen(hitAt)
        ? [...othersInPack(evidence, blow.other, hitAt, 0), ...hitInSameGap(evidence, played)]
        : []),
      ...later
        .filter(({ by, run }) => !by && !baseless.has(run) && run.leftBy > hitAt)
        .flatMap(({ ball, run }) => hitsWhileHidden(evidence, ball, run, hitAt)),
      ...fineTouches(evidence, played),
      ...(blow ? [] : screened),
    ],
    ignored: new Set(
      [...byHand, ...fits.slice(1).filter(({ run }) => !hasMoved(run) || (baseless.has(run) && run.isLost))].map(
        ({ run }) => run,
      ),
    ),
    baseless,
    touched: [
      ...new Set(handled.filter(({ ball }) => ball.ending === 'seen' && ball.before).map(({ ball }) => ball.colour)),
    ],
  }
}

/** The ball of this one's pack that the cue ball came nearest to as it set off, since a blow passes through a pack unseen. */
function passedInPack({ setOffs, striker, camera }: Evidence, ball: Journey, { launch }: Leg): Journey | undefined {
  const [from, to] = [launch.earliest, launch.latest].map((t) => obstacleAt(striker, t, t)?.place)
  const pack = setOffs.packOf(ball)
  if (!from || !to || pack.length < 2) return undefined
  const awayMm = (other: Journey): number => distanceToSegment(placeOf(other), from, to)
  const nearest = least(pack, awayMm)
  return nearest && awayMm(nearest) < WITHIN_REACH * camera.table.ballDiameter ? nearest : undefined
}

/** How the balls leave a pack hardly says which of them the cue ball came to first. `logOdds` are those of `hit`. */
function othersInPack(evidence: Evidence, hit: Journey, t: number, logOdds: number): Causes['possible'] {
  const { setOffs, striker, camera } = evidence
  const awayMm = (ball: Journey): number => distanceMm(placeOf(ball), placeOf(hit))
  const rival = least(
    setOffs.packOf(hit).filter(({ colour }) => colour !== hit.colour),
    awayMm,
  )
  return rival && awayMm(rival) < RIVAL_DIAMETERS * camera.table.ballDiameter
    ? [{ event: contact(t - 2 * APART_S, striker, rival), logOdds: logOdds + UNFITTED_ODDS.farOff }]
    : []
}

/** If the cue ball hit two balls before any picture showed its line, the fit can only guess at the order. */
function hitInSameGap({ striker }: Evidence, { incidents }: Hypothesis): Causes['possible'] {
  const [first, ...later] = incidents.filter((one) => one.type === 'contact')
  const shownAt = striker.runs[0].samples.at(0)?.t ?? Infinity
  const rival = later.find(
    ({ t, other, launched }) =>
      other.colour !== first.other.colour && t < shownAt && launched?.from && launched.from.t < first.t,
  )
  return rival ? [{ event: contact(first.t - 2 * APART_S, striker, rival.other), logOdds: UNFITTED_ODDS.farOff }] : []
}

function until(t: number, { from, samples }: Leg): Pick<Leg, 'from' | 'samples'> {
  return { from, samples: samples.filter((sample) => sample.t < t) }
}

function placeOf({ before, after }: Journey): TablePoint {
  return before ?? after
}

/** When a ball from outside hit this one's pack, about time `t`. Nothing in the pack moved before that. */
function packHitAt({ causes, setOffs }: Evidence, ball: Journey, t: number): number {
  const pack = setOffs.packOf(ball)
  const blows = [...causes.values()].filter(
    ({ by, blow }) => pack.includes(blow.other) && !pack.includes(by) && Math.abs(blow.t - t) < SAME_CONTACT_S,
  )
  return blows.at(0)?.blow.t ?? -Infinity
}

/** Seconds between a run's pictures either side of time `t`. */
function gapAt({ from, samples, leftBy }: Leg, t: number): number {
  const last = samples.findLast((sample) => sample.t <= t)?.t ?? from?.t ?? leftBy
  return (samples.find((sample) => sample.t > t)?.t ?? t) - last
}

/** A ball that came to light just before it was hit has that blow in the other ball's fit. */
function isMetOnSight({ ball, run }: Fit, fits: readonly Fit[]): boolean {
  const incidents = run.from ? [] : fits.flatMap(({ hypotheses }) => hypotheses[0].incidents)
  return incidents.some(
    (one) => one.type === 'contact' && one.other === ball && one.t < run.leftBy + 2 * SAME_CONTACT_S,
  )
}

/** In a pack, what crowds a ball is more likely balls that were not found than a hand. */
function isApart({ journeys, camera }: Evidence, ball: Journey, place?: TablePoint): boolean {
  return (
    !!place &&
    journeys.every((other) => other === ball || distanceMm(placeOf(other), place) > 2 * camera.table.ballDiameter)
  )
}

/** Whether a hand stopped or turned it, well after the cue or the ball that set it going had gone. */
function wasTurned(evidence: Evidence, { ball, run, hypotheses: [{ incidents, start }] }: Fit): boolean {
  return incidents.some(
    (one) =>
      one.type === 'swerve' &&
      one.crowding > HANDLED.turning &&
      one.share > HANDLED.share &&
      one.t > start + 0.25 &&
      isApart(evidence, ball, one.place) &&
      !keptItsLine(run, one.t),
  )
}

/** Whether it plainly rolled on the way that it had come, so that what turned at time `t` was part of somebody. */
function keptItsLine({ from, samples }: Leg, t: number): boolean {
  const clear = from ? [from, ...samples.filter(({ odds }) => odds > from.odds / 2)] : []
  const wayOf = ([first, ...later]: readonly TablePoint[]): Vector | undefined => {
    const next = later.find((place) => distanceMm(place, first) > 2 * HANDLED.mm)
    return next && heading(minus(next, first))
  }
  const [back, on] = [clear.filter((one) => one.t < t).reverse(), clear.filter((one) => one.t > t)].map(wayOf)
  return !!back && !!on && -dot(back, on) > Math.cos(SAME_LINE)
}

function isPotted({ hypotheses: [{ incidents }] }: Fit): boolean {
  return incidents.at(-1)?.type === 'pot'
}

function hasMoved(run: Leg): boolean {
  return run.from ? run.launch.sureness > 0.5 : hasRolled(run)
}

function isHandled({ run: { from, samples } }: Fit): boolean {
  const crowded = samples.slice(0, 5).filter(({ crowding }) => crowding > HANDLED.crowding)
  return crowded.length >= 2 && !!from && distanceMm(from, samples[samples.length - 1]) > HANDLED.mm
}

/** An arm that passes over balls of one colour can draw a track from one to another, though none has moved. */
function isShuffled(ball: Journey, journeys: readonly Journey[]): boolean {
  const { before, after, colour } = ball
  const isNear = (a?: TablePoint, b?: TablePoint): boolean => !!a && !!b && distanceMm(a, b) < HANDLED.mm
  return journeys.some(
    (other) =>
      other.colour === colour &&
      (other.ending !== 'seen' || isNear(other.after, before) || isNear(other.before, after)),
  )
}

/** Whether the place that a ball seemed to leave is hidden now, or holds a ball of its colour. */
function mayStillLie({ journeys, hides }: Evidence, { ball, run }: Fit): boolean {
  const { from } = run
  if (!from || freeMm(run) > ROLLED_MM.plainly) return false
  const alike = journeys.filter(({ colour, ending }) => colour === ball.colour && ending !== 'lost')
  const isAt = (place: TablePoint, { after }: Journey): boolean => distanceMm(after, place) < HANDLED.mm
  // One that has left its own place bare is another ball, which has taken this one's.
  const mayBeIt = ({ before }: Journey): boolean => !before || hides(before) || alike.some((one) => isAt(before, one))
  const there = alike.find((other) => other !== ball && isAt(from, other))
  return there ? mayBeIt(there) : hides(from)
}

/** Inside a pack a blow passes from ball to ball between two pictures, and some of them hardly move. */
function likeliestStriker(
  { journeys, camera, striker }: Evidence,
  { ball, run, hypotheses }: Fit,
  fits: readonly Fit[],
): Journey | undefined {
  const { ballDiameter } = camera.table
  const { earliest, latest, direction } = run.launch
  const place = run.from ?? run.samples[0]
  const behind = direction
    ? { x: place.x - direction.x * ballDiameter, y: place.y - direction.y * ballDiameter }
    : place
  const isHit = (other: Journey): boolean =>
    fits.some((fit) =>
      fit.hypotheses[0].incidents.some(
        (one) =>
          one.type === 'contact' &&
          (one.other === other || fit.ball === other) &&
          Math.abs(one.t - hypotheses[0].start) < 2 * SAME_CONTACT_S,
      ),
    )
  const ways = journeys.flatMap((other) => {
    const [from, to] = [obstacleAt(other, earliest, latest), obstacleAt(other, latest, latest)]
    if (other === ball || !from) return []
    const [start, end] = [from.place, (to ?? from).place]
    const isActive = from.isRolling || from.leaves || isHit(other)
    const isInRow =
      !isActive &&
      journeys.some(
        (third) =>
          third !== ball && third.before && isHit(third) && distanceMm(third.before, start) < 3.2 * ballDiameter,
      )
    const reach = (isActive ? WITHIN_REACH : isInRow ? 1.15 : 0) * ballDiameter * (run.from ? 1 : 2)
    return distanceToSegment(place, start, end) < reach
      ? [{ other, cost: distanceToSegment(behind, start, end) + (other === striker ? ballDiameter / 2 : 0) }]
      : []
  })
  return least(ways, ({ cost }) => cost)?.other
}

/** A cue ball that turns sharply in the open has met a ball that the camera had not found. */
function unseenHits({ journeys, striker }: Evidence, { incidents, start }: Hypothesis, hitAt: number): TimedEvent[] {
  const turn = incidents.find(
    (one) =>
      one.type === 'swerve' &&
      one.turns &&
      one.share > HANDLED.share / 2 &&
      one.t < hitAt - SAME_CONTACT_S &&
      one.t > start + 0.05,
  )
  if (turn?.type !== 'swerve') return []
  const unplaced = journeys.filter((ball) => ball !== striker && (!ball.before || ball.ending === 'held'))
  const nearest = least(unplaced, ({ after }) => distanceMm(after, turn.place))
  return nearest ? [contact(turn.t, striker, nearest)] : []
}
