export const GRAVITY_MM_S2 = 9810

/** A solid ball's m R^2 / I. */
export const SPIN_PER_IMPULSE = 5 / 2

/**
 * Mathavan, Jackson and Parkin, "A theoretical analysis of billiard ball dynamics under cushion impacts" (2010),
 * for a snooker table. The nose meets the ball 2/5 of a radius above its centre.
 */
const SLIDING_FRICTION = 0.212
const CUSHION_RESTITUTION = 0.98
export const CUSHION_FRICTION = 0.14
export const NOSE_SINE = 2 / 5

/** Alciatore's table of physical properties (billiards.colostate.edu), with pooltool's choice within each range. */
const ROLLING_FRICTION = 0.01
const BALL_RESTITUTION = 0.95
export const SIDE_SPIN_DECAY_RAD_S2 = 10.9

/** What differs from one table and set of balls to the next. */
export interface Physics {
  readonly slidingFriction: number
  /** Less is a faster cloth. */
  readonly rollingFriction: number
  readonly cushionRestitution: number
  readonly ballRestitution: number
}

export const STANDARD_PHYSICS: Physics = {
  slidingFriction: SLIDING_FRICTION,
  rollingFriction: ROLLING_FRICTION,
  cushionRestitution: CUSHION_RESTITUTION,
  ballRestitution: BALL_RESTITUTION,
}

/** Alciatore, technical proof A.14: friction between balls falls as their surfaces slip faster. */
export function ballFriction(slipMmS: number): number {
  return 0.009951 + 0.108 * Math.exp(-1.088 * (slipMmS / 1000))
}

/** The ball's mass over the cue's end mass in Alciatore's proof A.31, set for 2 degrees of squirt at full side. */
export const BALL_TO_END_MASS = 25

/** Bodies part at least this fast, so that a ball spinning against another makes a finite number of impacts. */
export const LEAST_PARTING_MM_S = 1
