// Elo ratings from frames won and lost, allowing for the start that was given. docs/club.md gives the method.
import { sideOf, type Pair } from '../frame/frame'
import type { MatchSummary } from '../records/summary'
import { mean } from '../statistics'
import { MAX_HANDICAP, type ListedPlayer } from './listed'

export const FIRST_RATING = 1500
/**
 * What one point of start is worth. It takes a frame's margin to vary by about 35 points: a logistic curve of that
 * spread has a scale of 19 points, and Elo's has one of 174.
 */
const RATING_PER_POINT = 9
/** How far one frame moves a newcomer and a regular, and the frames after which it has halved. */
const STEP = { first: 160, least: 16, halvedAfter: 4 }
/** Fewer say more about luck than about the player. */
export const FRAMES_TO_SUGGEST = 10

export interface Rating {
  readonly rating: number
  readonly frames: number
}

const UNRATED: Rating = { rating: FIRST_RATING, frames: 0 }
const ofSide = <Item>(items: readonly Item[], side: number): Item[] => items.filter((_, at) => sideOf(at) === side)

/** `matches` is oldest first. One with a guest in it, or with someone on both sides, says nothing. */
export function ratingsOf(
  matches: readonly Pick<MatchSummary, 'players' | 'framesWon' | 'handicap'>[],
  isListed: (name: string) => boolean,
): Map<string, Rating> {
  const ratings = new Map<string, Rating>()
  for (const { players, framesWon, handicap = [0, 0] } of matches) {
    const frames = framesWon[0] + framesWon[1]
    if (frames === 0 || !players.every(isListed) || new Set(players).size < players.length) continue
    let now = players.map((name) => ratings.get(name) ?? UNRATED)
    // A frame at a time, each worth the match's average, so that a long match cannot overshoot.
    for (let frame = 0; frame < frames; frame++) {
      const strength = (side: number): number =>
        mean(ofSide(now, side).map(({ rating }) => rating)) + RATING_PER_POINT * handicap[side]
      const surprise = framesWon[0] / frames - 1 / (1 + 10 ** ((strength(1) - strength(0)) / 400))
      now = now.map(({ rating, frames }, player) => {
        const step = Math.max(STEP.least, STEP.first / (1 + frames / STEP.halvedAfter)) / (players.length / 2)
        return { rating: rating + step * (sideOf(player) === 0 ? surprise : -surprise), frames: frames + 1 }
      })
    }
    for (const [player, name] of players.entries()) ratings.set(name, now[player])
  }
  return ratings
}

/** Handicaps that would give everyone an even chance, about the same average as they have now. */
export function fairHandicaps(players: readonly (Rating & { readonly handicap: number })[]): (number | null)[] {
  const settled = players.filter(({ frames }) => frames >= FRAMES_TO_SUGGEST)
  const level = mean(settled.map(({ rating, handicap }) => handicap + rating / RATING_PER_POINT))
  return players.map(({ rating, frames }) => {
    const fair = Math.round(level - rating / RATING_PER_POINT) || 0
    return frames < FRAMES_TO_SUGGEST ? null : Math.max(-MAX_HANDICAP, Math.min(MAX_HANDICAP, fair))
  })
}

/** A side's start: its player's handicap, or a pair's average. */
export const startOf = (handicaps: readonly number[]): number => Math.round(mean(handicaps)) || 0

/** `handicaps` is in order of play. */
export function startsOf(handicaps: readonly number[]): [number, number] {
  return [startOf(ofSide(handicaps, 0)), startOf(ofSide(handicaps, 1))]
}

/** The start that the ratings call fair, given to the weaker side. Null unless they know enough of every player. */
export function fairStarts(players: readonly (ListedPlayer | undefined)[]): Pair | null {
  const fair = players.flatMap((player) => player?.fairHandicap ?? [])
  if (fair.length < players.length) return null
  const [first, second] = startsOf(fair)
  return [Math.max(0, first - second), Math.max(0, second - first)]
}
