import { expect, test } from 'vitest'
import { Camera } from '../../../vision/camera'
import { readCue } from '../../../vision/cue/action'
import { levelRig, OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { ball } from '../track/film'
import { roughHall } from '../virtual/halls'
import { dealStroke, filmCue } from './cued'

const BALLS = [ball('white', 300, 0), ball('blue', -1200, 600)]
const STROKE = { direction: 0, speed: 2000, top: 0.2 }
const ACTION = {
  backswingMm: 110,
  backswingS: 0.4,
  pauseS: 0.4,
  deliveryS: 0.15,
  throughMm: 90,
  throughS: 0.15,
  rise: 0.12,
  dip: 1,
  offLine: 0.04,
}
const SIDE = levelRig({ width: 1280, height: 720, lens: [100, 2100, 1500], k1: -0.04 })

/** The names of the figures that are told, once each has proved to be within its margin. */
function toldOf(hall, { balls = BALLS, stroke = STROKE, action = ACTION } = {}) {
  const { told, truth } = filmCue(hall, balls, stroke, action)
  const said = Object.entries(told).filter(([, figure]) => figure)
  for (const [name, { value, within }] of said) expect(Math.abs(value - truth[name]), name).toBeLessThanOrEqual(within)
  return said.map(([name]) => name)
}

test('a camera overhead reads the line, the pause and the follow-through', () => {
  expect(toldOf({})).toEqual(['cueDegrees', 'pauseS', 'throughCm'])
})

test('a finger is not taken for a tip that has been drawn back into the hand', () => {
  expect(toldOf({ ...roughHall(24), feathering: 0 }, dealStroke(24))).toEqual(['cueDegrees', 'throughCm'])
})

test('from the side a raised cue seems turned, so a low camera there tells no line', () => {
  expect(toldOf({ rig: SIDE })).toEqual(['pauseS', 'throughCm'])
})

test('two low cameras tell the line, though neither is in line with the cue', () => {
  const corner = levelRig({ width: 1280, height: 720, lens: [2400, -1500, 1400], k1: -0.04 })
  expect(toldOf({ rig: SIDE, secondCamera: { rig: corner, fps: 25, clock: { aheadS: 0.4 } } })).toContain('cueDegrees')
})

test.each([
  ['is drawn back', (s) => -45 - 80 * Math.sin(Math.PI * Math.min(1, -s / 0.8)) ** 2, true],
  ['hops back', (s) => (s > -0.3 ? -125 : -45), false],
])('something thin that %s before the strike', (_, tipAt, isCue) => {
  const camera = new Camera(OVERHEAD_720P)
  const [left, top, width, height] = [500, 320, 280, 80]
  const places = Array.from({ length: width * height }, (_, at) =>
    camera.toTable({ u: left + (at % width), v: top + Math.floor(at / width) }),
  )
  const stills = Array.from({ length: 40 }, (_, frame) => (frame - 40) / 30).map((t) => {
    const luma = Uint8Array.from(places, ({ x, y }) => (x < tipAt(t) && Math.abs(y) < 6 ? 190 : 100))
    return { t, left, top, width, height, luma }
  })
  const points = [0, 1, 2, 3, 4].map((frame) => ({ t: frame / 30, x: 100 * frame, y: 0 }))
  const stroke = { start: 0, before: [], events: [], paths: [{ colour: 'white', points }] }
  expect(readCue(stroke, [{ camera, stills, aheadS: 0 }]).lineRadians !== undefined).toBe(isCue)
})
