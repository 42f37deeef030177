import { WHITE, at, colours, events, line, pot } from '../notation'
import {
  AMERICAN,
  CASUAL,
  LATE,
  MATCH,
  RACK,
  RED,
  answer,
  cases,
  doubted,
  layout,
  moving,
  seen,
  without,
} from './driver'

const beginning = (setup) => [line('start', { ...setup, position: { balls: LATE, on: 'red' } }), layout(LATE)]
const unseen = (notation, more = {}) => seen(notation, { unseen: true, ...more })
const guessed = (...accounts) => {
  const alternatives = accounts.map((label) => ({ label, events: events(label), probability: 1 / accounts.length }))
  return unseen(accounts[0], { doubts: [{ kind: 'first-contact', question: 'Which was hit first?', alternatives }] })
}
const labelled = (...labels) => ({ answers: labels.map((label) => ({ label })) })
const NONE = 'No stroke was played'
const casual = beginning(CASUAL)
const nudged = moving(LATE, 'white', 0, 300)

// prettier-ignore
cases('a stroke that vision did not see', CASUAL, [
  ['is asked about with no doubt at all', [...casual, unseen(RED)], { scores: [1, 0], question: labelled('As called', NONE) }],
  ['and when every guess comes to the same', [...casual, guessed('red', 'red red>blue')], { striker: 1, question: labelled('As called', NONE) }],
  ['a fair guess stands before a foul', [...casual, guessed('blue red', 'red blue')], { scores: [0, 0], question: labelled('red blue', 'blue red', NONE) }],
  ['a possible guess stands before an impossible one', [...casual, guessed('red +red +red +red', 'blue')], { scores: [0, 5], notice: null }],
  ['another guess may be chosen', [...casual, guessed('blue red', 'red blue'), answer(3, 1)], { scores: [0, 5], question: null }],
  ['no stroke leaves the balls where they now lie', [...casual, unseen('', { after: nudged }), answer(3, 1)], { scores: [0, 0], striker: 0, balls: nudged, question: null, difference: null }],
  ['and gives later strokes back to the striker', [...casual, unseen('red'), seen(RED), seen(pot('black')), answer(3, 1)], { scores: [8, 0], striker: 0 }],
  ['undo asks again', [...casual, unseen('red'), answer(3, 1), line('undo')], { striker: 1, openQuestions: 1 }],
  ['a rack built in the dark is no stroke', [...casual, unseen('red', { after: RACK })], { striker: 0, difference: { kind: 'racked' } }],
  ['a cue ball placed in the dark is offered', [...casual, seen('red +white'), unseen('', { after: moving(LATE, 'white', -1100, 0) })], { scores: [0, 4], proposals: [{ label: 'That was a stroke: score it' }] }],
])

// prettier-ignore
cases('an unseen stroke has the benefit', AMERICAN, [
  ['of a cushion', [...beginning(AMERICAN), unseen('red')], { scores: [0, 0], striker: 1 }],
  ['of a colour spotted in the dark', [...beginning({ ...AMERICAN, preset: 'match' }), seen(RED), seen(pot('black')), unseen('red', { before: without(LATE, 'black').toSpliced(1, 1).concat(at('black', 0, -700)) })], { scores: [8, 0], proposals: [] }],
])

const match = beginning(MATCH)
const PROPOSED = { choices: ['play', 'play-again'], proposals: [{ label: 'Call a miss' }] }

// prettier-ignore
cases('a miss', MATCH, [
  ['is called when it was seen', [...match, seen('')], { choices: ['play', 'play-again', 'replace'] }],
  ['is only proposed for an unseen stroke', [...match, unseen('')], { scores: [0, 4], ...PROPOSED }],
  ['and when that is confirmed', [...match, unseen(''), answer(3, 0)], PROPOSED],
  ['for a touch too fine to see', [...match, doubted('', 'red')], { ...PROPOSED, question: labelled('', 'red') }],
  ['and for a cue ball last seen rolling', [...match, seen('', { settled: false })], PROPOSED],
])

const cutShort = (notation) => seen(notation, { settled: false })
const rolledOn = [at('white', 0, 300), at('red', 900, -500), ...colours().map((ball) => ({ ...ball, y: ball.y + 200 }))]

// prettier-ignore
cases('a stroke that was cut short', CASUAL, [
  ['keeps its pot', [...casual, cutShort(RED)], { scores: [1, 0], reds: 1, question: null }],
  ['and wins the frame with it', [layout([WHITE, ...colours('black')]), cutShort(pot('black'))], { scores: [7, 0], winner: 0 }],
  ['balls that rolled on were not moved by hand', [...casual, cutShort(RED), layout(rolledOn)], { scores: [1, 0], difference: null }],
  ['and the next stroke is scored', [...casual, cutShort(RED), seen(pot('blue'), { before: rolledOn })], { scores: [6, 0] }],
  ['a rack is still a rack', [...casual, cutShort(RED), layout(RACK)], { difference: { kind: 'racked' } }],
])
