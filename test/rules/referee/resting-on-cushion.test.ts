import { expect, test } from 'vitest'
import { viewOf } from '../../../rules/referee/referee'
import { D, TABLE, WHITE, at, colours } from '../notation'
import { layout, run, seen } from './driver'

/** The only cushion is met at once by a red that lay this far from it. */
function questionAfter(gapMm, game = 'all-in-one') {
  const y = (TABLE.width - D) / 2 - gapMm
  const [before, after] = [400, 700].map((x) => [WHITE, at('red', x, y), ...colours()])
  const events = [
    { t: 1, type: 'contact', balls: ['white', 'red'] },
    { t: 1.004, type: 'cushion', ball: 'red', cushion: 'left' },
  ]
  return viewOf(run({ game }, [layout(before), seen('', { before, after, events })])).question
}

test.each([
  [0.5, ['No cushion', 'It reached a cushion']],
  [3, ['It reached a cushion', 'No cushion']],
])('a foul that turns on a gap of %s mm to the cushion is asked about', (gapMm, labels) => {
  expect(questionAfter(gapMm).answers.map(({ label }) => label)).toEqual(labels)
})

test('a plain gap, or a game with no cushion rule, raises no question', () => {
  expect([questionAfter(10), questionAfter(0.5, 'international')]).toEqual([null, null])
})
