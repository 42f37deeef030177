// What hands have done to the table since play last left it.
import { countOf, distanceMm, type Ball, type Colour } from '../balls'
import { isForPoints, type Frame } from '../frame/frame'
import { objectBalls } from '../games/values'
import { MOVED_MM, outOfPlace } from '../geometry/positions'
import { fitRack, isPlayable } from '../geometry/rack'
import { momentOf } from '../match/log'
import type { MatchEntry } from '../match/match'
import { stands, stepsBack, type Step } from '../match/timeline'
import { frameOf, type Referee } from './model'

/** Well beyond any error in measuring a ball's place. */
const PLAINLY_MOVED_DIAMETERS = 1.5
/** An accident, or a stroke that went unseen, seldom moves as many object balls as this. */
const BALLS_IN_A_REARRANGEMENT = 4

const SETS_THE_TABLE: readonly MatchEntry['type'][] = [
  'start',
  'next-frame',
  're-rack',
  'new-rack',
  'recount',
  'set-score',
  'time-up',
  'stroke',
  'attempt',
  'impossible-shot',
  'late-drop',
]

/** Whether the entry says anew where the balls should be. */
export function setsTheTable(entry: MatchEntry): boolean {
  return SETS_THE_TABLE.includes(entry.type) || (entry.type === 'choice' && entry.choice === 'replace')
}

/** The latest entry that could have called for balls to be put back. Its `toSpot` lists all of them. */
export function tableSetAt({ log }: Referee): Step {
  const latest = momentOf(log).step
  for (const step of stepsBack(latest)) {
    if (stands(step) && (setsTheTable(step.entry) || step.entry.type === 'protest')) return step
  }
  return latest
}

/** The colours that a hand has had good reason to move. */
export function coloursDue(referee: Referee): Colour[] {
  const due = tableSetAt(referee).match.frame.camera.toSpot.map(({ colour }) => colour)
  return frameOf(referee).inHand ? [...due, 'white'] : due
}

export interface Move {
  readonly from: Ball
  readonly to: Ball
}

/** Pairs each place with the nearest ball of its colour, closest pairs first. */
export function pairUp(places: readonly Ball[], balls: readonly Ball[]): Move[] {
  const pairs = places
    .flatMap((from) => balls.filter(({ colour }) => colour === from.colour).map((to) => ({ from, to })))
    .sort((a, b) => distanceMm(a.from, a.to) - distanceMm(b.from, b.to))
  const chosen: Move[] = []
  for (const pair of pairs) if (!chosen.some(({ from, to }) => from === pair.from || to === pair.to)) chosen.push(pair)
  return chosen
}

/** Where play left the balls, given better measurements of them. One that a hand had moved is still due back. */
export function remeasured({ expected, seen }: Referee, balls: readonly Ball[]): Referee['expected'] {
  if (!expected) return null
  const inPlace = pairUp(expected, seen).filter(({ from, to }) => distanceMm(from, to) <= MOVED_MM)
  const measured = pairUp(seen, balls)
  return expected.map((ball) => {
    const was = inPlace.find(({ from }) => from === ball)?.to
    return measured.find(({ from }) => from === was)?.to ?? ball
  })
}

/** So many object balls have moved, come or gone that this is no longer the same position. */
export function isRearranged(
  { terms }: Frame,
  was: readonly Ball[],
  now: readonly Ball[],
  due: readonly Colour[],
): boolean {
  const [before, after] = [was, now].map((balls) => objectBalls(balls).filter(({ colour }) => !due.includes(colour)))
  const toleranceMm = PLAINLY_MOVED_DIAMETERS * terms.table.ballDiameter
  const changed = Math.max(outOfPlace(before, after, toleranceMm).length, outOfPlace(after, before, toleranceMm).length)
  return changed >= BALLS_IN_A_REARRANGEMENT
}

export function isDisturbed(referee: Referee): boolean {
  const [{ expected, seen }, frame] = [referee, frameOf(referee)]
  if (!expected || frame.over || frame.atBreakOff || !isForPoints(frame)) return false
  return isRearranged(frame, expected, seen, coloursDue(referee))
}

/** Hands have racked the balls in the middle of a frame. A pack that play has hardly opened does not count. */
export function isRackedAgain(referee: Referee): boolean {
  const [{ expected, seen }, frame] = [referee, frameOf(referee)]
  if (frame.over || frame.atBreakOff || !isPlayable(fitRack(frame.terms, seen))) return false
  if (!expected) return false
  const reds = seen.filter(({ colour }) => colour === 'red')
  const looseReds = fitRack(frame.terms, expected).strayReds.length
  const returned = reds.length - Math.max(countOf(expected, 'red'), countOf(frame.balls, 'red'))
  // One red may have been hidden, or lost by the camera.
  return looseReds + Math.max(0, returned) > 1
}
