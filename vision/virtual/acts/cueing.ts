import { distanceMm, type TablePoint } from '../../../rules/balls'
import type { Vector3 } from '../../matrix'
import { cushionDistance, RAIL_HEIGHT_MM, SURROUND_MM, type Bed } from '../bed'
import { clamp } from '../../statistics'
import { distanceToSegment } from '../../plane'
import { step } from '../maths'
import type { CueStroke } from '../physics/cue'
import type { Rgb } from '../picture/look'
import type { Limb } from '../picture/scene'
import { arm, body, bridgeHand, fadedBy, holdingHand, limb, SKIN, stanceAt, standingRoom, type Stance } from './figure'

const CHALK: Rgb = [70, 120, 170]
export const BRASS: Rgb = [222, 184, 96]
export const ASH: Rgb = [232, 200, 146]
const EBONY: Rgb = [44, 30, 26]

/** Millimetres behind the cue ball. */
const BEHIND = { bridge: 270, neck: 900, hips: 1330, butt: 1450 }
/** The furthest that a player leans from hips to neck, before taking the rest. */
const LEAN_MM = 700
/** The hips are to the left of the cue, so that it can swing. */
const HIPS_ASIDE_MM = 170
const STEEPEST = 0.6
/** A player lifts the cue this high, clear of the balls, to come and go. */
const LIFT_MM = 150
const STEP_BACK_MM = 250

/** How a player swings the cue. */
export interface CueAction {
  /** From the tip to the ball, at the back of the swing. */
  readonly backswingMm: number
  readonly backswingS: number
  readonly pauseS: number
  readonly deliveryS: number
  readonly throughMm: number
  readonly throughS: number
  /** The cue's gradient, where nothing is in its way. */
  readonly rise: number
  /** The share of that gradient by which the tip goes on down past the ball. */
  readonly dip: number
  /** Radians to the left of the stroke's direction at which the cue points until it is delivered. */
  readonly offLine: number
}

/** Straight and level, with a swing that grows with the pace. */
export function usualAction({ speed }: CueStroke): CueAction {
  const tipSpeed = speed / 1.4
  const backswingMm = Math.min(150, 30 + tipSpeed * 0.04)
  const deliveryS = Math.min(0.25, (2 * backswingMm) / tipSpeed)
  const [pauseS, throughMm, throughS] = [0.25 - deliveryS, backswingMm / 2, backswingMm / tipSpeed]
  return { backswingMm, backswingS: 0.45, pauseS, deliveryS, throughMm, throughS, rise: 0.05, dip: 0, offLine: 0 }
}

/** How a player gets down to one stroke. */
export class Cueing {
  /** How much further back the player stands to use the rest; 0 for a hand bridge. */
  private readonly restMm: number
  private readonly hips: TablePoint
  private readonly slope: number
  private readonly bridgeHeight: number
  private readonly radius: number
  /** The way off the table, for a player who leaves it. */
  private readonly exit: TablePoint

  constructor(
    bed: Bed,
    private readonly white: TablePoint,
    others: readonly TablePoint[],
    private readonly stroke: CueStroke,
    private readonly action: CueAction,
  ) {
    const { table } = bed
    const behind = (mm: number): TablePoint => step(white, stroke.direction, -mm)
    const hipsFor = (restMm: number): TablePoint =>
      standingRoom(table, step(behind(BEHIND.hips + restMm), stroke.direction + Math.PI / 2, HIPS_ASIDE_MM))
    let restMm = 0
    while (distanceMm(hipsFor(restMm), behind(BEHIND.neck + restMm)) > LEAN_MM) restMm += restMm ? 150 : 450
    this.restMm = restMm
    this.hips = hipsFor(restMm)
    this.radius = table.ballDiameter / 2

    let railMm = this.radius
    while (railMm < BEHIND.butt && cushionDistance(bed, behind(railMm).x, behind(railMm).y) > 0) railMm += 10
    const inTheWay = others.filter((ball) => distanceToSegment(ball, white, behind(BEHIND.butt)) < this.radius + 8)
    const slopes = inTheWay.map((ball) => (this.radius + 14) / (distanceMm(ball, white) - this.radius))
    this.slope = clamp(Math.max((RAIL_HEIGHT_MM + 12 - this.radius) / railMm, ...slopes), action.rise, STEEPEST)
    const crowded = others.some((ball) => distanceToSegment(ball, behind(200), behind(480)) < 120)
    const floor = crowded && !restMm ? table.ballDiameter : railMm < 520 ? RAIL_HEIGHT_MM : 0
    this.bridgeHeight = Math.max(floor, this.cueHeight(BEHIND.bridge) - 50)
    if (floor > 0) this.slope = Math.max(this.slope, (floor + 46 - this.radius) / BEHIND.bridge)

    const stepBack = behind(STEP_BACK_MM)
    const atTheEnd = Math.abs(this.hips.x) - table.length / 2 > Math.abs(this.hips.y) - table.width / 2
    const clearOf = (size: number, side: number): number => Math.sign(side) * (size / 2 + SURROUND_MM + STEP_BACK_MM)
    this.exit = {
      x: (atTheEnd ? clearOf(table.length, this.hips.x) : stepBack.x) - white.x,
      y: (atTheEnd ? stepBack.y : clearOf(table.width, this.hips.y)) - white.y,
    }
  }

  /**
   * `drawnMm` is the gap from tip to ball, negative in the follow-through. `turn` swings the cue to the left about the
   * bridge. `away` runs from 0, down on the shot, to 1.
   */
  limbs(drawnMm: number, turn: number, away: number): Limb[] {
    const { white, restMm, exit, bridgeHeight } = this
    const { direction, side = 0 } = this.stroke
    const moved = ({ x, y }: TablePoint): TablePoint => ({ x: x + exit.x * away, y: y + exit.y * away })
    const lift = LIFT_MM * Math.min(1, 5 * away)
    const from = (mm: number, raised: number): Stance =>
      stanceAt(moved(step(white, direction, -mm)), direction, raised + lift)
    const at = from(0, 0)
    const tipMm = this.radius + drawnMm
    const onCue = (mm: number): Vector3 => {
      const back = tipMm + mm
      return at(back, turn * (BEHIND.bridge - back) - side * this.radius, Math.max(5, this.cueHeight(back)))
    }
    const cueMm = BEHIND.butt + restMm
    const neck = from(BEHIND.neck + restMm, Math.min(700, this.cueHeight(BEHIND.neck + restMm) + 150))
    const hand = from(BEHIND.bridge + restMm, restMm ? 85 : bridgeHeight)
    const cue = [
      limb(onCue(4), onCue(6), [4.8, 4.8], CHALK),
      limb(onCue(10), onCue(18), [5, 5], BRASS),
      limb(onCue(22), onCue(cueMm * 0.35), [5, 8], ASH),
      limb(onCue(cueMm * 0.35), onCue(cueMm * 0.7), [8, 11.5], ASH),
      limb(onCue(cueMm * 0.7), onCue(cueMm), [11.5, 15], EBONY),
    ]
    const rest = [
      limb(at(BEHIND.bridge, -34, bridgeHeight + 6), at(BEHIND.bridge, 34, bridgeHeight + 6), [5, 5], BRASS),
      limb(at(BEHIND.bridge, 0, bridgeHeight + 24), hand(130, 52, -4), [6, 11], ASH),
    ]
    const grip = onCue(cueMm - 170)
    return fadedBy(away, [
      ...cue,
      ...(restMm ? rest : []),
      ...(restMm ? holdingHand((back, left, up) => hand(back - 20, left + 60, up - 50), 6, 0) : bridgeHand(hand)),
      ...arm(hand(95, 54, 28), hand(370, 170, 62), neck(70, 135, 0)),
      limb(grip, onCue(cueMm - 130), [36, 36], SKIN),
      ...arm(grip, neck(340, -120, 150), neck(70, -135, 20)),
      ...body(neck, moved(this.hips)),
    ])
  }

  private cueHeight(behindMm: number): number {
    const backMm = behindMm - this.radius
    return this.radius * (1 + (this.stroke.top ?? 0)) + this.slope * backMm * (backMm < 0 ? this.action.dip : 1)
  }
}
