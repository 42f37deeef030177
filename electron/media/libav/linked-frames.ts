import { setImmediate } from 'node:timers/promises'
import type { Frame } from '../../../vision/frame'
import { isPlanar420, type Ending, type Loan } from '../decoding'
import type { MediaInfo } from '../probe'
import { Decoder } from './decoder'
import { loadLibav } from './library'
import { PictureReader } from './picture-reader'

/** In other containers ffmpeg mends or makes up times, and other codecs' libraries may start threads. */
const CONTAINERS = /^(mov|matroska),/
const CODECS = ['h264', 'hevc', 'vp8', 'vp9', 'mpeg4', 'mjpeg']

/**
 * The frames that `pipedFrames` gives, decoded in this process. It stops with no ending at the first that ffmpeg would
 * turn, scale, convert or find a time for, and at once if the libraries cannot be used.
 */
export async function* linkedFrames(info: MediaInfo, loan?: Loan): AsyncGenerator<Frame, Ending | undefined> {
  const { codec, transformed } = info.stream
  const plain = isPlanar420(info) && !transformed && CONTAINERS.test(info.container) && CODECS.includes(codec)
  const av = plain ? loadLibav(info.build) : undefined
  if (!av) return undefined
  const decoder = new Decoder(av, info)
  try {
    if (!decoder.open()) return undefined
    const reader = new PictureReader(av, decoder.picture, info)
    while (decoder.next()) {
      const frame = reader.read(loan !== undefined)
      if (!frame) return undefined
      yield frame
      // Nothing else here waits, and output, signals and the garbage collector all need the event loop.
      await setImmediate()
    }
    return decoder.damaged ? 'damaged' : 'whole'
  } finally {
    if (loan) loan.whenOver(() => decoder.close())
    else decoder.close()
  }
}
