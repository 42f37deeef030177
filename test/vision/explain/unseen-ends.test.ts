// What became of a ball that no picture shows going down is asked about.
import { expect, test } from 'vitest'
import { ballsLeaving } from '../../../rules/observations'
import { standardTable } from '../../../rules/table'
import { doubtsAmong } from '../../../vision/explain/doubts'
import { legsOf } from '../../../vision/explain/journey'
import { explained } from '../../../vision/track/record'
import { bedOf } from '../../../vision/virtual/bed'
import { STANDARD_PHYSICS } from '../../../vision/virtual/physics/constants'
import { ball, told, toward } from '../track/film'
import { variedHall } from '../virtual/halls'
import { measuredStroke } from './measured'

const BED = bedOf(standardTable(), STANDARD_PHYSICS)
const measured = (balls, speed) =>
  measuredStroke(variedHall(1), BED, balls, { direction: toward(...balls), speed, top: -0.2 }, 1).fitted
const questionsOf = ({ accounts }) => doubtsAmong(accounts).map(({ question }) => question)

test('a red whose track leaps from one red to another, and is lost in the open, is not called potted in silence', () => {
  const fitted = measured([ball('white', -400, 0), ball('red', 0, 0)], 900)
  const [run] = fitted.journeys[1].runs
  const samples = run.samples.slice(0, 10)
  const after = { ...samples[9], x: samples[9].x + 90, y: -60, t: samples[9].t + 0.033 }
  const runs = legsOf([{ ...run, samples: [...samples, after], stoppedAt: undefined }], true)
  const journeys = fitted.journeys.with(1, { ...fitted.journeys[1], runs, after, ending: 'lost' })
  expect(questionsOf(explained({ ...fitted, journeys }, () => false))).toEqual(['Where did the red go?'])
})

test('one that is followed into the pocket is called potted', () => {
  const fitted = measured([ball('white', 0, 0), ball('red', 0, 400)], 1500)
  expect([fitted.journeys[1].ending, questionsOf(fitted)]).toEqual(['lost', []])
})

test.each([
  ['faint', [0.02, -0.08, -0.05], ['Where did the blue go?']],
  ['plain', [-0.1, -0.3, 0.6], []],
])('a %s blue that is lost a little short of the pocket', (_, hue, questions) => {
  const fitted = measured([ball('white', 0, 0), ball('blue', 0, 300)], 1500)
  const blue = fitted.journeys[1]
  const samples = blue.runs[0].samples.filter(({ y }) => y < 560)
  const runs = legsOf([{ ...blue.runs[0], samples }], true)
  const journeys = fitted.journeys.with(1, { ...blue, before: { ...blue.before, hue }, runs, after: samples.at(-1) })
  expect(questionsOf(explained({ ...fitted, journeys }, () => false))).toEqual(questions)
})

test.each([
  ['in the D', 'in view', { x: -1100, y: 50 }, ['white'], []],
  ['by a cushion', 'in view', { x: 300, y: 850 }, ['white'], ['Where did the cue ball go?']],
  ['by a cushion', 'behind somebody', { x: 300, y: 850 }, [], ['Where did the cue ball go?']],
])('a cue ball that is found %s, after it was lost at a pocket %s', (_, how, place, down, questions) => {
  const fitted = measuredStroke(
    variedHall(1),
    BED,
    [ball('white', 0, 300)],
    { direction: Math.PI / 2, speed: 900 },
    1,
  ).fitted
  const lost = { ...fitted.striker, wentBehindSomebody: how !== 'in view' }
  const found = {
    colour: 'white',
    runs: [],
    after: { ...lost.after, ...place },
    ending: 'seen',
    wasHidden: () => false,
  }
  const stroke = explained({ ...fitted, striker: lost, journeys: [lost, found] }, () => false)
  expect([ballsLeaving(stroke.accounts[0].events), questionsOf(stroke)]).toEqual([down, questions])
})

test('a cue ball that was hidden until it had all but stopped was struck shortly before the red set off', () => {
  const fitted = measured([ball('white', 0, 0), ball('red', 0, 400)], 1500)
  const [run] = fitted.striker.runs
  const from = { ...run.from, t: fitted.start - 3 }
  const samples = Array.from({ length: 30 }, (_, i) => ({
    ...from,
    t: fitted.start + 2 + i / 30,
    y: 90 - 50 * (1 - i / 29) ** 2,
  }))
  const runs = legsOf([{ ...run, from, leftBy: samples[0].t, samples, stoppedAt: samples.at(-1).t }], false)
  const striker = { ...fitted.striker, before: from, runs, after: samples.at(-1) }
  const { start } = explained({ ...fitted, striker, journeys: fitted.journeys.with(0, striker) }, () => false)
  expect(Math.abs(start - fitted.start)).toBeLessThan(0.6)
})

/** A red follows through the place of a black, which lies hidden on the lip. */
function overHiddenBlack(change = (journeys) => journeys) {
  const fitted = measured([ball('white', 0, 100), ball('red', 0, 600)], 720)
  const { after: rest } = fitted.journeys[1]
  const place = { ...rest, x: 0, y: rest.y + 45, t: 0 }
  const black = { colour: 'black', before: place, after: place, runs: [], ending: 'held', wasHidden: () => true }
  const journeys = change([...fitted.journeys, black])
  return [black, explained({ ...fitted, journeys, striker: journeys[0] }, () => false)]
}

test('a ball in the jaws that another came up to, and that has been hidden since, may have gone', () => {
  const [black, stroke] = overHiddenBlack()
  expect(questionsOf(stroke)).toEqual(['Where did the black go?'])
  expect([...stroke.hidden.keys()]).toEqual([black])
})

test('and is still asked about when no fit shows the first contact', () => {
  const [, stroke] = overHiddenBlack(([white, ...others]) => {
    const [run] = white.runs
    const aside = (place) => ({ ...place, x: place.x + 70 })
    const runs = legsOf([{ ...run, from: aside(run.from), samples: run.samples.map(aside) }], false)
    return [{ ...white, before: aside(white.before), after: aside(white.after), runs }, ...others]
  })
  expect(questionsOf(stroke)).toContain('Where did the black go?')
})

test('a ball in the open that was hit hard, and has seemed hidden since, may have gone', () => {
  const fitted = measured([ball('white', 0, 0), ball('red', 0, 400)], 1500)
  const [white, red] = fitted.journeys
  const held = { ...red, after: red.before, runs: [], ending: 'held' }
  const { accounts } = explained({ ...fitted, journeys: [white, held], striker: white }, () => true)
  expect(doubtsAmong(accounts).find(({ kind }) => kind === 'pot').alternatives[1].events).toContainEqual(
    expect.objectContaining({ type: 'pot', ball: 'red', pocket: 'middle-left' }),
  )
})

test('a colour that was hit hard, and lies on its spot afterwards, may have been potted and put back', () => {
  const balls = [ball('white', 25, -400), ball('blue', 0, 0)]
  const { fitted } = measuredStroke(variedHall(1), BED, balls, { direction: Math.PI / 2, speed: 1500 }, 1)
  const [white, blue] = fitted.journeys
  const spotted = { ...blue, after: { ...blue.before, t: fitted.until }, runs: [], ending: 'seen' }
  const stroke = explained({ ...fitted, journeys: [white, spotted], striker: white }, () => false)
  expect([questionsOf(stroke), stroke.hidden.size]).toEqual([['Where did the blue go?'], 0])
})

test('a red that rolls into a pocket is potted, though its track began at another red under the player', () => {
  const fitted = measured([ball('white', 0, -400), ball('red', 0, 0)], 1500)
  const [white, red] = fitted.journeys
  const before = { ...red.before, x: 300, y: 100 }
  const samples = red.runs[0].samples.slice(3).map((sample, i) => (i < 2 ? { ...sample, crowding: 0.15 } : sample))
  const crossed = { ...red, before, runs: legsOf([{ ...red.runs[0], from: before, samples }], true) }
  const { accounts } = explained({ ...fitted, journeys: [white, crossed], striker: white }, () => false)
  expect(accounts[0].events).toContainEqual(expect.objectContaining({ type: 'pot', ball: 'red' }))
})

test('a thing that comes to light in a pocket, is never hit and fades again, is not called potted', () => {
  const fitted = measured([ball('white', 0, 0), ball('red', 400, 0)], 500)
  const after = { ...fitted.journeys[1].after, x: -1801, y: 889, t: fitted.start + 1, odds: 1 }
  const samples = [0, 1, 2].map((i) => ({ ...after, t: after.t - (2 - i) / 30 }))
  const shown = { leftBy: samples[0].t, restedS: 0, samples, stoppedAt: after.t }
  const runs = legsOf(
    [shown, { from: { ...after, t: after.t + 1 }, leftBy: after.t + 1.03, restedS: 1, samples: [] }],
    true,
  )
  const hole = { colour: 'red', runs, after, ending: 'lost', wasHidden: () => false }
  const { accounts } = explained({ ...fitted, journeys: [...fitted.journeys, hole] }, () => false)
  expect(accounts[0].events.filter(({ type }) => type === 'pot')).toEqual([])
})

test.each([
  ['near a cushion may have met it', 770, ['Did a ball reach a cushion after the contact?']],
  ['far from any has met none', 0, []],
])('a red that rolls unseen from rest to rest %s', (_, y, questions) => {
  const fitted = measured([ball('white', 500, y - 30), ball('red', 800, y)], 560)
  const red = fitted.journeys[1]
  const [run] = red.runs
  const runs = legsOf([{ ...run, samples: run.samples.slice(-3) }], false)
  const journeys = fitted.journeys.with(1, { ...red, runs })
  expect([questionsOf(fitted), questionsOf(explained({ ...fitted, journeys }, () => false))]).toEqual([[], questions])
})

test('two balls that the cue ball hit while all three were out of sight may have been hit in either order', () => {
  const balls = [ball('white', 0, 0), ball('black', 200, 35), ball('green', 330, -140)]
  const { fitted, truth } = measuredStroke(variedHall(1), BED, balls, { direction: 0, speed: 1100 }, 1)
  expect(told(truth).filter((event) => event.startsWith('white-'))).toEqual(['white-black', 'white-green'])
  const journeys = fitted.journeys.map((one) => {
    const [run] = one.runs
    const samples = run.samples.filter(({ t }) => t > fitted.start + 0.7)
    const from = { ...run.from, t: fitted.start }
    return { ...one, runs: legsOf([{ ...run, from, samples, leftBy: fitted.start + 0.7 }], one.ending === 'lost') }
  })
  expect(questionsOf(fitted)).toEqual([])
  expect(questionsOf(explained({ ...fitted, journeys, striker: journeys[0] }, () => false))).toContain(
    'Was the black or the green hit first?',
  )
})
