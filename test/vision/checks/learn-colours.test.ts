import { expect, test } from 'vitest'
import { FULL_SIZE, rack, standardTable } from '../../../rules/table'
import { learnColours } from '../../../vision/checks/learn-colours'
import { nameColours } from '../../../vision/detect/colours'
import { PALETTE } from '../../../vision/detect/palette'
import { parseRig } from '../../../vision/rig-file'
import { OVERHEAD_720P } from '../../../vision/virtual/rigs'

const usual = (colour) => Object.fromEntries(Object.entries(PALETTE[colour]).map(([key, [level]]) => [key, level]))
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
const named = (tones, learned) =>
  nameColours(
    tones.map((tone) => ({ tone, evidence: 10 })),
    learned,
  ).map(({ colour }) => colour)

test('a brown that passes for a red is known by its spot, and then wherever it lies', () => {
  const learned = learnColours(FULL_SIZE, renamed('brown', 'red'))
  expect(learned).toMatchObject(ODD)
  expect(named([usual('white'), ODD.brown])).toEqual(['white', 'red'])
  expect(named([usual('white'), ODD.brown], learned)).toEqual(['white', 'brown'])
  expect(named([usual('white'), ODD.red], learned)).toEqual(['white', 'red'])
})

test('a change of set or lamp still leaves the plain colours rightly named', () => {
  const learned = learnColours(FULL_SIZE, RACK)
  const later = {
    yellow: { hue: 62, saturation: 0.6, lightness: 0.9 },
    blue: { hue: 230, saturation: 0.6, lightness: -0.3 },
  }
  expect(named([later.yellow, later.blue, usual('brown')], learned)).toEqual(['yellow', 'blue', 'brown'])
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
