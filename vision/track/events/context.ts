import type { Colour, TablePoint } from '../../../rules/balls'
import type { Doubt, StrokeEvent } from '../../../rules/observations'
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
  /** The size of a pixel along a unit vector, or with none given, its longer side. */
  readonly pixelMm: (point: TablePoint, direction?: Vector) => number
  /** False if balls were still rolling when the pictures ended. */
  readonly settled: boolean
  /** Where the detector finds a ball at the end, more exactly than its path says. */
  readonly restingPlace: (path: Path) => TablePoint
}

export interface Contact {
  readonly t: number
  readonly striker: Path
  readonly struck: Path
  /** From the striker's centre to the struck ball's. */
  readonly normal: Vector
}

/** A hit that the pictures do not show, before any that they do. */
export interface PossibleHit {
  /** Given if it is likelier than not. */
  readonly contact?: TimedEvent
  readonly doubt?: (others: readonly TimedEvent[]) => Doubt
}

/** A softer touch between two rolling balls is lost in the noise of their speeds. */
export const MIN_KNOCK_MM_S = 45

/** Twice what the slowest cloth does to a rolling ball. */
export const MOST_SLOWING_MM_S2 = 350

export function samePair(a: Contact, b: Contact): boolean {
  return (a.striker === b.striker && a.struck === b.struck) || (a.striker === b.struck && a.struck === b.striker)
}

export function contactEvent(t: number, a: Colour, b: Colour): TimedEvent {
  return { t, type: 'contact', balls: b === 'white' ? [b, a] : [a, b] }
}

export function inOrder(events: readonly TimedEvent[]): TimedEvent[] {
  return events.toSorted((a, b) => a.t - b.t)
}
