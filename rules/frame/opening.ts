import { COLOURS, REDS_IN_A_SET, distanceMm, type Ball } from '../balls'
import { gameById, resolveOptions } from '../games/registry'
import { coloursAmong, countOf, findBall, objectBalls } from '../games/values'
import type { Area } from '../geometry/areas'
import { measuredSpots } from '../geometry/markings'
import { checkWithinTable } from '../geometry/positions'
import { InputError } from '../input-error'
import { matchSetupSchema, type MatchSetup } from '../match/setup'
import { resolveTable } from '../match/table-presets'
import type { EntryOf } from '../script/entries'
import { rack, type Table } from '../table'
import { ballDue } from './ball-on'
import { NO_BREAK, NO_MISSES, checkPlayer, type Frame, type Ruling, type Terms } from './frame'
import { plainVerdict } from './verdict'

export const AREA_WORDS: Readonly<Record<Area, string>> = {
  d: 'in the D',
  'behind-break-line': 'behind the break line',
  anywhere: 'anywhere on the table',
}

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

export function resolveTerms(setup: MatchSetup): Terms {
  const game = gameById(setup.game)
  const table = resolveTable(setup.table)
  return {
    setup,
    game,
    table,
    knownSpots: measuredSpots(setup),
    options: resolveOptions(game, setup.options, setup.preset),
    players: setup.players ?? ['Player 1', 'Player 2'],
    handicap: setup.handicap ?? [0, 0],
    rack: setup.rack ? ownRack(table, setup.rack) : rack(table, game.reds),
  }
}

/** The same rotation, starting from another player. */
export function orderFrom(order: readonly number[], breaker: number): number[] {
  const place = order.indexOf(breaker)
  return [...order.slice(place), ...order.slice(0, place)]
}

export function rackedFrame(terms: Terms, order: readonly number[], call: string): Ruling {
  const inHand = terms.game.breakOffFrom
  const frame: Frame = {
    terms,
    order,
    balls: terms.rack,
    located: false,
    toSpot: [],
    atBreakOff: true,
    scores: terms.handicap,
    striker: order[0],
    inHand,
    afterRed: false,
    freeBall: false,
    declared: {},
    offer: null,
    lot: null,
    ...NO_BREAK,
    highestBreaks: terms.players.map(() => 0),
    topBreaker: null,
    misses: NO_MISSES,
    last: null,
    phase: { kind: 'play' },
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
    located: true,
    atBreakOff: false,
    scores: scores ?? racked.scores,
    striker: checkPlayer(racked.terms, striker ?? racked.striker),
    inHand: inHand ?? null,
  }
  if (!on || on === ballDue(frame)) return frame
  if (on === 'colour' ? coloursAmong(balls).length === 0 : !findBall(balls, on)) {
    throw new InputError(`position: ${on} is on, but there is no ${on} on the table`)
  }
  // A colour that is not the next in order can only have been nominated after a red.
  return { ...frame, afterRed: true, declared: on === 'colour' ? {} : { nominated: on } }
}

export function firstFrame(start: EntryOf<'start'>): Ruling {
  const [setup, position] = [matchSetupSchema.parse(start), start.position]
  const terms = resolveTerms(setup)
  const order = orderFrom([...terms.players.keys()], checkPlayer(terms, setup.breaker ?? 0))
  const racked = rackedFrame(terms, order, terms.game.title)
  if (!position) return { ...racked, frame: { ...racked.frame, lot: 'break-off' } }
  const frame = withBreaks(inPosition(racked.frame, position), position)
  const text = `${terms.players[frame.striker]} to play, from the balls as they lie.`
  return { frame, verdict: plainVerdict(terms.game.title, 'position', text) }
}
