import { expect, test } from 'vitest'
import { milestoneOf } from '../../../rules/highlights/milestones'
import { append, EMPTY_LOG, momentOf } from '../../../rules/match/log'
import { entrySchema } from '../../../rules/script/entries'
import { colours, line, pot, reds, stroke, WHITE } from '../notation'

const MISS = 'red |red'
const pots = (...balls) => balls.map(pot)
const blacks = (count) => Array(count).fill(pots('red', 'black')).flat()
const CLEARANCE = pots('yellow', 'green', 'brown', 'blue', 'pink', 'black')

/** Each milestone of a script, with the scores at which it came. */
function milestones(setup, lines, best = null) {
  let log = append(
    EMPTY_LOG,
    entrySchema.parse({ type: 'start', game: 'international', players: ['Ann', 'Bob'], ...setup }),
  )
  return lines.flatMap((given) => {
    log = append(log, entrySchema.parse(typeof given === 'string' ? stroke(given) : given))
    const { step } = momentOf(log)
    const found = milestoneOf(step, best)
    return found ? `${step.match.frame.scores.join('-')} ${found.title}: ${found.detail}` : []
  })
}

test('a maximum passes a fifty, frame ball and a century, each once', () => {
  expect(milestones({}, [...blacks(15), ...CLEARANCE])).toEqual([
    '56-0 Fifty: Ann, 56',
    // 72 ahead with 75 left: the next red makes it 73 with 67.
    '72-0 Frame ball: Ann',
    '104-0 Century: Ann, 104',
    '147-0 Frame: Ann, 147–0 · Maximum: 147',
  ])
})

test.each([
  [[33, 0], 'Frame ball: Ann'],
  [[30, 0], 'Frame ball: Ann, with the blue or better'],
  [[28, 0], 'Frame ball: Ann, with the black'],
])('from %j, with one red to follow, a red leaves %s', (scores, told) => {
  // 35 are left after the colour, so it takes a lead of 36.
  const position = { balls: [WHITE, ...reds(2), ...colours()], scores }
  expect(milestones({ position }, pots('red'))).toEqual([`${scores[0] + 1}-0 ${told}`])
})

test('no colour is frame ball while even the black would leave a tie in reach', () => {
  expect(milestones({ position: { balls: [WHITE, ...reds(2), ...colours()], scores: [27, 0] } }, pots('red'))).toEqual(
    [],
  )
})

test('the last black is match ball for whoever comes to it, and the match is told by its frames', () => {
  const position = { balls: [WHITE, ...colours('black')], scores: [50, 48] }
  expect(milestones({ bestOf: 3, frames: [1, 1], position }, ['black |black', pot('black')])).toEqual([
    '50-48 Match ball: Bob',
    '50-55 Match: Bob, 2–1',
  ])
})

test('a personal best needs a record to beat, counts this match’s breaks, and comes once in a break', () => {
  const twoBreaks = [...blacks(3), MISS, MISS, ...blacks(4)]
  expect(milestones({}, twoBreaks, 16)).toEqual(['17-0 Personal best: Ann, 17', '49-0 Personal best: Ann, 25'])
  expect(milestones({}, twoBreaks, 32)).toEqual([])
  expect(milestones({}, twoBreaks)).toEqual([])
  expect(milestones({}, blacks(7), 55)).toEqual(['56-0 Fifty: Ann, 56 · Personal best'])
})

test('a concession is a frame, and a foul that adds to the score is no break', () => {
  expect(milestones({}, [...pots('red'), 'black +white', line('concede', { player: 0 })])).toEqual([
    '1-7 Frame: Bob, 7–1',
  ])
})

test('a score below zero is not run into the dash before it', () => {
  const told = milestones({ handicap: [0, -12] }, [pot('red'), { type: 'concede', player: 1 }])
  expect(told).toEqual(['1--12 Frame: Ann, 1 to -12'])
})
