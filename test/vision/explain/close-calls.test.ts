import { describe, expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { ballsLeaving } from '../../../rules/observations'
import { rack, standardTable } from '../../../rules/table'
import { doubtsAmong } from '../../../vision/explain/doubts'
import { legsOf } from '../../../vision/explain/journey'
import { SetOffs } from '../../../vision/explain/set-offs'
import { round } from '../../../vision/kalman'
import { explained } from '../../../vision/track/record'
import { bedOf } from '../../../vision/virtual/bed'
import { STANDARD_PHYSICS } from '../../../vision/virtual/physics/constants'
import { ball, told, toward } from '../track/film'
import { roughHall } from '../virtual/halls'
import { judgeMeasured, measuredStroke } from './measured'

const TABLE = standardTable()
const BED = bedOf(TABLE, STANDARD_PHYSICS)

/** The same stroke through a dozen cameras, half of them low. */
const inTwelveHalls = (balls, stroke, hiddenS) =>
  Array.from({ length: 12 }, (_, i) => measuredStroke(roughHall(i + 1), BED, balls, stroke, i + 1, hiddenS))
const wrongInSilence = (strokes) =>
  strokes.map((stroke) => judgeMeasured(TABLE, stroke)).filter(({ verdict }) => verdict === 'silent')

describe('of two balls side by side', () => {
  test('the one that left as fast as the cue ball came was hit first', () => {
    const balls = [ball('white', 734.8, 186.7), ball('red', 851.9, 15.8), ball('pink', 788.1, 0.2)]
    const strokes = inTwelveHalls(balls, { direction: -1.0426, speed: 3982, top: -0.4 })
    expect(told(strokes[0].truth).slice(0, 2)).toEqual(['white-red', 'white-pink'])
    expect(strokes.map(({ seen }) => told(seen)[0])).toEqual(Array(12).fill('white-red'))
  })

  test('one that lay still while the other was already rolling was hit second', () => {
    const balls = [ball('white', 933.5, 149.6), ball('pink', 852.9, -2.6), ball('red', 943.3, -16.9)]
    const strokes = inTwelveHalls(balls, { direction: -1.9271, speed: 2537 })
    expect(told(strokes[0].truth).slice(0, 2)).toEqual(['white-pink', 'white-red'])
    expect(strokes.map(({ seen }) => told(seen)[0])).toEqual(Array(12).fill('white-pink'))
  })

  test('both hit in one instant is a question, with that among its answers', () => {
    const balls = [ball('white', -800, 0), ball('red', 0, 35), ball('blue', 0.5, -35)]
    for (const { seen } of inTwelveHalls(balls, { direction: 0, speed: 2000 }))
      expect(seen.doubts[0].alternatives.map(({ label }) => label)).toContain('Both together')
  })
})

test('a pink that the pack throws back was not hit by the cue ball that passed it', () => {
  const balls = [ball('white', -1093.4, 142.1), ...rack(TABLE, 6)]
  const strokes = inTwelveHalls(balls, { direction: -0.04482, speed: 2537, top: 0.25 })
  expect(told(strokes[0].truth)[0]).toBe('white-red')
  expect(wrongInSilence(strokes)).toEqual([])
})

test('a cue ball that dies against a ball is never called a miss', () => {
  const balls = [ball('white', -400, 300), ball('green', 0, 300)]
  const strokes = inTwelveHalls(balls, { direction: toward(...balls), speed: 358.3 })
  expect(told(strokes[0].truth)).toEqual(['white-green'])
  expect(wrongInSilence(strokes)).toEqual([])
})

test('a ball that creeps along a cushion and brushes it is not said to have met none', () => {
  const balls = [ball('white', -393.7, -352.1), ball('red', 635.6, -769.5)]
  const strokes = inTwelveHalls(balls, { direction: -0.528, speed: 1100 })
  expect(told(strokes[0].truth)).toEqual(['white|right', 'white-red', 'white|right'])
  expect(wrongInSilence(strokes)).toEqual([])
})

test('a cue ball that is out of sight for half a second hit the ball that set off, and not one that it passed', () => {
  const balls = [ball('white', 1585, 239.2), ball('black', 1460.5, 0), ball('red', 1494.4, -259.8)]
  const strokes = inTwelveHalls(balls, { direction: -1.83, speed: 2600 }, [0, 0.5])
  expect(told(strokes[0].truth)[0]).toBe('white-red')
  expect(strokes.map(({ seen }) => told(seen)[0])).toEqual(Array(12).fill('white-red'))
})

test('a cushion that the cue ball met 3 ms before the ball is not silently put after it', () => {
  const balls = [ball('white', 253.3, 656.6), ball('red', -1754.1, 817.7)]
  const strokes = inTwelveHalls(balls, { direction: 3.08769, speed: 3231, top: -0.4 })
  expect(told(strokes[0].truth).slice(0, 2)).toEqual(['white|baulk', 'white-red'])
  expect(wrongInSilence(strokes)).toEqual([])
})

test.each([0, 1])('a ball whose place is hidden is not potted by being lost, with %i poor readings on the way', (n) => {
  const balls = [ball('white', 600, 100), ball('red', 900, 30), ball('red', 950, 0)]
  const { fitted } = measuredStroke(roughHall(1), BED, balls, { direction: 0, speed: 700 }, 1)
  const { before } = fitted.journeys[2]
  const t = fitted.start + 0.5
  const after = { ...before, x: 1100, y: -160, t: t + 0.06, odds: -2, covariance: round(20) }
  const runs = legsOf([{ from: { ...before, t }, leftBy: after.t, restedS: 1, samples: [after].slice(0, n) }], true)
  const journeys = fitted.journeys.with(2, { ...fitted.journeys[2], runs, after, ending: 'lost' })
  const potsIf = (hides) => ballsLeaving(explained({ ...fitted, journeys }, hides).accounts[0].events)
  expect(potsIf((place) => distanceMm(place, before) < 10)).toEqual([])
  expect(potsIf(() => false)).toEqual(['red'])
})

test('a red that was held out of sight, and is not there when its place shows, is not called potted in silence', () => {
  const balls = [ball('white', 0, 0), ball('red', 300, 0), ball('red', 420, 60)]
  const { fitted } = measuredStroke(roughHall(1), BED, balls, { direction: 0.07, speed: 1500 }, 1)
  const accountsAfter = (unseenS, odds) => {
    const { before } = fitted.journeys[2]
    const from = { ...before, t: fitted.start + 0.2 }
    const runs = legsOf([{ from, leftBy: from.t + 0.04, restedS: 1, samples: [] }], true)
    const held = {
      ...fitted.journeys[2],
      before: { ...before, odds, t: from.t - unseenS },
      after: from,
      ending: 'lost',
      runs,
    }
    return explained({ ...fitted, journeys: fitted.journeys.with(2, held) }, () => false).accounts
  }
  expect(ballsLeaving(accountsAfter(0.3, 5)[0].events)).toEqual(['red'])
  // One that was never plain may have been no ball. A plain one has gone somewhere.
  expect(ballsLeaving(accountsAfter(15, 2)[0].events)).toEqual([])
  expect(doubtsAmong(accountsAfter(15, 9)).map(({ kind }) => kind)).toContain('pot')
})

test('a graze that moves a ball by a millimetre is asked about, and a miss by 8 mm is not', () => {
  const balls = [ball('white', -600, 0), ball('red', 0, 0)]
  const passing = (gapMm) => inTwelveHalls(balls, { direction: Math.asin((52.5 + gapMm) / 600), speed: 900 })
  const grazes = passing(-0.01)
  expect(told(grazes[0].truth)[0]).toBe('white-red')
  expect(distanceMm(grazes[0].truth.after[1], balls[1])).toBeLessThan(1.5)
  expect(wrongInSilence(grazes)).toEqual([])
  expect(passing(8).flatMap(({ seen }) => seen.doubts)).toEqual([])
})

test('a pack with the pink in it, hit while the cue ball is out of sight, is a question', () => {
  const balls = [ball('white', 500, 500), ...rack(TABLE, 6)]
  for (const { seen } of inTwelveHalls(balls, { direction: -0.84, speed: 4000 }, [0, 0.3]))
    expect(seen.doubts.map(({ question }) => question)).toContain('Was the pink or the red hit first?')
})

test('a red whose readings wander through the pack until it is lost has not been potted', () => {
  const balls = [ball('white', 0, 400), ...rack(TABLE, 15)]
  const { fitted } = measuredStroke(roughHall(1), BED, balls, { direction: Math.PI, speed: 700 }, 1)
  const index = fitted.journeys.findIndex(({ before }) => distanceMm(before, { x: 1081, y: 26 }) < 10)
  const from = { ...fitted.journeys[index].before, t: fitted.start + 0.5 }
  const way = [
    [1063, -17],
    [1066, 7],
    [1047, -21],
    [990, 27],
    [992, 29],
    [948, -3],
  ]
  const samples = way.map(([x, y], i) => ({ ...from, x, y, t: from.t + 0.04 * (i + 1), odds: 1, covariance: round(8) }))
  const runs = legsOf([{ from, leftBy: samples[0].t, restedS: 1, samples }], true)
  const journeys = fitted.journeys.with(index, {
    ...fitted.journeys[index],
    runs,
    after: samples.at(-1),
    ending: 'lost',
  })
  const { accounts, hidden } = explained({ ...fitted, journeys }, (place) => distanceMm(place, from) < 10)
  expect(ballsLeaving(accounts[0].events)).toEqual([])
  expect([...hidden.values()]).toEqual([from])
})

test('a red in a pack can have been sent off only when a ball came by, and no faster than that', () => {
  const balls = [ball('white', -1093.4, 142.1), ...rack(TABLE, 6)]
  const { fitted, truth } = measuredStroke(roughHall(1), BED, balls, { direction: -0.02, speed: 2537, top: 0.25 }, 1)
  const setOffs = new SetOffs(fitted.journeys, fitted.striker, TABLE, 0.001)
  const red = fitted.journeys.find(({ before }) => distanceMm(before, { x: 992, y: -26 }) < 10)
  const mayLeave = (t, mmS) => {
    const from = { ...red.before, t: t - 0.02 }
    const samples = [{ ...from, x: from.x + 0.04 * mmS, t: t + 0.02 }]
    return setOffs.mayBeSent(red, legsOf([{ from, leftBy: t + 0.02, restedS: 1, samples }], true)[0])
  }
  const hitAt = truth.events[0].t
  expect([mayLeave(hitAt, 1500), mayLeave(hitAt, 7000), mayLeave(hitAt + 0.6, 1500)]).toEqual([true, false, false])
})

test('a red in a pack whose track goes after another red has not been potted', () => {
  const balls = [ball('white', -1093.4, 142.1), ...rack(TABLE, 6)]
  const { fitted } = measuredStroke(roughHall(1), BED, balls, { direction: -0.04482, speed: 2537, top: 0.25 }, 1)
  const reds = fitted.journeys.filter(({ colour }) => colour === 'red')
  const [still, ...rolled] = reds.toSorted((a, b) => distanceMm(a.before, a.after) - distanceMm(b.before, b.after))
  const samples = rolled
    .at(-1)
    .runs[0].samples.slice(0, 8)
    .map((sample) => ({ ...sample, x: sample.x + 20 }))
  const from = { ...still.before, t: samples[0].t - 0.04 }
  const runs = legsOf([{ from, leftBy: samples[0].t, restedS: 1, samples }], true)
  const strayed = { ...still, runs, after: samples.at(-1), ending: 'lost' }
  const journeys = fitted.journeys.map((one) => (one === still ? strayed : one))
  const { accounts, hidden } = explained({ ...fitted, journeys }, (place) => distanceMm(place, from) < 10)
  expect(ballsLeaving(accounts[0].events)).toEqual([])
  expect([...hidden.values()]).toEqual([from])
})

test('a thin break-off hits the corner red, though that passes the blow on and stays put', () => {
  const balls = [ball('white', -1150.9, 93.7), ...rack(TABLE, 6)]
  const { fitted } = measuredStroke(roughHall(1), BED, balls, { direction: -0.0055, speed: 3028, top: 0.1 }, 1)
  // Readings of a cue ball beside the pack can be far enough out that no fit has them touch.
  const wide = (place) => ({ ...place, y: place.y + 20 })
  const { before, after, runs } = fitted.striker
  const moved = runs.map((run) => ({ ...run, from: wide(run.from), samples: run.samples.map(wide) }))
  const striker = { ...fitted.striker, before: wide(before), after: wide(after), runs: legsOf(moved, false) }
  const journeys = fitted.journeys.map((one) => (one === fitted.striker ? striker : one))
  const { accounts } = explained({ ...fitted, journeys, striker }, () => false)
  expect(told(accounts[0])[0]).toBe('white-red')
  expect(doubtsAmong(accounts)).toEqual([])
})

test.each([
  ['red', ball('white', 1337.593, -277.4395), { direction: 2.639772, speed: 1315.81, top: 0.3769, side: 0.011 }],
  ['pink', ball('white', 588.804, -152.4548), { direction: 0.321376, speed: 1226.1, top: -0.1264, side: -0.1214 }],
])(
  'a graze of the %s in a pack, on the way to another colour, is asked about nine times in ten',
  (grazed, white, stroke) => {
    const balls = [white, ...rack(TABLE, 6)]
    const strokes = Array.from({ length: 24 }, (_, i) =>
      measuredStroke(roughHall(i, { low: true }), BED, balls, stroke, i),
    )
    expect(told(strokes[0].truth)[0]).toBe(`white-${grazed}`)
    expect(strokes.filter(({ seen }) => seen.doubts.length > 0).length).toBeGreaterThan(0.9 * strokes.length)
  },
)

test('a ball that the cue ball only passed is not hit first, though the rebound soon sends it off', () => {
  const balls = [ball('white', 1514.6, 243.7), ball('blue', 1505.8, 90.1), ball('red', 1573, 164.3)]
  const stroke = { direction: -1.52675, speed: 1767, top: 0.1, side: 0.13 }
  const strokes = Array.from({ length: 60 }, (_, i) => measuredStroke(roughHall(i), BED, balls, stroke, i))
  expect(told(strokes[0].truth).slice(0, 2)).toEqual(['white-blue', 'white-red'])
  expect(wrongInSilence(strokes)).toEqual([])
})

test('a graze that shifts a ball too slowly to begin a run counts, though the ball sets off later', () => {
  const balls = [ball('white', -600, 52.6), ball('blue', 0, 0), ball('red', 600, 60)]
  const { fitted } = measuredStroke(roughHall(3), BED, balls, { direction: 0, speed: 1500 }, 3)
  const { before } = fitted.journeys[1]
  const from = { ...before, y: before.y - 8, t: fitted.start + 3 }
  const samples = [1, 2, 3, 4].map((i) => ({ ...from, x: from.x - 10 * i, t: from.t + 0.04 * i }))
  const runs = legsOf([{ from, leftBy: samples[0].t, restedS: 1, samples, stoppedAt: samples[3].t }], false)
  const journeys = fitted.journeys.with(1, { ...fitted.journeys[1], runs, after: samples[3] })
  const [first] = explained({ ...fitted, journeys }, () => false).accounts[0].events
  expect(first.balls).toEqual(['white', 'blue'])
  expect(first.t - fitted.start).toBeLessThan(0.6)
})
