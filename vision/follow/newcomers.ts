// Decides whether something that has appeared is a ball, which colour it is, and whether it is one that went missing.
import { distanceMm, REDS_IN_A_SET, type TablePoint } from '../../rules/balls'
import { isOnSpot, type TableSize } from '../../rules/table'
import { isHome } from '../homes'
import { varianceOf } from '../kalman'
import type { TableView } from '../measure/table-view'
import { along, distanceToSegment, heading, minus } from '../plane'
import { isAtHole, isInJaws, isInLineWithNet } from '../pockets'
import { least } from '../statistics'
import { ALIKE_COST, hueCost, isBlack } from './hue'
import { costAs, isShown, nameAll, SWAPPED_COST } from './identity'
import { FASTEST_MM_S } from './likeness'
import { hasVanished, lose } from './lost'
import { hasRolled, HELD_CROWDING } from './rolling'
import type { Track } from './track'
import { isAmongBalls, isOnStreak, isSomebodyAt, mayLieInNet, sitesBeside, type TrackedTable } from './tracked-table'

/** Log odds that make a ball: of one that rolls in the open for this many pictures, and of one that lies still. */
const PROOF = { samples: 3, rollingOdds: 2.5, restingOdds: 1, plainOdds: 4, crowdedOdds: 9, overNetOdds: 7 }
/** A newcomer that proves nothing in this long is given up. */
const PATIENCE_S = 1
/** A ball that rattles out of a pocket unseen is found again within this long. */
const REBOUND_S = 1.2
/** A hand that spots a ball hides its neighbours for no longer. */
const HAND_STAYS_S = 5
/** From a low camera, balls that are this many diameters apart can overlap. */
const BESIDE_DIAMETERS = 3
/** Somebody near a low camera hides this much of the table. */
const SCREENED_MM = 800

/** A few pictures give a ball's course to within this. */
const COURSE_RADIANS = 0.2

/** Returns the tracks, with each proven newcomer named, joined to the ball that it is, or dropped. */
export function admit(view: TableView, tracks: Track[]): Track[] {
  const { t } = view.frame
  const newcomer = tracks.find(
    (track) => !track.colour && track.at.t === t && (isProven(track) || t - track.first.t > PATIENCE_S),
  )
  if (!newcomer) return tracks
  const others = tracks.filter((track) => track !== newcomer)
  if (!isProven(newcomer) || isOnStreak({ view, tracks }, newcomer.at)) return others
  // Knuckles that are each taken for a ball leave one another uncrowded.
  if (newcomer.odds < PROOF.rollingOdds && view.isSomebodyNear(newcomer.at, sitesBeside({ view, tracks }, newcomer)))
    return others
  const { table } = view.camera
  const unseen = others.filter((track) => track.colour && (!isShown(track) || mayBeOnSomebody(view, others, track)))
  const cost = (track: Track): number => hueCost(track.hue, newcomer.seen.hue, newcomer.seen.streak)
  const alike = least(
    unseen.filter((track) => cost(track) < ALIKE_COST && couldBe({ view, tracks }, track, newcomer)),
    (track) => cost(track) + distanceMm(track.at, newcomer.at) / 500,
  )
  const isBestMatch =
    alike && others.every((track) => !track.colour || track.colour === alike.colour || cost(track) > cost(alike))
  if (!isBestMatch) nameAll(view, [...others.filter(({ colour }) => colour), newcomer])
  const colour = isBestMatch ? alike.colour : newcomer.colour
  if (!colour) return others
  // A hole is black, and with that name taken it is given the next best.
  if (colour !== 'black' && isBlack(newcomer.hue) && isAtHole(view.camera, newcomer.at)) return others
  // The whole set gives a name that is taken only if the ball that had it is nothing like it.
  const ousted = others.find((track) => colour !== 'red' && track.colour === colour && track.isSure && isShown(track))
  if (ousted) return newcomer.at.crowding < HELD_CROWDING ? reclaimed(view, tracks, ousted, newcomer) : others
  // With a whole set on the table, a red is one of those, or a second reading of one, and looks like them.
  const reds = others.filter((track) => track.colour === 'red' && track.state !== 'lost')
  const isSetWhole = colour === 'red' && reds.length >= REDS_IN_A_SET
  if (isSetWhole && reds.every((red) => cost(red) > 2 * ALIKE_COST)) return others
  const own = least(
    unseen.filter((track) => track.colour === colour && (isSetWhole || couldBe({ view, tracks }, track, newcomer))),
    ({ at, hidden }) =>
      distanceMm(at, newcomer.at) + ((hidden && offCourseMm(table, at, newcomer)) || 0) / COURSE_RADIANS,
  )
  if (isSetWhole && !own && isAmongBalls({ view, tracks }, newcomer)) return others
  const wasLostHere = own && distanceMm(own.at, newcomer.at) < BESIDE_DIAMETERS * table.ballDiameter
  const leastOdds = wasLostHere ? PROOF.plainOdds : PROOF.overNetOdds
  if (newcomer.odds < leastOdds && mayLieInNet({ view, tracks }, newcomer, newcomer.seen)) return others
  const held = unseen.filter((track) => colour !== 'red' && track.colour === colour && track.hidden)
  // Fingers tint the ball that they spot, so that it can pass for one that lies hidden under the same player.
  if (held.length > 0 && newcomer.at.crowding >= HELD_CROWDING) return others
  // An ear is given the name that is free, however unlike that ball it is.
  const isUnlike = unseen.some((track) => colour !== 'red' && track.colour === colour && cost(track) > 2 * ALIKE_COST)
  if (isUnlike && newcomer.at.crowding >= HELD_CROWDING) return others
  // There is one of each colour, so the one that seemed to lie hidden has gone.
  if (!own) for (const track of held) lose({ view, tracks }, track)
  if (!own && newcomer.state === 'resting') view.pockets.unlearn(view, newcomer.site)
  own?.adopt(newcomer)
  // A hue that was read in a pack is partly its neighbours'.
  if (own && !own.isSure) own.hue = newcomer.hue
  newcomer.colour = colour
  return own ? others : tracks
}

/** A track can stay on an ear or a knuckle that came over its ball, which is then free to roll out as a newcomer. */
function mayBeOnSomebody(view: TableView, tracks: readonly Track[], track: Track): boolean {
  const { state, seen, at } = track
  const isPoor = state === 'resting' && seen.odds < PROOF.plainOdds && at.crowding >= HELD_CROWDING
  return isPoor && isSomebodyAt({ view, tracks }, track)
}

/** Whether something that has yet to be named, or to stop, is plainly a ball on the open cloth and like one that is lost. */
export function mayHaveTurnedUp({ view, tracks }: TrackedTable): boolean {
  const lost = tracks.filter(({ colour, state }) => colour && state === 'lost')
  return tracks.some(
    ({ colour, origin, state, odds, at, seen }) =>
      (!colour || (!origin && state === 'moving')) &&
      odds > PROOF.plainOdds &&
      at.crowding < HELD_CROWDING &&
      !isInLineWithNet(view.camera, at) &&
      lost.some((ball) => costAs(ball, seen) < ALIKE_COST),
  )
}

/**
 * A ball may be named before it has rolled far enough to be taken for the one that was lost. There is one of each colour,
 * so if that seemed to lie still while this was rolling, something else was read in its place.
 */
export function reunite(view: TableView, tracks: Track[]): Track[] {
  const [gone, white] = tracks.filter(({ colour }) => colour === 'white')
  if (white && hasVanished(view, gone) && gone.state === 'lost' && liesInPlay(view.camera.table, white)) {
    gone.adopt(white)
    return tracks.filter((track) => track !== white)
  }
  for (const found of tracks.filter(({ colour, origin, state }) => colour && !origin && state === 'moving')) {
    const isIt = (track: Track): boolean =>
      track.state === 'lost' &&
      track.colour === found.colour &&
      (track.at.t < found.first.t || (track.colour !== 'red' && track.run?.samples.length === 0)) &&
      couldBe({ view, tracks }, track, found)
    const lost = tracks.find(isIt)
    if (!lost || !found.runs.some(hasRolled)) continue
    if (lost.at.t >= found.first.t) lost.backdate(found.first.t - distanceMm(lost.at, found.first) / FASTEST_MM_S)
    lost.adopt(found)
    return tracks.filter((track) => track !== found)
  }
  return tracks
}

/** After a stroke that nobody saw, a red that is gone from its place and one that has come to light are the same ball. */
export function pairUnseenReds(view: TableView, tracks: Track[]): Track[] {
  const reds = tracks.filter(({ colour }) => colour === 'red')
  const joined: Track[] = []
  for (const gone of reds.filter((red) => red.state === 'lost' && hasVanished(view, red))) {
    const same = least(
      reds.filter((red) => !red.origin && isShown(red) && red.first.t > gone.at.t && !joined.includes(red)),
      ({ at }) => distanceMm(at, gone.at),
    )
    if (!same) continue
    gone.adopt(same)
    joined.push(same)
  }
  return tracks.filter((track) => !joined.includes(track))
}

/** Whether a cue ball has stopped where no hand would put it back, so that it was not down a pocket while it was lost. */
function liesInPlay(table: TableSize, { state, hidden, at }: Track): boolean {
  return state === 'resting' && !hidden && at.crowding < HELD_CROWDING && !isHome(table, 'white', at)
}

/** A track can stray to a ball that is put down while its own is hidden, which then comes to light where it lay. */
export function reclaim(view: TableView, tracks: Track[]): Track[] {
  const isPlain = (track: Track): boolean => !!track.colour && isShown(track) && track.seen.odds > PROOF.plainOdds
  for (const strayed of tracks) {
    const { colour, departure } = strayed
    if (!departure || colour === 'red' || !isPlain(strayed)) continue
    const cost = ({ seen }: Track): number => hueCost(departure.hue, seen.hue, 0)
    const isBeside = distanceMm(strayed.at, departure.from) < BESIDE_DIAMETERS * view.camera.table.ballDiameter
    const mostCost = Math.min(ALIKE_COST, cost(strayed) - (isBeside ? 0 : SWAPPED_COST))
    const own = tracks.find(
      (other) =>
        isPlain(other) &&
        other.at.crowding < HELD_CROWDING &&
        liesWhereItLay(view.camera.table, strayed, other) &&
        cost(other) < mostCost,
    )
    if (own) return reclaimed(view, tracks, strayed, own)
  }
  return tracks
}

/** Whether a ball has come to light at a place that a track has just left. */
function liesWhereItLay({ ballDiameter }: TableSize, { departure, at }: Track, found: Track): boolean {
  if (!departure) return false
  const [afterS, hasLeft] = [found.first.t - departure.leftBy, distanceMm(at, departure.from) > ballDiameter / 2]
  return hasLeft && afterS >= 0 && afterS < HAND_STAYS_S && distanceMm(found.at, departure.from) < ballDiameter / 3
}

/** Whatever the track had strayed to is found and named afresh. */
function reclaimed(view: TableView, tracks: Track[], strayed: Track, own: Track): Track[] {
  view.foreground.forget(strayed.at)
  if (liesWhereItLay(view.camera.table, strayed, own)) strayed.stayedAs(own)
  else strayed.adopt(own)
  return tracks.filter((track) => track !== own)
}

function isProven({ run, odds, state, at }: Track): boolean {
  if (state === 'resting')
    return odds - Math.max(0, at.streak - 1) > PROOF.restingOdds + PROOF.crowdedOdds * at.crowding
  const free = run?.samples.filter(({ crowding }) => crowding < HELD_CROWDING / 2) ?? []
  return odds > PROOF.rollingOdds && free.length >= PROOF.samples && at.crowding < HELD_CROWDING / 2
}

/** Whether a ball rolled out of sight behind somebody, and a place behind them is one where no hand would put it back. */
function stoppedBehindSomebody(tracked: TrackedTable, lost: Track, place: TablePoint): boolean {
  const { view } = tracked
  const { colour, run, at, loss } = lost
  if (isHome(view.camera.table, colour, place) || (run?.samples.length ?? 0) < 2 || distanceMm(at, place) > SCREENED_MM)
    return false
  return !!loss?.isBehindSomebody && view.isSomebodyNear(place, sitesBeside(tracked, lost), loss.obscured)
}

/** How far a place is from the line along which a newcomer has come, if it is on its way. */
function offCourseMm({ ballDiameter }: TableSize, place: TablePoint, { first, at, state }: Track): number | undefined {
  if (state !== 'moving' || distanceMm(first, at) < ballDiameter) return undefined
  return distanceToSegment(place, first, along(first, heading(minus(first, at)), distanceMm(place, first)))
}

/** A potted colour comes back by hand, and a red that a player uncovers is not the one that went down. */
function couldBe(tracked: TrackedTable, unseen: Track, newcomer: Track): boolean {
  const { table } = tracked.view.camera
  const { first, at } = newcomer
  const rolled = newcomer.runs.some(hasRolled)
  const isPutBack =
    !rolled &&
    (isOnSpot(table, at) || (unseen.colour === 'white' && distanceMm(unseen.at, at) > 2 * table.ballDiameter))
  if (unseen.state !== 'lost') {
    if (unseen.colour !== 'red') return !(isPutBack && isInJaws(table, unseen.at))
    // The readings of reds in a pack can be far out.
    const errorMm = 2 * Math.sqrt(varianceOf(unseen.at.covariance) + varianceOf(first.covariance))
    const arePacked = isAmongBalls(tracked, newcomer) && isAmongBalls(tracked, unseen)
    const diameters = rolled ? 12 : arePacked ? BESIDE_DIAMETERS : 1
    const awayMm = distanceMm(unseen.at, first)
    // However far it has come behind somebody, its course points back to where it lay.
    const isOnCourse = (offCourseMm(table, unseen.at, newcomer) ?? Infinity) < COURSE_RADIANS * awayMm
    return isOnCourse || awayMm < diameters * table.ballDiameter + errorMm
  }
  const wasCarried = distanceMm(first, at) > table.ballDiameter
  const hadLeft = !!unseen.run?.isVacated && distanceMm(unseen.run.from ?? unseen.at, at) < table.ballDiameter
  const awayS = first.t - unseen.at.t
  // Few balls that roll far unseen stop on a spot, so one was put there if a hand has had the time.
  const isFar = distanceMm(unseen.at, at) > BESIDE_DIAMETERS * table.ballDiameter
  const isSpotted = unseen.colour !== 'white' && isFar && awayS > REBOUND_S
  if (!rolled && !wasCarried && stoppedBehindSomebody(tracked, unseen, at)) return true
  if (!unseen.wasPocketBound(table)) return !(isPutBack && (wasCarried || hadLeft || isSpotted))
  const isAlone = newcomer.runs.every(({ samples }) => samples.every(({ crowding }) => crowding < HELD_CROWDING))
  const hasStopped = newcomer.state === 'resting' || !(rolled || isPutBack || unseen.colour === 'red')
  if (hasStopped && isAlone && distanceMm(unseen.at, at) < 2 * table.ballDiameter) return true
  // One that was lost short of the jaws may have rolled unseen for any time.
  const cameOut = rolled && (unseen.missingS(first.t) < REBOUND_S || !isInJaws(table, unseen.at))
  if (unseen.colour === 'red')
    return cameOut && distanceMm(unseen.at, first) < (2 * newcomer.speed + 300) * awayS + 2 * table.ballDiameter
  // No hand brings a ball back so soon.
  if (awayS < REBOUND_S && newcomer.odds > PROOF.plainOdds && at.crowding < HELD_CROWDING / 2) return true
  // From the jaws, it would have been seen on so long a way.
  const isBrought = isInJaws(table, unseen.at) && distanceMm(unseen.at, at) > SCREENED_MM
  const liesFree = !rolled && !isOnSpot(table, at) && first.crowding < HELD_CROWDING / 2
  return cameOut || (liesFree && !isBrought && unseen.colour !== 'white')
}
