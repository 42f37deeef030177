import { distanceMm } from '../../rules/balls'
import { Camera } from '../camera'
import type { Frame } from '../frame'
import type { OpenCv } from '../opencv'
import type { Rig } from '../rig'
import { rigForPicture } from '../rig-file'
import type { BallPath, SeenBall, SeenLayout, SeenStroke, Sighting, TrackerSnapshot, TroubleCause } from '../sightings'
import { strokeBeginning, surveyAtRest, surveyDue } from './between-strokes'
import { hasCrept, Outage, tableIsLost } from './outage'
import { seenBall } from './stroke'
import type { StrokeInPlay } from './stroke-in-play'
import type { Track } from './track'
import { Watch } from './watch'

/** A smaller change is not worth a new layout. */
const LAYOUT_CHANGE_MM = 5
const AIM_EVERY_S = 0.2
/** A mount sags and daylight fades too slowly to notice from one picture to the next. */
const CHECK_EVERY_S = 30

/** Turns a camera's frames into strokes and layouts. It knows no game. */
export class Tracker {
  private watch?: Watch
  private stroke?: StrokeInPlay
  private outage?: Outage
  private reported: readonly SeenBall[] = []
  private lastPaths: BallPath[] = []
  private aim: { readonly t: number; readonly radians?: number } = { t: -Infinity }
  private t = -Infinity
  private checkedAt = 0

  /** OpenCV is slow to load and needed only to find the table again, so it can be given later: see `needsOpenCv`. */
  constructor(
    public cv: OpenCv | undefined,
    private readonly givenRig: Rig,
  ) {}

  /** The rig in use: the one given, until the camera is knocked and the table found again. */
  get rig(): Rig {
    return this.watch?.camera.rig ?? this.givenRig
  }

  /** The balls and the cloth as vision has them now, for whatever reads more from the same picture. */
  get watching(): Watch | undefined {
    return this.outage ? undefined : this.watch
  }

  /** Whether `cv` must be set before this frame is pushed. Without it, a knocked camera goes unnoticed. */
  needsOpenCv(frame: Frame): boolean {
    const watch = this.watchFor(frame)
    if (this.cv || !watch) return false
    watch.scene.show(frame)
    return watch.disturbed() || this.isCheckDue(frame)
  }

  /** The frame's buffers are free to reuse once this returns. */
  push(frame: Frame): Sighting[] {
    const { cv } = this
    const watch = this.watchFor(frame)
    if (!watch) return this.begin(rigForPicture(this.rig, frame.width, frame.height), frame)
    if (frame.t <= this.t) return []
    this.t = frame.t
    watch.scene.show(frame)
    if (!this.outage) {
      if (!this.stroke && watch.passesOver(frame.t)) return []
      // Balls seem to jump when the camera does, so only a stroke already under way is followed before the check.
      const playing = this.stroke?.isStroke === true
      if (playing) watch.advance(frame)
      if (cv && this.interrupted(cv, watch, frame, playing)) this.outage = new Outage(cv, watch, frame.t)
      else if (!playing) watch.advance(frame)
    }
    if (this.outage) {
      const rig = this.outage.recover(frame)
      return rig ? this.begin(rig, frame) : []
    }
    this.stroke ??= strokeBeginning(watch)
    if (this.stroke) return this.duringStroke(watch, this.stroke)
    this.readAim(watch)
    return surveyDue(watch) ? this.atRest(watch) : []
  }

  /** Reports a stroke that the end of the video cuts short. */
  finish(): Sighting[] {
    const stroke = this.outage ? undefined : this.stroke?.cutShort()
    this.stroke = undefined
    return stroke ? this.report(stroke) : []
  }

  /** Why it cannot see the table now, if it cannot. */
  get trouble(): TroubleCause | undefined {
    return this.outage?.trouble
  }

  snapshot(): TrackerSnapshot {
    const { watch, outage } = this
    const seen = (track: Track, camera: Camera): TrackerSnapshot['balls'][number] => ({
      ...seenBall(camera, track.colour, track.position),
      hidden: track.covered || outage !== undefined,
    })
    const balls = watch?.tracks.filter((track) => track.onTable).map((track) => seen(track, watch.camera)) ?? []
    const playing = watch && this.stroke?.isStroke
    return {
      t: Math.max(0, this.t),
      phase: playing ? 'stroke' : balls.length > 0 ? 'rest' : 'searching',
      balls,
      paths: playing ? pathsOf(watch.tracks) : this.lastPaths,
      aim: this.stroke || outage ? undefined : this.aim.radians,
      trouble: outage?.trouble,
    }
  }

  private watchFor({ width, height }: Frame): Watch | undefined {
    const { watch } = this
    return watch?.camera.width === width && watch.camera.height === height ? watch : undefined
  }

  private isCheckDue(frame: Frame): boolean {
    return !this.stroke && frame.t - this.checkedAt >= CHECK_EVERY_S
  }

  /** A stroke is followed through a shudder or a change of light, and given up only if the table is lost by its end. */
  private interrupted(cv: OpenCv, watch: Watch, frame: Frame, playing: boolean): boolean {
    if (playing) return watch.quiet && watch.disturbed() && tableIsLost(cv, watch, frame)
    if (watch.disturbed()) return true
    if (!this.isCheckDue(frame)) return false
    this.checkedAt = frame.t
    watch.landmarks.remember()
    return hasCrept(cv, watch, frame)
  }

  private begin(rig: Rig, frame: Frame): Sighting[] {
    this.watch = new Watch(new Camera(rig), frame)
    this.stroke = this.outage = undefined
    this.t = this.checkedAt = frame.t
    return this.layoutOf(this.watch)
  }

  private duringStroke(watch: Watch, stroke: StrokeInPlay): Sighting[] {
    const moved = watch.tracks.map(({ colour, samples }) => ({ colour, samples }))
    const outcome = stroke.step()
    if (outcome.type === 'rolling') return []
    this.stroke = outcome.type === 'over' ? outcome.next : undefined
    if (outcome.type === 'no-stroke') return this.atRest(watch)
    if (!outcome.stroke) return []
    this.lastPaths = pathsOf(moved)
    return this.report(outcome.stroke)
  }

  /** A ball that hands moved or uncovered too late for a layout of its own gets one just before the stroke. */
  private report(stroke: SeenStroke): Sighting[] {
    const layout = this.layout(stroke.before, stroke.start)
    this.reported = stroke.after
    return [...layout, stroke]
  }

  private atRest(watch: Watch): Sighting[] {
    const dropped = surveyAtRest(watch)
    return this.layoutOf(watch).map((layout) => (dropped.length > 0 ? { ...layout, dropped } : layout))
  }

  private readAim(watch: Watch): void {
    if (watch.t - this.aim.t < AIM_EVERY_S) return
    const cue = watch.white && watch.cueAt(watch.white.position)
    this.aim = { t: watch.t, radians: cue && Math.atan2(cue.y, cue.x) }
  }

  private layoutOf({ tracks, camera, t }: Watch): SeenLayout[] {
    return this.layout(
      tracks.map((track) => seenBall(camera, track.colour, track.position)),
      t,
    )
  }

  private layout(balls: readonly SeenBall[], t: number): SeenLayout[] {
    const known = (ball: SeenBall): boolean =>
      this.reported.some((other) => other.colour === ball.colour && distanceMm(other, ball) < LAYOUT_CHANGE_MM)
    if (balls.length === this.reported.length && balls.every(known)) return []
    this.reported = balls
    return [{ type: 'layout', t, balls }]
  }
}

function pathsOf(tracks: readonly Pick<Track, 'colour' | 'samples'>[]): BallPath[] {
  return tracks
    .filter(({ samples }) => samples.length > 1)
    .map(({ colour, samples }) => ({ colour, points: samples.map(({ t, x, y }) => ({ t, x, y })) }))
}
