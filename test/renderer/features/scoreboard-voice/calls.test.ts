import { describe, expect, test } from 'vitest'
import { Announcer } from '../../../../renderer/features/voice/announcer'
import { inWords } from '../../../../renderer/features/voice/call'
import { drillCall } from '../../../../renderer/features/voice/drill-calls'
import { createReferee, viewOf } from '../../../../rules/referee/referee'
import { WHITE, choose, colours, foul, line, pot, stroke } from '../../../rules/notation'
import { answer, doubted, layout, LATE, RACK, RED, seen, step } from '../../../rules/referee/driver'

const SETUP = { game: 'international', players: ['Home', 'Away'] }
const BLACK = pot('black')
const from = (ball, scores, more) =>
  line('start', { ...SETUP, ...more, position: { balls: [WHITE, ...colours(ball)], scores } })
const TIMED = [line('start', { ...SETUP, game: 'shoot-out' }), 'red |red']
const tick = (seconds, table = 'still') => line('tick', { seconds, table })

/** What is said after each input, with '' for silence. */
function spoken(inputs) {
  let referee = createReferee(SETUP)
  let words
  const announcer = new Announcer(viewOf(referee), (call) => (words = call.words))
  return inputs.map((given) => {
    const input = typeof given === 'string' ? stroke(given) : typeof given === 'function' ? given(referee) : given
    referee = step(referee, input)
    expect(referee.notice).toBeNull()
    words = ''
    const cause = input.type === 'layout' || input.doubts ? 'observation' : input.type
    announcer.seeMatch({ view: viewOf(referee), cause })
    return words
  })
}

test.each([
  ['the running break, and the visit', [RED, BLACK, RED, 'blue'], ['One.', 'Eight.', 'Nine.', 'Home, nine.']],
  ['nothing for a safety shot', ['red', 'red'], ['', '']],
  ['a foul, and the choice', ['black', choose('play-again')], ['Foul, seven.', 'Home to play.']],
  ['the same foul twice', ['black', 'black'], ['Foul, seven.', 'Foul, seven.']],
  ['a foul between strokes', [foul('touched-ball', { ball: 'pink' })], ['Foul, six.']],
  ['a score that is set', [line('set-score', { scores: [-3, 20] })], ['Home minus three, Away twenty. Home to play.']],
  [
    'a drawn match',
    [line('start', { ...SETUP, frameCount: 2, frames: [1, 0] }), line('concede', { player: 0 })],
    ['Home concedes. Frame, Away. The match is drawn.'],
  ],
  ['the last seconds of a shot', [...TIMED, tick(9), tick(1), tick(0.5), tick(0.5)], ['', 'Five.', '', 'Four.']],
  ['a time foul, and time', [...TIMED, foul('time'), line('time-up')], ['Time foul, five.', 'Time. Frame, Home.']],
  [
    'half time',
    [...TIMED, ...Array(30).fill(tick(10, 'moving'))],
    ['', 'Five minutes left. The shot clock is shorter.'],
  ],
  ['a miss', [stroke('', { miss: true })], ['Foul and a miss, four.']],
  ['a miss called afterwards', ['', line('miss')], ['Foul, four.', 'And a miss.']],
  ['a free ball', ['', line('snookered'), line('nominate', { ball: 'pink' })], ['Free ball.', 'Pink ball.']],
  ['a touching ball', ['red', line('touching', { balls: ['red'] })], ['Touching ball.']],
  ['undo', [RED, BLACK, line('undo')], ['Correction. Home one, Away nil. Home to play.']],
  [
    'redo, and play after it',
    [RED, line('undo'), line('redo'), BLACK],
    ['Correction. Home one, Away nil. Home to play.', 'Eight.'],
  ],
  ['the same pot after an undo', [RED, line('undo'), RED], ['One.']],
  ['undo of a nomination', [RED, line('nominate', { ball: 'blue' }), line('undo')], ['Taken back.']],
  [
    'a stroke given to the other player',
    [RED, line('other-player')],
    ['Correction. Home nil, Away one. Away to play.'],
  ],
  [
    'a late drop',
    ['red', line('late-drop', { ball: 'red', seconds: 2 })],
    ['Correction. Home one, Away nil. Home to play.'],
  ],
  ['a foul claimed afterwards', [RED, line('protest', { reason: 'push' })], ['Foul, four.']],
  [
    'a frame, and the next',
    [from('pink', [50, 0]), pot('pink'), BLACK, line('next-frame')],
    ['Six.', 'Thirteen. Frame, Home.', 'Frame two. Away to break.'],
  ],
  ['a match', [from('black', [9, 0], { bestOf: 1 }), BLACK], ['Seven. Frame and match, Home.']],
  ['a frame lost on a foul', [from('black', [3, 0]), ''], ['Foul, seven. Frame, Away.']],
  ['level scores', [from('black', [0, 7]), BLACK], ['Seven. Scores level. Re-spotted black.']],
  ['a concession', [RED, line('concede', { player: 1 })], ['Away concedes. Frame, Home.']],
  ['a re-rack', ['red', line('re-rack')], ['Re-rack. Home to break.']],
  ['a new match', [RED, line('new-match', { setup: SETUP }), RED], ['Frame one. Home to break.', 'One.']],
  [
    'nothing while balls are set or put back',
    [layout(RACK), layout(LATE), seen(RED), layout(LATE.toSpliced(1, 1)), line('aim', { angle: 0 })],
    ['', '', 'One.', '', ''],
  ],
])('%s', (_name, inputs, words) => expect(spoken(inputs).slice(-words.length)).toEqual(words))

test.each([
  [0, 'The score stands.'],
  [1, 'Correction. Home nil, Away seven. Away to play.'],
])('a question is read out once, and answer %i is followed up', (index, words) => {
  const reply = (referee) => answer(viewOf(referee).question.entry, index)
  const heard = spoken([layout(LATE), doubted('red', 'black'), layout(LATE), reply])
  expect(heard).toEqual(['', 'Which was hit first?', '', words])
})

test('a snooker left by a foul is called with it', () => {
  const balls = [{ ...WHITE, x: -1500, y: 0 }, { colour: 'red', x: -600, y: 0 }, ...colours()]
  // The first stroke settles which ball is on in a frame that was joined.
  expect(spoken([layout(balls), seen('red'), seen('brown')]).at(-1)).toBe('Foul, four. Free ball.')
})

test.each([
  [20, 'twenty'],
  [100, 'one hundred'],
  [147, 'one hundred and forty-seven'],
  [1200, '1200'],
])('%i is "%s"', (number, words) => expect(inWords(number)).toBe(words))

describe('a drill', () => {
  const START = { turn: '0', id: 'blues', title: 'Long blues', phase: 'ready' }
  const ready = { ...START, last: null, attempts: [], finished: null, run: { score: 0 } }
  const attempt = (id, success, score, more) => ({
    ...ready,
    turn: `${id} ${success}`,
    attempts: ['2', '1'].filter((other) => other <= id).map((id) => ({ id })),
    last: {
      id,
      at: 'the same instant',
      success,
      score,
      scoring: 'successes',
      reason: success ? 'Potted' : 'Missed the blue',
      ...more,
    },
    run: { score },
  })
  const [first, second] = [attempt('1', true, 1), attempt('2', false, 1)]

  test.each([
    [null, ready, 'Long blues.'],
    [ready, first, 'Potted. One.'],
    [first, { ...ready, id: 'again' }, 'Long blues.'],
    [first, { ...first, phase: 'setting' }, undefined],
    [first, { ...first, turn: 'skipped' }, undefined],
    [first, second, 'Missed the blue.'],
    [first, attempt('2', true, 8, { scoring: 'break' }), 'Eight.'],
    [second, attempt('2', true, 2), 'Correction. Two.'],
    [second, first, 'Correction. One.'],
    [first, ready, 'Correction. Nil.'],
    [first, { ...first, phase: 'question', headline: 'Was it potted?' }, 'Was it potted?'],
    [first, { ...second, finished: { id: 'r', score: 1, outOf: 2 } }, 'Missed the blue. Finished on one out of two.'],
  ])('change %#', (before, view, words) => expect(drillCall(before, view)?.words).toBe(words))

  test('a reload repeats nothing, and the match is not called over a drill or caught up on after it', () => {
    const said = []
    const opened = step(createReferee(SETUP), stroke(RED))
    const later = viewOf(step(opened, stroke(BLACK)))
    const announcer = new Announcer(viewOf(opened), ({ words }) => said.push(words))
    announcer.seeMatch({ view: { ...viewOf(opened), resumed: true }, cause: 'observation' })
    announcer.seeDrill(first)
    announcer.seeMatch({ view: later, cause: 'stroke' })
    announcer.seeDrill(second)
    announcer.seeDrill(null)
    announcer.seeMatch({ view: later, cause: 'observation' })
    expect(said).toEqual(['Missed the blue.'])
  })
})
