// A stroke with no foul in it, and the break that it adds to.
import type { Colour } from '../balls'
import { ballName, type Stroke } from '../games/fouls'
import { VALUES, coloursAmong, objectBalls } from '../games/values'
import { sentence } from '../words'
import { ballDue } from './ball-on'
import { endOnScores, winShootOff } from './ending'
import { addTo, newVisit, playerAfter, sideOf, isForPoints, type Frame, type Ruling } from './frame'
import { respot } from './layout'
import type { Reason } from './verdict'

function withPoints(frame: Frame, points: number): Frame {
  const { striker, highestBreaks } = frame
  const run = frame.break + points
  return {
    ...frame,
    scores: addTo(frame.scores, sideOf(striker), points),
    break: run,
    highestBreaks: highestBreaks.with(striker, Math.max(run, highestBreaks[striker])),
    topBreaker: run > Math.max(...highestBreaks) ? striker : frame.topBreaker,
  }
}

/** The break as it would stand had the colour just potted stayed up. */
export function withoutLastColour(frame: Frame): Frame {
  const { justPotted } = frame
  return justPotted ? withPoints({ ...frame, ...justPotted.before, justPotted: null }, -justPotted.points) : frame
}

function continueBreak(frame: Frame, { potted, freeBall, value }: Stroke, due: ReturnType<typeof ballDue>): Frame {
  const ball = potted.find((colour) => colour !== due)
  const { highestBreaks, topBreaker } = frame
  // In the clearance, a free ball that drops with the ball on adds nothing to it.
  const points = due === 'red' ? VALUES.red : potted.length === 1 ? value : 0
  return {
    ...frame,
    breakBalls: [...frame.breakBalls, ...potted],
    justPotted: ball ? { ball, points, asFreeBall: ball === freeBall, before: { highestBreaks, topBreaker } } : null,
    freeBall: false,
    declared: {},
  }
}

function pottedWords({ potted, freeBall }: Stroke): string {
  const reds = potted.filter((ball) => ball === 'red').length
  const others = potted.filter((ball) => ball !== 'red')
  const names = others.map((ball) => (ball === freeBall ? `the ${ball} as a free ball` : ballName(ball)))
  if (reds > 0) names.push(reds === 1 ? 'a red' : `${reds} reds`)
  return names.join(' and ')
}

function reasonsFor(name: string, stroke: Stroke, isSplit: boolean): Reason[] {
  const hit = stroke.first.map(ballName).join(' and ')
  const outcome: Reason = isSplit
    ? {
        code: 'split-hit-no-score',
        text: `${name} hit ${hit} together: the inning ends, with no score and no forfeit.`,
      }
    : stroke.potted.length > 0
      ? { code: 'potted', text: `${name} potted ${pottedWords(stroke)}.` }
      : { code: 'no-pot', text: stroke.byHand ? `${name} potted nothing.` : `${name} hit ${hit} and potted nothing.` }
  const forcedOff = (ball: Colour): Reason => ({
    code: 'forced-off',
    text: sentence(`${ballName(ball)} left the table, which carries no forfeit`),
  })
  return [outcome, ...stroke.forcedOff.map(forcedOff)]
}

/** `left` is the table as the balls stopped. */
export function judgeFairStroke(before: Frame, left: Frame, stroke: Stroke): Ruling {
  const { players } = before.terms
  const name = players[before.striker]
  // Only a game that does not call a split hit a foul brings one here.
  const isSplit = stroke.first.some((ball) => !stroke.scoring.includes(ball))
  const scored = isSplit ? [] : stroke.potted
  const reasons = reasonsFor(name, stroke, isSplit)
  if (!isForPoints(before) && scored.length > 0) {
    return winShootOff(left, sideOf(before.striker), { call: '', reasons, foul: null, spot: [] })
  }

  const due = ballDue(before)
  const points = due === 'red' ? scored.length : scored.length > 0 ? stroke.value : 0
  const staysDown = (ball: Colour): boolean => ball === due && scored.includes(ball)
  const { frame: spotted, spot } = respot(left, [
    ...stroke.potted.filter((ball) => !staysDown(ball)),
    ...stroke.forcedOff,
  ])
  const frame: Frame =
    points > 0
      ? {
          ...withPoints(continueBreak(spotted, stroke, due), points),
          afterRed: due === 'red' && coloursAmong(spotted.balls).length > 0,
        }
      : newVisit(spotted, playerAfter(spotted, spotted.striker))
  const call = points > 0 ? `${name}, ${frame.break}` : `No score, ${players[frame.striker]} to play`
  const ruling: Ruling = { frame, verdict: { call, reasons, foul: null, spot } }
  return objectBalls(frame.balls).length === 0 ? endOnScores(ruling, before.striker, 'table-cleared') : ruling
}
