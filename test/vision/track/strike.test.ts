import { expect, test } from 'vitest'
import { FULL_SIZE } from '../../../rules/table'
import { wasHit } from '../../../vision/track/strike'

const at = (t, x) => ({ t, x, y: 0, crowding: 0, covariance: [1, 0, 0, 1] })
const rolling = (places) => ({
  runs: [{ from: at(-0.05, places[0]), samples: places.slice(1).map((x, i) => at(i / 20, x)) }],
})

test('a ball that is seen to leave the cue ball’s side first has not hit it, as one that comes up to it has', () => {
  const run = { from: at(0.06, 0), leftBy: 0.1, samples: [at(0.1, 20)] }
  expect(wasHit(FULL_SIZE, run, [rolling([53, 78, 210, 340, 470])])).toBe(false)
  expect(wasHit(FULL_SIZE, run, [rolling([400, 270, 140, 53, 50])])).toBe(true)
})
