// The tie-break of every game but All-in-One.
import { WHO_GOES_FIRST } from '../frame/choice'
import { NO_MISSES, type Ruling } from '../frame/frame'
import { respot } from '../frame/respot'
import { withReasons } from '../frame/verdict'

export function respotBlack({ frame, verdict }: Ruling): Ruling {
  const byChoice = frame.terms.game.tieBreak === 'black-by-choice'
  const { frame: spotted, spot } = respot({ ...frame, balls: [], toSpot: [] }, ['black'])
  const offer = byChoice ? ({ kind: 'tie-break', choices: WHO_GOES_FIRST } as const) : null
  const text = `The black is spotted. Draw lots for ${byChoice ? 'the choice' : 'who plays'}; the next score or foul decides.`
  return {
    frame: { ...spotted, inHand: 'd', phase: { kind: 'respotted-black' }, lot: 'tie-break', offer, misses: NO_MISSES },
    verdict: { ...withReasons(verdict, { code: 'level', text }), spot },
  }
}
