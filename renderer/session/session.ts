import type { Replies, Settings } from '../../electron/app/ipc/contract'
import { InputError } from '../../rules/input-error'
import type { Command } from '../../rules/referee/referee'
import { FULL_SIZE } from '../../rules/table'
import { realigned } from '../../vision/checks/realign'
import type { Rig } from '../../vision/rig'
import type { CameraIndex } from '../../vision/sightings'
import { asOwner } from '../features/kiosk/as-owner'
import type { Pipeline, PipelineListener } from '../pipeline/pipeline'
import { ReplayLibrary } from '../replay/library'
import { startingRig } from '../setup/rig/rig-draft'
import type { Mounts } from '../virtual/follow-match'
import { VirtualFeed } from '../virtual/virtual-feed'
import { openVideoFeed } from './feeds'
import { KnownCameras } from './known-cameras'
import { MatchLink } from './match-link'
import { request } from './request'
import { Sources, type RiggedFeed } from './sources'
import { TableCameras, type Checks } from './table-cameras'

export type { Candidate, RiggedFeed, Source } from './sources'

/** What the console's screens work with: the match, its source, and what becomes of all that vision reports. */
export class Session extends Sources {
  readonly replays = new ReplayLibrary()
  readonly known: KnownCameras
  readonly cameras: TableCameras
  private readonly seed: number
  private readonly listener: PipelineListener

  constructor({ view, settings, seed, previewFps }: Replies['load']) {
    super(new MatchLink(view))
    this.listener = {
      previewFps,
      sighted: (sighting, replay) => {
        if (sighting.type === 'stroke') this.lastStroke.set(sighting)
        if (replay) this.replays.add(replay)
        this.attempt(() => request('observe', sighting))
      },
      recorded: (key, clip) => this.replays.addClip(key, clip),
      previewed: ({ snapshot }) => this.match.aim(snapshot?.aim),
      moved: (rig, camera) => this.attempt(() => this.followKnock(rig, camera)),
      failed: (message, pipeline) => this.lose(message, pipeline),
      warned: (message) => this.message.set(message),
    }
    this.known = new KnownCameras(settings)
    this.cameras = new TableCameras(this, this.known, this.listener)
    this.seed = seed
    const { source, camera } = settings
    if (source === 'camera' && camera) this.cameras.resume()
    else if (source !== 'none') this.source.set({ feed: this.virtualFeed() })
  }

  get settings(): Settings {
    return this.known.settings.get()
  }

  readonly send = (command: Command): void => this.attempt(() => this.match.send(command))

  async openVirtual(): Promise<void> {
    await asOwner()
    await this.match.watchedBy('virtual')
    this.replaceSource({ feed: this.virtualFeed() })
    await this.known.remember({ source: 'virtual' })
  }

  async hangVirtual(virtualMounts: Mounts): Promise<void> {
    await asOwner()
    await this.known.remember({ virtualMounts })
    const feed = this.source.get()?.feed
    if (feed?.kind === 'virtual') this.restartVirtual(feed)
  }

  /** The match at a real table goes on, scored by hand. */
  async useNoCamera(): Promise<void> {
    await asOwner()
    const previous = this.source.get()?.feed.kind ?? 'camera'
    this.replaceSource(null)
    await this.match.watchedBy('none')
    if (previous !== 'camera' && !this.match.view.begun)
      await this.match.moveTo(this.settings.camera?.rig.table ?? FULL_SIZE)
    await this.known.remember({ source: 'none' })
  }

  /** The last video's rig is only where the search starts, unless this one's `own` is given. */
  async openVideo(file: File, own?: Rig): Promise<void> {
    await asOwner()
    const feed = await this.open(file.name, () => openVideoFeed(file, this.listener))
    if (!feed) return
    this.candidate.set({ feed, rig: own ?? startingRig(feed.size, this.settings.videoRig), guessed: !own })
  }

  /** A video goes back to its first frame for this. */
  async adjustRig({ feed, rig }: RiggedFeed): Promise<void> {
    await asOwner()
    if (feed.kind === 'video') return this.openVideo(feed.file, rig)
    const [{ link, cause }] = feed.posts.get()
    if (!link) throw new InputError(`${cause} The other camera can be adjusted in Settings, under Camera.`)
    feed.pipeline.lookThrough(0)
    this.candidate.set({ feed, rig })
  }

  dropCandidate(): void {
    const { feed, role } = this.candidate.get() ?? {}
    this.candidate.set(null)
    const source = this.source.get()
    if (feed !== source?.feed) feed?.close()
    // The set-up's trial has had the camera.
    else if (feed?.kind === 'camera' && source?.rig && feed.pipeline.diversion)
      this.cameras.trackOnceChecked(feed, source.rig)
    if (role) this.cameras.resume()
  }

  /** Takes over with a rig that a person has checked. */
  async referee({ feed, rig }: RiggedFeed, checks?: Checks): Promise<void> {
    await asOwner()
    if (feed.kind === 'camera') return this.cameras.referee(feed, rig, checks)
    await this.takeOver({ feed, rig }, () => this.known.remember({ videoRig: rig }))
    await feed.pipeline.track(rig)
    feed.play()
  }

  private async followKnock(rig: Rig, index: CameraIndex): Promise<void> {
    const source = this.source.get()
    if (!source) return
    const { feed } = source
    const before = index === 0 ? source.rig : feed.pipeline.secondRig.get()
    if (index === 1) feed.pipeline.secondRig.set(rig)
    else if (source.rig) this.source.set({ feed: source.feed, rig })
    if (feed.kind !== 'camera' || !before) return
    const { camera } = feed.posts.get()[index]
    const found = this.known.find(camera)?.found
    await this.known.rememberOf(camera, { rig, found: found && realigned(found, before, rig) })
  }

  /** A camera or the virtual table is brought back unaided. A video can only be started again. */
  private lose(message: string, pipeline: Pipeline): void {
    const feed = this.source.get()?.feed
    if (this.candidate.get()?.feed.pipeline === pipeline) this.dropCandidate()
    if (feed?.pipeline !== pipeline || feed.kind === 'video') return this.message.set(message)
    if (feed.kind === 'camera') {
      this.replaceSource(null)
      return this.cameras.seek(message)
    }
    this.recovery.start(message, () => this.restartVirtual(feed))
  }

  private restartVirtual(last: VirtualFeed): void {
    const feed = this.virtualFeed()
    feed.control(last.controls.get())
    this.replaceSource({ feed })
  }

  private virtualFeed(): VirtualFeed {
    return new VirtualFeed(this.match, this.listener, this.seed, this.settings.virtualMounts)
  }
}
