import { describe, expect, test } from 'vitest'
import { END_ON_720P } from '../../../vision/virtual/rigs'
import { ball, Film, staged, told } from './film'

const SKIN = [170, 110, 155]
const DISC = [95, 150, 75]
const rolledMm = (t, speed, seconds) => speed * Math.min(seconds, Math.max(0, t - 0.3))

describe('seen from the end, where a pixel is 9 mm along the table and 4 mm across', () => {
  /** The cue ball rolls down the table past the brown, whose place then reads as `shifted`. */
  function pass(gapMm, shifted) {
    const x = (t) => -1600 + rolledMm(t, 1500, 0.9)
    const brown = (t) => (x(t) > -1060 ? ball('brown', -1040 + shifted.x, shifted.y) : ball('brown', -1040, 0))
    const balls = (t) => [ball('white', x(t), -52.5 - gapMm), brown(t)]
    return staged(balls, undefined, { rig: END_ON_720P }).roll(2).strokes
  }

  test.each([4, 15])('a ball that reads a pixel nearer once the cue ball has passed %i mm clear was not hit', (gap) => {
    expect(pass(gap, { x: 11, y: 0 })).toMatchObject([{ events: [], doubts: [] }])
  })

  test('one that is feathered a few millimetres aside was', () => {
    expect(pass(0, { x: 0, y: 9 }).map(told)).toEqual([['white-brown']])
  })
})

test('a ball on a cushion that is struck almost along it has met the cushion', () => {
  const film = new Film([ball('white', -836.7, -793.3), ball('red', -380.1, -862.55)])
  const { seen, truth } = film.play({ direction: -0.1795, speed: 1150, top: -0.2 }, 0.5)
  expect(told(truth)).toEqual(['white|right', 'white-red', 'red|right'])
  expect(told(seen)).toEqual(told(truth))
})

test('a ball that is still rolling beside a hand when the video ends was not stopped by it', () => {
  const x = (t) => -600 + rolledMm(t, 700, 9)
  const film = staged(
    (t) => [ball('white', x(t), 0), ball('blue', 900, -500)],
    (frame, stage) => (frame.t > 1.2 ? stage.paint(frame, { x: x(frame.t), y: -86 }, 60, SKIN) : frame),
  ).roll(1.45)
  const [stroke] = film.tracker.finish()
  expect(stroke).toMatchObject({ settled: false, events: [] })
  expect(stroke.touched).toBeUndefined()
})

test('a projected disc that the cue ball rolls through was not hit, as a ball that is jumped is not', () => {
  const white = (t) => ball('white', -500 + rolledMm(t, 600, 1.5), 0)
  const film = staged(
    (t) => [white(t), ball('pink', 900, -500)],
    (frame, stage) => (Math.abs(white(frame.t).x) > 50 ? stage.paint(frame, { x: 0, y: 0 }, 25, DISC) : frame),
  ).roll(2.6)
  expect(film.layouts[0].balls).toHaveLength(3)
  expect(film.strokes).toMatchObject([{ events: [], doubts: [] }])
})

test('even steps at uneven times are no turn, though a ball comes to light later', () => {
  // A video of 30 frames a second that was made from one of 25.
  const pictureAt = (t) => Math.floor(t * 25 + 0.01) / 25
  const film = staged((t) => [
    ball('white', -1500 + rolledMm(pictureAt(t), 3000, 0.9), 0),
    ...(t > 0.9 ? [ball('blue', -600, 600)] : []),
  ]).roll(2.5)
  expect(film.strokes).toMatchObject([{ events: [], doubts: [], after: { length: 2 } }])
})

test('a ball whose reading an arm drags along, and that stays under it, is not called touched', () => {
  const dragged = (t) => 90 * Math.min(1, Math.max(0, (t - 0.8) / 0.4))
  const film = staged(
    (t) => [ball('white', -800 + rolledMm(t, 300, 1.6), 0), ball('blue', 700 + dragged(t), 400)],
    (frame, stage) => {
      if (frame.t < 0.7) return frame
      const arm = frame.t < 1.25 ? [{ x: 640 + dragged(frame.t), y: 400 }, 34] : [{ x: 780, y: 400 }, 190]
      return stage.paint(frame, ...arm, SKIN)
    },
  ).roll(9)
  expect(film.strokes).toHaveLength(1)
  expect(film.strokes[0].touched).toBeUndefined()
})

test('a bounce off a cushion is no turn in the open, though a ball comes to light later', () => {
  // No picture shows the cue ball within 25 mm of the cushion.
  const toGo = (t) => 635.7 - rolledMm(t, 2000, 1)
  const x = (t) => -1758.25 + Math.max(toGo(t), -0.8 * toGo(t))
  const film = staged((t) => [ball('white', x(t), 0), ...(t > 0.9 ? [ball('blue', 600, 600)] : [])]).roll(2.5)
  expect(film.strokes.map(told)).toEqual([['white|baulk']])
  expect(film.strokes[0]).toMatchObject({ doubts: [], after: { length: 2 } })
})

test('a ball that a slow cue ball passes close by, and that then reads further along its way, was not hit', () => {
  const x = (t) => -200 + rolledMm(t, 240, 1.8)
  const green = (t) => (x(t) > 150 ? ball('green', 5, 2.5) : ball('green', 0, 0))
  const film = staged((t) => [ball('white', x(t), -56), green(t)]).roll(3)
  expect(film.strokes).toMatchObject([{ events: [], doubts: [] }])
})

test('a cue ball that seems to drift, and then is gone, was picked up and not struck', () => {
  const white = (t) => (t < 1.15 ? [ball('white', -1430 - rolledMm(t - 0.7, 130, 1), 850)] : [])
  const film = staged((t) => [...white(t), ball('blue', 0, 0)]).roll(3)
  expect(film.strokes).toEqual([])
  expect(film.layouts.at(-1).balls).toMatchObject([{ colour: 'blue' }])
})

test('so was one that is seen for a moment above the cushion', () => {
  const white = (t) => ball('white', 1745 + rolledMm(t - 0.7, 500, 1), 400 + rolledMm(t - 0.7, 1000, 1))
  const film = staged((t) => [...(t < 1.08 ? [white(t)] : []), ball('blue', 0, 0)]).roll(3)
  expect(film.strokes).toEqual([])
})

test('a layout says whether a ball has moved, or is only measured better', () => {
  const film = staged((t) => [ball('white', 0, 0), ball('blue', 900, t < 1.5 ? 0 : 30)]).roll(0.5)
  const blue = film.tracker.following.tracks.find(({ colour }) => colour === 'blue')
  blue.at = { ...blue.at, x: 920 }
  film.roll(0.1)
  blue.at = { ...blue.at, x: 900 }
  expect(film.roll(2).layouts.map(({ remeasured }) => remeasured)).toEqual([undefined, true, true, undefined])
})
