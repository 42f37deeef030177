import type { Drill } from '../drill'

export const LIBRARY: readonly Drill[] = [
  {
    format: 'baize-drill',
    version: 1,
    id: 'stun',
    title: 'Stop it dead',
    skill: 'cue-ball',
    grade: 'beginner',
    purpose: 'The stun is the stroke that every other positional shot is measured from.',
    tip: 'Strike just below centre, firmly, so that the cue ball is sliding when it arrives.',
    scoring: { type: 'successes', attempts: 10 },
    adapt: 'zone',
    shots: [
      {
        balls: [
          { colour: 'white', y: -0.45 },
          { colour: 'blue', spot: 'blue' },
        ],
        goals: [
          { type: 'pot', ball: 'blue', pocket: 'middle-left' },
          { type: 'zone', at: { dy: -1 }, rings: [1, 2] },
        ],
      },
    ],
  },
]
