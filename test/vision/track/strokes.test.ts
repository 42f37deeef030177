import { describe, expect, test } from 'vitest'
import { firstHit } from '../../../rules/observations'
import { rack, standardTable } from '../../../rules/table'
import { END_ON_720P } from '../../../vision/virtual/rigs'
import { variedHall } from '../virtual/halls'
import { ball, Film, told, toward, worstErrorMm } from './film'

const UP = Math.PI / 2
const white = ball('white', 0, 200)
const potting = (colour) => [white, ball(colour, 0, 560), ball('pink', 900, 0)]
const STUN_POT = { direction: UP, speed: 1100, top: -0.3 }

test('a ball that runs along the rail past a pocket, just as pictures are lost, is not potted', () => {
  const film = new Film([ball('white', -500, -848), ball('red', 900, -850), ball('brown', -1047, 0)])
  let lostAt
  film.spoil = (frame) => {
    const seen = film.tracker.snapshot().balls.find(({ colour }) => colour === 'white')
    if (seen?.x > -70) lostAt ??= frame.t
    return !(frame.t < lostAt + 0.22) && frame
  }
  const { seen } = film.play({ direction: 0, speed: 1800 })
  expect(lostAt).toBeDefined()
  expect(film.strokes).toHaveLength(1)
  expect(told(seen)[0]).toBe('white-red')
})

describe('a pot', () => {
  test.each([
    ['a red', 'red', {}],
    ['the green, which is nearly the colour of the cloth', 'green', {}],
    ['in a dim, noisy hall with flickering light', 'red', { look: { brightness: 0.55, noise: 3, flicker: 0.06 } }],
    ['on blue cloth', 'red', { look: { cloth: [40, 90, 170] } }],
    ['on pale cloth, overexposed', 'red', { look: { cloth: [110, 160, 145], brightness: 1.2 } }],
    ['from an end-on camera', 'blue', { rig: END_ON_720P }],
  ])('%s', (_, colour, options) => {
    const film = new Film(potting(colour), options)
    const { seen, truth } = film.play(STUN_POT)
    expect(film.strokes).toHaveLength(1)
    expect(told(seen)).toEqual([`white-${colour}`, `${colour}>middle-left`])
    expect(seen).toMatchObject({ settled: true, doubts: [] })
    expect(seen.start).toBeCloseTo(truth.start, 1)
    expect(seen.events[0].t).toBeCloseTo(truth.events[0].t, 1)
    expect(seen.after).toHaveLength(2)
    expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(4)
  })

  test.each(['black', 'green', 'red'])('the %s, so fast that it is only a faint streak', (colour) => {
    const film = new Film([ball('white', 0, -300), ball(colour, 0, 100)], { look: { exposure: 1 / 35 } })
    const { seen } = film.play({ direction: UP, speed: 4200, top: -0.1 })
    expect(told(seen).slice(0, 2)).toEqual([`white-${colour}`, `${colour}>middle-left`])
    expect(seen.doubts).toEqual([])
  })

  test('stunned from so close that the cue ball hardly moves', () => {
    const film = new Film([ball('white', 0, 506), ball('red', 0, 560), ball('brown', -900, 0)])
    const { seen } = film.play({ direction: UP, speed: 1100, top: -0.02 })
    expect(seen.struck).toBeUndefined()
    expect(told(seen)).toEqual(expect.arrayContaining(['white-red', 'red>middle-left']))
  })

  test('through a camera that repeats every picture', () => {
    const film = new Film(potting('red'))
    let held
    film.spoil = (frame) => (held = Math.round(frame.t * 30) % 2 === 0 ? frame : { ...held, t: frame.t })
    expect(told(film.play(STUN_POT).seen)).toEqual(['white-red', 'red>middle-left'])
  })

  test('through a camera that drops three pictures in five', () => {
    const film = new Film(potting('red'))
    film.spoil = (frame) => Math.round(frame.t * 30) % 5 < 2 && frame
    expect(told(film.play(STUN_POT).seen)).toEqual(['white-red', 'red>middle-left'])
  })

  test.each([750, 1500])('a ball that hangs in the jaws, hit at %i mm/s, has its contact too', (speed) => {
    const balls = [ball('white', 1400, -540), ball('green', 1768, -872), ball('pink', 0, 0)]
    const { seen } = new Film(balls).play({ direction: toward(balls[0], balls[1]) + 0.03, speed, top: -0.2 }, 4)
    expect(told(seen)[0]).toBe('white-green')
    expect(told(seen)).toContain('green>black-right')
    expect(seen.doubts).toEqual([])
  })

  test('with the cue ball hidden until it is struck', () => {
    const film = new Film(potting('red'))
    film.spoil = (frame) => film.paint(frame, { x: 0, y: 100 }, 160, [60, 140, 128])
    const { seen, truth } = film.play(STUN_POT)
    expect(told(seen)).toEqual(['white-red', 'red>middle-left'])
    expect(Math.abs(seen.start - truth.start)).toBeLessThan(0.3)
  })

  test('an in-off leaves no cue ball', () => {
    const { seen } = new Film([white, ball('red', 900, 0)]).play({ direction: UP, speed: 900 })
    expect(told(seen)).toEqual(['white>middle-left'])
    expect(seen.after.map(({ colour }) => colour)).toEqual(['red'])
  })
})

describe('the first contact', () => {
  const from = ball('white', -600, 0)

  test.each([
    ['a 1 mm edge is a hit', 51.5, ['white-red']],
    ['a 2 mm gap is a miss', 54.5, []],
  ])('%s', (_, offset, expected) => {
    const { seen, truth } = new Film([from, ball('red', 0, offset)]).play({ direction: 0, speed: 650 })
    expect(told(truth)).toEqual(expected)
    expect(told(seen)).toEqual(expected)
    expect(seen.doubts).toEqual([])
  })

  test('a feather that moves a ball half a pixel is asked about', () => {
    const film = new Film([ball('white', -66.71, 591.24), ball('blue', 198.84, 605.33)], variedHall(107)).roll(0.1)
    const { seen, truth } = film.play({ direction: 6.5347, speed: 1088, top: -0.3 })
    expect(told(truth)[0]).toBe('white-blue')
    expect(seen.doubts.map(({ question }) => question)).toEqual(['Did the cue ball touch the blue?'])
  })

  test('a split hit that one ball clearly wins is called', () => {
    const { seen } = new Film([from, ball('blue', 0, 30), ball('red', 14, -30)]).play({ direction: 0, speed: 800 })
    expect(told(seen).slice(0, 2)).toEqual(['white-blue', 'white-red'])
    expect(seen.doubts).toEqual([])
  })

  test('a split hit too close to call is a doubt, with each answer', () => {
    const { seen } = new Film([from, ball('blue', 0, 30), ball('red', 0.5, -30)]).play({ direction: 0, speed: 800 })
    expect(seen.doubts).toHaveLength(1)
    const labels = seen.doubts[0].alternatives.map(({ label }) => label)
    expect(labels.toSorted()).toEqual(['Both together', 'The blue first', 'The red first'])
    expect(seen.doubts[0].alternatives[0].events).toEqual(seen.events)
    const judged = seen.doubts[0].alternatives.map(({ label, events }) => [label, firstHit(events).toSorted()])
    expect(Object.fromEntries(judged)).toEqual({
      'Both together': ['blue', 'red'],
      'The blue first': ['blue'],
      'The red first': ['red'],
    })
  })

  test('off a cushion', () => {
    const { seen, truth } = new Film([ball('white', -900, 500), ball('red', -300, 700)]).play({
      direction: 0.72,
      speed: 800,
    })
    expect(told(truth).slice(0, 2)).toEqual(['white|left', 'white-red'])
    expect(told(seen).slice(0, 2)).toEqual(['white|left', 'white-red'])
  })

  test('a power shot, with the cue ball a faint streak all the way to two balls side by side', () => {
    const balls = [ball('white', 575, -29), ball('red', 1732, 479), ball('pink', 1749, 589)]
    const film = new Film(balls, { look: { exposure: 1 / 40, cloth: [70, 140, 115] } })
    const { seen, truth } = film.play({ direction: toward(balls[0], balls[1]) + 0.033, speed: 7000 })
    expect(told(truth)[0]).toBe('white-red')
    expect(told(seen)[0]).toBe('white-red')
    expect(seen.doubts).toEqual([])
  })

  test('a plant names both contacts', () => {
    const { seen } = new Film([white, ball('red', 0, 450), ball('red', 0, 560)]).play({ ...STUN_POT, speed: 1200 })
    expect(told(seen)).toEqual(['white-red', 'red-red', 'red>middle-left'])
  })

  test('a cue ball that glances off a colour into packed reds hit the colour first', () => {
    const reds = [0, 1, 2, 3].map((i) => ball('red', 200 + 52.7 * i, -52))
    const { seen, truth } = new Film([from, ball('blue', 0, 51), ...reds]).play({ direction: 0, speed: 900 })
    expect(told(seen).slice(0, 2)).toEqual(['white-blue', 'white-red'])
    expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(4)
  })

  test('a hard break loses no ball', () => {
    const balls = [ball('white', -1100, -130), ...rack(standardTable(), 15)]
    const { seen, truth } = new Film(balls).play({ direction: toward(balls[0], { x: 1030, y: -90 }), speed: 5000 })
    expect(told(seen)[0]).toBe('white-red')
    expect(seen.after).toHaveLength(truth.after.length)
    expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(4)
    expect(seen.doubts).toEqual([])
  })
})

describe('a roll up to a ball', () => {
  const rollUp = (speed) =>
    new Film([ball('white', -45.01, 477.81), ball('red', -30.78, 306.91)], variedHall(7))
      .roll(0.1)
      .play({ direction: 4.7231, speed, top: 0.05 })

  test('has hit it if it ends a few millimetres further off, though it was never seen to move', () => {
    const { seen, truth } = rollUp(208)
    expect([told(truth), told(seen), seen.doubts]).toEqual([['white-red'], ['white-red'], []])
  })

  test('is asked about if the two end touching, and is a miss if it stops plainly short', () => {
    const [touching, short] = [rollUp(201.5), rollUp(195)]
    expect([told(touching.truth), told(short.truth)]).toEqual([['white-red'], []])
    expect(touching.seen.doubts.map(({ question }) => question)).toEqual(['Did the cue ball touch the red?'])
    expect([told(short.seen), short.seen.doubts]).toEqual([[], []])
  })
})

describe('cushions and jaws', () => {
  test('a ball that stops short of the cushion has not reached it, and one that comes back has', () => {
    const reach = (speed) =>
      new Film([ball('white', 600, 400), ball('red', -900, 0)]).play({ direction: UP, speed, top: 0.4 })
    const [short, back] = [reach(290), reach(420)]
    expect([told(short.truth), told(back.truth)]).toEqual([[], ['white|left']])
    expect([told(short.seen), told(back.seen)]).toEqual([[], ['white|left']])
  })

  test('a ball that is driven onto a near cushion and straight back into the cue ball has reached it', () => {
    const film = new Film([ball('white', 350.53, -65.71), ball('yellow', 398.06, 833.8)], variedHall(54)).roll(0.1)
    const { seen, truth } = film.play({ direction: 1.515566, speed: 1309.75, top: 0.23292 })
    expect(told(truth)).toEqual(['white-yellow', 'yellow|left', 'yellow-white'])
    expect(told(seen).slice(0, 2)).toEqual(['white-yellow', 'yellow|left'])
  })

  test('a rattle that stays out is no pot', () => {
    const { seen, truth } = new Film([ball('white', 42, 200), ball('red', 42, 560)]).play(STUN_POT, 4)
    expect(told(truth)).toContain('red|jaw')
    expect(truth.after).toHaveLength(2)
    expect(told(seen)).toContain('red|jaw')
    expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(4)
  })
})

test('a stroke that the video cuts short is reported, with the balls as last seen', () => {
  const film = new Film(potting('red'))
  film.table.strike({ direction: 0, speed: 800 })
  while (film.tracker.snapshot().phase !== 'stroke') film.roll(0.1)
  const [stroke] = film.roll(0.3).tracker.finish()
  expect(stroke).toMatchObject({ type: 'stroke', settled: false, events: [] })
  expect(stroke.after.find(({ colour }) => colour === 'white').x).toBeGreaterThan(150)
})

test('the cue is seen before the stroke, and its direction goes with it', () => {
  const film = new Film(potting('red'))
  const aims = []
  film.spoil = (frame) => (aims.push(film.tracker.snapshot().aim), frame)
  const { seen } = film.play({ direction: 0.5, speed: 400 })
  expect(aims[1]).toBeUndefined()
  expect(aims.findLast((aim) => aim !== undefined)).toBeCloseTo(0.5, 1)
  expect(seen.aim).toBeCloseTo(0.5, 1)
})

test('a ball that dies on the cushion is a doubt, and one that comes 4 mm back is none', () => {
  const [dies, returns] = [874, 888.486].map((speed) =>
    new Film([ball('white', 1694.169, 455.152), ball('pink', 1689.429, 711.597)], variedHall(37))
      .roll(0.3)
      .play({ speed, top: -0.4, direction: 1.716652 }),
  )
  const reached = ['white-pink', 'white|left']
  expect([told(dies.truth), told(returns.truth)]).toEqual([reached, reached])
  expect(dies.seen.doubts.flatMap(({ alternatives }) => alternatives.map(told)).sort()).toEqual([
    ['white-pink'],
    reached,
  ])
  expect([told(returns.seen), returns.seen.doubts]).toEqual([reached, []])
})

test('a cue ball that is set in the jaws and played off one of them has been struck', () => {
  const film = new Film([ball('black', 0, 600)], variedHall(50)).roll(0.3)
  film.table.place('white', { x: -1758.25, y: -862.75 })
  const { seen, truth } = film.rollOut(0).play({ direction: 6.230594, speed: 1921.28 })
  expect(told(seen).at(-1)).toBe(told(truth).at(-1))
})

test('a green that is hit too hard to be seen against a dark cloth has gone into the pocket that it was sent toward', () => {
  const hall = { ...variedHall(209), rig: END_ON_720P }
  const film = new Film([ball('white', -79.16, 362.27), ball('green', -37.08, -364.85)], hall).roll(0.1)
  const { seen } = film.play({ direction: 4.76914, speed: 4873, top: 0.18 }, 2.5)
  expect(told(seen).slice(0, 2)).toEqual(['white-green', 'green>middle-right'])
})

test('a black that is knocked in from the lip is potted, though it uncovers next to no cloth', () => {
  const film = new Film([ball('white', -1179.06, 735.7), ball('black', -1771.98, 899.53)], {
    ...variedHall(1),
    fps: 30,
  })
  const { seen } = film.roll(0.1).play({ direction: 2.87939, speed: 728, top: 0.12 })
  expect(told(seen)).toEqual(expect.arrayContaining(['white-black', 'black>baulk-left']))
})

test('a ball that seems to slow as it sinks, seen from the side, is potted with no question', () => {
  const film = new Film([ball('white', 1500, 560), ball('pink', 1680, 790)], variedHall(67)).roll(0.1)
  const { seen, truth } = film.play({ direction: 0.925, speed: 700, top: 0 })
  expect(told(truth)).toContain('pink>black-left')
  expect([told(seen).includes('pink>black-left'), seen.doubts]).toEqual([true, []])
})

test('a black that dies on the lip of a dim pocket is still on the table, with or without its glint', () => {
  const film = new Film(
    [ball('white', 871.63955, 479.42783), ball('black', 849.37857, -153.93707)],
    variedHall(23),
  ).roll(0.3)
  const { seen, truth } = film.play({ speed: 2347.59643, top: 0.35, direction: -1.67823583 }, 4)
  const black = truth.after.find(({ colour }) => colour === 'black')
  film.spoil = (frame) => film.paint(frame, black, 20, [24, 128, 128])
  expect(film.roll(4).sightings.at(-1)).toBe(seen)
  expect(film.tracker.snapshot().balls).toHaveLength(2)
  expect(seen.doubts).toEqual([])
  expect(seen.after).toHaveLength(2)
  expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(5)
})
