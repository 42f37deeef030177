import { minutesAndSeconds } from '../../rules/referee/clock-face'

/** A short video is done before a progress line would help. */
const QUIET_FOR_MS = 2000
const REFRESH_MS = { terminal: 250, log: 5000 }

const clock = (seconds: number): string => minutesAndSeconds(Math.floor(seconds))

/** How far through a video the work is, on standard error: one line redrawn in a terminal, and a line now and then in a log. */
export class Progress {
  private nextAt = performance.now() + (process.stderr.isTTY ? QUIET_FOR_MS : REFRESH_MS.log)
  private showing = false

  constructor(
    private readonly name: string,
    /** Infinite where it is not known. */
    private readonly durationS: number,
  ) {}

  update(t: number): void {
    const now = performance.now()
    if (now < this.nextAt) return
    const { isTTY } = process.stderr
    this.nextAt = now + (isTTY ? REFRESH_MS.terminal : REFRESH_MS.log)
    const total = Number.isFinite(this.durationS)
      ? ` of ${clock(this.durationS)} (${Math.min(100, Math.round((100 * t) / this.durationS))}%)`
      : ''
    this.clear()
    process.stderr.write(`${this.name}: ${clock(t)}${total}${isTTY ? '' : '\n'}`)
    this.showing = isTTY
  }

  clear(): void {
    if (this.showing) process.stderr.write('\r\x1b[K')
    this.showing = false
  }
}
