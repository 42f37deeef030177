// Follows every ball from one picture to the next.
import type { TablePoint } from '../../rules/balls'
import { centreByRim, survey } from '../detect/detect'
import { distinct, overlaps, type Detection } from '../detect/look'
import type { Site } from '../detect/view'
import type { TableView } from '../measure/table-view'
import { Template } from '../measure/template'
import { measured, pair, type Pairs } from './association'
import { nameAll, uncross } from './identity'
import { admit } from './newcomers'
import { redsBehindRack } from './rack'
import { CREEPING_MM_S, isHidden, isSinking, mayBeHit } from './scene'
import { Search } from './search'
import { Track } from './track'

/** A ball that is lost in the jaws is sought all over the table for only this long. */
const SINKS_S = 0.12
const NEWCOMERS = { leastOdds: 1, most: 5, keptS: 0.15 }

export class Follower {
  tracks: Track[] = []
  private search = new Search(this)

  constructor(public view: TableView) {
    const likely = survey(view).filter(({ odds }) => odds > 0)
    for (const seen of likely) view.trustBedUnder(seen)
    const found = likely.filter((seen) => view.isOnTable(seen))
    const tracks = found.map(
      (seen) => new Track(seen, { ...measured(this, seen, found), ...centreByRim(view, seen, found) }, true),
    )
    nameAll(view, tracks)
    this.tracks = tracks.filter(({ colour }) => colour)
    this.completeRack()
    for (const { centre } of found) view.foreground.forget(centre)
  }

  /** Those that are known to be balls, and have not left the table. */
  get balls(): Track[] {
    return this.tracks.filter(({ colour, state }) => colour && state !== 'lost')
  }

  get white(): Track | undefined {
    return this.tracks.findLast(({ colour }) => colour === 'white')
  }

  /** Forgets the balls that had gone by time `t`, and the runs that had ended. */
  settle(t: number): void {
    this.tracks = this.tracks.filter(({ state, run }) => state !== 'lost' || (run?.leftBy ?? 0) > t)
    for (const track of this.tracks) if (track.colour) track.settle(t)
  }

  /** Takes the next picture. After a knock, it comes in a new view. */
  step(view: TableView): void {
    if (view !== this.view) this.lookThrough(view)
    const { t } = view.frame
    const due = this.search.due()
    let found = [...due.flatMap((track) => this.search.lookFor(track)), ...this.search.followLead()]
    let pairs = pair(this, due, found)
    const missing = due.filter(
      (track) =>
        !pairs.has(track) &&
        track.colour &&
        ((track.isSought(t) && !(isSinking(this, track) && t - track.at.t > SINKS_S)) ||
          (track.state === 'resting' && (mayBeHit(this, track) || !isHidden(this, track, found)))),
    )
    if (missing.length > 0) {
      found = [...found, ...this.search.seek(missing, [...pairs.values()])]
      pairs = pair(this, due, found)
    }
    this.update(due, distinct(view.camera, found), pairs)
    this.tracks = admit(view, this.tracks)
    uncross(view, this.tracks)
  }

  completeRack(): void {
    this.tracks.push(...redsBehindRack(this))
  }

  /** For when the balls have come to rest, since a ball may now be in clearer view than when it was named. */
  checkNames(): void {
    nameAll(
      this.view,
      this.tracks.filter(({ colour }) => colour),
    )
  }

  private lookThrough(view: TableView): void {
    this.view = view
    this.search = new Search(this)
    view.foreground.forgetAll()
    for (const track of this.tracks) {
      track.template = undefined
      track.seen = { ...track.seen, outline: view.camera.outline(track.at) }
      if (track.state === 'resting') view.trustBedUnder(track.site)
    }
  }

  private sitesBeside(track: Track): Site[] {
    return this.balls.filter((other) => other !== track).map(({ site }) => site)
  }

  private update(due: readonly Track[], found: readonly Detection[], pairs: Pairs): void {
    const { view } = this
    const { t } = view.frame
    for (const [track, seen] of pairs) {
      const wasUnchanged = track.at.t === t
      const fine =
        track.colour && track.speed < CREEPING_MM_S && !track.isBrushed
          ? centreByRim(view, seen, this.sitesBeside(track))
          : undefined
      track.see(seen, { ...measured(this, seen, found), ...fine }, view.camera.table)
      if (track.state !== 'resting' || (wasUnchanged && track.template)) continue
      // It had not moved after all, so this much difference is this camera's noise.
      if (track.template && track.at.crowding === 0)
        track.templateNoise += 0.1 * Math.min(2, track.template.difference(view))
      track.template = new Template(view, seen.outline)
    }
    for (const track of due) {
      if (pairs.has(track)) continue
      if (track.state === 'resting' && track.at.t === t) {
        // The network did not find what the template still matches, so the next look decides.
        track.template = undefined
        continue
      }
      if (track.state === 'resting' && isHidden(this, track, [...pairs.values()])) track.hidden = true
      else if (
        track.state === 'moving' &&
        track.colour &&
        track.speed < CREEPING_MM_S &&
        isHidden(this, track, [...pairs.values()])
      )
        track.hold(track.at, view.camera)
      else if (track.state !== 'lost') track.lose(t, view.foreground.covered.slice())
      track.wasCovered ||= track.hidden
    }
    this.tracks = this.tracks.filter(
      (track) => track.colour || t - track.at.t < NEWCOMERS.keptS || this.forget(track.at),
    )
    const taken = [
      ...pairs.values(),
      ...this.tracks.filter((track) => track.state === 'resting' && !track.hidden).map(({ site }) => site),
    ]
    for (const seen of found) {
      const hasRoom = this.tracks.filter(({ colour }) => !colour).length < NEWCOMERS.most
      if (seen.odds < NEWCOMERS.leastOdds || taken.some((site) => overlaps(view.camera, seen, site))) continue
      if (hasRoom) this.tracks.push(new Track(seen, measured(this, seen, found), false))
      else this.forget(seen.centre)
    }
  }

  private forget(place: TablePoint): false {
    this.view.foreground.forget(place)
    return false
  }
}
