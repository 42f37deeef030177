import { expect, test } from 'vitest'
import { breakBalls } from '../../../electron/hall/break-balls'
import { MatchHost } from '../../../electron/match-host'

function after(acts) {
  const match = new MatchHost(() => {})
  match.command({ type: 'new-match', setup: { game: 'international', handicap: [10, 0] } })
  for (const act of acts) {
    const command = typeof act === 'string' ? match.view().manual.find(({ label }) => label === act).command : act
    expect(match.command(command)).toBeNull()
  }
  return match.view()
}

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
  ['an undo', ['Red', 'Pink', { type: 'undo' }, 'Brown'], 'red brown'],
  ['a stroke struck out', ['Red', 'Pink', { type: 'correct', entry: 3, remove: true }], 'red'],
  ['a free ball', [...FREE_BALL, { type: 'stroke', events: greenPotted }, 'Black'], 'green black'],
  ['a maximum', MAXIMUM, MAXIMUM.join(' ').toLowerCase()],
])('the break after %s', (_name, acts, balls) => {
  expect(breakBalls(after(acts)).join(' ')).toBe(balls)
})
