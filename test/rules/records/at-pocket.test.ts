import { expect, test } from 'vitest'
import { ranAtPocket } from '../../../rules/records/at-pocket'
import { FULL_SIZE } from '../../../rules/table'

const HIT = { t: 1, type: 'contact', balls: ['white', 'red'] }
const red = (from, ...places) => ({ colour: 'red', points: places.map(([x, y], index) => ({ t: from + index, x, y })) })
const cushion = (t) => ({ t, type: 'cushion', ball: 'red' })

test.each([
  ['rattles and comes out', true, [cushion(2)], [red(1, [1000, 0], [1700, 860], [900, 300])]],
  ['stops short of the middle', true, [], [red(1, [0, 0], [20, 780])]],
  [
    'meets the cushion far from a pocket, and ends by one',
    false,
    [cushion(2)],
    [red(1, [0, 0], [900, 860], [1740, -840])],
  ],
  ['is rolled away from a pocket', false, [], [red(1, [1750, 850], [1720, 820])]],
  [
    'stays in the open while another red finds a jaw',
    false,
    [cushion(3)],
    [red(1.2, [900, 0], [1750, 860]), red(1, [0, 0], [800, 0])],
  ],
  ['was not followed', false, [], []],
])('a red that %s was played at a pocket: %s', (_name, expected, later, paths) => {
  expect(ranAtPocket(FULL_SIZE, [HIT, ...later], paths)).toBe(expected)
})
