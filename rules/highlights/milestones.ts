// The points of a match that a room would applaud, or go quiet for.
import type { Colour } from '../balls'
import { ballDue, ballsOn, sideOutOfReach, valueOn } from '../frame/ball-on'
import { addTo, isForPoints, otherSide, sideName, sideOf, totalsOf, type Frame } from '../frame/frame'
import { VALUES } from '../games/values'
import { framesWon, isMatchOver, matchWinner, type Match } from '../match/match'
import { stepsBack, type Step } from '../match/timeline'
import { capitalised, dashed } from '../words'

export interface Milestone {
  readonly title: string
  readonly detail: string
}

const BREAKS = [
  [147, 'Maximum'],
  [100, 'Century'],
  [50, 'Fifty'],
] as const
/** Less is a red and a colour or two, which is no news even to a beginner. */
const LEAST_PERSONAL_BEST = 12

/** Only so much of the frame as says who can still win it. */
function afterPotting(frame: Frame, ball: Colour): Frame {
  const due = ballDue(frame)
  const gone = frame.freeBall || due === 'colour' ? -1 : frame.balls.findIndex(({ colour }) => colour === due)
  return {
    ...frame,
    scores: addTo(frame.scores, sideOf(frame.striker), valueOn(frame, ball)),
    balls: frame.balls.filter((_, index) => index !== gone),
  }
}

/** Potting the ball on would leave the other side needing snookers, for the first time. */
function frameBall(match: Match): Milestone | null {
  const { frame } = match
  const { striker, terms, aggregate } = frame
  if (!isForPoints(frame) || sideOutOfReach(frame) !== null) return null
  const on = ballsOn(frame).sort((a, b) => VALUES[a] - VALUES[b])
  const least = on.find((ball) => sideOutOfReach(afterPotting(frame, ball)) === otherSide(striker))
  if (!least) return null
  const won = { ...match, frame: { ...frame, over: true, winner: sideOf(striker) } }
  const prize = aggregate || matchWinner(won) === sideOf(striker) ? 'match' : terms.game.frameWord
  const needs = least === on[0] ? '' : least === on.at(-1) ? `, with the ${least}` : `, with the ${least} or better`
  return { title: `${capitalised(prize)} ball`, detail: `${terms.players[striker]}${needs}` }
}

/** The striker's highest break of this match, before the one in progress. */
function earlierBreak(latest: Step): number {
  const { striker } = latest
  let [best, hasEnded] = [0, false]
  for (const { match } of stepsBack(latest)) {
    hasEnded ||= match.frame.break === 0
    if (hasEnded) best = Math.max(best, match.frame.highestBreaks[striker])
  }
  return best
}

function breakFeats(step: Step, bestBefore: number | null): string[] {
  const [from, to] = [step.previous?.match.frame.break ?? 0, step.match.frame.break]
  if (step.entry.type !== 'stroke' || to <= from) return []
  const passes = (points: number): boolean => from < points && to >= points
  const isBest = bestBefore !== null && passes(Math.max(LEAST_PERSONAL_BEST, 1 + bestBefore, 1 + earlierBreak(step)))
  const round = BREAKS.find(([points]) => passes(points))
  return [...(round ? [round[1]] : []), ...(isBest ? ['Personal best'] : [])]
}

function resultOf({ match, previous }: Step): Milestone | null {
  const { over, winner, terms, scores } = match.frame
  const said = (title: string, side: number, [first, second]: readonly number[]): Milestone => ({
    title,
    detail: `${sideName(terms, side)}, ${dashed(side === 0 ? [first, second] : [second, first])}`,
  })
  if (isMatchOver(match) && !(previous && isMatchOver(previous.match))) {
    const side = matchWinner(match)
    if (side === null) return { title: 'Match drawn', detail: framesWon(match).join('–') }
    const isOnFrames = match.number > 1 && !match.frame.aggregate
    return said('Match', side, isOnFrames ? framesWon(match) : (totalsOf(match.frame) ?? scores))
  }
  return over && winner !== null && !previous?.match.frame.over
    ? said(capitalised(terms.game.frameWord), winner, scores)
    : null
}

/** What this step brought, if anything. `bestBefore` is its striker's highest break in other matches, if he has a record. */
export function milestoneOf(step: Step, bestBefore: number | null): Milestone | null {
  const { frame } = step.match
  const [feat, ...more] = breakFeats(step, bestBefore)
  const result = resultOf(step)
  const due = step.entry.type === 'stroke' ? frameBall(step.match) : null
  if (result) return { ...result, detail: [result.detail, ...(feat ? [`${feat}: ${frame.break}`] : [])].join(' · ') }
  if (!feat) return due
  // Frame ball keeps its name only where any ball on will do.
  const also = due?.detail === frame.terms.players[frame.striker] ? [due.title] : []
  return { title: feat, detail: [`${frame.terms.players[step.striker]}, ${frame.break}`, ...more, ...also].join(' · ') }
}
