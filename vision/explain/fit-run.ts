// Explains one run of one ball. Each hypothesis is a Kalman filter, which branches wherever the ball may meet something,
// and all are scored by how well they foretell the measurements.
import { distanceMm } from '../../rules/balls'
import { STILL_S } from '../follow/track'
import { corrected, deviationAlong, logDensity, mahalanobis, NOTHING, outer, plus, round } from '../kalman'
import { amended, type Measurement } from '../measure/measurement'
import { across, along, heading, dot, leftOf, minus, size, times } from '../plane'
import { FALL_INSET_RADII, isInJaws } from '../pockets'
import { ballMeeting, isInReach } from './blows'
import { fatesOf } from './fates'
import {
  BEAM,
  earned,
  logistic,
  LONGEST_STEP_S,
  pruned,
  revised,
  type Evidence,
  type Hypothesis,
  type Incident,
} from './hypothesis'
import { advanced, pocketMeetings, railMeetings, slideFor } from './impacts'
import { CREEPS_S, obstacleAt, type Journey, type Leg, type Obstacle } from './journey'
import { launches } from './launches'

/** How many hypotheses are kept, and how many impacts each may have between two pictures. */
interface Breadth {
  readonly width: number
  readonly impacts: number
}

const BREADTH = {
  striker: { width: BEAM.width, impacts: 3 },
  rolled: { width: BEAM.others, impacts: 2 },
  nudged: { width: 2, impacts: 1 },
}
/** Log odds against a change of course that is not modelled: in the jaws, beside a rolling ball, and in the open. */
const SWERVE_COST = { jaw: 2.5, crowd: 5, open: 9 }
/** A reading this many standard errors out pulls the filter no harder. */
const MOST_ERRORS = 3

/** Likeliest first. */
export function fitRun(evidence: Evidence, ball: Journey, run: Leg): Hypothesis[] {
  const fit = new RunFit(evidence, ball, breadthOf(evidence, ball, run))
  let beam = launches(evidence, ball, run)
  let last = run.from
  for (const [index, sample] of run.samples.entries()) {
    // A slow ball's readings are thinned, since they say little and share their errors.
    const isNeeded =
      index < 4 ||
      index === run.samples.length - 1 ||
      !last ||
      sample.t - last.t > 0.09 ||
      distanceMm(sample, last) > 20
    // A ball that sinks seems to swerve.
    const isFalling =
      run.isLost &&
      index > 0 &&
      evidence.camera.insetRadii(sample) < FALL_INSET_RADII &&
      index >= run.samples.length - 3
    if (!isNeeded || isFalling || (index === 0 && !run.from)) continue
    beam = fit.through(beam, sample)
    last = sample
  }
  if (run.isLost) return fatesOf(evidence, ball, run, beam, (open, to) => fit.step(open, to, true))
  // A ball is taken to have stopped while it still creeps, and where it came to lie is known best of all.
  const lies = run === ball.runs.at(-1) && ball.ending === 'seen' && run.stoppedAt !== undefined && last
  return pruned(
    lies ? fit.through(beam, amended(ball.after, { t: lies.t + STILL_S })) : beam,
    BEAM.width,
    BEAM.margin,
    true,
  )
}

/** The search is widest for the ball that most calls turn on. One that is only nudged, as in a pack, decides none. */
function breadthOf({ striker, camera }: Evidence, ball: Journey, { from, samples, isLost }: Leg): Breadth {
  if (ball === striker) return BREADTH.striker
  const isNudged =
    !isLost && from && samples.every((sample) => distanceMm(sample, from) < camera.table.ballDiameter / 2)
  return isNudged ? BREADTH.nudged : BREADTH.rolled
}

class RunFit {
  private lastCrowding = 0

  constructor(
    private readonly evidence: Evidence,
    private readonly ball: Journey,
    private readonly breadth: Breadth,
  ) {}

  through(from: readonly Hypothesis[], sample: Measurement): Hypothesis[] {
    let beam = from
    const since = Math.min(...from.map(({ estimate }) => estimate.t))
    const steps = Math.max(1, Math.ceil((sample.t - since) / LONGEST_STEP_S))
    for (let step = 1; step <= steps; step++) {
      beam = this.step(beam, since + ((sample.t - since) * step) / steps, false)
      if (step < steps) beam = pruned(beam, 2 * this.breadth.width, 2 * BEAM.margin)
    }
    const seen = beam.map((hypothesis) => this.seeing(hypothesis, sample))
    const isSurprise = (errors: number): boolean => errors > MOST_ERRORS
    const crowding = Math.max(sample.crowding, this.lastCrowding)
    const swerves = seen.every(({ errors }) => isSurprise(errors))
      ? from.slice(0, 4).map((one) => this.seeing(this.swerved(one, sample, crowding), sample))
      : []
    this.lastCrowding = sample.crowding
    return pruned(
      [...seen, ...swerves].map(({ hypothesis }) => hypothesis),
      this.breadth.width,
    )
  }

  step(beam: readonly Hypothesis[], to: number, mayDrop: boolean): Hypothesis[] {
    const { journeys, striker, causes } = this.evidence
    const since = Math.min(...beam.map(({ estimate }) => estimate.t))
    const { ballDiameter } = this.evidence.camera.table
    const obstacles: Obstacle[] = []
    for (const other of journeys) {
      const obstacle = other === this.ball ? undefined : obstacleAt(other, since, to)
      if (!obstacle || (obstacle.leaves && (obstacle.leaves === striker.runs[0] || causes.has(obstacle.leaves))))
        continue
      const reachMm = 3 * ballDiameter + 2 * size(obstacle.velocity) * (to - since)
      const isNear = ({ estimate }: Hypothesis): boolean =>
        distanceMm(estimate.place, obstacle.place) < reachMm + 2 * size(estimate.velocity) * (to - since)
      if (beam.some(isNear)) obstacles.push(this.asFirstSeen(obstacle, to))
    }
    const isDone = ({ estimate, incidents }: Hypothesis): boolean =>
      estimate.t >= to || incidents.at(-1)?.type === 'pot'
    const done = beam.filter(isDone)
    const floor = Math.max(...beam.map(earned)) - BEAM.margin
    let open = beam.filter((one) => !isDone(one))
    for (let impacts = 0; open.length > 0; impacts++) {
      const next = open.flatMap((from) =>
        this.branches(from, to, obstacles, since, mayDrop, impacts < this.breadth.impacts && from.score > floor),
      )
      done.push(...next.filter(isDone))
      open = pruned(
        next.filter((one) => !isDone(one)),
        this.breadth.width + 4,
        2 * BEAM.margin,
      )
    }
    return done
  }

  /** Until a lone ball is about to leave, it may yet be grazed from where it first lay. In a pack, readings only drift. */
  private asFirstSeen(obstacle: Obstacle, t: number): Obstacle {
    const { before, runs } = obstacle.ball
    const isEarly = runs.length > 0 && t < runs[0].launch.earliest - CREEPS_S
    return before && isEarly && this.evidence.setOffs.packOf(obstacle.ball).length < 2
      ? { ...obstacle, place: before }
      : obstacle
  }

  /** The ball meets nothing, or one thing before all the others. */
  private branches(
    from: Hypothesis,
    to: number,
    obstacles: readonly Obstacle[],
    since: number,
    mayDrop: boolean,
    mayMeet: boolean,
  ): Hypothesis[] {
    const { evidence } = this
    const estimate = advanced(from, to)
    const meetings = railMeetings(evidence, from, estimate)
    for (const obstacle of obstacles)
      if (isInReach(evidence.camera.table.ballDiameter, from.estimate, estimate, obstacle, since))
        meetings.push(...ballMeeting(evidence, this.ball, from, estimate, obstacle, since))
    if (mayDrop) meetings.push(...pocketMeetings(evidence, from, estimate))
    if (meetings.length === 0) return [revised(from, 0, estimate)]
    const unmet = meetings.reduce((sum, { chance, escape }) => sum + Math.log(Math.max(escape, 1 - chance)), 0)
    const sideError = deviationAlong(estimate.pp, leftOf(heading(estimate.velocity)))
    const met = (mayMeet ? meetings : []).flatMap((meeting) => {
      let odds = Math.log(meeting.chance)
      for (const other of meetings) {
        const error = Math.hypot(
          sideError * (meeting.slope - other.slope),
          1.2 * Math.hypot(1, meeting.slope, other.slope),
        )
        if (other !== meeting)
          odds += Math.log(
            Math.max(other.escape / 5, 1 - other.chance * logistic((meeting.after - other.after) / error)),
          )
      }
      return meeting.outcomes().map((outcome) => revised(outcome, odds))
    })
    return [revised(from, unmet, estimate), ...met]
  }

  private seeing(from: Hypothesis, sample: Measurement): { hypothesis: Hypothesis; errors: number } {
    const { estimate } = from
    const error = plus(
      plus(NOTHING, sample.covariance, 1 + 6 * sample.crowding),
      outer(times(estimate.velocity, this.evidence.timingS)),
    )
    const [total, residual] = [plus(estimate.pp, error), minus(sample, estimate.place)]
    const errors = Math.sqrt(mahalanobis(total, residual))
    const trusted = plus(error, total, Math.max(0, errors / MOST_ERRORS - 1))
    const next = corrected(estimate, sample, trusted)
    // A doubtful speed would let the filter turn a ball round with nothing to turn it.
    const hasTurned =
      from.isStraight &&
      dot(heading(next.velocity), heading(estimate.velocity)) < 0.7 &&
      size(next.velocity) > 60 &&
      size(estimate.velocity) > 60
    return { errors, hypothesis: revised(from, logDensity(total, residual) - (hasTurned ? SWERVE_COST.open : 0), next) }
  }

  private swerved(from: Hypothesis, sample: Measurement, crowding: number): Hypothesis {
    const { camera, journeys } = this.evidence
    const { t, place, velocity } = from.estimate
    const dt = Math.max(1e-3, sample.t - t)
    const middle = along(place, velocity, dt / 2)
    const isJaw = [middle, sample].some((point) => isInJaws(camera.table, point) && camera.insetRadii(point) < 2.2)
    const isBeside = (other: Journey): boolean => {
      const obstacle = other === this.ball ? undefined : obstacleAt(other, t, sample.t)
      return (
        !!obstacle &&
        (obstacle.isRolling || !!obstacle.leaves) &&
        distanceMm(obstacle.place, middle) < 2 * camera.table.ballDiameter + size(velocity) * dt
      )
    }
    const isCrowd = !isJaw && journeys.some(isBeside)
    const change = size(minus(times(minus(sample, place), 1 / dt), velocity))
    const step = minus(sample, place)
    const turns = Math.abs(across(heading(velocity), step)) > Math.max(3, 0.15 * size(velocity) * dt)
    const spread = round(0.7 * Math.max(change, 0.5 * size(velocity)) + 40)
    const swerve: Incident = isJaw
      ? { type: 'cushion', t: t + dt / 2, cushion: 'jaw' }
      : {
          type: 'swerve',
          t: t + dt / 2,
          place: middle,
          crowding,
          share: isCrowd ? 0 : change / (size(velocity) + 100),
          turns,
        }
    const loose = {
      ...from,
      isStraight: false,
      slidesUntil: sample.t + slideFor(change),
      estimate: { ...from.estimate, vv: plus(from.estimate.vv, spread) },
    }
    const estimate = advanced(loose, Math.max(t, sample.t))
    return {
      ...loose,
      // The change came at any moment of the step, so the step says little of the new velocity.
      estimate: { ...estimate, vv: plus(estimate.vv, spread) },
      score: from.score - (isJaw ? SWERVE_COST.jaw : isCrowd ? SWERVE_COST.crowd : SWERVE_COST.open),
      incidents: [...from.incidents, swerve],
    }
  }
}
