// There is one ball of each colour, so no two tracks may have its name, and a track that strays gives the name back.
import { expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { FULL_SIZE, standardTable } from '../../../rules/table'
import { recall } from '../../../vision/follow/lost'
import { reclaim } from '../../../vision/follow/newcomers'
import { Track } from '../../../vision/follow/track'
import { measure } from '../../../vision/measure/measurement'
import { levelRig } from '../../../vision/virtual/rigs'
import { ball, Film, staged, worstErrorMm } from '../track/film'
import { roughHall } from '../virtual/halls'

const OTHERS = [ball('yellow', -1047.5, -292), ball('blue', 0, 0), ball('black', 1460, 0)]
const SKIN = [170, 110, 155]

/** A dim hall, in which the pink is much like the white. The pink's spot is in front of each of these places. */
const LOW_CORNER = levelRig({ width: 1280, height: 720, lens: [2366, 1827, 997], fill: 0.93, k1: -0.05 })

test.each([
  [842, -40],
  [846, -46],
  [840, -30],
])('a pink that is spotted in front of a cue ball at %i, %i does not change names with it', (x, y) => {
  const balls = [ball('white', x, y), ...OTHERS, ball('red', 1200, 500), ball('red', 914, -122)]
  const film = new Film(balls, { ...roughHall(5087, { low: true }), rig: LOW_CORNER }).roll(0.3)
  film.table.place('pink', { x: 892, y: 0 })
  film.rollOut(1.5)
  expect(worstErrorMm(film.layouts.at(-1).balls, film.table.truth().balls)).toBeLessThan(10)
  expect(film.strokes).toEqual([])
})

test('a cue ball whose track has gone over to the ball beside it is where it lay', () => {
  const [white, pink] = [ball('white', 842, -40), ball('pink', 892, 0)]
  const film = staged(() => [...OTHERS, white, pink]).roll(0.1)
  const { tracks, view } = film.tracker.following
  const [strayed, other] = ['white', 'pink'].map((name) => tracks.find(({ colour }) => colour === name))
  const found = Object.assign(new Track(strayed.seen, { ...strayed.at, t: 1 }, true), { colour: 'pink' })
  strayed.see(other.seen, { ...other.at, t: 0.5 }, film.table.table)
  // The ball that it has gone to may have had its own name back already.
  strayed.colour = 'pink'
  expect(reclaim(view, [strayed, found])).toEqual([strayed])
  expect([strayed.colour, strayed.runs, distanceMm(strayed.at, white) < 5]).toEqual(['white', [], true])
})

test.each([
  ['is taken back if its ball shows where it lay', Infinity, 'resting'],
  ['goes on if its ball has left', 0.3, 'moving'],
])('a track that a poor streak drew away %s', (_, goneAt, state) => {
  const film = staged((t) => (t < goneAt ? [...OTHERS, ball('white', 400, 200)] : OTHERS)).roll(0.28)
  const { white } = film.tracker.following
  const { at, seen } = white
  const { view } = film.roll(0.05).tracker.following
  const centre = { x: 600, y: 220 }
  const streak = { ...seen, centre, outline: view.camera.outline(centre), odds: -3, streak: 5 }
  Object.assign(white, { state: 'resting', at, runs: [] })
  white.see(streak, measure(view.camera, streak, view.frame.t, 0), film.table.table)
  recall({ view, tracks: [white] }, white)
  expect(white.state).toBe(state)
})

test('a hand that spots the yellow, in a dim hall with a slow shutter, does not carry off the cue ball behind it', () => {
  const hall = roughHall(6078, { low: true })
  const rig = levelRig({ width: 1280, height: 720, lens: [2537, 1643, 982], fill: 0.93, k1: -0.06 })
  const { yellow, ...spots } = standardTable(FULL_SIZE).spots
  const colours = Object.entries(spots).map(([name, { x, y }]) => ball(name, x, y))
  const balls = [ball('white', -1108, -315), ball('red', 400, -500), ball('red', 1200, 500), ...colours]
  const film = new Film(balls, { ...hall, rig, look: { ...hall.look, exposure: 1 / 40 } }).roll(0.3)
  film.table.place('yellow', yellow)
  film.rollOut(1.5)
  expect(worstErrorMm(film.layouts.at(-1).balls, film.table.truth().balls)).toBeLessThan(20)
  expect(film.strokes).toEqual([])
})

test('a hidden thing that was doubtfully named the pink yields to a ball that plainly is', () => {
  const [pink, red] = [ball('pink', 892, 0), ball('red', 300, 500)]
  const balls = [...OTHERS, ball('white', -500, 200), pink, red]
  const film = staged(
    () => balls,
    (frame, own) => (frame.t > 0.1 ? own.paint(frame, red, 100, SKIN) : frame),
  ).roll(0.4)
  const { following } = film.tracker
  const [truePink, ghost] = [pink, red].map((one) => following.tracks.find(({ at }) => distanceMm(at, one) < 5))
  Object.assign(truePink, { colour: 'red', isSure: false, margin: 0 })
  Object.assign(ghost, { colour: 'pink', isSure: false })
  following.checkNames()
  expect(following.balls.filter(({ colour }) => colour === 'pink')).toEqual([truePink])
})

test.each(['white', 'blue'])('a %s that one false reading draws away as a player covers it stays hidden', (colour) => {
  const balls = [...OTHERS, ball('white', 600, 300)]
  const under = balls.find((one) => one.colour === colour)
  const film = staged(
    () => balls,
    (frame, own) => (frame.t > 0.3 ? own.paint(frame, under, 120, SKIN) : frame),
  ).roll(0.6)
  const { following } = film.tracker
  const track = following.tracks.find((one) => one.colour === colour)
  const centre = { x: under.x - 150, y: under.y + 70 }
  const seen = { ...track.seen, centre, outline: film.camera.outline(centre), odds: -2 }
  track.see(seen, { ...track.at, ...centre, t: following.view.frame.t, odds: -2, crowding: 0 }, film.table.table)
  film.roll(2)
  expect(film.layouts.map((layout) => layout.balls.length)).toEqual([balls.length])
})

test('a pink that was taken for a red as it was spotted is named again, though it lies against the pack', () => {
  const reds = [ball('red', 946, 0), ball('red', 992, 27), ball('red', 992, -27)]
  const balls = [ball('white', -900, 0), ball('pink', 892, 0), ball('blue', 0, 0), ball('black', 1460, 0), ...reds]
  const { following } = new Film(balls, roughHall(2485)).roll(0.3).tracker
  const [pink, red] = ['pink', 'red'].map((name) => following.tracks.find(({ colour }) => colour === name))
  Object.assign(pink, { colour: 'red', hue: red.hue, isSure: false, margin: 0 })
  following.checkNames()
  expect(pink.colour).toBe('pink')
})
