// Finds the calibration's dots in the camera's picture, and reads whether each is lit.
import { distanceMm, type TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import { withMats } from '../mats'
import type { OpenCv } from '../opencv'
import { clamp, quantile, ramp } from '../statistics'
import type { BedProbes } from './bed-probes'
import { insetMm } from './pixels'

/** Fainter than this, in levels of luma, a dot cannot be told from noise. */
const MIN_RISE = 5
const RADIUS_MM = { least: 6, most: 70 }
const MIN_AREA_PX = 6
/** An ellipse fills up to 0.79 of its box. */
const MIN_BOX_SHARE = 0.5
/** Light on a cushion or a ball is not in the plane of the cloth. */
const CUSHION_CLEARANCE_MM = 15
const BALL_CLEARANCE_DIAMETERS = 1

export interface Dot {
  readonly at: TablePoint
  /** Indexes in the luma plane, the middle one first. */
  readonly core: readonly number[]
  /** The levels of luma that it adds. */
  readonly rise: number
}

interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** `lit` is the mean luma with every dot on. */
export function findDots(
  cv: OpenCv,
  camera: Camera,
  probes: BedProbes,
  lit: Float32Array,
  balls: readonly TablePoint[],
): Dot[] {
  const gain = probes.gain(lit)
  const rises = new Float32Array(lit.length)
  for (let pixel = 0; pixel < lit.length; pixel++) rises[pixel] = probes.rise(lit, pixel, gain)
  const onBed = Float32Array.from(probes.pixels, (pixel) => rises[pixel])
  const threshold = Math.max(MIN_RISE, 0.4 * quantile(onBed, 0.99))
  const { table } = camera
  return brightBoxes(cv, camera, rises, threshold).flatMap((box) => {
    const { dot, radiusMm } = measure(camera, rises, box)
    const sound =
      radiusMm > RADIUS_MM.least &&
      radiusMm < RADIUS_MM.most &&
      insetMm(table, dot.at) > radiusMm + CUSHION_CLEARANCE_MM &&
      balls.every((ball) => distanceMm(ball, dot.at) > radiusMm + BALL_CLEARANCE_DIAMETERS * table.ballDiameter)
    return sound ? [dot] : []
  })
}

export function isLit({ core, rise }: Dot, probes: BedProbes, luma: Uint8Array, gain: number): boolean {
  return core.reduce((sum, pixel) => sum + probes.rise(luma, pixel, gain), 0) > (core.length * rise) / 2
}

function brightBoxes(cv: OpenCv, camera: Camera, rises: Float32Array, threshold: number): Box[] {
  return withMats((own) => {
    const bright = own(new cv.Mat(camera.height, camera.width, cv.CV_8UC1))
    const { data } = bright
    for (let pixel = 0; pixel < rises.length; pixel++) data[pixel] = rises[pixel] > threshold ? 1 : 0
    const stats = own(new cv.Mat())
    const count = cv.connectedComponentsWithStats(bright, own(new cv.Mat()), stats, own(new cv.Mat()))
    const boxes: Box[] = []
    for (let label = 1; label < count; label++) {
      const [left, top, width, height, area] = stats.data32S.subarray(5 * label, 5 * label + 5)
      const whole = left > 1 && top > 1 && left + width < camera.width - 1 && top + height < camera.height - 1
      if (whole && area >= MIN_AREA_PX && area > MIN_BOX_SHARE * width * height)
        boxes.push({ left, top, width, height })
    }
    return boxes
  })
}

/** The centre comes from the dot's edge alone, so that the nap and the lamps do not pull it aside. */
function measure(camera: Camera, rises: Float32Array, box: Box): { dot: Dot; radiusMm: number } {
  const middle = (box.top + (box.height >> 1)) * camera.width + box.left + (box.width >> 1)
  const core = [0, -1, 1, ...(box.height > 4 ? [-camera.width, camera.width] : [])].map((offset) => middle + offset)
  const rise = core.reduce((sum, pixel) => sum + rises[pixel], 0) / core.length
  let [mass, u, v] = [0, 0, 0]
  for (let row = box.top - 2; row < box.top + box.height + 2; row++) {
    for (let column = box.left - 2; column < box.left + box.width + 2; column++) {
      const weight = ramp(rises[row * camera.width + column], 0.2 * rise, 0.8 * rise)
      mass += weight
      u += weight * column
      v += weight * row
    }
  }
  const centre = { u: u / mass, v: v / mass }
  const at = camera.toTable(centre, 0)
  const [right, below] = [
    { ...centre, u: centre.u + 1 },
    { ...centre, v: centre.v + 1 },
  ].map((pixel) => camera.toTable(pixel, 0))
  const pixelArea = Math.abs((right.x - at.x) * (below.y - at.y) - (right.y - at.y) * (below.x - at.x))
  return { dot: { at, core, rise: clamp(rise, MIN_RISE, 255) }, radiusMm: Math.sqrt((mass * pixelArea) / Math.PI) }
}
