// What is drawn on the cloth, by the projector or over the camera's picture. Every length is in millimetres.
import type { Colour, TablePoint } from './balls'
import { step } from './geometry/potting'
import type { Table } from './table'

/** A ball's own colour, or a meaning. */
export type Ink = Colour | 'plain' | 'faint' | 'good' | 'bad' | 'accent'

/** Of a ring or a line that gives no width: two pixels of a 1080p projector that covers a full-size table. */
export const LINE_WIDTH_MM = 5

export type Mark =
  | {
      readonly type: 'ring'
      readonly at: TablePoint
      readonly radius: number
      readonly ink: Ink
      readonly dashed?: boolean
      readonly width?: number
    }
  | {
      readonly type: 'line'
      readonly points: readonly TablePoint[]
      readonly ink: Ink
      readonly dashed?: boolean
      readonly width?: number
      readonly closed?: boolean
      readonly arrow?: boolean
    }
  /** Centred on `at`. `size` is the height of the type, and `turn` its baseline in radians from +x toward +y. */
  | {
      readonly type: 'text'
      readonly at: TablePoint
      readonly text: string
      readonly size: number
      readonly ink: Ink
      readonly turn?: number
    }

/** All the cloth within `radius` of a straight line. */
export interface Capsule {
  readonly from: TablePoint
  readonly to: TablePoint
  readonly radius: number
  readonly ink?: Ink
}

const RING_PIECES = 48
/** An arrow's head is this many of its line's widths long. */
export const ARROW_WIDTHS = 6

/** Points along a circle, anticlockwise from `from` through `share` of a turn. */
export function arc(centre: TablePoint, radius: number, from = 0, share = 1): TablePoint[] {
  const pieces = Math.max(1, Math.ceil(RING_PIECES * share))
  return Array.from({ length: pieces + 1 }, (_, piece) =>
    step(centre, from + (2 * Math.PI * share * piece) / pieces, radius),
  )
}

export function theD({ baulkLineX, dRadius }: Table): TablePoint[] {
  return arc({ x: baulkLineX, y: 0 }, dRadius, Math.PI / 2, 0.5)
}

/** About how wide Inter's bold letters are. The rest are as wide as a capital. */
const LETTER_EMS: readonly (readonly [letters: RegExp, ems: number])[] = [
  [/[ .,:'·ijlI]/, 0.29],
  [/[frt1]/, 0.43],
  [/[–×\d]/, 0.66],
  [/[MWmw]|[^\0-\u024f]/u, 0.95],
  [/[a-z]/, 0.61],
]

/** The room that words are given. The painter narrows any that would take more. */
export function textWidthMm(text: string, size: number): number {
  const ems = (letter: string): number => LETTER_EMS.find(([letters]) => letters.test(letter))?.[1] ?? 0.72
  return size * [...text].reduce((sum, letter) => sum + ems(letter), 0)
}

/** Covers all the cloth that a mark lights. */
export function capsulesOf(mark: Mark): Capsule[] {
  const { ink } = mark
  if (mark.type === 'text') {
    const [from, to] = [-1, 1].map((end) =>
      step(mark.at, mark.turn ?? 0, (end * textWidthMm(mark.text, mark.size)) / 2),
    )
    return [{ from, to, radius: 0.62 * mark.size, ink }]
  }
  const width = mark.width ?? LINE_WIDTH_MM
  const open = mark.type === 'ring' ? arc(mark.at, mark.radius) : mark.points
  const points = mark.type === 'line' && mark.closed ? [...open, ...open.slice(0, 1)] : open
  const capsules = points.slice(1).map((to, index) => ({ from: points[index], to, radius: width / 2, ink }))
  const tip = mark.type === 'line' && mark.arrow && points.at(-1)
  return tip ? [...capsules, { from: tip, to: tip, radius: ARROW_WIDTHS * width, ink }] : capsules
}
