import { describe, expect, it } from 'vitest'
import { COLOURS } from '../../../rules/balls'
import { nameColours } from '../../../vision/detect/colours'
import { looksBlack, toneOf } from '../../../vision/detect/palette'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { ball, detect, draw, expectBalls, OPENING } from './pictures'

describe('in a picture', () => {
  it.each(COLOURS)('a lone %s keeps its colour', (colour) => {
    const balls = [ball(colour, 700, -300)]
    expectBalls(detect(OVERHEAD_720P, draw(OVERHEAD_720P, balls)), balls)
  })

  it.each(['white', 'brown', 'pink'])('no other ball stands in for a missing %s', (missing) => {
    const balls = OPENING.slice(0, 13).filter(({ colour }) => colour !== missing)
    expectBalls(detect(OVERHEAD_720P, draw(OVERHEAD_720P, balls)), balls)
  })
})

describe('through an oversaturated camera', () => {
  const seen = (rgb, evidence = 12) => ({ tone: toneOf(rgb, [120, 160, 140], 20), evidence })
  const names = (balls) => nameColours(balls).map(({ colour }) => colour)
  const reds = (count) => Array.from({ length: count }, (_, i) => seen([250 - 4 * i, 2 + (i % 3), 5 + (i % 4)]))
  const colours = { yellow: [254, 220, 10], green: [5, 140, 140], blue: [0, 135, 205], black: [40, 28, 35] }
  const others = Object.values(colours).map((rgb) => seen(rgb))
  const brown = [228, 45, 30]

  it('tells a brown that is nearly red by the reds beside it', () => {
    expect(names([seen(brown), ...reds(6), ...others]).slice(0, 7)).toEqual(['brown', ...Array(6).fill('red')])
  })

  it('tells a brown that is only a shade off a dozen reds, which are all alike', () => {
    const alike = Array.from({ length: 12 }, (_, i) => seen([252 - 6 * i, 2 + (i % 2), 3 + (i % 3)]))
    expect(names([seen([200, 20, 10]), ...alike, ...others]).slice(0, 13)).toEqual(['brown', ...Array(12).fill('red')])
    expect(names([...alike, ...others])).not.toContain('brown')
  })

  it('does not make a brown of a red in the shade', () => {
    expect(names([seen([180, 8, 20]), ...reds(6), ...others])[0]).toBe('red')
  })

  it('tells a pink that has turned almost red', () => {
    expect(names([seen([252, 45, 110]), ...reds(6), ...others])[0]).toBe('pink')
  })

  it('gives a colour to the surer of two claimants, and drops the other', () => {
    expect(names([seen([240, 225, 200], 2.5), seen([254, 252, 235])])).toEqual([undefined, 'white'])
  })

  it('is less sure of a ball that could be either', () => {
    const [between, plain] = nameColours([seen([240, 25, 15]), ...reds(6), ...others])
    expect(between.margin).toBeLessThan(plain.margin / 2)
  })
})

it.each([
  ['a black ball', [38, 40, 36], true],
  ['a red down in a pocket', [85, 28, 20], false],
  ['a steel pocket plate', [128, 124, 104], false],
])('only a black is excused its rim against a pocket: %s', (_, rgb, expected) => {
  expect(looksBlack(toneOf(rgb, [50, 110, 60], 10))).toBe(expected)
})
