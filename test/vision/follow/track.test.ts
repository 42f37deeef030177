import { expect, test } from 'vitest'
import { FULL_SIZE } from '../../../rules/table'
import { Camera } from '../../../vision/camera'
import { admit, mayHaveTurnedUp } from '../../../vision/follow/newcomers'
import { hasRolled } from '../../../vision/follow/rolling'
import { Track } from '../../../vision/follow/track'
import { paceOf } from '../../../vision/follow/tracked-table'
import { measure } from '../../../vision/measure/measurement'
import { isInJaws } from '../../../vision/pockets'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'

const camera = new Camera(OVERHEAD_720P)

/** A track of readings, each a time and a place. */
function followed(colour, [first, ...later]) {
  const read = ([t, x, y, hue = [0.6, 0.4, 0.6]]) => {
    const seen = {
      centre: { x, y },
      outline: camera.outline({ x, y }),
      odds: 8,
      spread: 0.04,
      streak: 0,
      hue,
    }
    return [seen, measure(camera, seen, t, 0)]
  }
  const track = Object.assign(new Track(...read(first), !!colour), { colour, isSure: !!colour })
  for (const reading of later) track.see(...read(reading), FULL_SIZE)
  return track
}

const at30 = (places, from = 0) => places.map(([x, y], i) => [from + i / 30, x, y])

test('a ball that reads the same twice is in a repeated picture, and one that goes on doing so has stopped dead', () => {
  const way = [
    [0, 0],
    [70, 0],
    [140, 0],
    [140, 0],
  ]
  expect(followed('white', at30(way)).speed).toBeGreaterThan(1800)
  expect(followed('white', at30([...way, [140, 0], [140, 0], [140, 0]])).speed).toBeLessThan(20)
  const stunned = followed('white', at30([[0, 0], [0, 60], ...Array(5).fill([0, -130])]))
  expect(stunned.speed).toBeLessThan(20)
})

test('a ball that was last seen entering a pocket is not expected back along its line', () => {
  const track = followed('pink', at30([0, 1, 2, 3, 4].map((i) => [1430 + 80 * i, -535 - 80 * i])))
  expect(isInJaws(FULL_SIZE, track.expected(0.6, FULL_SIZE).place)).toBe(true)
})

test('a white that lies in the open just as the white seemed to run for a pocket is the same ball', () => {
  const white = followed('white', at30([0, 1, 2, 3, 4].map((i) => [-850 - 80 * i, 45 - 80 * i])))
  white.lose(0.17)
  const found = followed(
    undefined,
    at30(
      [
        [-1020, -110],
        [-1020, -110],
        [-1020, -110],
      ],
      0.09,
    ),
  )
  Object.assign(found, { first: { ...found.first, crowding: 0.3 } })
  expect(admit({ camera, frame: { t: found.at.t }, isSomebodyNear: () => false }, [white, found])).toEqual([white])
  expect(white.run.samples.map(({ x }) => x)).toEqual([-930, -1010, -1020, -1020, -1020])
})

test.each(['seen', 'presumed'])('a vague reading well away from a %s ball does not show it still at rest', (how) => {
  const track = Object.assign(followed('white', [[0, 600, 0]]), { isPresumed: how === 'presumed' })
  const centre = { x: 690, y: 0 }
  const seen = { ...track.seen, centre, outline: camera.outline(centre), odds: -2, spread: 0.4 }
  track.see(seen, measure(camera, seen, 0.03, 0), FULL_SIZE)
  expect(track.state).toBe('moving')
})

test.each([
  ['of its hue on the open cloth', [0, 1500, 600], true],
  ['of another hue', [0, 1500, 600, [0.6, -0.5, -0.1]], false],
  ['in line with a net', [0, 1770, 875], false],
])('something plain %s may be the ball that is lost', (_, reading, mayBeIt) => {
  const white = followed('white', [[0, 1560, 830]])
  white.lose(0)
  expect(mayHaveTurnedUp({ view: { camera }, tracks: [white, followed(undefined, [reading])] })).toBe(mayBeIt)
})

test.each([
  ['rolls on alone has rolled', 3, true],
  ['stays put was carried', 0, false],
])('a ball that comes to light beside somebody, and then %s', (_, stepMm, isRolled) => {
  const way = Array.from({ length: 30 }, (_, i) => [8 * Math.min(i, 15) + stepMm * Math.max(0, i - 15), 0])
  const samples = at30(way).map(([t, x, y], i) => ({
    ...followed(undefined, [[t, x, y]]).at,
    crowding: i < 15 ? 0.4 : 0,
  }))
  expect(hasRolled({ samples })).toBe(isRolled)
})

test('a vague reading does not show a slow ball to have stopped', () => {
  const track = followed('white', at30(Array.from({ length: 25 }, (_, i) => [8 * i, 0])))
  const seen = { ...track.seen, odds: -2, spread: 1 }
  track.see(seen, measure(camera, seen, 25 / 30, 0), FULL_SIZE)
  expect(track.state).toBe('moving')
})

test('a ball that turns up at rest has ended its run, so that the run is reported only once', () => {
  const [white, found] = [followed('white', [[0, 600, 0]]), followed('white', [[1, 700, 0]])]
  white.adopt(found)
  white.settle(Infinity)
  expect([white.runs, white.origin.x]).toEqual([[], 700])
})

test('a fast ball’s hue follows the light from one end of the table to the other', () => {
  const way = Array.from({ length: 40 }, (_, i) => [i / 30, -1500 + 60 * i, 0, [0.68, 0.09 + 0.01 * i, 0.49]])
  expect(followed('white', way).hue[1]).toBeCloseTo(0.45, 1)
})

test('a ball that has just gone may be as fast as the cue ball was, before that was stunned', () => {
  const white = followed('white', at30([0, 130, 260, 390, 410, 425, 440].map((x) => [x, 0])))
  const red = Object.assign(followed('red', [[3.5 / 30, 450, 0]]), { hidden: true })
  const view = { camera, frame: { t: 7 / 30 } }
  expect(white.speed).toBeLessThan(600)
  expect(paceOf({ view, tracks: [white, red] }, red)).toBeCloseTo(3900)
})

test('a ball whose mean has crept after it since the strike lay where it was before', () => {
  const track = followed('red', [[0, 600, 0]])
  track.at = { ...track.at, x: 640, t: 1.1 }
  track.settle(1)
  expect(track.origin.x).toBe(600)
  track.settle(Infinity)
  expect(track.origin.x).toBe(640)
})
