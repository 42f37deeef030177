// Where a ball can lie, as far as a rig can say: pockets differ from table to table.
import type { TablePoint } from '../rules/balls'
import { pocketPoint, type Pocket, type TableSize } from '../rules/table'
import { NOSE_HEIGHT_MM, type Camera } from './camera'
import { distanceToSegment } from './plane'

/** Ball radii from a pocket within which a ball may meet its jaws. */
const JAWS_RADII = 3.6
/** Radii past the noses' line at which even the deepest-set pocket has begun. */
const FALL_RADII = { corner: 0.9, middle: 1.2 }
/** A ball is over the fall within this many radii of the noses' line. */
export const FALL_INSET_RADII = 0.2
/** A ball on a cushion is one radius inside its nose; the rest allows for a rig that is a little off. */
const LEAST_INSET_RADII = -0.3
/** No hole begins further inside the noses than this many radii. */
const HOLE_INSET_RADII = 0.8

export function nearestPocket({ length }: TableSize, { x, y }: TablePoint): Pocket {
  const end = Math.abs(x) < length / 4 ? 'middle' : x < 0 ? 'baulk' : 'black'
  return `${end}-${y > 0 ? 'left' : 'right'}`
}

/** Spelt out with no pocket's name, since the fit's inner loop asks. */
export function radiiToPocket({ length, width, ballDiameter }: TableSize, { x, y }: TablePoint): number {
  const along = Math.abs(x) < length / 4 ? x : Math.abs(x) - length / 2
  const across = Math.abs(y) - width / 2
  return Math.sqrt(along * along + across * across) / (ballDiameter / 2)
}

export function isInJaws(table: TableSize, place: TablePoint): boolean {
  return radiiToPocket(table, place) < JAWS_RADII
}

/** The middle of the place between the jaws. */
export function mouthOf(table: TableSize, pocket: Pocket): TablePoint {
  const { x, y } = pocketPoint(table, pocket)
  const inMm = (x === 0 ? 0.2 : 0.5) * table.ballDiameter
  return { x: x - Math.sign(x) * inMm, y: y - Math.sign(y) * inMm }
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

/** Whether a ball that seems to be at a place could be in a hole, and the bed there would show it. */
export function isAtHole(camera: Camera, place: TablePoint): boolean {
  const inset = camera.insetRadii(place)
  if (inset > HOLE_INSET_RADII || !isInJaws(camera.table, place)) return false
  // From a low camera, the near rail hides the bed in the near jaws.
  return camera.insetRadii(camera.toTable(camera.toPixel(place, 0), NOSE_HEIGHT_MM)) >= inset - 0.8
}

/** Whether a ball that falls, or lies in a net, could seem to be at a place. From a low camera, that is well out on the bed. */
export function isInLineWithNet(camera: Camera, place: TablePoint): boolean {
  const { table } = camera
  const sunk = camera.toTable(camera.toPixel(place), -table.ballDiameter / 2)
  const pocket = pocketPoint(table, nearestPocket(table, place))
  return distanceToSegment(pocket, place, sunk) < (JAWS_RADII * table.ballDiameter) / 2
}
