import { expect, test } from 'vitest'
import { DOTS } from '../../vision/projector/patterns'
import { knocked } from '../../vision/virtual/projectors'
import { END_ON_720P, levelRig, OVERHEAD_720P } from '../../vision/virtual/rigs'
import { flipped, inAMirror } from '../vision/calibrate/pictures'
import { Loop, SMALL, SMALL_RIG } from './loop'
import { POSES } from './poses'

const FULL_TABLE = { reds: 15, setup: { game: 'international' }, look: { noise: 2, flicker: 0.02 } }
const types = ({ sightings }) => sightings.map(({ type }) => type)

test('every dot has a number of its own', () => expect(DOTS.size).toBe(28 * 16))

test.each([
  ['keystoned from the side', OVERHEAD_720P, /whole table/],
  ['upside down and turned', OVERHEAD_720P, /whole table/],
  ['across the black half', OVERHEAD_720P, /covers only 39%/],
  ['through a mirror', END_ON_720P, /whole table/],
])('a projector hung %s is solved to 2 mm over a racked table', (name, rig, covers) => {
  const loop = new Loop({ ...FULL_TABLE, rig, pose: POSES[name] }).calibrated()
  expect(loop.worstErrorMm()).toBeLessThan(2)
  expect(loop.status.health.summary).toMatch(covers)
  expect(loop.warnings).toHaveLength(name === 'across the black half' ? 1 : 0)
  expect(types(loop.roll(0.7))).toEqual(['layout'])
  expect(loop.words.filter((word) => word === 'Player 2')).toHaveLength(2)
})

test('a dim projector is read through most of a second of lag, by a camera that sets its own exposure', () => {
  const loop = new Loop({ pose: { lagS: 0.8, power: 0.5 }, look: { noise: 2 }, fps: 15 })
  let usual
  loop.spoil = (frame) => {
    const luma = frame.luma.slice()
    let sum = 0
    for (let pixel = 0; pixel < luma.length; pixel += 7) sum += luma[pixel] - 16
    const gain = ((usual ??= sum) / sum) ** 3
    for (let pixel = 0; pixel < luma.length; pixel++) luma[pixel] = Math.min(255, 16.5 + (luma[pixel] - 16) * gain)
    return { ...frame, luma }
  }
  expect(loop.calibrated().worstErrorMm()).toBeLessThan(2)
  expect(loop.show.briefing.lagS).toBeGreaterThanOrEqual(0.8)
  expect(types(loop.roll(2))).toEqual(['layout'])
})

test('a mirrored camera lines the projector up, and agrees with a plain one on the pocket', () => {
  const position = [
    { colour: 'white', x: 0, y: 100 },
    { colour: 'red', x: 0, y: 400 },
    ...['red', 'pink', 'black'].map((colour, i) => ({ colour, x: 500 + 200 * i, y: -300 })),
  ]
  const rig = levelRig({ table: SMALL, width: 896, height: 504, lens: [100, -1500, 1600], k1: -0.02 })
  const loop = new Loop({ position, seenAs: inAMirror(SMALL_RIG), secondCamera: { rig, fps: 15 }, fps: 15 })
  loop.spoil = flipped
  expect(loop.calibrated().worstErrorMm()).toBeLessThan(2)
  loop.roll(0.5).table.strike({ direction: Math.PI / 2, speed: 900, top: -0.3 })
  const stroke = loop.until(() => types(loop).includes('stroke')).sightings.at(-1)
  expect(stroke.events).toContainEqual(expect.objectContaining({ type: 'pot', ball: 'red', pocket: 'middle-left' }))
  expect([stroke.doubts, loop.tracker.troubles]).toEqual([[], [undefined, undefined]])
})

test('a projector that is off says so, and the match goes on', () => {
  const loop = new Loop({ pose: { power: 0 } }).calibrated()
  expect(loop.topics.get('health').projector).toMatchObject({
    state: 'fault',
    advice: expect.stringMatching(/Switch the projector on/),
  })
  loop.table.strike({ direction: 0, speed: 500 })
  expect(loop.rollOut().view.scores).toEqual([0, 4])
  expect(loop.show.slide.marks).toEqual([])
})

test('a fault in watching the projector darkens it, and the stroke is still refereed', () => {
  const loop = new Loop().calibrated().roll(0.2)
  loop.projectorVision.monitor.see = () => {
    throw new Error('out of memory')
  }
  loop.table.strike({ direction: 0, speed: 500 })
  expect(loop.rollOut().view.scores).toEqual([0, 4])
  expect(loop.show.slide.marks).toEqual([])
  expect(loop.status.health).toMatchObject({ state: 'fault', summary: expect.stringMatching(/out of memory/) })
})

test('a player who comes to the table stops the patterns, and the stroke is refereed', () => {
  const loop = new Loop()
  loop.until(() => loop.show.slide.pattern === 2)
  loop.table.strike({ direction: 0, speed: 500 })
  loop.calibrated()
  expect(types(loop)).toEqual(['layout', 'stroke'])
  expect(loop.view.scores).toEqual([0, 4])
  expect(loop.worstErrorMm()).toBeLessThan(2)
})

test.each([
  ['a small knock', knocked],
  ['a knock that loses the pins', (pose) => ({ ...pose, aim: { x: 70, y: 45 } })],
])('%s is noticed and mended', (_name, knock) => {
  const loop = new Loop().calibrated().roll(3)
  expect(loop.status.health.state).toBe('ok')
  loop.hang(knock(loop.pose))
  expect(loop.worstErrorMm()).toBeGreaterThan(10)
  loop.until(() => loop.status.calibration === 'running', 5)
  expect(loop.status.health.summary).toMatch(/has moved/)
  expect(loop.calibrated().worstErrorMm()).toBeLessThan(2)
  expect(loop.roll(1).view).toMatchObject({ begun: false, rack: { correct: true } })
})
