import { describe, expect, test } from 'vitest'
import { replay } from '../../rules/match/log'
import {
  D,
  TABLE,
  at,
  choose,
  clearance,
  foul,
  judge,
  lastReds,
  line,
  near,
  onSpot,
  pot,
  rules,
  setup,
  stroke,
} from './notation'

const RED = pot('red')
const [UNDO, REDO] = [line('undo'), line('redo')]
const LAYOUT = line('layout', { balls: [onSpot('white', 'black')] })
const BEHIND_ITS_SPOT = near('black', TABLE.spots.black.x + D, 0)
const correct = (entry, play) => line('correct', { entry, with: typeof play === 'string' ? stroke(play) : play })
const strikeOut = (entry) => line('correct', { entry, remove: true })
const wonOnTheBlack = [clearance('pink', [0, 10]), pot('pink'), pot('black')]

// prettier-ignore
describe('undo and redo', () => rules('international', [
  ['undo restores a foul’s offer', ['red +red +white', choose('play'), UNDO], { choices: ['play', 'play-again'], inHand: 'd', reds: 14 }],
  ['undo crosses the end of a frame', [...wonOnTheBlack, line('next-frame'), RED, UNDO, UNDO, UNDO], { phase: 'play', on: ['black'], break: 6, frames: [0, 0] }],
  ['and a start line', [RED, line('start', { game: 'six-red' }), UNDO], { game: 'international', scores: [1, 0] }],
  ['redo returns, to any depth', [RED, pot('black'), UNDO, UNDO, REDO, REDO], { scores: [8, 0] }],
  ['an act that was no foul is still a step', [RED, line('safety'), UNDO], { scores: [1, 0] }],
  ['a layout is not a step', [RED, LAYOUT, UNDO], { scores: [0, 0] }],
  ['nor does it cancel redo', [RED, UNDO, LAYOUT, REDO], { scores: [1, 0] }],
  ['but it moves the balls', [RED, LAYOUT, pot('black')], { spot: [BEHIND_ITS_SPOT] }],
  ['a new entry cancels redo', [RED, UNDO, 'red', REDO], /nothing to redo/],
  ['the first start cannot be undone', [UNDO], /nothing to undo/],
]))

// prettier-ignore
describe('corrections', () => rules('international', [
  ['what follows is judged again', [RED, pot('pink'), RED, correct(3, pot('black'))], { scores: [9, 0], break: 9, call: 'Corrected from 8-0 to 9-0' }],
  ['a stroke keeps the player who played it', ['red', RED, correct(2, RED)], { scores: [1, 1], striker: 1, reds: 13 }],
  ['even when the turn should have passed', [RED, pot('blue'), RED, correct(3, 'blue')], { scores: [2, 0], striker: 0, break: 1 }],
  ['a reported foul keeps its offender', ['red', foul('touched-ball'), correct(2, RED)], { scores: [8, 0], striker: 0 }],
  ['a choice with nothing to choose lapses', ['', choose('play-again'), RED, correct(2, 'red')], { scores: [1, 0], codes: ['corrected', 'no-pot', 'lapsed'] }],
  ['and returns with its foul', ['', choose('play-again'), correct(2, 'red'), correct(2, 'blue')], { scores: [0, 5], striker: 0, choices: [] }],
  ['a stroke may be struck out', [RED, '', strikeOut(3)], { scores: [1, 0], striker: 0, break: 1 }],
  ['measured positions are kept', [RED, stroke('black', { after: [onSpot('white', 'black')] }), correct(3, pot('black'))], { spot: [BEHIND_ITS_SPOT] }],
  ['a finished frame can change hands', [...wonOnTheBlack, line('next-frame'), RED, correct(3, 'black +black +white')], { frames: [0, 1], frame: 2, scores: [0, 1] }],
  ['or be reopened', [...wonOnTheBlack, correct(3, 'black')], { phase: 'play', frames: [0, 0] }],
  ['one left unfinished goes to the leader', [...wonOnTheBlack, line('next-frame'), correct(3, 'black')], { frames: [0, 1], frame: 2 }],
  ['but cannot be left level', [clearance('black', [9, 9]), pot('black'), line('next-frame'), correct(2, 'black')], /entry 3 impossible: .* level/],
  ['strokes after an earlier end lapse', [clearance('black', [0, 3]), 'black', pot('black'), correct(2, pot('black'))], { winner: 0, scores: [7, 3] }],
  ['a correction can be undone', [RED, correct(2, ''), UNDO], { scores: [1, 0] }],
  ['it is checked like any entry', [clearance('blue'), 'blue', correct(2, RED)], /no red on the table/],
  ['it cannot contradict a later stroke', [lastReds(1), 'red', RED, correct(2, RED)], /makes entry 3 impossible: there is no red/],
  ['an undone entry cannot be corrected', [RED, UNDO, correct(2, '')], /not a standing entry/],
  ['nor one of an earlier match', [RED, line('start', { game: 'six-red' }), correct(2, '')], /not a standing entry/],
  ['nor the start', [correct(1, '')], /cannot be corrected/],
  ['a correction says what it does', [RED, line('correct', { entry: 2 })], /either "with" or "remove"/],
]))

test('a log begins with a start', () => {
  expect(() => replay([stroke(RED)])).toThrow(/begin with a start line/)
})

test('a stroke that shows two balls leaves the count to the rules', () => {
  const seen = { before: [at('white', 0, 300), at('red', 0, 600)], after: [at('white', 0, 550)] }
  expect(judge('american-1965', stroke(RED, seen))).toMatchObject({ scores: [1, 0], reds: 14, remaining: 146 })
})

describe('a correction says all that it changes', () => {
  const said = (game, ...lines) => {
    const { call, reasons } = judge(game, ...lines)
    return [call, ...reasons.map(({ text }) => text)]
  }
  const inOff = correct(3, 'black +black +white')

  test('an earlier frame that changes hands', () => {
    expect(said('international', ...wonOnTheBlack, line('next-frame'), RED, inOff).slice(0, 2)).toEqual([
      'Corrected. Frame 1 to Player 2',
      'Frame 1 ended 6-17, not 13-10. Frame 1 goes to Player 2, not Player 1. The frames stand at 0-1, not 1-0. ' +
        "Player 1's stroke “Player 1, 13. Frame to Player 1” is now “Foul, 7 to Player 2. Frame to Player 2”.",
    ])
  })

  const earlierPink = [
    clearance('blue', [30, 0]),
    'blue',
    pot('blue'),
    line('concede', { player: 1 }),
    line('next-frame'),
  ]
  test.each([
    ["an earlier frame's score", [...earlierPink, correct(3, 'blue')], 'Corrected. Frame 1 is now 30-0'],
    ['a frame reopened', [...wonOnTheBlack, correct(3, 'black')], 'Corrected from 13-10 to 6-10. Frame 1 goes on'],
    [
      'the match',
      [setup({ bestOf: 1 }), ...wonOnTheBlack, inOff],
      'Corrected from 13-10 to 6-17. Frame 1 to Player 2. The match to Player 2',
    ],
  ])('%s', (_name, lines, call) => expect(said('international', ...lines)[0]).toBe(call))

  test('the turn, the break and the table, with no entry number', () => {
    const words = said('international', '', choose('play-again'), correct(2, RED)).join(' ')
    expect(words).toContain('The break is 1. A colour is on. 14 reds are left. 146 points remain.')
    expect(words).toContain("Player 2's call “Player 1 to play” no longer applies")
    expect(words).not.toMatch(/entry/i)
  })
})
