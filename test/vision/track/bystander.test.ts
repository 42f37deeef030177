// Somebody stands between a low camera and the table while the balls roll.
import { expect, test } from 'vitest'
import { callFacts, filmStroke, screenedStroke } from '../virtual/one-stroke'

test.each([
  ['balls that vanish beside them, far from any that rolls, are not potted', 119],
  ['a ball that was hit behind them, and is gone, is potted', 922],
  ['a cue ball that they uncover is given time to be found', 280],
  ['a cue ball that stopped behind them was not put back by hand', 709],
  ['the verdict waits while they hide the pocket that a ball was bound for', 639],
  ['a cue ball that creeps out from behind them has not been struck again', 643],
  ['a track that strays to them and comes back is no touched ball', 425],
  ['their ear is not the cue ball that is missing', 609],
])('%s', (_, seed) => {
  const { seen, truth } = filmStroke(screenedStroke(seed))
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
  expect(seen[0].doubts).toEqual([])
})

test('a stroke that they hide altogether is asked about', () => {
  const { seen, truth } = filmStroke(screenedStroke(413))
  expect(seen.map(({ unseen }) => unseen)).toEqual([true])
  expect(callFacts(seen[0])).toBe(callFacts(truth))
})

test.each([
  ['that rolls behind them as soon as it is struck was not picked up', 5237],
  ['that a cue addressed, and that turns up far away while they hide the rest, may have been played', 5377],
])('a cue ball %s, which is asked about', (_, seed) => {
  const dealt = screenedStroke(seed)
  const { seen } = filmStroke({ ...dealt, hall: { ...dealt.hall, feathering: 0 } })
  expect(seen.map(({ doubts }) => doubts.map(({ kind }) => kind))).toEqual([['first-contact']])
})
