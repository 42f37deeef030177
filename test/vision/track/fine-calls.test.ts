import { describe, expect, test } from 'vitest'
import { variedHall } from '../virtual/halls'
import { ball, Film, told, worstErrorMm } from './film'

const play = (seed, balls, stroke, waitS = 1) =>
  new Film(balls, { ...variedHall(seed), seed }).roll(0.2).play(stroke, waitS)
const withoutJaws = (stroke) => told(stroke).filter((event) => !event.endsWith('|jaw'))

describe('a ball on the lip of a pocket', () => {
  test('that sinks beneath the cue ball is the one potted', () => {
    const balls = [ball('white', 813.714, -127.11), ball('pink', 1779.995, 898.455)]
    const { seen, truth } = play(306, balls, { direction: 0.794929, speed: 1493.55, top: 0.0676 })
    expect(withoutJaws(truth)).toEqual(['white-pink', 'pink>black-left'])
    expect(withoutJaws(seen)).toEqual(withoutJaws(truth))
    // The cue ball was followed out of the jaws, and not just found again.
    expect(told(seen).filter((event) => event === 'white|jaw').length).toBeGreaterThan(1)
  })

  test('that is feathered in, and goes next to no distance, was hit', () => {
    const balls = [ball('white', -1257.989, 748.036), ball('black', 1778.716, 876.406)]
    const { seen, truth } = play(316, balls, { direction: 0.0267774, speed: 1822.52, top: 0.35 })
    expect(withoutJaws(truth)).toEqual(['white-black', 'black>black-left', 'white|left'])
    expect(withoutJaws(seen)).toEqual(withoutJaws(truth))
  })

  test('that the cue ball rattles past, from jaw to jaw, was not hit', () => {
    const balls = [ball('white', -970.3514, 137.8597), ball('brown', -1762.5891, -883.132)]
    const { seen, truth } = play(723, balls, { direction: -2.1984511, speed: 1264.456, top: 0.23794 })
    expect(told(truth)).toEqual(['white|jaw', 'white|jaw'])
    expect(seen.events.filter(({ type }) => type === 'contact')).toEqual([])
  })

  test('that creeps in, and is last found as it falls, is potted', () => {
    const balls = [ball('white', 1076.334984, 84.02958), ball('black', 1109.514869, 812.152395)]
    const { seen, truth } = play(706, balls, { direction: 1.490489395, speed: 2830.63376, top: 0.232245908 }, 4)
    expect(told(truth).at(-1)).toBe('black>middle-left')
    expect(told(seen).at(-1)).toBe('black>middle-left')
  })
})

test('a slow cue ball that feathers a ball by half a millimetre, and rolls on, is asked about', () => {
  const balls = [ball('white', 1442.63671, 432.11438), ball('pink', -1492.36168, -704.72556)]
  const { seen, truth } = play(314, balls, { direction: 10.44571739, speed: 2488.78455, top: 0.2 })
  expect(told(truth).at(-1)).toBe('white-pink')
  expect(seen.doubts.map(({ question }) => question)).toEqual(['Did the cue ball touch the pink?'])
})

test('a ball that reaches the cushion and kisses the cue ball again, between two pictures, met the cushion', () => {
  const balls = [ball('white', -1519.144, -718.872), ball('black', 1727.193, -462.062)]
  const { seen, truth } = play(346, balls, { direction: 0.0800377, speed: 3000, top: 0.1089 })
  expect(told(truth)).toContain('black|black')
  expect(told(seen)).toContain('black|black')
})

test('a ball that a double kiss leaves in its place was hit', () => {
  const balls = [ball('white', 1476.873, 159.565), ball('pink', 1468.493, 853.957)]
  const { seen, truth } = play(415, balls, { direction: 1.58297, speed: 1727.45, top: 0.0317 })
  expect(told(truth).slice(0, 2)).toEqual(['white-pink', 'pink|left'])
  expect(told(seen).slice(0, 2)).toEqual(['white-pink', 'pink|left'])
})

test('a cue ball that just misses the pink, and is turned into it by a red, hit the red first', () => {
  const balls = [ball('white', 266.455, 660.316), ball('pink', 844.785, 3.051), ball('red', 944.011, 19.386)]
  const { seen, truth } = play(410, balls, { direction: -0.7882436, speed: 2607.94, top: 0.1228 })
  expect(told(truth).slice(0, 2)).toEqual(['white-red', 'white-pink'])
  expect(told(seen).slice(0, 2)).toEqual(['white-red', 'white-pink'])
  expect(seen.doubts.map(({ question }) => question)).toEqual(['Was the red or the pink hit first?'])
})

test('a ball in the jaws that a double kiss leaves in its place was hit', () => {
  const balls = [ball('white', 1154.7335, -408.5512), ball('blue', 1729.1956, 864.2038)]
  const { seen, truth } = play(549, balls, { direction: 11.290616, speed: 2820.556, top: 0.2 })
  expect(told(truth).slice(0, 3)).toEqual(['white|right', 'white|black', 'white-blue'])
  expect(told(seen).slice(0, 3)).toEqual(told(truth).slice(0, 3))
  expect(seen.doubts).toEqual([])
})

test('a green that is lost against the cloth, rebounds from a jaw and turns up by a cushion, was not potted', () => {
  const balls = [ball('white', 1031.3693, -507.9928), ball('green', 16.5009, -59.8062)]
  const { seen, truth } = play(533, balls, { direction: 2.7687841, speed: 4779.854, top: 0 })
  expect(told(truth)).toContain('green|jaw')
  expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(10)
  expect(told(seen).filter((event) => event.includes('>'))).toEqual([])
})
