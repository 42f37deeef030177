import { InputError } from '../../rules/input-error'
import type { Frame } from '../../vision/frame'
import { checkHasColour } from '../../vision/picture-limits'
import type { Ending, Loan } from './decoding'
import { linkedFrames } from './libav/linked-frames'
import { pipedFrames } from './piped-frames'
import { probe, type MediaInfo } from './probe'

export async function probeVideo(path: string): Promise<MediaInfo> {
  const info = await probe(path)
  if (info.isStill) throw new InputError('a still picture, not a video')
  return info
}

/** Every frame with its own time, upright. Each frame overwrites the one before. */
export async function* readVideo(source: string | MediaInfo): AsyncGenerator<Frame> {
  const info = typeof source === 'string' ? await probeVideo(source) : source
  yield* checkedFrames(info)
}

/**
 * The same frames with no copy, where the decoder allows. They are its own memory: `use` must not write to them, since
 * later frames are predicted from them, and nothing may read them once it has finished.
 */
export async function borrowVideo(
  info: MediaInfo,
  use: (frames: AsyncIterable<Frame>) => Promise<void>,
): Promise<void> {
  let free: (() => void) | undefined
  const frames = checkedFrames(info, { whenOver: (callback) => (free = callback) })
  try {
    await use(frames)
  } finally {
    await frames.return(undefined)
    free?.()
  }
}

async function* checkedFrames(info: MediaInfo, loan?: Loan): AsyncGenerator<Frame> {
  let first: number | undefined
  let t = 0
  let given = 0
  let ending: Ending | undefined
  // Decoding in this process costs far less. Where that stops short, the child starts again and catches up.
  const ways: AsyncGenerator<Frame, Ending | undefined>[] = [linkedFrames(info, loan), pipedFrames(info)]
  for (const frames of ways) {
    try {
      let step = await frames.next()
      for (let index = 0; !step.done; index++, step = await frames.next()) {
        if (index < given) continue
        if (given++ === 0) checkHasColour(step.value)
        first ??= step.value.t
        t = step.value.t - first
        yield { ...step.value, t }
      }
      ending = step.value
    } finally {
      await frames.return(undefined)
    }
    if (ending) break
  }
  if (given === 0) throw new InputError('the video is truncated or damaged: no frame can be decoded')
  if (ending === 'damaged') {
    throw new InputError(`the video is truncated or damaged: it cannot be read past ${t.toFixed(1)} s`)
  }
}
