// The virtual camera's picture processor. It is WebAssembly, so the pictures that it works on must lie in its memory.
import { frameBytes, frameFromPlanes, type FrameFormat, type PixelPoint, type YuvFrame } from '../../frame'
import { FIRST_FREE, loadKernel, type Kernel } from '../../kernel'
import compiled from './chip.json' with { type: 'json' }
import type { Square } from './square'

/**
 * Room for the backdrop, every reading of a flickering lamp, the steps before and after, the noise and a tile. Unused
 * room costs nothing.
 */
const ROOM = { frames: 21, moreBytes: 1 << 19 }
/** The kernel reads and writes whole vectors, which may run this far past a buffer's end. */
const OVERRUN_BYTES = 64

/** How a sensor reads one plane. */
export interface Exposure {
  /** In samples, each within one. */
  readonly shift: PixelPoint
  /** The level that no gain changes. */
  readonly zero: number
  readonly gain: number
  /** The step of a video codec's quantiser, or 0 for none. */
  readonly step: number
}

type Call = 'fetch' | 'shade' | 'paintLimb' | 'recolour' | 'develop' | 'sharpen' | 'read' | 'amplify'

export class Chip {
  readonly kernel: Kernel<Call>
  private free = FIRST_FREE

  constructor(private readonly format: FrameFormat) {
    this.kernel = loadKernel(compiled, ROOM.frames * frameBytes(format) + ROOM.moreBytes)
  }

  bytes(length: number): Uint8Array {
    const bytes = new Uint8Array(this.kernel.memory, this.free, length)
    this.free += OVERRUN_BYTES * (Math.ceil(length / OVERRUN_BYTES) + 1)
    return bytes
  }

  floats(length: number): Float32Array {
    return new Float32Array(this.kernel.memory, this.bytes(4 * length).byteOffset, length)
  }

  /** Returns the address of a copy. */
  take({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const copy = this.bytes(byteLength)
    copy.set(new Uint8Array(buffer, byteOffset, byteLength))
    return copy.byteOffset
  }

  blankFrame(): YuvFrame {
    return frameFromPlanes(this.bytes(frameBytes(this.format)), this.format, 0)
  }

  sharpen(from: Uint8Array, to: Uint8Array, { width, height, left, top }: Square, amount: number): void {
    this.kernel.calls.sharpen(from.byteOffset, to.byteOffset, width, height, left, top, amount)
  }

  /** Reads one square of a plane, adding the signed bytes from `noiseAt`. A codec starts from what `to` holds. */
  read(from: Uint8Array, to: Uint8Array, square: Square, { shift, zero, gain, step }: Exposure, noiseAt: number): void {
    const { width, height, left, top, side } = square
    const { read } = this.kernel.calls
    read(from.byteOffset, to.byteOffset, width, height, left, top, side, shift.u, shift.v, zero, gain, noiseAt, step)
  }

  /** Scales and lifts one row. The next one's start is written over, so rows must be taken in order. */
  amplify(
    from: Uint8Array,
    to: Uint8Array,
    row: number,
    width: number,
    zero: number,
    gain: number,
    lift: number,
  ): void {
    this.kernel.calls.amplify(from.byteOffset + row * width, to.byteOffset + row * width, width, zero, gain, lift)
  }
}
