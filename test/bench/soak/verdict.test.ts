// The soak's checks must be able to fail.
import { expect, test } from 'vitest'
import { compare } from './audit'
import { trendsOf } from './flatness'

function isFlat(name, valueAt) {
  const [{ early, late, allowed }] = trendsOf(Array.from({ length: 20 }, (_, round) => ({ [name]: valueAt(round) })))
  return late - early <= allowed
}

test.each([
  ['warming up', 'Main: heap MB', (round) => 10 + 5 * Math.min(round, 4), true],
  ['one spike', 'Console: resident MB', (round) => (round === 19 ? 600 : 300), true],
  ['2 kB kept of each stroke', 'Main: heap MB', (round) => 20 + 0.2 * round, false],
  ['a descriptor kept at every third drop-out', 'Main: descriptors', (round) => 100 + Math.floor(round / 3), false],
  ['a leak that starts late', 'Projector: heap MB', (round) => 3 + Math.max(0, round - 14), false],
])('%s', (_what, name, valueAt, expected) => expect(isFlat(name, valueAt)).toBe(expected))

test('too few samples give no verdict', () => {
  expect(() => trendsOf([{}, {}, {}])).toThrow('too short')
})

test('what is lost, doubled or never played is named', () => {
  expect(compare(['a', 'b', 'c'], ['c', 'a', 'c', 'd'])).toEqual({ lost: ['b'], extra: ['c', 'd'] })
  expect(compare(['a', 'b'], ['b', 'a'])).toEqual({ lost: [], extra: [] })
})
