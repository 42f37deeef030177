import { expect, test } from 'vitest'
import { guessedStart, retimed } from '../../../vision/explain/start'
import { round } from '../../../vision/kalman'

const reading = (t, x) => ({ t, x, y: 0, crowding: 0, covariance: round(1) })

/** A cue ball that was hidden from 1 s, and is first seen at 6 s, 600 mm on. */
function hiddenRun(mmS) {
  const samples = Array.from({ length: 60 }, (_, i) => reading(6 + i / 30, 600 + (mmS * i) / 30))
  const striker = { runs: [{ from: reading(1, 0), leftBy: 6, samples }] }
  return [[striker], striker]
}

const fitted = { start: 1, accounts: [{ events: [1.2, 1.204, 6.5].map((t) => ({ t })), logOdds: 0 }] }

test('a cue ball that comes out of hiding fast was not struck seconds before, and its contacts keep their gaps', () => {
  const { start, accounts } = retimed(fitted, ...hiddenRun(1200))
  const [first, second, seen] = accounts[0].events.map(({ t }) => t)
  expect(start).toBeCloseTo(5.5)
  expect(first).toBeGreaterThan(start)
  expect(second - first).toBeCloseTo(0.004, 6)
  expect(seen).toBe(6.5)
})

test('one that only creeps out may have been', () => {
  expect(retimed(fitted, ...hiddenRun(100))).toBe(fitted)
})

test('a stroke that is wholly hidden is put in the middle of the time that it may have had', () => {
  expect(guessedStart(hiddenRun(0)[0], 1)).toBe(3.5)
  expect(guessedStart([{ runs: [] }], 1)).toBe(1)
})
