// How a resting ball looked is the best witness that it is still there, but only if it was the ball that was in view.
import { afterEach, expect, test, vi } from 'vitest'
import { reunite } from '../../../vision/follow/newcomers'
import { Track } from '../../../vision/follow/track'
import { TableView } from '../../../vision/measure/table-view'
import { ball, Film, staged } from './film'

const OTHERS = [ball('white', 637, 240), ball('pink', 892, 0)]
const [HAIR, SKIN] = [
  [45, 120, 138],
  [125, 112, 152],
]

afterEach(() => vi.restoreAllMocks())

test.each(['black', 'green'])('a %s on the lip that the network misses has dropped only once it is gone', (colour) => {
  const film = staged((t) => [...OTHERS, ...(t < 5 ? [ball(colour, -1765, -870)] : [])]).roll(0.5)
  const { look } = TableView.prototype
  vi.spyOn(TableView.prototype, 'look').mockImplementation(function (...args) {
    return look.apply(this, args).filter(({ centre }) => centre.x > 0)
  })
  // Only a ball that covers little of the cloth can be lost there.
  vi.spyOn(film.tracker.following.view.pockets, 'isTaken').mockReturnValue(false)
  expect(film.roll(4.4).layouts.map(({ balls }) => balls.length)).toEqual([3])
  expect(film.roll(1.2).layouts.at(-1).dropped).toEqual([{ ball: colour, pocket: 'baulk-right' }])
})

test('an ear that is read as the cue ball behind it does not vouch that the ball is still there', () => {
  const film = new Film(OTHERS).roll(0.5)
  const [place] = OTHERS
  const { white } = film.tracker.following
  expect(white.template).toBeDefined()
  film.spoil = (frame) => {
    film.paint(frame, { x: place.x + 150, y: place.y }, 128, HAIR)
    return film.paint(frame, { x: place.x, y: place.y + 4 }, 23, SKIN)
  }
  const { look } = TableView.prototype
  vi.spyOn(TableView.prototype, 'look').mockImplementation(function (...args) {
    return look.apply(this, args).map((seen) => ({ ...seen, odds: Math.max(2, seen.odds) }))
  })
  film.roll(0.3)
  expect([white.state, white.hidden, white.template]).toEqual(['resting', false, undefined])
})

test('a cue ball that seemed to lie in its place while it was seen rolling is that ball, and left sooner', () => {
  const { view, white } = new Film(OTHERS).roll(0.5).tracker.following
  const { table } = view.camera
  const at = (t) => ({ ...white.at, t, x: white.at.x - 1000 * (t - 0.1) })
  const rolling = Object.assign(new Track(white.seen, at(0.3), false), { colour: 'white' })
  for (const t of [0.35, 0.4, 0.45, 0.5, 0.55]) rolling.see(white.seen, at(t), table)
  white.lose(0.55)
  expect(reunite(view, [white, rolling])).toEqual([white])
  expect([white.state, white.run.samples.length, white.run.from.t < 0.3]).toEqual(['moving', 6, true])
})
