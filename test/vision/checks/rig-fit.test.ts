import { expect, test } from 'vitest'
import { loadOpenCv } from '../../../electron/cli/load-opencv'
import { resolveTable } from '../../../rules/match/table-presets'
import { FULL_SIZE, rack, standardTable } from '../../../rules/table'
import { calibrate } from '../../../vision/calibrate/calibrate'
import { findAndMeasure, tableFinder } from '../../../vision/calibrate/find-again'
import { ballAside, spottingOf, withMirror } from '../../../vision/calibrate/mirror'
import { rackScale } from '../../../vision/calibrate/rack-scale'
import { likeliestSize, rescaled, withTable } from '../../../vision/calibrate/sizes'
import { isAligned, realigned } from '../../../vision/checks/realign'
import { liesOnTable, rigFit } from '../../../vision/checks/rig-fit'
import { LOW_END_720P } from '../../../vision/virtual/rigs'
import {
  draw,
  flipped,
  inAMirror,
  limb,
  lowMount,
  overhead,
  racked,
  reframed,
  scatteredReds,
  worstCornerMm,
} from '../calibrate/pictures'

const cv = await loadOpenCv()
const RIG = overhead()
const RACK = draw(RIG)
const LOW = lowMount(1)
const LOW_RACK = draw(LOW, { look: { noise: 3, sharpening: 0.8, compression: 12 } })
const givenAs = (rig, scale) => withTable(rig, rescaled(rig.table, scale))

test.each([
  ['overhead', RIG, RACK, 0.88],
  ['overhead', RIG, RACK, 1.05],
  ['low and cheap', LOW, LOW_RACK, 0.94],
  ['low and cheap', LOW, LOW_RACK, 1.12],
])('a rack gives away a wrong size, and the right one: %s, %#', (_, rig, frame, scale) => {
  expect(rigFit(cv, frame, givenAs(rig, scale)).fault).toEqual({ is: 'wrong-size', measured: FULL_SIZE })
})

test('the right size passes, and only a rack is said to have measured it', () => {
  expect(rigFit(cv, LOW_RACK, LOW)).toMatchObject({ fault: null, isMeasured: true })
  expect(rigFit(cv, draw(RIG, { balls: scatteredReds(RIG) }), RIG)).toMatchObject({ fault: null, isMeasured: false })
})

test('a mirrored picture shows the yellow and green swapped, until its rig is mirrored too', () => {
  const seenWith = (rig) => {
    const { balls, fault, isMeasured } = rigFit(cv, flipped(LOW_RACK), rig)
    const { colour, y } = ballAside(FULL_SIZE, balls)
    return [fault, isMeasured, spottingOf(FULL_SIZE, balls), colour, Math.sign(y)]
  }
  expect(seenWith(withMirror(inAMirror(LOW), false))).toEqual([null, true, 'swapped', 'yellow', 1])
  expect(seenWith(inAMirror(LOW))).toEqual([null, true, 'right', 'yellow', -1])
  const oneAstray = racked(RIG).map((ball) => (ball.colour === 'green' ? { ...ball, x: 0 } : ball))
  expect(spottingOf(FULL_SIZE, oneAstray)).toBe('unknown')
})

test('a camera is still mirrored after a knock, however hard', () => {
  const before = inAMirror(reframed(RIG, { right: 120 }))
  const now = tableFinder(cv)(flipped(RACK), before)
  expect(worstCornerMm(inAMirror(RIG), now)).toBeLessThan(6)
  expect(isAligned(realigned(before, withMirror(before, false), withMirror(now, false)), now)).toBe(true)
})

test('six reds measure a table too', () => {
  const { scale, isWrong } = rackScale(draw(RIG, { balls: rack(standardTable(), 6) }), givenAs(RIG, 1.1))
  expect([Math.abs(1.1 * scale - 1) < 0.015, isWrong]).toEqual([true, true])
})

test('a pack that a break-off has loosened measures nothing', () => {
  const apexX = standardTable().spots.pink.x + 52.6
  const loosened = racked(RIG).map((ball) =>
    ball.colour === 'red' ? { ...ball, x: apexX + 1.07 * (ball.x - apexX), y: 1.07 * ball.y } : ball,
  )
  const out = [
    { colour: 'white', x: -1500, y: 100 },
    { colour: 'red', x: 1300, y: 600 },
    { colour: 'red', x: 700, y: -650 },
  ]
  expect(rackScale(draw(RIG, { balls: [...loosened.slice(0, -2), ...out] }), RIG)).toBeUndefined()
})

test('a pack that has only been nudged does not condemn the right size', () => {
  const apexX = standardTable().spots.pink.x + 52.6
  const nudged = racked(RIG).map(({ colour, x, y }, i) =>
    colour === 'red'
      ? { colour, x: apexX + 1.07 * (x - apexX) + 3.5 * Math.sin(5 * i), y: 1.07 * y + 3.5 * Math.cos(7 * i) }
      : { colour, x, y },
  )
  expect(rackScale(draw(RIG, { balls: nudged }), RIG)).toMatchObject({ scale: expect.closeTo(0.93, 1), isWrong: false })
})

test('calibrate refuses a size that is 12% out, and the app takes the one that it measured', () => {
  const given = { ...FULL_SIZE, length: 3140, width: 1565 }
  expect(() => calibrate(cv, [RACK], given)).toThrow(/larger than 3140x1565: .* about 35[4-9]0x17[6-9]0$/)
  expect(findAndMeasure(cv, RACK, given).table).toEqual(FULL_SIZE)
  // A knock must not change the table under a match.
  expect(tableFinder(cv)(RACK, withTable(RIG, given)).table).toEqual(given)
})

test('a measurement is named as a standard table only if it is one', () => {
  expect(likeliestSize({ length: 2940, width: 1468, ballDiameter: 52.5 }).length).toBe(2959)
  expect(resolveTable('english-7ft')).toMatchObject(likeliestSize({ length: 2255, width: 1120, ballDiameter: 52.5 }))
  expect(likeliestSize({ length: 3204, width: 1596, ballDiameter: 52.5 })).toMatchObject({ length: 3200, width: 1600 })
})

test.each([
  ['a dark table', () => draw(RIG, { look: { brightness: 0.05 } }), RIG, 'dark'],
  ['a bare table', () => draw(RIG, { balls: [] }), RIG, 'no-balls'],
  ["another camera's rig", () => RACK, LOW_END_720P, 'off-table'],
])('%s does not pass', (_, picture, rig, is) => expect(rigFit(cv, picture(), rig).fault).toEqual({ is }))

test('a rig is off the table once the camera has moved by a cushion, but not when a player leans on one', () => {
  for (const move of [{ right: 25 }, { down: -25 }, { zoom: 0.9 }, { zoom: 1.08 }]) {
    expect([liesOnTable(RACK, reframed(RIG, move)), liesOnTable(LOW_RACK, reframed(LOW, move))]).toEqual([false, false])
  }
  expect(liesOnTable(draw(RIG, { limbs: [limb([2000, 0, 300], [1400, 100, 150], 200)] }), RIG)).toBe(true)
})
