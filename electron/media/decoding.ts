import { DEFAULT_ENCODING, type FrameFormat } from '../../vision/frame'
import type { MediaInfo } from './probe'

export type Ending = 'whole' | 'damaged'

/** Keeps a decoder's memory in place for as long as its frames may be read. */
export interface Loan {
  whenOver(free: () => void): void
}

/** What ffmpeg logs of a file that breaks off, before it carries on as if the file had ended. */
export const TRUNCATION_REPORT = /partial file|ended prematurely|Packet corrupt|corrupt input packet/i

/** Such a video needs no conversion. */
export function isPlanar420({ pixelFormat }: MediaInfo): boolean {
  return /^yuvj?420p$/.test(pixelFormat)
}

export function formatOf(info: MediaInfo): FrameFormat {
  const encoding = isPlanar420(info) ? info.encoding : DEFAULT_ENCODING
  return { width: info.width, height: info.height, chromaShift: 1, encoding }
}
