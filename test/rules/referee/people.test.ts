// Nominations, repairs and scoring by hand.
import { describe, expect, test } from 'vitest'
import { step as stepFrom } from '../../../rules/geometry/potting'
import { overrulesFor, viewOf } from '../../../rules/referee/referee'
import { D, WHITE, at, colours, fouled, line, onSpot, pot, reds } from '../notation'
import { AMERICAN, CASUAL, LATE, MATCH, RACK, RED, answer, cases, layout, run, seen, step, tap } from './driver'

const towards = ({ x, y }) => Math.atan2(y - WHITE.y, x - WHITE.x)
const [AT_BLUE, AT_GREEN] = [towards(onSpot('blue')), towards(onSpot('green'))]
const aim = (angle) => line('aim', { angle })
const onAColour = [layout(LATE), seen(RED)]
const after = (balls) => [layout(LATE), seen(RED, { after: balls })]
const snookered = [layout([at('white', -100, 0), at('red', 400, 0), ...colours()]), seen('')]
const touching = layout([WHITE, { ...WHITE, colour: 'red', x: WHITE.x + D + 1 }, ...colours()])
const other = line('other-player')
const labelled = (...labels) => labels.map((label) => ({ label }))

// prettier-ignore
{
cases('the nomination', CASUAL, [
  ['follows the cue', [...onAColour, aim(AT_BLUE), aim(AT_GREEN)], { nomination: { ball: 'green', from: 'cue' }, nominated: null, on: { length: 6 } }],
  ['which is no undo step', [...onAColour, aim(AT_BLUE), line('undo')], { scores: [0, 0], nomination: null }],
  ['and means nothing on a red', [layout(LATE), aim(AT_BLUE)], { nomination: null, begun: false }],
  ['a red in the way is no nomination', [...onAColour, aim(0)], { nomination: null }],
  ['one tap overrides it', [...onAColour, line('nominate', { ball: 'pink' }), aim(AT_BLUE)], { nomination: { ball: 'pink', from: 'person' } }],
  ['a sitter is obvious', after([at('white', 0, 300), ...reds(1), ...colours('pink'), at('blue', 0, 700), ...colours().slice(0, 3)]), { nomination: { ball: 'blue', from: 'obvious' } }],
  ['a guess never makes a foul', [...onAColour, seen(pot('pink'), { aim: AT_BLUE })], { scores: [7, 0], proposals: labelled('Foul: the shot was on the blue') }],
  ['but a person may', [...onAColour, seen(pot('pink'), { aim: AT_BLUE }), tap('Foul: the shot was on the blue')], { scores: [1, 6], proposals: [] }],
  ['and his own word binds him', [...onAColour, line('nominate', { ball: 'blue' }), seen(pot('pink'))], fouled(6, 'wrong-ball-first', 'wrong-ball-potted')],
  ['the cue prices a miss', [...onAColour, aim(AT_BLUE), seen('')], fouled(5, 'no-hit')],
  ['the aim at the strike is the later', [...onAColour, aim(AT_BLUE), seen('', { aim: AT_GREEN })], fouled(4, 'no-hit')],
  ['the line of the ball outweighs that of the cue', [...onAColour, seen('', { aim: AT_GREEN, paths: [{ colour: 'white', points: [{ t: 0, ...WHITE }, { t: 0.2, ...stepFrom(WHITE, AT_BLUE, 300) }] }] })], fouled(5, 'no-hit')],
  ['with no aim seen it costs 7', [...onAColour, seen('')], fouled(7, 'no-hit')],
])

cases('choices made by playing', CASUAL, [
  ['straight at a colour takes the free ball', [...snookered, seen(pot('blue'))], { scores: [0, 5], proposals: labelled('Foul: no free ball was taken') }],
  ['unless they say otherwise', [...snookered, seen(pot('blue')), tap('Foul: no free ball was taken')], { scores: [5, 4], proposals: [] }],
  ['off a cushion it is a failed escape', [...snookered, seen('|white pink')], { scores: [6, 4] }],
  ['playing away from a touching red is no foul, and asks', [touching, seen('|white')], { scores: [0, 0], question: { answers: labelled('Touching', 'Not touching') } }],
  ['unless they say it was not', [touching, seen('|white'), answer(2, 1)], { scores: [0, 4] }],
  ['nothing is asked when it makes no foul', [touching, seen('red')], { question: null }],
])

const putBackIn = [layout(LATE), seen(''), seen(RED), seen(pot('black'))]
cases('the other player took that', CASUAL, [
  ['hands over the whole visit', [...putBackIn, other], { scores: [8, 4], striker: 0, break: 8 }],
  ['and later visits, when it is named', [...putBackIn, seen('red'), seen(RED), line('other-player', { entry: 3 })], { scores: [8, 5], striker: 1 }],
  ['a second tap hands it back', [...putBackIn, other, other], { scores: [0, 12], striker: 1 }],
  ['at the break-off it settles who breaks next', [layout(RACK), seen('red'), other, line('concede'), line('next-frame')], { striker: 0 }],
  ['there must be a stroke', [layout(LATE), other], { canSwapPlayer: false, notice: expect.stringContaining('no such stroke') }],
])
cases('the other player, in doubles', { ...CASUAL, players: ['A', 'B', 'C', 'D'] }, [
  ['is the offender', [...putBackIn, other], { scores: [8, 4], striker: 0 }],
])

cases('scoring by hand', CASUAL, [
  ['the keys on a red', [], { manual: labelled('Red', 'Two reds', 'No score', 'Foul 4', 'Foul 5', 'Foul 6', 'Foul 7', 'In-off') }],
  ['a break', ['Two reds', 'Black', 'Red', 'No score'].map(tap), { scores: [10, 0], striker: 1, reds: 12, difference: null }],
  ['a foul on a colour', ['Red', 'Foul 5'].map(tap), { scores: [1, 5], choices: ['play', 'play-again'] }],
  ['a foul says no more than the scorer did', ['Red', 'Foul 5'].map(tap), { reasons: [{ text: 'A foul was called. Rule: it costs the value of the ball on.' }], foul: { reasons: ['other'] } }],
  ['nor does no score', ['Red', 'No score'].map(tap), { reasons: [{ text: 'Player 1 potted nothing.' }] }],
  ['a red that drops in a foul stays down', ['Red', 'Foul 5', 'A red went in too'].map(tap), { scores: [1, 5], reds: 13, remaining: 131, choices: ['play', 'play-again'] }],
  ['and so does a second, whatever was said between', ['In-off', 'Snookered', 'A red went in too', 'A red went in too'].map(tap), { scores: [0, 4], reds: 13, inHand: 'd', choices: ['play', 'play-again', 'free-ball'] }],
  ['an in-off from a colour costs that colour', ['Red', 'In-off 5'].map(tap), { scores: [1, 5], inHand: 'd' }],
  ['an in-off', [tap('In-off')], { scores: [0, 4], inHand: 'd' }],
  ['the same match goes on when the camera fails', [...onAColour, tap('Pink'), tap('Red')], { scores: [8, 0], difference: null }],
  ['and when it comes back', [...onAColour, tap('Pink'), seen(RED, { before: [at('white', 0, 300), at('red', 9, 700), ...colours()] })], { scores: [8, 0], difference: null, proposals: [] }],
  ['old positions give no free ball', [...snookered, tap('Foul 4')], { choices: ['play', 'play-again'] }],
  ['a person does', [...snookered, tap('Foul 4'), tap('Snookered')], { choices: ['play', 'play-again', 'free-ball'] }],
])
cases('scoring by hand, in a match', MATCH, [['a miss is proposed', [tap('Foul 4'), tap('Call a miss')], { choices: ['play', 'play-again', 'replace'] }]])
cases('scoring by hand, american', AMERICAN, [['has one penalty', [], { manual: labelled('Red', 'Two reds', 'No score', 'Foul 7', 'In-off') }]])
cases('the match preset', { ...MATCH, options: { miss: 'never' } }, [['yields to a house option', [layout(LATE), seen('')], { choices: ['play', 'play-again'] }]])
}

test.each([
  ['american-1965', 147],
  ['all-in-one', 75],
  ['international', 147],
  ['six-red', 75],
])('the keys alone score a maximum in %s', (game, maximum) => {
  let referee = run({ game }, [])
  for (
    let keys;
    (keys = viewOf(referee).manual.filter(({ kind, label }) => kind === 'pot' && label !== 'Two reds')).length > 0;
  ) {
    referee = step(referee, keys.at(-1).command)
  }
  expect(viewOf(referee)).toMatchObject({ scores: [maximum, 0], winner: 0 })
})

describe('overruling', () => {
  const offered = (inputs, entry, setup = CASUAL) =>
    Object.fromEntries(overrulesFor(run(setup, inputs), entry).map(({ label, scores }) => [label, scores.join('-')]))

  test('a pot', () => {
    expect(offered([layout(LATE), seen('red pink +red')], 2)).toEqual({
      'A red was not potted': '0-0',
      'Another red was potted': '2-0',
      'The pink was hit first': '0-6',
      'Nothing was hit': '0-4',
      'The cue ball went in': '0-4',
      'It was a foul of another kind': '0-4',
      'The other player took that': '0-1',
      'It was no stroke': '0-0',
    })
  })

  test('a foul, with the score as it would now be', () => {
    const offers = offered([layout(LATE), seen('pink red +red'), seen('red')], 2)
    expect(offers).toMatchObject({ 'It was a fair stroke': '1-0', 'It was no stroke': '0-0' })
  })

  test('a missing cushion, a miss, a reported foul and a try', () => {
    expect(offered([layout(LATE), line('safety'), seen('red')], 3, AMERICAN)).toMatchObject({
      'It was a fair stroke': '0-0',
    })
    expect(offered([layout(LATE), seen('')], 2, MATCH)).toMatchObject({ 'It was not a miss': '0-4' })
    expect(offered([line('foul', { reason: 'push' })], 2)).toEqual({
      'It was Player 2': '4-0',
      'It did not happen': '0-0',
    })
    const tried = [line('impossible-shot'), line('attempt', { success: true })]
    expect(Object.keys(offered(tried, 3, { game: 'all-in-one' }))).toEqual(['It was missed', 'It did not happen'])
  })

  test('each does what it says', () => {
    const referee = run(MATCH, [layout(LATE), seen(RED), seen('pink black +white'), seen('red')])
    for (const entry of [2, 3, 4]) {
      const overrules = overrulesFor(referee, entry)
      expect(overrules.length).toBeGreaterThan(3)
      for (const { command, scores } of overrules)
        expect(viewOf(step(referee, command))).toMatchObject({ scores, notice: null })
    }
    expect([overrulesFor(referee, 1), overrulesFor(referee, 99)]).toEqual([[], []])
  })
})

// prettier-ignore
{
const pinkSpotSafety = (to) => seen('red', { after: [...LATE.toSpliced(1, 1), { colour: 'red', ...to }] })
cases('an American stroke that reaches no cushion', AMERICAN, [
  ['is proposed as a foul if it was plainly a safety', [layout(LATE), pinkSpotSafety({ x: 330, y: 600 })], { foul: null, proposals: [{ label: 'Foul: a safety that reached no cushion' }] }],
  ['which one tap calls', [layout(LATE), pinkSpotSafety({ x: 330, y: 600 }), tap('Foul: a safety that reached no cushion')], { scores: [0, 7] }],
  ['but not if it fell short of a pocket', [layout(LATE), pinkSpotSafety({ x: 1500, y: 830 })], { foul: null, proposals: [] }],
])

const hasty = [layout(LATE), seen('red |red'), seen('blue |blue', { touched: ['white'] })]
cases('not waiting after an All-in-One foul', { game: 'all-in-one' }, [
  ['may be called against either player', [...hasty, tap('Foul: Player 1 did not wait for the balls to stop')], { scores: [6, 6], striker: 1 }],
  ['the offender too', [...hasty, tap('Foul: Player 2 did not wait for the balls to stop')], { scores: [12, 0], striker: 0 }],
])

const colourWasOn = (entry) => (referee) => overrulesFor(referee, entry).find(({ label }) => label === 'A colour was on').command
const spotted = LATE.toSpliced(1, 1)
cases('a ball touched before the stroke', CASUAL, [
  ['is not taken to have been replaced because a colour was spotted', [layout(LATE), seen(RED), seen(pot('black')), layout(spotted), line('foul', { reason: 'touched-ball' }), seen(RED)], { scores: [8, 5] }],
])

cases('joining in', CASUAL, [
  ['the score is set on the balls that the camera sees', [layout(LATE), line('set-score', { scores: [40, 31], striker: 1, on: 'colour' }), seen(pot('pink'))], { scores: [40, 37], reds: 2, question: null }],
  ['or by hand', [line('set-score', { scores: [40, 31], reds: 0, on: 'pink' }), tap('Pink')], { scores: [46, 31], on: ['black'] }],
  ['any foul on a colour can be overruled as following a red', [layout(LATE), seen('red |red'), seen(pot('pink')), layout(LATE), seen(RED), colourWasOn(3)], { scores: [0, 7], striker: 1 }],
  ['a frame that cannot be saved is offered to its leader', [line('set-score', { scores: [40, 31], reds: 0, on: 'black' }), tap('Claim the frame for Player 1')], { winner: 0 }],
])
}
