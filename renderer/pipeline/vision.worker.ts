import pendingOpenCv from '@techstark/opencv-js'
import { expose, transfer, type Remote } from 'comlink'
import { InputError } from '../../rules/input-error'
import type { TableSize } from '../../rules/table'
import { findAndMeasure, tableFinder } from '../../vision/calibrate/find-again'
import { Camera } from '../../vision/camera'
import { measurePicture, type PictureMeasures } from '../../vision/checks/measure-picture'
import type { RigFit } from '../../vision/checks/rig-faults'
import { liesOnTable, rigFit } from '../../vision/checks/rig-fit'
import { CueWatcher } from '../../vision/cue/watcher'
import type { FrameFormat } from '../../vision/frame'
import type { OpenCv } from '../../vision/opencv'
import { ProjectorVision } from '../../vision/projector/projector-vision'
import type { Briefing, Report } from '../../vision/projector/messages'
import type { Rig } from '../../vision/rig'
import { rigForPicture } from '../../vision/rig-file'
import type { CameraIndex, Sighting, TrackerSnapshot, TroubleCause } from '../../vision/sightings'
import { Tracker } from '../../vision/track/tracker'
import { messageOf } from '../message-of'
import { replayKey, type Replay } from '../replay/replay'
import { ReplayTap } from '../replay/tap'
import type { FramePacket, QueueMessage } from './frame-queue'
import { Inlet, type Flow } from './inlet'
import { inspectFrame, type Inspection } from './inspection'
import { meterLight, type LightReading } from './light-meter'
import { pictureOf } from './picture-of'
import { PreviewGate } from './preview-gate'

/** What vision made of one frame, with the flow of the camera that it came from. */
export interface Reading extends Flow {
  readonly camera: CameraIndex
  /** Null until there is a rig. */
  readonly snapshot: TrackerSnapshot | null
  readonly cameras: readonly (Flow & { readonly trouble?: TroubleCause })[]
}

export interface VisionListener {
  /** Closes the picture, which is null if the last will do. Vision never waits for this: it only holds back the next. */
  show(picture: VideoFrame | null, reading: Reading): Promise<void>
  /** A stroke comes with its replay, which has no video yet. */
  sighted(sighting: Sighting, replay?: Replay): void
  /** For the projector. */
  reported(report: Report): void
  /** The camera was knocked, and the table has been found again. */
  moved(rig: Rig, camera: CameraIndex): void
  /** Every sighting from before a cut has now been sent. */
  cut(): void
  ended(): void
  failed(message: string): void
}

/** A camera that has been silent this long gives up the screen to the other. */
const SILENT_MS = 1500

const openCv = pendingOpenCv as unknown as Promise<OpenCv>

/** The page calls these methods through comlink, so a new request to vision is one new public method. */
export class Vision {
  private readonly inlets = [new Inlet(), new Inlet()] as const
  private tracker: Tracker | null = null
  private projectorVision: ProjectorVision | undefined
  private cue: CueWatcher | undefined
  private watched: CameraIndex = 0
  private shown: FramePacket | undefined
  private showing = false
  /** As the page last heard of them. */
  private rigs: Rig[] = []
  private filming = true
  private readonly gate: PreviewGate

  constructor(
    private readonly listener: Remote<VisionListener>,
    previewFps?: number,
  ) {
    this.gate = new PreviewGate(previewFps)
  }

  /** Resolves to the format of the first frame. A camera that is connected again is plugged in again. */
  async plug(frames: MessagePort, camera: CameraIndex): Promise<FrameFormat> {
    // Frames wait in the port until there is a listener.
    const cv = await openCv
    return new Promise((resolve) => {
      frames.onmessage = ({ data }: MessageEvent<QueueMessage>): void => {
        if (data.type !== 'frame') return this.receive(cv, data)
        this.see(data, frames, data.camera ?? camera)
        resolve(data.format)
      }
    })
  }

  /** Starts afresh from the next frame, with the first camera alone. */
  async track(rig: Rig): Promise<void> {
    this.begin(await openCv, rig)
  }

  trackSecond(rig: Rig): void {
    this.tracker?.setSecondCamera(rig)
    this.rigs[1] = rig
  }

  /** Which camera's pictures the page is to get. */
  lookThrough(camera: CameraIndex): void {
    this.watched = camera
  }

  /** What the projector is showing, or null once there is none. */
  async brief(briefing: Briefing | null): Promise<void> {
    const cv = await openCv
    if (briefing)
      this.projectorVision ??= new ProjectorVision(cv, (report) => void this.listener.reported(report), this.tracker)
    this.projectorVision?.brief(briefing)
  }

  recordTo(recorder: MessagePort, camera: CameraIndex): void {
    this.inlets[camera].tap = new ReplayTap(recorder)
  }

  /** Without film, replays are diagrams. */
  film(filming: boolean): void {
    this.filming = filming
    if (!filming) for (const { tap } of this.inlets) tap?.cut()
  }

  /** Only practice has a use for the cue's line, pause and follow-through. */
  watchCue(watching: boolean): void {
    this.cue = watching ? (this.cue ?? new CueWatcher()) : undefined
  }

  inspect(rig: Rig): Inspection | null {
    const { frame } = this.inlets[0]
    return frame ? inspectFrame(frame, rig) : null
  }

  meter(rig: Rig, camera: CameraIndex): LightReading | null {
    const { frame } = this.inlets[camera]
    return frame ? meterLight(frame, rig) : null
  }

  /** Reads the cloth and the rails and looks for no balls, so it may run during play. */
  glance(rig: Rig, camera: CameraIndex = 0): (PictureMeasures & { readonly onTable: boolean }) | null {
    const { frame } = this.inlets[camera]
    if (!frame) return null
    const fitted = rigForPicture(rig, frame.width, frame.height)
    return { ...measurePicture(frame, new Camera(fitted), []), onTable: liesOnTable(frame, fitted) }
  }

  async fit(rig: Rig, camera: CameraIndex = 0): Promise<RigFit | null> {
    const cv = await openCv
    const { frame } = this.inlets[camera]
    return frame ? rigFit(cv, frame, rigForPicture(rig, frame.width, frame.height)) : null
  }

  /** Finds the table in the latest frame, at the size that its balls show. Frames wait meanwhile, for a second or two. */
  async findTable(supposed: TableSize, camera: CameraIndex = 0): Promise<Rig> {
    const cv = await openCv
    const { frame } = this.inlets[camera]
    if (!frame) throw new InputError('there is no picture to find the table in')
    return findAndMeasure(cv, frame, supposed)
  }

  private begin(cv: OpenCv, rig: Rig): void {
    this.tracker = new Tracker(rig, tableFinder(cv))
    this.rigs = [rig]
    this.cue &&= new CueWatcher()
    for (const inlet of this.inlets) inlet.cut()
  }

  private receive(cv: OpenCv, message: Exclude<QueueMessage, FramePacket>): void {
    if (message.type === 'cut') {
      this.begin(cv, message.rig)
      if (message.second) this.trackSecond(message.second)
      void this.listener.cut()
    } else {
      this.report((tracker) => tracker.finish())
      void this.listener.ended()
    }
  }

  private see(packet: FramePacket, port: MessagePort, camera: CameraIndex): void {
    const inlet = this.inlets[camera]
    const isTracked = camera < this.rigs.length
    const frame = inlet.take(packet, port, isTracked)
    if (isTracked) {
      this.report((tracker) => {
        if (!this.projectorVision) return tracker.push(frame, camera)
        return camera === 0
          ? this.projectorVision.push(tracker, frame)
          : this.projectorVision.pushSecond(tracker, frame)
      })
      if (this.tracker) this.cue?.see(this.tracker.cameras[camera], camera)
      const inStroke = this.filming && this.tracker?.snapshot().phase === 'stroke'
      if (this.filming) inlet.tap?.see(packet.buffer, packet.format, frame.t, inStroke, this.rigs[camera])
    }
    void this.showLatest()
  }

  private report(look: (tracker: Tracker) => Sighting[]): void {
    const { tracker } = this
    if (!tracker) return
    try {
      for (const sighting of look(tracker)) this.tell(tracker, sighting)
      tracker.rigs.forEach((rig, camera) => {
        if (rig !== this.rigs[camera]) void this.listener.moved((this.rigs[camera] = rig), camera as CameraIndex)
      })
    } catch (error) {
      this.tracker = null
      void this.listener.failed(messageOf(error))
    }
  }

  private tell(tracker: Tracker, sighting: Sighting): void {
    if (sighting.type !== 'stroke') return void this.listener.sighted(sighting)
    const { best = 0, secondAheadS = 0 } = sighting.cameras ?? {}
    void this.listener.sighted(this.cue?.withCue(sighting) ?? sighting, {
      rig: tracker.rigs[best],
      stroke: sighting,
      paths: sighting.paths ?? [],
    })
    this.inlets[best].tap?.keep(replayKey(sighting), best === 1 ? secondAheadS : 0)
    this.inlets[1 - best].tap?.discard()
  }

  private get onScreen(): CameraIndex {
    const { watched, inlets } = this
    const other = watched === 0 ? 1 : 0
    const isSilent = inlets[other].heardAtMs - inlets[watched].heardAtMs > SILENT_MS
    return isSilent && other < this.rigs.length ? other : watched
  }

  private async showLatest(): Promise<void> {
    if (this.showing) return
    this.showing = true
    for (;;) {
      const camera = this.onScreen
      const { latest, frame, flow } = this.inlets[camera]
      if (!latest || !frame || latest === this.shown) break
      this.shown = latest
      const snapshot = this.tracker?.snapshot() ?? null
      const subject = [camera, frame.width, snapshot?.phase].join()
      const picture = this.gate.admits(frame, subject, performance.now()) ? pictureOf(latest) : null
      const troubles = this.tracker?.troubles ?? []
      const cameras = this.inlets.map((inlet, index) => ({ ...inlet.flow, trouble: troubles[index] }))
      await this.listener.show(picture && transfer(picture, [picture]), { ...flow, camera, snapshot, cameras })
    }
    this.showing = false
  }
}

expose(Vision)
