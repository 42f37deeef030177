// A ball that lies by a cushion and is hit full hardly moves, and the cue ball comes back as if off the cushion.
import { expect, test } from 'vitest'
import { standardTable } from '../../../rules/table'
import { bedOf } from '../../../vision/virtual/bed'
import { STANDARD_PHYSICS } from '../../../vision/virtual/physics/constants'
import { Random } from '../../../vision/virtual/random'
import { ball, toward } from '../track/film'
import { roughHall } from '../virtual/halls'
import { judgeMeasured, measuredStroke } from './measured'

const TABLE = standardTable()
const BED = bedOf(TABLE, STANDARD_PHYSICS)

test('from low cameras, it is told as a hit and a cushion', () => {
  const accounts = Array.from({ length: 60 }, (_, seed) => {
    const random = new Random(seed + 1)
    const yellow = ball('yellow', (TABLE.ballDiameter - TABLE.length) / 2 + random.between(5, 14), 200)
    const white = ball('white', yellow.x + random.between(500, 1200), random.between(-200, 600))
    const direction = toward(white, { x: yellow.x + TABLE.ballDiameter, y: yellow.y })
    const stroke = { direction, speed: random.between(1500, 3500) }
    return judgeMeasured(TABLE, measuredStroke(roughHall(seed, { low: true }), BED, [white, yellow], stroke, seed))
  })
  expect(new Set(accounts.map(({ given }) => given))).toEqual(new Set(['hit yellow, down nothing, cushion after']))
})

test('a dead-weight roll-up to a ball just off a cushion is miscalled in silence at most once in 60', () => {
  const calls = Array.from({ length: 60 }, (_, i) => {
    const seed = 2001 + i
    const random = new Random(seed)
    const red = ball('red', (TABLE.ballDiameter - TABLE.length) / 2 + random.between(3, 15), 200)
    const white = ball('white', red.x + 400, random.between(100, 300))
    const direction = toward(white, { x: red.x + TABLE.ballDiameter, y: red.y + random.between(-12, 12) })
    const stroke = { direction, speed: random.between(370, 470) }
    return judgeMeasured(TABLE, measuredStroke(roughHall(seed), BED, [white, red], stroke, seed))
  })
  expect(calls.filter(({ due }) => due.endsWith('cushion after')).length).toBeGreaterThan(40)
  expect(calls.filter(({ verdict }) => verdict === 'silent').length).toBeLessThanOrEqual(1)
})

test('a ball that is seen to roll from beside a cushion into the mouth of a pocket has met no cushion', () => {
  const red = ball('red', -1742, -833)
  const white = ball('white', red.x + 0.548 * 300, red.y + 0.836 * 300)
  const calls = Array.from({ length: 20 }, (_, seed) => {
    const stroke = { direction: toward(white, red), speed: 385 + seed }
    return judgeMeasured(TABLE, measuredStroke(roughHall(seed, { low: false }), BED, [white, red], stroke, seed))
  }).filter(({ due }) => due === 'hit red, down nothing, cushion none')
  expect(calls.length).toBeGreaterThan(10)
  expect(calls.filter(({ verdict }) => verdict === 'silent')).toEqual([])
})
