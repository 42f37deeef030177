import { expect, test } from 'vitest'
import { Dwell } from '../../vision/projector/dwell'

const TARGETS = [1, 2].map((id) => ({ id, at: { x: 500 * id, y: 0 }, radius: 65 }))
const FRAME_S = 1 / 30

/** Each spell is the target that is pointed at (0 for none, -1 for an arm over both) and for how many seconds. */
function taken(...spells) {
  const [dwell, ids] = [new Dwell(), []]
  let t = 0
  for (const [pointed, seconds] of [[0, 1], ...spells, [0, 4]]) {
    const touchOf = ({ id, at }) =>
      id === pointed ? { kind: 'pointed', at } : { kind: pointed < 0 ? 'covered' : 'clear' }
    for (const end = t + seconds; t < end; t += FRAME_S) {
      const seen = dwell.see(new Map(TARGETS.map((target) => [target, touchOf(target)])), t, true)
      if (seen?.share === 1) ids.push(seen.id)
    }
  }
  return ids
}

test.each([0.5, 1, 1.3, 2, 3, 10, 60])('a rest of %s s takes nothing', (seconds) => {
  expect(taken([1, seconds])).toEqual([])
})

// prettier-ignore
test.each([
  ['two touches', [[1, 0.8], [0, 0.6], [1, 0.8]], [1]],
  ['a second touch that stays', [[1, 0.8], [0, 0.6], [1, 9]], [1]],
  ['a long rest, and another', [[1, 5], [0, 0.6], [1, 5]], []],
  ['a resting hand that vision loses for a moment', [[1, 1], [0, 0.1], [1, 2]], []],
  ['one that shifts its weight', [[1, 1], [-1, 0.6], [1, 2]], []],
  ['touches far apart', [[1, 0.8], [0, 4], [1, 0.8]], []],
  ['a touch on each of two', [[1, 0.8], [0, 0.6], [2, 0.8]], []],
])('%s', (_name, spells, ids) => expect(taken(...spells)).toEqual(ids))
