import { describe, expect, test } from 'vitest'
import { countOf, distanceMm } from '../../../rules/balls'
import { rack, standardTable } from '../../../rules/table'
import { pair } from '../../../vision/follow/association'
import { admit } from '../../../vision/follow/newcomers'
import { Track } from '../../../vision/follow/track'
import { levelRig } from '../../../vision/virtual/rigs'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { ball, Film, staged, told, toward, worstErrorMm } from '../track/film'
import { roughHall } from '../virtual/halls'

const LOW_CORNER = levelRig({ width: 1280, height: 720, lens: [2500, -1500, 1300], fill: 0.95, k1: -0.05 })
const BALLS = [ball('white', 300, 200), ball('pink', 700, 100), ball('blue', 0, -300), ball('black', 1400, 0)]

/** As when one passes behind the other, each track goes on with the other's ball. */
function crossTracks({ tracker }) {
  const [white, pink] = ['white', 'pink'].map((name) => tracker.following.tracks.find(({ colour }) => colour === name))
  const { colour, hue } = white
  Object.assign(white, { colour: pink.colour, hue: pink.hue })
  Object.assign(pink, { colour, hue })
}

/** The two tracks change balls in the first picture after the blow, and each has the hue of its new one. */
function crossAtContact(film) {
  const tracks = ['white', 'pink'].map((name) => film.tracker.following.tracks.find(({ colour }) => colour === name))
  while (!tracks[1].run?.samples.length) film.roll(0.01)
  const [white, pink] = tracks.map(({ colour, origin, runs }) => ({ colour, origin, runs }))
  const [byWhite, byPink] = tracks.map(({ run }) => run.samples.pop())
  white.runs[0].samples.push(byPink)
  pink.runs[0].samples.push(byWhite)
  Object.assign(tracks[0], pink)
  Object.assign(tracks[1], white)
}

describe('the white and the pink, whose hues are near, are not left with each other’s names', () => {
  test('when their tracks cross as they roll', () => {
    const film = new Film(BALLS, { rig: LOW_CORNER }).roll(0.3)
    film.table.strike({ direction: toward(BALLS[0], BALLS[1]) + 0.06, speed: 750, top: 0.3 })
    film.roll(3)
    expect(film.tracker.following.tracks.filter(({ state }) => state === 'moving')).toHaveLength(2)
    crossTracks(film)
    film.rollOut()
    expect(worstErrorMm(film.strokes[0].after, film.table.truth().balls)).toBeLessThan(10)
  })

  test('when each track has learned the other’s hue by the time that they stop', () => {
    const film = new Film(BALLS, { rig: LOW_CORNER }).roll(0.3)
    film.table.strike({ direction: toward(BALLS[0], BALLS[1]) + 0.06, speed: 750, top: 0.3 })
    crossAtContact(film)
    const [stroke] = film.rollOut().strokes
    expect(worstErrorMm(stroke.after, film.table.truth().balls)).toBeLessThan(10)
    expect(worstErrorMm(stroke.before, BALLS)).toBeLessThan(10)
    expect([told(stroke)[0], stroke.doubts]).toEqual(['white-pink', []])
  })

  test('when the picture is too pale for any one to tell them apart', () => {
    const balls = [ball('white', 800, 200), ball('pink', 1200, 500), ball('blue', 0, -300)]
    const film = new Film(balls, { rig: LOW_CORNER, look: { saturation: 0.35 } }).roll(0.3)
    film.table.strike({ direction: toward(balls[0], { x: 1156.3, y: 470.9 }), speed: 1300, top: -0.45 })
    crossAtContact(film)
    const [stroke] = film.rollOut().strokes
    expect([told(stroke), stroke.doubts]).toEqual([['white-pink'], []])
    expect(worstErrorMm(stroke.after, film.table.truth().balls)).toBeLessThan(10)
  })

  test('when they were crossed before a stroke in which one lay still, and nothing of it is left to tell again', () => {
    const film = new Film(BALLS.with(1, ball('pink', 380, 60)), { rig: LOW_CORNER }).roll(0.3)
    film.table.strike({ direction: 0.2, speed: 750 })
    while (!film.tracker.first.stroke) film.roll(0.01)
    crossTracks(film)
    const { tracks } = film.rollOut(2.5).tracker.following
    expect(tracks.flatMap(({ runs }) => runs)).toEqual([])
    expect(worstErrorMm(film.tracker.snapshot().balls, film.table.truth().balls)).toBeLessThan(10)
  })

  test('when no picture can tell, and the same one is played twice running', () => {
    const balls = [ball('white', 300, 200), ball('pink', 500, -200), ball('blue', 0, -300)]
    const film = new Film(balls, { rig: LOW_CORNER }).roll(0.3)
    const nearest = (place) => film.tracker.following.tracks.find(({ at }) => distanceMm(at, place) < 20)
    const [white, pink] = balls.map(nearest)
    Object.assign(white, { colour: 'pink', isSure: true })
    Object.assign(pink, { colour: 'white', isSure: true, hue: white.hue })
    Object.assign(film.tracker.following, { checkNames() {}, reviewNames() {} })
    const struck = [0, Math.PI, 0].map((direction) => film.play({ direction, speed: 450 }, 2).seen.struck)
    expect(struck).toEqual(['pink', 'pink', undefined])
  })

  test('when they lie at rest, whatever crossed them', () => {
    const film = new Film(BALLS, { rig: LOW_CORNER }).roll(0.3)
    crossTracks(film)
    film.roll(2.5)
    const seen = film.tracker.following.tracks.map(({ colour, at }) => ({ colour, ...at }))
    expect(worstErrorMm(seen, BALLS)).toBeLessThan(10)
  })
})

test('a cue ball that hits the pink while pictures are lost is still the ball that was struck', () => {
  const balls = [ball('white', -1673.8, 338.1), ball('pink', -1745, -266.5)]
  const film = new Film(balls, { ...roughHall(601), timing: {}, feathering: 0 }).roll(0.3)
  const whiteOf = () => film.tracker.first.follower.white
  let blindFrom = Infinity
  film.spoil = (frame) => {
    if (whiteOf().at.y < -160) blindFrom = Math.min(blindFrom, frame.t)
    return frame.t >= blindFrom && frame.t < blindFrom + 0.22 ? undefined : frame
  }
  film.table.strike({ speed: 1202.98203, top: 0.35, direction: -1.69872 })
  const [seen] = film.roll(3.4).tracker.finish()
  expect([seen.struck, told(seen)[0]]).toEqual([undefined, 'white-pink'])
})

test('the last red is not taken for the pink when that goes down, though this camera makes reds magenta', () => {
  const colours = [ball('brown', -805, -361), ball('black', -1193, 852), ball('blue', -618, -822)]
  const others = [...colours, ball('yellow', -1047.5, -292), ball('green', -1047.5, 292), ball('white', 1355, 815)]
  const film = new Film([...others, ball('red', 898.3, 45), ball('pink', 845, 1.9)], roughHall(602)).roll(0.3)
  film.table.remove({ x: 845, y: 1.9 })
  film.rollOut(2.5)
  expect(film.layouts.map(({ balls }) => countOf(balls, 'red'))).not.toContain(0)
  expect(countOf(film.layouts.at(-1).balls, 'pink')).toBe(0)
})

test('a cue ball whose track goes on with another ball makes a question, and the names are then put right', () => {
  const film = new Film(BALLS, { rig: LOW_CORNER }).roll(0.3)
  film.table.strike({ direction: toward(BALLS[0], BALLS[1]) + 0.06, speed: 750, top: 0.3 })
  const { following } = film.roll(3).tracker
  const [white, pink] = ['white', 'pink'].map((name) => following.tracks.find(({ colour }) => colour === name))
  Object.assign(pink, { colour: 'white', hue: white.hue, origin: white.origin })
  following.forget(white)
  film.rollOut(2.5)
  expect(film.strokes).toMatchObject([{ unseen: true }])
  expect(worstErrorMm(film.layouts.at(-1).balls, film.table.truth().balls)).toBeLessThan(10)
})

test('a cue ball that goes under a hand does not become the pink that is spotted near it', () => {
  const [white, pink] = [ball('white', 44, 200), ball('pink', 0, 0)]
  const film = staged(
    (t) => (t < 0.6 ? [white] : [white, pink]),
    (frame, own) => (frame.t > 0.55 ? own.paint(frame, white, 90, [170, 110, 155]) : frame),
  ).roll(1.5)
  expect(worstErrorMm(film.tracker.snapshot().balls, [white, pink])).toBeLessThan(5)
})

test('a cue ball that looks like the pink as it rolls does not become a pink that is hidden far away', () => {
  const [white, pink] = [ball('white', 900, 0), ball('pink', -900, 500)]
  const film = staged(
    (t) => [{ ...white, x: white.x + 600 * Math.max(0, t - 0.6) }, pink],
    (frame, own) => (frame.t > 0.3 ? own.paint(frame, pink, 200, [40, 140, 120]) : frame),
  ).roll(0.59)
  const tracks = ['white', 'pink'].map((name) => film.tracker.following.tracks.find(({ colour }) => colour === name))
  film.roll(0.1)
  const [red, green, blue] = tracks[0].hue
  Object.assign(tracks[1], { hue: tracks[0].hue })
  Object.assign(tracks[0], { hue: [red, green - 0.6, blue] })
  film.roll(0.4)
  expect(tracks.map(({ colour, state }) => `${colour} ${state}`)).toEqual(['white moving', 'pink resting'])
})

test.each([
  [0.36, 'stays under the player'],
  [0, 'has been moved'],
])('with %f of the ring round a whitish newcomer covered, a hidden cue ball %s', (crowding) => {
  const [under, spot] = [ball('white', -1600, -500), { x: -1047.5, y: 0 }]
  const film = staged(
    () => [under],
    (frame, own) => (frame.t > 0.2 ? own.paint(frame, under, 120, [170, 110, 155]) : frame),
  ).roll(0.6)
  const { white, view } = film.tracker.following
  const seen = { ...white.seen, centre: spot, outline: film.camera.outline(spot), odds: 7 }
  admit(view, [white, new Track(seen, { ...white.at, ...spot, t: view.frame.t, crowding }, true)])
  expect(distanceMm(white.at, crowding > 0 ? under : spot)).toBeLessThan(5)
})

test.each([
  ['carried to its spot is not', 150, 0, false],
  ['uncovered on its spot is', 0, 0, true],
  ['uncovered there seconds later is not', 0, 4, false],
])('a pink that is %s the one that was lost in the open', (_, carriedMm, laterS, isSame) => {
  const film = staged((t) => (t < 0.2 ? [ball('pink', -500, 300)] : [])).roll(0.4)
  const { tracks, view } = film.tracker.following
  const [lost] = tracks
  lost.at = { ...lost.at, t: lost.at.t - laterS }
  const at = { ...lost.at, x: 892, y: 0, t: view.frame.t }
  const seen = { ...lost.seen, centre: at, outline: film.camera.outline(at) }
  const newcomer = Object.assign(new Track(seen, { ...at, x: at.x - carriedMm }, true), { at })
  expect(lost.state).toBe('lost')
  admit(view, [lost, newcomer])
  expect(distanceMm(lost.at, at) < 1).toBe(isSame)
})

test.each([
  ['white', 'white', 1],
  ['red', 'yellow', 0],
])(
  'with no cue ball known, a %s that was doubtfully named the yellow, and is played, is the %s',
  (colour, name, strokes) => {
    const way = (t) => 500 * Math.min(1, Math.max(0, t - 0.5))
    const film = staged((t) => [ball(colour, way(t), 300), ball('black', 1400, 0)]).roll(0.45)
    const played = film.tracker.following.tracks.find((track) => track.colour === colour)
    Object.assign(played, { colour: 'yellow', isSure: false, margin: 0.4 })
    film.roll(0.6)
    expect(played.colour).toBe(name)
    expect(film.roll(1.2).strokes).toHaveLength(strokes)
  },
)

test('a cue ball whose track strays and comes back to its place has not been struck', () => {
  const [white, stray] = [ball('white', 900, 270), ball('white', 890, 130)]
  const way = (t) => (t < 0.59 || t > 0.69 ? white : t < 0.62 ? { ...white, y: 200 } : stray)
  expect(staged((t) => [way(t)]).roll(2).strokes).toEqual([])
})

test('a pink that was named half behind a red is not exchanged for a red once both roll clear', () => {
  const way = (t) => Math.max(0, t - 0.3) * 400
  const film = staged((t) => [BALLS[0], ball('pink', 700 - way(t), 0), ball('red', 800, -60 - way(t))]).roll(0.2)
  const [pink, red] = ['pink', 'red'].map((name) => film.tracker.following.tracks.find(({ colour }) => colour === name))
  const clear = pink.hue
  Object.assign(pink, { isSure: false, hue: clear.map((level, i) => 0.3 * level + 0.7 * red.hue[i]) })
  film.roll(0.8)
  expect([pink.colour, red.colour]).toEqual(['pink', 'red'])
  expect(Math.hypot(...pink.hue.map((level, i) => level - clear[i]))).toBeLessThan(0.1)
})

test('a wrong name that was given for sure, and whose hue has been learned, does not outlast the next stroke', () => {
  const balls = [ball('white', 300, 200), ball('red', 700, 100), ball('red', -500, 500), ball('black', 1400, 0)]
  const film = new Film(balls, { rig: LOW_CORNER }).roll(0.3)
  const red = film.tracker.following.tracks.find(({ at }) => at.x < 0)
  Object.assign(red, { colour: 'pink', isSure: true, margin: 5 })
  film.play({ direction: toward(balls[0], balls[1]), speed: 500 })
  expect(red.colour).toBe('red')
})

test('a ball that fingers hold far from a hidden cue ball is not taken for it', () => {
  const white = ball('white', 445, 162)
  const film = staged(() => [white]).roll(0.3)
  const { following } = film.tracker
  const { view, white: track } = following
  const centre = { x: 892, y: 0 }
  const seen = { ...track.seen, centre, outline: film.camera.outline(centre), odds: 6 }
  view.frame = { ...view.frame, t: view.frame.t + 0.2 }
  track.hidden = true
  const isTaken = (crowding) => {
    view.crowding = () => crowding
    return pair(following, [track], [seen]).has(track)
  }
  expect([isTaken(0), isTaken(0.36)]).toEqual([true, false])
})

test('a ball that was named red only because the pink was taken gets that name once the pink is merely presumed', () => {
  const film = staged(() => [...BALLS, ball('red', -500, 400), ball('red', -700, -400)]).roll(0.3)
  const { following } = film.tracker
  const pink = following.tracks.find(({ colour }) => colour === 'pink')
  const presumed = Object.assign(new Track(pink.seen, pink.at, true), { colour: 'pink', isSure: true })
  presumed.presumeAt({ x: 1000, y: -500 }, film.camera)
  Object.assign(pink, { colour: 'red', isSure: false, margin: 100 })
  following.tracks.push(presumed)
  following.checkNames()
  expect([pink.colour, presumed.colour]).toEqual(['pink', undefined])
})

test('a lone red is not taken for the brown that a frame would have, once the whole set has been seen', () => {
  const hall = roughHall(33)
  const few = [...BALLS, ball('red', -400, 300)]
  const film = new Film([ball('white', -1200, 100), ...rack(standardTable(), 15)], hall).roll(0.1)
  for (const balls of [few.slice(0, 1), few]) {
    const since = film.tracker.t + 0.04
    film.table = new VirtualTable({ ...hall, balls })
    film.spoil = (frame) => ({ ...frame, t: frame.t + since })
    film.roll(3)
  }
  expect(worstErrorMm(film.layouts.at(-1).balls, few)).toBeLessThan(10)
})
