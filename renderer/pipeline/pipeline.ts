import { proxy, transfer, wrap, type Remote } from 'comlink'
import type { FrameFormat } from '../../vision/frame'
import type { Report } from '../../vision/projector/messages'
import type { Rig } from '../../vision/rig'
import type { CameraIndex, TroubleCause } from '../../vision/sightings'
import { runRecorder } from '../replay/recorder'
import type { Clip } from '../replay/replay'
import { Store } from '../store'
import { wait } from '../wait'
import { PictureCanvas } from './picture-canvas'
import type { Reading, Vision, VisionListener } from './vision.worker'
import VisionWorker from './vision.worker?worker'
import { Watchdog } from './watchdog'

/** Smooth to the eye, and it leaves most of a core without a GPU free for vision. */
const PREVIEW_INTERVAL_MS = 1000 / 30
/** The page rests at least this many times as long as it drew, so a slow screen gets fewer pictures. */
const REST_PER_DRAW = 2
/** Finding the table is the longest that vision is ever busy: some seconds on a slow computer. */
const HUNG_AFTER_S = 20
const STROKE_POLL_MS = 200

export interface Preview extends Reading {
  readonly picture: OffscreenCanvas
  /** Whether the picture has changed since the last preview. */
  readonly isFresh: boolean
}

export interface PipelineListener extends Pick<VisionListener, 'sighted' | 'moved'> {
  /** The most pictures that it wants in a second. Readings come as often as ever. */
  readonly previewFps?: number
  failed(message: string, pipeline: Pipeline): void
  /** Of something wrong that does not stop the source. */
  warned(message: string): void
  recorded(key: string, clip: Clip): void
  previewed(reading: Reading): void
}

/** Takes what vision sees in the listener's place, for a rig that is not trusted yet. */
export interface Diversion extends Pick<VisionListener, 'sighted' | 'moved'> {
  /** Shown while vision has no trouble of its own. */
  trouble?: TroubleCause
}

/** A source's Worker feeding vision's. Frames pass between the two and the page sees only previews and sightings. */
export class Pipeline {
  readonly preview = new Store<Preview | null>(null)
  readonly state = new Store<'running' | 'ended' | 'failed'>('running')
  /** While vision tracks through a second camera. */
  readonly secondRig = new Store<Rig | null>(null)
  /** Takes what vision has to tell the projector. */
  onProjectorReport?: (report: Report) => void
  diversion: Diversion | undefined
  readonly vision: Promise<Remote<Vision>>
  private readonly visionWorker = new VisionWorker()
  private readonly workers = new Set<Worker>()
  private readonly picture = new PictureCanvas()
  private readonly recorderStops: (() => void)[] = []
  private watchdog: Watchdog | undefined
  private closed = false
  private cutsDue = 0
  private hasSighted = false

  constructor(private readonly listener: PipelineListener) {
    const fromVision: VisionListener = {
      show: (frame, reading) => this.show(frame, reading),
      sighted: (sighting, replay) => this.closed || this.cutsDue > 0 || this.tell(sighting, replay),
      reported: (report) => this.closed || this.onProjectorReport?.(report),
      moved: (rig, camera) => this.closed || (this.diversion ?? listener).moved(rig, camera),
      cut: () => this.cutsDue--,
      ended: () => this.state.get() === 'running' && this.state.set('ended'),
      failed: (message) => this.fail(message),
    }
    this.adopt(this.visionWorker)
    const RemoteVision = wrap<new (listener: VisionListener, previewFps?: number) => Vision>(this.visionWorker)
    this.vision = new RemoteVision(proxy(fromVision), listener.previewFps)
    this.record(0)
    this.secondRig.watch(() => this.secondRig.get() && this.record(1))
  }

  /** Vision reads the frames that come to this port. Resolves to the format of the first. */
  async plug(frames: MessagePort, camera: CameraIndex = 0): Promise<FrameFormat> {
    return (await this.vision).plug(transfer(frames, [frames]), camera)
  }

  /** The port for a source's Worker, which then lives and dies with the pipeline. */
  inletFor(worker: Worker): MessagePort {
    const { port1, port2 } = new MessageChannel()
    this.adopt(worker)
    void this.plug(port2)
    return port1
  }

  /** Starts vision afresh from the next frame. */
  async track(rig: Rig, diversion?: Diversion): Promise<void> {
    this.diversion = diversion
    this.secondRig.set(null)
    await (await this.vision).track(rig)
  }

  async trackSecond(rig: Rig): Promise<void> {
    this.secondRig.set(rig)
    await (await this.vision).trackSecond(rig)
  }

  /** The preview follows this camera, as long as it sends pictures. */
  lookThrough(camera: CameraIndex): void {
    void this.vision.then((vision) => vision.lookThrough(camera))
  }

  async betweenStrokes(): Promise<void> {
    while (this.preview.get()?.snapshot?.phase === 'stroke' && !this.closed) await wait(STROKE_POLL_MS)
  }

  /** For a source that never pauses. A Worker that hangs or is killed says nothing, and only the pictures stop. */
  expectPictures(): void {
    const stopWatching = this.preview.watch(() => {
      stopWatching()
      if (!this.closed) this.watchdog = new Watchdog(HUNG_AFTER_S, () => this.fail('Vision stopped answering.'))
    })
  }

  /** The size of the first picture, once it has come. Rejects if the pipeline fails first. */
  firstPicture(): Promise<{ width: number; height: number }> {
    return new Promise((resolve, reject) => {
      this.state.watch(() => reject(new Error('no picture came')))
      const look = (): void => {
        const picture = this.preview.get()?.picture
        if (!picture) return
        stopWatching()
        resolve({ width: picture.width, height: picture.height })
      }
      const stopWatching = this.preview.watch(look)
      look()
    })
  }

  /** Discards sightings until the source's next cut has reached vision. */
  awaitCut(): void {
    this.cutsDue++
  }

  fail(message: string): void {
    if (this.closed || this.state.get() === 'failed') return
    this.state.set('failed')
    this.listener.failed(message, this)
  }

  close(): void {
    this.closed = true
    this.diversion = undefined
    for (const worker of this.workers) worker.terminate()
    for (const stop of this.recorderStops) stop()
    this.watchdog?.stop()
  }

  /** Which camera saw a stroke better is known only once it is over, so each has its own recorder. */
  private record(camera: CameraIndex): void {
    if (this.closed) return
    this.recorderStops[camera] ??= runRecorder(
      (port) => void this.vision.then((vision) => vision.recordTo(transfer(port, [port]), camera)),
      (key, clip) => this.listener.recorded(key, clip),
    )
  }

  private adopt(worker: Worker): void {
    this.workers.add(worker)
    worker.onerror = (event): void => {
      event.preventDefault()
      this.fail(`Vision stopped: ${event.message ?? 'it did not load'}`)
    }
  }

  private tell(...[sighting, replay]: Parameters<VisionListener['sighted']>): void {
    if (this.diversion) return this.diversion.sighted(sighting)
    const isFirstLook = !this.hasSighted && sighting.type === 'layout'
    this.hasSighted = true
    this.listener.sighted(isFirstLook ? { ...sighting, first: true } : sighting, replay)
  }

  private async show(frame: VideoFrame | null, reading: Reading): Promise<void> {
    const startMs = performance.now()
    if (frame) await this.picture.take(frame)
    const snapshot = reading.snapshot && {
      ...reading.snapshot,
      trouble: reading.snapshot.trouble ?? this.diversion?.trouble,
    }
    this.preview.set({ ...reading, snapshot, picture: this.picture.canvas, isFresh: frame !== null })
    this.watchdog?.feed()
    this.listener.previewed(reading)
    const drawMs = performance.now() - startMs
    await wait(Math.max(PREVIEW_INTERVAL_MS - drawMs, REST_PER_DRAW * drawMs))
  }
}
