import { InputError } from '../../rules/input-error'
import { checkPictureSize } from '../../vision/picture-limits'
import { av } from './av'
import type { Demuxer } from './demuxer'

/** Decodes a video stream on this thread, which costs the least CPU and keeps ahead of 1080p60. */
export class Decoder {
  /** What `next` fills. */
  readonly picture = new av.Frame()
  /** Whether part of `picture` may be missing. */
  isFlawed = false
  /** Whether something before `picture` could not be decoded at all. */
  followsLoss = false
  private readonly context = new av.CodecContext()
  private drained = false
  /** How many of the coming pictures may hold the gap that the container has reported. */
  private suspects = 0

  /** A `strict` decoder gives no picture where another would make up the missing part. */
  constructor(
    private readonly demuxer: Demuxer,
    { strict = false, beginsWithGap = false } = {},
  ) {
    const { codecpar, timeBase } = demuxer.stream
    if (codecpar.width > 0) checkPictureSize(codecpar.width, codecpar.height)
    const codec = av.Codec.findDecoder(codecpar.codecId)
    const { context } = this
    context.allocContext3(codec)
    context.parametersToContext(codecpar)
    context.pktTimebase = timeBase
    // These are set one by one because node-av frees twice a dictionary that is given to `open2Sync`.
    context.threadCount = 1
    if (strict) context.setOption('err_detect', 'explode')
    if (!codec || context.open2Sync(codec) < 0) {
      context.freeContext()
      throw new InputError(`its pictures are of a kind that cannot be decoded (${av.avGetCodecName(codecpar.codecId)})`)
    }
    this.picture.alloc()
    this.suspects = Number(beginsWithGap)
  }

  /** Whether it fills a gap from the picture before. Other decoders leave rubbish there. */
  get conceals(): boolean {
    return [av.AV_CODEC_ID_H264, av.AV_CODEC_ID_MPEG4, av.AV_CODEC_ID_MPEG2VIDEO].includes(this.context.codecId)
  }

  /** False at the end. It carries on past a packet that cannot be decoded. */
  next(): boolean {
    const { context, picture } = this
    this.followsLoss = false
    for (;;) {
      const result = context.receiveFrameSync(picture)
      if (result >= 0) break
      if (result === av.AVERROR_EOF || (result === av.AVERROR_EAGAIN && this.drained)) return false
      if (result === av.AVERROR_EAGAIN) this.feed()
      else this.followsLoss = true
    }
    this.isFlawed = this.suspects > 0 || picture.decodeErrorFlags !== 0 || picture.hasFlags(av.AV_FRAME_FLAG_CORRUPT)
    this.suspects = Math.max(0, this.suspects - 1)
    return true
  }

  close(): void {
    this.picture.free()
    this.context.freeContext()
  }

  private feed(): void {
    const { packet } = this.demuxer
    this.drained = !this.demuxer.next()
    if (this.context.sendPacketSync(this.drained ? null : packet) < 0) this.followsLoss = true
    // MPEG-TS marks the packet before the gap, and pictures come out later than their packets go in.
    if (packet.hasFlags(av.AV_PKT_FLAG_CORRUPT)) this.suspects = 2 + this.context.hasBFrames
  }
}
