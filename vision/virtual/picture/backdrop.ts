import { standardTable } from '../../../rules/table'
import type { Rig } from '../../rig'
import { bedOf } from '../bed'
import { length } from '../maths'
import { Furniture } from './furniture'
import type { Look } from './look'
import { View, type Point } from './view'

/** The empty table through one camera. */
export interface Backdrop {
  readonly view: View
  readonly rgb: Uint8ClampedArray
  /** Millimetres above the bed of what each pixel shows. From a camera above, higher is nearer. */
  readonly heights: Int16Array
}

/** A step of this many levels of red and green between neighbours marks an edge, which is sampled finely. */
const EDGE_LEVELS = 14
const FINE_OFFSETS_PX = [-0.4, 0, 0.4]

/** Enough for two cameras, each of which may be moved and moved back. */
const KEPT = 4

/** The most recently used last. */
const kept = new Map<string, Backdrop>()

/** Drawing one costs as much as hundreds of frames, so the latest few are kept. */
export function backdropFor(rig: Rig, look: Look): Backdrop {
  const key = JSON.stringify([rig, look.cloth, look.whiteNets])
  const backdrop = kept.get(key) ?? drawBackdrop(rig, look)
  kept.delete(key)
  kept.set(key, backdrop)
  const [oldest] = kept.keys()
  if (kept.size > KEPT) kept.delete(oldest)
  return backdrop
}

function drawBackdrop(rig: Rig, look: Look): Backdrop {
  const view = new View(rig)
  const { width, height, lens, focalPx } = view.camera
  const furniture = new Furniture(bedOf(standardTable(rig.table)), view, look)
  const rgb = new Uint8ClampedArray(3 * width * height)
  const heights = new Int16Array(width * height)
  const point: Point = { x: 0, y: 0 }
  const trace = (u: number, v: number): void => {
    view.onBed(u, v, point)
    furniture.trace(point.x, point.y, length(length(point.x - lens[0], point.y - lens[1]), lens[2]) / focalPx)
  }
  const drawRow = (v: number): void => {
    for (let u = 0, pixel = v * width; u < width; u++, pixel++) {
      trace(u, v)
      rgb[3 * pixel] = furniture.red
      rgb[3 * pixel + 1] = furniture.green
      rgb[3 * pixel + 2] = furniture.blue
      heights[pixel] = furniture.height
    }
  }
  const refine = (pixel: number): void => {
    let [red, green, blue] = [0, 0, 0]
    for (const dv of FINE_OFFSETS_PX) {
      for (const du of FINE_OFFSETS_PX) {
        trace((pixel % width) + du, Math.floor(pixel / width) + dv)
        red += furniture.red
        green += furniture.green
        blue += furniture.blue
      }
    }
    rgb[3 * pixel] = red / FINE_OFFSETS_PX.length ** 2
    rgb[3 * pixel + 1] = green / FINE_OFFSETS_PX.length ** 2
    rgb[3 * pixel + 2] = blue / FINE_OFFSETS_PX.length ** 2
  }
  for (let v = 0; v < height; v++) drawRow(v)
  const edges = findEdges(rgb, width)
  for (let pixel = edges.indexOf(1); pixel >= 0; pixel = edges.indexOf(1, pixel + 1)) refine(pixel)
  return { view, rgb, heights }
}

function findEdges(rgb: Uint8ClampedArray, width: number): Uint8Array {
  const edges = new Uint8Array(rgb.length / 3)
  const compare = (a: number, b: number): void => {
    const change = Math.abs(rgb[3 * a] - rgb[3 * b]) + Math.abs(rgb[3 * a + 1] - rgb[3 * b + 1])
    if (change > EDGE_LEVELS) edges[a] = edges[b] = 1
  }
  for (let pixel = 0; pixel + width < edges.length; pixel++) {
    compare(pixel, pixel + 1)
    compare(pixel, pixel + width)
  }
  return edges
}
