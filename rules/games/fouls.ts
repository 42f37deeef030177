import type { Colour } from '../balls'
import { sentence } from '../words'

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
  'measuring',
  'conferring',
  'time',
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
  /** The game's own wording of the rule, where the usual one would mislead. */
  readonly rule?: string
}

export interface CushionHit {
  readonly ball: Colour
  /** After the cue ball's first contact. */
  readonly afterContact: boolean
}

/** What a penalty needs to know of the ball on. */
export interface PricedBall {
  readonly value: number
  readonly freeBall?: Colour | null
  /** A colour was due and none had been nominated, so `value` is the black's. */
  readonly isUnnamed?: boolean
}

/** The facts of a stroke that the games' rules turn on. */
export interface Stroke extends PricedBall {
  /** The colour hit first, or the two hit together. */
  readonly first: readonly Colour[]
  /** The colour that had to be hit first. Null when a colour was due and none was nominated. */
  readonly target: Colour | null
  /** The colours that may be potted: the ball on, and the free ball. */
  readonly scoring: readonly Colour[]
  readonly freeBall: Colour | null
  /** The colour played after a red. */
  readonly nominatedColour: Colour | null
  /** Both of these include the cue ball. */
  readonly potted: readonly Colour[]
  readonly forcedOff: readonly Colour[]
  readonly cushions: readonly CushionHit[]
  readonly safety: boolean
  /** A touching ball that the striker had to play away from, and played into. */
  readonly pushed: Colour | null
  /** It came from a scorer's key, which tells what was potted and not what was hit. */
  readonly byHand: boolean
}

/** A colour as it stands in a sentence. */
export function ballName(colour: Colour | undefined): string {
  if (!colour) return 'a ball'
  return colour === 'white' ? 'the cue ball' : colour === 'red' ? 'a red' : `the ${colour}`
}

/** What happened, and the rule that it breaks. */
const WORDS: Readonly<Record<FoulCode, readonly [act: string, rule?: string]>> = {
  'feet-off-floor': ['both feet were off the floor', 'keep a foot on the floor'],
  'double-hit': ['the cue struck the cue ball more than once', 'strike only once'],
  push: ['the stroke was a push', 'the tip must leave the cue ball before it meets a ball'],
  jump: ['the cue ball jumped over a ball', 'no jump shots'],
  scoop: ['the cue ball was scooped into the air', 'no scooping'],
  'touched-ball': ['BALL was touched', 'only the tip may touch a ball in play'],
  'balls-moving': ['play went on before BALL had stopped', 'wait for every ball to stop'],
  'wrong-cue-ball': ['a ball other than the cue ball was struck with the cue', 'strike only the white'],
  'out-of-turn': ['the stroke was played out of turn', 'keep to the order of play'],
  'misplaced-cue-ball': ['the cue ball was played from outside its area', 'in hand, play from within the lines'],
  'not-spotted': ['the stroke was played before BALL was spotted', 'wait for a colour to be spotted'],
  'wrongly-spotted': ['the stroke was played with BALL wrongly spotted', 'the striker must check the spots'],
  'not-nominated': ['no colour was nominated', 'name the colour when it is not obvious'],
  'intentional-miss': ['no attempt was made to hit the ball on', 'always try to hit the ball on'],
  measuring: ['a spare ball or another object was used to judge a shot', 'judge gaps by eye'],
  conferring: ['partners conferred during a visit', 'no advice once the striker is at the table'],
  time: ['the shot clock ran out', 'strike within the time allowed'],
  other: ['a foul was called'],
  'no-hit': ['the cue ball hit nothing', 'a ball on must be hit'],
  'wrong-ball-first': ['the cue ball hit BALL first', 'hit a ball on first'],
  'split-hit': ['the cue ball hit BALL at the same moment as the ball on', 'two balls hit together must both be on'],
  'in-off': ['the cue ball went into a pocket', 'no in-offs'],
  'wrong-ball-potted': ['BALL was pocketed when it was not on', 'only a ball on may drop'],
  'off-table': ['BALL left the table', 'balls must stay on the table'],
  'no-cushion': ['nothing was potted, and no ball that counts reached a cushion', 'pot a ball or reach a cushion'],
  'snookered-behind-free-ball': ['the opponent was left snookered behind the free ball', 'a free ball may not snooker'],
  'snookered-behind-nominated': [
    'the opponent was left snookered behind BALL, the nominated colour',
    'in six-red, the colour played may not snooker',
  ],
}

export function describeFault({ code, ball }: Fault): string {
  return sentence(WORDS[code][0].replace('BALL', ballName(ball)))
}

/** What happened and which rule it broke, then the rule that sets the `cost`, if given. */
export function explainFault(fault: Fault, cost?: string): string {
  const rules = [fault.rule ?? WORDS[fault.code][1], cost].filter(Boolean)
  return rules.length > 0 ? `${describeFault(fault)} Rule: ${rules.join('; ')}.` : describeFault(fault)
}

/** Two balls at once are fair only as two reds, or as the free ball with a ball on. */
export function contactFaults({ first, target, scoring }: Pick<Stroke, 'first' | 'target' | 'scoring'>): Fault[] {
  if (first.length === 0) return [{ code: 'no-hit' }]
  if (!target || !first.includes(target)) return first.map((ball) => ({ code: 'wrong-ball-first', ball }))
  return first.filter((ball) => !scoring.includes(ball)).map((ball) => ({ code: 'split-hit', ball }))
}

/** Pocketing anything but a ball on, and losing the cue ball over a cushion. */
export function lostBallFaults({
  potted,
  forcedOff,
  scoring,
}: Pick<Stroke, 'potted' | 'forcedOff' | 'scoring'>): Fault[] {
  const faults = potted
    .filter((ball) => !scoring.includes(ball))
    .map((ball): Fault => (ball === 'white' ? { code: 'in-off' } : { code: 'wrong-ball-potted', ball }))
  return forcedOff.includes('white') ? [...faults, { code: 'off-table', ball: 'white' }] : faults
}

export function forcedOffFaults({ forcedOff }: Stroke): Fault[] {
  return forcedOff.filter((ball) => ball !== 'white').map((ball) => ({ code: 'off-table', ball }))
}
