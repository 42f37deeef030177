import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairUp } from '../../../vision/follow/pairing'

const UNPAIRED = 12

function cheapest(costs, row = 0, taken = []) {
  if (row === costs.length) return 0
  const paired = costs[row].map((cost, column) =>
    taken.includes(column) ? Infinity : cost + cheapest(costs, row + 1, [...taken, column]),
  )
  return Math.min(UNPAIRED + cheapest(costs, row + 1, taken), ...paired)
}

test('no other pairing is cheaper, and no column is used twice', () => {
  const cost = fc.oneof(fc.integer({ min: -5, max: 25 }), fc.constant(Infinity))
  const tables = fc
    .nat(4)
    .chain((columns) => fc.array(fc.array(cost, { minLength: columns, maxLength: columns }), { maxLength: 5 }))
  const property = fc.property(tables, (costs) => {
    const columns = pairUp(costs, UNPAIRED)
    const used = columns.filter((column) => column !== undefined)
    expect(new Set(used).size).toBe(used.length)
    expect(columns.reduce((sum, column, row) => sum + (costs[row][column] ?? UNPAIRED), 0)).toBe(cheapest(costs))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
