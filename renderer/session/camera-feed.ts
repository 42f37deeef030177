import type { CameraChoice, CameraLocks } from '../../electron/app/ipc/contract'
import { InputError } from '../../rules/input-error'
import type { Rig } from '../../vision/rig'
import type { CameraIndex, TroubleCause } from '../../vision/sightings'
import { messageOf } from '../message-of'
import type { PictureSize } from '../picture/picture'
import { Pipeline, type PipelineListener } from '../pipeline/pipeline'
import { DARK_CLOTH, shortenExposure } from '../pipeline/sources/camera-exposure'
import { connectCamera, type CameraLink, type Connecting } from '../pipeline/sources/camera-link'
import { applyLocks, lockCamera, unlockCamera } from '../pipeline/sources/camera-locks'
import { fittedRig } from '../setup/rig/rig-draft'
import { Store } from '../store'
import { wait } from '../wait'
import { checkedRig } from './camera-check'
import type { OpenFeed } from './feeds'
import type { KnownCameras } from './known-cameras'
import { Recovery } from './recovery'

/** One of the table's cameras, with its link while it sends pictures, and otherwise the reason why it does not. */
export interface Post {
  readonly camera: CameraChoice
  readonly link?: CameraLink
  readonly cause?: string
  /** Why a second camera's rig has not yet passed its check. */
  readonly trouble?: TroubleCause
}

/** A camera starts in a second or two; the rest is for a slow computer to load vision. */
const FIRST_PICTURE_TIMEOUT_MS = 60_000
/** Between checks of a second camera's rig. A search that fails holds play up, so each waits twice as long as the last. */
const RECHECK_MS = { dark: 1000, alone: 15_000, unfound: 10_000, longest: 600_000 }

const NIGHT_MODE = "The camera is in night mode. Switch the table light on, or the camera's night mode off."

/** A camera that is known is locked as it was. */
async function connect(camera: CameraChoice, known: KnownCameras, connecting?: Connecting): Promise<CameraLink> {
  const link = await connectCamera(camera, { ...connecting, never: known.otherThan(camera) })
  // It may be lost before anyone is listening.
  link.lost.catch(() => {})
  if (link.track) await applyLocks(link.track, known.find(camera)?.locks ?? {})
  return link
}

/** The size of the link's first picture. If none comes, the link is closed. */
async function firstPicture(link: CameraLink, picture: Promise<PictureSize>): Promise<PictureSize> {
  const silent = new Promise<never>((_, reject) => {
    const fault = new InputError(`The camera "${link.camera.label}" sends no picture.`)
    setTimeout(() => reject(fault), FIRST_PICTURE_TIMEOUT_MS)
  })
  return Promise.race([picture, link.lost, silent]).catch((error: unknown) => {
    link.close()
    throw error
  })
}

/** A live camera, and then perhaps a second. While either sends pictures vision goes on, and the other is sought. */
export class CameraFeed implements OpenFeed {
  readonly kind = 'camera'
  readonly camera: CameraChoice
  readonly name: string
  readonly posts: Store<readonly Post[]>
  private readonly recoveries = [new Recovery(), new Recovery()]
  private joining: { readonly onAlone?: () => void } | undefined
  private secondSize: PictureSize | undefined
  private isClosed = false

  static async open(
    { id, label, mode, modes }: CameraChoice,
    known: KnownCameras,
    listener: PipelineListener,
    connecting?: Connecting,
  ): Promise<CameraFeed> {
    const camera = { id, label, mode, modes }
    const link = await connect(camera, known, connecting)
    const pipeline = new Pipeline(listener)
    try {
      void pipeline.plug(link.outlet)
      const size = await firstPicture(link, pipeline.firstPicture())
      if (link.upset?.get()?.kind === 'night') listener.warned(NIGHT_MODE)
      return new CameraFeed(link, pipeline, size, known)
    } catch (error) {
      pipeline.close()
      throw error
    }
  }

  private constructor(
    link: CameraLink,
    readonly pipeline: Pipeline,
    readonly size: PictureSize,
    private readonly known: KnownCameras,
  ) {
    this.camera = link.camera
    this.name = link.camera.label
    this.posts = new Store<readonly Post[]>([])
    this.hold(0, link)
    pipeline.expectPictures()
    this.recoveries.forEach(({ cause }, index) =>
      cause.watch(() => {
        const post = this.posts.get()[index]
        if (post && !post.link) this.setPost(index, { ...post, cause: cause.get() ?? post.cause })
      }),
    )
  }

  /** A network camera has none, and nor has one that is lost. */
  trackOf(index: CameraIndex = 0): MediaStreamTrack | undefined {
    return this.posts.get().at(index)?.link?.track
  }

  /** Locks all that the camera allows, with the shortest exposure that suits the light. */
  async lock(rig: Rig, index: CameraIndex = 0): Promise<CameraLocks> {
    const track = this.trackOf(index)
    if (!track) return {}
    const vision = await this.pipeline.vision
    const { exposureTime: _, ...locks } = await lockCamera(track)
    const exposureTime = await shortenExposure(track, () => vision.meter(rig, index))
    return exposureTime === undefined ? locks : { ...locks, exposureTime }
  }

  async unlock(): Promise<void> {
    const track = this.trackOf()
    if (track) await unlockCamera(track)
  }

  /**
   * Brings in the table's other camera. Call it whenever vision has started afresh. `onAlone` is called if the other's rig
   * passes its check and this one's does not.
   */
  join(onAlone?: () => void): void {
    const [other, post] = [this.known.otherThan(this.camera), this.posts.get().at(1)]
    this.joining = { onAlone }
    if (post?.link) this.admit(post.link).catch((error: unknown) => this.pipeline.fail(messageOf(error)))
    else if (other && !post && !this.isClosed) this.seek(1, other, undefined)
  }

  close(): void {
    this.isClosed = true
    for (const recovery of this.recoveries) recovery.stop()
    for (const { link } of this.posts.get()) link?.close()
    this.pipeline.close()
  }

  private setPost(index: number, post: Post): void {
    this.posts.set(Object.assign([...this.posts.get()], { [index]: post }))
  }

  private hold(index: CameraIndex, link: CameraLink): void {
    const { camera } = link
    this.setPost(index, { camera, link })
    this.recoveries[index].stop()
    link.lost.catch((error: unknown) => {
      if (this.isClosed || this.posts.get()[index].link !== link) return
      link.close()
      const otherGoesOn = this.posts.get()[1 - index]?.link && (index === 1 || this.pipeline.secondRig.get())
      if (otherGoesOn) this.seek(index, camera, messageOf(error))
      else this.pipeline.fail(messageOf(error))
    })
  }

  /** With no cause, the camera has not been tried yet. */
  private seek(index: CameraIndex, camera: CameraChoice, cause: string | undefined): void {
    this.setPost(index, { camera, cause })
    this.recoveries[index].start(cause ?? null, async (isWanted) => {
      const link = await connect(camera, this.known, { isRetry: true })
      try {
        const size = isWanted() && (await firstPicture(link, this.pipeline.plug(link.outlet, index)))
        if (!size || !isWanted()) return link.close()
        this.hold(index, link)
        if (index === 0) return
        this.secondSize = size
        this.join(this.joining?.onAlone)
      } catch (error) {
        link.close()
        throw error
      }
    })
  }

  /** Nothing that the second camera sees counts until its rig has been checked against its picture. */
  private async admit(link: CameraLink): Promise<void> {
    const { pipeline, joining, secondSize: size } = this
    const { camera } = link
    const isWanted = (): boolean =>
      !this.isClosed && this.joining === joining && this.posts.get()[1].link === link && !pipeline.secondRig.get()
    for (let failures = 0, wasAlone = false; isWanted();) {
      const known = this.known.find(camera)
      const rig = size && known && fittedRig(size, known.rig)
      if (!rig) return this.setPost(1, { camera, link, trouble: 'camera-moved' })
      // Looking for the table holds vision up, and a stroke is best followed by those who saw it begin.
      await pipeline.betweenStrokes()
      const isDark = ((await (await pipeline.vision).meter(rig, 1))?.clothLevel ?? 0) < DARK_CLOTH
      const checked = isDark ? undefined : await checkedRig({ pipeline, size, index: 1 }, { rig, found: known.found })
      await pipeline.betweenStrokes()
      if (!isWanted()) return
      this.setPost(1, { camera, link, trouble: checked ? undefined : isDark ? 'dark' : 'camera-moved' })
      if (checked && !pipeline.diversion) {
        await pipeline.trackSecond(checked.rig)
        // The disk's health tells of settings that cannot be saved, and they must not cost a camera.
        return this.known.rememberOf(camera, checked).catch(console.warn)
      }
      if (checked && wasAlone) return joining?.onAlone?.()
      wasAlone = checked !== undefined
      const waitMs = isDark ? RECHECK_MS.dark : checked ? RECHECK_MS.alone : RECHECK_MS.unfound * 2 ** failures++
      await wait(Math.min(waitMs, RECHECK_MS.longest))
    }
  }
}
