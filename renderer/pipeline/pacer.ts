import { wait } from '../wait'

/** After falling this far behind, a source carries on from where it is instead of racing to catch up. */
const CATCH_UP_LIMIT_MS = 200

/** Holds a source's frames to the clock. It only ever waits: a slow machine plays slowly and misses nothing. */
export class Pacer {
  private last: { readonly t: number; readonly dueMs: number } | undefined

  async until(t: number, speed = 1): Promise<void> {
    const nowMs = performance.now()
    const scheduledMs = this.last ? this.last.dueMs + ((t - this.last.t) * 1000) / speed : nowMs
    const dueMs = Math.max(scheduledMs, nowMs - CATCH_UP_LIMIT_MS)
    this.last = { t, dueMs }
    if (dueMs > nowMs) await wait(dueMs - nowMs)
  }
}
