import { join } from 'node:path'
import { InputError } from '../../../rules/input-error'
import { filtered, type MatchFilter } from '../../../rules/records/filter'
import { leaderboard, playerRecord } from '../../../rules/records/standings'
import {
  isOpenEnded,
  whileInPlay,
  type MatchHeading,
  type MatchRecord,
  type MatchSummary,
} from '../../../rules/records/summary'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { HISTORY_REQUESTS } from './contract'
import { saveAs } from '../../app/storage/write-whole'
import { historyCsv, historyJson, leaderboardCsv, matchCsv, matchJson } from './exports'
import type { ClubMatches } from './club-matches'
import { readMatch } from './read-match'
import { withPlayers } from './scrub'
import type { ReplayShelf } from './replays/shelf'

/** Names are left out, since they may hold anything. */
const stemOf = ({ file }: MatchHeading): string => `baize-match-${file.replace('.jsonl', '')}`

export function historyHandlers(
  core: Pick<Core, 'folder' | 'askWhereToSave' | 'console' | 'saveAll'>,
  clubMatches: ClubMatches,
  shelf: ReplayShelf,
): HandlersOf<typeof HISTORY_REQUESTS> {
  const { index, club } = clubMatches
  /** A journal in play that has just been deleted or damaged is made whole before it is read. */
  function list(): ReturnType<ClubMatches['list']> {
    core.saveAll()
    return clubMatches.list()
  }
  const nameNow = (name: string): string => club.roster.called(name)?.name ?? name
  const chosen = (matches: readonly MatchSummary[], filter: MatchFilter): MatchSummary[] =>
    filtered(matches, { ...filter, players: filter.players?.map(nameNow) })
  const matchesFor = async (filter: MatchFilter): Promise<MatchSummary[]> => chosen((await list()).matches, filter)

  async function recordOf(file: string): Promise<MatchRecord> {
    core.saveAll()
    const { record: stored } = await readMatch(join(core.folder, 'matches'), file).catch(
      (error: NodeJS.ErrnoException) => {
        throw error.code ? new InputError(`The journal ${file} cannot be read (${error.code}).`) : error
      },
    )
    if (!stored) throw new InputError('No stroke stands in that match.')
    const record = withPlayers(stored, club.roster.playersOf(stored))
    return isOpenEnded(record) && clubMatches.inPlayAmong((await index.list()).matches)(record)
      ? whileInPlay(record)
      : record
  }

  return {
    'records-history': async ({ filter, offset, count }) => {
      const { matches, progress } = await list()
      const found = chosen(matches, filter)
      const unreal = chosen(matches, { ...filter, unreal: true }).length - found.length
      return { matches: found.slice(offset, offset + count), total: found.length, unreal, ...progress }
    },
    'records-leaderboard': async (filter) => {
      const { matches, progress } = await list()
      return { ...leaderboard(chosen(matches, filter)), ...progress }
    },
    'records-player': async ({ filter, name }) => playerRecord(await matchesFor(filter), nameNow(name)),
    'records-summary': async (file) => {
      const summary = (await list()).matches.find((match) => match.file === file)
      if (!summary) throw new InputError('No stroke stands in that match.')
      return summary
    },
    'records-match': async (file) => {
      const record = await recordOf(file)
      const { replayed, filmed } = await shelf.entriesOf(record.id)
      return { record, replayed, filmed }
    },
    'records-export-match': async ({ file, format }) => {
      const record = await recordOf(file)
      return saveAs(core, `${stemOf(record)}.${format}`, async () => {
        // The page holds the match sheet, which is all that its print style shows.
        if (format === 'pdf') return core.console.webContents.printToPDF({ pageSize: 'A4' })
        return format === 'csv' ? matchCsv(record) : matchJson(record)
      })
    },
    'records-export-all': (name) =>
      saveAs(core, `baize-${name}`, async () => {
        await index.sweep()
        const matches = await matchesFor({})
        if (name === 'leaderboard.csv') return leaderboardCsv(leaderboard(matches).players)
        return name === 'history.csv' ? historyCsv(matches) : historyJson(matches)
      }),
  }
}
