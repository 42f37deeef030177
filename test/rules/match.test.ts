import { describe } from 'vitest'
import { WHITE, at, choose, clearance, colours, foul, line, near, position, pot, rules, setup } from './notation'

const RED = pot('red')
const NEXT = line('next-frame')
const lostBy = (player) => line('concede', { player })
const bestOf3 = setup({ bestOf: 3 })
const doubles = setup({ players: ['Ann', 'Bob', 'Cat', 'Dev'] })

// prettier-ignore
describe('matches', () => rules('international', [
  ['the break alternates, whoever won', [lostBy(1), NEXT], { frame: 2, frames: [1, 0], striker: 1, scores: [0, 0], reds: 15 }],
  ['and alternates back', [lostBy(1), NEXT, lostBy(1), NEXT], { frame: 3, striker: 0, matchWinner: null }],
  ['the winner of the lot may give the break away', [line('lot', { winner: 0 }), choose('go-second'), lostBy(0), NEXT], { striker: 0 }],
  ['a lot comes before the break-off', ['red', line('lot', { winner: 0 })], /nothing for a lot/],
  ['the first breaker may be named', [setup({ breaker: 1 })], { striker: 1 }],
  ['a best of three goes on at one all', [bestOf3, lostBy(1), NEXT, lostBy(0)], { frames: [1, 1], matchWinner: null }],
  ['and ends at two', [bestOf3, lostBy(0), NEXT, lostBy(0)], { frames: [0, 2], matchWinner: 1, codes: ['conceded', 'match-won'] }],
  ['no frame follows the match', [setup({ bestOf: 1 }), lostBy(0), NEXT], /match is over/],
  ['nor an unfinished frame', [NEXT], /not over/],
  ['a handicap starts every frame', [setup({ handicap: [0, 14] }), RED, lostBy(0), NEXT], { scores: [0, 14] }],
  ['and survives a re-rack', [setup({ handicap: [0, 14] }), RED, line('re-rack')], { scores: [0, 14] }],
  ['the match may be conceded in a frame', [bestOf3, line('concede', { player: 0, match: true })], { phase: 'over', winner: 1, matchWinner: 1 }],
  ['or between frames, from in front', [bestOf3, lostBy(1), line('concede', { player: 0, match: true })], { frames: [1, 0], matchWinner: 1 }],
  ['a start line begins afresh', [lostBy(1), NEXT, RED, line('start', { game: 'six-red' })], { frames: [0, 0], striker: 0, reds: 6 }],
]))

// prettier-ignore
describe('doubles', () => rules('american-1965', [
  ['the four play in turn, and partners share a score', [doubles, RED, 'blue |blue', 'red |red', RED], { striker: 2, scores: [2, 0], highestBreaks: [1, 0, 1, 0] }],
  ['the order comes round', [doubles, ...Array(4).fill('red |red')], { striker: 0 }],
  ['a refused shot goes back to the player who fouled', [doubles, 'red |red', '', choose('play-again')], { striker: 1, scores: [7, 0] }],
  ['and the rotation then holds', [doubles, '', choose('play-again'), 'red |red'], { striker: 1 }],
  ['a partner’s foul costs the side but not the visit', [doubles, RED, foul('touched-ball', { player: 2 })], { scores: [1, 7], striker: 0, break: 1 }],
  ['a partner playing out of turn costs the visit', [doubles, foul('out-of-turn', { player: 2 })], { scores: [0, 7], striker: 1 }],
  ['a side wins', [doubles, lostBy(3)], { winner: 0, call: 'Frame to Ann and Cat' }],
  ['the order may change between frames', [doubles, lostBy(0), line('next-frame', { order: [3, 2, 1, 0] }), 'red |red'], { striker: 2 }],
  ['but not the side to break', [doubles, lostBy(0), line('next-frame', { order: [0, 1, 2, 3] })], /side 1 first/],
]))

// prettier-ignore
describe('starts', () => rules('international', [
  ['a position has the cue ball in play', [clearance('blue', [56, 63])], { inHand: null, on: ['blue'], scores: [56, 63] }],
  ['a named colour among reds has been nominated', [position([WHITE, at('red', 0, 300), ...colours()], { on: 'pink' }), pot('pink')], { on: ['red'], scores: [6, 0] }],
  ['a smaller table has its own spots', [setup({ table: '5x10' }), RED, pot('pink')], { spot: [near('pink', 2845 / 4, 0)] }],
  ['a break goes on', [position([WHITE, at('red', 0, 300), ...colours()], { scores: [20, 30], break: 16, highestBreaks: [4, 30] }), pot('red')], { break: 17, highestBreaks: [17, 30] }],
  ['each player has a highest break', [position([WHITE, ...colours()], { highestBreaks: [8] })], /one number for each player/],
  ['the ball on must be there', [position([WHITE, ...colours()], { on: 'red' })], /no red on the table/],
  ['a set has one blue', [position([at('blue', 0, 0), at('blue', 0, 300)])], /2 blue balls/],
  ['balls lie on the table', [position([at('blue', 9000, 0)])], /outside the table/],
  ['racked balls cannot overlap', [setup({ rack: [at('red', 0, 0), at('blue', 30, 0)] })], /overlaps/],
  ['an option belongs to its game', [setup({ options: { cushion: 'any-time' } })], /no option "cushion"/],
  ['and has one of its values', [setup({ options: { miss: 'often' } })], /"often" is not one of never, ask, by-the-book/],
]))
