import { it } from 'vitest'
import { COLOURS } from '../../../rules/balls'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { ball, detect, draw, expectBalls, OPENING } from './pictures'

it.each(COLOURS)('a lone %s keeps its colour', (colour) => {
  const balls = [ball(colour, 700, -300)]
  expectBalls(detect(OVERHEAD_720P, draw(OVERHEAD_720P, balls)), balls)
})

it.each(['white', 'brown', 'pink'])('no other ball stands in for a missing %s', (missing) => {
  const balls = OPENING.slice(0, 13).filter(({ colour }) => colour !== missing)
  expectBalls(detect(OVERHEAD_720P, draw(OVERHEAD_720P, balls)), balls)
})
