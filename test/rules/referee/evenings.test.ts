// Things that happen at a table and are not play. None may make a false score.
import { expect, test } from 'vitest'
import { createReferee, viewOf } from '../../../rules/referee/referee'
import { WHITE, at, colours, line, pot, reds } from '../notation'
import { CASUAL, LATE, MATCH, RACK, RED, answer, cases, layout, moving, seen, step, tap, without } from './driver'

const NOTHING = { scores: [0, 0], foul: null }
const OPEN = [WHITE, ...reds(15), ...colours()]
const underWay = [layout(RACK), seen('red', { after: OPEN }), seen(RED)]
const hopeless = [line('start', { ...MATCH, handicap: [200, 0] }), ...underWay]
const breakOff = seen(RED, { before: RACK })
const shifted = (balls) => balls.map((ball) => ({ ...ball, x: ball.x - 100, y: ball.y + 200 }))
const played = [layout(LATE), seen('red')]
const knocked = [...played, layout(shifted(LATE))]
const oneRed = LATE.toSpliced(1, 1)
const labelled = (...labels) => labels.map((label) => ({ label }))
const rolledBack = seen('|white', { before: moving(RACK, 'white', 1200, 700), after: RACK })

const clustered = moving(LATE, 'pink', 60, 0)

// prettier-ignore
{
cases('the cue ball in hand', MATCH, [
  ['rolled up the table to the breaker', [rolledBack], { ...NOTHING, begun: false, proposals: labelled('That was a stroke: score it') }],
  ['in a later frame', [...played, line('concede'), rolledBack], { ...NOTHING, frame: 2 }],
  ['rolled back after an in-off', [layout(LATE), seen('red +white'), seen('|white', { before: LATE })], { scores: [0, 4], inHand: 'd' }],
  ['nudged in the D', [layout(RACK), seen('', { after: moving(RACK, 'white', -1120, 100) })], NOTHING],
  ['one tap says that it was a stroke', [rolledBack, tap('That was a stroke: score it')], { scores: [0, 4] }],
  ['the break-off withdraws the offer', [rolledBack, seen(RED)], { scores: [1, 0], proposals: [], notice: null }],
  ['a break-off that misses everything is a foul', [layout(RACK), seen('|white', { after: moving(RACK, 'white', 0, 500) })], { scores: [0, 4] }],
])

cases('between frames', MATCH, [
  ['balls are knocked about', [...played, line('concede'), seen('pink +pink'), seen('+white')], { ...NOTHING, frames: [1, 0], proposals: [], difference: null }],
  ['even after the next frame was pressed', [...played, line('concede'), line('next-frame'), ...Array(5).fill(seen('pink', { before: LATE }))], { ...NOTHING, frame: 2 }],
])

cases('a rack with nothing pressed', MATCH, [
  ['is offered each meaning', [...underWay, layout(RACK)], { scores: [0, 1], difference: { kind: 'racked', fixes: labelled('Frame to Player 2', 'Frame to Player 1', 'Re-rack') } }],
  ['one tap gives the frame', [...underWay, layout(RACK), tap('Frame to Player 2')], { ...NOTHING, frames: [0, 1], striker: 1, difference: null }],
  ['rolling the cue ball past it decides nothing', [...underWay, rolledBack], { scores: [0, 1], difference: { kind: 'racked' } }],
  ['breaking off in an open frame is a re-rack, and asks', [...underWay, breakOff], { scores: [1, 0], frames: [0, 0], question: { answers: labelled('Re-rack', 'Frame to Player 2', 'Frame to Player 1') } }],
  ['the answer passes the break on too', [...underWay, breakOff, answer(5, 1)], { scores: [0, 1], frames: [0, 1], question: null }],
  ['with snookers needed it was conceded, and asks', [...hopeless, breakOff], { frames: [1, 0], scores: [200, 1], question: { answers: { length: 3 } } }],
  ['a knock-up wins no frame', [layout([WHITE, ...colours('pink')]), seen(''), seen('pink'), seen(''), seen('pink'), seen(''), breakOff], { frames: [0, 0], reds: 14 }],
  ['even if it clears the table', [layout([WHITE, ...colours('black')]), seen(pot('black')), layout(RACK)], { frames: [0, 0], begun: false }],
  ['a pack that play has hardly opened is no new rack', [layout(RACK), seen(RED), seen('pink'), seen('red')], { scores: [1, 0], difference: null, question: null }],
])

cases('balls moved about in a frame', MATCH, [
  ['strokes are held', [...knocked, seen('pink'), seen('')], { ...NOTHING, difference: { kind: 'disturbed' }, proposals: labelled('Score the last 2 strokes') }],
  ['one tap scores them', [...knocked, seen(RED), tap('That was a stroke: score it')], { scores: [0, 1], difference: null }],
  ['or accepts the table', [...knocked, tap('Play on as the balls lie'), seen(RED)], { scores: [0, 1], difference: null }],
  ['three in a row show that the frame goes on', [...knocked, seen(RED, { before: shifted(LATE) }), ...Array(2).fill(seen('pink', { before: shifted(LATE).toSpliced(1, 1) }))], { scores: [0, 7], notice: null, difference: null }],
  ['but not with reds fetched from the pockets', [...played, ...Array(5).fill(seen('pink', { before: OPEN }))], NOTHING],
])

cases('the table and the score disagree', MATCH, [
  ['a ball lifted for cleaning shows', [...played, layout(without(LATE, 'pink'))], { ...NOTHING, difference: { text: 'The table lacks the pink.' } }],
  ['until it is back', [...played, layout(without(LATE, 'pink')), layout(moving(LATE, 'pink', 897, 4))], { ...NOTHING, difference: null }],
  ['one in a cluster that is only read better has not moved', [layout(clustered), seen(''), layout(moving(clustered, 'blue', 0, 20))], { difference: null }],
  ['though one that lies alone has', [layout(LATE), seen(''), layout(moving(LATE, 'blue', 0, 20))], { difference: { text: 'The blue has been moved.' } }],
  ['unless vision says that it only measured again', [layout(LATE), seen(''), { ...layout(moving(LATE, 'blue', 0, 20)), remeasured: true }], { difference: null }],
  ['which does not put back one that was moved', [layout(LATE), seen(''), layout(moving(LATE, 'blue', 0, 20)), { ...layout(moving(LATE, 'blue', 0, 26)), remeasured: true }], { difference: { text: 'The blue has been moved.' } }],
  ['a ball moved shows where it goes back', [...played, layout(moving(LATE, 'blue', 0, 80))], { ...NOTHING, difference: { moved: [{ colour: 'blue', x: 0, y: 0, offMm: 80 }] } }],
  ['and the foul is one tap, offered once', [...played, layout(moving(LATE, 'blue', 0, 80)), tap('Foul: Player 2 touched the blue')], { scores: [5, 0], difference: { fixes: { length: 1 } } }],
  ['a pot that was not seen', [layout(LATE), seen('red', { after: oneRed }), tap('A red was potted')], { scores: [1, 0], reds: 1, difference: null }],
  ['found some strokes later', [layout(LATE), seen('red', { after: oneRed }), seen('red', { before: oneRed }), tap('A red was potted')], { scores: [1, 0], striker: 0, difference: null }],
  ['a pot that never was', [layout(LATE), seen(RED), layout(LATE), tap('A red was not potted')], { ...NOTHING, reds: 2, difference: null }],
  ['a red lost for good', [...played, layout(oneRed), tap('Play on as the balls lie')], { ...NOTHING, reds: 1, difference: null }],
  ['which can be undone', [...played, layout(oneRed), tap('Play on as the balls lie'), line('undo')], { reds: 2 }],
  ['with no red left, the yellow is no foul', [...played, seen(pot('yellow'), { before: without(LATE, 'red') })], { scores: [0, 2], on: ['green'], question: { answers: labelled('The table', 'The score') } }],
  ['unless they say that the score was right', [...played, seen(pot('yellow'), { before: without(LATE, 'red') }), answer(3, 1)], { scores: [4, 0], reds: 2 }],
  ['a red that the score had lost may be potted', [layout([WHITE, ...colours()]), seen('yellow'), seen(RED, { before: oneRed })], { scores: [0, 1], notice: null }],
  ['a colour spotted by mistake does not score twice', [layout([WHITE, ...colours()]), seen(pot('yellow')), seen(pot('yellow'), { before: [WHITE, ...colours()] })], { scores: [2, 0] }],
  ['chalk taken for a second blue changes nothing', [...played, layout([...LATE, at('blue', 900, -700)])], { difference: null, remaining: 43 }],
  ['nor does a dark table that is lit again', [...played, layout([]), layout(LATE), seen(RED)], { scores: [0, 1], difference: null }],
])

const jaws = at('white', -1760, -860)
cases('the shoot-off', { game: 'all-in-one' }, [
  ['a ball rolled back to baulk is no try', [...played, line('impossible-shot'), seen('|white', { before: [WHITE], after: [jaws] })], { shootOffShot: 1, calls: { 0: { type: 'impossible-shot' } } }],
  ['nor is one rolled while another waits in the jaws', [...played, line('impossible-shot'), seen('|blue', { before: [jaws, at('blue', 0, 0)], after: [jaws, at('blue', 500, 0)] })], { calls: { 0: { type: 'impossible-shot' } } }],
  ['either pocket is confirmed', [...played, line('impossible-shot'), layout([at('white', -1760, 860)])], { placements: [{ placed: true }] }],
])
}

test('a match with no set length gives way to a new one after 99 frames', () => {
  let referee = createReferee(CASUAL)
  for (let frame = 0; frame < 100; frame++) referee = [line('concede'), layout(RACK)].reduce(step, referee)
  expect(viewOf(referee).frame).toBe(2)
})
