// The leaderboard, high breaks and head-to-heads of a set of matches, given latest first.
import { sideOf } from '../frame/frame'
import type { Tally } from './model'
import { isSomebody, playerKey } from './names'
import { HIGH_BREAKS, type MatchSummary } from './summary'
import { sumOf } from './tally'

export interface Results {
  readonly played: number
  readonly won: number
  readonly drawn: number
  readonly lost: number
  readonly framesWon: number
  readonly framesLost: number
}

export interface Standing extends Results {
  /** As it was last typed. */
  readonly name: string
  readonly highBreak: number
  readonly tally: Tally
}

export interface HighBreak {
  readonly name: string
  readonly points: number
  readonly game: string
  readonly at: string
  readonly file: string
  readonly entry: number
  /** Some of its match's calls are lost, so it may have been higher. */
  readonly incomplete: boolean
}

type Rivalry = Results & { readonly name: string }

/** One player's part in one match. */
interface Appearance {
  readonly match: MatchSummary
  readonly player: number
}

function byPlayer(
  appearances: readonly Appearance[],
  nameOf: (appearance: Appearance) => string,
): Map<string, Appearance[]> {
  const groups = new Map<string, Appearance[]>()
  for (const appearance of appearances) {
    const key = playerKey(nameOf(appearance))
    if (groups.has(key)) groups.get(key)?.push(appearance)
    else if (isSomebody(key)) groups.set(key, [appearance])
  }
  return groups
}

const ownName = ({ match, player }: Appearance): string => match.players[player]
const opponentName = ({ match, player }: Appearance): string => match.players[1 - player]

function everyone(matches: readonly MatchSummary[]): Map<string, Appearance[]> {
  return byPlayer(
    matches.flatMap((match) => match.players.map((_, player) => ({ match, player }))),
    ownName,
  )
}

/** Someone who plays both sides is practising, and can beat nobody. */
function resultsOf(appearances: readonly Appearance[]): Results {
  const results = { played: 0, won: 0, drawn: 0, lost: 0, framesWon: 0, framesLost: 0 }
  for (const [index, { match, player }] of appearances.entries()) {
    if (appearances[index - 1]?.match === match || appearances[index + 1]?.match === match) continue
    const side = sideOf(player)
    results.played++
    results.framesWon += match.framesWon[side]
    results.framesLost += match.framesWon[1 - side]
    if (match.outcome === 'drawn') results.drawn++
    if (match.outcome === 'won') results[match.winner === side ? 'won' : 'lost']++
  }
  return results
}

function standingOf(appearances: readonly Appearance[]): Standing {
  return {
    name: ownName(appearances[0]),
    ...resultsOf(appearances),
    highBreak: appearances.reduce((most, { match, player }) => Math.max(most, match.breaks[player][0]?.[0] ?? 0), 0),
    tally: sumOf(appearances.map(({ match, player }) => match.tallies[player])),
  }
}

/** Of equal breaks, the first to be made ranks higher. */
function highBreaks(players: readonly (readonly Appearance[])[]): HighBreak[] {
  let best: HighBreak[] = []
  for (const appearances of players) {
    const name = ownName(appearances[0])
    for (const { match, player } of appearances) {
      for (const [points, entry] of match.breaks[player]) {
        if (points < (best[HIGH_BREAKS - 1]?.points ?? 0)) break
        const { game, startedAt: at, file, incomplete } = match
        best = [...best, { name, points, game, at, file, entry, incomplete }]
          .sort((a, b) => b.points - a.points || Number(a.at > b.at) - Number(a.at < b.at) || a.entry - b.entry)
          .slice(0, HIGH_BREAKS)
      }
    }
  }
  return best
}

export interface Leaderboard {
  /** By matches won, then by frame difference, then by highest break. */
  readonly players: readonly Standing[]
  readonly breaks: readonly HighBreak[]
}

export function leaderboard(matches: readonly MatchSummary[]): Leaderboard {
  const players = [...everyone(matches).values()]
  const lead = ({ framesWon, framesLost }: Results): number => framesWon - framesLost
  const ranked = players.map(standingOf).sort((a, b) => b.won - a.won || lead(b) - lead(a) || b.highBreak - a.highBreak)
  return { players: ranked, breaks: highBreaks(players) }
}

export interface PlayerRecord {
  readonly standing: Standing
  readonly breaks: readonly HighBreak[]
  /** In singles, most played first. */
  readonly rivals: readonly Rivalry[]
}

/** Null if they played in none of these. */
export function playerRecord(matches: readonly MatchSummary[], name: string): PlayerRecord | null {
  const appearances = everyone(matches).get(playerKey(name))
  if (!appearances) return null
  const opponents = byPlayer(
    appearances.filter(({ match }) => match.players.length === 2),
    opponentName,
  )
  opponents.delete(playerKey(name))
  const rivals = [...opponents.values()].map((met) => ({ name: opponentName(met[0]), ...resultsOf(met) }))
  const breaks = highBreaks([appearances])
  return { standing: standingOf(appearances), breaks, rivals: rivals.sort((a, b) => b.played - a.played) }
}
