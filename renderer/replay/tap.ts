import type { FrameFormat } from '../../vision/frame'
import type { Rig } from '../../vision/rig'
import type { FramePacket } from '../pipeline/frame-queue'

export type Still = Pick<FramePacket, 'type' | 'buffer' | 'format' | 't'> & { readonly rig: Rig }
/** `keep` ends a clip, names it, and says how far its clock was ahead of the stroke's. `discard` ends one that was no stroke. */
export type TapMessage =
  Still | { readonly type: 'keep'; readonly key: string; readonly aheadS: number } | { readonly type: 'discard' }

/** Vision knows a stroke only once it is under way, and a replay should open on the cue. */
const LEAD_IN_S = 0.6
/** All copies of frames together: a second of 1080p60. Past it, the replay loses frames, so that vision never waits. */
const MAX_BYTES = 192e6
/** No stroke lasts as long. */
const MAX_CLIP_S = 30

/**
 * Vision's end of the recorder. At rest it only copies each frame into a short ring. In a stroke it passes the copies
 * on, and leaves frames out if the recorder falls behind, so vision never waits.
 */
export class ReplayTap {
  private readonly leadIn: Still[] = []
  private readonly spare: ArrayBuffer[] = []
  private lent = 0
  private clipStart: number | undefined
  private skipped = false

  constructor(private readonly recorder: Pick<MessagePort, 'postMessage' | 'onmessage'>) {
    recorder.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
      this.lent--
      if (this.clipStart !== undefined) this.spare.push(data)
    }
  }

  /** `rig` says where the table is in the picture. */
  see(buffer: ArrayBuffer, format: FrameFormat, t: number, inStroke: boolean, rig: Rig): void {
    const room = Math.floor(MAX_BYTES / buffer.byteLength) - this.lent
    if (inStroke) this.clipStart ??= t
    else this.end({ type: 'discard' })
    const { leadIn, clipStart } = this
    while (leadIn.length > 0 && (leadIn[0].t < t - LEAD_IN_S || leadIn.length >= room)) {
      this.spare.push(leadIn.splice(0, 1)[0].buffer)
    }
    // Frames are skipped before the buffers run out, so that a slow computer's replay stays smooth to its end.
    this.skipped = clipStart !== undefined && room < this.lent / 3 && !this.skipped
    if (room <= 0 || this.skipped || t > (clipStart ?? t) + MAX_CLIP_S) return
    const spare = this.spare.pop()
    const copy = spare?.byteLength === buffer.byteLength ? spare : new ArrayBuffer(buffer.byteLength)
    new Uint8Array(copy).set(new Uint8Array(buffer))
    leadIn.push({ type: 'frame', buffer: copy, format, t, rig })
    if (clipStart === undefined) return
    for (const still of leadIn.splice(0)) {
      this.lent++
      this.recorder.postMessage(still, [still.buffer])
    }
  }

  keep(key: string, aheadS = 0): void {
    this.end({ type: 'keep', key, aheadS })
  }

  /** The other camera had the better view. */
  discard(): void {
    this.end({ type: 'discard' })
  }

  /** The next frame does not follow from the last. */
  cut(): void {
    this.end({ type: 'discard' })
    this.leadIn.length = 0
  }

  private end(message: TapMessage): void {
    if (this.clipStart === undefined) return
    this.recorder.postMessage(message, [])
    this.clipStart = undefined
    this.spare.length = 0
  }
}
