import { expose } from 'comlink'
import { VideoSampleSink, type InputVideoTrack, type VideoSample } from 'mediabunny'
import { InputError } from '../../../rules/input-error'
import { frameBytes, frameFromPlanes, type ColourEncoding } from '../../../vision/frame'
import { FrameQueue } from '../frame-queue'
import { Pacer } from '../pacer'
import { encodingOf, FramePacker } from '../pack-frame'
import { openVideo, truncated } from './open-video'
import { turnUpright, uprightFormat } from './upright'

/** A file waits for vision, so the queue only has to keep both busy. */
const QUEUE_FRAMES = 4

export class VideoFile {
  private readonly queue: FrameQueue
  private readonly packer = new FramePacker()
  private opening?: Promise<{ track: InputVideoTrack; durationS: number }>
  private sideways = new Uint8Array(0)

  constructor(
    port: MessagePort,
    private readonly file: File,
  ) {
    this.queue = new FrameQueue(port, QUEUE_FRAMES)
  }

  /** Opened on first use, so that a bad file never fails before anyone is waiting to hear of it. */
  private get opened(): Promise<{ track: InputVideoTrack; durationS: number }> {
    return (this.opening ??= openVideo(this.file))
  }

  /** Sends the first frame, to set the rig up on, and returns the video's length in seconds. */
  async showFirstFrame(): Promise<number> {
    const { track, durationS } = await this.opened
    if (!(await track.canDecode())) {
      const codec = (await track.getCodec())?.toUpperCase() ?? 'this kind of video'
      throw new InputError(`the app cannot decode ${codec}; convert it to H.264, or use the command line`)
    }
    await this.send(1)
    return durationS
  }

  async play(): Promise<void> {
    await this.send(Infinity)
    this.queue.end()
  }

  private async send(frames: number): Promise<void> {
    const { track } = await this.opened
    // The decoder's own frames claim BT.709 whatever the file says, so the file is asked instead.
    const encoding = encodingOf(await track.getColorSpace())
    const pacer = new Pacer()
    let first: number | undefined
    let t = 0
    try {
      for await (const sample of new VideoSampleSink(track).samples(0)) {
        first ??= sample.timestamp
        t = sample.timestamp - first
        await pacer.until(t)
        await this.put(sample, encoding, t).finally(() => sample.close())
        if (--frames === 0) break
      }
    } catch {
      throw truncated(`it cannot be read past ${t.toFixed(1)} s`)
    }
    if (first === undefined) throw truncated('no frame can be decoded')
  }

  private async put(sample: VideoSample, encoding: ColourEncoding, t: number): Promise<void> {
    const picture = sample.toVideoFrame()
    try {
      const stored = this.packer.formatOf(picture, encoding)
      const upright = uprightFormat(stored, sample)
      await this.queue.put(upright, t, async (bytes) => {
        if (sample.rotation === 0 && !sample.flip) return this.packer.pack(picture, stored, bytes)
        if (this.sideways.length !== frameBytes(stored)) this.sideways = new Uint8Array(frameBytes(stored))
        await this.packer.pack(picture, stored, this.sideways)
        turnUpright(frameFromPlanes(this.sideways, stored, t), frameFromPlanes(bytes, upright, t), sample)
      })
    } finally {
      picture.close()
    }
  }
}

expose(VideoFile)
