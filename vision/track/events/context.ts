import type { Colour, TablePoint } from '../../../rules/balls'
import type { StrokeEvent } from '../../../rules/observations'
import type { TableSize } from '../../../rules/table'
import type { Vector } from '../../plane'
import type { Path } from './path'

export type TimedEvent = StrokeEvent & { readonly t: number }

/** A finished stroke's motion, for deriving what happened in it. */
export interface Motion {
  readonly table: TableSize
  readonly cueBall: Path
  /** Every ball, the cue ball and those that never moved included. */
  readonly paths: readonly Path[]
  /** Those of them that were first seen after the stroke began. */
  readonly latecomers: readonly Path[]
  /** The time between distinct pictures. */
  readonly frameS: number
  readonly pixelMm: (point: TablePoint) => number
}

export interface Contact {
  readonly t: number
  readonly striker: Path
  readonly struck: Path
  /** From the striker's centre to the struck ball's. */
  readonly normal: Vector
}

export function contactEvent(t: number, a: Colour, b: Colour): TimedEvent {
  return { t, type: 'contact', balls: b === 'white' ? [b, a] : [a, b] }
}

export function inOrder(events: readonly TimedEvent[]): TimedEvent[] {
  return events.toSorted((a, b) => a.t - b.t)
}
