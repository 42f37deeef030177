import { pocketPoint, POCKETS } from '../../rules/table'
import { withMats, type Mat } from '../mats'
import type { Frame } from '../frame'
import type { OpenCv } from '../opencv'
import { CORNERS, type Corner, type Rig } from '../rig'
import type { Grid } from './grid'
import { Imprint } from './imprint'

/** People and balls disturb a pocket or three, but only the light or the camera disturbs this many at once. */
const DISTURBED_POCKETS = 5
const POCKET_RADII = 2.5
/** A corner is recognised by this much of the picture around it, and sought this far away, in ball radii. */
const CORNER_RADII = 4
const SEARCH_RADII = 8
const MIN_CORRELATION = 0.7

interface Window {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  readonly luma: Uint8Array
}

function windowAt({ luma, width, height }: Frame, u: number, v: number, reach: number): Window {
  const [left, top] = [Math.max(0, Math.round(u - reach)), Math.max(0, Math.round(v - reach))]
  const size = {
    width: Math.max(0, Math.min(width, Math.round(u + reach)) - left),
    height: Math.max(0, Math.min(height, Math.round(v + reach)) - top),
  }
  const pixels = new Uint8Array(size.width * size.height)
  for (let row = 0; row < size.height; row++)
    pixels.set(luma.subarray((top + row) * width + left, (top + row) * width + left + size.width), row * size.width)
  return { left, top, ...size, luma: pixels }
}

/** The pockets as they looked, to notice a knocked camera or a change of light, and to find the table again. */
export class Landmarks {
  private readonly pockets: Imprint[]
  private readonly corners: Window[]

  /** The grid must show `frame`. */
  constructor(
    private readonly grid: Grid,
    frame: Frame,
  ) {
    this.pockets = POCKETS.map(() => new Imprint(grid))
    this.remember()
    this.corners = CORNERS.map((name) => this.cornerWindow(frame, name, CORNER_RADII))
  }

  remember(): void {
    const { grid } = this
    POCKETS.forEach((name, i) => {
      const disc = grid.discAt(pocketPoint(grid.camera.table, name))
      this.pockets[i].take({ ...disc, radius: POCKET_RADII * disc.radius })
    })
  }

  disturbed(): boolean {
    let spare = POCKETS.length - DISTURBED_POCKETS
    return this.pockets.every((pocket) => !pocket.matches() || spare-- > 0)
  }

  /** The rig with each corner moved to where its pocket now is; undefined if they cannot all be found. */
  relocate(cv: OpenCv, frame: Frame, searchRadii: number = SEARCH_RADII): Rig | undefined {
    const { rig } = this.grid.camera
    const corners = { ...rig.camera.corners } as Record<Corner, readonly [number, number]>
    for (const [i, name] of CORNERS.entries()) {
      const shift = shiftOf(cv, this.corners[i], this.cornerWindow(frame, name, CORNER_RADII + searchRadii))
      if (!shift) return undefined
      corners[name] = [corners[name][0] + shift[0], corners[name][1] + shift[1]]
    }
    return { ...rig, camera: { ...rig.camera, corners } }
  }

  private cornerWindow(frame: Frame, name: Corner, radii: number): Window {
    const { camera } = this.grid
    return windowAt(
      frame,
      ...camera.rig.camera.corners[name],
      radii * camera.outline(pocketPoint(camera.table, name)).radiusPx,
    )
  }
}

function shiftOf(cv: OpenCv, pattern: Window, area: Window): [number, number] | undefined {
  // A blank pattern matches perfectly everywhere.
  if (pattern.luma.every((level) => level === pattern.luma[0])) return undefined
  return withMats((own) => {
    const matOf = ({ width, height, luma }: Window): Mat => {
      const mat = own(new cv.Mat(height, width, cv.CV_8UC1))
      mat.data.set(luma)
      return mat
    }
    const match = own(new cv.Mat())
    cv.matchTemplate(matOf(area), matOf(pattern), match, cv.TM_CCOEFF_NORMED)
    const scores = match.data32F
    const best = scores.reduce((at, score, i) => (score > scores[at] ? i : at), 0)
    if (scores[best] < MIN_CORRELATION) return undefined
    const [col, row] = [best % match.cols, Math.floor(best / match.cols)]
    // The top of a parabola through the peak and its neighbours.
    const fraction = (at: number, count: number, stride: number): number => {
      if (at === 0 || at === count - 1) return 0
      const [before, after] = [scores[best - stride], scores[best + stride]]
      return (after - before) / (2 * (2 * scores[best] - before - after) || 1)
    }
    return [
      area.left + col + fraction(col, match.cols, 1) - pattern.left,
      area.top + row + fraction(row, match.rows, match.cols) - pattern.top,
    ]
  })
}
