// Where a ball can lie, as far as a rig can say: pockets differ from table to table.
import { distanceMm, type TablePoint } from '../rules/balls'
import { pocketPoint, type Pocket, type TableSize } from '../rules/table'
import type { Camera } from './camera'

/** Ball radii from a pocket within which a ball may meet its jaws. */
export const JAWS_RADII = 3.6
/** Radii past the noses' line at which even the deepest-set pocket has begun. */
const FALL_RADII = { corner: 0.9, middle: 1.2 }
/** A ball on a cushion is one radius inside its nose; the rest allows for a rig that is a little off. */
const LEAST_INSET_RADII = -0.3

export function nearestPocket({ length }: TableSize, { x, y }: TablePoint): Pocket {
  const end = Math.abs(x) < length / 4 ? 'middle' : x < 0 ? 'baulk' : 'black'
  return `${end}-${y > 0 ? 'left' : 'right'}`
}

export function radiiToPocket(table: TableSize, place: TablePoint): number {
  return distanceMm(place, pocketPoint(table, nearestPocket(table, place))) / (table.ballDiameter / 2)
}

export function isInJaws(table: TableSize, place: TablePoint): boolean {
  return radiiToPocket(table, place) < JAWS_RADII
}

/** False in a cushion, and where a ball has dropped. */
export function couldHoldBall(camera: Camera, place: TablePoint): boolean {
  const { table } = camera
  const inset = camera.insetRadii(place)
  if (inset > 0 || !isInJaws(table, place)) return inset > LEAST_INSET_RADII
  if (Math.abs(place.x) < table.length / 4) return -inset < FALL_RADII.middle
  const pastCorner = (Math.abs(place.x) - table.length / 2 + Math.abs(place.y) - table.width / 2) * Math.SQRT1_2
  return pastCorner < (FALL_RADII.corner * table.ballDiameter) / 2 && -inset < FALL_RADII.middle
}

/** The unit vector straight into the nearest pocket. */
export function pocketAxis(table: TableSize, { x, y }: TablePoint): TablePoint {
  return Math.abs(x) < table.length / 4
    ? { x: 0, y: Math.sign(y) }
    : { x: Math.sign(x) * Math.SQRT1_2, y: Math.sign(y) * Math.SQRT1_2 }
}
