import { expect, test } from 'vitest'
import { FULL_SIZE } from '../../../rules/table'
import { freeMm } from '../../../vision/follow/rolling'
import { strikeAmong, wasHit } from '../../../vision/track/strike'
import { Stroke } from '../../../vision/track/stroke'

const at = (t, x) => ({ t, x, y: 0, crowding: 0, covariance: [1, 0, 0, 1] })
const rolling = (places) => ({
  runs: [{ from: at(-0.05, places[0]), samples: places.slice(1).map((x, i) => at(i / 20, x)) }],
})

test('a ball that is seen to leave the cue ball’s side first has not hit it, as one that comes up to it has', () => {
  const run = { from: at(0.06, 0), leftBy: 0.1, samples: [at(0.1, 20)] }
  expect(wasHit(FULL_SIZE, run, [rolling([53, 78, 210, 340, 470])])).toBe(false)
  expect(wasHit(FULL_SIZE, run, [rolling([400, 270, 140, 53, 50])])).toBe(true)
})

test('readings that hop to and fro have gone only as far as one hop', () => {
  expect(freeMm(rolling([0, 0, 50, 0, 50, 0, 50]).runs[0])).toBe(50)
})

test('a ball that is next seen seconds later, somewhere else, has not been seen to roll there', () => {
  expect(freeMm({ samples: [at(0, 0), at(2.5, 200), at(2.55, 200), at(2.6, 200)] })).toBe(0)
})

test.each([
  ['hops in a pack across the table', [2000, 2000, 2050, 2000, 2050], false],
  ['rolls away across the table', [2000, 2000, 2100, 2190, 2270], true],
  ['is nudged just beside it', [70, 75, 90, 100, 105], true],
])('a cue ball that vanishes as a red %s', (_, places, wasStruck) => {
  const run = { from: at(-0.1, 0), leftBy: -0.05, restedS: 5, samples: [] }
  const white = { colour: 'white', run, runs: [run] }
  const redRun = { ...rolling(places).runs[0], leftBy: 0 }
  const red = { colour: 'red', run: redRun, runs: [redRun] }
  expect(strikeAmong(FULL_SIZE, [white, red], white, -10)?.ball).toBe(wasStruck ? white : undefined)
})

test.each([
  ['is lost in the same picture', 0, 'white'],
  ['is lost only later', 0.1, 'black'],
])('if the cue points at a black that rolls off, and the cue ball behind it %s', (_, leftBy, struck) => {
  const run = { from: at(-0.05, -72), leftBy, restedS: 0.1, samples: [] }
  const white = { colour: 'white', state: 'lost', at: run.from, run, runs: [run] }
  const blackRun = { ...rolling([0, 90, 180, 270]).runs[0], leftBy: 0, restedS: 5, cued: true }
  const black = { colour: 'black', run: blackRun, runs: [blackRun] }
  expect(strikeAmong(FULL_SIZE, [white, black], white, -10).ball.colour).toBe(struck)
})

test('a cue ball that rebounds through its own place was struck before the ball beside it left', () => {
  const run = { from: at(0.1, 0), leftBy: 0.15, restedS: 5, samples: [1, 2, 3].map((i) => at(0.1 + i / 20, -100 * i)) }
  const white = { colour: 'white', run, runs: [run] }
  const blackRun = { ...rolling([90, 130, 170, 210, 250]).runs[0], leftBy: 0, restedS: 5 }
  const black = { colour: 'black', run: blackRun, runs: [blackRun] }
  expect(strikeAmong(FULL_SIZE, [white, black], white, -10)).toMatchObject({ ball: white, t: blackRun.from.t })
})

test.each([
  ['through the balls that touch it', 53, 'white'],
  ['from a pack that it is clear of', 120, 'red'],
])('a red that leaves as the cue points at a still cue ball, %s', (_, gapMm, struck) => {
  const lying = (colour, x) => ({ colour, at: at(0, x), origin: at(-1, x), runs: [] })
  const [white, ...pack] = [lying('white', -gapMm), lying('red', 0), lying('red', 53)]
  const run = { ...rolling([106, 190, 280, 370]).runs[0], leftBy: 0, restedS: 5, cued: true }
  const red = { ...lying('red', 106), run, runs: [run] }
  expect(strikeAmong(FULL_SIZE, [white, ...pack, red], white, -10).ball.colour).toBe(struck)
})

test('the run that a stroke began with is no second strike, whatever earlier run its track comes by', () => {
  const run = { ...rolling([0, 90, 180, 270]).runs[0], restedS: 5 }
  const white = { colour: 'white', run, runs: [{ samples: [at(-9, 0)] }, run] }
  const follower = { white, tracks: [white], view: { camera: { table: FULL_SIZE } } }
  const secondAfter = (t) => new Stroke(follower, { ball: white, t }, {}).secondStrike
  expect(secondAfter(-9)).toMatchObject({ run })
  expect(secondAfter(run.from.t)).toBeUndefined()
})
