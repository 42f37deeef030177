import { expect, it } from 'vitest'
import { COLOURS } from '../../../rules/balls'
import { assign } from '../../../vision/appearance/assign'

const costs = (cheap) => ({ ...Object.fromEntries(COLOURS.map((colour) => [colour, 50])), ...cheap })

it('gives a colour to the ball that has no other, though another suits it better', () => {
  expect(assign([costs({ pink: 0, white: 2 }), costs({ pink: 1 })], [20, 20])).toEqual(['white', 'pink'])
})

it('drops a ball when that is cheaper than its next name', () => {
  expect(assign([costs({ blue: 0, green: 5 }), costs({ blue: 0 })], [4, 20])).toEqual([undefined, 'blue'])
})

it('allows fifteen reds and no more', () => {
  const reds = Array(15).fill(costs({ red: 0 }))
  const names = assign([costs({ red: 0, brown: 3 }), ...reds], Array(16).fill(20))
  expect(names).toEqual(['brown', ...Array(15).fill('red')])
})
