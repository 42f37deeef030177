import { distanceMm, type TablePoint } from '../../rules/balls'
import { POCKETS, pocketPoint, type TableSize } from '../../rules/table'
import { PLAIN_ODDS } from '../follow/association'
import { isFaint } from '../follow/hue'
import { hasRolled, HELD_CROWDING, MOST_MISREAD } from '../follow/rolling'
import { isHome } from '../homes'
import { ROLLING_MM_S2, type Estimate } from '../kalman'
import type { Measurement } from '../measure/measurement'
import { along, size, ZERO } from '../plane'
import { isInJaws, nearestPocket, radiiToPocket } from '../pockets'
import { clamp, least } from '../statistics'
import { BEAM, LONGEST_STEP_S, pruned, type Evidence, type Hypothesis, type Incident } from './hypothesis'
import { obstacleAt, type Journey, type Leg } from './journey'

/** Log odds against each end that a lost ball may have come to. Each second of rolling unseen counts against it too. */
const LOST_COST = { inPlainView: 12, byHand: 6, tooSlow: 7, offTable: 13, flewOff: 3.5, anyPocket: 6, stopped: 5 }
const UNSEEN_COST_PER_S = { hidden: 0.5, streaked: 9, plain: 14 }
/** Log odds against a ball's setting off with nothing seen to send it, which every other end assumes. */
const UNSENT_COST = 5
/** Log odds against a false reading in any one square millimetre, besides the network's own. */
const MISREAD_COST = 15
/** Log odds against a ball's absence from a place where it was held unseen for this long. */
const HELD = { cost: 5, s: 1 }
/**
 * The log odds against a track's having been no ball, or another's, and the most by which that can beat a pot. A red, a
 * ball of nearly the cloth's colour, or one with no past, is easily mistaken, and the last is likely to be if it never
 * rolled nor was hit. A pot that is seen costs about nothing.
 */
const MISTRACKED = {
  likely: { cost: -1, mostOdds: 1 },
  easily: { cost: 6, mostOdds: 1 },
  hardly: { cost: 8, mostOdds: -1 },
}
/** The log odds that a colour which was lost, and lies where no hand puts one back, has rolled there. */
const ROLLED_BACK_ODDS = { hidden: 1, inView: -1 }
const STREAKED_MM_S = 1000
const LONGEST_UNSEEN_S = 4
/** A ball that meets a cushion this fast can jump it. */
const FLIES_MM_S = 2000

/** Rolls hypotheses on to a time, into a pocket if they come to one. */
type Step = (beam: readonly Hypothesis[], to: number) => Hypothesis[]

/** Every way in which a ball that was not seen again may have ended. */
export function fatesOf(
  evidence: Evidence,
  ball: Journey,
  run: Leg,
  from: readonly Hypothesis[],
  step: Step,
): Hypothesis[] {
  const { table } = evidence.camera
  const ended = (one: Hypothesis, cost: number, incident?: Incident): Hypothesis => ({
    ...one,
    score: one.score - cost,
    incidents: incident ? [...one.incidents, incident] : one.incidents,
  })
  const { t, place, velocity } = from[0].estimate
  const ahead = along(place, velocity, 0.2)
  const pocket =
    least(
      POCKETS,
      (name) => distanceMm(pocketPoint(table, name), place) + distanceMm(pocketPoint(table, name), ahead),
    ) ?? nearestPocket(table, place)
  const toGoMm = distanceMm(pocketPoint(table, pocket), place) - 1.5 * table.ballDiameter
  const isTooSlow = run.samples.length > 2 && (size(velocity) + 50) ** 2 < 2 * ROLLING_MM_S2 * toGoMm
  const wasCrowded = run.samples.slice(-3).some(({ crowding }) => crowding > 0.2)
  // A colour that has been spotted again is not lying under anybody.
  const again = evidence.journeys.find(
    (other) => other !== ball && other.colour === ball.colour && other.colour !== 'red',
  )
  const isBack = again !== undefined
  const unseenCost = (at: TablePoint): number => (!isBack && evidence.hides(at) ? 0 : LOST_COST.inPlainView)
  const costPerSecond = ({ place: at, velocity: now }: Estimate): number => {
    if (ball.wasHidden(at) || evidence.hides(at) || isInJaws(table, at)) return UNSEEN_COST_PER_S.hidden
    return run.samples.length < 3 && size(now) > STREAKED_MM_S ? UNSEEN_COST_PER_S.streaked : UNSEEN_COST_PER_S.plain
  }
  // What hides it may have stopped it, or it may be slower, where the filter would have it roll on.
  const stoppedShort = (one: Hypothesis): Hypothesis => {
    const { place: at, velocity: now } = one.estimate
    return ended(one, unseenCost(at) + Math.min(LOST_COST.stopped, size(now) / (isInJaws(table, at) ? 40 : 150)))
  }
  const ends = [
    ended(
      from[0],
      wasCrowded ? LOST_COST.byHand : LOST_COST.offTable + (size(velocity) < FLIES_MM_S / 2 ? LOST_COST.tooSlow : 0),
      { type: 'off-table', t },
    ),
    ended(
      from[0],
      clamp(radiiToPocket(table, place) - 2, 0, LOST_COST.anyPocket) +
        (isTooSlow ? LOST_COST.tooSlow : 0) +
        distanceMm(pocketPoint(table, pocket), place) / 250,
      { type: 'pot', t: Math.max(t, run.launch.latest), pocket },
    ),
    stoppedShort(from[0]),
  ]
  const lyingAt = (at: TablePoint, score: number): Hypothesis => ({
    ...from[0],
    score,
    estimate: { ...from[0].estimate, place: at, velocity: ZERO },
    incidents: [],
  })
  // It may lie hidden where it was, if nothing is known to have hit it, or its few pictures were of something else.
  const mayHaveStayed = run.samples.length > 0 || !(evidence.causes.has(run) || isInJaws(table, place))
  if (run.from && mayHaveStayed && run.samples.length <= MOST_MISREAD) {
    const score = run.samples.reduce((sum, { odds }) => sum - MISREAD_COST - odds, -unseenCost(run.from))
    ends.push(lyingAt(run.from, score))
  }
  const pack = evidence.setOffs.packOf(ball).filter((other) => other !== ball)
  // A ball that was held out of sight, and never shows, may not have been there at all, unless it was alone, and plain or hit.
  const wasPlain = ((ball.before?.odds ?? 0) > PLAIN_ODDS || evidence.causes.has(run)) && pack.length === 0
  const wasHeld = ball !== evidence.striker && run === ball.runs[0] && run.leftBy - (ball.before?.t ?? t) > HELD.s
  if (run.from && wasHeld && !wasPlain && !isBack && run.samples.length === 0) ends.push(lyingAt(run.from, -HELD.cost))
  // Reds in a pack are read as one another, and a track can wander among them, or after one, with its own ball lying still.
  const alike = evidence.journeys.filter((other) => other !== ball && other.colour === ball.colour)
  const isAmongPack = (sample: Measurement): boolean =>
    sample.odds < 0 ||
    [
      ...pack.map(({ after }) => after),
      ...alike.flatMap((other) => obstacleAt(other, sample.t, sample.t)?.place ?? []),
    ].some((other) => distanceMm(other, sample) < table.ballDiameter)
  if (run.from && pack.length > 0 && run.samples.length > 0 && run.samples.every(isAmongPack)) {
    const cost = evidence.setOffs.mayBeSent(ball, run) ? LOST_COST.stopped : -UNSENT_COST
    ends.push(lyingAt(run.from, from[0].score - unseenCost(run.from) - cost))
  }
  let beam = from
  for (let to = t + LONGEST_STEP_S; beam.length > 0; to += LONGEST_STEP_S) {
    const next = step(beam, to).map((one) => ended(one, LONGEST_STEP_S * costPerSecond(one.estimate)))
    const rolling = next.filter((one) => {
      const last = one.incidents.at(-1)
      const { place, velocity } = one.estimate
      if (last?.type === 'pot') ends.push(one)
      else if (size(velocity) === 0 || to > Math.min(evidence.until, t + LONGEST_UNSEEN_S))
        ends.push(ended(one, unseenCost(place)))
      else if (evidence.camera.insetRadii(place) < -2)
        ends.push(
          ended(one, size(velocity) > FLIES_MM_S ? LOST_COST.flewOff : LOST_COST.offTable, {
            type: 'off-table',
            t: to,
          }),
        )
      else return true
      return false
    })
    for (const one of rolling)
      if (ball.wasHidden(one.estimate.place) && !isInJaws(table, one.estimate.place)) ends.push(stoppedShort(one))
    const best = Math.max(...ends.map(({ score }) => score))
    beam = pruned(rolling, BEAM.others).filter(({ score }) => score > best - BEAM.margin / 2)
  }
  // A pot that fits poorly is asked about.
  const [best] = pruned(ends, 1, BEAM.margin, true)
  const isUnfounded = !ball.before && !evidence.causes.has(run) && !ball.runs.some(hasRolled)
  const isElusive = ball.colour === 'red' || !ball.before || isFaint(ball.before.hue)
  const { cost, mostOdds } = MISTRACKED[isUnfounded ? 'likely' : isElusive ? 'easily' : 'hardly']
  if (best.incidents.at(-1)?.type === 'pot')
    ends.push({ ...from[0], score: Math.min(from[0].score - cost, best.score + mostOdds) })
  if (ball.inJaws)
    ends.push({ ...lyingAt(ball.inJaws.place, best.score + ball.inJaws.logOdds), incidents: from[0].incidents })
  if (again && liesInPlay(table, again)) {
    const logOdds = ROLLED_BACK_ODDS[ball.wentBehindSomebody ? 'hidden' : 'inView']
    ends.push({ ...lyingAt(again.after, best.score + logOdds), incidents: from[0].incidents })
  }
  const fates = pruned(ends, 2 * BEAM.width, 2 * BEAM.margin, true)
  // Nobody can say where a ball that a hand caught would have gone.
  const wasCaught = wasCrowded && fates[0].incidents.at(-1)?.type === 'off-table'
  return wasCaught
    ? fates.map((fate, rank) => ({ ...fate, score: Math.max(fate.score, fates[0].score - 1.5 - rank / 10) }))
    : fates
}

/** Whether a ball has stopped in the open, away from its home, with no hand round it. */
function liesInPlay(table: TableSize, { colour, runs, after, ending }: Journey): boolean {
  const hasStopped = ending === 'seen' && runs.every(({ stoppedAt }) => stoppedAt !== undefined)
  const isAway = !isHome(table, colour, after, table.ballDiameter) && !isInJaws(table, after)
  return hasStopped && isAway && after.crowding < HELD_CROWDING
}
