import type { SeenStroke } from '../sightings'
import { endIsHidden, isHidden, mayBeOnLip, noteCreepers, reconcile, stoppedOnLip } from './ending'
import type { Fate } from './events/exits'
import { fatesOf, lastPlace, pocketEntered } from './fate'
import { Missing } from './missing'
import { size } from '../plane'
import { describeStroke, tookPart } from './stroke'
import { freshStrike, type Strike } from './strikes'
import { wasStruck } from './struck'
import type { Survey } from './survey'
import type { Track } from './track'
import type { Watch } from './watch'

/** A ball that rattles out of the jaws is back in sight within this time. */
const SINKING_S = 0.7
/** How long to wait for a player to uncover a ball, before asking. */
const HIDDEN_WAIT_S = 6
/** By the rules, a ball that drops within this time of stopping is potted. */
const LIP_WAIT_S = 3
const LONGEST_STROKE_S = 30
/** The first ball hit can be seen to move before the cue ball is. */
const LEAD_S = 0.2
/** The cue cannot strike again sooner than this. */
const NEXT_STRIKE_S = 1.5
const STOPPED_MM_S = 15

export type Outcome =
  | { readonly type: 'rolling' }
  /** Only hands moved the balls. */
  | { readonly type: 'no-stroke' }
  | { readonly type: 'over'; readonly stroke?: SeenStroke; readonly next?: StrokeInPlay }

/** What may be a stroke, from the moment that a ball leaves its place until the table is at rest and accounted for. */
export class StrokeInPlay {
  readonly startedAt: number
  private waitingSince?: number
  private readonly missing = new Missing()

  constructor(
    private readonly watch: Watch,
    private readonly cueBall: Track,
    private strike?: Strike,
    private readonly ballsMoving = false,
  ) {
    this.startedAt = Math.max(cueBall.samples[0].t, watch.t - 1)
    // Whatever moved earlier was moved by hand.
    const since = this.startedAt - LEAD_S
    const others = watch.tracks.filter((track) => track !== cueBall)
    for (const track of others) if (track.vanishedFromRest && track.seenAt <= since) track.stayHidden()
    watch.tracks = watch.tracks.filter((track) => track === cueBall || track.onTable || track.seenAt > since)
    for (const track of others) if (track.movedAt < since) track.samples = []
  }

  get isStroke(): boolean {
    return wasStruck(this.watch.camera.table, this.cueBall, this.watch.tracks, this.strike !== undefined)
  }

  step(): Outcome {
    const { watch, cueBall } = this
    if (watch.t - this.startedAt < NEXT_STRIKE_S) this.strike ??= freshStrike(watch, cueBall)
    const again = watch.t - this.startedAt > NEXT_STRIKE_S && watch.white && freshStrike(watch, watch.white)
    if (again && again.t > this.startedAt + NEXT_STRIKE_S) return this.giveWayTo(again)
    this.letBallsSink()
    const overdue = watch.t - this.startedAt > LONGEST_STROKE_S
    if (!watch.quiet && !overdue) {
      this.waitingSince = undefined
      if (watch.maySurvey && watch.unexplained.length > 0) this.takeOnStrangers()
      return { type: this.neverBegan ? 'over' : 'rolling' }
    }
    if (!this.isStroke) return this.withoutStroke()
    if (this.waitingSince !== undefined && !watch.maySurvey) return { type: 'rolling' }
    this.waitingSince ??= watch.t
    const survey = watch.survey()
    watch.tracks.push(...reconcile(watch, survey, watch.tracks, this.startedAt))
    if (this.neverBegan) return { type: 'no-stroke' }
    noteCreepers(watch, survey)
    this.missing.review(watch)
    // A ball that the survey has only just found may still be rolling.
    if (!watch.quiet && !overdue) return { type: 'rolling' }
    const hidden = (track: Track): boolean => track.state === 'lost' && isHidden(watch, track)
    const fates = this.fates(hidden)
    // Waiting helps only if someone has yet to move out of the way.
    const open = [...fates].some(([track, options]) => options.includes('on-table') && hidden(track))
    const onLip = watch.tracks.some((track) => stoppedOnLip(watch.scene, track) && watch.t - track.movedAt < LIP_WAIT_S)
    if (!overdue && (onLip || (open && watch.t - this.waitingSince < HIDDEN_WAIT_S))) return { type: 'rolling' }
    return { type: 'over', stroke: this.close(fates, true, survey) }
  }

  /** The stroke as far as it was seen, with no further look at the picture. */
  cutShort(): SeenStroke | undefined {
    if (!this.isStroke) return undefined
    const { tracks, camera } = this.watch
    const entered = (track: Track): boolean => pocketEntered(camera.table, track) !== undefined
    for (const track of tracks) if (track.pocket && track.onTable) track.lose()
    const settled = tracks.every((track) => (track.onTable ? size(track.velocity) < STOPPED_MM_S : entered(track)))
    return this.close(
      this.fates((track) => !entered(track)),
      settled,
    )
  }

  /** The cue has struck again before this stroke was called: what came before belongs to this one, and the rest to the next. */
  private giveWayTo(strike: Strike): Outcome {
    const { watch } = this
    const later = new Map(
      watch.tracks.map((track) => [track, track.splitAt(strike.t - (track === strike.track ? 0 : watch.frameS))]),
    )
    const rolling = [...later.values()].some((part) => part.wasRolling)
    const stroke = this.cutShort()
    for (const track of watch.tracks) later.get(track)?.restore()
    const next = new StrokeInPlay(watch, strike.track, strike, rolling && stroke !== undefined)
    return { type: 'over', stroke: stroke && { ...stroke, settled: !rolling }, next }
  }

  /** A survey has found the cue ball where it lay: it had only seemed to vanish. */
  private get neverBegan(): boolean {
    return this.cueBall.samples.length === 0
  }

  /** Under a hand the cue ball can vanish afresh in every picture, and a survey would not find it there. */
  private withoutStroke(): Outcome {
    const { watch, cueBall } = this
    const isNews = watch.unexplained.length > 0 || !isHidden(watch, cueBall)
    if (!cueBall.vanishedFromRest || (watch.maySurvey && isNews)) return { type: 'no-stroke' }
    cueBall.stayHidden()
    return { type: 'over' }
  }

  private letBallsSink(): void {
    const { watch } = this
    for (const track of watch.tracks) {
      if (track.state === 'lost') track.wayWasHidden ||= endIsHidden(watch, track)
      const sank =
        track.state === 'lost' && watch.t - track.seenAt > SINKING_S && pocketEntered(watch.camera.table, track)
      if (sank && (track.pocket || !isHidden(watch, track))) track.state = 'potted'
    }
  }

  /** A rolling ball can be mistaken for another, so only the strangers seen lying still are taken on. */
  private takeOnStrangers(): void {
    const { watch } = this
    const strangers = watch.unexplained
    const survey = watch.survey()
    survey.keepNewcomersAt(strangers)
    const idle = watch.tracks.filter((track) => track.samples.length === 0 || !track.onTable)
    const uncovered = reconcile(watch, survey, idle, this.startedAt)
    watch.tracks.push(...uncovered)
    survey.learn(watch.tracks, uncovered)
  }

  private players(): Track[] {
    const { tracks, camera } = this.watch
    return tracks.filter((track) => tookPart(track, tracks, camera.table.ballDiameter))
  }

  private fates(hidden: (track: Track) => boolean): Map<Track, Fate[]> {
    const gone = this.players().filter((track) => !track.onTable)
    const possible = (track: Track): Fate[] =>
      fatesOf(this.watch.camera.table, track, hidden(track) || mayBeOnLip(this.watch, track)).filter(
        (fate) => fate !== 'on-table' || !this.missing.putBack.has(track),
      )
    return new Map(gone.map((track) => [track, possible(track)]))
  }

  private close(fates: Map<Track, Fate[]>, settled: boolean, survey?: Survey): SeenStroke {
    const { watch, cueBall, strike } = this
    const { camera, t, frameS } = watch
    const players = this.players()
    const origins = new Map(players.map((track) => [track, track.origin]))
    for (const track of players) survey?.settle(track)
    for (const [track, [fate]] of fates) {
      if (fate === 'on-table') track.presumeAt(settled ? lastPlace(camera.table, track) : track.position)
    }
    const stroke = describeStroke(camera, players, cueBall, { fates, origins, settled, t, frameS })
    watch.tracks = players.filter((track) => track.onTable)
    for (const track of watch.tracks) track.endStroke()
    survey?.learn(watch.tracks)
    return {
      ...stroke,
      ...(strike && { aim: Math.atan2(strike.aim.y, strike.aim.x) }),
      ...(cueBall.colour !== 'white' && { struck: cueBall.colour }),
      ...(this.ballsMoving && { ballsMoving: true }),
    }
  }
}
