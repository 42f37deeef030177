import { withReasons, type Verdict } from '../verdict'
import { WHO_GOES_FIRST } from './choice'
import { NO_MISSES, newVisit, playerAfter, sideName, type Frame, type Ruling } from './frame'
import { respot } from './respot'
import { startShootOff } from './shoot-off-shots'

function andThen(verdict: Verdict, call: string): Verdict {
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

export function winShootOff(frame: Frame, winner: number, verdict: Verdict): Ruling {
  const text = `The shoot-off goes to ${sideName(frame.terms, winner)}.`
  return award({ frame, verdict: withReasons(verdict, { code: 'shoot-off', text }) }, winner)
}

function respotBlack({ frame, verdict }: Ruling): Ruling {
  const byChoice = frame.terms.game.tieBreak === 'black-by-choice'
  const { frame: spotted, spot } = respot({ ...frame, balls: [], toSpot: [] }, ['black'])
  const offer = byChoice ? ({ kind: 'tie-break', choices: WHO_GOES_FIRST } as const) : null
  const text = `The black is spotted. Draw lots for ${byChoice ? 'the choice' : 'who plays'}; the next score or foul decides.`
  return {
    frame: { ...spotted, inHand: 'd', respottedBlack: true, lot: 'tie-break', offer, misses: NO_MISSES },
    verdict: { ...withReasons(verdict, { code: 'level', text }), spot },
  }
}

const ENDINGS = {
  'table-cleared': 'The table is clear.',
  'last-black': 'With only the black left, a foul ends play.',
} as const

/** Play has run out: the higher score wins, and level scores go to the game's tie-break. */
export function endOnScores({ frame, verdict }: Ruling, lastPlayer: number, code: keyof typeof ENDINGS): Ruling {
  const ended = withReasons(verdict, { code, text: ENDINGS[code] })
  const [first, second] = frame.scores
  if (first !== second) return award({ frame, verdict: ended }, first > second ? 0 : 1)
  const level = { frame: newVisit(frame, playerAfter(frame, lastPlayer)), verdict: andThen(ended, 'Scores level') }
  return frame.terms.game.tieBreak === 'shoot-off' ? startShootOff(level) : respotBlack(level)
}
