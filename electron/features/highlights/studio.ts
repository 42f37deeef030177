// Makes the video of a break, one at a time, from its strokes' replays.
import type { ToldBreak } from '../../../rules/highlights/breaks'
import { InputError } from '../../../rules/input-error'
import { isMirrored } from '../../../vision/calibrate/mirror'
import { sha256 } from '../../app/sha256'
import type { Topics } from '../../app/topics'
import { BAR, type Cut, type HighlightJob } from '../../media/highlight-format'
import type { ReplayShelf } from '../records/replays/shelf'

/** Enough to see the cue go through, and where the cue ball is going once the ball has dropped. */
const AROUND_S = { beforeStrike: 0.6, afterPot: 1.4 }
/** A window that is reloading answers when it is back. */
const BARS_PATIENCE_MS = 60_000

export type Render = (job: HighlightJob) => Promise<void>

/** A correction that changes what the video would say gives another id, so one that is out of date is never offered. */
export function idOf({ entries, player, captions }: ToldBreak): string {
  const story = JSON.stringify([entries, player, captions.map(({ scores, balls }) => [scores, balls])])
  return `break-${sha256(story).slice(0, 16)}`
}

export class Studio {
  private readonly making = new Map<string, Promise<void>>()
  private queue: Promise<unknown> = Promise.resolve()
  private takeBars?: (id: string, bars: readonly Uint8Array[]) => void

  constructor(
    private readonly topics: Topics,
    private readonly shelf: ReplayShelf,
    private readonly render: Render,
  ) {}

  isMaking(matchId: string, run: ToldBreak): boolean {
    return this.making.has(`${matchId} ${idOf(run)}`)
  }

  /** Resolves once the video is on the shelf. */
  make(matchId: string, run: ToldBreak): Promise<void> {
    const key = `${matchId} ${idOf(run)}`
    const made =
      this.making.get(key) ?? this.queue.then(() => this.film(matchId, run)).finally(() => this.making.delete(key))
    this.making.set(key, made)
    this.queue = made.catch(() => {})
    return made
  }

  barsDrawn(id: string, bars: readonly Uint8Array[]): void {
    this.takeBars?.(id, bars)
  }

  private async film(matchId: string, run: ToldBreak): Promise<void> {
    const id = idOf(run)
    if ((await this.shelf.entriesOf(matchId)).highlights.includes(id)) return
    const cuts = (await Promise.all(run.entries.map((entry, index) => this.cutOf(matchId, entry, index)))).flat()
    if (cuts.length === 0) throw new InputError('No stroke of this break has a video any more.')
    const bars = await this.barsFor(id, run)
    await this.shelf.putHighlight({ matchId, id }, run.entries, (path) => this.render({ path, cuts, bars }))
  }

  private async cutOf(matchId: string, entry: number, bar: number): Promise<Cut[]> {
    const replay = await this.shelf.read({ matchId, entry })
    if (!replay?.clip) return []
    const { start, end, events } = replay.stroke
    // A person may have given a pot that the camera did not see.
    const dropped = events.findLast(({ type }) => type === 'pot')?.t ?? end
    const times = [start - AROUND_S.beforeStrike, dropped, dropped + AROUND_S.afterPot]
    const [fromS, potS, toS] = times.map((t) => Math.max(0, t - (replay.clip?.from ?? 0)))
    return [{ path: this.shelf.videoPath({ matchId, entry }), fromS, potS, toS, bar, mirrored: isMirrored(replay.rig) }]
  }

  private barsFor(id: string, { captions }: ToldBreak): Promise<readonly Uint8Array[]> {
    let impatience: NodeJS.Timeout
    return new Promise<readonly Uint8Array[]>((resolve, reject) => {
      impatience = setTimeout(
        () => reject(new InputError('The console did not draw its score.')),
        BARS_PATIENCE_MS,
      ).unref()
      this.takeBars = (drawn, bars): void => void (drawn === id && bars.length === captions.length && resolve(bars))
      this.topics.publish('bars-wanted', { id, ...BAR, captions })
    }).finally(() => {
      clearTimeout(impatience)
      this.takeBars = undefined
      this.topics.publish('bars-wanted', null)
    })
  }
}
