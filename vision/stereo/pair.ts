// Two cameras on one table. Each follows the balls in its own pictures, and this decides when to wait for the other.
import { InputError } from '../../rules/input-error'
import type { LayoutObservation } from '../../rules/observations'
import type { YuvFrame } from '../frame'
import type { Rig } from '../rig'
import type { CameraIndex, TroubleCause } from '../sightings'
import { CameraTracker, type AtRest, type Patience } from '../track/camera-tracker'
import type { TableFinder } from '../track/lookout'
import { endOf, seenStroke, type ExplainedStroke } from '../track/record'
import { ClockOffset } from './clock'
import { Disparity } from './disparity'
import { twinsOf } from './journeys'
import { compareNotes, forgetAllBut, restingOn } from './share'
import { isPlain, joinStrokes, retimed, type JointStroke } from './stroke'
import { joinTables, matches } from './tables'

export type JointFinding = JointStroke | LayoutObservation

const BOTH = [0, 1] as const
/** A camera has stopped once the other has sent this many seconds of pictures alone. */
const STOPPED_S = 1.5
/** How long the other camera gets to finish: when the first to finish saw everything, and when it did not. */
const WAIT_S = { plain: 1, doubtful: 7 }
/** One camera may notice a stroke this much later than the other. */
const NOTICED_S = 0.3
const COMPARE_EVERY_S = 0.25
/** A camera that never finds the table at rest holds up a layout for this long. */
const RESTLESS_S = 3
/** The rigs are of different tables if, for this long, under this share of the balls in sight are in the same places. */
const AT_ODDS = { s: 3, share: 0.5, leastBalls: 4 }

/** Each time is on that camera's own clock, but for `toldUntil`. */
interface Side {
  /** Strokes that wait for the other camera's. */
  readonly strokes: ExplainedStroke[]
  /** The other camera's time when this one last sent a picture. */
  heardAt?: number
  comparedAt: number
  /** The end of the last stroke that was reported without this camera. */
  toldUntil: number
}

export class CameraPair {
  readonly cameras: readonly [CameraTracker, CameraTracker]
  private readonly sides: readonly Side[] = BOTH.map(() => ({
    strokes: [],
    comparedAt: -Infinity,
    toldUntil: -Infinity,
  }))
  private readonly clock = new ClockOffset()
  private disparity?: Disparity
  private last?: CameraIndex
  private dropped: NonNullable<AtRest['dropped']> = []
  private atOddsSince?: number

  constructor(first: CameraTracker, rig: Rig) {
    const [a, b] = [first.rig.table, rig.table]
    if (a.length !== b.length || a.width !== b.width || a.ballDiameter !== b.ballDiameter)
      throw new InputError("the two cameras' rigs give different sizes for the table or its balls")
    this.cameras = [first, new CameraTracker(rig)]
  }

  /** The latest time, on the first camera's clock. */
  get t(): number {
    return Math.max(this.now(0), this.now(1))
  }

  get troubles(): (TroubleCause | undefined)[] {
    return BOTH.map((index) => {
      if (this.hasStopped(index)) return 'pictures-lost'

      return this.cameras[index].trouble ?? (index === 1 && this.isAtOdds ? 'camera-moved' : undefined)
    })
  }

  /** The camera to draw the table from. */
  get steadiest(): CameraTracker {
    return this.cameras[this.canSee(0) || !this.canSee(1) ? 0 : 1]
  }

  get isInPlay(): boolean {
    return BOTH.some(
      (index) => this.sides[index].strokes.length > 0 || (this.canSee(index) && this.cameras[index].stroke),
    )
  }

  push(frame: YuvFrame, index: CameraIndex, findTable?: TableFinder): JointFinding[] {
    const [camera, side, other] = [this.cameras[index], this.sides[index], otherThan(index)]
    const finding = camera.push(frame, this.patienceOf(index), findTable)
    if (this.last === other && !this.hasStopped(index)) this.clock.arrived(this.cameras[0].t, this.cameras[1].t)
    this.last = index
    if (this.cameras[other].t > -Infinity) side.heardAt = this.cameras[other].t
    this.sides[other].heardAt ??= camera.t
    if (finding?.type === 'stroke') side.strokes.push(finding)
    const strokes = this.strokes(false)
    return finding?.type === 'rest' && strokes.length === 0 ? this.layout(index, finding) : strokes
  }

  finish(): JointFinding[] {
    for (const index of BOTH) {
      const stroke = this.cameras[index].finish()
      if (stroke) this.sides[index].strokes.push(stroke)
    }
    return this.strokes(true)
  }

  /** What to add to a camera's time to get the first's. */
  private laterS(index: CameraIndex): number {
    if (index === 0) return 0
    return -this.clock.aheadS(this.cameras[1].t - this.clock.aheadS(Math.max(0, this.cameras[0].t)))
  }

  private now(index: CameraIndex): number {
    return this.cameras[index].t + this.laterS(index)
  }

  private hasStopped(index: CameraIndex): boolean {
    return this.cameras[otherThan(index)].t - (this.sides[index].heardAt ?? Infinity) > STOPPED_S
  }

  /** A camera that is still to send its first picture is waited for. A gap in its pictures does not blind it. */
  private canSee(index: CameraIndex): boolean {
    const trouble = this.troubles[index]
    return !trouble || (trouble === 'pictures-lost' && !this.hasStopped(index))
  }

  private patienceOf(index: CameraIndex): Patience {
    const other = otherThan(index)
    const theirs = this.sides[other].strokes.at(0)
    if (!theirs) return 'hidden'
    const waitedS = this.now(index) - (theirs.until + this.laterS(other)) - this.clock.slackS(this.t)
    if (waitedS > WAIT_S.doubtful) return 'none'
    return isPlain(theirs) ? (waitedS > WAIT_S.plain ? 'none' : 'moving') : 'hidden'
  }

  private strokes(isEnd: boolean): JointStroke[] {
    const told: JointStroke[] = []
    for (let next = this.nextStroke(isEnd); next !== undefined; next = this.nextStroke(isEnd)) {
      if (!next) continue
      told.push(next)
      for (const { follower, stroke } of this.cameras) if (follower && !stroke) forgetAllBut(follower, next.after)
    }
    return told
  }

  /** Takes the earliest stroke if it need wait no longer. Null if it proves to be no news. */
  private nextStroke(isEnd: boolean): JointStroke | null | undefined {
    const spans = BOTH.map((index) => {
      const stroke = this.sides[index].strokes.at(0)
      const laterS = this.laterS(index)
      return stroke && { stroke, start: stroke.start + laterS, end: endOf(stroke) + laterS }
    })
    const index = (spans[1]?.start ?? Infinity) < (spans[0]?.start ?? Infinity) ? 1 : 0
    const other = otherThan(index)
    const [own, theirs] = [spans[index], spans[other]]
    if (!own) return undefined
    const slackS = this.clock.slackS(this.t) + NOTICED_S
    const isStale = own.start < this.sides[index].toldUntil || (index === 1 && this.isAtOdds)
    const isSame = theirs !== undefined && !this.isAtOdds && theirs.start < own.end + slackS
    const mayFollow = this.cameras[other].stroke !== undefined || this.now(other) < own.end + slackS
    if (!isStale && !theirs && !isEnd && this.canSee(other) && mayFollow) return undefined
    this.sides[index].strokes.shift()
    if (isStale || (own.stroke.isUnseen && !isSame && this.sawNoStroke(other, own.start))) return null
    if (isSame) {
      this.sides[other].strokes.shift()
      return this.joined(index === 0 ? [own.stroke, theirs.stroke] : [theirs.stroke, own.stroke])
    }
    this.sides[other].toldUntil = own.end
    const stroke = seenStroke(retimed(own.stroke, this.laterS(index)), own.stroke.camera)
    return { ...stroke, cameras: { best: index, secondAheadS: -this.laterS(1) } }
  }

  private get isAtOdds(): boolean {
    return this.t - (this.atOddsSince ?? Infinity) > AT_ODDS.s
  }

  /** Whether a camera has had the table in sight since then, and has the cue ball in sight now. */
  private sawNoStroke(index: CameraIndex, since: number): boolean {
    const { seeingSince, follower } = this.cameras[index]
    return this.canSee(index) && seeingSince + this.laterS(index) < since && follower?.white?.hidden === false
  }

  private joined([first, second]: readonly [ExplainedStroke, ExplainedStroke]): JointStroke {
    this.clock.learn(first.start, [...twinsOf(first, second)])
    const secondAheadS = this.clock.aheadS(first.start)
    // A camera that was knocked has a new calibration.
    if (this.disparity?.cameras[0] !== first.camera || this.disparity.cameras[1] !== second.camera)
      this.disparity = new Disparity([first.camera, second.camera])
    const { stroke, best } = joinStrokes([first, retimed(second, -secondAheadS)], this.disparity)
    return { ...stroke, cameras: { best, secondAheadS } }
  }

  private layout(index: CameraIndex, { dropped = [] }: AtRest): LayoutObservation[] {
    const other = otherThan(index)
    const [side, their] = [this.sides[index], this.sides[other]]
    const [{ follower, t, restingSince = t }, { follower: theirs, restingSince: theirRest }] = [
      this.cameras[index],
      this.cameras[other],
    ]
    // Both cameras may see one ball drop.
    this.dropped = [...this.dropped.filter(({ pocket }) => dropped.every((one) => one.pocket !== pocket)), ...dropped]
    if (!follower || this.isInPlay || t - side.comparedAt < COMPARE_EVERY_S) return []
    side.comparedAt = t
    const restedS = t - restingSince
    const theyRest = theirs && theirRest !== undefined && !this.hasStopped(other)
    if (theyRest) this.checkAgreement()
    if (!this.canSee(index)) return []
    const isJoint = theyRest && this.atOddsSince === undefined
    if (isJoint) compareNotes(follower, theirs)
    // The other camera's pictures may lag, and it must have had its own look at this table.
    const isSettled = isJoint
      ? their.comparedAt + this.laterS(other) - this.clock.slackS(this.t) > this.now(index) - restedS
      : !this.canSee(other) || (restedS > RESTLESS_S && !theyRest)
    if (!isSettled) return []
    const tables = this.cameras.map((camera) =>
      camera.follower && (isJoint || camera.follower === follower) ? restingOn(camera.follower) : [],
    )
    const balls = joinTables(tables[0], tables[1], follower.view.camera.table.ballDiameter)
    const layout = { type: 'layout', t: this.now(index), balls, dropped: this.dropped } as const
    this.dropped = []
    return [layout]
  }

  private checkAgreement(): void {
    const [first, second] = this.cameras.map(({ follower }) =>
      follower ? restingOn(follower).filter(({ hidden }) => !hidden) : [],
    )
    const fewer = Math.min(first.length, second.length)
    if (fewer < AT_ODDS.leastBalls) return
    const same = matches(first, second, this.cameras[0].rig.table.ballDiameter).filter((match) => match !== undefined)
    this.atOddsSince = same.length < AT_ODDS.share * fewer ? (this.atOddsSince ?? this.t) : undefined
  }
}

function otherThan(index: CameraIndex): CameraIndex {
  return index === 0 ? 1 : 0
}
