// Follows the match: sums up each frame as it ends, and has a video made of each break that is high enough.
import { breaksOf, type ToldBreak } from '../../../rules/highlights/breaks'
import { frameSummary, type FrameSummary } from '../../../rules/highlights/summary'
import { InputError } from '../../../rules/input-error'
import type { MatchRecord } from '../../../rules/records/summary'
import type { Core } from '../../app/core'
import type { MatchView } from '../../app/ipc/contract'
import type { ReplayShelf } from '../records/replays/shelf'
import type { MatchHighlights } from './contract'
import { idOf, type Studio } from './studio'

/** A stroke's video comes a few seconds after its call, unless it was not filmed. */
const VIDEO_DUE_MS = 20_000
const MATCHES_A_PAGE = 200

export class Highlights {
  private seen = { matchId: null as string | null, isBuilding: false, breaks: '', ending: '' }
  /** Matches with a break that waits for the video of its last stroke. */
  private readonly waiting = new Map<string, NodeJS.Timeout>()
  /** Each is tried once, so that a damaged replay does not cost a core all evening. */
  private readonly failed = new Set<string>()
  private queue = new Promise<void>((resolve) => setImmediate(resolve))

  constructor(
    private readonly core: Pick<Core, 'match' | 'topics' | 'ask' | 'warn'>,
    private readonly shelf: ReplayShelf,
    private readonly studio: Studio,
  ) {
    const { topics, match } = core
    topics.watch('match', ({ view }) => this.follow(view))
    topics.watch('highlight-settings', () => this.follow(match.view()))
    topics.watch('replays-changed', () => [...this.waiting.keys()].forEach((matchId) => this.review(matchId)))
  }

  async of(matchId: string): Promise<MatchHighlights | null> {
    const record = await this.recordOf(matchId)
    if (!record) return null
    const { highlights: shelved } = await this.shelf.entriesOf(matchId)
    const highlights = breaksOf(record).flatMap((run) => {
      const { by, points, frame } = run
      const isReady = shelved.includes(idOf(run))
      return isReady || this.studio.isMaking(matchId, run)
        ? { id: idOf(run), entry: run.entries[0], by, points, frame, isReady }
        : []
    })
    const finished = record.frames.filter(({ winner, drawn }) => winner !== null || drawn)
    const summaries = finished.map((frame) => frameSummary(record, frame))
    return { matchId, startedAt: record.startedAt, summaries, highlights }
  }

  /** The break that has this stroke. */
  async breakWith(matchId: string, entry: number): Promise<ToldBreak> {
    const record = await this.recordOf(matchId)
    const run = record && breaksOf(record).find(({ entries }) => entries.includes(entry))
    if (!run) throw new InputError('That stroke is in no break.')
    return run
  }

  /** A journal takes a while to read, so that is done only when something has changed that it could tell of. */
  private follow({ matchId, calls, phase, frame, scores, break: run, sides }: MatchView): void {
    const least = this.core.topics.get('highlight-settings')?.leastBreak ?? Infinity
    const high = calls.filter(({ pot }) => pot && pot.break >= least)
    const ending = phase === 'over' ? JSON.stringify([matchId, frame, sides, scores, calls]) : ''
    const isBuilding = phase !== 'over' && run >= least
    const breaks = JSON.stringify([matchId, isBuilding, high.map((call) => [call.entry, call.player, call.scores])])
    const { seen } = this
    this.seen = { matchId, isBuilding, breaks, ending }
    if (ending !== seen.ending && this.core.topics.get('frame-summary')) this.publishSummary(null)
    // A break that was in progress ends with its match.
    if (seen.matchId && seen.isBuilding && matchId !== seen.matchId) this.review(seen.matchId)
    const hasNewBreak = !isBuilding && high.length > 0 && breaks !== seen.breaks
    if (matchId && (hasNewBreak || (ending && ending !== seen.ending))) this.review(matchId)
  }

  private review(matchId: string): void {
    clearTimeout(this.waiting.get(matchId))
    this.waiting.delete(matchId)
    this.queue = this.queue.then(() => this.read(matchId)).catch(console.error)
  }

  private reviewIn(matchId: string, ms: number): void {
    clearTimeout(this.waiting.get(matchId))
    this.waiting.set(matchId, setTimeout(() => this.review(matchId), ms).unref())
  }

  private async read(matchId: string): Promise<void> {
    const { ending } = this.seen
    const record = await this.recordOf(matchId)
    if (!record) return
    const { filmed, highlights } = await this.shelf.entriesOf(matchId)
    const view = this.core.match.view()
    const least = this.core.topics.get('highlight-settings')?.leastBreak ?? Infinity
    const building =
      view.matchId === matchId && view.phase !== 'over' && view.break > 0 && view.calls.find(({ pot }) => pot)
    for (const run of breaksOf(record)) {
      const [id, last] = [idOf(run), run.entries[run.entries.length - 1]]
      const isDone =
        highlights.includes(id) || this.failed.has(`${matchId} ${id}`) || this.studio.isMaking(matchId, run)
      if (run.points < least || isDone || (building && run.entries.includes(building.entry))) continue
      const dueInMs = Date.parse(run.to) + VIDEO_DUE_MS - Date.now()
      if (!filmed.includes(last) && dueInMs > 0 && dueInMs <= VIDEO_DUE_MS) this.reviewIn(matchId, dueInMs)
      else if (run.entries.some((entry) => filmed.includes(entry))) this.make(matchId, run)
    }
    const frame = record.frames.find(({ number }) => number === view.frame)
    // A journal that the disk has refused is behind the match, and would tell of another frame than was played.
    const isWhole = frame?.scores.every((score, side) => score === view.scores[side])
    if (ending && ending === this.seen.ending && view.matchId === matchId && frame && isWhole) {
      this.publishSummary(frameSummary(record, frame))
    } else this.core.topics.countUp('highlights-changed')
  }

  private make(matchId: string, run: ToldBreak): void {
    this.studio
      .make(matchId, run)
      .catch((error: Error) => {
        this.failed.add(`${matchId} ${idOf(run)}`)
        this.core.warn(`The video of a break of ${run.points} could not be made. ${error.message}`)
      })
      .finally(() => this.core.topics.countUp('highlights-changed'))
  }

  private publishSummary(summary: FrameSummary | null): void {
    this.core.topics.publish('frame-summary', summary)
    this.core.topics.countUp('highlights-changed')
  }

  private async recordOf(matchId: string): Promise<MatchRecord | null> {
    const { ask } = this.core
    for (let offset = 0; ; offset += MATCHES_A_PAGE) {
      const { matches } = await ask('records-history', { filter: { unreal: true }, offset, count: MATCHES_A_PAGE })
      const found = matches.find(({ id }) => id === matchId)
      if (found) return (await ask('records-match', found.file)).record
      if (matches.length < MATCHES_A_PAGE) return null
    }
  }
}
