// What is drawn on the cloth, by the projector or over the camera's picture. Every length is in millimetres.
import type { Colour, TablePoint } from './balls'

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
