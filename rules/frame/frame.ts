import type { Ball, Colour, SpottedColour } from '../balls'
import type { Game, HouseOptions } from '../games/game'
import type { Area } from '../geometry/areas'
import { InputError } from '../input-error'
import type { MatchSetup } from '../match/setup'
import type { Choice, EntryOf } from '../script/entries'
import type { Table } from '../table'
import type { Verdict } from './verdict'

/** One number for each side. */
export type Pair = readonly [number, number]

/** A match's set-up, checked and with its defaults filled in. */
export interface Terms {
  readonly setup: MatchSetup
  readonly game: Game
  readonly table: Table
  /** The spots that were measured or seen in a rack. The rest are taken from a chart. */
  readonly knownSpots: readonly SpottedColour[]
  readonly options: HouseOptions
  readonly players: readonly string[]
  readonly handicap: Pair
  readonly rack: readonly Ball[]
}

/** What the striker may choose before he plays. */
export type Offer =
  | { readonly kind: 'break-off' | 'tie-break'; readonly choices: readonly Choice[] }
  | {
      readonly kind: 'foul'
      readonly choices: readonly Choice[]
      readonly offender: number
      /** As the foul itself left the cue ball, without any privilege of the incoming player. */
      readonly inHand: Area | null
      /** After a miss: the position that `replace` returns to. */
      readonly missedFrom?: Frame
    }

/** What has been said about the coming stroke. */
interface Declared {
  readonly nominated?: Colour
  readonly safety?: boolean
  readonly touching?: readonly Colour[]
}

export interface ShootOff {
  readonly kind: 'shoot-off'
  readonly shot: 1 | 2 | 3
  /** The two who shoot, in order. */
  readonly players: Pair
  /** How the first of them did at this shot, once he has tried. */
  readonly firstSucceeded: boolean | null
}

/** Ordinary play, or a game's tie-break. A frame that is over keeps the phase in which it was won. */
type Phase = { readonly kind: 'play' } | { readonly kind: 'respotted-black' } | ShootOff

export interface Frame {
  readonly terms: Terms
  /** The order of play, from the player who broke. */
  readonly order: readonly number[]
  /** Colours due to be spotted are already in their places. The cue ball is left out while its place is unknown. */
  readonly balls: readonly Ball[]
  /** False while no line has said where the balls lie, so that they are only taken to be in the rack. */
  readonly located: boolean
  /** Balls that a hand has yet to be seen putting back. */
  readonly toSpot: readonly Ball[]
  /** Racked, with no stroke played. */
  readonly atBreakOff: boolean
  readonly scores: Pair
  readonly striker: number
  readonly inHand: Area | null
  /** The striker has just potted a red, so any colour is on. */
  readonly afterRed: boolean
  readonly freeBall: boolean
  readonly declared: Declared
  readonly offer: Offer | null
  /** What a lot drawn now would decide. */
  readonly lot: 'break-off' | 'tie-break' | null

  readonly break: number
  /** The balls of that break, in the order potted. A free ball is the ball that went down. */
  readonly breakBalls: readonly Colour[]
  /** By player. */
  readonly highestBreaks: readonly number[]
  /** The first to make the frame's highest break. */
  readonly topBreaker: number | null
  /** The offender's run of misses, and how many of them were from one position with a full ball to hit. */
  readonly misses: { readonly inARow: number; readonly inFullView: number }
  /** The stroke just played, for as long as a claim can change its call. */
  readonly last: { readonly before: Frame; readonly stroke: EntryOf<'stroke'> } | null

  readonly phase: Phase
  /** The winning side. */
  readonly winner: number | null
}

/** An entry's outcome. */
export interface Ruling {
  readonly frame: Frame
  readonly verdict: Verdict
}

export const NO_MISSES: Frame['misses'] = { inARow: 0, inFullView: 0 }

export const NO_BREAK = { break: 0, breakBalls: [] } as const

export function sideOf(player: number): number {
  return player % 2
}

export function otherSide(player: number): number {
  return 1 - sideOf(player)
}

export function sideName({ players }: Pick<Terms, 'players'>, side: number): string {
  return players.filter((_, player) => sideOf(player) === side).join(' and ')
}

/** Whether points are scored, and colours spotted. A shoot-off sets its own balls, and is simply won or lost. */
export function isForPoints({ phase }: Frame): boolean {
  return phase.kind !== 'shoot-off'
}

export function playerAfter({ order, phase }: Frame, player: number): number {
  const rotation = phase.kind === 'shoot-off' && phase.players.includes(player) ? phase.players : order
  return rotation[(rotation.indexOf(player) + 1) % rotation.length]
}

export function checkPlayer({ players }: Terms, player: number): number {
  if (player >= players.length) throw new InputError(`there is no player ${player}; players are numbered from 0`)
  return player
}

export function addTo(pair: Pair, side: number, amount: number): Pair {
  return side === 0 ? [pair[0] + amount, pair[1]] : [pair[0], pair[1] + amount]
}

/** A player comes to the table, and whatever belonged to the last visit is gone. */
export function newVisit(frame: Frame, striker: number): Frame {
  return { ...frame, ...NO_BREAK, striker, afterRed: false, freeBall: false, declared: {}, offer: null, lot: null }
}
