import type { TablePoint } from '../../../rules/balls'
import type { TableSize } from '../../../rules/table'
import type { Vector3 } from '../../matrix'
import { SURROUND_MM } from '../bed'
import { bearing, step } from '../maths'
import type { Rgb } from '../picture/look'
import type { Limb } from '../picture/scene'

export const SKIN: Rgb = [226, 172, 142]
const SHIRT: Rgb = [176, 192, 214]
const CUFF: Rgb = [226, 230, 236]
const WAISTCOAT: Rgb = [44, 46, 60]
const HAIR: Rgb = [70, 50, 36]

const USUAL_OUTFIT = { skin: SKIN, sleeves: SHIRT, cuffs: CUFF, waistcoat: WAISTCOAT, hair: HAIR }
const PARTS = new Map(Object.entries(USUAL_OUTFIT).map(([part, rgb]) => [rgb, part as keyof Outfit]))

export type Outfit = Partial<typeof USUAL_OUTFIT>

/** Figures are built in the usual outfit. */
export function dressed(limbs: readonly Limb[], outfit: Outfit): Limb[] {
  return limbs.map((one) => {
    const part = PARTS.get(one.rgb)
    return { ...one, rgb: (part && outfit[part]) ?? one.rgb }
  })
}

const HIP_RADIUS_MM = 140
const FLOOR_MM = -830

/** Takes millimetres behind a point, to the player's left of it, and above the bed, to the table's frame. */
export type Stance = (back: number, left: number, up: number) => Vector3

export function stanceAt({ x, y }: TablePoint, facing: number, raisedMm = 0): Stance {
  const [cos, sin] = [Math.cos(facing), Math.sin(facing)]
  return (back, left, up) => [x - back * cos - left * sin, y - back * sin + left * cos, up + raisedMm]
}

export function limb(from: Vector3, to: Vector3, radii: Limb['radii'], rgb: Rgb, creases = 0): Limb {
  return { from, to, radii, rgb, creases, opacity: 1 }
}

/** The nearest place to `point` where a player's hips are clear of the table. */
export function standingRoom({ length, width }: TableSize, { x, y }: TablePoint): TablePoint {
  const endX = length / 2 + SURROUND_MM + HIP_RADIUS_MM / 2
  const sideY = width / 2 + SURROUND_MM + HIP_RADIUS_MM / 2
  if (Math.abs(x) >= endX || Math.abs(y) >= sideY) return { x, y }
  return endX - Math.abs(x) < sideY - Math.abs(y) ? { x: x < 0 ? -endX : endX, y } : { x, y: y < 0 ? -sideY : sideY }
}

export function arm(wrist: Vector3, elbow: Vector3, shoulder: Vector3): Limb[] {
  const along = (share: number): Vector3 => [
    wrist[0] + (elbow[0] - wrist[0]) * share,
    wrist[1] + (elbow[1] - wrist[1]) * share,
    wrist[2] + (elbow[2] - wrist[2]) * share,
  ]
  return [
    limb(wrist, along(0.15), [25, 27], SKIN),
    limb(along(0.18), along(0.3), [32, 34], CUFF),
    limb(along(0.3), elbow, [36, 47], SHIRT, 0.13),
    limb(elbow, shoulder, [47, 58], SHIRT, 0.13),
  ]
}

/** A head, back and legs, leaning from `hips` to a neck at the stance's origin. */
export function body(at: Stance, hips: TablePoint): Limb[] {
  const chest = at(130, 0, -10)
  const across = bearing(hips, { x: chest[0], y: chest[1] }) + Math.PI / 2
  const legs = [-80, 80].map((offset) => {
    const { x, y } = step(hips, across, offset)
    return limb([x, y, FLOOR_MM + 50], [x, y, 60], [55, 90], WAISTCOAT)
  })
  return [
    ...legs,
    limb(chest, [hips.x, hips.y, 130], [150, HIP_RADIUS_MM], WAISTCOAT, 0.08),
    limb(at(70, -135, 20), at(70, 135, 0), [66, 66], SHIRT, 0.08),
    limb(at(10, 0, 60), at(-15, 0, 60), [62, 60], CUFF),
    limb(at(-95, -74, 62), at(-95, 74, 62), [13, 13], SKIN),
    limb(at(-80, 0, 85), at(-118, 0, 75), [78, 74], HAIR, 0.16),
  ]
}

/** A left hand spread on the cloth, with the cue's channel between thumb and forefinger at the stance's origin. */
export function bridgeHand(at: Stance): Limb[] {
  const fingers = [0, 1, 2, 3].flatMap((finger) => {
    const reach = [76, 86, 78, 56][finger]
    const knuckle = at(4 + 3 * finger, 17 + 18 * finger, 36 - 4 * finger)
    const joint = at(4 - 0.55 * reach, 14 + 24 * finger, 26 - 2 * finger)
    return [
      limb(joint, at(4 - reach, 11 + 29 * finger, 8), [9.5, 8], SKIN),
      limb(knuckle, joint, [11, 9.5], SKIN),
      limb(at(85, 42 + 7 * finger, 24), knuckle, [20, 13], SKIN),
    ]
  })
  return [
    ...fingers,
    limb(at(80, 34, 20), at(28, -4, 28), [20, 12], SKIN),
    limb(at(28, -4, 28), at(-8, -12, 38), [12, 9], SKIN),
  ]
}

/** A right hand over a ball whose centre is at the stance's origin. `open` runs from 0, gripping, to 1. */
export function holdingHand(at: Stance, ballRadius: number, open: number): Limb[] {
  const grip = ballRadius + 8 + 16 * open
  const fingers = [0.3, -0.3, -0.9, -1.5].flatMap((angle, finger) => {
    const knuckle = at(30 + 5 * finger, 18 - 18 * finger, 62)
    const joint = at(-0.7 * grip * Math.cos(angle) + 5 * finger, grip * Math.sin(angle), 50)
    return [
      limb(joint, at(-grip * Math.cos(angle), grip * Math.sin(angle), 6 + 14 * open), [9.5, 8], SKIN),
      limb(knuckle, joint, [11, 9.5], SKIN),
      limb(at(110, 2 - 7 * finger, 78), knuckle, [20, 13], SKIN),
    ]
  })
  const thumbJoint = at(52, grip + 4, 42)
  return [
    ...fingers,
    limb(at(105, 10, 70), thumbJoint, [20, 12], SKIN),
    limb(thumbJoint, at(10, grip, 8), [12, 9], SKIN),
  ]
}

/** A player who has stepped back from the table is lost in the dark of the hall. `away` runs from 0 to 1. */
export function fadedBy(away: number, limbs: readonly Limb[]): Limb[] {
  const opacity = Math.min(1, (1 - away) / 0.12)
  return opacity > 0 ? limbs.map((part) => ({ ...part, opacity })) : []
}
