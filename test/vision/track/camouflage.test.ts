// Clothes of the cloth's own colour hide balls, and cover no cloth.
import { expect, test } from 'vitest'
import { callFacts, filmStroke, strokeFromBehind } from '../virtual/one-stroke'
import { ball, Film, told } from './film'

const [WHITE, RED, BEHIND] = [ball('white', -1200, 0), ball('red', -700, 0), ball('blue', 900, -500)]
const STROKE = { direction: 0, speed: 600 }

/** Between two times, something hides the blue that has this share of the cloth's light. */
function camouflaged(light, from, until, options = {}) {
  const film = new Film([WHITE, RED, BEHIND], options)
  const { u, v } = film.camera.toPixel({ x: BEHIND.x, y: BEHIND.y + 100 })
  film.spoil = (frame) => {
    if (frame.t < from || frame.t > until) return frame
    const chroma = (v >> 1) * (frame.width >> 1) + (u >> 1)
    const cloth = [frame.luma[(v | 0) * frame.width + (u | 0)], frame.cb[chroma], frame.cr[chroma]]
    const colour = [16, 128, 128].map((zero, i) => zero + light * (cloth[i] - zero))
    return film.paint(frame, BEHIND, light < 1 ? 250 : 70, colour)
  }
  return film
}

test('a ball behind what looks like a shadow is hidden, and not gone', () => {
  const film = camouflaged(0.72, 0.3, 3).roll(2.9)
  expect(film.layouts).toHaveLength(1)
  expect(film.tracker.snapshot().balls.find(({ colour }) => colour === 'blue').hidden).toBe(true)
})

test('a ball that vanishes as others roll, far from them all, is not potted', () => {
  const { seen } = camouflaged(1, 2.3, Infinity).play(STROKE, 2)
  expect(told(seen)).toEqual(['white-red'])
  expect([seen.doubts, seen.after.length]).toEqual([[], 3])
})

test('one that vanishes just before a stroke, and shows again during it, lay there all along', () => {
  const { seen } = camouflaged(1, 1.2, 3).play(STROKE)
  expect(seen.before.map(({ colour }) => colour).sort()).toEqual(['blue', 'red', 'white'])
  expect(seen.paths.map(({ colour }) => colour).sort()).toEqual(['red', 'white'])
})

test('none is given up while a cue addresses the cue ball', () => {
  const film = camouflaged(1, 1.2, 3, { feathering: 1 })
  film.table.strike(STROKE)
  expect(film.roll(3.3).sightings.map(({ type }) => type)).toEqual(['layout'])
})

test('a player who looks like the cloth still hides the rail, so their stroke is not missed', () => {
  const { seen, truth } = filmStroke(strokeFromBehind(742))
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
})

test('nor is a ball on the lip behind them given up, so that its pot is not missed', () => {
  const { seen, truth } = filmStroke(strokeFromBehind(1214))
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
})
