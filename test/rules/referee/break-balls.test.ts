import { expect, test } from 'vitest'
import { line } from '../notation'
import { viewOf } from '../../../rules/referee/referee'
import { run, tap } from './driver'

const after = (acts) =>
  viewOf(
    run(
      { game: 'international', handicap: [10, 0] },
      acts.map((act) => (typeof act === 'string' ? tap(act) : act)),
    ),
  )

const MAXIMUM = [...Array(15).fill(['Red', 'Black']).flat(), 'Yellow', 'Green', 'Brown', 'Blue', 'Pink', 'Black']
const FREE_BALL = ['Foul 4', 'Snookered', { type: 'nominate', ball: 'green' }]
const greenPotted = [
  { type: 'contact', balls: ['white', 'green'] },
  { type: 'pot', ball: 'green' },
]

test.each([
  ['no stroke', [], ''],
  [
    'a visit, with a nomination in it',
    ['Red', { type: 'nominate', ball: 'blue' }, 'Blue', 'Two reds'],
    'red blue red red',
  ],
  ['a miss', ['Red', 'No score'], ''],
  ['a second visit', ['Red', 'Pink', 'No score', 'Foul 4', 'Red'], 'red'],
  ['a foul by the seated player', ['Red', line('foul', { reason: 'touched-ball', player: 1 })], 'red'],
  ['an undo', ['Red', 'Pink', { type: 'undo' }, 'Brown'], 'red brown'],
  ['a stroke struck out', ['Red', 'Pink', { type: 'correct', entry: 3, remove: true }], 'red'],
  ['a free ball', [...FREE_BALL, { type: 'stroke', events: greenPotted }, 'Black'], 'green black'],
  ['a maximum', MAXIMUM, MAXIMUM.join(' ').toLowerCase()],
])('the break after %s', (_name, acts, balls) => {
  expect(after(acts).breakBalls.join(' ')).toBe(balls)
})
