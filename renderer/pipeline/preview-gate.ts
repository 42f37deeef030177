import type { YuvFrame } from '../../vision/frame'

/** Slow changes, such as a lamp that warms up, show at this pace. */
const STILL_INTERVAL_MS = 250
/** A ball is wider than this in any picture that vision can read. */
const SAMPLE_EVERY_PX = 6
/** Well above the noise of a camera in a dim hall. */
const CHANGE_LEVELS = 24

/** Chooses the pictures that are worth drawing. Drawing costs more than seeing, and most of the time nothing moves. */
export class PreviewGate {
  private shown = new Uint8Array()
  private subject = ''
  private shownAtMs = -Infinity

  constructor(private readonly mostPerSecond = Infinity) {}

  /** A new `subject`, such as another camera, is always admitted. */
  admits(frame: YuvFrame, subject: string, nowMs: number): boolean {
    const waitedMs = subject === this.subject ? nowMs - this.shownAtMs : Infinity
    if (waitedMs < 1000 / this.mostPerSecond) return false
    const samples = samplesOf(frame)
    if (waitedMs < STILL_INTERVAL_MS && !differ(samples, this.shown)) return false
    this.shown = samples
    this.subject = subject
    this.shownAtMs = nowMs
    return true
  }
}

function differ(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > CHANGE_LEVELS) return true
  return false
}

function samplesOf({ luma, width, height }: YuvFrame): Uint8Array<ArrayBuffer> {
  const samples = new Uint8Array(Math.ceil(width / SAMPLE_EVERY_PX) * Math.ceil(height / SAMPLE_EVERY_PX))
  for (let row = 0, at = 0; row < height; row += SAMPLE_EVERY_PX)
    for (let column = 0; column < width; column += SAMPLE_EVERY_PX) samples[at++] = luma[row * width + column]
  return samples
}
