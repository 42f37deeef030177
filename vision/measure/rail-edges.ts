// The places along the rails where the picture steps, and how far each has moved in a later picture.
import type { TablePoint } from '../../rules/balls'
import { NOSE_HEIGHT_MM, type Camera } from '../camera'
import { bilinear } from '../detect/rgb'
import { chromaWidth, type Pixels, type PixelPoint, type YuvFrame } from '../frame'
import { along, leftOf } from '../plane'
import { clamp, least, median } from '../statistics'

const EDGES_A_SIDE = { long: 44, short: 24 }
/** Ball radii past the nose between which a rail's strongest edge is sought. */
const RAIL_RADII = { from: -0.5, to: 6 }
/** An edge is read this far to each side, and so can be followed this far in one step. */
const REACH_PX = 2.5
/** The strongest step across a rail may be nothing but noise, unless it is this many levels and times the noise. */
const LEAST_STEP = { levels: 6, noises: 6 }
/** A faint edge is read at this many points to each side along the rail, which are this far apart. */
const ALONG = { points: 2, px: 3 }
/** An edge that seems steeper than this owes it to noise. */
const STEEPEST = 0.3
/** Compression smears colour and holds it still, so it is never read better than to this many levels. */
const COLOUR_ERROR_LEVELS = 2

/** A line across an edge, in one of a picture's planes. */
interface Crossing extends PixelPoint {
  readonly plane: keyof Pixels
  readonly normal: PixelPoint
  /** From each of its readings along the rail to the next, if it has several. */
  readonly stride?: PixelPoint
}

/** No exposure changes where the `middle` of a step lies between its two sides. */
interface Step extends Crossing {
  readonly step: number
  readonly middle: number
  /** How `middle` changes for each pixel along the normal. */
  readonly slope: number
}

export interface Edge extends Step {
  readonly place: TablePoint
  /** How far the picture's noise alone seems to move it. */
  readonly errorPx: number
}

/** A point of a cushion's nose, and the way out across the rail. */
interface Station {
  readonly place: TablePoint
  readonly outward: TablePoint
}

/** Wood and cloth can be equally bright. Where no step in brightness stands out, more of the rail is read, in colour too. */
export function findEdges(camera: Camera, frame: YuvFrame): Edge[] {
  const stations = stationsOf(camera)
  const plain = edgesAt(camera, frame, stations, 'luma', false)
  const rest = stations.filter((station) => plain.every(({ place }) => place !== station.place))
  const faint = (['luma', 'cb', 'cr'] as const).flatMap((plane) => edgesAt(camera, frame, rest, plane, true))
  const bestAt = (station: Station): Edge | undefined =>
    least(
      faint.filter(({ place }) => place === station.place),
      ({ errorPx }) => errorPx,
    )
  return [...plain, ...rest.flatMap((station) => bestAt(station) ?? [])]
}

/** The step across an edge in a picture that has moved by (`u`, `v`). */
export function stepOf(frame: YuvFrame, crossing: Crossing, u: number, v: number): number {
  return levelAt(frame, crossing, u, v, REACH_PX) - levelAt(frame, crossing, u, v, -REACH_PX)
}

/** How much further than (`u`, `v`) an edge has moved along its normal; undefined if it is not there. */
export function offsetOf(frame: YuvFrame, edge: Edge, u: number, v: number): number | undefined {
  const low = levelAt(frame, edge, u, v, -REACH_PX)
  const step = levelAt(frame, edge, u, v, REACH_PX) - low
  if (step < 0.25 * edge.step || step > 4 * edge.step) return undefined
  return clamp((edge.middle - (innerAt(frame, edge, u, v) - low) / step) / edge.slope, -REACH_PX, REACH_PX)
}

/** The level `px` along the normal, in a picture that has moved by (`du`, `dv`). */
function levelAt(
  frame: YuvFrame,
  { plane, u, v, normal, stride }: Crossing,
  du: number,
  dv: number,
  px: number,
): number {
  const x = u + du + px * normal.u
  const y = v + dv + px * normal.v
  if (!stride) return read(frame, plane, x, y)
  let sum = 0
  for (let i = -ALONG.points; i <= ALONG.points; i++) sum += read(frame, plane, x + i * stride.u, y + i * stride.v)
  return sum / (2 * ALONG.points + 1)
}

function read(frame: YuvFrame, plane: keyof Pixels, u: number, v: number): number {
  if (plane === 'luma') return bilinear(frame.luma, frame.width, frame.height, u, v)
  const width = chromaWidth(frame)
  const scale = 1 / (1 << frame.chromaShift)
  const levels = plane === 'cb' ? frame.cb : frame.cr
  return bilinear(levels, width, levels.length / width, (u + 0.5) * scale - 0.5, (v + 0.5) * scale - 0.5)
}

function innerAt(frame: YuvFrame, crossing: Crossing, u: number, v: number): number {
  return (levelAt(frame, crossing, u, v, -0.7) + levelAt(frame, crossing, u, v, 0.7)) / 2
}

function stationsOf({ table: { length, width } }: Camera): Station[] {
  const spaced = (count: number, size: number): number[] =>
    Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * size)
  return [-1, 1].flatMap((side) => [
    ...spaced(EDGES_A_SIDE.long, length).map((x) => ({
      place: { x, y: (side * width) / 2 },
      outward: { x: 0, y: side },
    })),
    ...spaced(EDGES_A_SIDE.short, width).map((y) => ({
      place: { x: (side * length) / 2, y },
      outward: { x: side, y: 0 },
    })),
  ])
}

function edgesAt(
  camera: Camera,
  frame: YuvFrame,
  stations: readonly Station[],
  plane: keyof Pixels,
  isLong: boolean,
): Edge[] {
  const steps = stations.flatMap((station) => {
    const step = strongestAt(camera, frame, station, plane, isLong)
    return step ? { ...step, place: station.place } : []
  })
  const noise = median(steps.flatMap((step) => changesBeside(frame, step)))
  const error = Math.hypot(noise, plane === 'luma' ? 0 : COLOUR_ERROR_LEVELS)
  return steps
    .filter(({ step }) => step >= LEAST_STEP.noises * noise)
    .map((step) => ({ ...step, errorPx: error / (step.step * Math.min(step.slope, STEEPEST)) }))
}

/** The table does not change along an edge, so the median of these is about the noise's standard deviation. */
function changesBeside(frame: YuvFrame, crossing: Crossing): number[] {
  const { normal, stride } = crossing
  const [u, v] = stride
    ? [(ALONG.points + 0.5) * stride.u, (ALONG.points + 0.5) * stride.v]
    : [-REACH_PX * normal.v, REACH_PX * normal.u]
  return [-REACH_PX, REACH_PX].map((px) =>
    Math.abs(levelAt(frame, crossing, u, v, px) - levelAt(frame, crossing, -u, -v, px)),
  )
}

function strongestAt(
  camera: Camera,
  frame: YuvFrame,
  { place, outward }: Station,
  plane: keyof Pixels,
  isLong: boolean,
): Step | undefined {
  const pixelAt = (radii: number, alongMm = 0): PixelPoint =>
    camera.toPixel(
      along(along(place, outward, (radii * camera.table.ballDiameter) / 2), leftOf(outward), alongMm),
      NOSE_HEIGHT_MM,
    )
  const [from, to] = [pixelAt(RAIL_RADII.from), pixelAt(RAIL_RADII.to)]
  const [nose, next] = [pixelAt(0), pixelAt(0, 1)]
  const scale = ALONG.px / Math.hypot(next.u - nose.u, next.v - nose.v)
  const stride = isLong ? { u: scale * (next.u - nose.u), v: scale * (next.v - nose.v) } : undefined
  const pixels = Math.ceil(Math.hypot(to.u - from.u, to.v - from.v))
  const steps = Array.from({ length: Math.min(pixels, frame.width) }, (_, i) =>
    stepAt(frame, plane, from.u + ((to.u - from.u) * i) / pixels, from.v + ((to.v - from.v) * i) / pixels, stride),
  )
  return least(steps.flat(), ({ step, slope }) => -step * Math.min(slope, STEEPEST))
}

function stepAt(frame: YuvFrame, plane: keyof Pixels, u: number, v: number, stride?: PixelPoint): Step[] {
  const du = stepOf(frame, { plane, u, v, normal: { u: 1, v: 0 }, stride }, 0, 0)
  const dv = stepOf(frame, { plane, u, v, normal: { u: 0, v: 1 }, stride }, 0, 0)
  const isInside = Math.min(u, v, frame.width - u, frame.height - v) > 2 * REACH_PX
  if (!isInside || Math.hypot(du, dv) < LEAST_STEP.levels) return []
  const normal = { u: du / Math.hypot(du, dv), v: dv / Math.hypot(du, dv) }
  const crossing = { plane, u, v, normal, stride }
  const [before, middle, after] = [-0.5, 0, 0.5].map((px) => {
    const [x, y] = [px * normal.u, px * normal.v]
    return (innerAt(frame, crossing, x, y) - levelAt(frame, crossing, x, y, -REACH_PX)) / stepOf(frame, crossing, x, y)
  })
  const step = stepOf(frame, crossing, 0, 0)
  const slope = after - before
  const isClean = step >= LEAST_STEP.levels && slope > 0.1 && slope < 0.7 && Math.abs(middle - 0.5) < 0.2
  return isClean ? [{ plane, u, v, normal, stride, step, middle, slope }] : []
}
