// Two tracks can go on with each other's balls. Finds where they crossed, and gives each its own past.
import { distanceMm } from '../../rules/balls'
import type { Rgb } from '../detect/rgb'
import { amended } from '../measure/measurement'
import type { TableView } from '../measure/table-view'
import { least, median } from '../statistics'
import { ALIKE_COST, leaning } from './hue'
import {
  confusionCost,
  costAs,
  isInClearView,
  isShown,
  looksLike,
  namesOf,
  SURE_MARGIN,
  SWAPPED_COST,
} from './identity'
import { FASTEST_MM_S } from './likeness'
import { strikerFollowedBy } from './object-ball'
import type { Run, Track } from './track'

/** A hue that costs more in this many clear pictures is another ball's. */
const UNLIKE = { cost: 5, pictures: 3 }
/** A track can learn a hue that costs less, a little at a time. */
const LIKE_COST = 8
/** A hue is plainly nearer one ball's than another's within this share of the way. */
const NEARER_SHARE = 0.5
/** Two balls in sight that are further apart than this many diameters cannot change tracks. */
const CROSSING_DIAMETERS = 4

/** Whether a ball would be given the same name if it were seen now for the first time. */
function keepsName(view: TableView, track: Track, tracks: readonly Track[]): boolean {
  const shown = [track, ...tracks.filter((other) => other !== track && other.colour && isShown(other))]
  const isOpen = shown.map((other) => other === track)
  return namesOf(view, shown, isOpen)[0].colour === track.colour
}

/** If a track now plainly shows another's ball, by its course or its hue, the two exchange what they were until they crossed. */
export function uncross(view: TableView, tracks: readonly Track[]): void {
  for (const track of tracks) {
    const striker = track.colour && strikerFollowedBy({ view, tracks }, track)
    if (striker && track.run) exchange(track, striker, track.run.leftBy)
  }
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
    // A step in the exposure changes a hue that is clipped.
    else if (isUnlike && keepsName(view, track, tracks)) track.hue = track.seen.hue
  }
}

/**
 * Two tracks that change balls of like hue soon learn each other's hues, and then nothing about either seems wrong. So
 * a ball that has moved is named afresh, with those that are like it.
 */
export function unswap(view: TableView, tracks: readonly Track[]): void {
  const { ballDiameter } = view.camera.table
  const runners = tracks.filter(({ runs }) => runs.length > 0)
  for (const [i, a] of runners.entries()) for (const b of runners.slice(i + 1)) uncrossRuns(a, b, ballDiameter)
  const shown = tracks.filter(isShown)
  const clear = shown.filter((track) => track.state === 'resting' && isInClearView(view, track, tracks))
  const moved = clear.filter(({ checkedAt, at }) => !checkedAt || distanceMm(checkedAt, at) > ballDiameter / 2)
  for (const track of moved) track.checkedAt = track.at
  const isLike = (a: Track, b: Track): boolean => a.colour !== b.colour && confusionCost(a, b) < LIKE_COST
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
    if (b) swapBack(a, b, ballDiameter, names[shown.indexOf(a)].margin)
    else if (gone) handOver(a, gone, ballDiameter)
  }
}

/**
 * Balls of like hue, such as a pale pink and the white, may differ too little for any one picture to tell. No light makes
 * each look like the other, so both must, over all that they did after they met.
 */
function uncrossRuns(a: Track, b: Track, ballDiameter: number): void {
  if (!a.origin || !b.origin || a.colour === b.colour) return
  const [hueA, hueB] = [a.origin.hue, b.origin.hue]
  const crossing = crossingOf(a, b, ballDiameter, hueA, hueB)
  if (!crossing) return
  const hasBecome = ({ runs }: Track, own: Rgb, other: Rgb): boolean => {
    const later = runs.flatMap(({ samples }) => samples).filter(({ t, crowding }) => t >= crossing.t && crowding < 0.1)
    return later.length > UNLIKE.pictures && median(later.map((one) => leaning(own, other, one))) >= SWAPPED_COST / 3
  }
  if (!hasBecome(a, hueA, hueB) || !hasBecome(b, hueB, hueA)) return
  ;[a.hue, b.hue] = [hueA, hueB]
  exchange(a, b, crossing.t)
}

/** With a colour off the table its likeness is easily taken for it, so the hue must have become the lost ball's too. */
function handOver(track: Track, lost: Track, ballDiameter: number): void {
  const { origin, seen } = track
  if (!origin) return
  const offBy = (other: Rgb): number => Math.hypot(...other.map((level, i) => level - seen.hue[i]))
  if (offBy(lost.hue) > NEARER_SHARE * offBy(origin.hue)) return
  const crossing = crossingOf(track, lost, ballDiameter, origin.hue)
  if (!crossing) return
  track.hue = origin.hue
  exchange(track, lost, crossing.t)
}

function swapBack(a: Track, b: Track, ballDiameter: number, margin: number): void {
  a.hue = b.seen.hue
  b.hue = a.seen.hue
  const { colour, hue } = a
  const crossing = a.origin && b.origin && (crossingOf(a, b, ballDiameter) ?? crossingOf(b, a, ballDiameter))
  if (crossing) return exchange(a, b, crossing.t)
  // Nothing says which ball made which run, so the stroke is asked about, and they are named after it.
  if (a.run || b.run) for (const track of [a, b]) Object.assign(track, { hasStrayed: true, checkedAt: undefined })
  else {
    Object.assign(a, { colour: b.colour, hue: b.hue, margin })
    Object.assign(b, { colour, hue, margin })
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
  ownHue = track.hue,
  otherHue = other.hue,
): { other: Track; t: number; gapMm: number } | undefined {
  let [lead, best] = [0, Infinity]
  let t: number | undefined
  for (const sample of track.runs.flatMap((run) => run.samples)) {
    if (lead < best) [best, t] = [lead, sample.t]
    lead += Math.sign(leaning(ownHue, otherHue, sample))
  }
  if (t === undefined) return undefined
  const [own, theirs] = [track.placeAt(t), other.placeAt(t)]
  // A ball that lay in view throughout can only be taken for one that is seen beside it.
  const unseenS = other.run ? t - Math.min(own.t, theirs.t) : isShown(other) ? 0 : t - own.t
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
  // A run that never ended would be told again with every later stroke.
  const stoppedAt = across ? across.stoppedAt : isShown(tail) ? t : undefined
  return [...early.filter((run) => run !== open), { ...begun, samples, stoppedAt }, ...later]
}
