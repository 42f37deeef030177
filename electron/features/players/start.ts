import { existsSync } from 'node:fs'
import { edited } from '../../../rules/players/edits'
import type { Listing } from '../../../rules/players/roster'
import { playerKey } from '../../../rules/records/names'
import type { MatchSummary } from '../../../rules/records/summary'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import { csvOf } from '../../app/storage/csv'
import { saveAs } from '../../app/storage/write-whole'
import { playerFolder } from '../practice/drills/journal-files'
import type { Club } from './club'
import type { PLAYERS_REQUESTS } from './contract'
import { listNames, listedPlayers, newId } from './list'
import { Edits } from './undo'

type PlayersCore = Pick<Core, 'folder' | 'topics' | 'match' | 'warn' | 'askWhereToSave'>

const COLUMNS = ['Name', 'Handicap', 'Rating', 'Rated frames', 'Fair handicap', 'Last played (UTC)']

/** `matches` tells of the club's matches, latest first and with the names as they were stored, whenever they change. */
export function startPlayers(
  core: PlayersCore,
  club: Club,
  matches: { readonly latest: readonly MatchSummary[]; watch(watcher: () => void): void },
): HandlersOf<typeof PLAYERS_REQUESTS> {
  const { folder, topics } = core
  const edits = new Edits(club, folder, core.warn)
  const now = (): string => new Date().toISOString()
  const listNew = (names: readonly string[]): void =>
    listNames(
      club,
      names.map((name) => [name, now()]),
    )

  function publish(): void {
    if (club.beingDeleted.length > 0) edits.clear()
    topics.publishIfNew('players', { players: listedPlayers(club.roster, matches.latest), undo: edits.latest })
  }

  function isUsed(id: string, { name }: Listing): boolean {
    const key = playerKey(name)
    const isIn = ({ players }: { readonly players: readonly string[] }): boolean =>
      players.some((player) => playerKey(player) === key)
    const isEntered = [...club.all('competition').values()].some(({ entrants }) => entrants.flat().includes(id))
    return isEntered || isIn(core.match.view()) || matches.latest.some(isIn) || existsSync(playerFolder(folder, name))
  }

  publish()
  club.watch((kinds) => (kinds.has('listing') || kinds.has('seat') || kinds.has('deletion')) && publish())
  // A name lists itself by being used, which is also how the records of a release with no list come to have one.
  matches.watch(() => {
    const own = matches.latest.filter(({ playedAt }) => playedAt === undefined)
    listNames(
      club,
      own.flatMap(({ players, startedAt }) => players.map((name) => [name, startedAt] as const)),
    )
    publish()
  })
  topics.watch('match', ({ view, cause }) => cause === 'new-match' && listNew(view.players))
  topics.watch('drill-list', ({ players }) => listNew(players))

  return {
    'players-edit': (edit) => edits.make(edited(club.roster, edit, { now: now(), newId, matches: matches.latest })),
    'players-undo': () => {
      try {
        edits.undo(isUsed)
      } finally {
        publish()
      }
    },
    'players-export': () =>
      saveAs(core, 'baize-players.csv', () => {
        const rows = listedPlayers(club.roster, matches.latest)
          .sort((a, b) => a.name.localeCompare(b.name))
          .map((one) => [one.name, one.handicap, one.rating, one.ratedFrames, one.fairHandicap, one.lastPlayedAt])
        return csvOf(COLUMNS, rows)
      }),
  }
}
