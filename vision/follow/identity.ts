// Keeps each ball under its right name: one that was named from a poor view, and two whose tracks crossed.
import { distanceMm } from '../../rules/balls'
import { nameColours, SURE, type Naming } from '../appearance/names'
import { describe } from '../detect/detect'
import type { Rgb } from '../detect/rgb'
import { amended, type Measurement } from '../measure/measurement'
import type { TableView } from '../measure/table-view'
import { least } from '../statistics'
import { ALIKE_COST, hueCost } from './hue'
import { FASTEST_MM_S } from './likeness'
import type { Run, Track } from './track'

/** Log odds at which a name, given in clear view, is kept for good. */
const SURE_MARGIN = 4
/** A hue that costs more in this many clear pictures is another ball's. */
const UNLIKE = { cost: 5, pictures: 3 }
/** Two balls that each look this much more like the other have changed places, however alike they are. */
const SWAPPED_COST = 1.5
/** A track can learn a hue that costs less, a little at a time. */
const LIKE_COST = 8
/** A hue is plainly nearer one ball's than another's within this share of the way. */
const NEARER_SHARE = 0.5
/** Two balls in sight that are further apart than this many diameters cannot change tracks. */
const CROSSING_DIAMETERS = 4

/** Nothing is beside it in the picture to tint it. */
function isInClearView(view: TableView, track: Track, tracks: readonly Track[]): boolean {
  const { at, seen } = track
  const reachMm = (0.8 * view.camera.table.ballDiameter) / view.camera.steepness(at)
  return (
    at.crowding < 0.1 &&
    seen.odds > 2 &&
    tracks.every((other) => other === track || other.state === 'lost' || distanceMm(other.at, at) > reachMm)
  )
}

function costAs({ hue }: Track, sample: Pick<Measurement, 'hue' | 'streak'>): number {
  return hueCost(hue, sample.hue, sample.streak)
}

/** Whether a ball, as it was last seen, looks plainly more like another than like itself. */
function looksLike(track: Track, other: Track): boolean {
  const { seen, state } = track
  return state !== 'lost' && seen.odds > 3 && costAs(track, seen) - costAs(other, seen) > SWAPPED_COST
}

function looksUnlikeItself({ hue, seen }: Track): boolean {
  return seen.odds > 3 && hueCost(hue, seen.hue, seen.streak) > ALIKE_COST
}

function isShown({ state, hidden }: Track): boolean {
  return state !== 'lost' && !hidden
}

/** The balls whose names are not open teach this camera's colours. */
function namesOf(view: TableView, shown: readonly Track[], isOpen: readonly boolean[]): Naming[] {
  const sites = shown.map(({ seen }) => seen)
  const balls = shown.map(({ seen, colour, odds, isSure }, i) => ({
    ...describe(view, seen, sites),
    evidence: isSure && !isOpen[i] ? Math.max(odds, SURE.evidence) : odds,
    known: isOpen[i] ? undefined : colour,
  }))
  return nameColours(balls, view.camera.table, view.camera.rig.colours)
}

/** Whether a ball would be given the same name if it were seen now for the first time. */
function keepsName(view: TableView, track: Track, tracks: readonly Track[]): boolean {
  const shown = [track, ...tracks.filter((other) => other !== track && other.colour && isShown(other))]
  const isOpen = shown.map((other) => other === track)
  return namesOf(view, shown, isOpen)[0].colour === track.colour
}

/** A warm lamp makes the white pass for the yellow, though it is still lighter than the cloth in every channel. */
export function mayBeCueBall({ margin, hue }: Track): boolean {
  return margin < SURE_MARGIN && Math.min(...hue) > 0
}

/** Names, or names afresh, each ball in sight whose name is not sure. */
export function nameAll(view: TableView, tracks: readonly Track[]): void {
  const shown = tracks.filter(isShown)
  const isClear = shown.map((track) => track.state === 'resting' && isInClearView(view, track, tracks))
  const clear = shown.filter((_, i) => isClear[i])
  // However it came about, a wrong name must not last.
  const isSwapped = (track: Track): boolean =>
    clear.some((other) => other.colour !== track.colour && looksLike(track, other) && looksLike(other, track))
  const isOpen = shown.map(
    (track, i) => !track.colour || (isClear[i] && (!track.isSure || isSwapped(track) || looksUnlikeItself(track))),
  )
  if (!isOpen.includes(true)) return
  const present = shown.map(({ colour }) => colour)
  const names = namesOf(view, shown, isOpen)
  names.forEach(({ colour, margin }, i) => {
    const track = shown[i]
    if (!isOpen[i] || !colour) return
    const isSure = margin >= SURE_MARGIN && isClear[i]
    const isTaken =
      colour !== 'red' && tracks.some((other) => other.colour === colour && other.isSure && !shown.includes(other))
    // With a colour off the table, its likeness is easily taken for it. What was plain beside it still counts.
    const isAbsent = colour !== 'red' && !present.includes(colour)
    const needed = Math.max(SURE_MARGIN, isAbsent ? track.margin : 0) / 2
    if (track.colour && colour !== track.colour && (margin < needed || isTaken)) return
    // Its run began as one ball and ended as another, and a new name would tell the whole run of the wrong one.
    track.hasStrayed ||= track.isSure && colour !== track.colour && track.runs.length > 0 && !isSwapped(track)
    if (track.hasStrayed) return
    if (colour !== track.colour || margin > track.margin) track.margin = margin
    track.colour = colour
    track.isSure = isSure
    track.hue = track.seen.hue
  })
  // A name from a poor view yields to a ball that is plainly that colour. What then has no name was no ball.
  shown.forEach((track, i) => {
    const isOusted = track.colour !== 'red' && clear.some((other) => other.isSure && other.colour === track.colour)
    if (isOusted && !track.isSure) [track.colour, track.margin] = [names[i].colour, 0]
  })
}

/** If a track now plainly shows another's ball, the two exchange what they were until they crossed. */
export function uncross(view: TableView, tracks: readonly Track[]): void {
  for (const track of tracks) {
    const latest = track.run?.samples.slice(-UNLIKE.pictures) ?? []
    if (!track.colour || track.at.t !== view.frame.t || latest.length < UNLIKE.pictures) continue
    if (latest.some((sample) => sample.crowding > 0.1 || costAs(track, sample) < SWAPPED_COST)) continue
    const isClear = isInClearView(view, track, tracks)
    // A hue that was read in a pack is partly its neighbours'.
    if (isClear && !track.isSure && keepsName(view, track, tracks)) {
      track.hue = track.seen.hue
      continue
    }
    const isUnlike = latest.every((sample) => costAs(track, sample) > UNLIKE.cost) && isClear
    const isAstray = (other: Track): boolean =>
      other.state === 'lost' || other.hidden || costAs(other, other.seen) > ALIKE_COST
    const isSwapped = (other: Track): boolean =>
      looksLike(other, track) && latest.every((sample) => costAs(track, sample) - costAs(other, sample) > SWAPPED_COST)
    const rivals = tracks.filter(
      (other) =>
        other.colour &&
        other.colour !== track.colour &&
        latest.every((sample) => costAs(other, sample) < ALIKE_COST) &&
        ((isUnlike && isAstray(other)) || isSwapped(other)),
    )
    const crossing = least(
      rivals.flatMap((other) => crossingOf(track, other, view.camera.table.ballDiameter) ?? []),
      ({ gapMm }) => gapMm,
    )
    if (crossing) exchange(track, crossing.other, crossing.t)
  }
}

/**
 * Two tracks that change balls of like hue soon learn each other's hues, and then nothing about either seems wrong. So
 * a ball that has moved is named afresh, with those that are like it.
 */
export function unswap(view: TableView, tracks: readonly Track[]): void {
  const { ballDiameter } = view.camera.table
  const shown = tracks.filter(isShown)
  const clear = shown.filter((track) => track.state === 'resting' && isInClearView(view, track, tracks))
  const moved = clear.filter(({ checkedAt, at }) => !checkedAt || distanceMm(checkedAt, at) > ballDiameter / 2)
  for (const track of moved) track.checkedAt = track.at
  const isLike = (a: Track, b: Track): boolean =>
    a.colour !== b.colour && Math.min(costAs(a, b.seen), costAs(b, a.seen)) < LIKE_COST
  const lost = tracks.filter(({ state, origin }) => state === 'lost' && origin)
  const open = clear.filter((a) => (moved.includes(a) ? [...clear, ...lost] : moved).some((b) => isLike(a, b)))
  if (open.length === 0) return
  const names = namesOf(
    view,
    shown,
    shown.map((track) => open.includes(track)),
  )
  const isNamed = (track: Track, { colour }: Track, margin: number): boolean => {
    const naming = names[shown.indexOf(track)]
    return colour !== track.colour && naming.colour === colour && naming.margin >= margin
  }
  for (const a of open) {
    const b = open.find((other) => isNamed(a, other, SURE_MARGIN) && isNamed(other, a, SURE_MARGIN))
    const gone = lost.find((other) => isNamed(a, other, SURE_MARGIN / 2))
    if (b) swapBack(a, b, ballDiameter)
    else if (gone) handOver(a, gone, ballDiameter)
  }
}

/** With a colour off the table its likeness is easily taken for it, so the hue must have become the lost ball's too. */
function handOver(track: Track, lost: Track, ballDiameter: number): void {
  const { origin, seen, hue } = track
  if (!origin) return
  const offBy = (other: Rgb): number => Math.hypot(...other.map((level, i) => level - seen.hue[i]))
  if (offBy(lost.hue) > NEARER_SHARE * offBy(origin.hue)) return
  track.hue = origin.hue
  const crossing = crossingOf(track, lost, ballDiameter)
  if (crossing) exchange(track, lost, crossing.t)
  else track.hue = hue
}

function swapBack(a: Track, b: Track, ballDiameter: number): void {
  a.hue = b.seen.hue
  b.hue = a.seen.hue
  const { colour, hue } = a
  const crossing = a.origin && b.origin && (crossingOf(a, b, ballDiameter) ?? crossingOf(b, a, ballDiameter))
  if (crossing) return exchange(a, b, crossing.t)
  // Nothing says which ball made which run, so the stroke is asked about, and they are named after it.
  if (a.run || b.run) for (const track of [a, b]) Object.assign(track, { hasStrayed: true, checkedAt: undefined })
  else {
    Object.assign(a, { colour: b.colour, hue: b.hue })
    Object.assign(b, { colour, hue })
  }
}

/**
 * The time before which a track's samples are most its own, and after which they are most the other's. Undefined if the
 * two balls were too far apart by then to be taken for each other.
 */
function crossingOf(
  track: Track,
  other: Track,
  ballDiameter: number,
): { other: Track; t: number; gapMm: number } | undefined {
  let [lead, best] = [0, Infinity]
  let t: number | undefined
  for (const sample of track.runs.flatMap((run) => run.samples)) {
    if (lead < best) [best, t] = [lead, sample.t]
    lead += Math.sign(costAs(track, sample) - costAs(other, sample))
  }
  if (t === undefined) return undefined
  const [own, theirs] = [track.placeAt(t), other.placeAt(t)]
  const unseenS = Math.max(t - own.t, other.run ? t - theirs.t : 0)
  const gapMm = distanceMm(own, theirs)
  return gapMm < CROSSING_DIAMETERS * ballDiameter + (FASTEST_MM_S / 2) * unseenS ? { other, t, gapMm } : undefined
}

function exchange(a: Track, b: Track, t: number): void {
  const [runsA, runsB] = [joined(b, a, t), joined(a, b, t)]
  const { colour, hue, isSure, margin, origin } = a
  Object.assign(a, { colour: b.colour, hue: b.hue, isSure: b.isSure, margin: b.margin, origin: b.origin, runs: runsA })
  Object.assign(b, { colour, hue, isSure, margin, origin, runs: runsB })
  if (b.state === 'moving' || (b.state === 'resting' && !b.hidden)) return
  // The other ball was not found, so it is lost where the first track last had it.
  b.abandon(runsB.at(-1)?.samples.at(-1) ?? runsB.at(-1)?.from ?? b.at)
}

/** One track's runs until time `t`, and the other's from then on. */
function joined(head: Track, tail: Track, t: number): Run[] {
  const early = head.runs.filter((run) => (run.from ?? run.samples[0]).t < t)
  const [across, ...later] = tail.runs.filter(({ stoppedAt }) => stoppedAt === undefined || stoppedAt >= t)
  const last = early.at(-1)
  const open = last && (last.stoppedAt === undefined || last.stoppedAt >= t) ? last : undefined
  const begun = open ?? {
    from: amended(head.placeAt(t), { t: Math.min(t - 0.02, head.at.t) }),
    leftBy: t,
    restedS: 0,
    samples: [],
  }
  const samples = [
    ...begun.samples.filter((sample) => sample.t < t),
    ...(across?.samples.filter((sample) => sample.t >= t) ?? []),
  ]
  return [...early.filter((run) => run !== open), { ...begun, samples, stoppedAt: across?.stoppedAt }, ...later]
}
