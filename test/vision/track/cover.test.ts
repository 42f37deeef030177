// What lies over or beside a ball must not lose it, or change its colour.
import { expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { rack, standardTable } from '../../../rules/table'
import { clearOfOthers, isHidden } from '../../../vision/follow/tracked-table'
import { LOW_END_720P, OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { roughHall, variedHall } from '../virtual/halls'
import { ball, Film, staged, told, toward, worstErrorMm } from './film'

const colours = (balls) => balls.map(({ colour }) => colour).toSorted()

test('a green that is spotted on the baulk line is noticed at once', () => {
  const film = new Film([ball('white', -710, 0), ball('yellow', -1047.5, -292)], variedHall(2)).roll(0.3)
  film.table.place('green', { x: -1047.5, y: 292 })
  expect(colours(film.rollOut().layouts.at(-1).balls)).toEqual(['green', 'white', 'yellow'])
})

test('a bold baulk line is no cue: a ball is seen to be put on it, and taken off', () => {
  const film = new Film([ball('white', -710, 0), ball('brown', -1047.5, 0)], { ...variedHall(15), fps: 30 }).roll(0.3)
  film.table.place('yellow', { x: -1047.5, y: -292 })
  film.table.remove({ x: -1047.5, y: 0 })
  expect(colours(film.rollOut().layouts.at(-1).balls)).toEqual(['white', 'yellow'])
})

test('a cue ball that meets a cushion midway between two pictures is not lost', () => {
  const film = new Film([ball('white', 876, 487), ball('red', 1060, -329)], variedHall(21)).roll(0.3)
  film.table.strike({ speed: 3862, top: 0.35, direction: -1.4312 })
  film.roll(3.5)
  expect(film.strokes).toEqual([])
  expect(told(film.tracker.finish().at(-1)).slice(0, 2)).toEqual(['white|right', 'white|left'])
})

test('a red under a cue is neither gone nor the pink', () => {
  const film = new Film([ball('white', -700, 0), ball('red', 500, 0), ball('red', 500, 400)]).roll(0.3)
  const WOOD = [190, 105, 145]
  film.spoil = (frame) => {
    for (let x = 200; x < 800; x += 5) film.paint(frame, { x, y: 0 }, 12, WOOD)
    return frame
  }
  film.table.place('blue', { x: 0, y: -600 })
  film.rollOut()
  expect(film.layouts.map(({ balls }) => colours(balls))).toEqual([
    ['red', 'red', 'white'],
    ['blue', 'red', 'red', 'white'],
  ])
})

test('a dark waistcoat over a dark cloth is no shadow', () => {
  const balls = [ball('white', -700, 0), ball('red', 524, -700)]
  const film = new Film(balls, { look: { cloth: [24, 110, 70] } }).roll(0.3)
  film.spoil = (frame) => film.paint(frame, balls[1], 200, [52, 134, 126])
  film.roll(1.2)
  expect(film.layouts).toHaveLength(1)
  expect(film.tracker.snapshot().balls.find(({ colour }) => colour === 'red').hidden).toBe(true)
})

test('a ball that is spotted while its pocket is still hidden was potted', () => {
  const film = new Film([ball('white', 0, 200), ball('blue', 0, 560)]).roll(0.3)
  film.spoil = (frame) => film.paint(frame, { x: 0, y: 880 }, 220, [60, 140, 128])
  film.play({ direction: Math.PI / 2, speed: 1100, top: -0.3 })
  film.table.place('blue', { x: 0, y: 0 })
  film.rollOut(2)
  expect(film.strokes.map(told)).toEqual([['white-blue', 'blue>middle-left']])
  expect(film.strokes[0].doubts).toEqual([])
  expect(colours(film.layouts.at(-1).balls)).toEqual(['blue', 'white'])
})

test('a ball is noticed the second time that it is put on a marked spot', () => {
  const film = new Film([ball('white', 0, 300)], variedHall(51)).roll(0.3)
  const spot = { x: -1047.5, y: -292 }
  const ballsSeen = () => film.rollOut(0.5).layouts.at(-1).balls.length
  film.table.place('yellow', spot)
  expect(ballsSeen()).toBe(2)
  film.table.remove(spot)
  expect(ballsSeen()).toBe(1)
  film.table.place('yellow', spot)
  expect(ballsSeen()).toBe(2)
})

test('a cue ball that is turned in the open has hit the ball that comes to light afterwards, and that is asked', () => {
  const film = new Film([ball('white', 0, -500), ball('yellow', 10, 0)])
  const cloth = film.table.nextFrame()
  const at = film.camera.toPixel({ x: 200, y: 0 })
  const chroma = (Math.round(at.v) >> 1) * (cloth.width >> 1) + (Math.round(at.u) >> 1)
  const green = [cloth.luma[Math.round(at.v) * cloth.width + Math.round(at.u)], cloth.cb[chroma], cloth.cr[chroma]]
  film.spoil = (frame) => (frame.t < 2.55 ? film.paint(frame, { x: 10, y: 4 }, 29, green) : frame)
  const { seen } = film.roll(0.1).play({ direction: Math.PI / 2, speed: 1400, top: -0.3 })
  expect(colours(film.layouts[0].balls)).toEqual(['white'])
  expect(told(seen)[0]).toBe('white-yellow')
  expect(seen.doubts.map(({ question }) => question)).toEqual(['Did the cue ball touch the yellow?'])
})

test('a cue ball that lies under a hand for a while before it is lifted is no stroke', () => {
  const film = new Film([ball('white', -1105.9, -131.4), ball('red', 900, 0)], variedHall(9)).roll(0.03)
  film.table.place('white', { x: -1306.4, y: -72.5 })
  film.rollOut(0.5)
  expect(film.strokes).toEqual([])
  expect(film.layouts.at(-1).balls.find(({ colour }) => colour === 'white').x).toBeCloseTo(-1306.4, -1)
})

test.each([2, 6, 8, 15])(
  'from a low camera, a rack has all its reds, though some lie behind others (hall %i)',
  (seed) => {
    const balls = [ball('white', -1100, -130), ...rack(standardTable(), 15)]
    const film = new Film(balls, { ...roughHall(seed, { low: true }), seed }).roll(2.5)
    expect(colours(film.layouts.at(-1).balls)).toEqual(colours(balls))
  },
)

test('a rack has all its reds, though two in line with the camera are read as one between them', () => {
  const balls = [ball('white', -1100, -130), ...rack(standardTable(), 6)]
  const film = new Film(balls, roughHall(584)).roll(1)
  expect(colours(film.layouts[0].balls)).toEqual(colours(balls))
  expect(film.tracker.following.balls).toHaveLength(balls.length)
})

test.each([6, 10, 15])('a rack of %i is known by its outline, though only its nearest reds are made out', (reds) => {
  const balls = [ball('white', -1100, -130), ...rack(standardTable(), reds)]
  const { following } = new Film(
    balls,
    roughHall(702, { faults: ['webcam', 'dim', 'shake', 'dropped', 'feathering', 'physics'] }),
  ).roll(0.03).tracker
  const [x, y] = following.view.camera.lens
  const found = following.tracks.filter(({ colour }) => colour === 'red')
  for (const red of found.toSorted((a, b) => distanceMm(a.at, { x, y }) - distanceMm(b.at, { x, y })).slice(4))
    following.forget(red)
  // Reds that have lain there since a stroke are what is left of a pack.
  following.completeRack(0.02)
  expect(following.balls.filter(({ colour }) => colour === 'red')).toHaveLength(4)
  following.completeRack()
  const held = following.balls.map(({ colour, at }) => ({ colour, ...at }))
  expect(colours(held)).toEqual(colours(balls))
  expect(worstErrorMm(held, balls)).toBeLessThan(20)
})

test('a rack that plainly lacks a red is not given one', () => {
  const balls = [ball('white', -1100, -130), ...rack(standardTable(), 14)]
  expect(new Film(balls).roll(0.1).layouts.at(-1).balls).toHaveLength(balls.length)
})

test('a player who leans over the gaps in a broken rack does not fill them', () => {
  const racked = rack(standardTable(), 6)
  const gone = racked.filter(({ colour, y }) => colour === 'red' && y > 20)
  const balls = [ball('white', -1100, -130), ...racked.filter((one) => !gone.includes(one))]
  const film = new Film(balls)
  film.spoil = (frame) => (frame.t > 0.3 ? film.paint(frame, { x: 1030, y: 215 }, 205, [40, 132, 126]) : frame)
  expect(gone).toHaveLength(2)
  expect(film.roll(2.5).layouts.at(-1).balls).toHaveLength(balls.length)
})

test('a red that no picture has shown stays in its rack when the one in front is misread into its place', () => {
  const film = new Film(
    [ball('white', -1100, -130), ...rack(standardTable(), 6)],
    roughHall(702, { faults: ['webcam', 'dim', 'shake', 'dropped', 'feathering', 'physics'] }),
  ).roll(0.03)
  const follower = film.tracker.following
  const presumed = follower.tracks.find(({ isPresumed }) => isPresumed)
  const front = follower.tracks.find(({ at }) => distanceMm(at, { x: 945, y: 0 }) < 20)
  const centre = { x: presumed.at.x - 26, y: presumed.at.y - 16 }
  front.seen = { ...front.seen, centre, outline: film.camera.outline(centre) }
  expect(isHidden(follower, presumed, [])).toBe(true)
})

test('a dark waistcoat that is nearly a shadow’s colour hides the balls under it', () => {
  const film = new Film([ball('white', -600, 0), ball('red', 500, 0), ball('pink', 600, 40)], {
    look: { cloth: [80, 130, 130] },
  })
  const open = film.table.nextFrame()
  const { u, v } = film.camera.toPixel({ x: 300, y: 0 })
  const chroma = (Math.round(v) >> 1) * (open.width >> 1) + (Math.round(u) >> 1)
  const luma = 16 + 0.44 * (open.luma[Math.round(v) * open.width + Math.round(u)] - 16)
  const waistcoat = [luma, 128 + 0.44 * (open.cb[chroma] - 128) + 4, 128 + 0.44 * (open.cr[chroma] - 128) + 9]
  film.spoil = (frame) => (frame.t > 0.5 ? film.paint(frame, { x: 550, y: 0 }, 250, waistcoat) : frame)
  film.roll(2)
  expect(film.layouts.map(({ balls }) => colours(balls))).toEqual([['pink', 'red', 'white']])
})

test('a stroke whose balls seem to be carried all the way is asked about, and not lost', () => {
  const film = new Film([ball('white', 0, 380), ball('red', 0, 560)]).roll(0.5)
  film.table.strike({ direction: Math.PI / 2, speed: 800, top: -0.3 })
  film.spoil = (frame) => {
    for (let y = 440; y < 860; y += 12) for (const x of [-52, 52]) film.paint(frame, { x, y }, 20, [170, 110, 155])
    return frame
  }
  film.rollOut(2)
  expect(film.strokes.map((stroke) => [told(stroke).at(-1), stroke.unseen])).toEqual([['red>middle-left', true]])
})

test('a ball stays hidden under a coat that passes for cloth for a moment', () => {
  const balls = [ball('white', -700, 0), ball('red', 524, -500)]
  const film = new Film(balls).roll(0.3)
  const [COAT, CLOTH] = [
    [40, 132, 126],
    [100, 114, 88],
  ]
  film.spoil = (frame) => film.paint(frame, balls[1], 200, frame.t > 0.8 && frame.t < 1.05 ? CLOTH : COAT)
  expect(film.roll(1.8).layouts).toHaveLength(1)
})

test('a green of nearly the cloth’s colour, lost on its way to a pocket, is searched for before it is called potted', () => {
  const balls = [ball('white', -700, 90), ball('green', -1047.5, 292)]
  const film = new Film(balls, { look: { cloth: [20, 110, 76], brightness: 0.55, noise: 3 } }).roll(0.3)
  let blindFrom = Infinity
  film.spoil = (frame) => {
    if (film.tracker.snapshot().paths.some(({ colour }) => colour === 'green')) blindFrom = Math.min(blindFrom, frame.t)
    return frame.t >= blindFrom && frame.t < blindFrom + 0.4 ? undefined : frame
  }
  const { seen, truth } = film.play({ direction: toward(...balls), speed: 2400, top: -0.5 }, 2.5)
  expect(told(truth)).toEqual(['white-green', 'green|baulk', 'green|left'])
  // It is unseen for seconds, so the cushions that it met on its way are a guess.
  expect(told(seen).filter((event) => !event.startsWith('green|'))).toEqual(['white-green'])
  expect(seen.doubts).toEqual([])
  expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(5)
})

test('a ball is not given up while somebody stays over it, though its own place looks bare', () => {
  const balls = [ball('white', -700, 0), ball('red', 524, -500)]
  const film = new Film(balls).roll(0.3)
  film.spoil = (frame) => {
    if (frame.t > 1.8) return frame
    film.paint(frame, balls[1], 150, [170, 110, 155])
    return frame.t < 0.6 ? frame : film.paint(frame, balls[1], 70, [100, 114, 88])
  }
  expect(film.roll(2).layouts).toHaveLength(1)
})

test('in a dim hall a green gives no lead, though its hue is plain, and is searched for too', () => {
  const balls = [ball('white', -700, 90), ball('green', -1047.5, 292)]
  const film = new Film(balls, { ...roughHall(783, { faults: ['dim', 'physics'] }), physics: {} }).roll(0.3)
  film.spoil = (frame) => (frame.t > 2.1 && frame.t < 2.5 ? undefined : frame)
  const { seen, truth } = film.play({ direction: toward(...balls), speed: 2400, top: -0.5 }, 2.5)
  expect(told(truth).filter((event) => event.includes('>'))).toEqual([])
  expect([told(seen).filter((event) => event.includes('>')), seen.after.length]).toEqual([[], 2])
})

test('a ball that is lost just before a hand comes over it is hidden, and not gone', () => {
  const balls = [ball('white', -600, 0), ball('green', 300, 200)]
  const film = staged(
    (t) => (t < 0.4 ? balls : balls.slice(0, 1)),
    (frame, own) => (frame.t > 0.6 ? own.paint(frame, balls[1], 90, [170, 110, 155]) : frame),
  ).roll(2.5)
  expect(film.layouts.map((layout) => colours(layout.balls))).toEqual([['green', 'white']])
})

test('a ball whose track an ear draws off, as the head comes over it, is hidden and not gone', () => {
  const balls = [ball('white', -600, 0), ball('brown', 300, 200)]
  const film = staged(
    () => balls,
    (frame, own) => (frame.t > 0.49 ? own.paint(frame, balls[1], 100, [50, 115, 145]) : frame),
  ).roll(0.48)
  const brown = film.tracker.following.tracks.find(({ colour }) => colour === 'brown')
  const ear = { x: 300, y: -20 }
  const seen = { ...brown.seen, centre: ear, outline: film.camera.outline(ear), odds: 2 }
  brown.see(seen, { ...brown.at, ...ear, t: 0.49, crowding: 0.3 }, film.table.table)
  film.roll(2.5)
  expect(film.layouts.map((layout) => colours(layout.balls))).toEqual([['brown', 'white']])
})

test.each([
  ['waits for a colour that somebody hides from the first picture on', 0.5, ['blue', 'white']],
  ['is given all the same if the video ends first', Infinity, ['white']],
])('the first layout %s', (_, until, expected) => {
  const balls = [ball('white', -700, 0), ball('blue', 0, 0)]
  const film = new Film(balls)
  film.spoil = (frame) => (frame.t < until ? film.paint(frame, balls[1], 200, [40, 132, 126]) : frame)
  const layouts = [...film.roll(2).layouts, ...film.tracker.finish()]
  expect(layouts.map((layout) => colours(layout.balls))).toEqual([expected])
})

test('once a stroke has been told, a hidden spot holds no layout back', () => {
  const way = (t) => Math.min(400, Math.max(0, 1000 * (t - 0.4)))
  const film = staged(
    (t) => [ball('white', way(t) - 900, 400), ...(t < 2 ? [ball('red', 900, 500)] : [])],
    (frame, own) => own.paint(frame, { x: 0, y: 0 }, 200, [40, 132, 126]),
  ).roll(4.5)
  expect(film.sightings.map(({ type }) => type)).toEqual(['layout', 'stroke', 'layout'])
})

test.each([
  ['a low camera has it behind', LOW_END_720P, 52.5],
  ['one overhead keeps the guess', OVERHEAD_720P, 10],
])('where a lost ball is guessed to lie in the place of another, %s', (_, rig, apartMm) => {
  const red = ball('red', -1200, 0)
  const { tracker, camera } = new Film([red, ball('black', 0, 300)], { rig }).roll(0.1)
  const [found, black] = ['red', 'black'].map((name) => tracker.following.balls.find(({ colour }) => colour === name))
  const place = clearOfOthers(tracker.following, black, { x: found.at.x, y: found.at.y + 10 })
  const [x, y] = camera.lens
  expect(distanceMm(place, found.at)).toBeCloseTo(apartMm)
  expect(distanceMm(place, { x, y }) - distanceMm(found.at, { x, y }) > 50).toBe(apartMm > 50)
})

test('a ball that was presumed behind somebody, and shows a little further on, has not been moved', () => {
  const red = ball('red', 500, -300)
  const film = new Film([ball('white', -700, 0), red]).roll(0.3)
  film.spoil = (frame) => (frame.t < 0.8 ? film.paint(frame, red, 250, [40, 132, 126]) : frame)
  film.roll(0.2)
  const track = film.tracker.following.balls.find(({ colour }) => colour === 'red')
  track.presumeAt({ x: red.x - 45, y: red.y }, film.camera)
  const [, ...later] = film.roll(1.5).layouts
  expect(later.map(({ remeasured }) => remeasured)).toEqual([true, true])
  expect(worstErrorMm(later[1].balls, [red])).toBeLessThan(3)
})
