// Which balls are in play, and where. Strokes decide which; only a recount or a rack takes that from the balls seen.
import { COLOURS, countOf, REDS_IN_A_SET, type Ball, type Colour } from '../balls'
import { coloursAmong, findBall, hasSpot, objectBalls } from '../games/values'
import type { Area } from '../geometry/areas'
import { measuredSpots, placedWithinMm } from '../geometry/markings'
import { MOVED_MM, checkWithinTable, outOfPlace, withPositions } from '../geometry/positions'
import { fitRack } from '../geometry/rack'
import { spotColours } from '../geometry/spotting'
import { InputError } from '../input-error'
import { isForPoints, withToSpot, type Frame, type Ruling } from './frame'
import { plainVerdict } from './verdict'

/** Puts back those of the balls that have a spot. Reds never return. */
export function respot(frame: Frame, down: readonly Colour[]): { frame: Frame; spot: Ball[] } {
  const colours = down.filter(hasSpot)
  if (colours.length === 0) return { frame, spot: [] }
  const spot = spotColours(frame.terms.table, frame.balls, colours, frame.terms.game.spareSpots)
  const toSpot = [...frame.camera.toSpot.filter(({ colour }) => !down.includes(colour)), ...spot]
  return { frame: { ...withToSpot(frame, toSpot), balls: [...frame.balls, ...spot] }, spot }
}

export function takeInHand(frame: Frame, inHand: Area): Frame {
  return { ...frame, inHand, balls: objectBalls(frame.balls) }
}

/** The earlier position again, with every ball that a hand must move to restore it. */
export function putBack(earlier: Frame, now: Frame): Frame {
  const isOff = ({ colour }: Ball): boolean => hasSpot(colour) && findBall(now.camera.toSpot, colour) !== undefined
  const inPlace = now.balls.filter((ball) => !isOff(ball))
  const toSpot = outOfPlace(earlier.inHand ? objectBalls(earlier.balls) : earlier.balls, inPlace)
  return { ...earlier, camera: { located: earlier.camera.located, toSpot } }
}

/** The frame before a hand moved this ball, or any ball if none is named. */
export function beforeTouching(frame: Frame, ball: Colour | undefined): Frame {
  const { balls, camera } = frame
  const { undisturbed = balls } = camera
  const isMoved = (colour: Colour): boolean => {
    const were = undisturbed.filter((was) => was.colour === colour)
    return (ball ?? colour) === colour && were.length > 0 && outOfPlace(were, balls, MOVED_MM).length > 0
  }
  const moved = COLOURS.filter(isMoved)
  const restored = undisturbed.filter(({ colour }) => moved.includes(colour))
  return { ...frame, balls: [...balls.filter(({ colour }) => !moved.includes(colour)), ...restored] }
}

export function withLayout(frame: Frame, seen: readonly Ball[]): Frame {
  const { balls, camera, terms } = frame
  const toSpot = camera.toSpot.flatMap((place) => outOfPlace([place], seen, placedWithinMm(terms, place)))
  const undisturbed = camera.located ? (camera.undisturbed ?? balls) : undefined
  return { ...frame, balls: withPositions(balls, seen), camera: { located: true, toSpot, undisturbed } }
}

/** No more of each colour than a set has. */
export function oneSet(seen: readonly Ball[]): Ball[] {
  return COLOURS.flatMap((colour) =>
    seen.filter((ball) => ball.colour === colour).slice(0, colour === 'red' ? REDS_IN_A_SET : 1),
  )
}

/** A colour that is due to be spotted stays in play. */
export function recounted(frame: Frame, seen: readonly Ball[]): Frame {
  const toSpot = frame.camera.toSpot.filter(({ colour }) => hasSpot(colour))
  const balls = oneSet([...seen, ...toSpot, ...frame.balls.filter(({ colour }) => colour === 'white')])
  if (objectBalls(balls).length === 0) throw new InputError('there would be no object ball')
  const { nominated, ...others } = frame.declared
  return {
    ...frame,
    balls,
    camera: { located: true, toSpot },
    afterRed: frame.afterRed && coloursAmong(balls).length > 0,
    declared: nominated && findBall(balls, nominated) ? frame.declared : others,
  }
}

export function judgeRecount(before: Frame, seen: readonly Ball[]): Ruling {
  if (!isForPoints(before)) throw new InputError('a shoot-off sets its own balls')
  checkWithinTable(before.terms.table, seen)
  const frame = { ...recounted(before, seen), last: null }
  const [reds, colours] = [countOf(frame.balls, 'red'), coloursAmong(frame.balls).length]
  const counted = `${reds} ${reds === 1 ? 'red' : 'reds'} and ${colours} ${colours === 1 ? 'colour' : 'colours'}`
  const text = `Play goes on with ${counted}, and the score is unchanged.`
  return { frame, verdict: plainVerdict('Balls recounted', 'recount', text) }
}

/** A rack shows how many reds the set has, and where this table's spots are. */
export function withRack(frame: Frame, seen: readonly Ball[]): Frame {
  const { terms } = frame
  const { table, spotted } = fitRack(terms, seen)
  const colours = terms.rack.filter(({ colour }) => hasSpot(colour))
  const knownSpots = [...new Set([...measuredSpots(terms.setup), ...spotted])]
  return { ...recounted(frame, [...seen, ...colours]), terms: { ...terms, table, knownSpots } }
}
