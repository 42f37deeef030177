import { distanceMm, type Ball, type Colour, type TablePoint } from './balls'
import type { Cushion, Pocket } from './table'

/** What happened in a stroke. `t` is in seconds; vision gives every field, and a script may leave some out. */
export type StrokeEvent =
  | { readonly t?: number; readonly type: 'contact'; readonly balls: readonly [Colour, Colour] }
  | { readonly t?: number; readonly type: 'cushion'; readonly ball: Colour; readonly cushion?: Cushion }
  | { readonly t?: number; readonly type: 'pot'; readonly ball: Colour; readonly pocket?: Pocket }
  | { readonly t?: number; readonly type: 'off-table'; readonly ball: Colour }

export const DOUBT_KINDS = ['first-contact', 'cushion', 'pot'] as const

/** One whole account of a doubtful stroke. */
export interface Alternative {
  readonly label: string
  readonly events: readonly StrokeEvent[]
  /** From 0 to 1. A script or a journal may leave it out. */
  readonly probability?: number
}

/** Something that the pictures do not settle. The likeliest alternative comes first. */
export interface Doubt {
  readonly kind: (typeof DOUBT_KINDS)[number]
  readonly question: string
  readonly alternatives: readonly Alternative[]
}

export interface PathPoint extends TablePoint {
  readonly t: number
}

export interface BallPath {
  readonly colour: Colour
  readonly points: readonly PathPoint[]
}

/** A figure and its standard error. */
export interface Measured {
  readonly value: number
  readonly error: number
}

/** What a camera saw of the cue. */
export interface CueReading {
  /** How far to the left of the cue ball's line it pointed, as it last addressed the ball. */
  readonly lineRadians?: Measured
  /** At the end of the last backswing. */
  readonly pauseS?: Measured
  /** How far its tip went past the back of the cue ball. */
  readonly throughMm?: Measured
}

export interface StrokeObservation {
  readonly type: 'stroke'
  readonly start: number
  readonly end: number
  /** False when it was cut short while balls still moved. */
  readonly settled: boolean
  readonly before: readonly Ball[]
  readonly after: readonly Ball[]
  readonly events: readonly StrokeEvent[]
  readonly doubts: readonly Doubt[]
  /** Where the cue last pointed before the strike, in radians from +x toward +y, if it was seen. */
  readonly aim?: number
  /** The ball that the cue struck, when that was not the cue ball. */
  readonly struck?: Colour
  /** Balls that a hand or a cue moved, stopped or lifted while others were still rolling. */
  readonly touched?: readonly Colour[]
  /** The ball that the cue ball flew over before it hit any. Only two cameras can tell. */
  readonly jumped?: Colour
  /** It was played before the balls of the stroke before had stopped. */
  readonly ballsMoving?: boolean
  /** Vision could not see it played. Its events and doubts are guesses from the table before and after. */
  readonly unseen?: true
  /** The virtual player played it, so it is nobody's. */
  readonly computer?: true
  /** Of each ball that moved, from where it lay. Drills measure them; the referee has no use for them. */
  readonly paths?: readonly BallPath[]
  /** Read only in a drill. */
  readonly cue?: CueReading
}

/** Every ball at rest: when first seen, and after a hand has placed, moved or taken one. */
export interface LayoutObservation {
  readonly type: 'layout'
  readonly t: number
  readonly balls: readonly Ball[]
  /** Vision has just begun to look, so it cannot list a ball that is hidden now. */
  readonly first?: true
  /** No ball has moved since they were last reported, but some have been measured better. */
  readonly remeasured?: true
  /** Balls that fell into a pocket from rest, with no hand near. */
  readonly dropped?: readonly { readonly ball: Colour; readonly pocket: Pocket }[]
}

export type Observation = StrokeObservation | LayoutObservation

/** The rules take contacts within 2 ms to be simultaneous. The rest allows for binary fractions. */
export const SIMULTANEOUS_S = 0.002 + 1e-9

/** The ball that the cue ball hits in this event, if it does. */
export function struckByCueBall(event: StrokeEvent): Colour | undefined {
  if (event.type !== 'contact' || !event.balls.includes('white')) return undefined
  return event.balls[0] === 'white' ? event.balls[1] : event.balls[0]
}

/** Nearer than this to where it lay, a ball may not have left. */
const LEFT_MM = 4

/** Where the cue ball lay, and then each place where it was seen before it met anything. */
export function cueBallRun({ events, paths }: StrokeObservation): PathPoint[] {
  const points = paths?.find(({ colour }) => colour === 'white')?.points ?? []
  const metAt = events.at(0)?.t ?? Infinity
  return points.filter((point, index) => index === 0 || (point.t <= metAt && distanceMm(point, points[0]) > LEFT_MM))
}

/** False if either time is unknown. */
export function areWithin(seconds: number, a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && Math.abs(a - b) <= seconds
}

/** The colour hit first, or the two that were hit together. */
export function firstHit(events: readonly StrokeEvent[]): Colour[] {
  const [first, second] = events.filter(struckByCueBall)
  const [one, other] = [first && struckByCueBall(first), second && struckByCueBall(second)]
  if (!one) return []
  return other && other !== one && areWithin(SIMULTANEOUS_S, first.t, second.t) ? [one, other] : [one]
}

/** The colours that go into a pocket, or off the table, or by default either. */
export function ballsLeaving(events: readonly StrokeEvent[], by?: 'pot' | 'off-table'): Colour[] {
  const colours: Colour[] = []
  for (const event of events) {
    if ((event.type === 'pot' || event.type === 'off-table') && event.type === (by ?? event.type))
      colours.push(event.ball)
  }
  return colours
}
