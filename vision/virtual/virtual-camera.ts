import { InputError } from '../../rules/input-error'
import { yuvFrame, type YuvFrame } from '../frame'
import type { Rig } from '../rig'
import type { Projector, SlideImage } from './picture/beam'
import { DEFAULT_LOOK, type Look } from './picture/look'
import { Painter } from './picture/painter'
import type { Scene } from './picture/scene'
import { OVERHEAD_720P } from './rigs'
import { BURST_S, isLost, STEADY_TIMING, takenAt, timestamp, type Timing } from './timing'

export interface VirtualCameraOptions {
  readonly rig?: Rig
  readonly fps?: number
  readonly look?: Partial<Look>
  readonly timing?: Partial<Timing>
  /** Its clock reads this much more than the table's, and gains this share of each second. */
  readonly clock?: { readonly aheadS: number; readonly drift?: number }
}

/** One camera over the virtual table, with its own mount, faults and clock. */
export class VirtualCamera {
  readonly rig: Rig
  readonly fps: number
  readonly look: Look
  private readonly timing: Timing
  private readonly clock: VirtualCameraOptions['clock']
  private painter?: Painter
  private slides: { readonly dueAt: number; readonly projector: Projector; readonly image: SlideImage }[] = []
  private frames = 0
  private taken?: { readonly at: number; readonly picture: ReturnType<Painter['draw']> }

  constructor(
    { rig = OVERHEAD_720P, fps = 30, look, timing, clock }: VirtualCameraOptions,
    private readonly seed: number,
  ) {
    if (!(fps >= 1 && fps <= 1000)) throw new InputError('The camera must take 1 to 1000 frames a second.')
    this.rig = rig
    this.fps = fps
    this.clock = clock
    this.look = { ...DEFAULT_LOOK, ...look }
    this.timing = { ...STEADY_TIMING, ...timing }
    const { lost, burstEveryS } = this.timing
    if (!(lost < 1 && (burstEveryS === 0 || burstEveryS >= BURST_S + 1 / fps)))
      throw new InputError('The camera must not lose every picture.')
  }

  /** When the next picture is taken, by the table's clock. */
  get time(): number {
    return this.frames / this.fps
  }

  get losesNext(): boolean {
    return isLost(this.timing, this.seed, this.frames, this.fps)
  }

  skip(): void {
    this.frames++
  }

  project(dueAt: number, projector: Projector, image: SlideImage): void {
    this.slides.push({ dueAt, projector, image })
  }

  /** Draws the next picture, over the buffers of the last. */
  draw(sceneAt: (time: number, exposureS: number) => Scene): YuvFrame {
    const { time, look, timing, frames, fps } = this
    const { aheadS = 0, drift = 0 } = this.clock ?? {}
    this.painter ??= new Painter(this.rig, look, this.seed)
    const slide = this.slides.findLast(({ dueAt }) => dueAt <= time)
    if (slide) {
      this.painter.project(slide.projector, slide.image)
      this.slides = this.slides.slice(this.slides.indexOf(slide) + 1)
    }
    const at = takenAt(timing, frames, fps)
    const exposureS = Math.min(look.exposure, 1 / (timing.takenFps ?? fps))
    if (this.taken?.at !== at) this.taken = { at, picture: this.painter.draw(sceneAt(at, exposureS), at) }
    const { picture } = this.taken
    return yuvFrame(picture, picture, timestamp(timing, this.seed, frames, fps) + aheadS + drift * time)
  }
}
