import { it } from 'vitest'
import { COLOURS } from '../../../rules/balls'
import { Camera } from '../../../vision/camera'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { roughHall } from '../virtual/halls'
import { ball, CLOSE_UP, detect, draw, expectBalls, OPENING, repaint } from './pictures'

it.each(COLOURS)('a lone %s keeps its colour', (colour) => {
  const balls = [ball(colour, 700, -300)]
  expectBalls(detect(OVERHEAD_720P, draw(OVERHEAD_720P, balls)), balls)
})

it.each(['white', 'brown', 'pink'])('no other ball stands in for a missing %s', (missing) => {
  const balls = OPENING.slice(0, 13).filter(({ colour }) => colour !== missing)
  expectBalls(detect(OVERHEAD_720P, draw(OVERHEAD_720P, balls)), balls)
})

it('a red keeps its name under a cue that hides half of its face', () => {
  const balls = [ball('white', -400, 0), ball('red', 200, 100), ball('red', 300, -200), ball('brown', -100, -200)]
  const { v, radiusPx } = new Camera(CLOSE_UP).outline(balls[1])
  const isCue = (row) => Math.abs(row - v - 0.25 * radiusPx) < 0.42 * radiusPx
  const frame = repaint(draw(CLOSE_UP, balls), (rgb, _, row) => (isCue(row) ? [235, 185, 150] : rgb))
  expectBalls(detect(CLOSE_UP, frame), balls, 8)
})

it.each([
  ['red', -1791, 885, 20016],
  ['brown', 4, -908, 20011],
  ['blue', -8, -907, 20002],
])('a %s in the jaws under the camera is read by its whole face, and not by its glint', (colour, x, y, seed) => {
  const { rig } = roughHall(seed, { low: true })
  const balls = [ball(colour, x, y), ball('white', 0, 400), ball('red', 600, -500), ball('black', 1200, 0)]
  expectBalls(detect(rig, draw(rig, balls)), balls, 12)
})
