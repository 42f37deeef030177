// What the projector shows to calibrate itself: a grid of dots, all lit at first, that then blink out their numbers.
import type { SlidePoint } from './mapping'

const COLUMNS = 28
const ROWS = 16
export const CODE_BITS = 9
/** As a share of the slide's height. It leaves more than a dot's width of bare cloth between neighbours. */
export const DOT_RADIUS = 0.2 / ROWS
/** Pattern 0 lights every dot, and pattern n those whose code has bit n - 1. */
export const LAST_PATTERN = CODE_BITS

/** Codes are shuffled, so that in any part of the grid about half the dots change from one pattern to the next. */
function shuffled(index: number): number {
  const mixed = (index * 293 + 71) % 2 ** CODE_BITS
  return ((mixed ^ (mixed >> 4)) * 181) % 2 ** CODE_BITS
}

/** Each dot's place, by its code. */
export const DOTS: ReadonlyMap<number, SlidePoint> = new Map(
  Array.from({ length: COLUMNS * ROWS }, (_, index) => [
    shuffled(index),
    [((index % COLUMNS) + 0.5) / COLUMNS, (Math.floor(index / COLUMNS) + 0.5) / ROWS],
  ]),
)

export function dotsOf(pattern: number): SlidePoint[] {
  return [...DOTS].filter(([code]) => pattern === 0 || (code >> (pattern - 1)) & 1).map(([, dot]) => dot)
}
