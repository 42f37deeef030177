// The club's matches: this table's, from its journals, and the summaries that other tables have shared.
import { isSomebody, playerKey } from '../../../rules/records/names'
import { isReal, whileInPlay, type MatchHeading, type MatchSummary } from '../../../rules/records/summary'
import type { Core } from '../../app/core'
import type { MatchView } from '../../app/ipc/contract'
import { tableOf } from '../../app/journal/notes'
import { Coalescer } from '../front-desk/pace'
import type { Club } from '../players/club'
import type { Change } from '../players/facts'
import { MatchIndex, type IndexProgress } from './match-index'

/** A table that is catching up is sent thousands of matches, and each gathering goes through them all. */
const CLUB_GAP_MS = 1000

const latestFirst = (a: MatchHeading, b: MatchHeading): number =>
  Number(a.startedAt < b.startedAt) - Number(a.startedAt > b.startedAt)

/** Changes as a match begins and as each frame ends, which is often enough for ratings and for other tables. */
function progressOf({ matchId, calls, frames, phase, scores }: MatchView): string {
  return JSON.stringify([matchId, calls.some(({ stroke }) => stroke), frames, phase === 'over' && scores])
}

export class ClubMatches {
  readonly index: MatchIndex
  /** As of the last frame to end. Latest first, with the names as they were stored. */
  latest: readonly MatchSummary[] = []
  private own: readonly MatchSummary[] = []
  private readonly shared = new WeakSet<MatchSummary>()
  private readonly watchers: (() => void)[] = []

  constructor(
    private readonly core: Pick<Core, 'folder' | 'match' | 'topics'>,
    readonly club: Club,
  ) {
    this.index = new MatchIndex(core.folder, () => void this.refresh())
  }

  /** Keeps `latest` up to date from now on, and shares this table's matches while it has a front desk. */
  follow(): void {
    const { topics } = this.core
    let progress = ''
    topics.watch('match', ({ view, cause }) => {
      const was = progress
      progress = progressOf(view)
      if (progress !== was || cause === 'correct' || cause === 'answer') setImmediate(() => void this.refresh())
    })
    topics.watch('front-desk-settings', () => setImmediate(() => void this.refresh()))
    const gathering = new Coalescer(CLUB_GAP_MS, () => this.gather())
    let wasDeleting = this.club.beingDeleted.length > 0
    this.club.watch((kinds) => {
      const isDeleting = this.club.beingDeleted.length > 0
      if (wasDeleting && !isDeleting) {
        // What was read before may hold the name, which would be listed again.
        this.own = []
        void this.refresh()
      } else if (kinds.has('match') || kinds.has('listing') || kinds.has('seat')) gathering.request()
      wasDeleting = isDeleting
    })
  }

  watch(watcher: () => void): void {
    this.watchers.push(watcher)
  }

  /** Up to date with the match in play. Latest first, with everyone under their present name. */
  async list(): Promise<{ matches: MatchSummary[]; progress: IndexProgress }> {
    const { matches, progress } = await this.listOwn()
    const { roster } = this.club
    return {
      matches: this.withOthers(matches).map((match) => ({ ...match, players: roster.playersOf(match) })),
      progress,
    }
  }

  /** The real table's latest match is still in play while the virtual table or a video is in use. */
  inPlayAmong(own: readonly MatchHeading[]): (match: MatchHeading) => boolean {
    const { match } = this.core
    const waiting = tableOf(match.source) === 'real' ? undefined : own.find(isReal)?.id
    const { matchId } = match.view()
    return ({ id }) => id === matchId || id === waiting
  }

  /** It never rejects. */
  async refresh(): Promise<void> {
    try {
      const { matches, withdrawn } = await this.listOwn()
      this.share(matches, withdrawn)
      this.own = matches
      this.gather()
    } catch (error) {
      console.error(error)
    }
  }

  private async listOwn(): ReturnType<MatchIndex['list']> {
    const { matches, ...rest } = await this.index.list()
    const isInPlay = this.inPlayAmong(matches)
    return { matches: matches.map((match) => (isInPlay(match) ? whileInPlay(match) : match)), ...rest }
  }

  private withOthers(own: readonly MatchSummary[]): readonly MatchSummary[] {
    const ids = new Set(own.map(({ id }) => id))
    const others = [...this.club.all('match').values()].filter(({ id }) => !ids.has(id))
    return others.length === 0 ? own : [...own, ...others].sort(latestFirst)
  }

  /** Only real matches with somebody in them. While a player is being deleted, the journals may still have the name. */
  private share(own: readonly MatchSummary[], withdrawn: readonly string[]): void {
    const { club, shared } = this
    const known = club.all('match')
    const changes = withdrawn.flatMap((id): Change[] => (known.has(id) ? [{ kind: 'match', id, value: null }] : []))
    const link = this.core.topics.get('front-desk-settings')
    const isSharing = link && link.role !== 'off' && club.beingDeleted.length === 0
    for (const match of isSharing ? own : []) {
      const { id, players } = match
      if (shared.has(match) || !isReal(match)) continue
      shared.add(match)
      if (!known.has(id) && !players.some((name) => isSomebody(playerKey(name)))) continue
      const playedAt = known.get(id)?.playedAt ?? (link?.name || 'the front desk')
      changes.push({ kind: 'match', id, value: { ...match, playedAt, file: id } })
    }
    club.put(changes)
  }

  private gather(): void {
    this.latest = this.withOthers(this.own)
    for (const watcher of this.watchers) watcher()
    this.core.topics.countUp('records-changed')
  }
}
