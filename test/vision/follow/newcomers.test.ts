import { expect, test } from 'vitest'
import { amended } from '../../../vision/measure/measurement'
import { admit, mayHaveTurnedUp, reclaim } from '../../../vision/follow/newcomers'
import { Track } from '../../../vision/follow/track'
import { ball, Film } from '../track/film'

/** A new track that has been read at these places in the last pictures, as a ball like `like`. */
function rolledThrough({ camera, frame }, like, xs) {
  const readings = xs.map((x, i) => {
    const at = amended(like.at, { x, t: frame.t - (xs.length - 1 - i) / 30 })
    return [{ ...like.seen, centre: at, outline: camera.outline(at) }, at]
  })
  const track = new Track(...readings[0], false)
  for (const reading of readings.slice(1)) track.see(...reading, camera.table)
  return track
}

test('the front of a red’s streak is not another red, that lay hidden', () => {
  const { tracks, view } = new Film([ball('white', -900, 0), ball('red', 0, 100), ball('red', 500, 300)]).roll(0.3)
    .tracker.following
  const [red, hidden] = tracks.filter(({ colour }) => colour === 'red').sort((a, b) => a.at.x - b.at.x)
  hidden.hidden = true
  const fast = Object.assign(rolledThrough(view, red, [460, 320, 180, 45]), { colour: 'red' })
  const after = admit(view, [hidden, fast, rolledThrough(view, red, [415, 275, 135, 0])])
  expect([after, hidden.runs]).toEqual([[hidden, fast], []])
})

test('a colour that creeps into view is waited for, though it has been named and has hardly rolled', () => {
  const { tracks, view } = new Film([ball('white', -900, 0), ball('yellow', 0, 100)]).roll(0.3).tracker.following
  const lost = tracks.find(({ colour }) => colour !== 'white')
  const creeping = Object.assign(rolledThrough(view, lost, [8, 4, 0]), { colour: lost.colour })
  lost.lose(view.frame.t)
  expect(mayHaveTurnedUp({ view, tracks: [lost, creeping] })).toBe(true)
})

test('a hidden pink whose track went to a cue ball that was put down far off is where it lay, once that shows', () => {
  const balls = [ball('white', 300, -300), ball('pink', 900, 0), ball('blue', 0, 0), ball('black', 1460, 0)]
  const { tracks, view } = new Film(balls).roll(0.3).tracker.following
  const [white, pink] = ['white', 'pink'].map((name) => tracks.find(({ colour }) => colour === name))
  const found = Object.assign(new Track(pink.seen, amended(pink.at, { t: view.frame.t + 0.5 }), true), {
    colour: 'white',
  })
  pink.adopt(new Track(white.seen, amended(white.at, { t: view.frame.t + 0.1 }), true))
  expect(reclaim(view, [pink, found])).toEqual([pink])
  expect(pink.at.x).toBeCloseTo(900, -1)
})

test('a pink that was lost in the jaws is not taken to have rolled to the far end, where one is found lying', () => {
  const balls = [ball('white', 300, -300), ball('pink', 950, 60), ball('blue', 0, 0), ball('black', 1460, 0)]
  const { tracks, view } = new Film(balls).roll(0.3).tracker.following
  const pink = tracks.find(({ colour }) => colour === 'pink')
  const earlier = { camera: view.camera, frame: { t: view.frame.t - 9 } }
  const byPocket = { seen: pink.seen, at: amended(pink.at, { y: 870 }) }
  const lost = Object.assign(rolledThrough(earlier, byPocket, [-1680, -1730, -1780]), { colour: 'pink' })
  lost.lose(earlier.frame.t)
  const lying = new Track(pink.seen, amended(pink.at, { t: view.frame.t }), true)
  admit(view, [lost, lying])
  expect([lost.state, lying.colour]).toEqual(['lost', 'pink'])
})

test('a cue ball that rolls out from behind a player takes over its track, if that has stayed on an ear', () => {
  const film = new Film([ball('white', -900, 0), ball('red', 0, 100), ball('black', 1460, 0)])
  film.spoil = (frame) => (frame.t > 0.3 ? film.paint(frame, { x: -900, y: 140 }, 110, [170, 110, 155]) : frame)
  const { tracks, view } = film.roll(0.6).tracker.following
  const white = tracks.find(({ colour }) => colour === 'white')
  const rolling = rolledThrough(view, { seen: white.seen, at: { ...white.at, crowding: 0 } }, [-640, -600, -560, -520])
  Object.assign(white, { seen: { ...white.seen, odds: 2 }, at: { ...white.at, crowding: 0.4 } })
  admit(view, [...tracks.filter(({ colour }) => colour), rolling])
  expect(white.runs).toHaveLength(1)
})
