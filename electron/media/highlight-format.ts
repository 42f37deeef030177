// What a highlight is made from, and its size.

/** Small enough to send from a phone, and well within what `VideoWriter` can write inside Electron. */
export const HIGHLIGHT = { width: 1024, height: 576, framesPerSecond: 30 }
/** The score lies under the picture, where it can hide no ball. */
export const BAR = { width: HIGHLIGHT.width, height: 80 }

/** The part of one stroke's video that is shown. Times are from that video's start. */
export interface Cut {
  readonly path: string
  readonly fromS: number
  readonly potS: number
  readonly toS: number
  /** It is turned over, so that the table is seen as it is. */
  readonly mirrored: boolean
  /** The bar that is shown until the ball drops. The next one follows it. */
  readonly bar: number
}

export interface HighlightJob {
  /** Of the MP4 to write. */
  readonly path: string
  readonly cuts: readonly Cut[]
  /** RGBA, each of the size `BAR`. */
  readonly bars: readonly Uint8Array[]
}
