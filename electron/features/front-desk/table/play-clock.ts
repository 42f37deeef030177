import { z } from 'zod'
import type { Place } from '../../../app/storage/stored-file'
import { KeptFile } from '../kept-file'

/** Players walk away without ending a match. With nothing played for this long, the table is free. */
export const IDLE_MS = 15 * 60_000

const schema = z.object({
  version: z.literal(1),
  /** What is being timed, and the last thing that happened in it. */
  key: z.string(),
  mark: z.string(),
  markedAtMs: z.number(),
  playedMs: z.number(),
})

/** How long a match or a practice has been played, without the spells in which the table stood idle. */
export class PlayClock extends KeptFile<z.infer<typeof schema>> {
  constructor(place: Place, name: string) {
    const defaults = { version: 1 as const, key: '', mark: '', markedAtMs: 0, playedMs: 0 }
    super(place, name, { name: 'The times played', schema, defaults })
  }

  /** A new `key` resets the clock, and a changed `mark` means that something has been played. */
  note(key: string, mark: string, nowMs: number): void {
    const isSame = key === this.current.key
    if (isSame && mark === this.current.mark) return
    this.change({ key, mark, markedAtMs: nowMs, playedMs: isSame ? this.playedMs(nowMs) : 0 })
  }

  isRunning(nowMs: number): boolean {
    return Math.abs(nowMs - this.current.markedAtMs) < IDLE_MS
  }

  seconds(nowMs: number): number {
    return Math.floor(this.playedMs(nowMs) / 1000)
  }

  private playedMs(nowMs: number): number {
    const { playedMs, markedAtMs } = this.current
    return playedMs + (this.isRunning(nowMs) ? Math.max(0, nowMs - markedAtMs) : 0)
  }
}
