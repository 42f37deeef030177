// A stroke as one camera follows it, from the strike until the balls have stopped.
import { distanceMm, type Colour } from '../../rules/balls'
import type { Doubt } from '../../rules/observations'
import type { Camera } from '../camera'
import { doubtsAmong } from '../explain/doubts'
import { legsOf, type Journey } from '../explain/journey'
import { hasChanged } from '../explain/unseen'
import type { Follower } from '../follow/follower'
import { mayLieInJaws, type InJaws } from '../follow/jaws'
import { mayHaveTurnedUp } from '../follow/newcomers'
import { freeMm, hasRolled, ROLLED_MM } from '../follow/rolling'
import { LOOKS_AWAITED, STILL_S, type Run, type Track } from '../follow/track'
import { clearOfOthers, isSomebodyAt } from '../follow/tracked-table'
import { amended, type Measurement } from '../measure/measurement'
import { isInJaws } from '../pockets'
import type { SeenStroke } from '../sightings'
import { Hiding } from './hiding'
import { explained, type ExplainedStroke } from './record'
import { wasHit, type Strike } from './strike'

/** A player may hide a ball for this long before its fate is asked about. It is weighed afresh this often. */
const WAIT = { mostS: 6, everyS: 0.4 }
/** A ball that stops this near the line of the noses, in the jaws, is given this long to fall. */
const LIP = { insetRadii: 0.3, s: 3 }
/** A ball that is held as it creeps out of sight stops within this long. */
const ROLLS_ON_S = 1
/** No ball rolls for so long, so whatever still seems to move is misread. */
const LONGEST_S = 45
/** A lost ball that is not on its way into a pocket is looked for this long. */
const SOUGHT_S = 0.7
/** A cue ball that lay still this long, and left with no ball near, has been struck again. */
const RESTRUCK_S = 0.5
/** A cue ball that went less far, moved nothing and is gone, was picked up. */
const LIFTED_MM = 150
/** In a longer gap, somebody could take a ball away or play again. */
const LONGEST_GAP_S = 2

export class Stroke {
  /** Vision was blind for part of it. */
  isUnseen = false
  /** From the first gap in its pictures to the end of the last. */
  private gap?: { readonly from: number; readonly to: number }
  private quietSince?: number
  private weighedAt = -Infinity
  private readonly hiding: Hiding
  private readonly inJaws = new Map<Track, InJaws | undefined>()
  private readonly struckFrom?: Measurement

  constructor(
    private readonly follower: Follower,
    readonly strike: Strike,
    private readonly more: Pick<SeenStroke, 'aim' | 'ballsMoving'>,
  ) {
    this.struckFrom = strike.ball.origin
    this.hiding = new Hiding(follower)
  }

  /** Two tracks that have crossed exchange their pasts, so the ball that was struck is known by where it lay. */
  get struck(): Track {
    return this.follower.tracks.find(({ origin }) => origin && origin === this.struckFrom) ?? this.strike.ball
  }

  /** The cue ball's latest run, if the cue began that too. */
  get secondStrike(): Strike | undefined {
    const { white, tracks, view } = this.follower
    const run = white?.run
    if (
      !white ||
      !run?.from ||
      run === white.runs[0] ||
      // Tracks that exchange their pasts can bring back the run that this stroke began with.
      run.from.t <= this.strike.t ||
      run.restedS < RESTRUCK_S ||
      freeMm(run) < view.camera.table.ballDiameter
    )
      return undefined
    return wasHit(view.camera.table, run, tracks) ? undefined : { ball: white, run, t: run.from.t }
  }

  /** Whether a player has moved a ball while the verdict waited. */
  get wasDisturbed(): boolean {
    return this.follower.tracks.some(({ runs }) => runs.some((run) => this.isAfterwards(run)))
  }

  /** No picture was of use between these times. */
  missed(from: number, to: number): void {
    this.gap = { from: this.gap?.from ?? from, to }
    this.isUnseen ||= to - from > LONGEST_GAP_S
  }

  /** The stroke once it is over, null if it proves to have been none, and until then undefined. */
  verdict(waitsForHidden: boolean): ExplainedStroke | null | undefined {
    const { t } = this.follower.view.frame
    // Readings that waver in a pack must not put the end of a wait off for ever.
    if (this.follower.tracks.some(({ state, run }) => state === 'moving' && run && hasRolled(run)))
      this.quietSince = undefined
    if (!this.isQuiet(t)) return undefined
    this.quietSince ??= t
    const mayWait = waitsForHidden && t - this.quietSince < WAIT.mostS
    if (mayWait && (this.follower.sweep.isSeeking || mayHaveTurnedUp(this.follower))) return undefined
    if (t - this.weighedAt < WAIT.everyS || this.follower.balls.some((ball) => this.mayYetMove(ball, t)))
      return undefined
    this.weighedAt = t
    this.follower.checkNames()
    return this.report(true, Infinity, mayWait)
  }

  /** For a stroke that is still under way, leaving out the runs that began at or after `until`. */
  cutShort(until = Infinity): ExplainedStroke | null {
    return this.report(this.isQuiet(this.follower.view.frame.t) && until === Infinity, until, false) ?? null
  }

  /** While a verdict waits, the players go on. A ball that lay in the open after all had stopped is moved by one of them. */
  private isAfterwards({ from }: Run): boolean {
    const { table } = this.follower.view.camera
    return !!from && from.t > (this.quietSince ?? Infinity) + WAIT.everyS && !isInJaws(table, from)
  }

  /** One that went out of sight as it crept may be rolling still, and one in the jaws may drop. */
  private mayYetMove({ at, run, hidden }: Track, t: number): boolean {
    const { camera } = this.follower.view
    if (!run?.from) return false
    const stoppedS = t - (run.stoppedAt ?? t)
    if (hidden && stoppedS < ROLLS_ON_S && hasRolled(run)) return true
    return stoppedS < LIP.s && isInJaws(camera.table, at) && (hidden || camera.insetRadii(at) < LIP.insetRadii)
  }

  private isQuiet(t: number): boolean {
    const { tracks, view } = this.follower
    if (t - this.strike.t > LONGEST_S) return true
    return tracks.every((track) => {
      const { state, colour, at, run } = track
      // Nobody waits for a ball that is being brought back by hand.
      if (state === 'moving') return !track.origin && !(run && hasRolled(run))
      if (!colour) return true
      // A ball that another came close to is measured afresh first.
      if (state === 'resting')
        return (
          track.hidden || run !== undefined || (!track.isBrushed && track.looks >= LOOKS_AWAITED) || t - at.t > STILL_S
        )
      return track.missingS(t) > (track.wasPocketBound(view.camera.table) ? STILL_S : SOUGHT_S)
    })
  }

  private report(settled: boolean, until: number, mayWait: boolean): ExplainedStroke | null | undefined {
    const { follower, strike, struck, hiding } = this
    const { camera, frame } = follower.view
    const tracks = new Map<Journey, Track>()
    for (const track of follower.tracks)
      if (track.colour && !(track.isPresumed && track.state === 'lost'))
        tracks.set(this.journeyOf(track, track.colour, until, settled ? Infinity : frame.t), track)
    const journeys = [...tracks.keys()]
    const striker = journeys.find((journey) => tracks.get(journey) === struck)
    if (!striker) return null
    const isHeld = striker.runs.length === 0
    if (isHeld && mayWait && struck.hidden) return undefined
    const isUnseen = this.isUnseen || isHeld || follower.tracks.some(({ hasStrayed }) => hasStrayed)
    const movedOthers = journeys.some((ball) => ball !== striker && hasChanged(ball))
    if (!movedOthers && !(isUnseen ? hasChanged(striker) : wasPlayed(striker, camera))) return null

    hiding.look()
    const notes = { settled, ...this.more }
    const times = { struckAt: strike.t, until: frame.t, gapAt: this.gap?.from }
    const stroke = explained({ camera, journeys, striker, ...times, isUnseen, notes }, hiding.hides)
    const { accounts, hidden, screened } = stroke
    if (mayWait && (hiding.isScreened([...hidden.values(), ...screened]) || doubtsAmong(accounts).some(mayComeToLight)))
      return undefined

    for (const [journey, place] of hidden) {
      const [{ inJaws }, track] = [journey, tracks.get(journey)]
      if (inJaws && inJaws.logOdds > 0) track?.hold(inJaws.place, camera)
      else track?.presumeAt(clearOfOthers(follower, track, place), camera)
    }
    return stroke
  }

  /** `cutAt` is when the pictures ended, if balls were still rolling. */
  private journeyOf(track: Track, colour: Colour, until: number, cutAt: number): Journey {
    const { follower } = this
    const { camera, cloth } = follower.view
    const since = this.strike.t
    // A ball may have been hidden since long before the strike.
    const runs = track.runs
      .filter((run) => (run.from?.t ?? run.leftBy) < until && !this.isAfterwards(run))
      .map((run) =>
        run.from && run.from.t < since && run.leftBy > since ? { ...run, from: amended(run.from, { t: since }) } : run,
      )
    const after = track.runs.at(runs.length)?.from ?? track.at
    const isGone =
      track.state === 'lost' &&
      runs.length === track.runs.length &&
      (cutAt - track.at.t > SOUGHT_S || track.wasPocketBound(camera.table))
    // Once the next stroke has begun, the picture no longer shows how this one ended.
    if (isGone && until === Infinity) this.inJaws.set(track, mayLieInJaws(follower, track))
    const { loss } = track
    const wentInGap = !!this.gap && track.at.t > this.gap.from - STILL_S && track.at.t < this.gap.to
    return {
      colour,
      before: track.origin,
      runs: legsOf(runs, isGone),
      after,
      ending: isGone ? 'lost' : track.hidden ? 'held' : 'seen',
      inJaws: isGone ? this.inJaws.get(track) : undefined,
      wasHidden: (place) => wentInGap || loss?.obscured[cloth.probeAt(place)] === 1,
      wentBehindSomebody: isGone && loss?.isBehindSomebody,
      isScreened: track.hidden && isSomebodyAt(follower, track),
    }
  }
}

/** Whether a ball in doubt may still be on the table. */
function mayComeToLight({ kind, alternatives }: Doubt): boolean {
  const down = alternatives.map(
    ({ events }) => events.filter(({ type }) => type === 'pot' || type === 'off-table').length,
  )
  return kind === 'pot' && new Set(down).size > 1
}

function wasPlayed({ runs: [run], ending, after, wentBehindSomebody }: Journey, { table }: Camera): boolean {
  const wentMm = distanceMm(run.from ?? run.samples[0], after)
  // One that a cue set rolling is not lifted by whoever it rolls behind.
  const isHidden = wentBehindSomebody && run.cued
  const isDown = isInJaws(table, after) && wentMm > table.ballDiameter
  const wasLifted = ending === 'lost' && wentMm <= LIFTED_MM && !isHidden && !isDown
  // A track can stray to another ball and come back.
  return hasRolled(run) && wentMm > ROLLED_MM.least && !wasLifted
}
