// Finds the strokes in one camera's pictures, and the times between them when the table is at rest.
import { SPOTTED_COLOURS } from '../../rules/balls'
import type { LayoutObservation } from '../../rules/observations'
import { standardTable } from '../../rules/table'
import { Follower } from '../follow/follower'
import { mayBeCueBall } from '../follow/identity'
import { hasVanished } from '../follow/lost'
import { pairUnseenReds } from '../follow/newcomers'
import { HELD_CROWDING } from '../follow/rolling'
import { SOUGHT_S, type Track } from '../follow/track'
import type { YuvFrame } from '../frame'
import { isInJaws, nearestPocket } from '../pockets'
import type { Rig } from '../rig'
import type { TroubleCause } from '../sightings'
import { Address } from './address'
import { Freeze } from './freeze'
import { Lookout, type TableFinder } from './lookout'
import type { ExplainedStroke } from './record'
import { hasSetOffAlone, strikeAmong, type Strike } from './strike'
import { Stroke } from './stroke'
import { hasLeft, mayBeUnderWay, unshownStrike } from './unshown-strike'

const NAMES_EVERY_S = 2
/**
 * Between strokes a ball that has gone is given up after this long. The cue ball may yet prove to have been struck, and
 * one that no hand came near, away from the pockets, has more likely been overlooked. A cue ball that went as somebody
 * came in front of other balls may have been played at them. A player who is down on a shot lifts no ball.
 */
const GONE_S = { ball: SOUGHT_S, white: 0.8, untouched: 1.5, screened: 6 }
/** Physics bridges a shorter blindness. After a longer one, the balls get this long to be found again. */
const BLIND_S = { bridged: 0.45, recovery: 0.8 }
/** The longest that the first layout is held back. */
const FIRST_LAYOUT_S = 10

/** No ball is moving in this picture. */
export interface AtRest extends Pick<LayoutObservation, 'dropped' | 'remeasured'> {
  readonly type: 'rest'
}

/** How long a stroke may wait: for hidden balls to show, only for all to stop, or no longer. */
export type Patience = 'hidden' | 'moving' | 'none'

export class CameraTracker {
  follower?: Follower
  stroke?: Stroke
  /** The time of the last picture. */
  t = -Infinity
  /** The table has been at rest since then. */
  restingSince?: number
  /** It has seen the table without a break since then. */
  seeingSince = 0
  private readonly lookout: Lookout
  private readonly address = new Address()
  private freeze?: Freeze
  /** When somebody last hid the spot of a colour that has not been found. Undefined once the table has been reported. */
  private spotHiddenAt? = -Infinity
  private since = 0
  private namedAt = 0
  private seenAt = 0
  /** When the last stroke ended. */
  private playedAt = -Infinity
  private lastStruck?: Track
  /** A run has been forgotten that no stroke told of. */
  private hasUntoldMove = false
  /** The last time that vision could not see, until what changed meanwhile has been dealt with. */
  private blind?: { readonly from: number; readonly to: number }

  constructor(rig: Rig) {
    this.lookout = new Lookout(rig)
  }

  /** The rig in use: the one given, until the camera is knocked and the table found again. */
  get rig(): Rig {
    return this.lookout.rig
  }

  get trouble(): TroubleCause | undefined {
    return this.lookout.trouble
  }

  /** The balls and the cloth as vision has them now, for whatever reads more from the same picture. */
  get following(): Follower | undefined {
    return this.seenAt === this.t ? this.follower : undefined
  }

  /** Where a cue that addresses the cue ball points. */
  get aimNow(): number | undefined {
    return this.stroke || !this.following ? undefined : this.address.aim
  }

  /** The balls to draw. One that has just been lost is kept a moment, so that it does not flicker. */
  get shown(): Track[] {
    return (this.follower?.tracks ?? []).filter(({ state, at }) => state !== 'lost' || this.t - at.t < GONE_S.ball)
  }

  push(frame: YuvFrame, patience: Patience, findTable?: TableFinder): ExplainedStroke | AtRest | undefined {
    const { camera } = this.follower?.view ?? {}
    if (camera && (camera.width !== frame.width || camera.height !== frame.height))
      this.follower = this.stroke = this.freeze = undefined
    else if (frame.t <= this.t) return undefined
    if (this.freeze?.goesOnIn(frame)) {
      this.t = frame.t
      this.lookout.miss(frame.t)
      return undefined
    }
    this.freeze = undefined
    const isGlance = this.following?.glance(frame)
    this.t = frame.t
    if (isGlance) {
      this.seenAt = frame.t
      return undefined
    }
    const finding = this.read(frame, patience, findTable)
    if (finding) this.spotHiddenAt = undefined
    this.restingSince = finding?.type === 'rest' ? (this.restingSince ?? frame.t) : undefined
    return finding
  }

  private read(frame: YuvFrame, patience: Patience, findTable?: TableFinder): ExplainedStroke | AtRest | undefined {
    const view = this.lookout.show(frame, findTable)
    if (!view) return undefined
    if (!this.follower) {
      this.since = this.seeingSince = this.seenAt = frame.t
      this.follower = new Follower(view)
      return this.awaitsColour(this.follower) ? undefined : { type: 'rest' }
    }
    const { follower } = this
    if (frame.t - this.seenAt > BLIND_S.bridged) {
      this.blind = { from: this.blind?.from ?? this.seenAt, to: frame.t }
      this.seeingSince = frame.t
      this.stroke?.missed(this.seenAt, frame.t)
    }
    this.seenAt = frame.t
    follower.step(view)
    this.freeze = Freeze.suspected(follower)
    if (!this.stroke) this.address.watch(follower)
    const isRecovering = !!this.blind && frame.t - this.blind.to < BLIND_S.recovery
    if (isRecovering) return undefined
    const rest = this.stroke ? undefined : this.betweenStrokes(follower)
    this.blind = undefined
    return this.stroke ? this.duringStroke(follower, this.stroke, patience) : rest
  }

  /** In place of `push`, for a picture that is not to be looked at. */
  skip({ t }: YuvFrame): void {
    this.lookout.skip(t)
  }

  /** Reports a stroke that the end of the video cuts short. */
  finish(): ExplainedStroke | undefined {
    const { follower } = this
    if (follower && !this.stroke && this.blind) this.betweenStrokes(follower)
    const stroke = this.stroke?.cutShort()
    this.stroke = undefined
    return stroke ?? undefined
  }

  private betweenStrokes(follower: Follower): AtRest | undefined {
    const { tracks, view } = follower
    const { table } = view.camera
    // With no cue ball in sight, being played settles a doubtful name.
    const played =
      !follower.white && follower.balls.find((ball) => mayBeCueBall(ball) && hasSetOffAlone(table, ball, tracks))
    if (played) played.colour = 'white'
    const unseen = this.unseenStrike(follower)
    const strike = unseen ?? strikeAmong(table, tracks, follower.white, this.since)
    follower.coverAgain(strike?.t)
    if (strike) {
      this.begin(follower, strike, false).isUnseen = !!unseen
      return undefined
    }
    const isGone = (track: Track): boolean =>
      track.state === 'lost' && this.t - Math.max(track.at.t, track.run?.leftBy ?? 0) > this.patienceS(follower, track)
    if (tracks.some((track) => track.colour && track.state !== 'resting' && !isGone(track))) return undefined
    const unshown = unshownStrike(follower)
    if (unshown) {
      follower.tracks = pairUnseenReds(view, follower.tracks)
      this.begin(follower, unshown, false).isUnseen = true
      return undefined
    }
    if (mayBeUnderWay(follower, GONE_S.screened)) return undefined
    const dropped = tracks.flatMap((track): NonNullable<LayoutObservation['dropped']>[number][] => {
      const { colour, run, at } = track
      const isAlone = run?.samples.every(({ crowding }) => crowding < HELD_CROWDING / 2) && !track.wasCovered
      return colour && isGone(track) && run?.from && isInJaws(table, run.from) && isAlone
        ? [{ ball: colour, pocket: nearestPocket(table, at) }]
        : []
    })
    const hasMoved = this.hasUntoldMove || tracks.some(({ colour, runs }) => colour && runs.length > 0)
    const wasHandled =
      this.hasUntoldMove || tracks.some(({ colour, runs }) => colour && runs.some((run) => !run.isFromGuess))
    this.hasUntoldMove = false
    // With the runs forgotten, a new name tells none of them wrongly.
    follower.settle(this.t)
    if (hasMoved || this.namedAt < this.playedAt) follower.reviewNames()
    if (hasMoved || this.namedAt < Math.max(this.playedAt, this.t - NAMES_EVERY_S)) {
      follower.checkNames()
      follower.completeRack(this.playedAt)
      this.namedAt = this.t
    }
    if (dropped.length === 0 && this.awaitsColour(follower)) return undefined
    return { type: 'rest', ...(!wasHandled && { remeasured: true }), ...(dropped.length > 0 && { dropped }) }
  }

  /** The first layout waits while somebody stands in front of a spot, since its colour is not known to be missing. */
  private awaitsColour({ view, balls }: Follower): boolean {
    if (this.spotHiddenAt === undefined || this.t - this.since > FIRST_LAYOUT_S) return false
    const [{ spots }, sites] = [standardTable(view.camera.table), balls.map(({ site }) => site)]
    const absent = SPOTTED_COLOURS.filter((colour) => balls.every((ball) => ball.colour !== colour))
    if (absent.some((colour) => view.isSomebodyNear(spots[colour], sites))) this.spotHiddenAt = this.t
    return absent.length > 0 && this.t - this.spotHiddenAt <= BLIND_S.recovery
  }

  /** How long a ball that is lost between strokes is waited for. */
  private patienceS({ tracks, view }: Follower, track: Track): number {
    const { colour, at, wasCovered } = track
    const isScreened =
      colour === 'white'
        ? tracks.some((other) => other.hidden && other.at.t > at.t - GONE_S.screened)
        : !isInJaws(view.camera.table, at) && this.address.aimAt(this.t) !== undefined
    if (isScreened) return GONE_S.screened
    if (!wasCovered && hasVanished(view, track)) return GONE_S.untouched
    return colour === 'white' ? GONE_S.white : GONE_S.ball
  }

  /** If the cue ball is not where it was before a blindness, somebody may have played. */
  private unseenStrike({ white }: Follower): Strike | undefined {
    const run = white?.runs.find(({ from }) => from && this.blind && from.t <= this.blind.to)
    if (!white || !run?.from || !this.blind) return undefined
    return hasLeft(white, run.from) ? { ball: white, run, t: Math.max(run.from.t, this.blind.from) } : undefined
  }

  private begin(follower: Follower, strike: Strike, ballsMoving: boolean): Stroke {
    const aim = this.address.aimAt(strike.t)
    follower.settle(strike.t)
    return (this.stroke = new Stroke(follower, strike, {
      ...(aim !== undefined && { aim }),
      ...(ballsMoving && { ballsMoving }),
    }))
  }

  private duringStroke(follower: Follower, stroke: Stroke, patience: Patience): ExplainedStroke | undefined {
    const second = stroke.secondStrike
    const seen = second || patience === 'none' ? stroke.cutShort(second?.t) : stroke.verdict(patience === 'hidden')
    if (seen === undefined) return undefined
    const ballsMoving = follower.balls.some(
      (ball) =>
        ball !== second?.ball &&
        ball.runs.some((run) => second && run.leftBy < second.t && (run.stoppedAt ?? Infinity) > second.t),
    )
    const { struck } = stroke
    this.stroke = undefined
    this.hasUntoldMove = !seen || stroke.wasDisturbed
    if (second) {
      // The second stroke starts from the table that the first told of, so that no ball goes twice, or seems moved.
      for (const track of follower.tracks) {
        if (track.state === 'lost' && track.at.t < second.t - SOUGHT_S) follower.forget(track)
        else if (track.runs.length === 0) track.settle(Infinity)
      }
      this.begin(follower, second, ballsMoving)
    } else {
      follower.settle(Infinity)
      // A player may push any ball about with the cue, but not the same one twice running.
      if (seen && struck === this.lastStruck) follower.takeForCueBall(struck)
    }
    if (!seen) return undefined
    this.playedAt = this.t
    this.lastStruck = struck
    return second && !ballsMoving ? { ...seen, notes: { ...seen.notes, settled: true } } : seen
  }
}
