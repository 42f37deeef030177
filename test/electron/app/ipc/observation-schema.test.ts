import { expect, test } from 'vitest'
import { observationSchema } from '../../../../electron/app/ipc/observation-schema'

const balls = [{ colour: 'white', x: 1, y: 2 }]
const events = [{ t: 1.5, type: 'cushion', ball: 'white', cushion: 'jaw' }]
const doubts = [{ kind: 'cushion', question: 'Did it?', alternatives: [{ label: 'Yes', events, probability: 0.6 }] }]
const seen = { aim: 0.3, struck: 'red', touched: ['pink'], jumped: 'blue', ballsMoving: true, unseen: true }

test.each([
  { type: 'stroke', start: 1, end: 2, settled: true, before: balls, after: balls, events, doubts, ...seen },
  { type: 'layout', t: 3, balls, first: true, remeasured: true, dropped: [{ ball: 'red', pocket: 'middle-left' }] },
])('every field of a $type reaches the referee', (observation) => {
  expect(observationSchema.parse(observation)).toEqual(observation)
})
