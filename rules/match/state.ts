import type { Colour } from '../balls'
import { ballsOn, pointsRemaining, snookersRequired } from '../frame/ball-on'
import type { Pair } from '../frame/frame'
import { isProtestOpen } from '../frame/stroke'
import type { Verdict } from '../frame/verdict'
import { countOf } from '../games/values'
import type { Area } from '../geometry/areas'
import type { Choice } from '../script/entries'
import { framesWon, matchWinner, type Match } from './match'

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
  readonly shootOffShot: 1 | 2 | 3 | null
  /** The number of this frame, from 1. */
  readonly frame: number
  readonly frames: Pair
  readonly matchWinner: number | null
}

export function stateView(match: Match, { call, reasons, foul, spot }: Verdict): State {
  const { frame, earlierWins } = match
  return {
    phase: frame.winner !== null ? 'over' : frame.phase.kind === 'shoot-off' ? 'shoot-off' : 'play',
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
    shootOffShot: frame.phase.kind === 'shoot-off' ? frame.phase.shot : null,
    frame: earlierWins[0] + earlierWins[1] + 1,
    frames: framesWon(match),
    matchWinner: matchWinner(match),
  }
}
