export const COLOURS = ['white', 'red', 'yellow', 'green', 'brown', 'blue', 'pink', 'black'] as const
export type Colour = (typeof COLOURS)[number]

/** The six balls that have a spot, lowest value first. */
export const SPOTTED_COLOURS = ['yellow', 'green', 'brown', 'blue', 'pink', 'black'] as const
export type SpottedColour = (typeof SPOTTED_COLOURS)[number]

export const REDS_IN_A_SET = 15

/** Millimetres from the centre of the playing area: +x toward the black end, +y to the left as seen from baulk. */
export interface TablePoint {
  readonly x: number
  readonly y: number
}

export interface Ball extends TablePoint {
  readonly colour: Colour
}

export function distanceMm(a: TablePoint, b: TablePoint): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
}

export function countOf(balls: readonly Pick<Ball, 'colour'>[], colour: Colour): number {
  let count = 0
  for (const ball of balls) if (ball.colour === colour) count++
  return count
}
