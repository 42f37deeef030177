// A ball whose highlights are clipped changes its hue with the light.
import { expect, test } from 'vitest'
import { countOf } from '../../../rules/balls'
import { rack, standardTable } from '../../../rules/table'
import { unswap } from '../../../vision/follow/crossings'
import { ALIKE_COST } from '../../../vision/follow/hue'
import { costAs } from '../../../vision/follow/identity'
import { admit } from '../../../vision/follow/newcomers'
import { Track } from '../../../vision/follow/track'
import { ball, Film, toward } from '../track/film'

test('a rolling cue ball is known by its new hue when the exposure steps up', () => {
  const film = new Film([ball('white', -800, 150), ...rack(standardTable(), 6)], {
    look: { cloth: [70, 140, 115], brightness: 1.6 },
  })
  let gain = 0.6
  film.spoil = (frame) => {
    frame.luma.forEach((level, i) => (frame.luma[i] = 16 + gain * (level - 16)))
    for (const plane of [frame.cb, frame.cr]) plane.forEach((level, i) => (plane[i] = 128 + gain * (level - 128)))
    return frame
  }
  film.roll(0.3).table.strike({ direction: 0, speed: 500 })
  while (!film.tracker.first.stroke) film.roll(0.01)
  film.roll(1.5)
  expect(film.tracker.first.follower.white.isSure).toBe(true)
  gain = 1
  const { white } = film.roll(1).tracker.first.follower
  expect(white.state).toBe('moving')
  expect(costAs(white, white.seen)).toBeLessThan(ALIKE_COST)
})

test.each([
  [
    'keep their names',
    [
      [0.69, 0.1, 0.58],
      [0.98, 0.38, 0.85],
    ],
    [
      [0.98, 0.3, 0.82],
      [0.72, 0.04, 0.57],
    ],
    ['white', 'pink'],
  ],
  [
    'are known by their tints if their tracks cross',
    [
      [0.91, 0.46, 0.66],
      [0.96, 0.36, 0.6],
    ],
    [
      [0.88, 0.3, 0.55],
      [0.91, 0.47, 0.66],
    ],
    ['pink', 'white'],
  ],
])('a white and a pink that change lights as they part %s', (_, byWhite, byPink, names) => {
  const balls = [ball('white', 300, 200), ball('pink', 700, 100), ball('blue', 0, -300)]
  const film = new Film(balls).roll(0.3)
  film.table.strike({ direction: toward(...balls) + 0.06, speed: 750, top: 0.3 })
  const { tracks, view } = film.roll(3.5).tracker.following
  const [white, pink] = ['white', 'pink'].map((name) => tracks.find(({ colour }) => colour === name))
  const relight = (track, before, after) => {
    track.origin = { ...track.origin, hue: before }
    const samples = track.run.samples.map((one) => ({ ...one, hue: one.t < pink.run.leftBy ? before : after }))
    track.runs = [{ ...track.run, samples }]
  }
  relight(white, ...byWhite)
  relight(pink, ...byPink)
  unswap(view, tracks)
  expect([white.colour, pink.colour]).toEqual(names)
})

test('a ball that is named red, but looks like none of the fifteen, is not the one that lies hidden in the rack', () => {
  const film = new Film([...rack(standardTable(), 15), ball('red', -600, 400)]).roll(0.3)
  const { tracks: all, view } = film.tracker.following
  const [loose] = all.filter(({ colour }) => colour === 'red').sort((a, b) => a.at.x - b.at.x)
  const tracks = all.filter((track) => track !== loose)
  const hidden = Object.assign(
    tracks.find(({ colour }) => colour === 'red'),
    { hidden: true },
  )
  const seen = { ...loose.seen, hue: [0.7, 0.2, 0.3] }
  const after = admit(view, [...tracks, new Track(seen, { ...loose.at, t: view.frame.t }, true)])
  expect([countOf(after, 'red'), hidden.runs]).toEqual([15, []])
})
