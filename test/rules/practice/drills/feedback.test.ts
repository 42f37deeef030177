import { expect, test } from 'vitest'
import { step } from '../../../../rules/geometry/potting'
import { launchSpeedMmS } from '../../../../rules/practice/drills/launch'
import { bedOf } from '../../../../vision/virtual/bed'
import { simulate, trackState } from '../../../../vision/virtual/physics/simulate'
import { Random } from '../../../../vision/virtual/random'
import { ball, builtIn, Driver, hit, table } from './driver'

const radians = (degrees) => (degrees * Math.PI) / 180
const CONTACT = { x: 0, y: -52.5 }

/** Sampled at 30 frames a second, from rest. */
function run(colour, from, direction, speedMmS, mm, start = 0) {
  const frames = Array.from({ length: Math.floor((30 * mm) / speedMmS) + 1 }, (_, frame) => frame / 30)
  return { colour, points: frames.map((s) => ({ t: start + s, ...step(from, direction, speedMmS * s) })) }
}

/** The blue is played to the left middle, which lies straight up +y, and sets off `offDegrees` to the left of it. */
function cutBlue(cutDegrees, offDegrees, blueMm = 800, { others = [], cue } = {}) {
  const white = step(CONTACT, radians(270 - cutDegrees), 480)
  const paths = [
    run('white', white, radians(90 - cutDegrees), 1950, 480),
    run('blue', { x: 0, y: 0 }, radians(90 + offDegrees), 1200, blueMm, 0.26),
    ...others,
  ]
  const driver = new Driver('blue-angles').see([ball('white', white.x, white.y), ball('blue', 0, 0)])
  if (driver.view.phase === 'setting') driver.tap('Play as they lie')
  return driver.strike([{ ...hit('blue'), t: 0.26 }], { paths, cue }).view
}

test.each([
  [30, -3.1, 'left', '3° thick'],
  [30, 2.4, 'left', '2.5° thin'],
  [-30, 3.1, 'right', '3° thick'],
  [-30, -2.4, 'right', '2.5° thin'],
  [0, 4, 'straight', '4° left'],
  [30, 0.2, 'left', 'Middle of the pocket'],
])('a cut of %i° that goes %f° left is a %s cut, %s', (cut, off, side, words) => {
  const { last, feedback } = cutBlue(cut, off)
  expect(last.cut).toEqual({ side, degrees: Math.abs(cut) })
  expect(last.pot).toEqual({ ball: 'blue', x: 0, y: 0, pocket: 'middle-left', potted: false })
  expect(feedback).toEqual([words, 'Played at pace 5'])
})

test('a shorter run gives a coarser angle, and a very short one gives none', () => {
  expect(cutBlue(30, 2.4, 300).last.error).toEqual({ kind: 'thin', degrees: 2 })
  expect(cutBlue(30, 2.4, 100).last.error).toBeUndefined()
})

test('a ball that is sent into another, as in a plant, has no angle and is no direct pot', () => {
  const planted = run('red', { x: 20, y: 245 }, radians(80), 1000, 500, 0.43)
  const { last } = cutBlue(0, 2, 200, { others: [planted] })
  expect([last.error, last.cut]).toEqual([undefined, undefined])
  const cannoned = run('red', { x: 200, y: 100 }, 0, 500, 200, 0.6)
  expect(cutBlue(0, 2, 200, { others: [cannoned] }).last.error).toEqual({ kind: 'left', degrees: 2 })
})

test.each([
  [{ lineRadians: { value: radians(-1.9), error: radians(0.3) } }, ['Cue 2° right of the ball’s line (±1°)']],
  [{ lineRadians: { value: radians(0.9), error: radians(0.3) } }, ['Cue on the ball’s line (±1°)']],
  [{ lineRadians: { value: radians(5), error: radians(1) } }, []],
  [{ pauseS: { value: 0.68, error: 0.03 } }, ['Pause 0.7 s (±0.1)']],
  [{ pauseS: { value: 0.68, error: 0.12 } }, ['Pause 0.7 s (±0.3)']],
  [{ pauseS: { value: 0.68, error: 0.2 }, throughMm: { value: 83, error: 8 } }, ['Follow-through 8 cm (±2)']],
  [{ throughMm: { value: 83, error: 20 } }, []],
])('a cue seen as %j is told as %j', (cue, words) => {
  expect(cutBlue(0, 0, 800, { cue }).cueing).toEqual(words)
})

test.each([
  [123, '12 cm from ideal, long'],
  [-268, '27 cm from ideal, short'],
  [3, 'Ideal position'],
])('a cue ball that stops %i mm past the zone is %s', (x, words) => {
  const driver = new Driver(builtIn('pace-ladder')).setUp()
  const [from] = driver.practice.seen
  const paths = [
    {
      colour: 'white',
      points: [
        { t: 0, ...from },
        { t: 4, x, y: 0 },
      ],
    },
  ]
  expect(driver.strike([], { white: { x, y: 0 }, paths }).view.feedback).toEqual([words])
})

test('the cloth shows the real path and the result and then the next layout, never both', () => {
  const driver = new Driver('pace-ladder').setUp()
  const points = [
    { x: -1000, y: 0 },
    { x: -400, y: 30 },
  ]
  driver.strike([], {
    white: points[1],
    paths: [{ colour: 'white', points: points.map((point, t) => ({ t, ...point })) }],
  })
  const shown = [
    { type: 'line', ink: 'bad', points },
    { text: 'Missed' },
    { text: 'The cue ball stopped 16 cm outside the zone.' },
  ]
  for (const mark of shown) expect(driver.view.marks).toContainEqual(expect.objectContaining(mark))
  const placeFor = expect.objectContaining({ text: 'W' })
  expect(driver.view.marks).not.toContainEqual(placeFor)
  const { marks } = driver.see([]).view
  expect(marks).toContainEqual(placeFor)
  for (const mark of shown) expect(marks).not.toContainEqual(expect.objectContaining(mark))
})

test('the speed is the one off the tip, whatever the spin', () => {
  const random = new Random(1)
  const white = ball('white', -1000, 0)
  const errors = [600, 1100, 2000, 3500].flatMap((speed) =>
    [-0.4, 0, 0.2, 0.4].map((top) => {
      const { tracks, events } = simulate(bedOf(table), [white, ball('blue', -300, 0)], { direction: 0, speed, top })
      const phase = random.between(0, 1 / 30)
      const seen = Array.from({ length: 30 }, (_, frame) => phase + frame / 30).map((t) => ({
        t,
        x: trackState(tracks[0], t, 26.25).x + random.normal(0.7),
        y: 0,
      }))
      return launchSpeedMmS({ events, paths: [{ colour: 'white', points: [{ t: -1, ...white }, ...seen] }] }) - speed
    }),
  )
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(100)
  expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(20)
})

test.each([
  ['too few to tell a slide from a roll', [0, 0, 0, 0], undefined],
  ['badly timed', [0.008, -0.007, 0.006, -0.008, 0.005, 0], undefined],
  ['enough', [0, 0, 0, 0, 0, 0], expect.closeTo(3000, -2)],
])('pictures of a fast ball that are %s', (_, lateS, speed) => {
  const seen = lateS.map((late, frame) => ({ t: (frame + 1) / 30 + late, x: 100 * (frame + 1), y: 0 }))
  const points = [{ t: 0, x: 0, y: 0 }, ...seen]
  expect(launchSpeedMmS({ events: [], paths: [{ colour: 'white', points }] })).toEqual(speed)
})
