import { respotBlack } from '../games/respotted-black'
import { startShootOff } from '../games/shoot-off'
import { andThen, award } from './award'
import { newVisit, playerAfter, type Ruling } from './frame'
import { withReasons } from './verdict'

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
