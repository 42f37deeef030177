import { SPOTTED_COLOURS, type Ball, type Colour, type SpottedColour } from '../balls'

export const VALUES: Readonly<Record<Colour, number>> = {
  white: 0,
  red: 1,
  yellow: 2,
  green: 3,
  brown: 4,
  blue: 5,
  pink: 6,
  black: 7,
}

export function hasSpot(colour: Colour): colour is SpottedColour {
  return colour !== 'white' && colour !== 'red'
}

export function findBall(balls: readonly Ball[], colour: Colour): Ball | undefined {
  for (const ball of balls) if (ball.colour === colour) return ball
  return undefined
}

/** Lowest value first. */
export function coloursAmong(balls: readonly Ball[]): SpottedColour[] {
  return SPOTTED_COLOURS.filter((colour) => findBall(balls, colour))
}

export function objectBalls(balls: readonly Ball[]): Ball[] {
  return balls.filter((ball) => ball.colour !== 'white')
}
