// What is on the cloth for each state of a match, with vision's part played by the test.
import { expect, test } from 'vitest'
import { distanceMm } from '../../rules/balls'
import { capsulesOf } from '../../rules/marks'
import { distanceToSegment } from '../../vision/plane'
import { mappingFromCorners, SQUARE_CORNERS } from '../../vision/projector/mapping'
import { at, choose, colours, TABLE, WHITE } from '../rules/notation'
import { doubted, LATE, layout, RACK, RED, seen } from '../rules/referee/driver'
import { inTemporaryFolder, mainProcess } from './main-process'

const FIT = {
  mapping: mappingFromCorners(TABLE, 'whole', SQUARE_CORNERS),
  errorMm: 0.2,
  dots: 200,
  glow: [60, 100, 70],
  lagS: 0.1,
}

function cloth(setup, ...inputs) {
  const main = inTemporaryFolder((folder) => {
    const started = mainProcess(folder)
    started.request('projector-choose', 'virtual')
    return started
  })
  const { topics, match, request } = main
  const report = (sent) => request('projector-report', sent)
  const show = () => topics.get('projector-show')
  const sense = (state = 'rest') =>
    report({ type: 'sense', state, balls: match.view().balls, things: [], hand: null, dwell: null })
  const play = (...given) => {
    for (const one of given) {
      const input = typeof one === 'function' ? one(match.referee) : one
      if (input.type === 'layout' || input.doubts) match.observe(input)
      else expect(match.command(input)).toBeNull()
      sense()
    }
  }
  request('projector-source', 'virtual')
  report({ type: 'solved', run: show().briefing.run, fit: FIT })
  play({ type: 'new-match', setup }, ...inputs)
  const marks = (wanted = {}) =>
    show().slide.marks.filter((mark) => Object.entries(wanted).every(([key, value]) => mark[key] === value))
  const take = (label) => report({ type: 'taken', id: show().briefing.targets[show().labels.indexOf(label)].id })
  return { ...main, report, show, sense, play, marks, take }
}

const MATCH = { game: 'international', preset: 'match', players: ['Home', 'Away'] }
const placesOf = (balls) => balls.map(({ x, y }) => ({ x, y }))

test('the scores, striker, break, ball on and call are written for each side', () => {
  const { marks } = cloth(MATCH, layout(LATE), seen(RED), seen('black +black'))
  for (const turn of [0, Math.PI]) {
    const words = marks({ type: 'text', turn })
    expect(words.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Home', '8', '0', 'Away', 'Home to play', 'Break 8 · Red on', 'Home, 8', 'Black']),
    )
    expect(Math.min(...words.map(({ size }) => size))).toBeGreaterThan(35)
  }
})

test('the longest names stay on the cloth', () => {
  const { marks } = cloth({ ...MATCH, players: ['W'.repeat(40), '王'.repeat(40)] }, layout(LATE), seen(''))
  for (const { from, to } of marks({ type: 'text' }).flatMap(capsulesOf)) {
    expect(distanceMm(from, to)).toBeLessThanOrEqual(1400)
    expect(Math.max(Math.abs(from.x), Math.abs(to.x))).toBeLessThan(TABLE.length / 2)
  }
})

test('an empty table shows the rack and the D, and a correct rack only the D', () => {
  const { marks, show, play } = cloth(MATCH, layout([]))
  expect(marks({ type: 'ring', ink: 'red' })).toHaveLength(15)
  expect(show().briefing.places).toEqual(placesOf(colours()))
  play(layout(RACK))
  expect(marks({ ink: 'red' })).toEqual([])
  const [{ points }] = marks({ type: 'line', ink: 'plain' })
  for (const point of points) expect(distanceMm(point, TABLE.spots.brown)).toBeCloseTo(TABLE.dRadius)
})

test('a foul shows its path until someone gets down, and a miss shows where each ball goes back', () => {
  const after = [
    at('white', 900, -500),
    at('blue', 200, -300),
    ...LATE.filter(({ colour }) => colour !== 'white' && colour !== 'blue'),
  ]
  const start = { type: 'start', ...MATCH, position: { balls: LATE, on: 'red' } }
  const { marks, report, sense, play, take, show } = cloth(MATCH, layout(LATE), start)
  const points = placesOf([WHITE, TABLE.spots.blue, after[0]])
  report({ type: 'trail', start: 0, paths: [{ colour: 'white', points }] })
  expect(marks({ arrow: true })).toEqual([])
  play(seen('blue', { after }))
  expect(marks({ arrow: true })).toMatchObject([{ points }])
  sense('down')
  expect(marks()).toEqual([])
  sense()
  expect(marks({ arrow: true })).toEqual([])
  take('Replace the balls')
  expect(show().briefing.places).toEqual(expect.arrayContaining(placesOf([WHITE, TABLE.spots.blue])))
})

test('a shoot-off shows its layout, and offers the result', () => {
  const { show, match } = cloth({ game: 'all-in-one' }, layout(LATE), { type: 'impossible-shot' }, choose('go-first'))
  expect(match.view().spot.length).toBeGreaterThan(0)
  expect(show().briefing.places).toHaveLength(match.view().spot.length)
  expect(show().labels).toEqual(['Made it', 'Missed'])
})

test('nominations lie clear of the balls, the bridge hand and every line to a colour', () => {
  const { show, take, match } = cloth(MATCH, layout(LATE), seen(RED))
  expect(show().labels).toEqual(['Yellow', 'Green', 'Brown', 'Blue', 'Pink', 'Black'])
  for (const { at: target, radius } of show().briefing.targets) {
    expect(distanceMm(target, WHITE)).toBeGreaterThan(450)
    for (const ball of match.view().balls) expect(distanceMm(target, ball)).toBeGreaterThan(2 * radius)
    for (const ball of colours())
      expect(distanceToSegment(target, WHITE, ball)).toBeGreaterThan(radius + TABLE.ballDiameter)
  }
  take('Pink')
  expect(match.view().nominated).toBe('pink')
})

test('an answer goes to the question that was asked, and never to the next', () => {
  const { show, take, play, report, asked, match } = cloth(MATCH, layout(LATE), doubted('red', 'blue'))
  const [{ targets }, first] = [show().briefing, match.view().question.entry]
  play(doubted('red', 'blue'))
  report({ type: 'taken', id: targets[1].id })
  expect(asked).toEqual([])
  take('blue')
  expect(asked).toEqual([{ type: 'answer', entry: first + 1, answer: 1 }])
})

test('a drill takes the cloth over, and its offers go to the drill', () => {
  const { topics, marks, take, asked } = cloth(MATCH, layout(LATE))
  const ring = { type: 'ring', at: { x: 0, y: 300 }, radius: 200, ink: 'good' }
  const offers = [{ label: 'Skip', command: { type: 'skip', turn: '4' } }]
  const drill = { turn: '4', title: 'Stun', score: '3 of 5', headline: 'Pot the blue', feedback: [], table: TABLE }
  topics.publish('drill', { ...drill, marks: [ring], offers, balls: LATE })
  expect(marks()).toContainEqual(ring)
  expect([marks({ text: '3 of 5' }).length, marks({ text: 'Home' }).length]).toEqual([2, 0])
  take('Skip')
  expect(asked).toEqual([offers[0].command])
  topics.publish('drill', null)
  expect(marks({ text: 'Home' })).toHaveLength(2)
})
