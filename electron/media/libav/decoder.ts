import type { MediaInfo } from '../probe'
import type { Pointer, Slot } from './calls'
import type { Libav } from './library'

const NEEDS_INPUT = -11
const END_OF_FILE = -0x20464f45
const DISCARD_ALL = 48
const POINTER_BYTES = 8
/** ffmpeg itself gives up on a video when more than this share of it fails to decode. */
const MOST_FAILURES = 2 / 3

/** One video stream, opened as ffmpeg opens it and decoded on this thread. Close it, even if it did not open. */
export class Decoder {
  /** The AVFrame that `next` fills. */
  readonly picture: Pointer
  private readonly packet: Pointer
  private readonly input: Slot = [null]
  private readonly codec: Slot = [null]
  private truncated = false
  private drained = false
  private decoded = 0
  private failed = 0

  constructor(
    private readonly av: Libav,
    private readonly info: MediaInfo,
  ) {
    this.picture = av.newFrame()
    this.packet = av.newPacket()
  }

  get damaged(): boolean {
    return this.truncated || this.failed > MOST_FAILURES * (this.failed + this.decoded)
  }

  open(): boolean {
    const { av, info } = this
    const only = { protocol_whitelist: 'file', format_whitelist: info.container }
    const opened =
      this.withOptions(only, (options) => av.openInput(this.input, `file:${info.path}`, null, options)) &&
      av.findStreamInfo(this.input[0]!, null) >= 0 &&
      this.openCodec()
    this.truncated = av.heardOfTruncation()
    return opened
  }

  /** False at the end. Like ffmpeg, it carries on past a packet that cannot be decoded. */
  next(): boolean {
    for (;;) {
      const result = this.av.receiveFrame(this.codec[0]!, this.picture)
      if (result >= 0) {
        this.decoded++
        return true
      }
      if (result === END_OF_FILE || (result === NEEDS_INPUT && this.drained)) return false
      if (result === NEEDS_INPUT) this.feed()
      else this.failed++
    }
  }

  close(): void {
    this.av.freeFrame([this.picture])
    this.av.freePacket([this.packet])
    this.av.freeDecoder(this.codec)
    this.av.closeInput(this.input)
  }

  private openCodec(): boolean {
    const { av } = this
    const { index, codec: name, timeBase } = this.info.stream
    const streams = this.streams()
    const codec = av.findCodec(name)
    if (!codec || index >= streams.length) return false
    for (const stream of streams) {
      if (stream !== streams[index]) av.koffi.encode(stream, av.layout.stream.discard, 'int', DISCARD_ALL)
    }
    const context = (this.codec[0] = av.newDecoder(codec))
    // One thread costs the least CPU, and the log's listener can be called from no other.
    const settings = { threads: '1', pkt_timebase: timeBase.join('/') }
    return (
      av.setParameters(context, this.pointerAt(streams[index], av.layout.stream.parameters)) >= 0 &&
      this.withOptions(settings, (options) => av.openDecoder(context, codec, options))
    )
  }

  private feed(): void {
    const { av, packet } = this
    const codec = this.codec[0]!
    this.drained = av.readPacket(this.input[0]!, packet) < 0
    if (av.heardOfTruncation()) this.truncated = true
    if (this.drained) av.sendPacket(codec, null)
    else if (this.intAt(packet, av.layout.packet.streamIndex) === this.info.stream.index) {
      if (av.sendPacket(codec, packet) < 0) this.failed++
    }
    av.emptyPacket(packet)
  }

  private streams(): Pointer[] {
    const { streamCount, streams } = this.av.layout.context
    const list = this.pointerAt(this.input[0]!, streams)
    const length = this.intAt(this.input[0]!, streamCount)
    return Array.from({ length }, (_, i) => this.pointerAt(list, i * POINTER_BYTES))
  }

  private withOptions(entries: Readonly<Record<string, string>>, call: (options: Slot) => number): boolean {
    const options: Slot = [null]
    for (const [key, value] of Object.entries(entries)) this.av.setEntry(options, key, value, 0)
    const result = call(options)
    this.av.freeDictionary(options)
    return result >= 0
  }

  private intAt(struct: Pointer, offset: number): number {
    return this.av.koffi.decode.int(struct + BigInt(offset))
  }

  private pointerAt(struct: Pointer, offset: number): Pointer {
    return this.av.koffi.decode(struct, offset, 'void *') as Pointer
  }
}
