import { expect, test } from 'vitest'
import { pair } from '../../../vision/follow/association'
import { isHidden } from '../../../vision/follow/tracked-table'
import { roughHall } from '../virtual/halls'
import { ball, Film, staged, told, worstErrorMm } from './film'

const OTHERS = [ball('yellow', -1047.5, -292), ball('blue', 0, 0), ball('black', 1460, 0)]
const [WHITE, PINK] = [ball('white', 637, 240), ball('pink', 892, 0)]
const STRUCK_S = 0.5

/** A stun too fast to see: the pink is gone, and the cue ball rolls on slowly from beside its spot. */
function afterStun(t, rollsS) {
  const mm = 150 * Math.min(t - STRUCK_S, rollsS)
  return ball('white', 854 - 0.6 * mm, 36 + 0.8 * mm)
}

test('a colour that goes down unseen, and is put back where it lay before the verdict, was potted', () => {
  const film = staged((t) =>
    t < STRUCK_S ? [...OTHERS, WHITE, PINK] : [...OTHERS, afterStun(t, 2.5), ...(t > 2.3 ? [PINK] : [])],
  ).roll(3.8)
  expect(told(film.strokes[0]).filter((event) => !event.includes('|'))).toEqual(['white-pink', 'pink>black-right'])
})

test('so was one that is nearly the colour of the cloth', () => {
  const green = { ...PINK, colour: 'green' }
  const film = staged((t) =>
    t < STRUCK_S ? [...OTHERS, WHITE, green] : [...OTHERS, afterStun(t, 3), ...(t > 2.8 ? [green] : [])],
  ).roll(6)
  expect(told(film.strokes[0]).filter((event) => event.includes('>'))).toEqual(['green>black-right'])
})

test('and one that left a faint streak on its way', () => {
  const green = { ...PINK, colour: 'green' }
  const film = staged((t) =>
    t < STRUCK_S ? [...OTHERS, WHITE, green] : [...OTHERS, afterStun(t, 3), ...(t > 2.8 ? [green] : [])],
  ).roll(STRUCK_S + 0.05)
  const track = film.tracker.following.tracks.find(({ colour }) => colour === 'green')
  const centre = { x: 932, y: -38 }
  const streak = { ...track.seen, centre, outline: film.camera.outline(centre), odds: -1.5, streak: 3 }
  track.see(streak, { ...track.at, ...centre, t: STRUCK_S + 0.03, odds: -1.5, streak: 3 }, film.camera.table)
  const [stroke] = film.roll(10).strokes
  expect(told(stroke).filter((event) => event.includes('>'))).toEqual(['green>black-right'])
})

test('a ball whose place has been seen empty is not lying there when a player comes to stand over it', () => {
  const passing = (t) => ball('white', 700 + 300 * Math.min(Math.max(0, t - STRUCK_S), 1.2), -50)
  const film = staged(
    (t) => [passing(t), ball('black', 1460, 0), ...(t < 1.1 ? [PINK] : [])],
    (frame, own) => (frame.t > 4.5 ? own.paint(frame, { x: 850, y: 90 }, 150, [170, 110, 155]) : frame),
  ).roll(8.8)
  expect(film.strokes[0].events.at(-1)).toMatchObject({ type: 'pot', ball: 'pink' })
})

test('a cue ball that the pink’s track took, as the pink went down unseen, has its own name by the verdict', () => {
  const film = staged((t) => (t < STRUCK_S ? [...OTHERS, WHITE, PINK] : [...OTHERS, afterStun(t, 1)])).roll(0.48)
  const [white, pink] = ['white', 'pink'].map((name) =>
    film.tracker.following.tracks.find(({ colour }) => colour === name),
  )
  const { hue } = white
  Object.assign(pink, { hue })
  Object.assign(white, { hue: [0, 0, 1] })
  film.roll(0.9)
  expect([white.state, pink.state]).toEqual(['lost', 'moving'])
  Object.assign(white, { hue })
  const [stroke] = film.roll(1.5).strokes
  expect(worstErrorMm(stroke.after, [afterStun(9, 1)])).toBeLessThan(5)
  expect(told(stroke).filter((event) => !event.includes('|'))).toEqual(['white-pink', 'pink>black-right'])
})

test('a ball is not held hidden at a place where a ball of another colour has stopped', () => {
  const { following } = staged(() => [ball('red', 892, 0)]).roll(0.1).tracker
  const [red] = following.tracks
  const view = { camera: following.view.camera, frame: { t: 1 }, cover: () => 1, crowding: () => 1 }
  const run = { from: WHITE, samples: [] }
  const isHeldBeside = (colour, mm) => {
    const other = { colour, state: 'resting', run, runs: [run], at: { x: 892 - mm, y: 0 }, site: red.site }
    return isHidden({ view, tracks: [red, other] }, red, [])
  }
  expect([isHeldBeside('white', 24), isHeldBeside('white', 50), isHeldBeside('red', 24)]).toEqual([false, true, true])
})

test('a ball that was hidden until the next stroke began, and is gone, goes down only once', () => {
  const blue = ball('blue', 0, 800)
  const way = (t) => Math.min(750, Math.max(0, 1500 * (t - 0.4))) - Math.min(600, Math.max(0, 1000 * (t - 2.4)))
  const film = staged(
    (t) => [ball('white', 0, way(t) - 4), ...(t < 0.9 ? [blue] : [])],
    (frame, own) => (frame.t > 0.3 && frame.t < 2.42 ? own.paint(frame, { x: 0, y: 900 }, 125, [60, 140, 128]) : frame),
  ).roll(4.5)
  expect(film.strokes.map((stroke) => stroke.before.length)).toEqual([2, 1])
})

test('a red that has sunk may come back out of the jaws, but is not one that comes to light far away', () => {
  const along = (mm) => ({ x: 1784 - Math.SQRT1_2 * mm, y: 889 - Math.SQRT1_2 * mm })
  const at = (colour, mm) => ({ colour, ...along(mm) })
  const film = staged((t) => {
    const goneMm = 2500 * Math.max(0, t - STRUCK_S)
    const reds = goneMm < 350 ? [at('red', 800)] : goneMm < 1150 ? [at('red', 1150 - goneMm)] : []
    const white = at('white', Math.max(852.5, 1202.5 - goneMm))
    return [...OTHERS, white, ...reds]
  }).roll(1.2)
  const { following } = film.tracker
  const red = following.tracks.find(({ colour }) => colour === 'red')
  following.view.scannedAt = 0
  const isTaken = (centre) => {
    const seen = { ...red.seen, centre, outline: film.camera.outline(centre), odds: 8, hue: red.hue, streak: 0 }
    return pair(following, [red], [seen]).has(red)
  }
  expect([red.state, isTaken(along(110)), isTaken({ x: 1600, y: 300 })]).toEqual(['lost', true, false])
})

test('a black that may have gone is shown to be there by a reading of its own hue, and not by a passing red', () => {
  const { tracker, camera } = staged(() => [...OTHERS, ball('red', 300, 500)]).roll(0.1)
  const { following } = tracker
  const [black, red] = ['black', 'red'].map((name) => following.tracks.find(({ colour }) => colour === name))
  black.presumeAt(black.at, camera)
  following.view.crowding = () => 0.1
  const isTaken = ({ hue }) => pair(following, [black], [{ ...black.seen, hue }]).has(black)
  expect([isTaken(black), isTaken(red)]).toEqual([true, false])
})

test('a ball that trickles in from behind the cue ball that stopped on it is potted or asked about', () => {
  const balls = [ball('white', 1274, -269), ball('brown', 1696, -849), PINK]
  const film = new Film(balls, {
    ...roughHall(1196, { faults: ['shake', 'nets', 'feathering', 'physics'] }),
    feathering: 0,
  }).roll(0.3)
  const { seen, truth } = film.play({ direction: -0.97289, speed: 1079.34, top: -0.4 }, 7)
  expect(told(truth)).toContain('brown>black-right')
  const accounts = [seen, ...seen.doubts.flatMap(({ alternatives }) => alternatives)]
  expect(accounts.flatMap(told)).toContain('brown>black-right')
})

test('a ball that is moved while a verdict waits is in the next layout, as moved', () => {
  const way = (t, from, speed, seconds) => speed * Math.min(seconds, Math.max(0, t - from))
  const film = staged(
    (t) => [
      ball('white', 500 + way(t, 0.4, 850, 0.4), 0),
      { ...PINK, x: 892 + way(t, 0.8, 600, 1) },
      ball('blue', 0, t < 3 ? 0 : 30),
    ],
    (frame, own) => (frame.t > 0.3 ? own.paint(frame, { x: 1450, y: 0 }, 250, [170, 110, 155]) : frame),
  ).roll(9)
  const [stroke, layout] = film.sightings.slice(1)
  const blueIn = (balls) => Math.round(balls.find(({ colour }) => colour === 'blue').y / 10) + 0
  expect([blueIn(stroke.after), blueIn(layout.balls), layout.remeasured]).toEqual([0, 3, undefined])
})

test('a cue ball that is picked up while a verdict waits for a hidden ball was not potted', () => {
  const way = (t, from, speed, seconds) => speed * Math.min(seconds, Math.max(0, t - from))
  const white = (t) => (t < 3 ? [ball('white', 500 + way(t, 0.4, 850, 0.4), 0)] : [])
  const film = staged(
    (t) => [...white(t), { ...PINK, x: 892 + way(t, 0.8, 600, 1) }, ...OTHERS.slice(0, 2)],
    (frame, own) => (frame.t > 0.3 ? own.paint(frame, { x: 1450, y: 0 }, 250, [170, 110, 155]) : frame),
  ).roll(9)
  const [stroke] = film.strokes
  expect(stroke.calledAt).toBeGreaterThan(3)
  expect([
    told(stroke).filter((event) => event.startsWith('white')),
    stroke.after.some(({ colour }) => colour === 'white'),
  ]).toEqual([['white-pink'], true])
})

test('a stroke that begins before the last was told starts from the table that the last left', () => {
  const way = (t) => Math.min(750, Math.max(0, 1500 * (t - 0.4))) - Math.min(600, Math.max(0, 1000 * (t - 2.4)))
  const film = staged(
    (t) => [ball('white', 0, way(t) - 4), ball('red', 900, 0), ...(t < 0.9 ? [ball('blue', 0, 800)] : [])],
    (frame, own) => (frame.t > 0.3 && frame.t < 2.42 ? own.paint(frame, { x: 0, y: 900 }, 125, [60, 140, 128]) : frame),
  ).roll(1)
  // As if its place had since been measured better.
  const red = film.tracker.following.balls.find(({ colour }) => colour === 'red')
  red.origin = { ...red.origin, x: 885 }
  const [first, second] = film.roll(3.5).strokes
  expect(worstErrorMm(second.before, first.after)).toBeLessThan(2)
})

test('a red that is hit behind somebody, and comes out far away, is the one that its course points back to', () => {
  const [hit, nearer] = [ball('red', 0, 0), ball('red', 350, 350)]
  const rolledMm = (t, from, mmS, most) => Math.min(most, Math.max(0, mmS * (t - from)))
  const film = staged(
    (t) => [ball('white', rolledMm(t, 0.6, 1800, 900) - 952, 0), { ...hit, x: rolledMm(t, 1.1, 1200, 1400) }, nearer],
    (frame, own) => (frame.t > 0.3 ? own.paint(frame, { x: 350, y: 50 }, 480, [60, 140, 128]) : frame),
  )
  const { before, after } = film.roll(3).tracker.finish().at(-1)
  const reds = (balls) => balls.filter(({ colour }) => colour === 'red')
  expect([reds(before).length, reds(after).length]).toEqual([2, 2])
  expect(worstErrorMm(after, [{ ...hit, x: 1400 }, nearer])).toBeLessThan(5)
})
