import type { Camera } from '../camera'
import { findBalls } from '../detect/detect'
import type { Frame } from '../frame'
import { withoutOpenCv, type MaybeAfterOpenCv } from '../opencv'
import { cueAt } from './cue'
import { emptyPockets } from './empty-pockets'
import { follow } from './follow'
import { glanceAt } from './glance'
import { Grid, type Disc } from './grid'
import { Landmarks } from './landmarks'
import type { Vector } from '../plane'
import { Scene } from './scene'
import { Strangers } from './strangers'
import { StrayWhite } from './stray-white'
import { Survey } from './survey'
import type { Track } from './track'

/** With nothing moving for this long, the table is at rest. */
const QUIET_S = 0.25
/** The detector is slow beside the tracker, so it runs no more often than this. */
const MIN_SURVEY_GAP_S = 0.6
/** Fitting the balls is half of a survey's cost, so one that has not stirred is fitted only this often. */
const TRUSTED_S = 30
const BRUSHED_DIAMETERS = 1.2
/** Between one picture at 60 frames a second and one at 30. */
const MIN_IDLE_GAP_S = 0.024
const LOOK_EVERY_S = 0.15
const ADAPT_EVERY_S = 0.5
/** Players never cover this much of the table. */
const MAX_UNUSUAL_SHARE = 0.5

/** The balls on one table, through one camera in one light. */
export class Watch {
  readonly camera: Camera
  readonly scene: Scene
  readonly landmarks: Landmarks
  tracks: Track[]
  t: number
  /** The running mean of the time between frames. */
  frameS = 1 / 30
  surveyedAt: number
  /** Ball-sized things that the detector has yet to look at. */
  unexplained: Disc[] = []
  private frame: Frame
  private readonly strangers: Strangers
  private stray?: StrayWhite = new StrayWhite()
  private lookedAt = -Infinity
  private adaptedAt: number

  constructor(...given: MaybeAfterOpenCv<[Camera, Frame]>) {
    const [camera, frame] = withoutOpenCv<[Camera, Frame]>(given, 2)
    this.camera = camera
    this.frame = frame
    const grid = new Grid(camera)
    grid.show(frame)
    const balls = findBalls(frame, camera)
    this.scene = new Scene(
      grid,
      balls.map((ball) => grid.discAt(ball)),
    )
    this.strangers = new Strangers(this.scene)
    this.landmarks = new Landmarks(grid, frame)
    this.t = this.surveyedAt = this.adaptedAt = frame.t
    this.tracks = new Survey(this.scene, [], balls, frame.t).betweenStrokes(true)
    this.watchTheCloth()
  }

  /** The scene must already show the frame. */
  advance(frame: Frame): void {
    this.frameS += 0.2 * (Math.min(0.2, frame.t - this.t) - this.frameS)
    this.frame = frame
    this.t = frame.t
    follow(this.scene, this.tracks, frame.t)
    this.seekWhite()
    this.watchTheCloth()
  }

  /** Until the cue ball stirs, a fast camera's every other picture can be passed over. The scene must show it. */
  passesOver(t: number): boolean {
    const { white } = this
    if (t - this.t > MIN_IDLE_GAP_S || this.tracks.some(({ state }) => state === 'moving')) return false
    if (white?.state !== 'resting' || !white.imprint.matches()) return false
    white.seenAt = t
    return true
  }

  /** The light or the camera has changed, and nothing learned from earlier pictures can be trusted. */
  disturbed(): boolean {
    return this.landmarks.disturbed() || this.scene.unusualShare > MAX_UNUSUAL_SHARE
  }

  get white(): Track | undefined {
    return this.tracks.find((track) => track.colour === 'white')
  }

  get maySurvey(): boolean {
    return this.t - this.surveyedAt >= MIN_SURVEY_GAP_S
  }

  /** A ball settling inside a pocket does not hold up the call. */
  get quiet(): boolean {
    const lastMove = ({ pocket, sankAt, movedAt, onTable, seenAt }: Track): number =>
      pocket ? Math.min(movedAt, sankAt + QUIET_S) : onTable ? movedAt : Math.max(movedAt, seenAt)
    return this.tracks.every((track) => this.t - lastMove(track) >= QUIET_S)
  }

  survey(): Survey {
    this.surveyedAt = this.t
    const unchanged = this.tracks.flatMap((track) => {
      const { cleanLook, covered } = track
      return cleanLook && !covered && this.t - cleanLook.t < TRUSTED_S && !this.wasBrushed(track) ? cleanLook.ball : []
    })
    const balls = findBalls(this.frame, this.camera, unchanged, emptyPockets(this.scene, this.tracks))
    const survey = new Survey(this.scene, this.tracks, balls, this.t)
    // One that a hand is still beside deserves another look.
    this.strangers.dismiss(
      this.unexplained.filter((disc) => survey.inPlainView(disc)),
      this.t,
    )
    this.unexplained = []
    return survey
  }

  /** Whether another ball has come near enough, in this stroke, to move a ball unseen. */
  wasBrushed(track: Track): boolean {
    const reachMm = BRUSHED_DIAMETERS * this.camera.table.ballDiameter
    return this.tracks.some((other) => other !== track && other.passes(track.position, reachMm))
  }

  holdBalls(scale?: number): void {
    this.scene.hold(
      this.tracks.filter((track) => track.onTable).map((track) => track.disc),
      scale,
    )
  }

  /** The direction of a cue that points at the place where a ball lies, or lay until just now. */
  cueAt(place: Track['position']): Vector | undefined {
    this.holdBalls(1.3)
    return cueAt(this.scene, place)
  }

  /** Once the cue ball has been seen, it can only come back by hand. */
  private seekWhite(): void {
    if (this.white) this.stray = undefined
    if (!this.stray) return
    this.holdBalls()
    const white = this.stray.find(this.scene, this.t)
    if (white) this.tracks.push(white)
  }

  /** One job a frame keeps the slowest frames quick. */
  private watchTheCloth(): void {
    const { t } = this
    if (t - this.lookedAt >= LOOK_EVERY_S) {
      this.holdBalls(1.4)
      this.unexplained = this.strangers.look(t, (disc) => glanceAt(this.scene, this.frame, this.tracks, disc))
      this.scene.noteBareBlocks(t)
      this.lookedAt = t
    } else if (t - this.adaptedAt >= ADAPT_EVERY_S) {
      this.holdBalls(1.4)
      this.scene.cloth.adapt()
      this.adaptedAt = t
    }
  }
}
