import { setImmediate } from 'node:timers/promises'
import { InputError } from '../../rules/input-error'
import type { Frame } from '../../vision/frame'
import { checkHasColour } from '../../vision/picture-limits'
import { av } from './av'
import { Clock } from './clock'
import { Converter } from './converter'
import { Decoder } from './decoder'
import { beginsWithGap, Demuxer, truncated } from './demuxer'
import { isStill } from './picture'

/** Faults this close together are warned of once. */
const SAME_DAMAGE_S = 5

const damageWarning = (t: number): string =>
  `part of the video is damaged at ${t.toFixed(1)} s, so check the calls there`

export interface VideoOptions {
  /** Told, in words for a person, of each stretch of damage as it begins. */
  readonly warn?: (warning: string) => void
}

/** An open video file. */
export class Video {
  private readonly clock: Clock
  private readonly converter: Converter
  private t = 0
  private isSpoilt = false
  private damagedAt = -Infinity

  static async open(path: string, options: VideoOptions = {}): Promise<Video> {
    if (await isStill(path)) throw new InputError('a still picture, not a video')
    const demuxer = await Demuxer.open(path)
    try {
      const decoder = new Decoder(demuxer, { beginsWithGap: demuxer.isDiscontinuous && (await beginsWithGap(path)) })
      return new Video(demuxer, decoder, options)
    } catch (error) {
      demuxer.close()
      throw error
    }
  }

  private constructor(
    private readonly demuxer: Demuxer,
    private readonly decoder: Decoder,
    private readonly options: VideoOptions,
  ) {
    this.clock = new Clock(demuxer)
    this.converter = new Converter({}, demuxer.stream)
  }

  get framesPerSecond(): number | undefined {
    return this.demuxer.framesPerSecond
  }

  get durationS(): number | undefined {
    return this.demuxer.durationS
  }

  /** Each frame with its own time, upright. It may be drawn on, and the next one overwrites it. */
  async *frames(): AsyncGenerator<Frame> {
    const { decoder } = this
    let given = 0
    while (decoder.next()) {
      this.t = this.clock.timeOf(decoder.picture)
      if (this.isFit(given === 0)) {
        const frame = this.converter.convert(decoder.picture, this.t)
        if (given++ === 0) checkHasColour(frame)
        yield frame
      }
      // Nothing else here waits, and output, signals and the garbage collector all need the event loop.
      await setImmediate()
    }
    if (given === 0) throw truncated('no frame can be decoded')
    if (this.demuxer.brokeOff) throw truncated(`it cannot be read past ${this.t.toFixed(1)} s`)
  }

  close(): void {
    this.converter.close()
    this.decoder.close()
    this.demuxer.close()
  }

  /**
   * Damage spreads to every picture up to the next key frame. Vision bears it where it is patched from a sound picture.
   * Anywhere else it makes wrong calls, so those pictures are left out, and vision asks about what it missed.
   */
  private isFit(isFirst: boolean): boolean {
    const { isFlawed, followsLoss, conceals, picture } = this.decoder
    // A recording may well begin between two key frames.
    if (isFlawed || (followsLoss && !isFirst)) {
      if (this.t - this.damagedAt > SAME_DAMAGE_S) this.options.warn?.(damageWarning(this.t))
      this.damagedAt = this.t
    }
    this.isSpoilt = isFlawed || ((this.isSpoilt || followsLoss) && !picture.hasFlags(av.AV_FRAME_FLAG_KEY))
    return !this.isSpoilt || (conceals && !isFirst)
  }
}

/** The frames of a video, for a reader that needs nothing else of it. */
export async function* readVideo(path: string): AsyncGenerator<Frame> {
  const video = await Video.open(path)
  try {
    yield* video.frames()
  } finally {
    video.close()
  }
}

/** A video's length in seconds. It finds the end without decoding, and refuses a file that is cut short. */
export async function wholeLength(path: string): Promise<number> {
  const demuxer = await Demuxer.open(path)
  try {
    const lengthS = demuxer.skipToEnd()
    if (demuxer.brokeOff) throw truncated('its end is missing')
    return lengthS
  } finally {
    demuxer.close()
  }
}
