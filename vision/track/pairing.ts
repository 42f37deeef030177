import { distanceMm } from '../../rules/balls'
import { couldBe, STREAK_HUNT_S, type Candidate } from './candidates'
import type { Expectation } from './expectations'
import { cellsBetween } from './grid'
import type { Scene } from './scene'
import type { Track } from './track'

/** What a ball must look like to be believed: where expected, anywhere within reach, and after it has been lost. */
const NEAR = { fill: 0.3, crowding: 0.6, misfit: 0.2 }
const FAR = { fill: 0.42, crowding: 0.35, misfit: 0.08 }
const FOUND_AGAIN = { fill: 0.55, crowding: 0.2, misfit: 0.05 }
/** The hand and the cue are right beside a ball that has just been struck, and are often its colour. */
const JUST_STRUCK = { ...FAR, crowding: 0.24 }
const MIN_SOLID_SHARE = 0.4

interface Pairing {
  readonly track: Track
  readonly candidate: Candidate
  readonly cost: number
}

/** Decides which candidate is which ball. */
export function pairUp(
  scene: Scene,
  expectations: Map<Track, Expectation>,
  left: Set<Track>,
  candidates: readonly Candidate[],
  t: number,
): Map<Track, Candidate> {
  const { table } = scene.grid.camera
  const pairings: Pairing[] = []
  for (const [track, expectation] of expectations) {
    for (const candidate of candidates) {
      if (candidate.colour !== track.colour) continue
      const longLost = track.state === 'lost' && t - track.seenAt > STREAK_HUNT_S
      if (longLost && scene.solidShare(track.colour, candidate.lump) < MIN_SOLID_SHARE) continue
      if ((track.state === 'lost' || expectation.justStruck) && !couldBe(scene, track, expectation, candidate, t))
        continue
      const cost = pairingCost(track, left.has(track), expectation, candidate, table.ballDiameter)
      if (cost < Infinity) pairings.push({ track, candidate, cost })
    }
  }
  return cheapestPairings(pairings.filter((pairing) => !isUnderAnother(pairing, pairings)))
}

/** A ball that is sinking in a pocket can show from beneath one that is still on the table, and must leave it its place. */
function isUnderAnother({ track, candidate }: Pairing, pairings: readonly Pairing[]): boolean {
  const isOver = (other: Pairing): boolean =>
    !other.track.pocket &&
    other.track.colour !== track.colour &&
    other.candidate.lump.fill > candidate.lump.fill &&
    inOnePlace(other.candidate, candidate)
  return track.pocket !== undefined && pairings.some(isOver)
}

function inOnePlace(a: Candidate, b: Candidate): boolean {
  return cellsBetween(a.lump, b.lump) < 0.9 * b.lump.radius
}

function pairingCost(
  track: Track,
  hasLeft: boolean,
  expected: Expectation,
  candidate: Candidate,
  diameter: number,
): number {
  const { position, crowding, lump } = candidate
  const travelled = distanceMm(position, track.position)
  const looks = (bar: typeof NEAR): boolean =>
    lump.fill > bar.fill && crowding < bar.crowding && lump.misfit < bar.misfit
  const blemish = 6 * lump.misfit + 2 * crowding + Math.max(0, 0.8 - lump.fill) + (lump.ballShaped ? 0 : 0.3)
  if (!hasLeft) {
    if (cellsBetween(lump, track.disc) < 0.7 * lump.radius)
      return looks(NEAR) ? blemish + travelled / diameter : Infinity
    return track.colour === 'white' && travelled < expected.reachMm && lump.ballShaped && looks(FOUND_AGAIN)
      ? 4 + blemish
      : Infinity
  }
  if (travelled > expected.reachMm) return Infinity
  const tolerance = 0.5 * diameter + 0.3 * Math.min(4 * diameter, distanceMm(expected.straight, track.position))
  const miss = Math.min(
    distanceMm(position, expected.bounced),
    distanceMm(position, expected.straight) + 0.2 * diameter,
  )
  const near = miss < tolerance || (track.onTable && travelled < diameter / 2)
  const bar =
    track.state === 'lost' ? (near ? FAR : FOUND_AGAIN) : near ? NEAR : expected.justStruck ? JUST_STRUCK : FAR
  // Pockets hold shadows and other balls, so a lost ball is sought there only if it was heading there.
  if (!looks(bar) || (track.state === 'lost' && !near && candidate.inJaws)) return Infinity
  // Until a struck cue ball has shown its speed, one distance is about as likely as another.
  const spread = expected.justStruck ? expected.reachMm : tolerance
  return Math.log1p(Math.min(miss, travelled + diameter) / spread) + blemish + (track.state === 'lost' ? 1 : 0)
}

/** Cheapest first; each ball is found once, and no two in one place. */
function cheapestPairings(pairings: Pairing[]): Map<Track, Candidate> {
  const taken = new Map<Track, Candidate>()
  for (const { track, candidate } of pairings.sort((a, b) => a.cost - b.cost)) {
    if (taken.has(track) || [...taken.values()].some((other) => inOnePlace(other, candidate))) continue
    taken.set(track, candidate)
  }
  return taken
}
