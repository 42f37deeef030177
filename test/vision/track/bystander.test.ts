// Somebody stands between a low camera and the table while the balls roll.
import { expect, test } from 'vitest'
import { firstHit } from '../../../rules/observations'
import { roughHall } from '../virtual/halls'
import { callFacts, filmStroke, screenedStroke, strokeFromBehind, usualStroke } from '../virtual/one-stroke'
import { ball, Film, staged } from './film'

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
  ['that rolls behind them as soon as it is struck was not picked up', 5237, 'cushion'],
  [
    'that a cue addressed, and that turns up far away while they hide the rest, may have been played',
    5377,
    'first-contact',
  ],
])('a cue ball %s, which is asked about', (_, seed, doubt) => {
  const dealt = screenedStroke(seed)
  const { seen, truth } = filmStroke({ ...dealt, hall: { ...dealt.hall, feathering: 0 } })
  expect(seen.map(({ doubts }) => doubts.map(({ kind }) => kind))).toEqual([[doubt]])
  expect(firstHit(seen[0].events)).toEqual(firstHit(truth.events))
})

test.each([
  ['that comes out from behind its player and knocks a ball in from the lip', 49, 3100049, []],
  ['that goes down behind its player, with the ball that it hit,', 19, 1600019, ['first-contact']],
])('a cue ball %s has been played', (_, strokeSeed, hallSeed, doubts) => {
  const hall = { ...roughHall(hallSeed, { low: true }), bystander: undefined, staysDownS: 3 }
  const { seen, truth } = filmStroke({ ...usualStroke(strokeSeed), hall })
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
  expect(seen[0].doubts.map(({ kind }) => kind)).toEqual(doubts)
})

test('a cue ball that its player hid, and that turns up elsewhere, has been played, which is asked about', () => {
  const { seen, truth } = filmStroke(strokeFromBehind(453))
  expect(seen.map(({ events }) => firstHit(events))).toEqual([firstHit(truth.events)])
  expect(seen[0].doubts.map(({ kind }) => kind)).toContain('first-contact')
})

test.each([
  ['a ball that drops from the lip while a player hides the cue ball is part of their stroke', 745],
  ['a cue ball that stops where a hidden red lay is not that red', 851],
  ['a hidden red that is gone when its place shows was potted', 1024],
  ['of two hidden reds, one is potted even if their tracks are exchanged', 901],
])('%s', (_, seed) => {
  const { seen, truth } = filmStroke(strokeFromBehind(seed))
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
})

test.each([
  ['is waited for', 3.2, []],
  ['is asked about if it stays hidden', Infinity, ['first-contact']],
])('a hidden ball that the cue ball went by out of sight %s', (_, shownAt, doubts) => {
  const goneMm = (t) => Math.min(900, Math.max(0, 450 * (t - 0.4)))
  const film = staged(
    (t) => [ball('white', goneMm(t) - 450, 0), ball('red', 0, 120)],
    (frame, own) =>
      frame.t > 0.3 && frame.t < shownAt ? own.paint(frame, { x: 0, y: 0 }, 300, [60, 140, 128]) : frame,
  )
  const [seen] = film.roll(Math.min(9.5, shownAt + 1)).strokes
  expect(seen.calledAt).toBeGreaterThan(3.2)
  expect(seen.doubts.map(({ kind }) => kind)).toEqual(doubts)
})

test('a hand that passes for a cue as it moves the cue ball out of the D has played no stroke', () => {
  const film = new Film(undefined, { ...roughHall(2150), reds: 6 })
  film.table.place('white', { x: -1110, y: 394 })
  expect(film.rollOut().sightings.map(({ type }) => type)).not.toContain('stroke')
})

test.each([
  ['for a moment is a wrist, which lifted it', 0.8, 0],
  ['steadily is a cue, which played it in', 0.3, 1],
])('something thin that points at a crowded cue ball in the jaws %s', (_, from, strokes) => {
  const [white, skin] = [ball('white', 1725, 830), [150, 110, 155]]
  const film = staged(
    (t) => [ball('pink', 892, 0), ...(t < 1.05 ? [white] : [])],
    (frame, own) => {
      if (frame.t < from || frame.t > 0.99) return frame
      for (let mm = 40; mm < 400; mm += 6) own.paint(frame, { x: white.x - 0.7 * mm, y: white.y - 0.7 * mm }, 9, skin)
      own.paint(frame, { x: white.x - 52, y: white.y + 14 }, 24, skin)
      return own.paint(frame, { x: white.x + 14, y: white.y - 52 }, 24, skin)
    },
  )
  expect(film.roll(3.5).strokes).toHaveLength(strokes)
})

test.each([
  ['a red that went down behind the player, with nothing else to send it, was most likely hit first', 1397],
  ['a black that was hit behind the player was there, however poorly it had shown', 1360],
  ['a ball that is never seen to leave does not go down before it is hit', 1310],
])('%s', (_, seed) => {
  const { seen, truth } = filmStroke(strokeFromBehind(seed))
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
  expect(seen[0].events[0].type).toBe('contact')
})
