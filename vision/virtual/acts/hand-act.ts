import { distanceMm, type Ball, type TablePoint } from '../../../rules/balls'
import type { TableSize } from '../../../rules/table'
import { bearing, mix, smoothStep, step } from '../maths'
import type { Limb, Scene } from '../picture/scene'
import { restingBalls } from '../still'
import type { Act } from './act'
import { arm, body, fadedBy, holdingHand, stanceAt, standingRoom } from './figure'

/** Seconds within one reach: the hand is over the place, down on it, starts up again, and has gone. */
const AT = { over: 0.55, down: 0.75, up: 0.95, gone: 1.6 }
/** A carried ball clears the others by this much. */
const CARRY_MM = 85
const HAND_TO_NECK_MM = 640

/** One reach of a hand, which either brings a ball to the table or takes one away. */
export class HandAct implements Act {
  readonly duration = AT.gone
  readonly after: readonly Ball[]
  private readonly hips: TablePoint

  /** `others` are the balls that the hand leaves alone. */
  constructor(
    private readonly table: TableSize,
    private readonly others: readonly Ball[],
    readonly ball: Ball,
    readonly errand: 'bring' | 'take',
  ) {
    this.after = errand === 'bring' ? [...others, ball] : others
    this.hips = standingRoom(table, ball)
  }

  sceneAt(t: number, exposure: number): Scene {
    const radius = this.table.ballDiameter / 2
    const carried = (when: number): boolean => (this.errand === 'bring' ? when < AT.down : when > AT.up)
    const { at, lift, away } = this.handAt(t)
    const balls = restingBalls(this.others, radius)
    if (!carried(t)) balls.push(...restingBalls([this.ball], radius))
    else if (away < 0.9) {
      const ends = [t - exposure / 2, t + exposure / 2].map((when) => this.handAt(when))
      balls.push({ colour: this.ball.colour, path: ends.map((end) => [end.at.x, end.at.y, radius + end.lift]) })
    }
    const closing = smoothStep(AT.down, AT.up, t)
    return { balls, limbs: fadedBy(away, this.figure(at, lift, this.errand === 'bring' ? closing : 1 - closing)) }
  }

  private handAt(t: number): { at: TablePoint; lift: number; away: number } {
    const away = t < AT.down ? smoothStep(AT.over, 0, t) : smoothStep(AT.up + 0.1, AT.gone, t)
    const lift = CARRY_MM * (t < AT.down ? smoothStep(AT.down, AT.over - 0.1, t) : smoothStep(AT.up, AT.up + 0.2, t))
    const reachMm = distanceMm(this.ball, this.hips) + 200
    return { at: step(this.ball, bearing(this.ball, this.hips), reachMm * away), lift, away }
  }

  private figure(at: TablePoint, lift: number, open: number): Limb[] {
    const radius = this.table.ballDiameter / 2
    const facing = bearing(this.hips, this.ball)
    const hand = stanceAt(at, facing, radius + lift)
    const [x, y] = hand(HAND_TO_NECK_MM, 120, 0)
    const leanMm = Math.max(0, distanceMm(this.ball, this.hips) - distanceMm(this.ball, at) - HAND_TO_NECK_MM)
    const neck = stanceAt({ x, y }, facing, mix(480, 330, smoothStep(0, 450, leanMm)))
    return [
      ...holdingHand(hand, radius, open),
      ...arm(hand(118, -8, 80), hand(380, -60, 190), neck(70, -135, 20)),
      ...body(neck, step({ x, y }, facing, -Math.max(260, leanMm))),
    ]
  }
}
