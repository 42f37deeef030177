import { expect, test } from 'vitest'
import { FULL_SIZE, rack, standardTable } from '../../../rules/table'
import { learnedAtSetUp } from '../../../vision/appearance/learned'
import { nameColours } from '../../../vision/appearance/names'
import { faceOf } from '../../../vision/appearance/tone'
import { learnColours } from '../../../vision/checks/learn-colours'
import { parseRig } from '../../../vision/rig-file'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'

const USUAL = {
  white: [50, 0.13, 0.6],
  red: [-2, 0.85, 0.35],
  yellow: [48, 0.85, 0.55],
  green: [158, 0.7, -0.15],
  brown: [20, 0.7, 0.05],
  blue: [212, 0.82, 0.1],
  pink: [-6, 0.45, 0.52],
  black: [0, 0.25, -1.3],
}
const usual = (colour) => ({ hue: USUAL[colour][0], saturation: USUAL[colour][1], lightness: USUAL[colour][2] })
const CLOTH = [36, 138, 72]
/** Through an oversaturated camera, this set's brown is what most would call red. */
const ODD = {
  red: { hue: -11, saturation: 0.97, lightness: 0.45 },
  brown: { hue: 0, saturation: 0.86, lightness: 0.25 },
}
const RACK = [{ colour: 'white', x: -1150, y: 140 }, ...rack(standardTable(), 15)].map((ball) => ({
  ...ball,
  tone: ODD[ball.colour] ?? usual(ball.colour),
}))
const renamed = (from, to) => RACK.map((ball) => (ball.colour === from ? { ...ball, colour: to } : ball))
const named = (tones, colours) =>
  nameColours(
    tones.map((tone) => ({
      face: faceOf(tone, CLOTH, 12),
      cloth: CLOTH,
      radiusPx: 12,
      centre: { x: 400, y: 500 },
      evidence: 10,
    })),
    FULL_SIZE,
    learnedAtSetUp({ colours }),
  ).map(({ colour }) => colour)

test('a brown that passes for a red is known by its spot, and then wherever it lies', () => {
  const learned = learnColours(FULL_SIZE, renamed('brown', 'red'))
  expect(learned).toMatchObject(ODD)
  const others = ['white', 'yellow', 'green', 'blue', 'pink', 'black'].map(usual)
  expect(named([ODD.brown, ...others])[0]).toBe('red')
  expect(named([ODD.brown, ...others], learned)[0]).toBe('brown')
  expect(named([ODD.red, ...others], learned)[0]).toBe('red')
})

test.each([
  ['the pink is off the table', RACK.filter(({ colour }) => colour !== 'pink')],
  ['the yellow and the green have changed places', RACK.map((ball) => ({ ...ball, y: -ball.y }))],
  ['there is no white', RACK.slice(1)],
  ['there are no reds', RACK.filter(({ colour }) => colour !== 'red')],
])('nothing is learned when %s', (_, balls) => {
  expect(learnColours(FULL_SIZE, balls)).toBeUndefined()
})

test('a rig file keeps the colours, and names one that is missing', () => {
  const rig = { ...OVERHEAD_720P, colours: learnColours(FULL_SIZE, RACK) }
  expect(parseRig(JSON.stringify(rig)).colours).toEqual(rig.colours)
  expect(() => parseRig(JSON.stringify({ ...rig, colours: { red: ODD.red } }))).toThrow('colours.white: is missing')
})
