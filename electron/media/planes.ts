import type { Frame as AvFrame } from 'node-av/lib'
import { frameFromPlanes, yuvFrame, type Pixels, type YuvFrame, type FrameFormat } from '../../vision/frame'
import { av } from './av'

/** Keeps FFmpeg's memory for as long as anything can read it. */
const owners = new WeakMap<ArrayBufferLike, AvFrame>()

/**
 * One reused buffer, with no row padding, for pictures of one size and format. Reading each where it was decoded would
 * cost more than this copy: V8 counts every view as new memory, and collects garbage every few frames.
 */
export class Planes {
  private readonly home = new av.Frame()
  private pixels?: Pixels

  copyOf(picture: AvFrame, format: FrameFormat, t: number): YuvFrame {
    // Electron allows no view of a library's memory.
    if (process.versions.electron) return frameFromPlanes(picture.toBuffer(), format, t)
    const { home } = this
    if (!this.pixels) {
      home.alloc()
      Object.assign(home, { width: picture.width, height: picture.height, format: picture.format })
      av.FFmpegError.throwIfError(home.getBuffer(1))
    }
    av.FFmpegError.throwIfError(home.copy(picture))
    return yuvFrame(format, (this.pixels ??= this.view()), t)
  }

  private view(): Pixels {
    const [luma, cb, cr] = (this.home.data ?? []).map(({ buffer, byteOffset, length }) => {
      owners.set(buffer, this.home)
      // Vision's loops run fastest when they meet one kind of array.
      return new Uint8Array(buffer, byteOffset, length)
    })
    return { luma, cb, cr }
  }
}
