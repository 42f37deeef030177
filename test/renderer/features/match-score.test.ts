import { expect, test } from 'vitest'
import { matchScore } from '../../../renderer/features/records/words'

test("a match's score is in frames, or on aggregate in points", () => {
  expect(matchScore({ score: [2, 1] })).toBe('2–1')
  expect(matchScore({ score: [1, 1], totals: [96, 120] })).toBe('96–120')
  expect(matchScore({ score: [0, 1], totals: [-4, 61] })).toBe('-4 to 61')
})
