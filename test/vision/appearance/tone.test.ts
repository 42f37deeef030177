import { expect, it } from 'vitest'
import { COLOURS } from '../../../rules/balls'
import { faceOf, toneOf } from '../../../vision/appearance/tone'
import { BALL_RGB } from '../../../vision/virtual/picture/look'

it('keeps the terms in which rig files store colours', () => {
  // The cloth's tint, a tenth of (-50, 59, -9), is taken off to leave (200, 110, 20).
  const { hue, saturation, lightness } = toneOf([195, 115.9, 19.1], [30, 139, 71], 12)
  expect(hue).toBeCloseTo(30)
  expect(saturation).toBeCloseTo(180 / 210)
  expect(lightness).toBeCloseTo(Math.log(210 / 140))
})

it.each(COLOURS)("recovers the %s's face from its tone", (colour) => {
  const cloth = [40, 110, 60]
  const face = faceOf(toneOf(BALL_RGB[colour], cloth, 9), cloth, 9)
  expect(face).toEqual(BALL_RGB[colour].map((level) => expect.closeTo(level)))
})
