import { distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import { least } from '../statistics'
import { nearestPocket } from './edges'
import type { Expectation } from './expectations'
import { cellsBetween, type Disc } from './grid'
import type { Lump } from './lump'
import { heading, inner, minus, size } from '../plane'
import type { Scene } from './scene'
import type { Track } from './track'

/** For this long after a ball vanishes it may simply be too fast to look like one. */
export const STREAK_HUNT_S = 0.25
/** In its first pictures a knocked ball has no course yet, so any lone streak in reach will do. */
const JUST_KNOCKED_S = 0.09
const ALIGNED_COS = Math.cos((15 * Math.PI) / 180)
/** Unseen contacts take a ball off its course by up to this share of the distance that it covers. */
const STRAY_SHARE = 0.9
const SPIN_MM_S = 200
const NEW_FOR_S = 0.35
const PLAIN = { fill: 0.42, crowding: 0.2 }

/** Something in the picture that may be a ball. */
export interface Candidate {
  readonly lump: Lump
  readonly colour: Colour
  readonly position: TablePoint
  readonly crowding: number
  readonly inJaws: boolean
}

/** `left` holds the tracks that are no longer where they were. */
export function findCandidates(scene: Scene, expectations: Map<Track, Expectation>, left: Set<Track>): Candidate[] {
  const { grid } = scene
  const places = new Map<Track, Disc>()
  for (const [track, { bounced }] of expectations) {
    places.set(track, track.state === 'resting' && !left.has(track) ? track.disc : grid.discAt(bounced))
  }
  const visible = [...places].filter(([track]) => track.state !== 'lost').map(([, disc]) => disc)
  const found: { colour: Colour; lump: Lump }[] = []
  for (const colour of new Set([...places.keys()].map((track) => track.colour))) {
    const own = [...expectations].filter(([track]) => track.colour === colour)
    // The cue follows through over the cue ball's place, so that ball may have gone even if no cloth shows there.
    const reaches = own
      .filter(([track]) => left.has(track) || colour === 'white')
      .map(([track, expected]) => ({ ...track.disc, radius: reachCells(scene, track, expected) }))
    const expected = own.map(([track]) => places.get(track) ?? track.disc)
    const others = visible.filter((disc) => !expected.includes(disc))
    const surprises = own.some(([track, { justStruck }]) => justStruck || track.state === 'lost')
    for (const lump of scene.search(colour, { expected, others, reaches, surprises })) found.push({ colour, lump })
  }
  const plainBalls = found.filter(({ lump }) => lump.ballShaped && lump.fill > PLAIN.fill)
  return found.map(({ colour, lump }) => {
    const neighbours = [
      ...visible,
      ...plainBalls.filter((other) => other.colour !== colour || colour === 'red').map((other) => other.lump),
    ].filter((disc) => {
      const gap = cellsBetween(disc, lump) / lump.radius
      return gap > 1.2 && gap < 6
    })
    return candidateOf(scene, colour, lump, neighbours)
  })
}

function candidateOf(scene: Scene, colour: Colour, lump: Lump, neighbours: readonly Disc[]): Candidate {
  const position = scene.grid.pointAt(lump.col, lump.row)
  const { inJaws } = nearestPocket(scene.grid.camera.table, position)
  return { colour, lump, position, inJaws, crowding: scene.crowding(lump, neighbours) }
}

/** What tells a streak from a shadow is that it lies on the ball's course, or points back to where the ball was. */
export function asStreak(
  scene: Scene,
  track: Track,
  expected: Expectation,
  taken: readonly Candidate[],
  t: number,
): Candidate | undefined {
  const { disc, colour } = track
  if (t - track.seenAt > STREAK_HUNT_S) return undefined
  const diameter = scene.grid.camera.table.ballDiameter
  const onCourse = ({ position, lump: { col, row, smear } }: Candidate): boolean => {
    const step = minus(position, track.position)
    const [dx, dy] = [col - disc.col, row - disc.row]
    const pointsBack = Math.abs(dx * smear[0] + dy * smear[1]) > ALIGNED_COS * Math.hypot(dx, dy) * Math.hypot(...smear)
    const justKnocked = t - track.seenAt < JUST_KNOCKED_S && track.samples.at(-1)?.resting !== false
    return (
      size(step) > diameter / 3 &&
      (justKnocked || pointsBack || inner(heading(step), heading(expected.velocity)) > ALIGNED_COS)
    )
  }
  const candidates = scene
    .faintStreaks(colour, disc, reachCells(scene, track, expected))
    .filter((lump) => taken.every((other) => cellsBetween(other.lump, lump) > 1.8 * lump.radius))
    .map((lump) =>
      candidateOf(
        scene,
        colour,
        lump,
        taken.map((other) => other.lump),
      ),
    )
    .filter(
      (candidate) =>
        candidate.lump.fill > PLAIN.fill &&
        candidate.crowding < PLAIN.crowding &&
        onCourse(candidate) &&
        couldBe(scene, track, expected, candidate, t),
    )
  return least(candidates, ({ position }) => distanceMm(position, expected.bounced))
}

/** A ball turns up near its course, or else somewhere that was empty a moment ago and that it had the pace to reach. */
export function couldBe(
  scene: Scene,
  track: Track,
  expected: Expectation,
  { position, lump }: Candidate,
  t: number,
): boolean {
  const diameter = scene.grid.camera.table.ballDiameter
  const miss = distanceMm(position, expected.bounced)
  if (miss < diameter) return true
  const hasCourse = track.samples.length > 2
  const strayMm = hasCourse ? 2 * diameter + STRAY_SHARE * (track.paceMmS + SPIN_MM_S) * (t - track.seenAt) : Infinity
  return miss < strayMm && scene.bareSince(lump, Math.min(track.seenAt, t - NEW_FOR_S))
}

/** A tilted camera's scale changes along the way, hence the margin. */
function reachCells({ grid }: Scene, { disc }: Track, { reachMm }: Expectation): number {
  return (2.5 * disc.radius * reachMm) / grid.camera.table.ballDiameter
}
