import { isSnookeredBy } from '../geometry/sight-lines'
import { highestSpotFirst } from '../geometry/spotting'
import { contactFaults, forcedOffFaults, lostBallFaults } from './common-faults'
import type { FoulCode } from './fouls'
import type { Game } from './game'
import { VALUES } from './values'

const LEAST_PENALTY = 4

/** These cost the higher of the ball on and the ball concerned. Other fouls cost the ball on. */
const BY_BALL_CONCERNED: readonly FoulCode[] = [
  'wrong-ball-first',
  'split-hit',
  'wrong-ball-potted',
  'push',
  'touched-ball',
  'off-table',
  'balls-moving',
  'not-spotted',
  'wrongly-spotted',
  'other',
]
const ALWAYS_SEVEN: readonly FoulCode[] = ['wrong-cue-ball', 'not-nominated']

export const international: Game = {
  id: 'international',
  title: 'International snooker',
  frameWord: 'frame',
  reds: 15,
  options: [
    {
      key: 'miss',
      label: 'Baize calls foul and a miss',
      default: 'never',
      inMatch: 'by-the-book',
      choices: [
        { value: 'never', label: 'Never' },
        { value: 'ask', label: 'Only when a person agrees' },
        { value: 'by-the-book', label: 'Whenever a straight path was open' },
      ],
    },
  ],
  breakOffFrom: 'd',

  allowedActs: () => [],
  faults: (stroke) => [...contactFaults(stroke), ...lostBallFaults(stroke), ...forcedOffFaults(stroke)],
  barredSnooker({ freeBall }, left) {
    // With only the black and one other colour left, the snooker is fair.
    if (!freeBall || left.targets.length + left.obstacles.length <= 2) return null
    return isSnookeredBy(left, freeBall) ? { code: 'snookered-behind-free-ball' } : null
  },
  penalty(faults, { value, freeBall }) {
    const costs = faults.map(({ code, ball }) => {
      if (ALWAYS_SEVEN.includes(code)) return VALUES.black
      return ball && ball !== freeBall && BY_BALL_CONCERNED.includes(code) ? VALUES[ball] : 0
    })
    return Math.max(LEAST_PENALTY, value, ...costs)
  },
  wrongSpot: () => 'foul',
  spareSpots: highestSpotFirst,

  afterFoul: 'may-refuse',
  foulEndsLastBlack: true,
  tieBreak: 'black-by-choice',
  freeBall: true,
  missLimit: Infinity,
  missPolicy: ({ miss }) => (miss === 'never' ? 'ignore' : miss === 'ask' ? 'propose' : 'call'),
  playsAwayFromTouching: true,
}
