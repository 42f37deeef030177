import { beforeAll, expect, test } from 'vitest'
import { standardTable } from '../../rules/table'
import { ASH, Cueing, usualAction } from '../../vision/virtual/acts/cueing'
import { limb } from '../../vision/virtual/acts/figure'
import { PointAct } from '../../vision/virtual/acts/point-act'
import { bedOf } from '../../vision/virtual/bed'
import { restingBalls } from '../../vision/virtual/still'
import { Loop, SMALL } from './loop'

const { spots } = standardTable(SMALL)
const BALLS = [
  { colour: 'white', x: 300, y: 100 },
  { colour: 'red', x: 800, y: 300 },
  ...Object.entries(spots).map(([colour, at]) => ({ colour, ...at })),
]
const LONG_S = 2.2
const TOUCH_S = 1.1

let loop
beforeAll(() => void (loop = new Loop({ position: BALLS, look: { noise: 1.5 } }).calibrated()))

/** A foul has just been called, and its choices are on the cloth. */
function offered() {
  loop.match.command({ type: 'start', game: 'six-red', table: SMALL, position: { balls: BALLS } })
  expect(loop.match.command({ type: 'foul', reason: 'touched-ball' })).toBeNull()
  loop.asked.length = 0
  return loop.roll(0.6).target('Play again').at
}

const isFilling = () => loop.show.slide.marks.some(({ ink }) => ink === 'good')

function touchTwice(at, pointer) {
  loop.table.point(at, pointer, TOUCH_S)
  loop.table.point(at, pointer, TOUCH_S)
}

function leave(limbs, duration = LONG_S) {
  const balls = restingBalls(BALLS, SMALL.ballDiameter / 2)
  loop.table.enqueue({ duration, after: BALLS, sceneAt: () => ({ balls, limbs }) })
  loop.rollOut(0.2)
}

test.each(['hand', 'cue'])('a %s that touches a target twice takes it, once', (pointer) => {
  touchTwice(offered(), pointer)
  loop.until(() => loop.show.slide.marks.some(({ text }) => text === 'Again'))
  expect(loop.rollOut(0.2).asked).toEqual([{ type: 'choice', choice: 'play-again' }])
  expect(loop.view.striker).toBe(0)
})

test.each(['hand', 'cue'])('a %s that rests in one, and then leaves, takes nothing', (pointer) => {
  loop.table.point(offered(), pointer, LONG_S)
  expect(loop.rollOut(0.2).asked).toEqual([])
})

test('nor does an arm that reaches across a target', () => {
  const { x, y } = offered()
  const { hips } = new PointAct(SMALL, BALLS, { x, y }, 'hand', 1)
  const reach = 250 / Math.hypot(x - hips.x, y - hips.y)
  touchTwice({ x: x + (x - hips.x) * reach, y: y + (y - hips.y) * reach }, 'hand')
  expect(loop.rollOut(0.2).asked).toEqual([])
})

test.each([
  ['across one', 300],
  ['with its tip in one', 0],
])('nor a cue that lies %s', (_name, beyondMm) => {
  const { x, y } = offered()
  const { id } = loop.target('Play again')
  const inward = -Math.sign(x)
  leave([limb([x - inward * beyondMm, y, 6], [x + inward * (1450 - beyondMm), y, 15], [5, 15], ASH)])
  expect(isFilling()).toBe(false)
  expect(loop.target('Play again').id).toBe(id)
  expect(loop.asked).toEqual([])
})

test('nor a bridge hand, wherever it lies', () => {
  const { x, y } = offered()
  const [white] = BALLS
  const direction = Math.atan2(white.y - y, white.x - x)
  const ahead = { x: x + 270 * Math.cos(direction), y: y + 270 * Math.sin(direction) }
  const stroke = { direction, speed: 1000 }
  leave(new Cueing(bedOf(standardTable(SMALL)), ahead, [], stroke, usualAction(stroke)).limbs(14, 0, 0))
  expect(isFilling()).toBe(false)
  expect(loop.asked).toEqual([])
})

test('a dwell that began before the state changed does not finish after it', () => {
  const at = offered()
  const { id } = loop.target('Play again')
  touchTwice(at, 'hand')
  loop.until(() => loop.show.slide.marks.some(({ text }) => text === 'Again'))
  loop.match.command({ type: 'undo' })
  loop.match.command({ type: 'redo' })
  expect(loop.target('Play again').at).toEqual(at)
  loop.request('projector-report', { type: 'taken', id })
  expect(loop.rollOut(0.2).asked).toEqual([])
})
