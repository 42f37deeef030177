import type { Ball, Colour } from '../balls'
import { hasSpot, objectBalls } from '../games/values'
import type { Area } from '../geometry/areas'
import { placedWithinMm } from '../geometry/markings'
import { withPositions, outOfPlace } from '../geometry/positions'
import { spotColours } from '../geometry/spotting'
import type { Frame } from './frame'

/** Puts back those of the balls that have a spot. Reds never return. */
export function respot(frame: Frame, down: readonly Colour[]): { frame: Frame; spot: Ball[] } {
  const colours = down.filter(hasSpot)
  if (colours.length === 0) return { frame, spot: [] }
  const spot = spotColours(frame.terms.table, frame.balls, colours, frame.terms.game.spareSpots)
  const toSpot = [...frame.toSpot.filter(({ colour }) => !down.includes(colour)), ...spot]
  return { frame: { ...frame, balls: [...frame.balls, ...spot], toSpot }, spot }
}

export function takeInHand(frame: Frame, inHand: Area): Frame {
  return { ...frame, inHand, balls: objectBalls(frame.balls) }
}

/** What a hand must move to turn the table as it is into an earlier one. */
export function ballsToPutBack(earlier: Frame, now: Frame): Ball[] {
  const inPlace = now.balls.filter(
    (ball) => !now.toSpot.some(({ colour }) => colour === ball.colour && hasSpot(colour)),
  )
  return outOfPlace(earlier.inHand ? objectBalls(earlier.balls) : earlier.balls, inPlace)
}

export function withLayout(frame: Frame, seen: readonly Ball[]): Frame {
  const toSpot = frame.toSpot.flatMap((place) => outOfPlace([place], seen, placedWithinMm(frame.terms, place)))
  return { ...frame, balls: withPositions(frame.balls, seen), located: true, toSpot }
}
