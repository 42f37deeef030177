import type { TablePoint } from '../../../rules/balls'
import { length } from '../maths'
import { GRAVITY_MM_S2, SIDE_SPIN_DECAY_RAD_S2, SPIN_PER_IMPULSE, type Physics } from './constants'

/** A ball at one instant. `w` is its angular velocity times its radius, so that spin too is in mm/s. */
export interface BallState {
  x: number
  y: number
  vx: number
  vy: number
  wx: number
  wy: number
  wz: number
}

/** A stretch of constant acceleration, which lasts from `t` to `until` if nothing is hit. */
export interface Motion {
  readonly phase: 'sliding' | 'rolling' | 'still'
  readonly t: number
  readonly until: number
  readonly start: Readonly<BallState>
  readonly ax: number
  readonly ay: number
}

/** Slower than this is rounding error. */
const NO_SPEED_MM_S = 1e-6

export function atRest({ x, y }: TablePoint): BallState {
  return { x, y, vx: 0, vy: 0, wx: 0, wy: 0, wz: 0 }
}

/** A ball slides until its lowest point stops slipping, and then rolls to rest. */
export function motionFrom(start: BallState, t: number, physics: Physics): Motion {
  const slipX = start.vx - start.wy
  const slipY = start.vy + start.wx
  const slip = length(slipX, slipY)
  if (slip > NO_SPEED_MM_S) {
    const drag = physics.slidingFriction * GRAVITY_MM_S2
    const until = t + slip / (drag * (1 + SPIN_PER_IMPULSE))
    return { phase: 'sliding', t, until, start, ax: (-drag * slipX) / slip, ay: (-drag * slipY) / slip }
  }
  const speed = length(start.vx, start.vy)
  if (speed > NO_SPEED_MM_S) {
    const drag = physics.rollingFriction * GRAVITY_MM_S2
    const until = t + speed / drag
    return { phase: 'rolling', t, until, start, ax: (-drag * start.vx) / speed, ay: (-drag * start.vy) / speed }
  }
  return { phase: 'still', t, until: Infinity, start: { ...atRest(start), wz: start.wz }, ax: 0, ay: 0 }
}

export function stateAt({ phase, t, start, ax, ay }: Motion, when: number, radius: number): BallState {
  const dt = when - t
  const spinUp = phase === 'sliding' ? -SPIN_PER_IMPULSE : 1
  return {
    x: start.x + (start.vx + (ax * dt) / 2) * dt,
    y: start.y + (start.vy + (ay * dt) / 2) * dt,
    vx: start.vx + ax * dt,
    vy: start.vy + ay * dt,
    wx: start.wx - spinUp * ay * dt,
    wy: start.wy + spinUp * ax * dt,
    wz: Math.sign(start.wz) * Math.max(0, Math.abs(start.wz) - SIDE_SPIN_DECAY_RAD_S2 * radius * dt),
  }
}
