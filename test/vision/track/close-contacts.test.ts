import { describe, expect, test } from 'vitest'
import { END_ON_720P } from '../../../vision/virtual/rigs'
import { withoutFalseStart } from '../../../vision/track/false-start'
import { ball, Film, staged, told } from './film'

const END_ON = { rig: END_ON_720P, fps: 30 }
const asked = ({ doubts }) => doubts.map(({ question }) => question)

/** Plays a stroke from the first place, with reds on the others. */
function play([white, ...reds], stroke, options) {
  const balls = [ball('white', ...white), ...reds.map((place) => ball('red', ...place))]
  return new Film(balls, options).roll(0.2).play(stroke, 0.5)
}

describe('a blow that passes through touching reds, and moves only the last', () => {
  test('is a contact from overhead', () => {
    const places = [
      [1007.32, -636.23],
      [170.98, -551.39],
      [162.61, -499.46],
    ]
    const { seen, truth } = play(places, { direction: 3.10284, speed: 928, top: 0.05 })
    expect(told(truth)).toEqual(['white-red', 'red-red'])
    expect(told(seen)).toEqual(told(truth))
    expect(asked(seen)).toEqual([])
  })

  test('is a contact from the end', () => {
    const row = [0, 1, 2].map((i) => [1648.01 + 22.19 * i, 228.19 + 47.695 * i])
    const { seen, truth } = play([[1140.97, 273.22], ...row], { direction: -0.19136, speed: 1158, top: 0.06 }, END_ON)
    expect(told(truth)).toEqual(['white-red', 'red-red', 'red-red', 'white|black'])
    expect(told(seen)).toEqual(told(truth))
  })

  test('is not taken for a hand on the last', () => {
    const row = [0, 1, 2, 3].map((i) => [49.66 + 52.193 * i, 244.02 - 6.527 * i])
    const { seen } = play([[-52.77, 723.56], ...row], { direction: -1.46356, speed: 2494, top: -0.02 }, END_ON)
    expect(told(seen).slice(0, 2)).toEqual(['white-red', 'red-red'])
    expect(seen.touched).toBeUndefined()
  })
})

describe('a red on or beside a cushion', () => {
  test('that takes a glancing blow and hardly moves was hit', () => {
    const places = [
      [-868.51, -408.5],
      [-1508.13, -862.55],
    ]
    const { seen, truth } = play(places, { direction: -2.58005, speed: 1434, top: -0.26 }, END_ON)
    expect(told(truth)).toEqual(['white-red', 'red|right', 'white|baulk'])
    expect(told(seen)).toEqual(told(truth))
  })

  test('that is struck dead along the cushion is asked about', () => {
    const places = [
      [-1756.09, 740.97],
      [-1234.92, 862.55],
    ]
    const { seen, truth } = play(places, { direction: 0.2567, speed: 1308, top: 0.2 })
    expect(asked(seen)).toEqual(['Did the red reach the cushion?'])
    expect(seen.doubts[0].alternatives.map(told)).toEqual([told(truth), ['white|left', 'white-red']])
  })

  test('that the cue ball skims past, and hits on the rebound, comes after the cushion', () => {
    const places = [
      [-1262.33, 478.3],
      [-1002.85, 812.13],
    ]
    const { seen, truth } = play(places, { direction: 1.03661, speed: 909, top: -0.06 })
    expect(told(truth)).toEqual(['white|left', 'white-red'])
    expect(told(seen)).toEqual(told(truth))
    expect(asked(seen)).toEqual([])
  })

  test('that the cue ball meets in the same instant as the cushion is asked about', () => {
    const places = [
      [-229.34, 493.18],
      [-557.41, 824.21],
    ]
    const { seen, truth } = play(places, { direction: 2.23436, speed: 1294, top: -0.01 })
    expect(asked(seen)).toEqual(['Did the cue ball meet the red or the cushion first?'])
    expect(seen.doubts[0].alternatives.map(told)).toEqual([told(truth), ['white-red', 'white|left']])
  })

  test('that creeps up to it half behind another is waited for', () => {
    const places = [
      [-1388.77, -555.63],
      [-1631.99, -641.16],
      [-1691.28, -665.52],
    ]
    const { seen, truth } = play(places, { direction: -2.8421, speed: 665.4, top: -0.281 }, END_ON)
    expect(told(truth).at(-1)).toBe('red|baulk')
    expect(told(seen).at(-1)).toBe('red|baulk')
  })
})

test('a ball that rolls off before the first contact, with no hand near, is asked about', () => {
  const rolled = (t, from, speed, mostMm) => Math.min(mostMm, Math.max(0, (t - from) * speed))
  const film = staged((t) => [
    ball('white', -800 + rolled(t, 0.3, 1000, 947.5), 0),
    ball('blue', 200 + rolled(t, 1.2475, 900, 400), 0),
    ball('pink', -400, 400 + rolled(t, 0.7, 400, 200)),
  ]).roll(2.6)
  const [{ doubts }] = film.strokes
  expect(doubts.map(({ alternatives }) => alternatives.map(({ label }) => label))).toEqual([
    ['It hit the blue first', 'It hit the pink'],
  ])
})

describe('the readings of a ball that sets off', () => {
  const readings = (...xs) => xs.map((x, i) => ({ t: i / 30, x, y: 0, resting: i === 0, crowding: 0 }))

  test('begin at the blow, and not where it only wavered', () => {
    const kept = withoutFalseStart(readings(0, 3, 4, 3, 20, 50, 80), 5, 1 / 30)
    expect(kept.map(({ t, x }) => [Math.round(t * 30), x])).toEqual([
      [2, 0],
      [3, 3],
      [4, 20],
      [5, 50],
      [6, 80],
    ])
  })

  test('are all kept if it creeps away', () => {
    const creeping = readings(0, 3, 6, 9, 12, 15)
    expect(withoutFalseStart(creeping, 5, 1 / 30)).toEqual(creeping)
  })
})
