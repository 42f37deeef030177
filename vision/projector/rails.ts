import { distanceMm, type TablePoint } from '../../rules/balls'
import type { Camera } from '../camera'
import type { Frame } from '../frame'
import type { Vector3 } from '../matrix'
import { insetMm, pixelIndex, rgbAt } from './pixels'

const SPACING_MM = 20
/** Two lines along the top of each rail, behind the cushion's nose. */
const BEHIND_NOSE_MM = [75, 110]
const RAIL_HEIGHT_MM = 40
/** Farther from a cushion than this, the cue shows over the cloth. */
const NEAR_CUSHION_DIAMETERS = 4
const BRIDGE_REACH_MM = 330
/** Summed over red, green and blue. */
const CHANGE_LEVELS = 110
/** More probes than a cube of chalk covers. */
const HAND_PROBES = 5
/** Whatever is left on a rail becomes part of it over about this long. */
const MEMORY_S = 30

/** Notices a bridge hand on the rail, which is all that shows of a player whose cue ball lies under a cushion. */
export class Rails {
  private readonly probes: { readonly at: TablePoint; readonly pixel: number; usual: Vector3; changed: boolean }[] = []
  private t: number

  constructor(
    private readonly camera: Camera,
    frame: Frame,
  ) {
    this.t = frame.t
    const add = (at: TablePoint): void => {
      const pixel = pixelIndex(camera, at, RAIL_HEIGHT_MM)
      if (pixel !== undefined) this.probes.push({ at, pixel, usual: rgbAt(frame, pixel), changed: false })
    }
    for (const behind of BEHIND_NOSE_MM) {
      const [end, side] = [camera.table.length / 2 + behind, camera.table.width / 2 + behind]
      for (const sign of [-1, 1]) {
        for (let x = -end; x < end; x += SPACING_MM) add({ x, y: sign * side })
        for (let y = -side; y < side; y += SPACING_MM) add({ x: sign * end, y })
      }
    }
  }

  see(frame: Frame): void {
    const rate = Math.min(1, (frame.t - this.t) / MEMORY_S)
    this.t = frame.t
    for (const probe of this.probes) {
      const [now, [red, green, blue]] = [rgbAt(frame, probe.pixel), probe.usual]
      const change = [now[0] - red, now[1] - green, now[2] - blue]
      probe.changed = Math.abs(change[0]) + Math.abs(change[1]) + Math.abs(change[2]) > CHANGE_LEVELS
      probe.usual = [red + rate * change[0], green + rate * change[1], blue + rate * change[2]]
    }
  }

  hasBridgeFor(white: TablePoint): boolean {
    const { table } = this.camera
    if (insetMm(table, white) > NEAR_CUSHION_DIAMETERS * table.ballDiameter) return false
    return (
      this.probes.filter(({ at, changed }) => changed && distanceMm(at, white) < BRIDGE_REACH_MM).length >= HAND_PROBES
    )
  }
}
