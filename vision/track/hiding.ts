// Where a lost ball could lie unseen, from one weighing of a stroke to the next.
import type { TablePoint } from '../../rules/balls'
import type { Site } from '../detect/view'
import type { Follower } from '../follow/follower'
import { HELD_CROWDING } from '../follow/rolling'
import type { Track } from '../follow/track'
import { hides, isBack, isInPack } from '../follow/tracked-table'
import { couldHoldBall, isAtHole } from '../pockets'

/** A dark coat can pass for cloth, but not so many times. */
const SHOWN_TIMES = 4
/** Somebody is in front of a place with this share of it covered. */
const SOMEBODY_COVER = 0.3

export class Hiding {
  /** The times at which each place where a lost ball might lie was in view. */
  private readonly shown = new Map<string, Set<number>>()
  /** The probes that are obscured at this weighing, and those that were at the last. */
  private obscured?: Uint8Array
  private wasObscured?: Uint8Array
  private balls: readonly Site[] = []

  constructor(private readonly follower: Follower) {}

  /** Begins a weighing, with the picture as it is now. */
  look(): void {
    const { view, balls } = this.follower
    this.wasObscured = this.obscured
    this.obscured = view.foreground.obscured()
    this.balls = balls.filter(({ hidden }) => !hidden).map(({ site }) => site)
  }

  /** A place that has been in view, with no ball, is still empty when a player comes to stand over it. */
  readonly hides = (place: TablePoint): boolean => {
    const key = `${Math.round(place.x)},${Math.round(place.y)}`
    const times = this.shown.get(key) ?? new Set()
    const isHidden = this.hidesNow(place) || this.isJustShown(place)
    if (!isHidden) this.shown.set(key, times.add(this.follower.view.frame.t))
    return isHidden && times.size < SHOWN_TIMES
  }

  /** Whether somebody is in front of one of these places, or of one where a ball was lost. */
  isScreened(places: readonly TablePoint[]): boolean {
    const { view, tracks } = this.follower
    const isBehindSomebody = (centre: TablePoint): boolean =>
      this.isJustShown(centre) ||
      view.isInShade(centre, this.balls) ||
      view.hasCamouflageBefore(centre) ||
      view.cover({ centre, outline: view.camera.outline(centre) }, this.balls) > SOMEBODY_COVER
    return places.some(isBehindSomebody) || tracks.some((track) => this.wentBehindSomebody(track))
  }

  private hidesNow(centre: TablePoint): boolean {
    const { follower, balls } = this
    const { view } = follower
    const { camera, pockets } = view
    const site = { centre, outline: camera.outline(centre) }
    if (!couldHoldBall(camera, centre)) return false
    if (isAtHole(camera, centre) && pockets.lacksCloth(centre)) return pockets.isTaken(view, centre) ?? false
    const colours = follower.balls.filter(({ colour }) => colour !== 'red')
    return (
      isInPack(follower, site, colours) || hides(follower, site, balls) || view.crowding(site, balls) > HELD_CROWDING
    )
  }

  /** A ball takes a moment to be found once somebody has moved away from it. */
  private isJustShown(place: TablePoint): boolean {
    const probe = this.follower.view.cloth.probeAt(place)
    return this.wasObscured?.[probe] === 1 && !this.obscured?.[probe]
  }

  private wentBehindSomebody({ colour, state, at, loss }: Track): boolean {
    const { view } = this.follower
    if (!colour || state !== 'lost' || !loss?.isBehindSomebody || isBack(this.follower, colour)) return false
    return [this.obscured, this.wasObscured ?? loss.obscured].some(
      (probes) => probes && view.isSomebodyNear(at, this.balls, probes),
    )
  }
}
