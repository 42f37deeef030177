// Where each ball must go, and how near a hand has got it.
import { distanceMm, type Ball, type TablePoint } from '../balls'
import { isForPoints, tieBreakShot } from '../frame/frame'
import { ballName } from '../games/fouls'
import { findBall, hasSpot } from '../games/values'
import { outsideMm } from '../geometry/areas'
import { areaDoubtMm, placedWithinMm, spotAt } from '../geometry/markings'
import { outOfPlace } from '../geometry/positions'
import { fitRack, isPlayable } from '../geometry/rack'
import { sentence } from '../words'
import { pairUp, tableSetAt } from './handling'
import { frameOf, type Referee } from './model'

/** Twice a camera's error: as near as a hand can be guided to a place that has no mark. */
const UNMARKED_PLACE_MM = 6

/** `x` and `y` are where it goes. */
export interface Placement extends Ball {
  /** Where the ball is now, or null if it is not on the table or there is no camera. */
  readonly at: TablePoint | null
  readonly offMm: number | null
  /** The camera has confirmed it. */
  readonly placed: boolean
}

export function placementsOf(
  places: readonly Ball[],
  balls: readonly Ball[],
  withinMm: (place: Ball) => number,
): Placement[] {
  const moves = pairUp(places, balls)
  return places.map((place) => {
    const ball = moves.find(({ from }) => from === place)?.to
    if (!ball) return { ...place, at: null, offMm: null, placed: false }
    const offMm = distanceMm(ball, place)
    return { ...place, at: { x: ball.x, y: ball.y }, offMm: Math.round(offMm), placed: offMm <= withinMm(place) }
  })
}

/** Every ball that has had to be put back since the last stroke, with those that already are. */
export function placementsDue(referee: Referee): Placement[] {
  const frame = frameOf(referee)
  if (frame.over) return []
  const { terms } = frame
  const { camera, balls } = tableSetAt(referee).match.frame
  const { toSpot } = camera
  const seen = frame.camera.located ? referee.seen : []
  const untouched = balls.filter((ball) => !toSpot.includes(ball) && ball.colour === 'red')
  const withinMm = (place: Ball): number => {
    if (!isForPoints(frame)) return terms.table.ballDiameter
    return spotAt(terms.table, place) ? placedWithinMm(terms, place) : UNMARKED_PLACE_MM
  }
  const places = tieBreakShot(frame)?.attempt?.placesFor?.(seen) ?? toSpot
  return placementsOf(places, outOfPlace(seen, untouched, UNMARKED_PLACE_MM), withinMm)
}

/** How far outside its area a cue ball in hand has been put down, or null. */
export function cueBallOutsideMm(referee: Referee): number | null {
  const { terms, inHand } = frameOf(referee)
  const white = findBall(referee.seen, 'white')
  // A cue ball that lies where play left it has yet to be picked up.
  const isPutDown = white && referee.expected && outOfPlace([white], referee.expected, UNMARKED_PLACE_MM).length > 0
  const outMm = inHand && isPutDown ? outsideMm(terms.table, inHand, white) : 0
  return outMm > areaDoubtMm(terms) ? Math.round(outMm) : null
}

export interface RackView {
  /** It may still be a few reds short. */
  readonly correct: boolean
  readonly text: string
  /** The colours that are not on their spots. */
  readonly misplaced: readonly Placement[]
  /** Reds outside the triangle, or more than the game uses. */
  readonly strayReds: readonly Ball[]
  readonly redsShort: number
}

function reds(count: number): string {
  return count === 1 ? '1 red' : `${count} reds`
}

/** Null unless a rack is due and at least half built. */
export function rackView(referee: Referee): RackView | null {
  const { terms, over, atBreakOff } = frameOf(referee)
  if (!over && !atBreakOff && !referee.opening) return null
  const fit = fitRack(terms, referee.seen)
  if (fit.grade === 'none') return null
  const { strayReds, redsShort } = fit
  const misplaced = placementsOf(
    fit.empty,
    referee.seen.filter(({ colour }) => hasSpot(colour)),
    () => 0,
  )
  // A mirrored picture shows a right rack so, and the players must not swap the balls to suit it.
  const isOnTheOthers = ({ colour, x, y, at }: Placement): boolean =>
    ['yellow', 'green'].includes(colour) && !!at && distanceMm(at, { x, y: -y }) < Math.abs(y) / 2
  const swapped = misplaced.filter(isOnTheOthers).length === 2
  const faults = [
    ...(swapped ? ["the yellow and green look swapped. If they are not, adjust the camera's set-up"] : []),
    ...misplaced
      .filter((ball) => !(swapped && isOnTheOthers(ball)))
      .map(({ colour, at }) => `${ballName(colour)} is ${at ? 'off its spot' : 'missing'}`),
    ...(strayReds.length > 0
      ? [`${reds(strayReds.length)} ${strayReds.length === 1 ? 'is' : 'are'} out of the triangle`]
      : []),
    ...(redsShort > 0
      ? [`the rack is ${reds(redsShort)} short${isPlayable(fit) ? ', and can be played so' : ''}`]
      : []),
  ]
  const text = faults.map(sentence).join(' ') || 'The rack is correct.'
  return { correct: fit.grade === 'correct', text, misplaced, strayReds, redsShort }
}
