// Between strokes, each camera learns from the other what it cannot see for itself.
import { distanceMm, type Ball } from '../../rules/balls'
import type { Follower } from '../follow/follower'
import { hides } from '../follow/tracked-table'
import type { Track } from '../follow/track'
import { round } from '../kalman'
import { isAtHole } from '../pockets'
import { matches, overlapsAny, sighted, type Sighted } from './tables'

/** With less of it covered than this, a place is plainly bare cloth. */
const BARE = 0.2

export function restingOn({ balls, view }: Follower): (Sighted & { readonly track: Track })[] {
  return balls.flatMap((track) =>
    track.colour ? { ...sighted(view.camera, track.colour, track.at, track.hidden), track } : [],
  )
}

/** Reads `own`'s picture, so it must be the camera whose frame is in hand. */
export function compareNotes(own: Follower, other: Follower): void {
  const { view } = own
  const { ballDiameter } = view.camera.table
  const [mine, theirs] = [restingOn(own), restingOn(other)]
  const matched = matches(theirs, mine, ballDiameter)
  const inSight = mine.filter(({ hidden }) => !hidden)
  const sites = inSight.map(({ track }) => track.site)
  theirs.forEach((ball, i) => {
    const { track, colour, hidden } = ball
    if (matched[i] !== undefined) return void (track.isShared = true)
    const misnamed = mine.find((one) => !one.track.isSure && distanceMm(one, ball) < ballDiameter / 4)
    const isTaken = colour !== 'red' && mine.some((one) => one.colour === colour && one.track.isSure)
    if (misnamed && track.isSure && !hidden && !isTaken)
      return void Object.assign(misnamed.track, { colour, isSure: true })
    const site = { centre: track.at, outline: view.camera.outline(track.at) }
    const isElsewhere = colour !== 'red' && inSight.some((one) => one.colour === colour)
    if (hidden) {
      const isBare = !isAtHole(view.camera, ball) && view.cover(site, []) < BARE
      if (isElsewhere || (isBare && (track.isPresumed || track.isShared))) other.forget(track)
    } else if (isElsewhere || overlapsAny(ball, mine, ballDiameter)) return
    else if (hides(own, site, sites)) own.presume(track)
    else view.foreground.forget(ball)
  })
}

/** A camera that could not see a ball leave still holds it where it lay. */
export function forgetAllBut(follower: Follower, balls: readonly Ball[]): void {
  const mine = restingOn(follower)
  const known = balls.map((ball) => ({ ...ball, covariance: round(1), hidden: false }))
  matches(mine, known, follower.view.camera.table.ballDiameter).forEach((match, i) => {
    if (match === undefined && mine[i].hidden) follower.forget(mine[i].track)
  })
}
