import type { Ball } from '../rules/balls'
import type { BallPath, LayoutObservation, StrokeObservation } from '../rules/observations'
import type { PixelPoint } from './frame'

/** A ball's centre, on the table and in the picture. */
export interface SeenBall extends Ball, PixelPoint {}

export type { BallPath, PathPoint } from '../rules/observations'

export interface SeenStroke extends StrokeObservation {
  readonly before: readonly SeenBall[]
  readonly after: readonly SeenBall[]
}

export interface SeenLayout extends LayoutObservation {
  readonly balls: readonly SeenBall[]
}

/** What the tracker reports: the referee's observations, with pixels added. */
export type Sighting = SeenStroke | SeenLayout

/** What the tracker believes now, for drawing. */
export interface TrackerSnapshot {
  readonly t: number
  /** `searching` until it has seen a ball. */
  readonly phase: 'searching' | 'rest' | 'stroke'
  /** Why it is holding the balls as last seen and reporting nothing. */
  readonly trouble?: 'dark' | 'camera-moved'
  /** A hidden ball is held where it was last seen. */
  readonly balls: readonly (SeenBall & { readonly hidden: boolean })[]
  /** The stroke in play, or else the last one. */
  readonly paths: readonly BallPath[]
  /** Where a cue that addresses the cue ball points, in radians from +x toward +y. */
  readonly aim?: number
}
