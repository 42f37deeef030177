import { COLOURS, countOf, distanceMm, type Ball } from '../../rules/balls'
import { Camera } from '../camera'
import type { Follower } from '../follow/follower'
import type { YuvFrame } from '../frame'
import type { Rig } from '../rig'
import type {
  BallPath,
  CameraIndex,
  SeenBall,
  SeenLayout,
  SeenStroke,
  Sighting,
  TrackerSnapshot,
  TroubleCause,
} from '../sightings'
import { CameraPair, type JointFinding } from '../stereo/pair'
import { CameraTracker, type AtRest } from './camera-tracker'
import type { TableFinder } from './lookout'
import { pathsOf, seenBall, seenStroke, type ExplainedStroke } from './record'

/** A smaller change is not worth a new layout. */
const LAYOUT_CHANGE_MM = 5

/** Turns the frames of one camera, or two, into strokes and layouts. It knows no game. Times and pixels are the first camera's. */
export class Tracker {
  private readonly first: CameraTracker
  private pair?: CameraPair
  private unstarted?: Camera
  private reported: readonly SeenBall[] = []
  private lastPaths: readonly BallPath[] = []

  /** `findTable` is the last resort after a knock. It is slow to load, so it can be set later. */
  constructor(
    rig: Rig,
    public findTable?: TableFinder,
  ) {
    this.first = new CameraTracker(rig)
  }

  /** The rig in use: the one given, until the camera is knocked and the table found again. */
  get rig(): Rig {
    return this.first.rig
  }

  get cameras(): readonly CameraTracker[] {
    return this.pair?.cameras ?? [this.first]
  }

  get rigs(): Rig[] {
    return this.cameras.map(({ rig }) => rig)
  }

  /** The time of the latest picture. */
  get t(): number {
    return Math.max(0, this.pair?.t ?? this.first.t)
  }

  /** Why no camera can see. */
  get trouble(): TroubleCause | undefined {
    return this.troubles.includes(undefined) ? undefined : this.troubles[0]
  }

  /** Of each camera. */
  get troubles(): (TroubleCause | undefined)[] {
    return this.pair?.troubles ?? [this.first.trouble]
  }

  /** The balls and the cloth as the first camera has them now, for whatever reads more from the same picture. */
  get following(): Follower | undefined {
    return this.first.following
  }

  /** What each camera last learned of the balls and the cloth. */
  get followers(): (Follower | undefined)[] {
    return this.cameras.map(({ follower }) => follower)
  }

  setSecondCamera(rig: Rig | undefined): void {
    this.pair = rig && new CameraPair(this.first, rig)
  }

  /** Takes each camera's frames as they arrive, stamped by its own clock. Their buffers are free once this returns. */
  push(frame: YuvFrame, camera: CameraIndex = 0): Sighting[] {
    if (this.pair) return this.joint(this.pair.push(frame, camera, this.findTable))
    return camera === 0 ? this.single(this.first.push(frame, 'hidden', this.findTable)) : []
  }

  /** In place of `push`, for a picture that is not to be looked at. */
  skip(frame: YuvFrame, camera: CameraIndex = 0): void {
    this.cameras.at(camera)?.skip(frame)
  }

  /** Reports a stroke that the end of the video cuts short, or a first layout that was still held up. */
  finish(): Sighting[] {
    const strokes = this.pair ? this.joint(this.pair.finish()) : this.single(this.first.finish())
    return strokes.length > 0 || this.reported.length > 0 ? strokes : this.single({ type: 'rest' })
  }

  snapshot(): TrackerSnapshot {
    const { shown, stroke, follower, following, aimNow } = this.pair?.steadiest ?? this.first
    const balls = shown.flatMap(({ colour, at, hidden, state }) =>
      colour ? [{ ...seenBall(this.camera, colour, at), hidden: hidden || state === 'lost' || !following }] : [],
    )
    const isInPlay = stroke !== undefined || this.pair?.isInPlay
    return {
      t: this.t,
      phase: isInPlay ? 'stroke' : balls.length > 0 ? 'rest' : 'searching',
      balls,
      paths: stroke && follower ? pathsOf(follower.tracks) : this.lastPaths,
      aim: aimNow,
      trouble: this.trouble,
    }
  }

  private get camera(): Camera {
    return this.first.follower?.view.camera ?? (this.unstarted ??= new Camera(this.rig))
  }

  private single(finding: ExplainedStroke | AtRest | undefined): Sighting[] {
    if (finding?.type === 'stroke') return this.stroke(seenStroke(finding, this.camera))
    const balls = this.first.follower?.balls.flatMap(({ colour, at }) => (colour ? { colour, x: at.x, y: at.y } : []))
    return finding && balls ? this.layout(balls, this.first.t, finding) : []
  }

  private joint(findings: readonly JointFinding[]): Sighting[] {
    return findings.flatMap((finding) => {
      if (finding.type === 'layout') return this.layout(finding.balls, finding.t, finding)
      const inPicture = (balls: readonly Ball[]): SeenBall[] =>
        balls.map((ball) => seenBall(this.camera, ball.colour, ball))
      return this.stroke({ ...finding, before: inPicture(finding.before), after: inPicture(finding.after) })
    })
  }

  /** A ball that hands moved or uncovered too late for a layout of its own gets one just before the stroke. */
  private stroke(stroke: SeenStroke): Sighting[] {
    const layout = this.layout(stroke.before, stroke.start)
    this.reported = stroke.after
    this.lastPaths = stroke.paths ?? []
    return [...layout, stroke]
  }

  private layout(
    resting: readonly Ball[],
    t: number,
    { dropped, remeasured }: Omit<AtRest, 'type'> = {},
  ): SeenLayout[] {
    const isKnown = (ball: Ball): boolean =>
      this.reported.some((other) => other.colour === ball.colour && distanceMm(other, ball) < LAYOUT_CHANGE_MM)
    if (resting.length === this.reported.length && resting.every(isKnown)) return []
    const isSameSet = COLOURS.every((colour) => countOf(resting, colour) === countOf(this.reported, colour))
    this.reported = resting.map((ball) => seenBall(this.camera, ball.colour, ball))
    return [
      {
        type: 'layout',
        t,
        balls: this.reported,
        ...(remeasured && isSameSet && { remeasured }),
        ...(dropped?.length && { dropped }),
      },
    ]
  }
}
