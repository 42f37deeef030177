import { describe, expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { Camera } from '../../../vision/camera'
import { reconcile } from '../../../vision/track/ending'
import { Watch } from '../../../vision/track/watch'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { drawStill } from '../../../vision/virtual/still'
import { ball } from './film'

const WHITE = ball('white', -600, 300)

/** Lets `follow` lead the tracks of one picture where it will, and squares them with a second picture. */
function squared(before, after, follow) {
  const watch = new Watch(new Camera(OVERHEAD_720P), { ...drawStill(OVERHEAD_720P, before), t: 0 })
  const tracks = before.map((place) => watch.tracks.find(({ position }) => distanceMm(position, place) < 5))
  follow(...tracks)
  const frame = { ...drawStill(OVERHEAD_720P, after), t: 1 }
  watch.scene.show(frame)
  Object.assign(watch, { frame, t: 1 })
  const uncovered = reconcile(watch, watch.survey(), watch.tracks, 0)
  return { tracks, uncovered }
}

function roll(track, ...places) {
  places.forEach((place, i) => track.moveTo(place, 0.1 * (i + 1), 0))
  track.rest()
}

describe('two touching reds', () => {
  const [near, far] = [ball('red', 1000, 0), ball('red', 1052.6, 0)]

  test('that a cue drags one track across have not moved', () => {
    const { tracks, uncovered } = squared([WHITE, near, far], [WHITE, near, far], (_, first, second) => {
      roll(first, far)
      second.lose()
    })
    expect(uncovered).toEqual([])
    expect(tracks.map(({ onTable, samples }) => [onTable, samples.length])).toEqual(Array(3).fill([true, 0]))
    expect(distanceMm(tracks[1].position, near)).toBeLessThan(3)
  })

  test('of which one pots the other and stops in its place have', () => {
    const { tracks } = squared([WHITE, near, far], [WHITE, far], (_, first, second) => {
      roll(first, far)
      second.lose()
    })
    expect(tracks.map(({ onTable }) => onTable)).toEqual([true, true, false])
  })
})

test('a track that went on with the cue ball gives it back, and is lost where the two met', () => {
  const [pink, meeting, end] = [ball('pink', 1600, 700), { x: 1740, y: 850 }, ball('white', 1500, 500)]
  const { tracks } = squared([WHITE, pink], [end], (white, impostor) => {
    roll(white, { x: 1710, y: 820 })
    white.lose()
    roll(impostor, meeting, { x: 1600, y: 650 }, end)
  })
  expect(tracks.map(({ onTable }) => onTable)).toEqual([true, false])
  expect(distanceMm(tracks[0].position, end)).toBeLessThan(3)
  expect(tracks[1].position).toEqual(meeting)
})
