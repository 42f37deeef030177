// Follows every ball from one picture to the next.
import { centreByRim, survey } from '../detect/detect'
import { distinct, overlaps, type Detection } from '../detect/look'
import { STREAK_RADII } from '../detect/streak'
import type { YuvFrame } from '../frame'
import { amended } from '../measure/measurement'
import type { TableView } from '../measure/table-view'
import { Template } from '../measure/template'
import { isAtHole } from '../pockets'
import { measured, pair, type Pairs } from './association'
import { uncross, unswap } from './crossings'
import { ALIKE_COST, hueCost, isBlack } from './hue'
import { coloursInView, confusionCost, isShown, nameAll, reviewNames } from './identity'
import { backToFall, hadGone, hasVanished, isOverlooked, lose, mayStillLie, noteVacated, recall } from './lost'
import { admit, reclaim, reunite } from './newcomers'
import { redsBehindRack } from './rack'
import { HELD_CROWDING } from './rolling'
import { CREEPING_MM_S, hasSunk, isHidden, isOnStreak, mayBeHit, sitesBeside, whiteOf } from './tracked-table'
import { IDLE_S, Search } from './search'
import { Sweep } from './sweep'
import { Track } from './track'

/** With no picture of the empty pocket yet, the network alone must tell a ball on the lip from a net, or a ball in one. */
const ON_LIP_ODDS = 2.5
/** A slower ball is within a radius of where it was last seen. */
const SLOW_MM_S = 500
const NEWCOMERS = { leastOdds: 1, most: 5, keptS: 0.15 }

export class Follower {
  tracks: Track[] = []
  private steppedAt = -Infinity
  private search = new Search(this)
  readonly sweep = new Sweep(this)

  constructor(public view: TableView) {
    const likely = survey(view).filter(({ odds }) => odds > 0)
    for (const seen of likely) if (!mayBeInNet(view, seen)) view.pockets.trustBedUnder(seen)
    const found = view.onTable(likely).filter(({ odds }) => odds > 0)
    const tracks = found.map(
      (seen) => new Track(seen, amended(measured(this, seen, found), centreByRim(view, seen, found)), true),
    )
    nameAll(view, tracks)
    this.tracks = tracks.filter(({ colour }) => colour)
    view.colours = coloursInView(view, this.tracks)
    this.completeRack()
    view.claim(likely)
    for (const { centre } of found) view.foreground.forget(centre)
  }

  /** Those that are known to be balls, and have not left the table. */
  get balls(): Track[] {
    return this.tracks.filter(({ colour, state }) => colour && state !== 'lost')
  }

  get white(): Track | undefined {
    return whiteOf(this)
  }

  /** Forgets the balls that had gone by time `t`, the runs that had ended, and any guess at a colour that is in sight. */
  settle(t: number): void {
    const isInSight = ({ colour }: Track): boolean =>
      colour !== 'red' && this.tracks.some((other) => other.colour === colour && isShown(other))
    this.tracks = this.tracks.filter((track) => !hadGone(track, t) && !(track.isPresumed && isInSight(track)))
    for (const track of this.tracks) if (track.colour) track.settle(t)
  }

  /** Whether a glance at a picture is enough, since it comes hard on the last that was read and nothing is urgent. */
  glance(frame: YuvFrame): boolean {
    if (frame.t - this.steppedAt >= IDLE_S) return false
    this.view.glance(frame)
    return !this.search.isUrgent()
  }

  /** Takes the next picture. After a knock, it comes in a new view. */
  step(view: TableView): void {
    if (view !== this.view) this.lookThrough(view)
    const { t } = view.frame
    this.steppedAt = t
    view.balls = this.balls.filter(({ hidden, speed }) => !hidden && speed < SLOW_MM_S).map(({ site }) => site)
    view.claim(this.tracks.filter(({ isPresumed }) => !isPresumed).map(({ site }) => site))
    const due = this.search.due()
    for (const track of due) recall(this, track)
    const looks = [...due.flatMap((track) => this.search.lookFor(track)), ...this.search.followLead()]
    let found = [...this.search.traced(looks, due), ...this.sweep.look()]
    let pairs = pair(this, due, found)
    const missing = due.filter(
      (track) =>
        !pairs.has(track) &&
        track.colour &&
        ((track.isSought(t) && !hasSunk(this, track)) ||
          (track.state === 'resting' && (mayBeHit(this, track) || !isHidden(this, track, found)))),
    )
    if (missing.length > 0) {
      found = [...found, ...this.search.seek(missing, [...pairs.values()])]
      pairs = pair(this, due, found)
    }
    this.update(due, distinct(view.camera, found), pairs)
    this.tracks = reclaim(view, reunite(view, admit(view, this.tracks)))
    uncross(view, this.tracks)
    noteVacated(this)
  }

  /** A ball that was lost from its place before a strike at `t` is hidden again, if there is reason to think that it is there. */
  coverAgain(t = Infinity): void {
    for (const track of this.tracks.filter((one) => hadGone(one, t))) {
      if (mayStillLie(this, track)) track.hideAgain(this.view.camera)
      // The stroke cannot wait for it to show, and a ball that is forgotten would then pass for one that has rolled there.
      else if (t < Infinity && track.colour !== 'white' && hasVanished(this.view, track)) {
        track.hideAgain(this.view.camera)
        track.isPresumed = true
      }
    }
  }

  /** What is left of a pack can look like a rack, so most of the reds must have been put there since time `t`. */
  completeRack(t = -Infinity): void {
    const reds = this.balls.filter(({ colour }) => colour === 'red')
    if (reds.filter(({ restingSince }) => restingSince > t).length > reds.length / 2)
      this.tracks.push(...redsBehindRack(this))
  }

  /** Takes another camera's word for a ball at a place that this one cannot see. */
  presume(theirs: Track): void {
    const { camera, frame } = this.view
    const { colour, at } = theirs
    const own = this.tracks.find((track) => track.colour === colour)
    const { seen, hue } = own ?? theirs
    const site = { centre: at, outline: camera.outline(at) }
    this.tracks = this.tracks.filter((track) => colour === 'red' || track.colour !== colour)
    const ball = Track.presumed(colour, { ...seen, ...site, hue }, amended(at, { t: frame.t }), camera)
    ball.isHueBorrowed = own?.isHueBorrowed ?? true
    this.tracks.push(ball)
  }

  /** For a ball that is played as the cue ball. If the camera can hardly tell the two apart, it had their names crossed. */
  takeForCueBall(struck: Track): void {
    const { white } = this
    if (!white || white === struck || struck.colour === 'red' || !isShown(struck)) return
    if (confusionCost(white, struck) < ALIKE_COST) [white.colour, struck.colour] = [struck.colour, white.colour]
  }

  forget(ball: Track): void {
    this.tracks = this.tracks.filter((track) => track !== ball)
  }

  /** For when the balls have come to rest, since a ball may now be in clearer view than when it was named. */
  checkNames(): void {
    const named = this.tracks.filter(({ colour }) => colour)
    unswap(this.view, named)
    nameAll(this.view, named)
  }

  /** For when the table has changed, and all its runs have been reported. */
  reviewNames(): void {
    reviewNames(this.view, this.balls)
    this.view.colours = coloursInView(this.view, this.balls) ?? this.view.colours
  }

  private lookThrough(view: TableView): void {
    view.colours = this.view.colours
    this.view = view
    this.search = new Search(this)
    view.foreground.forgetAll()
    for (const track of this.tracks) {
      track.template = undefined
      track.seen = { ...track.seen, outline: view.camera.outline(track.at) }
      if (track.state === 'resting') view.pockets.trustBedUnder(track.site)
    }
  }

  private update(due: readonly Track[], found: readonly Detection[], pairs: Pairs): void {
    const { view } = this
    const { t } = view.frame
    for (const [track, seen] of pairs) {
      const wasUnchanged = track.at.t === t
      const fine =
        track.colour && track.speed < CREEPING_MM_S && !track.isBrushed
          ? centreByRim(view, seen, sitesBeside(this, track))
          : seen.centre
      track.see(seen, amended(measured(this, seen, found), fine), view.camera.table)
      if (track.state !== 'resting' || (wasUnchanged && track.template)) continue
      // It had not moved after all, so this much difference is this camera's noise.
      if (track.template && track.at.crowding === 0)
        track.templateNoise += 0.1 * Math.min(2, track.template.difference(view))
      track.template = showsItAtRest(track) ? new Template(view, seen.outline) : undefined
      if (seen.odds > 0) track.portrait = track.template
    }
    const paired = [...pairs.values()]
    for (const track of due) {
      if (pairs.has(track)) continue
      if (track.state === 'resting' && track.at.t === t) {
        // The network did not find what the template still matches, so the next look decides.
        track.template = undefined
        continue
      }
      if (track.state === 'resting' && isHidden(this, track, paired)) track.hidden = true
      else if (track.state === 'moving' && track.colour && track.speed < CREEPING_MM_S && isHidden(this, track, paired))
        track.hold(track.at, view.camera)
      else if (isOverlooked(this, track, paired)) {
        track.stay(t)
        track.template = new Template(view, track.site.outline)
      } else if (track.state !== 'lost') {
        lose(this, track)
        backToFall(view.camera, track)
      }
      track.wasCovered ||= track.hidden
    }
    this.renewNewcomers(found, paired)
  }

  private renewNewcomers(found: readonly Detection[], paired: readonly Detection[]): void {
    const { view } = this
    const isStale = ({ colour, at }: Track): boolean => !colour && view.frame.t - at.t >= NEWCOMERS.keptS
    for (const { at } of this.tracks.filter(isStale)) view.foreground.forget(at)
    this.tracks = this.tracks.filter((track) => !isStale(track))
    const taken = [
      ...paired,
      ...this.tracks.filter((track) => track.state === 'resting' && !track.hidden).map(({ site }) => site),
    ]
    let room = NEWCOMERS.most - this.tracks.filter(({ colour }) => !colour).length
    for (const seen of found) {
      if (seen.odds < NEWCOMERS.leastOdds || taken.some((site) => overlaps(view.camera, seen, site))) continue
      if (!isOnStreak(this, seen.centre) && room-- > 0)
        this.tracks.push(new Track(seen, measured(this, seen, found), false))
      else view.foreground.forget(seen.centre)
    }
  }
}

/** A streak is the ball leaving. A picture that is mostly of an ear or a cue in front of it would look the same once it had left. */
function showsItAtRest({ seen, hue, at }: Track): boolean {
  return seen.streak <= STREAK_RADII && (at.crowding < HELD_CROWDING || hueCost(hue, seen.hue, 0) < ALIKE_COST)
}

/** The black cannot be seen down a pocket. */
function mayBeInNet({ camera }: TableView, { centre, odds, hue }: Detection): boolean {
  return odds <= ON_LIP_ODDS && isAtHole(camera, centre) && !isBlack(hue)
}
