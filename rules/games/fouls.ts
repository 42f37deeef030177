import type { Colour } from '../balls'

/** Acts that a person reports. Each game says which of them it allows. */
export const ACTS = [
  'feet-off-floor',
  'double-hit',
  'push',
  'jump',
  'scoop',
  'touched-ball',
  'balls-moving',
  'wrong-cue-ball',
  'out-of-turn',
  'misplaced-cue-ball',
  'not-spotted',
  'wrongly-spotted',
  'not-nominated',
  'intentional-miss',
  'other',
] as const
export type Act = (typeof ACTS)[number]

/** Fouls that follow from a stroke's events and from where the balls stop. */
const STROKE_FOULS = [
  'no-hit',
  'wrong-ball-first',
  'split-hit',
  'in-off',
  'wrong-ball-potted',
  'off-table',
  'no-cushion',
  'snookered-behind-free-ball',
  'snookered-behind-nominated',
] as const

export const FOUL_CODES = [...ACTS, ...STROKE_FOULS] as const
export type FoulCode = (typeof FOUL_CODES)[number]

/** One breach of the rules, and the ball concerned. */
export interface Fault {
  readonly code: FoulCode
  readonly ball?: Colour
}

/** A colour as it stands in a sentence. */
export function ballName(colour: Colour | undefined): string {
  if (!colour) return 'a ball'
  return colour === 'white' ? 'the cue ball' : colour === 'red' ? 'a red' : `the ${colour}`
}

export function sentence(words: string): string {
  return `${words[0].toUpperCase()}${words.slice(1)}.`
}

const WORDS: Readonly<Record<FoulCode, string>> = {
  'feet-off-floor': 'both feet were off the floor',
  'double-hit': 'the cue struck the cue ball more than once',
  push: 'the stroke was a push',
  jump: 'the cue ball jumped over a ball',
  scoop: 'the cue ball was scooped into the air',
  'touched-ball': 'BALL was touched',
  'balls-moving': 'play went on before BALL had stopped',
  'wrong-cue-ball': 'a ball other than the cue ball was struck with the cue',
  'out-of-turn': 'the stroke was played out of turn',
  'misplaced-cue-ball': 'the cue ball was played from outside its area',
  'not-spotted': 'the stroke was played before BALL was spotted',
  'wrongly-spotted': 'the stroke was played with BALL wrongly spotted',
  'not-nominated': 'no colour was nominated',
  'intentional-miss': 'no attempt was made to hit the ball on',
  other: 'a foul was called',
  'no-hit': 'the cue ball hit nothing',
  'wrong-ball-first': 'the cue ball hit BALL first',
  'split-hit': 'the cue ball hit BALL at the same moment as the ball on',
  'in-off': 'the cue ball went into a pocket',
  'wrong-ball-potted': 'BALL was pocketed when it was not on',
  'off-table': 'BALL left the table',
  'no-cushion': 'nothing was potted, and no ball that counts reached a cushion',
  'snookered-behind-free-ball': 'the opponent was left snookered behind the free ball',
  'snookered-behind-nominated': 'the opponent was left snookered behind BALL, the nominated colour',
}

export function describeFault({ code, ball }: Fault): string {
  return sentence(WORDS[code].replace('BALL', ballName(ball)))
}
