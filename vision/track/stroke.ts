import { distanceMm, type TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import type { BallPath, PathPoint, SeenBall, SeenStroke } from '../sightings'
import { median } from '../statistics'
import { accountOf } from './events/account'
import type { Exit, Fate } from './events/exits'
import { Path } from './events/path'
import { untilTheDrop } from './fate'
import { distanceToSegment, type Vector } from '../plane'
import { withoutFalseStart } from './false-start'
import { millimetresPerPixel, millimetresPerPixelAlong } from './precision'
import type { Sample, Track } from './track'

/** A ball that ends within this of where it began, and never got much further, did not move. */
const UNMOVED_PX = 0.7
const WOBBLE_PX = 4
/** Points of a reported path are at least this far apart, so that a creeping ball adds few. */
const PATH_STEP_MM = 10
/** Its first few are all kept, for they give the pace at which the ball set off. */
const OPENING_POINTS = 3
/** The detector is never this sure of anything but a ball. */
const UNMISTAKABLE = 0.98
const DETOUR = { crowding: 0.24, px: 3 }

export function seenBall(camera: Camera, colour: SeenBall['colour'], { x, y }: TablePoint): SeenBall {
  return { colour, x, y, ...camera.toPixel({ x, y }) }
}

export interface Ending {
  /** Of each ball that is out of sight. */
  readonly fates: ReadonlyMap<Track, readonly Fate[]>
  /** Where each ball lay at the start. One that was never seen to move may be found a little way off at the end. */
  readonly origins: ReadonlyMap<Track, TablePoint>
  readonly settled: boolean
  readonly t: number
  /** Between frames, repeated or not. */
  readonly frameS: number
}

/** A ball that vanished without moving, with no ball near it, was lifted by hand or was never a ball. */
export function tookPart(track: Track, tracks: readonly Track[], diameter: number): boolean {
  if (wasRolledThrough(track, tracks, diameter)) return false
  if (track.onTable || track.samples.filter((sample) => !sample.resting && sample.crowding < 0.2).length > 0)
    return true
  const leftAt = track.samples.at(0)?.t ?? track.seenAt
  const passes = (other: Track): boolean => other.passes(track.origin, 1.5 * diameter, leftAt - 0.5, leftAt + 0.5)
  return (
    track.colour === 'white' || (track.confidence > 0.7 && tracks.some((other) => other !== track && passes(other)))
  )
}

/** What is still there after a ball has rolled right through its place is a mark or a projected shape. */
function wasRolledThrough(track: Track, tracks: readonly Track[], diameter: number): boolean {
  const isInItsPlace = (point: TablePoint): boolean => distanceMm(point, track.origin) < diameter / 2
  const rolledThrough = ({ colour, samples }: Track): boolean =>
    colour !== track.colour && samples.slice(1, -1).some((sample) => !sample.resting && isInItsPlace(sample))
  const isDoubtful = track.colour !== 'white' && track.confidence < UNMISTAKABLE
  return isDoubtful && track.onTable && !track.covered && isInItsPlace(track.position) && tracks.some(rolledThrough)
}

/** Decides the stroke as a whole, from every ball's path. */
export function describeStroke(camera: Camera, tracks: readonly Track[], cueBall: Track, ending: Ending): SeenStroke {
  const { table } = camera
  const pixelMm = (point: TablePoint, direction?: Vector): number =>
    direction ? millimetresPerPixelAlong(camera, point, direction) : millimetresPerPixel(camera, point)
  const frameS = pictureInterval(cueBall, pixelMm(cueBall.origin)) ?? ending.frameS
  const originOf = (track: Track): TablePoint => ending.origins.get(track) ?? track.origin
  const exits: Exit[] = []
  const paths = tracks.map((track) => {
    const fates = ending.fates.get(track)
    const pocket = fates?.[0] === 'on-table' || fates?.[0] === 'off-table' ? undefined : fates?.[0]
    const { samples, t } = pocket
      ? untilTheDrop(table, track, pocket)
      : { samples: realMotion(track, originOf(track), pixelMm(track.origin)), t: track.movedAt + frameS }
    const path = new Path(
      track.colour,
      withoutFalseStart(samples, pixelMm(track.origin), frameS),
      pixelMm(track.origin),
      frameS,
      pocket !== undefined,
    )
    if (fates) exits.push({ path, t, fates })
    return path
  })
  const cuePath = paths[tracks.indexOf(cueBall)]
  const latecomers = paths.filter((_, i) => tracks[i].firstSeenAt > cueBall.samples[0].t)
  const restingPlace = (path: Path): TablePoint => tracks[paths.indexOf(path)].position
  const motion = { table, cueBall: cuePath, paths, latecomers, frameS, pixelMm, restingPlace, settled: ending.settled }
  const { events, doubts, touched } = accountOf(motion, exits)
  const stays = (track: Track): boolean => (ending.fates.get(track)?.[0] ?? 'on-table') === 'on-table'
  const lastMove = Math.max(...paths.map(({ samples }) => samples[samples.length - 1].t), ...events.map(({ t }) => t))
  return {
    type: 'stroke',
    start: Math.max(0, Math.min(cuePath.launches.at(0)?.t ?? cueBall.samples[0].t, ...events.map(({ t }) => t))),
    end: ending.settled ? lastMove : Math.max(lastMove, ending.t),
    settled: ending.settled,
    before: tracks.map((track) => seenBall(camera, track.colour, originOf(track))),
    after: tracks.filter(stays).map((track) => seenBall(camera, track.colour, track.position)),
    events,
    doubts,
    ...(touched.length > 0 && { touched }),
    paths: paths.filter(({ samples }) => samples.length > 1).map(thinned),
  }
}

function thinned({ colour, samples }: Path): BallPath {
  const points: PathPoint[] = []
  for (const [index, { t, x, y }] of samples.entries()) {
    const last = points.at(-1)
    if (!last || index <= OPENING_POINTS || index === samples.length - 1 || distanceMm(last, { x, y }) >= PATH_STEP_MM)
      points.push({ t, x, y })
  }
  return { colour, points }
}

/** Drops the wobble that a passing shadow or cue can put into a ball that never moved. */
function realMotion({ samples, position }: Track, origin: TablePoint, pixelMm: number): Sample[] {
  const moved =
    distanceMm(origin, position) > UNMOVED_PX * pixelMm ||
    samples.filter((sample) => sample.crowding < DETOUR.crowding && distanceMm(sample, origin) > WOBBLE_PX * pixelMm)
      .length > 2
  return moved && samples.length > 0
    ? samples.filter((_, i) => !isDetour(samples, i, pixelMm))
    : [{ x: origin.x, y: origin.y, t: 0, crowding: 0, resting: true }]
}

/** A reading taken among fingers or along the cue can be on the wrong thing; then it lies well off the path. */
function isDetour(samples: readonly Sample[], index: number, pixelMm: number): boolean {
  const [before, sample, after] = [samples[index - 1], samples[index], samples.at(index + 1)]
  if (index === 0 || !after || sample.crowding < DETOUR.crowding) return false
  return distanceToSegment(sample, before, after) > DETOUR.px * pixelMm
}

/** Some cameras repeat pictures, so the true interval is read from the cue ball while it is quick. */
function pictureInterval({ samples }: Track, pixelMm: number): number | undefined {
  const steps = samples.flatMap((sample, i) =>
    i > 1 && !samples[i - 1].resting && distanceMm(sample, samples[i - 1]) > 3 * pixelMm
      ? [sample.t - samples[i - 1].t]
      : [],
  )
  return steps.length >= 3 ? median(steps) : undefined
}
