import { countOf, type Colour } from '../balls'
import { ballsOn, pointsRemaining, snookersRequired } from '../frame/ball-on'
import { isForPoints, tieBreakShot, totalsOf, type Pair } from '../frame/frame'
import { isProtestOpen } from '../frame/stroke'
import type { Verdict } from '../frame/verdict'
import type { Area } from '../geometry/areas'
import type { Choice } from '../script/entries'
import { framesWon, isMatchOver, matchWinner, type Match } from './match'

/** What `judge` prints. Scores, frames and winners go by side; `striker` is a player. See docs/reference/scripts.md. */
export interface State extends Verdict {
  readonly phase: 'play' | 'shoot-off' | 'over'
  readonly scores: Pair
  readonly striker: number
  readonly break: number
  readonly on: readonly Colour[]
  readonly remaining: number
  readonly inHand: Area | null
  readonly choices: readonly Choice[]
  readonly winner: number | null

  readonly game: string
  readonly players: readonly string[]
  readonly reds: number
  readonly freeBall: boolean
  readonly snookersRequired: Pair
  readonly highestBreaks: readonly number[]
  readonly lotDue: boolean
  readonly protestOpen: boolean
  readonly shootOffShot: number | null
  /** The shoot-off's shot takes an `attempt`, and not a stroke. */
  readonly attemptDue: boolean
  /** The number of this frame, from 1. */
  readonly frame: number
  readonly frames: Pair
  readonly matchWinner: number | null
  /** Won or drawn. */
  readonly matchOver: boolean
  /** The points of every frame so far, in a match that they decide. */
  readonly totals: Pair | null
}

export function stateView(match: Match, { call, reasons, foul, spot }: Verdict): State {
  const { frame } = match
  return {
    phase: frame.over ? 'over' : isForPoints(frame) ? 'play' : 'shoot-off',
    scores: frame.scores,
    striker: frame.striker,
    break: frame.break,
    on: ballsOn(frame),
    remaining: pointsRemaining(frame),
    foul,
    spot,
    inHand: frame.inHand,
    choices: frame.offer?.choices ?? [],
    winner: frame.winner,
    call,
    reasons,
    game: frame.terms.game.id,
    players: frame.terms.players,
    reds: countOf(frame.balls, 'red'),
    freeBall: frame.freeBall,
    snookersRequired: [snookersRequired(frame, 0), snookersRequired(frame, 1)],
    highestBreaks: frame.highestBreaks,
    lotDue: frame.lot === 'tie-break',
    protestOpen: isProtestOpen(frame),
    shootOffShot: frame.phase.kind === 'play' || isForPoints(frame) ? null : frame.phase.number,
    attemptDue: !frame.over && tieBreakShot(frame)?.attempt !== undefined,
    frame: match.number,
    frames: framesWon(match),
    matchWinner: matchWinner(match),
    matchOver: isMatchOver(match),
    totals: totalsOf(frame),
  }
}
