// Scoring with no camera, or with one that cannot see.
import { findBall, VALUES } from '../../games/values'
import { InputError } from '../../input-error'
import type { StrokeObservation } from '../../observations'
import { sentence } from '../../words'
import { possiblePoints, type Result } from './judge'
import { ballsDue, currentTask, isFinished, turnOf, type Practice, type Step } from './practice'
import { scored } from './score'
import { ballsOn } from './task'
import type { HandKey } from './view'
import { theBall } from './words'

const REASON = 'Scored by hand.'

/** Every way in which the next attempt can end. No two earn the same points. */
function resultsOf(practice: Practice): Result[] {
  if (practice.question || isFinished(practice)) return []
  const { inBreak, goals } = currentTask(practice)
  const good = inBreak
    ? ballsOn(ballsDue(practice), inBreak.afterRed).map((ball) => ({
        points: VALUES[ball],
        reason: sentence(`potted ${theBall(ball)}`),
        scored: ball,
      }))
    : possiblePoints(practice.setup.drill.scoring, goals).map((points) => ({ points, reason: REASON }))
  return [...good.map((result) => ({ ...result, success: true })), { success: false, points: 0, reason: REASON }]
}

export function handKeys(practice: Practice): HandKey[] {
  const isPoints = practice.setup.drill.scoring.type === 'points'
  return resultsOf(practice).map(({ success, points, scored: ball }) => ({
    label: !success ? 'Missed' : ball ? `Pot ${ball}` : isPoints ? `Good, +${points}` : 'Good',
    ball,
    command: { type: 'score', turn: turnOf(practice), points },
  }))
}

/** Throws an InputError if the attempt cannot earn these points. */
export function scoreByHand(practice: Practice, points: number, at: string): Step {
  const result = resultsOf(practice).find((possible) => possible.points === points)
  if (!result) throw new InputError(`This attempt cannot score ${points}.`)
  const before = ballsDue(practice)
  const potted = result.scored && findBall(before, result.scored)
  const after = before.filter((ball) => ball !== potted)
  const stroke: StrokeObservation = {
    type: 'stroke',
    start: 0,
    end: 0,
    settled: true,
    before,
    after,
    events: [],
    doubts: [],
  }
  return scored(practice, stroke, result, at, true)
}
