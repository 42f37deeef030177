import { describe, expect, it } from 'vitest'
import { COLOURS } from '../../../rules/balls'
import { rack, standardTable } from '../../../rules/table'
import { learnedAtSetUp } from '../../../vision/appearance/learned'
import { nameColours } from '../../../vision/appearance/names'
import { toneOf } from '../../../vision/appearance/tone'
import { lumaOf } from '../../../vision/detect/rgb'
import { BALL_RGB, DEFAULT_LOOK } from '../../../vision/virtual/picture/look'

const TABLE = standardTable()
const CAMERAS = {
  'an ordinary camera': {},
  'a warm lamp': { gains: [1.2, 1, 0.7] },
  'a magenta white balance': { gains: [1.25, 1.05, 1.3], leak: 0.2 },
  overexposure: { gains: [1.45, 1.45, 1.45] },
  'a dim hall': { gains: [0.5, 0.5, 0.5] },
  'a vivid webcam': { saturation: 1.45 },
  'a pale picture with smeared colour': { saturation: 0.8, smear: 0.25, radiusPx: 5 },
  'blue cloth': { cloth: [5, 125, 205] },
}

/** Films balls, given by colour alone or with any of their own fields. By default none is on a spot. */
function film(balls, camera = {}) {
  const {
    gains = [1, 1, 1],
    leak = 0,
    saturation = 1,
    smear = 0.08,
    radiusPx = 12,
    cloth = DEFAULT_LOOK.cloth,
  } = camera
  const through = (rgb, light) => {
    const [red, green, blue] = rgb.map((level) => light * (lumaOf(rgb) + saturation * (level - lumaOf(rgb))))
    return [red, green, blue + leak * red].map((level, i) => Math.max(0, Math.min(255, level * gains[i])))
  }
  return balls.map((given, i) => {
    const {
      colour,
      dye = BALL_RGB[colour],
      x = 140 * i - 1500,
      y = 600,
      ...rest
    } = typeof given === 'string' ? { colour: given } : given
    const tinted = dye.map(
      (level, c) => level + smear * (cloth[c] - lumaOf(cloth) - level + lumaOf(dye)) + 2 * Math.sin(7 * i + 3 * c),
    )
    const light = 0.9 + 0.1 * Math.cos(2 * i)
    return {
      face: through(tinted, light),
      cloth: through(cloth, light),
      radiusPx,
      centre: { x, y },
      evidence: 9,
      ...rest,
    }
  })
}

const namesOf = (seen, colours?) => nameColours(seen, TABLE, learnedAtSetUp({ colours })).map(({ colour }) => colour)
const reds = (count, dye = BALL_RGB.red) => Array(count).fill({ colour: 'red', dye })
const coloursOf = (balls) => balls.map((ball) => ball.colour ?? ball)
const SINGLES = COLOURS.filter((colour) => colour !== 'red')

function learn(dyes, camera?) {
  const seen = film(
    COLOURS.map((colour) => ({ colour, dye: dyes[colour] })),
    camera,
  )
  return Object.fromEntries(seen.map(({ face, cloth, radiusPx }, i) => [COLOURS[i], toneOf(face, cloth, radiusPx)]))
}

describe.each(Object.entries(CAMERAS))('with %s', (_, camera) => {
  it.each([
    ['a rack', ['white', ...rack(TABLE, 15)]],
    ['a whole set off its spots', [...reds(15), ...SINGLES]],
    ['the colours alone', SINGLES],
    ['the last two colours', ['black', 'pink', 'white']],
    ['the white and one red', ['red', 'white']],
    ['reds with no brown or pink', [...reds(8), 'white', 'yellow', 'green', 'blue', 'black']],
  ])('names %s', (_, balls) => {
    expect(namesOf(film(balls, camera))).toEqual(coloursOf(balls))
  })

  it('is not misled by colours stored under another lamp', () => {
    const balls = [...reds(3), ...SINGLES]
    expect(namesOf(film(balls, camera), learn(BALL_RGB, { gains: [1.25, 1, 0.65] }))).toEqual(coloursOf(balls))
  })
})

it('names nothing on an empty table', () => {
  expect(nameColours([], TABLE)).toEqual([])
})

it.each(COLOURS)('names a lone %s', (colour) => {
  expect(namesOf(film([colour]))).toEqual([colour])
})

it.each([0, 255])('gives finite margins in a picture that is all at level %i', (level) => {
  const flat = { face: [level, level, level], cloth: [level, level, level] }
  const namings = nameColours(
    film(Array(5).fill({ colour: 'red', ...flat })),
    TABLE,
    learnedAtSetUp({ colours: learn(BALL_RGB) }),
  )
  expect(namings.map(({ margin }) => Number.isFinite(margin))).toEqual(Array(5).fill(true))
})

describe('judging by the set', () => {
  const magenta = [225, 90, 135]

  it('takes one magenta ball for the pink, and many for the reds', () => {
    expect(namesOf(film([{ dye: magenta }, ...reds(5), 'white']))[0]).toBe('pink')
    const balls = [...reds(6, magenta), { colour: 'pink', dye: [245, 205, 200] }, 'white']
    expect(namesOf(film(balls))).toEqual(coloursOf(balls))
  })

  it('tells a brown that is nearly red from reds that are all alike, but not a red in the shade', () => {
    const others = [...reds(10, [235, 0, 5]), ...SINGLES.filter((colour) => colour !== 'brown')]
    expect(namesOf(film([{ dye: [205, 48, 28] }, ...others]))[0]).toBe('brown')
    expect(namesOf(film([{ dye: [185, 0, 4] }, ...others]))[0]).toBe('red')
  })

  it('lets a spot settle a doubt, but not overrule a plain colour', () => {
    const teal = [15, 100, 135]
    const nameAt = (dye, spot) =>
      namesOf(film([{ dye, ...TABLE.spots[spot] }, 'white', 'brown', 'pink', 'black', 'yellow']))[0]
    expect([nameAt(teal, 'green'), nameAt(teal, 'blue'), nameAt(BALL_RGB.green, 'blue')]).toEqual([
      'green',
      'blue',
      'green',
    ])
  })

  it('is less sure of a ball that could be either', () => {
    const [between, plain] = nameColours(film([{ dye: [180, 48, 33] }, ...reds(6), 'white']), TABLE)
    expect(between.margin).toBeLessThan(plain.margin / 2)
  })

  it('is unsure of two balls that could exchange names', () => {
    const teal = { dye: [15, 100, 135] }
    const [one, other] = nameColours(film([teal, teal, 'white']), TABLE)
    expect([one.colour, other.colour].sort()).toEqual(['blue', 'green'])
    expect(Math.max(one.margin, other.margin)).toBeLessThan(1)
  })
})

describe('when a colour is taken', () => {
  const cream = (evidence) =>
    film([{ dye: [235, 222, 195], evidence }, ...SINGLES.filter((colour) => colour !== 'yellow')])

  it('drops a doubtful thing', () => {
    expect(namesOf(cream(1))).toEqual([undefined, 'white', 'green', 'brown', 'blue', 'pink', 'black'])
  })

  it('gives a sure ball its best free name', () => {
    expect(namesOf(cream(10))).toEqual(['yellow', 'white', 'green', 'brown', 'blue', 'pink', 'black'])
  })

  it('drops the least sure of sixteen reds', () => {
    const balls = [...reds(15), ...SINGLES]
    expect(namesOf(film([{ colour: 'red', evidence: 3 }, ...balls]))).toEqual([undefined, ...coloursOf(balls)])
  })
})

describe('with what is already known', () => {
  const rust = [165, 68, 38]

  it('keeps a known name, and learns from it', () => {
    expect(namesOf(film([{ dye: rust }, 'white']))[0]).toBe('brown')
    expect(namesOf(film([{ dye: rust }, { dye: rust, known: 'red' }, 'white']))).toEqual(['red', 'red', 'white'])
  })

  it('gives up a known name that is nothing like the face', () => {
    expect(namesOf(film([{ colour: 'white', known: 'black' }, 'black', 'pink']))).toEqual(['white', 'black', 'pink'])
  })

  it('takes a known name from something faint, for a ball that is plainly that colour', () => {
    const balls = film([{ colour: 'black', known: 'black', evidence: 1 }, { colour: 'black', evidence: 8 }, 'white'])
    expect(namesOf(balls)).toEqual([undefined, 'black', 'white'])
  })

  it('names an unusual set by its stored colours', () => {
    const dyes = { ...BALL_RGB, red: rust, brown: [105, 80, 35] }
    const seen = film([{ dye: rust }, 'white'])
    expect(namesOf(seen, learn(dyes))[0]).toBe('red')
    expect(namesOf(seen, learn(BALL_RGB))[0]).toBe('brown')
  })
})
