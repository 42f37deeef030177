// Names the balls that are followed, and names afresh any that was named from a poor view.
import { COLOURS, distanceMm } from '../../rules/balls'
import { learnedAtSetUp } from '../appearance/learned'
import { nameColours, SURE, type Naming } from '../appearance/names'
import { setColoursOf, toneOf, type SetColours } from '../appearance/tone'
import { describe } from '../detect/detect'
import type { Measurement } from '../measure/measurement'
import type { TableView } from '../measure/table-view'
import { ALIKE_COST, hueCost } from './hue'
import { HELD_CROWDING } from './rolling'
import type { Track } from './track'

/** Log odds at which a name, given in clear view, is kept for good. */
export const SURE_MARGIN = 4
/** Two balls that each look this much more like the other have changed places, however alike they are. */
export const SWAPPED_COST = 1.5

/** Nothing is beside it in the picture to tint it. */
export function isInClearView(view: TableView, track: Track, tracks: readonly Track[]): boolean {
  const { at, seen } = track
  const reachMm = (0.8 * view.camera.table.ballDiameter) / view.camera.steepness(at)
  return (
    at.crowding < 0.1 &&
    seen.odds > 2 &&
    tracks.every((other) => other === track || other.state === 'lost' || distanceMm(other.at, at) > reachMm)
  )
}

/** In clear view but for balls of its own name that are nothing like it, whose tint cannot be what makes it differ. */
function standsOut(view: TableView, track: Track, tracks: readonly Track[]): boolean {
  const isUnlikeNamesake = (other: Track): boolean =>
    other.colour === track.colour && costAs(other, track.seen) > 2 * ALIKE_COST
  const others = tracks.filter((other) => !isUnlikeNamesake(other))
  return isInClearView(view, track, track.seen.odds > 3 ? others : tracks)
}

export function costAs({ hue }: Track, sample: Pick<Measurement, 'hue' | 'streak'>): number {
  return hueCost(hue, sample.hue, sample.streak)
}

/** The least that it would cost to take either ball, as it was last seen, for the other. */
export function confusionCost(a: Track, b: Track): number {
  return Math.min(costAs(a, b.seen), costAs(b, a.seen))
}

/** Whether a ball, as it was last seen, looks plainly more like another than like itself. */
export function looksLike(track: Track, other: Track): boolean {
  const { seen, state } = track
  return state !== 'lost' && seen.odds > 3 && costAs(track, seen) - costAs(other, seen) > SWAPPED_COST
}

function looksUnlikeItself(track: Track): boolean {
  return track.seen.odds > 3 && costAs(track, track.seen) > ALIKE_COST
}

export function isShown({ state, hidden }: Track): boolean {
  return state !== 'lost' && !hidden
}

/** The balls whose names are not open teach this camera's colours. */
export function namesOf(view: TableView, shown: readonly Track[], isOpen: readonly boolean[]): Naming[] {
  const sites = shown.map(({ seen }) => seen)
  const balls = shown.map(({ seen, colour, odds, isSure }, i) => ({
    ...describe(view, seen, sites),
    evidence: isSure && !isOpen[i] ? Math.max(odds, SURE.evidence) : odds,
    known: isOpen[i] ? undefined : colour,
  }))
  const { table, rig } = view.camera
  // A whole set is named without its own past, in which a wrong name would vouch for itself.
  const colours = isWholeSet(shown) ? undefined : view.colours
  return nameColours(balls, table, colours ? { colours, when: 'lately' } : learnedAtSetUp(rig))
}

function isWholeSet(tracks: readonly Track[]): boolean {
  return COLOURS.every((colour) => tracks.some((track) => track.colour === colour))
}

/** How the set looks now, if a ball of every colour is plainly named. It helps to name them once few are left. */
export function coloursInView(view: TableView, tracks: readonly Track[]): SetColours | undefined {
  const shown = tracks.filter(isShown)
  const plain = shown.filter(
    ({ state, margin, at }) => state === 'resting' && margin >= SURE_MARGIN && at.crowding < HELD_CROWDING,
  )
  if (!isWholeSet(plain)) return undefined
  const sites = shown.map(({ seen }) => seen)
  return setColoursOf((name) =>
    plain
      .filter(({ colour }) => colour === name)
      .map(({ seen }) => describe(view, seen, sites))
      .map(({ face, cloth, radiusPx }) => toneOf(face, cloth, radiusPx)),
  )
}

/** A warm lamp makes the white pass for the yellow, though it is still lighter than the cloth in every channel. */
export function mayBeCueBall({ margin, hue }: Track): boolean {
  return margin < SURE_MARGIN && Math.min(...hue) > 0
}

/** However it came about, a wrong name must not last. So one that is sure is opened again by a plainer reading than it had. */
export function reviewNames(view: TableView, tracks: readonly Track[]): void {
  const shown = tracks.filter(isShown)
  const isOpen = shown.map((track) => track.state === 'resting' && isInClearView(view, track, tracks))
  namesOf(view, shown, isOpen).forEach(({ colour, margin, margins }, i) => {
    const track = shown[i]
    if (!isOpen[i] || !margins || !track.colour) return
    if (colour === track.colour) track.margin = Math.max(track.margin, margin)
    else if (margins[track.colour] > track.margin + SURE_MARGIN / 2) track.isSure = false
  })
}

/** Names, or names afresh, each ball in sight whose name is not sure. */
export function nameAll(view: TableView, tracks: readonly Track[]): void {
  const shown = tracks.filter(isShown)
  const isClear = shown.map((track) => track.state === 'resting' && standsOut(view, track, tracks))
  const clear = shown.filter((_, i) => isClear[i])
  const isSwapped = (track: Track): boolean =>
    clear.some((other) => other.colour !== track.colour && looksLike(track, other) && looksLike(other, track))
  const isOpen = shown.map(
    (track, i) => !track.colour || (isClear[i] && (!track.isSure || isSwapped(track) || looksUnlikeItself(track))),
  )
  if (!isOpen.includes(true)) return
  const present = tracks.filter((track) => isShown(track) || track.isPresumed).map(({ colour }) => colour)
  const names = namesOf(view, shown, isOpen)
  const namingOf = (track: Track): Naming => names[shown.indexOf(track)]
  const accepted = shown.filter((track, i) => {
    const { colour, margin } = names[i]
    if (!isOpen[i] || !colour) return false
    // With a colour off the table, its likeness is easily taken for it. What was plain beside it still counts.
    const isAbsent = colour !== 'red' && !present.includes(colour)
    const needed = Math.max(SURE_MARGIN, isAbsent ? track.margin : 0) / 2
    return !track.colour || colour === track.colour || margin >= needed
  })
  for (const track of unopposed(accepted, tracks, namingOf))
    // Its run began as one ball and ended as another, and a new name would tell the whole run of the wrong one.
    track.hasStrayed ||=
      track.isSure && namingOf(track).colour !== track.colour && track.runs.length > 0 && !isSwapped(track)
  const steady = accepted.filter(({ hasStrayed }) => !hasStrayed)
  const named = unopposed(steady, tracks, namingOf)
  const settled = named.filter((track) => clear.includes(track))
  for (const track of named) {
    const { colour, margin } = namingOf(track)
    if (colour !== track.colour || margin > track.margin) track.margin = margin
    track.colour = colour
    track.isSure = margin >= SURE_MARGIN && clear.includes(track)
    track.hue = track.seen.hue
  }
  // A name from a poor view yields to a ball in clear view. What then has no name was no ball.
  for (const track of tracks) {
    const isOusted = settled.some((other) => other !== track && other.colour === track.colour)
    if (!isOusted || track.isSure || track.colour === 'red' || track.state === 'lost') continue
    const colour = shown.includes(track) ? namingOf(track).colour : undefined
    const isFree = colour === 'red' || tracks.every((other) => other.colour !== colour)
    Object.assign(track, { colour: isFree ? colour : undefined, margin: 0 })
  }
}

/** There is one of each colour, so a ball cannot change to a name that another is sure of and keeps. */
function unopposed(open: readonly Track[], tracks: readonly Track[], namingOf: (track: Track) => Naming): Track[] {
  const free = open.filter((track) => {
    const { colour } = namingOf(track)
    const keeps = (other: Track): boolean => other.colour === colour && other.isSure && !open.includes(other)
    return !track.colour || colour === track.colour || colour === 'red' || !tracks.some(keeps)
  })
  return free.length === open.length ? free : unopposed(free, tracks, namingOf)
}
