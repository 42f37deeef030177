import { expose } from 'comlink'
import type { CameraUpset, Decoded, DecodedFrame, DecoderFault } from '../../../electron/app/ipc/contract'
import { InputError } from '../../../rules/input-error'
import { FrameQueue } from '../frame-queue'
import { Pacer } from '../pacer'

/** A decoder waits for vision, so the queue only has to keep both busy. */
const QUEUE_FRAMES = 4

/** Passes a decoder's frames to vision. */
export class DecodedVideo {
  private readonly queue: FrameQueue
  private first: DecodedFrame | null = null
  private hear?: (decoded: Decoded) => void
  private hasStopped = false

  constructor(
    vision: MessagePort,
    private readonly decoder: MessagePort,
  ) {
    this.queue = new FrameQueue(vision, QUEUE_FRAMES)
    decoder.onmessage = ({ data }: MessageEvent<Decoded>): void => this.hear?.(data)
    // Electron's ports tell when their other end has gone.
    decoder.addEventListener('close', () => {
      this.hasStopped = true
      this.hear?.(STOPPED)
    })
  }

  /** Sends the first frame, to set the rig up on, and returns the video's length in seconds. */
  async showFirstFrame(): Promise<number> {
    const first = (this.first = decodedFrame(await this.ask()))
    if (first) await this.queue.copy(first.frame)
    return first?.durationS ?? 0
  }

  /** A file's frames, at its own pace. */
  async play(warn: (warning: string) => void): Promise<void> {
    const pacer = new Pacer()
    let due = this.first
    while (due) {
      const next = this.ask()
      await pacer.until(due.frame.t)
      if (due.warning) warn(due.warning)
      await this.queue.copy(due.frame)
      due = decodedFrame(await next)
    }
    this.queue.end()
    this.decoder.close()
  }

  /** A network camera's frames, as they come. Resolves to why they stopped. */
  async relay(onFirst: () => void, onUpset: (upset: CameraUpset) => void): Promise<DecoderFault> {
    let due = await this.ask()
    if (due.type === 'frame') onFirst()
    while (due.type === 'frame') {
      const next = this.ask()
      if (due.upset) onUpset(due.upset)
      await this.queue.copy(due.frame)
      due = await next
    }
    return due.type === 'fault' ? due : STOPPED
  }

  private ask(): Promise<Decoded> {
    if (this.hasStopped) return Promise.resolve(STOPPED)
    this.decoder.postMessage(null)
    return new Promise((resolve) => (this.hear = resolve))
  }
}

const STOPPED: DecoderFault = { type: 'fault', message: 'the decoder stopped' }

/** Null at the end. */
function decodedFrame(decoded: Decoded): DecodedFrame | null {
  if (decoded.type === 'fault') throw new InputError(decoded.message)
  return decoded.type === 'frame' ? decoded : null
}

expose(DecodedVideo)
