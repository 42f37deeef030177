import { expect, test } from 'vitest'
import { loadOpenCv } from '../../../electron/cli/load-opencv'
import { InputError } from '../../../rules/input-error'
import { FULL_SIZE } from '../../../rules/table'
import { calibrate } from '../../../vision/calibrate/calibrate'
import { draw, limb, lowMount, overhead, racked, reframed, scatteredReds, withBedOf, withoutMarkings } from './pictures'

const cv = await loadOpenCv()
const RIG = overhead({ k1: 0 })

/** A picture with no table: `shade` gives the luma and the red chroma at each place. */
function painted(shade) {
  const [width, height] = [640, 360]
  const plane = (index) => Uint8Array.from({ length: width * height }, (_, at) => shade(at % width, at / width)[index])
  const encoding = { matrix: 'bt601', fullRange: true }
  return { width, height, t: 0, chromaShift: 0, encoding, luma: plane(0), cb: plane(1), cr: plane(2) }
}
const GREEN = [100, 112, 84]
const BROWN = [70, 108, 160]
const sized = (length, width) => overhead({ table: { length, width, ballDiameter: 52.5 }, lens: [0, 0, 0.8 * length] })
const backToFront = racked(RIG)
  .filter(({ colour }) => colour !== 'red')
  .map(({ colour, x, y }) => ({ colour, x: -x, y: -y }))

test.each([
  ['a bare wall', () => painted(() => GREEN), 'no table in the picture'],
  [
    'noise',
    () => painted((u, v) => [1, 2, 3].map((k) => Math.abs(Math.sin(u * 12.9 * k + v * 78.2) * 43758) % 256)),
    'no table in the picture',
  ],
  [
    'a green rug',
    () => painted((u, v) => (Math.abs(u - 320) < 260 && Math.abs(v - 180) < 130 ? GREEN : BROWN)),
    'no table in the picture',
  ],
  ['a lawn below a fence', () => painted((_, v) => (v > 90 ? GREEN : BROWN)), 'no table in the picture'],
  ['the lamp off', () => draw(RIG, { look: { brightness: 0.05 } }), 'the picture is too dark'],
  ['the black end cut off', () => draw(reframed(RIG, { right: 200 })), 'the black end is out of the picture'],
  ['the baulk end cut off', () => draw(reframed(RIG, { right: -150 })), 'the baulk end is out of the picture'],
  [
    'baulk and its line cut off',
    () => draw(reframed(RIG, { right: -400 })),
    'one end of the table is out of the picture',
  ],
  ['a side cut off', () => draw(reframed(RIG, { down: 150 })), 'one side of the table is out of the picture'],
  [
    'both ends cut off',
    () => draw(reframed(overhead({ height: 1024 }), { zoom: 1.3 })),
    'both ends of the table are out of the picture',
  ],
  [
    'one pocket cut off',
    () => draw(reframed(overhead({ up: 1.4, k1: 0 }), { down: 90 })),
    /^the \w+-right pocket is out of the picture$/,
  ],
  [
    'a covered cushion',
    () => draw(RIG, { limbs: [limb([1700, -700, 150], [1700, 600, 150], 130)] }),
    'too much of a cushion is hidden',
  ],
  ['a squarer table', () => draw(sized(3100, 1778)), /not the shape of 3569x1778: .* about 3[01]\d0x1[78]\d0$/],
  ['a six-foot table', () => draw(sized(1800, 900)), /smaller than 3569x1778: .* about 1[78]\d0x(8[5-9]|9[0-4])0$/],
  ['a ten-foot table', () => draw(sized(2946, 1473)), /smaller than 3569x1778: .* about (28|29|30)\d0x1[45]\d0$/],
  [
    'markings and colours that all lie to one side',
    () => withBedOf(draw(RIG), RIG, draw(reframed(RIG, { down: 14 }))),
    'the cushions do not agree with the D and the spots',
  ],
  [
    'no markings and only reds',
    () => withoutMarkings(draw(RIG, { balls: scatteredReds(RIG) }), RIG),
    'cannot tell which end is baulk',
  ],
  ['colours that contradict the line', () => draw(RIG, { balls: backToFront }), 'cannot tell which end is baulk'],
])('%s', (_, picture, reason) => {
  let error
  try {
    calibrate(cv, [picture()], FULL_SIZE)
  } catch (thrown) {
    error = thrown
  }
  expect(error).toBeInstanceOf(InputError)
  expect(error.message).toMatch(reason)
})

test.each([1, 2, 3])(
  'a full-size table that is given as a six-foot one is measured, from low camera %i too',
  (mount) => {
    const small = { ...FULL_SIZE, length: 1800, width: 900 }
    expect(() => calibrate(cv, [draw(lowMount(mount))], small)).toThrow(
      /larger than 1800x900: .* about 3[3-7]\d0x1[6-8]\d0$/,
    )
  },
)

test('no frames, or frames of different sizes', () => {
  expect(() => calibrate(cv, [], FULL_SIZE)).toThrow('there is no picture')
  expect(() => calibrate(cv, [draw(RIG), painted(() => GREEN)], FULL_SIZE)).toThrow('not all of one size')
})
