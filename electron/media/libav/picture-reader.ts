import { chromaWidth, frameBytes, frameFromPlanes, type Frame, type FrameFormat } from '../../../vision/frame'
import { formatOf } from '../decoding'
import type { MediaInfo } from '../probe'
import type { Pointer } from './calls'
import type { Layout } from './layouts'
import type { Libav } from './library'

const DISPLAY_MATRIX = 6

/** Makes a Frame of whatever an AVFrame now holds. */
export class PictureReader {
  private readonly format: FrameFormat
  private readonly pixelFormat: number
  private readonly startTicks: number
  /** By address. The decoder goes round a few buffers, and a new view counts as new memory to the garbage collector. */
  private readonly views = new Map<Pointer, Uint8Array>()
  private copy?: Uint8Array

  constructor(
    private readonly av: Libav,
    private readonly picture: Pointer,
    private readonly info: MediaInfo,
  ) {
    const [seconds, ticks] = info.stream.timeBase
    this.format = formatOf(info)
    this.pixelFormat = av.pixelFormat(info.pixelFormat)
    this.startTicks = Number(av.rescale(info.stream.fileStartUs, ticks, seconds * 1e6))
  }

  /** Undefined if it is not the picture that the probe found, must be turned, or has no time. */
  read(inPlace: boolean): Frame | undefined {
    const t = this.time()
    if (t === undefined || !this.isAsProbed()) return undefined
    return (inPlace ? this.viewed(t) : undefined) ?? this.copied(t)
  }

  /** From the start of the file, rounded as ffmpeg rounds it. */
  private time(): number | undefined {
    const [seconds, ticks] = this.info.stream.timeBase
    const stamp = this.av.koffi.decode.int64(this.field('timestamp'))
    // The mark of a missing time is too large for a number.
    if (typeof stamp !== 'number') return undefined
    return Number(this.av.rescale(stamp - this.startTicks, seconds * 1e6, ticks)) / 1e6
  }

  private isAsProbed(): boolean {
    const { decode } = this.av.koffi
    return (
      decode.int(this.field('width')) === this.format.width &&
      decode.int(this.field('height')) === this.format.height &&
      decode.int(this.field('pixelFormat')) === this.pixelFormat &&
      !this.av.sideData(this.picture, DISPLAY_MATRIX)
    )
  }

  /** A Frame's rows have no padding, and at the common widths nor have the decoder's. */
  private viewed(t: number): Frame | undefined {
    const { format } = this
    const { width, height } = format
    const { decode } = this.av.koffi
    const rowBytes = [width, chromaWidth(format), chromaWidth(format)]
    const strides = decode(this.field('strides'), 'int', 3) as Int32Array
    if (rowBytes.some((bytes, i) => bytes !== strides[i])) return undefined
    const [luma, cb, cr] = (decode(this.field('planes'), 'void *', 3) as Pointer[]).map((plane, i) =>
      this.viewOf(plane, rowBytes[i] * (i === 0 ? height : (height + 1) >> 1)),
    )
    return { width, height, t, luma, cb, cr, chromaShift: format.chromaShift, encoding: format.encoding }
  }

  private viewOf(plane: Pointer, length: number): Uint8Array {
    let view = this.views.get(plane)
    if (view?.length !== length) this.views.set(plane, (view = new Uint8Array(this.av.koffi.view(plane, length))))
    return view
  }

  private copied(t: number): Frame {
    const { av, format, pixelFormat } = this
    const bytes = (this.copy ??= new Uint8Array(frameBytes(format)))
    const [planes, strides] = [this.field('planes'), this.field('strides')]
    av.packPlanes(bytes, bytes.length, planes, strides, pixelFormat, format.width, format.height, 1)
    return frameFromPlanes(bytes, format, t)
  }

  private field(name: keyof Layout['frame']): Pointer {
    return this.picture + BigInt(this.av.layout.frame[name])
  }
}
