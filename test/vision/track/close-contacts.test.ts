import { describe, expect, test } from 'vitest'
import { END_ON_720P } from '../../../vision/virtual/rigs'
import { Random } from '../../../vision/virtual/random'
import { dyingStroke, hardStroke } from '../../bench/hard-layouts'
import { roughHall, securityRig } from '../virtual/halls'
import { callFacts, filmStroke } from '../virtual/one-stroke'
import { ball, Film, staged, told } from './film'

const END_ON = { rig: END_ON_720P, fps: 30 }
const asked = ({ doubts }) => doubts.map(({ question }) => question)

/** No picture shows most touches between reds, and no call turns on them. */
const calls = (stroke) => told(stroke).filter((event) => event !== 'red-red')

/** Plays a stroke from the first place, with reds on the others. */
function play([white, ...reds], stroke, options) {
  const balls = [ball('white', ...white), ...reds.map((place) => ball('red', ...place))]
  return new Film(balls, options).roll(0.2).play(stroke, 0.5)
}

describe('a blow that passes through touching reds, and moves only the last', () => {
  test('is a contact or a question from overhead, where the last moves next to nothing', () => {
    const places = [
      [1007.32, -636.23],
      [170.98, -551.39],
      [162.61, -499.46],
    ]
    const { seen, truth } = play(places, { direction: 3.10284, speed: 928, top: 0.05 })
    expect(told(truth)).toEqual(['white-red', 'red-red'])
    const accounts = [seen, ...seen.doubts.flatMap(({ alternatives }) => alternatives)]
    expect(accounts.map(told)).toContainEqual(['white-red'])
  })

  test('is a contact from the end', () => {
    const row = [0, 1, 2].map((i) => [1648.01 + 22.19 * i, 228.19 + 47.695 * i])
    const { seen, truth } = play([[1140.97, 273.22], ...row], { direction: -0.19136, speed: 1158, top: 0.06 }, END_ON)
    expect(told(truth)).toEqual(['white-red', 'red-red', 'red-red', 'white|black'])
    expect(calls(seen)).toEqual(calls(truth))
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
    expect(asked(seen)).toEqual(['Did a ball reach a cushion after the contact?'])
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

  test('that the cue ball meets an instant after the cushion comes after it', () => {
    const places = [
      [-229.34, 493.18],
      [-557.41, 824.21],
    ]
    const { seen, truth } = play(places, { direction: 2.23436, speed: 1294, top: -0.01 })
    expect(told(seen)).toEqual(told(truth))
  })

  test('that creeps up to it half behind another is waited for', () => {
    const places = [
      [-1388.77, -555.63],
      [-1631.99, -641.16],
      [-1691.28, -665.52],
    ]
    const { seen, truth } = play(places, { direction: -2.8421, speed: 665.4, top: -0.281 }, END_ON)
    expect(told(truth).at(-1)).toBe('red|baulk')
    const accounts = [seen, ...seen.doubts.flatMap(({ alternatives }) => alternatives)]
    expect(accounts.map((account) => told(account).at(-1))).toContain('red|baulk')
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
    ['The blue first', 'The pink first'],
  ])
})

test('a grazed ball that creeps along the line of sight was hit when the cue ball passed it', () => {
  const hall = roughHall(8066, { low: true, faults: ['outfit', 'physics'] })
  const { seen, truth } = filmStroke({ ...hardStroke(new Random(8066), 8066), hall })
  expect(told(truth).slice(0, 2)).toEqual(['white-brown', 'white-yellow'])
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
})

test.each([
  ['a cue ball that is struck from beside a cushion was not played into it', 9312],
  ['a ball that is at a cushion in one picture, and back by the next, reached it', 9588],
])('through a slow shutter, %s', (_, seed) => {
  const hall = roughHall(seed, { low: true, also: ['shutter', 'repeats'] })
  const { seen, truth } = filmStroke({ ...hardStroke(new Random(seed), seed), hall })
  expect(seen.map(callFacts)).toEqual([callFacts(truth)])
})

test('a ball that dies against a jaw may have reached a cushion', () => {
  const hall = { ...roughHall(188, { low: true }), rig: securityRig(188) }
  const { seen, truth } = filmStroke({ ...dyingStroke(new Random(188), 188, hall.physics), hall })
  expect(told(truth)).toEqual(['white-red', 'red|jaw'])
  expect(seen[0].doubts.flatMap(({ alternatives }) => alternatives.map(told))).toContainEqual(told(truth))
})
