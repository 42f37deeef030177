import { length } from '../maths'
import {
  ballFriction,
  CUSHION_FRICTION,
  LEAST_PARTING_MM_S,
  NOSE_SINE,
  SPIN_PER_IMPULSE,
  type Physics,
} from './constants'
import type { BallState } from './motion'

/** An impulse along a ball's surface changes the slip there by this many times the change in its velocity. */
const SLIP_PER_IMPULSE = 1 + SPIN_PER_IMPULSE
const NOSE_COSINE = Math.sqrt(1 - NOSE_SINE ** 2)
/** Slip changes direction during a cushion impact, so it is integrated; more steps alter the rebound by under 1%. */
const COMPRESSION_STEPS = 40

/** Turns a ball's velocity and spin about the vertical, so that an impact can be worked with its normal along +x. */
function turn(ball: BallState, cos: number, sin: number): void {
  const { vx, vy, wx, wy } = ball
  ball.vx = vx * cos - vy * sin
  ball.vy = vx * sin + vy * cos
  ball.wx = wx * cos - wy * sin
  ball.wy = wx * sin + wy * cos
}

/** The impulse against each mm/s of slip: all that friction offers, but never more than stops the slip. */
function grip(slip: number, frictionImpulse: number, bodies: number): number {
  return Math.min(frictionImpulse / (slip || 1), 1 / (bodies * SLIP_PER_IMPULSE))
}

/** Changes both balls. Friction between them throws the object ball off the line of centres and hands on spin. */
export function collideBalls(a: BallState, b: BallState, physics: Physics): void {
  const apart = length(b.x - a.x, b.y - a.y)
  const cos = (b.x - a.x) / apart
  const sin = (b.y - a.y) / apart
  turn(a, cos, -sin)
  turn(b, cos, -sin)
  const closing = a.vx - b.vx
  const push = (closing + Math.max(physics.ballRestitution * closing, LEAST_PARTING_MM_S)) / 2
  const slipAcross = a.vy - b.vy + a.wz + b.wz
  const slipUp = -a.wy - b.wy
  const slip = length(slipAcross, slipUp)
  const hold = grip(slip, ballFriction(slip) * push, 2)
  a.vx -= push
  b.vx += push
  a.vy -= hold * slipAcross
  b.vy += hold * slipAcross
  for (const ball of [a, b]) {
    ball.wz -= SPIN_PER_IMPULSE * hold * slipAcross
    ball.wy += SPIN_PER_IMPULSE * hold * slipUp
    turn(ball, cos, sin)
  }
}

/** Changes the ball. (`cos`, `sin`) points from it into the cushion. Follows Mathavan, Jackson and Parkin (2010). */
export function hitCushion(ball: BallState, cos: number, sin: number, physics: Physics): void {
  turn(ball, cos, -sin)
  if (ball.vx > LEAST_PARTING_MM_S) {
    const impulse = ball.vx / COMPRESSION_STEPS
    let stored = 0
    while (ball.vx > 0) stored += pressOnNose(ball, impulse, physics)
    let owed = stored * physics.cushionRestitution ** 2
    while (owed > 0) {
      const nextWork = impulse * NOSE_COSINE * (impulse / 2 - ball.vx)
      const share = Math.min(1, owed / nextWork)
      const work = pressOnNose(ball, impulse * share, physics)
      owed = share < 1 ? 0 : owed + work
    }
  }
  ball.vx = Math.min(ball.vx, -LEAST_PARTING_MM_S)
  turn(ball, cos, sin)
}

/** One small impulse from the nose, with friction there and on the bed beneath. Returns the work done on the rubber. */
function pressOnNose(ball: BallState, impulse: number, physics: Physics): number {
  const before = ball.vx
  const slipAlong = ball.vy + ball.wz * NOSE_COSINE - ball.wx * NOSE_SINE
  const slipDown = ball.vx * NOSE_SINE + ball.wy
  const noseHold = grip(length(slipAlong, slipDown), CUSHION_FRICTION * impulse, 1)
  const along = -noseHold * slipAlong
  const down = -noseHold * slipDown
  ball.vx += down * NOSE_SINE - impulse * NOSE_COSINE
  ball.vy += along
  ball.wx -= SPIN_PER_IMPULSE * along * NOSE_SINE
  ball.wy += SPIN_PER_IMPULSE * down
  ball.wz += SPIN_PER_IMPULSE * along * NOSE_COSINE

  const load = impulse * NOSE_SINE + down * NOSE_COSINE
  const slipX = ball.vx - ball.wy
  const slipY = ball.vy + ball.wx
  const bedHold = grip(length(slipX, slipY), physics.slidingFriction * load, 1)
  ball.vx -= bedHold * slipX
  ball.vy -= bedHold * slipY
  ball.wx -= SPIN_PER_IMPULSE * bedHold * slipY
  ball.wy += SPIN_PER_IMPULSE * bedHold * slipX
  return (impulse * NOSE_COSINE * (before + ball.vx)) / 2
}
