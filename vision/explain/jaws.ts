// The rounded ends of the cushions, as a usual table has them.
import type { TablePoint } from '../../rules/balls'
import { standardTable, type Cushion, type TableSize } from '../../rules/table'
import { along, heading, dot, minus, nearestOnSegment, size, timeToReach, type Vector } from '../plane'
import { radiiToPocket } from '../pockets'
import { least } from '../statistics'

/** In ball diameters. */
const JAW_RADIUS = { corner: 1.9, middle: 0.86 }

/** A cushion as a ball would meet it on one step: flat, with the gap at each end of the step. */
export interface Wall {
  readonly cushion: Cushion
  /** Unit, into the cushion. */
  readonly normal: Vector
  readonly gapFrom: number
  readonly gapTo: number
}

export function jawsMet(table: TableSize, from: TablePoint, to: TablePoint): Wall[] {
  const step = minus(to, from)
  if (radiiToPocket(table, to) > 6 + (2 * size(step)) / table.ballDiameter) return []
  return jawsNear(table, to).flatMap(({ centre, radius, isOnJaw }) => {
    const reach = radius + table.ballDiameter / 2
    const share = timeToReach(minus(from, centre), step, reach)
    const place = share <= 1 ? along(from, step, Math.max(0, share)) : nearestOnSegment(centre, from, to)
    const normal = heading(minus(centre, place))
    const gapOf = (point: TablePoint): number => dot(minus(centre, point), normal) - reach
    return isOnJaw(place) ? [{ cushion: 'jaw' as const, normal, gapFrom: gapOf(from), gapTo: gapOf(to) }] : []
  })
}

/** The jaw that a ball at a place is nearest to, if it is beside one. */
export function jawBeside(table: TableSize, place: TablePoint): Wall | undefined {
  return least(jawsMet(table, place, place), ({ gapTo }) => gapTo)
}

interface Jaw {
  readonly centre: TablePoint
  readonly radius: number
  /** False where the straight cushion is in front of it. */
  readonly isOnJaw: (place: TablePoint) => boolean
}

function jawsNear(size: TableSize, { x, y }: TablePoint): Jaw[] {
  const { length, width, ballDiameter, cornerMouth, middleMouth } = standardTable(size)
  const [endward, sideward] = [x < 0 ? -1 : 1, y < 0 ? -1 : 1]
  if (Math.abs(x) < length / 4) {
    const radius = JAW_RADIUS.middle * ballDiameter
    const begins = middleMouth / 2 + radius
    return [-1, 1].map((side) => ({
      centre: { x: side * begins, y: sideward * (width / 2 + radius) },
      radius,
      isOnJaw: (place) => Math.abs(place.x) < begins,
    }))
  }
  const radius = JAW_RADIUS.corner * ballDiameter
  const short = (cornerMouth + 2 * radius) / Math.SQRT2 - radius
  return [
    {
      centre: { x: endward * (length / 2 - short), y: sideward * (width / 2 + radius) },
      radius,
      isOnJaw: (place) => Math.abs(place.x) > length / 2 - short,
    },
    {
      centre: { x: endward * (length / 2 + radius), y: sideward * (width / 2 - short) },
      radius,
      isOnJaw: (place) => Math.abs(place.y) > width / 2 - short,
    },
  ]
}
