// A cheap camera keeps its shutter open for the whole of a picture, and draws a fast ball out into a streak.
import { describe, expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { tracedStreak } from '../../../vision/detect/streak'
import { TableView } from '../../../vision/measure/table-view'
import { DEFAULT_LOOK } from '../../../vision/virtual/picture/look'
import { Painter } from '../../../vision/virtual/picture/painter'
import { roughHall } from '../virtual/halls'
import { ball, Film, told } from './film'

describe('a streak of 200 mm', () => {
  const MIDDLE = { x: 300, y: 100 }
  const at = (mm) => ({ x: MIDDLE.x + 0.8 * mm, y: MIDDLE.y + 0.6 * mm })
  const way = [-100, 100].map(at)

  /** The network's poor guess, 50 mm along it, before and after it is traced. */
  function traced(draw) {
    const film = new Film([ball('pink', -600, 0)]).roll(0.03)
    const [pink] = film.tracker.following.tracks
    const view = new TableView(film.camera, draw(film))
    const { hue } = view.look(MIDDLE, 9).at(0) ?? pink
    const guess = { centre: at(50), outline: film.camera.outline(at(50)), odds: -1, spread: 0.3, streak: 6, hue }
    return [guess, tracedStreak(view, guess, pink.hue)]
  }
  const streaked = (film) =>
    new Painter(film.table.rig, DEFAULT_LOOK, 1).draw(
      { balls: [{ colour: 'pink', path: way.map(({ x, y }) => [x, y, 26.25]) }], limbs: [] },
      0,
    )

  test('is placed at its middle, and believed', () => {
    const [, seen] = traced(streaked)
    expect(distanceMm(seen.centre, MIDDLE)).toBeLessThan(8)
    expect(seen.odds).toBe(2)
  })

  test('is not believed if it ends at a hand', () => {
    const [guess, seen] = traced((film) => film.paint(streaked(film), at(-170), 70, [170, 110, 155]))
    expect(seen).toBe(guess)
  })

  test('is not a solid thing of that shape that lies on the table', () => {
    const [guess, seen] = traced((film) => {
      const frame = film.table.nextFrame()
      for (let mm = -100; mm <= 100; mm += 10) film.paint(frame, at(mm), 24, [170, 125, 165])
      return frame
    })
    expect(seen).toBe(guess)
  })
})

/** The balls that went down in a power stroke, filmed with the shutter open for `exposure` seconds. */
function pottedBy(seed, exposure, balls, stroke) {
  const hall = roughHall(seed)
  const physics = { ...hall.physics, rollingFriction: 0.03 }
  const film = new Film(balls, { ...hall, physics, feathering: 0, look: { ...hall.look, exposure } }).roll(0.2)
  const { seen, truth } = film.play(stroke)
  return [seen, truth].map((account) => told(account).filter((event) => event.includes('>')))
}

test('a red that speeds away from a low camera is not two reds, one of which goes down', () => {
  const balls = [ball('white', -1372.3, -122.3), ball('red', -727.7, 382.1), ball('black', 1460.5, 0)]
  expect(pottedBy(322, 0.03225, balls, { direction: 0.69472, speed: 5835.3, top: 0.0236 })).toEqual([[], []])
})

test('a green whose streak cannot be seen, and that is found rolling a second and a half later, was not potted', () => {
  const balls = [ball('white', 528, -7.3), ball('green', -489.2, -651.1), ball('blue', 0, 0), ball('red', -1011, 299.5)]
  expect(pottedBy(315, 0.02891, balls, { direction: -2.56002, speed: 6222.5, top: -0.3855 })).toEqual([[], []])
})

test.each([
  ['streak', 1 / 30, ({ streak }) => streak > 2],
  ['sharp ball', 1 / 1000, ({ centre }) => centre.x > -1000],
])('a camera that sends each picture three times has each %s read once', (_, exposure, isUnderWay) => {
  const balls = [ball('white', -1200, 0), ball('pink', 900, 0)]
  const film = new Film(balls, { look: { exposure, noise: 2 }, timing: { takenFps: 10 } }).roll(0.2)
  film.table.strike({ direction: 0, speed: 3500, top: 0 })
  const looks = []
  film.spoil = (frame) => {
    const { seen, state } = film.tracker.followers[0].white
    if (state === 'moving' && isUnderWay(seen) && !looks.includes(seen)) looks.push(seen)
    return frame
  }
  while (!looks.some(({ centre }) => centre.x > 300) && film.table.busy) film.roll(0.03)
  const steps = looks.slice(1).map(({ centre }, i) => centre.x - looks[i].centre.x)
  expect(steps.length).toBeGreaterThan(3)
  expect(Math.min(...steps)).toBeGreaterThan(200)
})
