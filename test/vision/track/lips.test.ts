import { describe, expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { Camera } from '../../../vision/camera'
import { findBalls } from '../../../vision/detect/detect'
import { isInLineWithNet } from '../../../vision/pockets'
import { levelRig } from '../../../vision/virtual/rigs'
import { roughHall } from '../virtual/halls'
import { mayLieInJaws } from '../../../vision/follow/jaws'
import { recall } from '../../../vision/follow/lost'
import { ball, Film, staged, told, toward } from './film'

test.each(['red', 'yellow', 'pink'])(
  'the %s is potted, though it lies in a net of nearly the cloth’s colour',
  (colour) => {
    const hall = roughHall(417)
    const balls = [ball('white', 1200, 304.5), ball(colour, 1500, 604.5)]
    const film = new Film(balls, { ...hall, feathering: 0 }).roll(0.2)
    const { seen, truth } = film.play({ direction: toward(...balls), speed: 1300, top: -0.3 })
    expect(hall.look.whiteNets).toBe(true)
    expect(told(truth)).toContain(`${colour}>black-left`)
    expect(told(seen)).toContain(`${colour}>black-left`)
    expect(seen.doubts).toEqual([])
    expect(film.tracker.snapshot().balls.map((one) => one.colour)).toEqual(['white'])
  },
)

test('in one picture from above, a ball with a hole’s wall in front of it has dropped', () => {
  const lip = { x: 0, y: 885 }
  const film = new Film([ball('red', lip.x, lip.y)])
  const frame = film.table.nextFrame()
  const coloursSeen = () => findBalls(frame, film.camera).map(({ colour }) => colour)
  expect(coloursSeen()).toEqual(['red'])
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.1)
    film.paint(frame, { x: lip.x + 34 * Math.cos(angle), y: lip.y + 34 * Math.sin(angle) }, 6, [45, 120, 140])
  expect(coloursSeen()).toEqual([])
})

test('a red in a net does not come back when another rolls by in front of it', () => {
  const [white, red] = [ball('white', 1200, 304.5), ball('red', 1500, 604.5)]
  const film = new Film([white, red, ball('red', 516.63, 861.66)], roughHall(506)).roll(1)
  expect(told(film.play({ direction: toward(white, red), speed: 1300, top: -0.3 }).seen)).toContain('red>black-left')
  film.table.place('white', { x: 241.22, y: 806.41 })
  const { seen, truth } = film.rollOut().play({ direction: 0.24996, speed: 1587.684, top: -0.4 })
  expect(told(truth).slice(-2)).toEqual(['red|jaw', 'red|jaw'])
  expect([told(seen).filter((event) => event.includes('>')), seen.before.length, seen.after.length]).toEqual([[], 2, 2])
})

test('a cue ball that is struck from the lip into the pocket is a stroke to ask about, and no drop', () => {
  const film = new Film([ball('white', -1757.6, -862.2), ball('red', 0, 0)]).roll(0.5)
  const { seen, truth } = film.play({ direction: -1.85, speed: 1500 })
  expect(told(truth).at(-1)).toBe('white>baulk-right')
  expect([told(seen).at(-1), seen.unseen]).toEqual(['white>baulk-right', true])
  expect(film.layouts.filter(({ dropped }) => dropped)).toEqual([])
})

test('from a low corner, a ball in the far net seems to lie out on the bed', () => {
  const [low, overhead] = [529, 528].map((seed) => new Camera(roughHall(seed).rig))
  const seemsAt = { x: 1640, y: -830 }
  expect([isInLineWithNet(low, seemsAt), isInLineWithNet(overhead, seemsAt)]).toEqual([true, false])
  expect(isInLineWithNet(low, { x: 1400, y: -700 })).toBe(false)
})

test('a ball that creeps from a far lip into the pocket, too slowly to be seen to move, was hit', () => {
  const film = new Film([ball('white', 1720.8, 590.6), ball('red', 1032.4, -63.2)], roughHall(569)).roll(0.5)
  film.table.place('black', { x: 1782.7, y: -875.4 })
  const { seen, truth } = film.rollOut().play({ direction: -1.50027, speed: 2848, top: 0.35 })
  const calls = (stroke) => told(stroke).filter((event) => !event.includes('|'))
  expect(calls(truth).slice(0, 2)).toEqual(['white-black', 'black>black-right'])
  expect([calls(seen).slice(0, 2), seen.doubts]).toEqual([calls(truth).slice(0, 2), []])
})

test('a ball in a net stays potted when the cue ball follows it into the jaws', () => {
  const film = new Film([ball('white', -720, -62.8)], { ...roughHall(609), feathering: 0 }).roll(0.5)
  film.table.place('pink', { x: -1734.3, y: -855.5 })
  const { seen, truth } = film.rollOut(0.3).play({ direction: -2.474346, speed: 941.38 })
  expect(told(truth)).toEqual(['white-pink', 'pink>baulk-right', 'white|jaw'])
  expect(told(seen)).toContain('pink>baulk-right')
  expect([seen.doubts, seen.after.length]).toEqual([[], 1])
})

test('a colour that drops from behind the cue ball, and is spotted, did not roll there', () => {
  const balls = [ball('white', -1573.2, -626.3), ball('blue', -1758.7, -854.8)]
  const film = new Film(balls, {
    ...roughHall(758, { faults: ['cctv', 'dropped', 'jitter', 'physics'] }),
    timing: {},
  }).roll(0.5)
  const { truth } = film.play({ direction: -2.26677, speed: 790.114, top: -0.4 }, 0)
  film.table.place('blue', { x: 0, y: 0 })
  film.rollOut(1.5)
  expect(told(truth)).toEqual(['white-blue', 'blue>baulk-right'])
  expect(film.strokes.map(told)).toEqual([told(truth)])
})

test('a ball that sinks in the far pocket, and so seems to come back toward a low camera, is potted', () => {
  const rig = levelRig({ width: 1280, height: 720, lens: [2600, 1500, 1200], fill: 0.95, k1: -0.05 })
  const fall = { x: -1781, y: -890 }
  const way = (t) => {
    const [mm, sunk] = [Math.max(0, 1200 * (0.6 - Math.max(t, 0.4))), Math.max(0, 1100 * (t - 0.6))]
    return ball('red', fall.x + 0.75 * mm + 0.88 * sunk, fall.y + 0.66 * mm + 0.48 * sunk)
  }
  const film = staged((t) => [ball('white', 0, 0), ...(t < 0.75 ? [way(t)] : [])], undefined, { rig }).roll(0.3)
  const red = film.tracker.following.tracks.find(({ colour }) => colour === 'red')
  film.roll(0.55)
  expect([red.state, red.wasPocketBound(film.table.table)]).toEqual(['lost', true])
  expect(distanceMm(red.run.samples.at(-1), fall)).toBeLessThan(30)
})

test.each([
  ['stays there is not potted', Infinity, [3, []]],
  ['drops is potted', 2.4, [2, []]],
])('a black that the network loses as it dies on the lip, and that %s', (_, dropsAt, due) => {
  const back = (mm) => ({ x: 1785 - Math.SQRT1_2 * mm, y: 889 - Math.SQRT1_2 * mm })
  const toGoMm = (t) => 50 * Math.max(0, 2.3 - Math.max(t, 0.7)) ** 2
  const white = (t) => ({ colour: 'white', ...back(181 + 500 * Math.max(0, 0.7 - Math.max(t, 0.4))) })
  const black = (t) => (t < dropsAt ? [{ colour: 'black', ...back(toGoMm(t)) }] : [])
  const film = staged((t) => [white(t), ball('pink', 892, 0), ...black(t)]).roll(0.3)
  const { view } = film.tracker.following
  const look = view.look.bind(view)
  view.look = (...args) => look(...args).filter(({ centre }) => distanceMm(centre, back(0)) > 6)
  const [seen] = film.roll(dropsAt < Infinity ? 3 : 9).strokes
  expect([seen.after.length, seen.doubts.map(({ kind }) => kind)]).toEqual(due)
})

describe('from a low camera, a black that dies at a far dark pocket', () => {
  const balls = [ball('white', -1396.236, 500.736), ball('black', -1608.368, 712.868), ball('yellow', -1000, 300)]
  const direction = toward(...balls)
  const pots = (stroke) => told(stroke).filter((event) => event.includes('>'))

  test('is not called potted while its glint shows on the lip, and is when it is knocked in', () => {
    const film = new Film(balls, { ...roughHall(20, { low: true }), feathering: 0 }).roll(1.5)
    const { seen, truth } = film.play({ direction, speed: 662.85 }, 6)
    expect([pots(truth), pots(seen), seen.after.length]).toEqual([[], [], 3])
    const next = film.play({ direction, speed: 600, top: -0.5 }, 7)
    expect(pots(next.truth)).toEqual(['black>baulk-left'])
    expect([film.strokes.length, pots(next.seen)]).toEqual([2, ['black>baulk-left']])
  })

  test('is taken back if its glint shows after a picture in which it was lost', () => {
    const film = new Film(balls, { ...roughHall(20, { low: true }), feathering: 0 }).roll(1.5)
    film.play({ direction, speed: 662.85 }, 6)
    const { following, t } = film.tracker
    const black = following.balls.find(({ colour }) => colour === 'black')
    black.lose(t)
    recall(following, black)
    expect([black.state, black.runs]).toEqual(['resting', []])
  })

  test('is called potted with no question if it goes out of sight as it rolls, and then drops', () => {
    const mirrored = balls.map((one) => (one.colour === 'yellow' ? one : { ...one, y: -one.y }))
    const film = new Film(mirrored, { ...roughHall(517, { low: true }), feathering: 0 }).roll(1.5)
    const { seen, truth } = film.play({ direction: -direction, speed: 614.122 })
    expect([pots(truth), pots(seen), seen.doubts]).toEqual([['black>baulk-right'], ['black>baulk-right'], []])
  })
})

describe('from a low corner, the cue ball stops in front of a blue that it has rolled into the far jaws', () => {
  const rig = levelRig({ width: 1280, height: 720, lens: [2500, 1500, 1100], fill: 0.95, k1: -0.05 })
  const [lip, front] = [ball('blue', -1765, -872), ball('white', -1705, -858)]
  const way = (end, mm) => ({ ...end, x: end.x + 0.8 * mm, y: end.y + 0.6 * mm })
  const left = (t, from, to) => Math.max(0, to - Math.max(t, from)) / (to - from)
  const white = (t) => way(front, 260 * left(t, 0.4, 0.7) + 60 * left(t, 0.7, 1.1))

  /** The network finds nothing but the cue ball in the jaws. */
  function filmed(blue) {
    const film = staged((t) => [white(t), ball('pink', 892, 0), ...blue(t)], undefined, { rig }).roll(0.3)
    const { view } = film.tracker.following
    const look = view.look.bind(view)
    view.look = (...args) => look(...args).filter(({ centre, hue }) => hue[0] > 0.4 || distanceMm(centre, lip) > 30)
    return film
  }

  test.each([
    ['is asked about while its colour shows', Infinity, ['pot']],
    ['is potted once it does not', 0.95, []],
  ])('the blue %s', (_, dropsAt, doubts) => {
    const film = filmed((t) => (t < dropsAt ? [way(lip, 68 * left(t, 0.7, 0.9))] : []))
    const [seen] = film.roll(doubts.length > 0 ? 8 : 2).strokes
    expect(seen.doubts.map(({ kind }) => kind)).toEqual(doubts)
  })

  test('a blue that drops from beside it between strokes is not held hidden', () => {
    const beside = ball('white', -1700, -855)
    const film = staged((t) => [beside, ball('pink', 892, 0), ...(t < 1 ? [lip] : [])], undefined, { rig }).roll(2.5)
    expect(film.layouts.map(({ balls }) => balls.length)).toEqual([3, 2])
  })
})

test('a green that is lost beside the cue ball in far jaws may lie there, since its hue could not show it', () => {
  const balls = [ball('white', 1681, 829), ball('green', 1200, 300), ball('red', 1200, -300)]
  const { following } = new Film(balls, roughHall(2024)).roll(0.2).tracker
  const centre = { x: 1724, y: 845 }
  const mayLie = (name) => {
    const track = following.tracks.find(({ colour }) => colour === name)
    const seen = { ...track.seen, centre, outline: following.view.camera.outline(centre) }
    Object.assign(track, { at: { ...track.at, ...centre }, seen, state: 'lost' })
    return mayLieInJaws(following, track) !== undefined
  }
  expect([mayLie('green'), mayLie('red')]).toEqual([true, false])
})
