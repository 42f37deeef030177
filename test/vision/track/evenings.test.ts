import { describe, expect, test } from 'vitest'
import { rack, standardTable } from '../../../rules/table'
import { ball, Film, staged, told, worstErrorMm } from './film'

const UP = Math.PI / 2
const STUN_POT = { direction: UP, speed: 1100, top: -0.3 }
const BALLS = [ball('white', 0, 200), ball('red', 0, 560), ball('pink', 900, 0)]
const JACKET = [60, 140, 128]
const SKIN = [170, 110, 155]
const colours = ({ balls }) => balls.map(({ colour }) => colour).toSorted()

describe('hands', () => {
  test('spotting a ball, moving the cue ball and taking one away are layouts and no strokes', () => {
    const film = new Film(BALLS).roll(0.2)
    film.table.place('black', { x: 1460, y: 0 })
    film.table.place('white', { x: -1150, y: 100 })
    film.table.remove({ x: 900, y: 0 })
    film.rollOut()
    expect(film.strokes).toEqual([])
    expect(colours(film.layouts.at(-1))).toEqual(['black', 'red', 'white'])
    expect(worstErrorMm(film.layouts.at(-1).balls, film.table.truth().balls)).toBeLessThan(3)
  })

  test('a ball under a leaning player is hidden, not gone', () => {
    const film = new Film(BALLS).roll(0.5)
    film.spoil = (frame) => film.paint(frame, { x: 920, y: 30 }, 220, JACKET)
    const { seen } = film.play(STUN_POT)
    expect(told(seen)).toEqual(['white-red', 'red>middle-left'])
    expect(seen.after.map(({ colour }) => colour).toSorted()).toEqual(['pink', 'white'])
    expect(film.tracker.snapshot().balls.find(({ colour }) => colour === 'pink').hidden).toBe(true)
  })

  test('a ball hidden from the start joins the stroke once it is uncovered', () => {
    const film = new Film(BALLS)
    film.spoil = (frame) =>
      film.tracker.snapshot().phase === 'stroke' || film.strokes.length > 0
        ? frame
        : film.paint(frame, { x: 920, y: 30 }, 220, JACKET)
    expect(colours(film.roll(0.1).tracker.snapshot())).toEqual(['red', 'white'])
    const { seen } = film.play(STUN_POT)
    expect(film.layouts.map(colours)).toEqual([['pink', 'red', 'white']])
    expect(seen.before).toHaveLength(3)
    expect(told(seen)).toEqual(['white-red', 'red>middle-left'])
  })

  test('a ball that rolls under someone leaning over a pocket is called once they stand up', () => {
    const film = new Film(BALLS).roll(0.3)
    film.spoil = (frame) => film.paint(frame, { x: 0, y: 880 }, 220, JACKET)
    film.play(STUN_POT)
    expect(film.strokes).toEqual([])
    film.spoil = (frame) => frame
    film.roll(1.5)
    expect(film.strokes.map(told)).toEqual([['white-red', 'red>middle-left']])
    expect(film.strokes[0].doubts).toEqual([])
  })

  test('if they never stand up, the pot is a doubt', () => {
    const film = new Film(BALLS).roll(0.3)
    film.spoil = (frame) => film.paint(frame, { x: 0, y: 880 }, 220, JACKET)
    const { seen } = film.play(STUN_POT, 7)
    expect(seen.doubts.map(({ alternatives }) => alternatives.map(({ label }) => label))).toEqual([
      ['Potted', 'Still on the table'],
    ])
  })

  test('chalk on the cloth is no ball', () => {
    const film = new Film(BALLS).roll(0.3)
    film.spoil = (frame) => film.paint(frame, { x: -700, y: -400 }, 13, [110, 170, 90])
    const { seen } = film.play(STUN_POT)
    expect(film.layouts).toHaveLength(1)
    expect(seen.after).toHaveLength(2)
  })

  test('a ball that a finger pushes while the cue ball rolls is a touched ball', () => {
    const push = (t) => 60 * Math.min(1, Math.max(0, (t - 1) / 0.4))
    const film = staged(
      (t) => [ball('white', -800 + 300 * Math.min(2, Math.max(0, t - 0.5)), 0), ball('blue', 700 + push(t), 500)],
      (frame, stage) =>
        frame.t > 0.8 && frame.t < 1.6 ? stage.paint(frame, { x: 700 + push(frame.t) - 60, y: 500 }, 34, SKIN) : frame,
    ).roll(3.2)
    expect(film.strokes).toMatchObject([{ events: [], touched: ['blue'] }])
  })

  const rolledMm = (t) => 600 * Math.min(2, Math.max(0, t - 0.3))
  test.each([
    ['stops', (mm) => [Math.min(mm, 600), 0], ['white']],
    ['turns', (mm) => [Math.min(mm, 600), Math.max(0, mm - 600)], ['white']],
    ['lets by', (mm) => [mm, 0], undefined],
  ])('a hand that %s the rolling cue ball', (_, way, touched) => {
    const film = staged(
      (t) => [ball('white', way(rolledMm(t))[0] - 600, way(rolledMm(t))[1]), ball('blue', 900, -500)],
      (frame, stage) => (frame.t > 1 && frame.t < 1.7 ? stage.paint(frame, { x: 45, y: -52 }, 42, SKIN) : frame),
    ).roll(3)
    expect(film.strokes.map((stroke) => stroke.touched)).toEqual([touched])
  })
})

test('a cue ball that seems to stop and then creeps on has not been struck again', () => {
  const x = (t) => 300 * Math.min(1, Math.max(0, t - 0.5)) + 40 * Math.min(0.4, Math.max(0, t - 1.9))
  const film = staged((t) => [ball('white', x(t), 0), ball('red', -900, 0)]).roll(3)
  expect(film.strokes).toHaveLength(1)
  const { after, balls = after } = film.sightings.at(-1)
  expect(balls.find(({ colour }) => colour === 'white').x).toBeCloseTo(316, -0.5)
})

test('balls that jump at a cut in the video are a layout, and no stroke', () => {
  const film = staged((t) => (t < 0.5 ? BALLS : [ball('white', 90, 320), ball('red', -80, 640), BALLS[2]])).roll(2)
  expect(film.strokes).toEqual([])
  expect(worstErrorMm(film.layouts.at(-1).balls, [ball('white', 90, 320), ball('red', -80, 640)])).toBeLessThan(3)
})

describe('the cue', () => {
  const WOOD = [190, 105, 145]
  /** Paints a cue that lies behind a place, pointing along +x. */
  const cueBehind = (film, frame, { x, y }) => {
    for (let back = 40; back < 600; back += 4) film.paint(frame, { x: x - back, y }, 7, WOOD)
    return frame
  }
  const rolling = (t, from, seconds) => 300 * Math.min(seconds, Math.max(0, t - from))

  test.each([
    ['struck with it is a stroke on the wrong ball', true, [{ struck: 'yellow', events: [] }]],
    ['rolled without it is no stroke', false, []],
  ])('a colour %s', (_, withCue, expected) => {
    const film = staged(
      (t) => [ball('white', 900, 500), ball('yellow', -500 + rolling(t, 0.5, 1), 0)],
      (frame, stage) => (withCue && frame.t < 1 ? cueBehind(stage, frame, { x: -500, y: 0 }) : frame),
    ).roll(2.2)
    expect(film.strokes).toMatchObject(expected)
  })

  test('a second strike while a ball still rolls is a stroke of its own', () => {
    const film = staged(
      (t) => [
        ball('white', -900 + rolling(t, 0.5, 0.7) + rolling(t, 2.5, 0.5), 0),
        ball('red', -637.5 + rolling(t, 1.2, 2), 0),
      ],
      (frame, stage) => (frame.t > 2.2 && frame.t < 2.9 ? cueBehind(stage, frame, { x: -690, y: 0 }) : frame),
    ).roll(4)
    expect(film.strokes.map(told)).toEqual([['white-red'], []])
    expect(film.strokes).toMatchObject([{ settled: false }, { start: expect.closeTo(2.5, 1), ballsMoving: true }])
  })
})

describe('balls that leave the table', () => {
  test('one that flies over a cushion is off the table', () => {
    const flight = (t) => 2500 * Math.max(0, t - 0.5)
    const film = staged((t) => [
      ball('red', -900, 0),
      ...(flight(t) < 1150 ? [ball('white', 900, -300 + flight(t))] : []),
    ]).roll(2.5)
    expect(film.strokes.map(told)).toEqual([['white>off']])
  })

  test('one that a hand catches on its way to a pocket is a doubt, and no pot', () => {
    const y = (t) => -400 + 500 * Math.max(0, t - 0.5)
    const film = staged(
      (t) => [ball('red', -900, 0), ...(y(t) < 100 ? [ball('white', 0, y(t))] : [])],
      (frame, stage) => (frame.t > 1.2 && frame.t < 1.7 ? stage.paint(frame, { x: 0, y: 110 }, 90, SKIN) : frame),
    ).roll(8.5)
    expect(film.strokes.map(told)).toEqual([['white>off']])
    expect(film.strokes[0].doubts).toMatchObject([{ kind: 'pot', alternatives: { length: 3 } }])
  })

  test('one that falls off the lip later has dropped, and is no stroke', () => {
    const creep = (t) => 80 * Math.max(0, t - 1)
    const film = staged((t) => [ball('white', 0, 0), ...(creep(t) < 35 ? [ball('red', 0, 875 + creep(t))] : [])]).roll(
      2.5,
    )
    expect(film.strokes).toEqual([])
    expect(film.layouts.at(-1).dropped).toEqual([{ ball: 'red', pocket: 'middle-left' }])
  })
})

describe('the hall', () => {
  test('watching that begins with the lamp off keeps its rig when the lamp comes on', () => {
    const film = new Film(BALLS)
    const unlit = (frame) => ({ ...frame, luma: frame.luma.fill(16), cb: frame.cb.fill(128), cr: frame.cr.fill(128) })
    film.spoil = (frame) => (frame.t < 0.3 ? unlit(frame) : frame)
    film.roll(1.2)
    expect(film.tracker.rig.camera).toEqual(film.table.rig.camera)
    expect(worstErrorMm(film.layouts.at(-1).balls, BALLS)).toBeLessThan(3)
  })

  const racked = [ball('white', -1100, -130), ...rack(standardTable(), 15)]
  const dimmed = (share) => (frame) => {
    for (let i = 0; i < frame.luma.length; i++) frame.luma[i] = 16 + share * (frame.luma[i] - 16)
    for (const plane of [frame.cb, frame.cr])
      for (let i = 0; i < plane.length; i++) plane[i] = 128 + share * (plane[i] - 128)
    return frame
  }
  const shifted = (right, down) => (frame) => {
    frame.luma.copyWithin(down * frame.width + right, 0)
    for (const plane of [frame.cb, frame.cr]) plane.copyWithin((down * frame.width) / 4 + right / 2, 0)
    return frame
  }

  test('with the lamp off it says so and holds the balls, and carries on when the lamp is back', () => {
    const film = new Film(racked).roll(0.5)
    film.spoil = dimmed(0.08)
    expect(film.roll(2).tracker.snapshot()).toMatchObject({ trouble: 'dark', balls: { length: 22 } })
    film.spoil = (frame) => frame
    expect(film.roll(1).tracker.snapshot().trouble).toBeUndefined()
    expect(film.sightings).toHaveLength(1)
  })

  const flared = (frame) => ({ ...frame, luma: frame.luma.map((level) => Math.min(255, level + 18)) })
  test.each([
    ['the exposure drops', dimmed(0.55)],
    ['flare lifts the blacks', flared],
  ])('if %s in one step as the balls roll on a vivid cloth, the stroke is seen as usual', (_, spoil) => {
    const film = new Film(BALLS, { look: { cloth: [2, 150, 6] } }).roll(0.5)
    film.table.strike({ ...STUN_POT, speed: 900 })
    while (film.tracker.snapshot().phase !== 'stroke') film.roll(0.03)
    const pink = () => film.tracker.following.balls.find(({ colour }) => colour === 'pink')
    const troubles = new Set()
    film.spoil = (frame) => (troubles.add(film.tracker.trouble), spoil(frame))
    const { view } = film.roll(0.03).tracker.following
    expect(view.crowding(pink().site, [])).toBe(0)
    expect(view.look(BALLS[2], 3)[0].hue[0]).toBeCloseTo(pink().hue[0], 0.5)
    film.rollOut()
    expect([...troubles]).toEqual([undefined])
    expect(film.strokes).toMatchObject([{ doubts: [] }])
    expect(told(film.strokes[0])).toEqual(['white-red', 'red>middle-left'])
  })

  const lost = () => false
  test.each([
    ['the lamp goes off', dimmed(0.08), 'dark'],
    ['the pictures stop', lost, 'pictures-lost'],
    ['the camera is knocked far aside', shifted(200, 120), 'camera-moved'],
  ])('if %s before a stroke is over, it is still a stroke, with a doubt', (_, spoil, cause) => {
    for (const isUnderWay of [false, true]) {
      const film = new Film(BALLS).roll(0.5)
      film.table.strike({ ...STUN_POT, speed: 900 })
      while (isUnderWay && film.tracker.snapshot().phase !== 'stroke') film.roll(0.03)
      const troubles = new Set()
      film.spoil = (frame) => (troubles.add(film.tracker.trouble), spoil(frame))
      film.rollOut()
      film.spoil = (frame) => (troubles.add(film.tracker.trouble), frame)
      film.roll(3)
      expect(troubles).toContain(cause)
      expect(film.tracker.trouble).toBeUndefined()
      expect(film.strokes).toMatchObject([{ unseen: true, doubts: [{ kind: 'first-contact' }] }])
      expect(told(film.strokes[0])).toEqual(expect.arrayContaining(['white-red', 'red>middle-left']))
      expect(colours({ balls: film.strokes[0].after })).toEqual(['pink', 'white'])
    }
  })

  /** Spoils the pictures for a second, once the red of a slow pot is on its way. */
  function interrupted(spoil) {
    const film = new Film(BALLS).roll(0.5)
    film.table.strike({ ...STUN_POT, speed: 700, top: 0 })
    while (!film.tracker.snapshot().balls.some(({ colour, y }) => colour === 'red' && y > 660)) film.roll(0.03)
    const [troubles, last] = [new Set(), film.tracker.following.view.frame]
    const still = structuredClone(last)
    film.spoil = (frame) => (troubles.add(film.tracker.trouble), frame.t < last.t + 1 ? spoil(frame, still) : frame)
    return { troubles, strokes: film.rollOut(3).strokes }
  }

  test.each([
    ['stop', lost],
    ['freeze', ({ t }, still) => ({ ...still, t })],
    ['go dark', dimmed(0.08)],
  ])(
    'if the pictures %s for a second after the first contact, it says so, and calls the pot that it missed',
    (_, spoil) => {
      const { troubles, strokes } = interrupted(spoil)
      expect(troubles.size).toBeGreaterThan(1)
      expect(strokes).toMatchObject([{ doubts: [] }])
      expect(strokes[0].unseen).toBeUndefined()
      expect(told(strokes[0]).filter((event) => !event.includes('|'))).toEqual(['white-red', 'red>middle-left'])
    },
  )

  test('a stroke that the picture cuts away from keeps its pot', () => {
    const film = new Film(BALLS).roll(0.3)
    film.table.strike({ ...STUN_POT, speed: 1500, top: -0.5 })
    while (film.tracker.snapshot().balls.length > 2) film.roll(0.03)
    film.spoil = dimmed(0.05)
    const [stroke] = film.roll(1).tracker.finish()
    expect(stroke).toMatchObject({ settled: false, doubts: [] })
    expect(told(stroke)).toEqual(['white-red', 'red>middle-left'])
  })

  test('a sheet over the table is trouble, and no ball is lost under it', () => {
    const film = new Film(BALLS).roll(0.5)
    film.spoil = (frame) => [-900, 0, 900].reduce((sheeted, x) => film.paint(sheeted, { x, y: 0 }, 800, JACKET), frame)
    expect(film.roll(1).tracker.trouble).toBe('covered')
    film.spoil = (frame) => frame
    expect(film.roll(2).tracker.trouble).toBeUndefined()
    expect(film.sightings).toHaveLength(1)
  })

  test('a cue ball that is already rolling in the first picture is no stroke', () => {
    const film = staged((t) => [ball('white', 400 * Math.min(t, 1.5), 0), ball('red', -900, 0)]).roll(2.5)
    expect(film.strokes).toEqual([])
    expect(worstErrorMm(film.layouts.at(-1).balls, [ball('white', 600, 0)])).toBeLessThan(3)
  })

  test('feathering is no stroke', () => {
    const film = new Film(BALLS, { feathering: 1 })
    const { seen, truth } = film.play(STUN_POT)
    expect(film.strokes).toHaveLength(1)
    expect(seen.start).toBeCloseTo(truth.start, 1)
  })

  test('a ball that stays in sight in a white net is potted', () => {
    const { seen } = new Film(BALLS, { look: { whiteNets: true } }).play(STUN_POT)
    expect([told(seen), seen.doubts, seen.after.length]).toEqual([['white-red', 'red>middle-left'], [], 2])
  })

  test('light that fades during a stroke does not change the call', () => {
    const film = new Film(BALLS)
    film.spoil = (frame) => dimmed(Math.max(0.55, 1 - 0.15 * frame.t))(frame)
    expect(told(film.play(STUN_POT).seen)).toEqual(['white-red', 'red>middle-left'])
    expect(film.strokes).toHaveLength(1)
  })

  test.each([
    [2, 2],
    [14, 8],
    [14, 0],
  ])('a camera knocked by %i and %i pixels finds the table again, with no stroke', (right, down) => {
    const film = new Film(BALLS).roll(0.5)
    film.spoil = shifted(right, down)
    film.roll(1.5)
    expect(film.sightings).toHaveLength(1)
    const [u, v] = film.table.rig.camera.corners['baulk-left']
    expect(film.tracker.rig.camera.corners['baulk-left']).toEqual([
      expect.closeTo(u + right, 0),
      expect.closeTo(v + down, 0),
    ])
    expect(told(film.play(STUN_POT).seen)).toEqual(['white-red', 'red>middle-left'])
  })
})
