import { z } from 'zod'
import type { Place } from '../../../app/storage/stored-file'
import { KeptFile } from '../kept-file'
import { withoutPlayer } from '../names'
import { resultSchema, type Body, type FrameResult } from '../protocol'
import type { FinishedFrame, MatchFrames } from './finished-frames'

/** Undo reaches the match before, and a match has up to 99 frames. */
const FRAMES_REMEMBERED = 200

const toldSchema = z.object({ id: z.string(), gist: z.string(), endedAt: z.string(), playedSeconds: z.int() })
type Told = z.infer<typeof toldSchema>

const schema = z.object({
  version: z.literal(1),
  revision: z.int(),
  /** The frames that have been put in the outbox, so that a change to one is noticed. */
  told: z.array(toldSchema).readonly(),
  waiting: z.array(resultSchema).readonly(),
})

/** All that an undo or a correction can change, and no names. */
function gistOf({ scores, frames, winner, matchWinner, highestBreaks }: FinishedFrame): string {
  return JSON.stringify([scores, frames, winner, matchWinner, highestBreaks])
}

interface Occasion {
  readonly table: string
  readonly nowMs: number
  readonly playedSeconds: number
}

/** Results wait here, on disk, until the desk says that it has them, however many they come to. */
export class Outbox extends KeptFile<z.infer<typeof schema>> {
  constructor(place: Place) {
    const defaults = { version: 1 as const, revision: 0, told: [], waiting: [] }
    super(place, 'outbox.json', { name: 'The results waiting for the desk', schema, defaults })
  }

  get waiting(): readonly FrameResult[] {
    return this.current.waiting
  }

  /** Queues, and returns, whatever differs from what was last told of this match. Calling it again adds nothing. */
  reconcile(
    matchId: string,
    { next, finished }: MatchFrames,
    { table, nowMs, playedSeconds }: Occasion,
  ): FrameResult[] {
    const told = new Map<string, Told>(this.current.told.map((frame) => [frame.id, frame]))
    // Revisions also rise with the clock, so that a new one outranks the old even if this file was lost.
    const revision = Math.max(this.current.revision + 1, nowMs)
    const news: FrameResult[] = []
    for (const frame of finished) {
      const [id, gist] = [`${matchId}:${frame.frame}`, gistOf(frame)]
      const was = told.get(id) ?? { gist: null, endedAt: new Date(nowMs).toISOString(), playedSeconds }
      if (was.gist === gist) continue
      const when = { endedAt: was.endedAt, playedSeconds: was.playedSeconds }
      told.set(id, { id, gist, ...when })
      news.push({ id, revision, table, outcome: { ...frame, ...when } })
    }
    for (const id of told.keys()) {
      const [match, frame] = id.split(':')
      if (match !== matchId || Number(frame) < next) continue
      told.delete(id)
      news.push({ id, revision, table, outcome: null })
    }
    if (news.length === 0) return news
    const others = this.waiting.filter(({ id }) => !news.some((result) => result.id === id))
    const waiting = [...others, ...news]
    this.change({ revision, told: [...told.values()].slice(-FRAMES_REMEMBERED), waiting })
    return news
  }

  /** An acknowledgement of one revision leaves a later one waiting. */
  settle(acks: readonly Body<'acks'>[]): void {
    const isSettled = (result: FrameResult): boolean =>
      acks.some(({ id, revision }) => id === result.id && revision === result.revision)
    if (this.waiting.some(isSettled)) this.change({ waiting: this.waiting.filter((result) => !isSettled(result)) })
  }

  /** Returns how many results had the name. */
  forget(name: string): number {
    const waiting = this.waiting.map((result) => withoutPlayer(result, name))
    const count = waiting.filter((result, index) => result !== this.waiting[index]).length
    if (count > 0) this.change({ waiting })
    return count
  }
}

/** How much of a backlog may be on its way at once. */
const WINDOW = 20

/** Decides which results to send. Only the desk's acknowledgement takes one out of the outbox. */
export class Courier {
  private readonly onTheWay = new Set<string>()
  private acks: Body<'acks'>[] = []

  constructor(
    private readonly outbox: Outbox,
    private readonly send: (result: FrameResult) => void,
  ) {}

  /** A new result goes ahead of any backlog, so that other subscribers get it promptly. */
  post(result: FrameResult): void {
    this.onTheWay.add(result.id)
    this.send(result)
  }

  acknowledge(ack: Body<'acks'>): void {
    if (this.onTheWay.has(ack.id) && this.acks.length < 10 * WINDOW) this.acks.push(ack)
  }

  /** Treats every unacknowledged result as lost, so that it is sent again. */
  startAgain(): void {
    this.onTheWay.clear()
  }

  /** Acknowledgements are saved in batches: one that is lost in a crash costs only a repeat. */
  carry(): void {
    this.outbox.settle(this.acks)
    this.acks = []
    const waiting = new Set(this.outbox.waiting.map(({ id }) => id))
    for (const id of this.onTheWay) if (!waiting.has(id)) this.onTheWay.delete(id)
    const due = this.outbox.waiting.filter(({ id }) => !this.onTheWay.has(id))
    for (const result of due.slice(0, Math.max(0, WINDOW - this.onTheWay.size))) this.post(result)
  }
}
