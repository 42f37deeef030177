import { distanceMm, type Ball, type TablePoint } from '../../../rules/balls'
import type { TableSize } from '../../../rules/table'
import { bearing, smoothStep, step } from '../maths'
import type { Limb, Scene } from '../picture/scene'
import { restingBalls } from '../still'
import type { Act } from './act'
import { ASH, BRASS } from './cueing'
import { arm, body, bridgeHand, fadedBy, limb, SKIN, stanceAt, standingRoom } from './figure'

export type Pointer = 'hand' | 'cue'

const REACH_S = 0.5
/** From the point to the neck of whoever points. */
const TO_NECK_MM = { hand: 700, cue: 1500 }

/** A player reaches in from the nearest side, holds a hand or a cue's tip over a point, and withdraws. */
export class PointAct implements Act {
  readonly duration: number
  private readonly hips: TablePoint

  constructor(
    private readonly table: TableSize,
    readonly after: readonly Ball[],
    private readonly at: TablePoint,
    private readonly pointer: Pointer,
    heldS: number,
  ) {
    this.duration = heldS + 2 * REACH_S
    this.hips = standingRoom(table, at)
  }

  sceneAt(t: number): Scene {
    const away = Math.max(smoothStep(REACH_S, 0, t), smoothStep(this.duration - REACH_S, this.duration, t))
    return { balls: restingBalls(this.after, this.table.ballDiameter / 2), limbs: fadedBy(away, this.figure(away)) }
  }

  private figure(away: number): Limb[] {
    const facing = bearing(this.hips, this.at)
    const tip = step(this.at, facing, -away * (distanceMm(this.at, this.hips) + 200))
    const at = stanceAt(tip, facing, 200 * away)
    const neck = stanceAt(step(tip, facing, -TO_NECK_MM[this.pointer]), facing, 480)
    const person = body(neck, step(tip, facing, -Math.max(TO_NECK_MM[this.pointer] + 260, distanceMm(tip, this.hips))))
    if (this.pointer === 'hand') {
      const hand: typeof at = (back, left, up) => at(back + 15, left - 45, up)
      return [...bridgeHand(hand), ...arm(hand(95, 54, 28), hand(370, 90, 190), neck(70, 135, 0)), ...person]
    }
    const onCue = (mm: number): ReturnType<typeof at> => at(mm - 10, 0, 25 + 0.2 * mm)
    return [
      limb(onCue(0), onCue(14), [5, 5], BRASS),
      limb(onCue(18), onCue(1450), [5, 15], ASH),
      limb(onCue(1000), onCue(1040), [36, 36], SKIN),
      ...arm(onCue(1040), neck(-150, -150, -150), neck(70, -135, 20)),
      ...person,
    ]
  }
}
