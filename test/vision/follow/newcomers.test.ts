import { expect, test } from 'vitest'
import { amended } from '../../../vision/measure/measurement'
import { admit, mayHaveTurnedUp } from '../../../vision/follow/newcomers'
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
