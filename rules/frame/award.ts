import { newVisit, sideName, type Ruling } from './frame'
import type { Verdict } from './verdict'

export function andThen(verdict: Verdict, call: string): Verdict {
  return { ...verdict, call: verdict.call ? `${verdict.call}. ${call}` : call }
}

/** The frame is over. The last break stays on the board. */
export function award({ frame, verdict }: Ruling, winner: number): Ruling {
  const { frameWord } = frame.terms.game
  const call = `${frameWord[0].toUpperCase()}${frameWord.slice(1)} to ${sideName(frame.terms, winner)}`
  return {
    frame: {
      ...newVisit(frame, frame.striker),
      break: frame.break,
      breakBalls: frame.breakBalls,
      inHand: null,
      toSpot: [],
      winner,
    },
    verdict: { ...andThen(verdict, call), spot: [] },
  }
}
