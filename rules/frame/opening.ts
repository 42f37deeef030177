import { COLOURS, countOf, distanceMm, REDS_IN_A_SET, SPOTTED_COLOURS, type Ball } from '../balls'
import type { Game } from '../games/game'
import { gameById, resolveOptions } from '../games/registry'
import { VALUES, coloursAmong, findBall, objectBalls } from '../games/values'
import { AREA_WORDS } from '../geometry/areas'
import { measuredSpots } from '../geometry/markings'
import { checkWithinTable } from '../geometry/positions'
import { InputError } from '../input-error'
import { matchSetupSchema, type MatchSetup } from '../match/setup'
import { resolveTable } from '../match/table-presets'
import type { EntryOf } from '../script/entries'
import { rack, type Table } from '../table'
import { ballDue } from './ball-on'
import { NO_BREAK, NO_MISSES, checkPlayer, scoreWords, type Frame, type Ruling, type Terms } from './frame'
import { oneSet, respot } from './layout'
import { plainVerdict } from './verdict'

function checkBalls(table: Table, balls: readonly Ball[], where: string): void {
  if (objectBalls(balls).length === 0) throw new InputError(`${where}: there is no object ball`)
  for (const colour of COLOURS) {
    const [count, most] = [countOf(balls, colour), colour === 'red' ? REDS_IN_A_SET : 1]
    if (count > most) throw new InputError(`${where}: there are ${count} ${colour} balls, and a set has ${most}`)
  }
  checkWithinTable(table, balls)
}

function ownRack(table: Table, balls: readonly Ball[]): Ball[] {
  checkBalls(table, balls, 'rack')
  const racked = objectBalls(balls)
  const overlapping = racked.find((a) => racked.some((b) => a !== b && distanceMm(a, b) < table.ballDiameter))
  if (overlapping) throw new InputError(`rack: the ${overlapping.colour} overlaps another ball`)
  return racked
}

function checkFormat({ bestOf, frameCount, aggregate, reds, rack: own, shotClock }: MatchSetup, game: Game): void {
  if (bestOf && frameCount) throw new InputError('give bestOf or frameCount, not both')
  if (aggregate && !frameCount) throw new InputError('aggregate needs a frameCount')
  if (reds && own && countOf(own, 'red') !== reds) throw new InputError(`reds: the rack has ${countOf(own, 'red')}`)
  if (shotClock && game.timing) throw new InputError(`shotClock: ${game.title} has its own clocks`)
}

export function resolveTerms(setup: MatchSetup): Terms {
  const game = gameById(setup.game)
  checkFormat(setup, game)
  const { shotClock } = setup
  const options = resolveOptions(game, setup.options, setup.preset)
  const table = resolveTable(setup.table)
  return {
    setup,
    game,
    table,
    knownSpots: measuredSpots(setup),
    options,
    house: game.houseRules(options),
    timing: game.timing ?? (shotClock ? { shotS: () => shotClock } : null),
    players: setup.players ?? ['Player 1', 'Player 2'],
    handicap: setup.handicap ?? [0, 0],
    rack: setup.rack ? ownRack(table, setup.rack) : rack(table, setup.reds ?? game.reds),
  }
}

/** The same rotation, starting from another player. */
export function orderFrom(order: readonly number[], breaker: number): number[] {
  const place = order.indexOf(breaker)
  return [...order.slice(place), ...order.slice(0, place)]
}

export function rackedFrame(
  { terms, order, aggregate }: Pick<Frame, 'terms' | 'order' | 'aggregate'>,
  call: string,
): Ruling {
  const inHand = terms.game.breakOffFrom
  const frame: Frame = {
    terms,
    aggregate,
    order,
    balls: terms.rack,
    camera: { located: false, toSpot: [] },
    atBreakOff: true,
    scores: terms.handicap,
    striker: order[0],
    inHand,
    afterRed: false,
    freeBall: false,
    declared: {},
    offer: null,
    lot: null,
    lotWinner: null,
    ...NO_BREAK,
    highestBreaks: terms.players.map(() => 0),
    topBreaker: null,
    misses: NO_MISSES,
    last: null,
    phase: { kind: 'play' },
    over: false,
    winner: null,
  }
  const text = `${terms.players[order[0]]} to break, with the cue ball ${AREA_WORDS[inHand]}.`
  return { frame, verdict: plainVerdict(call, 'break-off', text) }
}

type Position = NonNullable<EntryOf<'start'>['position']>

function withBreaks(frame: Frame, { break: run = 0, highestBreaks: given = frame.highestBreaks }: Position): Frame {
  if (given.length !== frame.terms.players.length) {
    throw new InputError('position: highestBreaks needs one number for each player')
  }
  const highestBreaks = given.with(frame.striker, Math.max(run, given[frame.striker]))
  const highest = Math.max(...highestBreaks)
  const first = highestBreaks.indexOf(highest)
  // Of equal breaks, nothing says which came first.
  return {
    ...frame,
    break: run,
    highestBreaks,
    topBreaker: first === highestBreaks.lastIndexOf(highest) ? first : null,
  }
}

function inPosition(racked: Frame, { balls, scores, striker, on, inHand }: Position): Frame {
  checkBalls(racked.terms.table, balls, 'position')
  const frame: Frame = {
    ...racked,
    balls,
    camera: { located: true, toSpot: [] },
    atBreakOff: false,
    scores: scores ?? racked.scores,
    striker: checkPlayer(racked.terms, striker ?? racked.striker),
    inHand: inHand ?? null,
  }
  if (!on || on === ballDue(frame)) return frame
  if (on === 'colour' ? coloursAmong(balls).length === 0 : !findBall(balls, on)) {
    throw new InputError(`position: ${on} is on, but there is no ${on} on the table`, `there is no ${on} on the table`)
  }
  // A colour that is not the next in order can only have been nominated after a red.
  return { ...frame, afterRed: true, declared: on === 'colour' ? {} : { nominated: on } }
}

export function firstFrame(start: EntryOf<'start'>): Ruling {
  const [setup, position] = [matchSetupSchema.parse(start), start.position]
  const terms = resolveTerms(setup)
  const order = orderFrom([...terms.players.keys()], checkPlayer(terms, setup.breaker ?? 0))
  const racked = rackedFrame({ terms, order, aggregate: null }, terms.game.title)
  if (!position) return { ...racked, frame: { ...racked.frame, lot: 'break-off' } }
  const frame = withBreaks(inPosition(racked.frame, position), position)
  const text = `${terms.players[frame.striker]} to play, from the balls as they lie.`
  return { frame, verdict: plainVerdict(terms.game.title, 'position', text) }
}

/** With no camera, the number of reds and the ball on say which balls are left. Their places are only assumed. */
function ballsByCount(racked: Frame, reds: number, on: Position['on']): readonly Ball[] {
  const lowest = reds === 0 && on && on !== 'colour' ? VALUES[on] : 0
  const colours = SPOTTED_COLOURS.filter((colour) => VALUES[colour] >= lowest)
  const triangle = rack(racked.terms.table, reds).filter(({ colour }) => colour === 'red')
  return respot({ ...racked, balls: triangle }, colours).frame.balls
}

/** Play goes on from a score that the players give. */
export function setScore(before: Frame, entry: EntryOf<'set-score'>): Ruling {
  if (before.over) throw new InputError(`the ${before.terms.game.frameWord} is over`)
  const { terms, lotWinner, highestBreaks } = before
  const racked = { ...rackedFrame(before, '').frame, lotWinner, highestBreaks }
  const reds =
    entry.reds ?? (entry.on && entry.on !== 'red' && entry.on !== 'colour' ? 0 : countOf(before.balls, 'red'))
  const position = { ...entry, balls: entry.balls ? oneSet(entry.balls) : ballsByCount(racked, reds, entry.on) }
  const placed = withBreaks(inPosition(racked, position), position)
  const frame = { ...placed, camera: { located: entry.balls !== undefined, toSpot: [] } }
  const text = `${terms.players[frame.striker]} to play.`
  return { frame, verdict: plainVerdict(`Score set: ${scoreWords(frame.scores)}`, 'set-score', text) }
}
