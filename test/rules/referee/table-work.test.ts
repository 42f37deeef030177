// Racks, spotting, replacing, and the fouls that lie in how a stroke was played.
import { expect } from 'vitest'
import { viewOf } from '../../../rules/referee/referee'
import { rack, standardTable } from '../../../rules/table'
import { D, TABLE, WHITE, at, choose, fouled, line, near, onSpot, pot } from '../notation'
import { AMERICAN, CASUAL, LATE, MATCH, RACK, RED, answer, cases, layout, moving, seen, tap, without } from './driver'

const swapped = moving(moving(RACK, 'yellow', TABLE.baulkLineX, 292), 'green', TABLE.baulkLineX, -292)
const lostFrame = [layout(LATE), line('concede', { player: 0 })]
const oneRed = LATE.toSpliced(1, 1)
const blackDown = [layout(LATE), seen(RED), seen(pot('black'))]
const blackOff = (mm) => moving(oneRed, 'black', TABLE.spots.black.x, mm)
const playWith = (before) => seen(RED, { before })
const inOff = [layout(LATE), seen('red +white')]
const fromHand = (x, y) => playWith(moving(LATE, 'white', x, y))
const labelled = (...labels) => labels.map((label) => ({ label }))

// prettier-ignore
{
cases('the rack', CASUAL, [
  ['a correct one', [layout(RACK)], { rack: { correct: true, text: 'The rack is correct.' }, table: TABLE }],
  ['scattered balls are no rack', [layout(LATE)], { rack: null }],
  ['yellow and green swapped', [layout(swapped)], { rack: { correct: false, text: "The yellow and green look swapped. If they are not, adjust the camera's set-up.", misplaced: [{ ...onSpot('yellow'), offMm: 584 }, onSpot('green')] } }],
  ['no blue', [layout(without(RACK, 'blue'))], { rack: { text: 'The blue is missing.' }, remaining: 147 }],
  ['the pink away from its reds', [layout(moving(RACK, 'pink', 700, 0))], { rack: { misplaced: [onSpot('pink')], strayReds: [] } }],
  ['a red left out', [layout([...RACK.slice(0, -1), at('red', 0, 500)])], { rack: { correct: false, strayReds: [at('red', 0, 500)] } }],
  ['a set with a red missing is played so', [layout(RACK.slice(0, -1))], { rack: { correct: true, redsShort: 1 }, inHand: 'd', remaining: 139 }],
  ['in the next frame too', [...lostFrame, layout(RACK.slice(0, -1))], { frame: 2, reds: 14, difference: null }],
  ['the last reds may be added after it has started', [...lostFrame, layout(RACK.slice(0, -2)), layout(RACK)], { frame: 2, reds: 15 }],
  ['a red hidden in the pack is counted when it shows', [...lostFrame, seen('red', { before: RACK.slice(0, -1), after: RACK })], { frame: 2, reds: 15, difference: null }],
  ['a faulty one waits', [...lostFrame, layout(swapped)], { phase: 'over', rack: { correct: false } }],
  ['unless they break off from it', [...lostFrame, seen(RED, { before: swapped })], { frame: 2, scores: [0, 1] }],
])
cases('the rack for six reds', { game: 'six-red' }, [
  ['fifteen are too many', [...lostFrame, layout(RACK)], { phase: 'over', rack: { correct: false, strayReds: { length: 9 } } }],
])

const size = { length: 1881, width: 943, ballDiameter: 52.3 }
const chart = standardTable(size)
const hall = { ...chart, spots: { ...chart.spots, yellow: { x: -480, y: -210 }, green: { x: -482, y: 212 }, brown: { x: -481, y: 0 }, pink: { x: 342, y: 5 }, black: { x: 690, y: -13 } } }
const hallRack = [at('white', -500, 190), ...rack(hall, 15)]
const hallBalls = [at('white', 0, 300), ...rack(hall, 2)]
cases('a small table with markings of its own', { ...MATCH, table: size }, [
  ['its rack is correct, and teaches the spots', [layout(hallRack)], { rack: { correct: true }, table: { spots: hall.spots, baulkLineX: -481, dRadius: 211 } }],
  ['the black goes back on the real spot', [layout(hallRack), seen(RED), seen(pot('black'))], { spot: [at('black', 690, -13)] }],
  ['and in the next frame', [layout(hallRack), line('concede'), line('next-frame')], { table: { spots: hall.spots } }],
  ['with no rack seen, the real spot is accepted', [layout(hallBalls), seen(RED), seen(pot('black')), playWith(hallBalls.slice(0, -1))], { scores: [9, 0], proposals: [] }],
  ['and so is the real D', [layout(hallBalls), seen('red +white'), playWith(moving(hallBalls, 'white', -485, 150))], { scores: [0, 5], proposals: [] }],
])

cases('spotting', MATCH, [
  ['it shows where', blackDown, { placements: [{ ...onSpot('black'), at: null, placed: false }], difference: null }],
  ['and how far off', [...blackDown, layout(blackOff(60))], { placements: [{ at: { y: 60 }, offMm: 60, placed: false }], difference: null }],
  ['and confirms', [...blackDown, layout(blackOff(60)), layout(blackOff(18))], { placements: [{ offMm: 18, placed: true }], spot: [], difference: null }],
  ['until the next stroke', [...blackDown, layout(oneRed), seen('red')], { placements: [] }],
  ['a ball first seen back at the stroke is spotted', [...blackDown, playWith(blackOff(18))], { scores: [9, 0], proposals: [] }],
  ['so is one that the striker hid', [...blackDown, seen('red', { before: without(oneRed, 'black'), after: oneRed })], { foul: null, proposals: [] }],
  ['playing without it is a foul', [...blackDown, playWith(without(oneRed, 'black'))], { ...fouled(7, 'not-spotted'), scores: [1, 7] }],
  ['but only once, and an oversight is nobody’s', [...blackDown, playWith(without(oneRed, 'black')), seen('yellow', { before: without(without(oneRed, 'black'), 'red') })], { scores: [1, 7], proposals: [] }],
  ['a wrongly spotted colour is no foul, and stays', [...blackDown, playWith(blackOff(200))], { scores: [9, 0], proposals: [], spot: [] }],
  ['a spot that is all but taken is theirs to judge', [line('start', { ...MATCH, position: { on: 'colour', balls: [WHITE, at('red', TABLE.spots.black.x, D - 3), at('black', 0, 400)] } }), seen(pot('black')), seen('red', { before: [WHITE, at('red', TABLE.spots.black.x, D - 3), onSpot('black')] })], { foul: null, proposals: [] }],
])
const wrongly = [...blackDown, playWith(blackOff(200))]
const unspotted = [...blackDown, playWith(without(oneRed, 'black'))]
cases('spotting, casual', CASUAL, [
  ['it is proposed', unspotted, { scores: [9, 0], proposals: { length: 1 } }],
  ['one tap calls it', [...unspotted, tap('Foul: the black was not spotted')], { scores: [1, 7], proposals: [] }],
  ['playing on declines it', [...unspotted, seen('pink')], { scores: [9, 0], proposals: [] }],
])
cases('wrongSpot: claim', AMERICAN, [
  ['a little wrong is only proposed', [...blackDown, playWith(blackOff(50))], { protestOpen: false, proposals: labelled('Foul: the black was wrongly spotted') }],
  ['the opponent may claim', wrongly, { scores: [9, 0], protestOpen: true, proposals: { length: 1 } }],
  ['and does', [...wrongly, tap('Claim the wrong spotting')], { scores: [8, 7] }],
  ['for a ball not spotted too', [...blackDown, playWith(without(oneRed, 'black'))], { protestOpen: true }],
])
cases('wrongSpot: automatic', { ...AMERICAN, options: { wrongSpot: 'automatic' } }, [['it is called', wrongly, fouled(7, 'wrongly-spotted')]])
cases('all-in-one', { game: 'all-in-one', preset: 'match' }, [['has no such foul', wrongly, { scores: [9, 0], proposals: [] }]])

const missed = [layout(LATE), seen('blue', { after: moving(moving(LATE, 'white', 100, 100), 'blue', 300, -300) })]
cases('replacing the balls after a miss', MATCH, [
  ['each has its place and its distance', [...missed, choose('replace')], { placements: [{ ...WHITE, offMm: 640 }, { ...onSpot('blue'), offMm: 424 }] }],
  ['a ball is confirmed within a few millimetres', [...missed, choose('replace'), layout(moving(moving(LATE, 'white', -300, 612), 'blue', 3, 0))], { placements: [{ offMm: 12, placed: false }, { placed: true }], difference: null }],
  ['putting them back with nothing pressed is the choice', [...missed, layout(LATE), seen(RED)], { scores: [1, 5] }],
  ['playing on is not', [...missed, seen(RED)], { scores: [0, 6] }],
])

cases('the cue ball in hand', MATCH, [
  ['a warning shows before the stroke', [...inOff, layout(moving(LATE, 'white', TABLE.baulkLineX + 100, 100))], { cueBallOutsideMm: 100, difference: null }],
  ['just over the line is within the markings', [...inOff, fromHand(TABLE.baulkLineX + 15, 100)], { scores: [0, 5], proposals: [] }],
  ['farther is proposed', [...inOff, fromHand(TABLE.baulkLineX + 45, 100)], { scores: [0, 5], proposals: labelled('Foul: the cue ball was outside the D') }],
  ['plainly out is called', [...inOff, fromHand(-1200, 500)], { ...fouled(4, 'misplaced-cue-ball'), scores: [4, 4] }],
  ['but only proposed on the first stroke seen', [playWith(moving(RACK, 'white', 0, 400))], { scores: [1, 0], proposals: { length: 1 } }],
])

const handled = (more) => [layout(LATE), seen(RED, more)]
cases('hands in a stroke', MATCH, [
  ['a touched ball', handled({ touched: ['pink'] }), fouled(6, 'touched-ball')],
  ['fetching the ball potted is none', handled({ touched: ['red'] }), { scores: [1, 0], proposals: [] }],
  ['a jump that two cameras saw', handled({ jumped: 'blue' }), fouled(4, 'jump')],
  ['playing while balls move', handled({ ballsMoving: true }), fouled(4, 'balls-moving')],
  ['striking the wrong ball', [layout(LATE), seen('blue>red', { struck: 'blue' })], { scores: [0, 7], question: { text: 'Which ball did the cue strike?' } }],
  ['unless a person says that it was the cue ball', [layout(LATE), seen('blue>red', { struck: 'blue' }), (referee) => answer(viewOf(referee).question.entry, 1)], { scores: [0, 0], striker: 1, question: null }],
  ['but not when the frame may have been given up', [line('start', { ...MATCH, position: { balls: LATE, scores: [90, 0] } }), seen('blue>red', { struck: 'blue' })], { scores: [90, 0], proposals: { length: 1 } }],
  ['rolling a colour to its spot is none', [...blackDown, seen('|black', { struck: 'black', before: blackOff(500) })], { scores: [8, 0], notice: expect.stringContaining('being put in its place') }],
])
cases('hands in a stroke, casual', CASUAL, [
  ['are proposed', handled({ touched: ['pink'], ballsMoving: true }), { scores: [1, 0], proposals: labelled('Foul: the pink was touched', 'Foul: balls were still moving') }],
  ['unless the stroke is a dearer foul already', [layout(LATE), seen('black', { touched: ['pink'] })], { scores: [0, 7], proposals: [] }],
  ['striking the wrong ball may be tidying up', [layout(LATE), seen('blue>red', { struck: 'blue' })], { scores: [0, 0] }],
  ['until one tap calls it', [layout(LATE), seen('blue>red', { struck: 'blue' }), tap('Foul: the blue was played as the cue ball')], { scores: [0, 7] }],
])

const onTheLip = at('red', 1770, 875)
const lip = [layout([...oneRed, onTheLip]), seen('red')]
const drop = (t) => layout(oneRed, { t, dropped: [{ ball: 'red', pocket: 'black-left' }] })
cases('a late drop', CASUAL, [
  ['within 3 s is a pot', [...lip, drop(11)], { scores: [1, 0], reds: 1, difference: null }],
  ['later it is replaced', [...lip, drop(20)], { scores: [0, 0], placements: [near('red', 1770, 875)], difference: null }],
  ['and confirmed', [...lip, drop(20), layout([...oneRed, onTheLip])], { placements: [{ placed: true }], spot: [] }],
  ['during a stroke, it is proposed that the balls go back', [...lip, seen('', { events: [{ type: 'contact', balls: ['white', 'blue'] }, { type: 'pot', ball: 'red', pocket: 'black-left' }] }), tap('Balls back: a red dropped by itself')], { scores: [5, 0], reds: 2 }],
])
}
