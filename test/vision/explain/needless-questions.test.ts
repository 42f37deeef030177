// Close calls that the measurements do settle, so that nobody should be asked.
import { expect, test } from 'vitest'
import { standardTable } from '../../../rules/table'
import { bedOf } from '../../../vision/virtual/bed'
import { STANDARD_PHYSICS } from '../../../vision/virtual/physics/constants'
import { ball, told } from '../track/film'
import { roughHall } from '../virtual/halls'
import { judgeMeasured, measuredStroke } from './measured'

const TABLE = standardTable()
const BED = bedOf(TABLE, STANDARD_PHYSICS)
const HALLS = 30

const fromOverhead = (balls, stroke) =>
  Array.from({ length: HALLS }, (_, i) => measuredStroke(roughHall(i, { low: false }), BED, balls, stroke, i))

test.each([
  [
    'a red that creeps to a cushion and comes 4 mm away',
    [ball('white', -1211.492, -521.018), ball('red', -771.015, -793.026)],
    { direction: -0.522843, speed: 521.86 },
    ['white-red', 'red|right'],
    0,
  ],
  [
    'a black that lay near a cushion, and leaves it at an angle that no ball could have given',
    [ball('white', -969.503, -605.78), ball('black', -1364.239, -862.55)],
    { direction: -2.482954, speed: 1158.55, top: -0.02 },
    ['white|right', 'white-black', 'black|right'],
    0,
  ],
  [
    'a cue ball that meets a jaw and then runs along the cushion',
    [
      ball('white', -778.422, 211.664),
      ...[0, 1, 2, 3].map((i) => ball('red', -214.403 + 49.0275 * i, 493.018 - 19.0543 * i)),
    ],
    { direction: 0.515711, speed: 1378.36, top: -0.27 },
    ['white-red', 'red-red', 'red-red', 'red-red', 'white|jaw'],
    0,
  ],
  [
    'a red that is hit with the blue still 4 mm off',
    [ball('white', -800, 0), ball('red', 0, 35), ball('blue', 3, -37.7)],
    { direction: 0, speed: 1000 },
    ['white-red', 'white-blue'],
    3,
  ],
])('%s is called rightly, and seldom asked about', (_, balls, stroke, events, mostAsked) => {
  const strokes = fromOverhead(balls, stroke)
  expect(told(strokes[0].truth).slice(0, events.length)).toEqual(events)
  for (const { seen } of strokes) expect(told(seen)).toEqual(expect.arrayContaining(events))
  expect(strokes.filter(({ seen }) => seen.doubts.length > 0).length).toBeLessThanOrEqual(mostAsked)
})

test('no split hit is wrong in silence, however small the gap', () => {
  const strokes = [0, 0.5, 1, 1.5, 2, 3].flatMap((mm) =>
    fromOverhead([ball('white', -800, 0), ball('red', 0, 35), ball('blue', 0.745 * mm, -35 - 0.667 * mm)], {
      direction: 0,
      speed: 1500,
    }),
  )
  expect(strokes.map((one) => judgeMeasured(TABLE, one)).filter(({ verdict }) => verdict === 'silent')).toEqual([])
})
