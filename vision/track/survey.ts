import { COLOURS, distanceMm, REDS_IN_A_SET, type Colour, type TablePoint } from '../../rules/balls'
import type { DetectedBall } from '../detect/detect'
import { LOOK_ALIKES } from '../detect/palette'
import { least } from '../statistics'
import { isCrossed } from './crossed'
import { nearestPocket } from './edges'
import { cellsBetween, type Disc } from './grid'
import { readAtRest } from './rest-reading'
import type { Scene } from './scene'
import { Track } from './track'

/** A detection this near a track is the same ball. */
const SAME_BALL_RADII = 1.1
/** With more of its surroundings taken than this, a ball is in someone's hand or partly under it. */
const IN_HAND_CROWDING = 0.2
/** A covered ball has gone once this much of its place shows the cloth. */
const GONE_BARE_SHARE = 0.5
const SURE = 0.8
/** The detector is never this sure of a ball with a cue over it. */
const CLEAN = 0.98

/** One picture's detections set against the tracks. */
export class Survey {
  readonly matches = new Map<Track, DetectedBall>()
  /** Detections that no track on the table accounts for. */
  newcomers: DetectedBall[]

  constructor(
    private readonly scene: Scene,
    private readonly tracks: readonly Track[],
    private readonly detections: readonly DetectedBall[],
    private readonly t: number,
  ) {
    const pairs = tracks
      .filter((track) => track.onTable)
      .flatMap((track) =>
        detections.map((ball) => ({
          track,
          ball,
          gap: cellsBetween(track.disc, this.discOf(ball)) / track.disc.radius,
        })),
      )
      .filter(({ gap }) => gap < SAME_BALL_RADII)
    const cost = ({ track, ball, gap }: (typeof pairs)[number]): number =>
      gap + (track.colour === ball.colour ? 0 : 0.5)
    const free = new Set(detections)
    for (const { track, ball } of pairs.sort((a, b) => cost(a) - cost(b))) {
      if (!this.matches.has(track) && free.delete(ball)) this.matches.set(track, ball)
    }
    this.newcomers = [...free].map((ball) => this.namedByThisTable(ball))
  }

  discOf(ball: DetectedBall): Disc {
    return this.scene.grid.discAt(ball)
  }

  inPlainView(disc: Disc): boolean {
    const others = [
      ...this.detections.map((ball) => this.discOf(ball)),
      ...this.tracks.filter((track) => track.onTable).map((track) => track.disc),
    ].filter((other) => cellsBetween(other, disc) > disc.radius)
    this.scene.hold([])
    const crowding = this.scene.crowding({ ...disc, smear: [0, 0] }, others)
    const isClean = (ball: DetectedBall): boolean =>
      ball.confidence > CLEAN && cellsBetween(this.discOf(ball), disc) < disc.radius / 2
    return crowding < IN_HAND_CROWDING && (this.detections.some(isClean) || !isCrossed(this.scene, disc, others))
  }

  keepNewcomersAt(discs: readonly Disc[]): void {
    this.newcomers = this.newcomers.filter((ball) =>
      discs.some((disc) => cellsBetween(disc, this.discOf(ball)) < disc.radius),
    )
  }

  /** Takes the nearest newcomer of a track's colour that passes a test. */
  claim(track: Track, suits: (ball: DetectedBall) => boolean = () => true): DetectedBall | undefined {
    const alike = this.newcomers.filter((ball) => ball.colour === track.colour && suits(ball))
    const ball = least(alike, (candidate) => distanceMm(candidate, track.position))
    if (ball) this.give(track, ball)
    return ball
  }

  /** Makes a detection one track's, whoever had it. */
  give(track: Track, ball: DetectedBall): void {
    this.newcomers = this.newcomers.filter((other) => other !== ball)
    for (const [holder, held] of this.matches) if (held === ball) this.matches.delete(holder)
    this.matches.set(track, ball)
  }

  ballAt(colour: Colour, place: TablePoint, withinMm: number): DetectedBall | undefined {
    const balls = [...this.matches.values(), ...this.newcomers]
    return balls.find((ball) => ball.colour === colour && distanceMm(ball, place) < withinMm)
  }

  /** A new track, if the set has room for another ball of its colour. */
  admit(ball: DetectedBall, among: readonly Track[]): Track | undefined {
    if (!hasRoom(among, ball.colour)) return undefined
    const track = new Track(this.scene.grid, ball.colour, ball, this.t)
    track.confidence = ball.confidence
    if (ball.confidence > CLEAN) track.cleanLook = { ball, t: this.t }
    this.matches.set(track, ball)
    return track
  }

  /** The detector fits outlines at full resolution, so a resting ball in plain view takes its position. */
  settle(track: Track): void {
    const ball = this.matches.get(track)
    if (!ball || track.state !== 'resting') return
    track.unseenSurveys = 0
    if (!this.inPlainView(track.disc) && (track.covered || track.samples.length === 0)) return
    track.lieAt(ball, this.t)
    const isAlike = ball.colour === track.colour
    if (isAlike) track.confidence = Math.max(track.confidence, ball.confidence)
    if (ball.fit === track.cleanLook?.ball.fit) return
    track.cleanLook = isAlike && ball.confidence > CLEAN ? { ball, t: this.t } : undefined
  }

  /** Learns this table's colours afresh, and how each resting ball reads. */
  learn(tracks: readonly Track[], from = tracks): void {
    const resting = from.filter((track) => track.state === 'resting' && !track.covered)
    for (const colour of COLOURS) {
      const discs = resting
        .filter((track) => track.colour === colour && this.looksItself(track))
        .map((track) => track.disc)
      const inTheOpen = discs.filter(
        ({ col, row }) => !nearestPocket(this.scene.grid.camera.table, this.scene.grid.pointAt(col, row)).inJaws,
      )
      if (inTheOpen.length > 0 || !this.scene.matte.knows(colour))
        this.scene.matte.learn(colour, inTheOpen.length > 0 ? inTheOpen : discs)
    }
    for (const track of resting) readAtRest(this.scene, track, tracks, this.matches.has(track))
  }

  /** Between strokes, whatever hands have done stands: returns the balls that are on the table now. */
  betweenStrokes(first: boolean): Track[] {
    // A sleeve can pass for cloth, so a ball that seemed to vanish where someone still is may only be hidden.
    for (const track of this.tracks) {
      if (track.vanishedFromRest && !this.inPlainView(track.disc)) track.stayHidden()
    }
    const kept = this.tracks.filter((track) => track.onTable && this.stillThere(track))
    for (const track of kept) {
      track.placed ||= distanceMm(track.origin, track.position) > this.scene.grid.camera.table.ballDiameter / 2
      this.rename(track, kept)
      this.settle(track)
      track.samples = []
    }
    for (const ball of this.newcomers.filter((newcomer) => first || this.inPlainView(this.discOf(newcomer)))) {
      const track = this.admit(ball, kept)
      if (!track) continue
      track.placed = !first
      kept.push(track)
    }
    this.learn(kept)
    return kept
  }

  /** One picture can confuse the warm colours, above all when some are off the table; colours learned here do better. */
  private namedByThisTable(ball: DetectedBall): DetectedBall {
    const { matte } = this.scene
    if (!LOOK_ALIKES.includes(ball.colour) || !matte.knows(ball.colour)) return ball
    const present = this.tracks.filter((track) => this.matches.has(track) && !this.isMisnamed(track))
    const possible = LOOK_ALIKES.filter((colour) => matte.knows(colour) && hasRoom(present, colour))
    return { ...ball, colour: least(possible, (colour) => matte.distance(colour, this.discOf(ball))) ?? ball.colour }
  }

  /** The detector and the colours learned here both say that it is another colour. */
  isMisnamed(track: Track): boolean {
    const { matte } = this.scene
    const ball = this.matches.get(track)
    if (!ball || ball.colour === track.colour || ball.confidence < SURE || !matte.knows(track.colour)) return false
    return matte.distance(ball.colour, track.disc) < matte.distance(track.colour, track.disc)
  }

  /** Learning from a misnamed ball, or from one under a cue, would spoil its colour for every ball. */
  private looksItself(track: Track): boolean {
    if (!this.matches.has(track)) return false
    return !this.scene.matte.knows(track.colour) || (this.inPlainView(track.disc) && !this.isMisnamed(track))
  }

  /** A hidden ball is hidden, not gone, unless it turns up elsewhere. */
  private stillThere(track: Track): boolean {
    if (this.matches.has(track)) return true
    const elsewhere = this.newcomers.some(
      (ball) => ball.colour === track.colour && ball.confidence > SURE && this.inPlainView(this.discOf(ball)),
    )
    if (elsewhere && track.colour !== 'red') return false
    if (!this.inPlainView(track.disc)) return track.samples.length === 0 && (track.covered || track.confidence > SURE)
    if (track.covered)
      return track.samples.length === 0 && this.scene.bareShare(track.colour, track.disc) < GONE_BARE_SHARE
    return track.samples.length === 0 && (++track.unseenSurveys < 2 || track.confidence > SURE)
  }

  /** A ball keeps its colour unless a better look, or a different ball in its place, says otherwise. */
  private rename(track: Track, among: readonly Track[]): void {
    const ball = this.matches.get(track)
    if (!ball || ball.colour === track.colour || !this.inPlainView(track.disc)) return
    const disturbed = track.covered || track.samples.length > 0
    const uncontested = among.filter(
      (other) => other !== track && (this.matches.get(other) ?? other).colour === other.colour,
    )
    const isBetterLook = track.confidence <= SURE && ball.confidence >= track.confidence + 0.05
    if (!hasRoom(uncontested, ball.colour) || !(disturbed || isBetterLook || this.isMisnamed(track))) return
    track.colour = ball.colour
    track.confidence = ball.confidence
  }
}

function hasRoom(tracks: readonly Track[], colour: Colour): boolean {
  return tracks.filter((track) => track.colour === colour).length < (colour === 'red' ? REDS_IN_A_SET : 1)
}
