// The least that hands must do to get from the balls on the table to the ones that a task asks for.
import { distanceMm, type Ball } from '../../balls'
import { findBall } from '../../games/values'
import { outsideMm } from '../../geometry/areas'
import type { Table } from '../../table'
import type { Task } from './task'

export interface Layout {
  /** The places that have their ball. */
  readonly placed: readonly Ball[]
  /** Each empty place, with the nearest ball on the table that could fill it. */
  readonly put: readonly { readonly to: Ball; readonly from?: Ball }[]
  /** Balls that must leave the table. */
  readonly lift: readonly Ball[]
}

/** In ball widths. A ball set down by eye in a ring lands within the first. A pack is racked as one, and less exactly. */
const TOLERANCE = { alone: 0.3, inPack: 0.9 }
/** A red with another nearer than this, in ball widths, is part of a pack. */
const PACKED = 1.2

export function isLaidOut({ put, lift }: Layout): boolean {
  return put.length + lift.length === 0
}

/** Pairs each place with a ball of its colour, nearest pairs first. */
function paired(places: readonly Ball[], balls: readonly Ball[]): Map<Ball, Ball> {
  const pairs = places
    .flatMap((place) => balls.filter(({ colour }) => colour === place.colour).map((ball) => ({ place, ball })))
    .sort((a, b) => distanceMm(a.place, a.ball) - distanceMm(b.place, b.ball))
  const [chosen, used] = [new Map<Ball, Ball>(), new Set<Ball>()]
  for (const { place, ball } of pairs) {
    if (chosen.has(place) || used.has(ball)) continue
    chosen.set(place, ball)
    used.add(ball)
  }
  return chosen
}

export function isInPack({ ballDiameter }: Table, place: Ball, places: readonly Ball[]): boolean {
  return (
    place.colour === 'red' &&
    places.some((other) => other !== place && distanceMm(other, place) < PACKED * ballDiameter)
  )
}

/** `leniency` multiplies every tolerance. */
export function layoutFor(table: Table, task: Task, seen: readonly Ball[], leniency = 1): Layout {
  const { free, inHand } = task
  const widthMm = table.ballDiameter
  const white = findBall(seen, 'white')
  const isWhiteWell =
    white && (inHand?.area !== 'd' || outsideMm(table, 'd', white) <= TOLERANCE.alone * widthMm * leniency)
  const places = inHand && !isWhiteWell ? [...task.places, inHand.suggested] : task.places
  const pairs = paired(places, seen)
  const isPlaced = (place: Ball): boolean => {
    const ball = pairs.get(place)
    const toleranceMm = TOLERANCE[isInPack(table, place, places) ? 'inPack' : 'alone'] * widthMm * leniency
    return ball !== undefined && distanceMm(ball, place) <= toleranceMm
  }
  const used = new Set(pairs.values())
  const stays = (ball: Ball): boolean => free === 'all' || (ball === white && (free === 'cue-ball' || inHand !== null))
  return {
    placed: places.filter(isPlaced),
    put: places.filter((place) => !isPlaced(place)).map((to) => ({ to, from: pairs.get(to) })),
    lift: seen.filter((ball) => !used.has(ball) && !stays(ball)),
  }
}
