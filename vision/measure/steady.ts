// Follows the rails from picture to picture, to take out the camera's shake and to find the table after a knock.
import { distanceMm } from '../../rules/balls'
import { pocketPoint } from '../../rules/table'
import type { Camera } from '../camera'
import type { YuvFrame, PixelPoint } from '../frame'
import { plus, type Matrix2 } from '../kalman'
import { CORNERS, type Rig } from '../rig'
import { findEdges, offsetOf, stepOf, type Edge } from './rail-edges'

/** People hide some of the rails. With less than this share of their edges in place, the table is not where it was. */
const LEAST_FOUND = 0.45
/** A knock along two rails leaves those in place, so this share must hold of the edges that face any one way. */
const LEAST_FOUND_ANY_WAY = 0.25
/** How far from the fit an edge may lie and still count: in a clean picture, for each standard error, and at most. */
const AGREES = { px: 0.8, errors: 2, mostPx: 2 }
/** A knocked camera is sought this far away, as a share of the picture's width. */
const SEARCH_SHARE = 0.04
/** The share of the table's length round a corner whose edges place it. */
const CORNER_SHARE = 0.2

interface Fit {
  readonly shift: PixelPoint
  /** The edges that agree with it. */
  readonly found: readonly Edge[]
}

export class Steadier {
  /** How far the picture lies from where the rig says. */
  shift: PixelPoint = { u: 0, v: 0 }
  private readonly edges: readonly Edge[]
  private readonly facing: Matrix2

  constructor(
    private readonly camera: Camera,
    frame: YuvFrame,
  ) {
    this.edges = findEdges(camera, frame)
    this.facing = facing(this.edges)
  }

  /** False if the table is not where it was. */
  follow(frame: YuvFrame): boolean {
    const { shift, found } = refine(frame, this.edges, this.shift)
    const isInPlace = found.length >= LEAST_FOUND * this.edges.length && !isLoose(facing(found), this.facing)
    if (isInPlace) this.shift = shift
    return isInPlace
  }

  /** The rig with each corner moved to where it now is; undefined if they cannot be found. `far` searches widely. */
  relocate(frame: YuvFrame, far: boolean): Rig | undefined {
    const { rig, table } = this.camera
    const corners = { ...rig.camera.corners }
    for (const name of CORNERS) {
      const near = this.edges.filter(
        ({ place }) => distanceMm(place, pocketPoint(table, name)) < CORNER_SHARE * table.length,
      )
      const { shift, found } = refine(frame, near, far ? search(frame, near) : this.shift)
      if (found.length <= ((1 + LEAST_FOUND) / 2) * near.length) return undefined
      corners[name] = [corners[name][0] + shift.u, corners[name][1] + shift.v]
    }
    return { ...rig, camera: { ...rig.camera, corners } }
  }
}

/** The sum of the normals' outer products, which says how well the edges fix a shift each way. */
function facing(edges: readonly Edge[]): Matrix2 {
  let [uu, uv, vv] = [0, 0, 0]
  for (const { normal } of edges) {
    uu += normal.u * normal.u
    uv += normal.u * normal.v
    vv += normal.v * normal.v
  }
  return [uu, uv, uv, vv]
}

/** Whether there is a way in which the edges that were found fix too little of what all of them would. */
function isLoose(found: Matrix2, all: Matrix2): boolean {
  const [uu, uv, , vv] = plus(found, all, -LEAST_FOUND_ANY_WAY)
  // The least eigenvalue, with one edge to spare for a picture that has few.
  return (uu + vv) / 2 - Math.hypot((uu - vv) / 2, uv) < -1
}

/** Iteratively reweighted least squares on how far each edge has moved along its normal. */
function refine(frame: YuvFrame, edges: readonly Edge[], start: PixelPoint): Fit {
  let { u, v } = start
  let found: Edge[] = []
  for (let round = 0, moved = 1; round < 6 && moved > 0.08; round++) {
    let uu = 0.5
    let vv = 0.5
    let uv = 0
    let ur = 0
    let vr = 0
    found = []
    for (const edge of edges) {
      const offset = offsetOf(frame, edge, u, v)
      if (offset === undefined) continue
      const { normal, errorPx } = edge
      const tolerance = Math.min(AGREES.mostPx ** 2, AGREES.px ** 2 + (AGREES.errors * errorPx) ** 2)
      const weight = AGREES.px ** 2 / (tolerance + offset ** 2)
      if (offset ** 2 < tolerance) found.push(edge)
      uu += weight * normal.u * normal.u
      uv += weight * normal.u * normal.v
      vv += weight * normal.v * normal.v
      ur += weight * normal.u * offset
      vr += weight * normal.v * offset
    }
    const [du, dv] = [vv * ur - uv * vr, uu * vr - uv * ur].map((value) => value / (uu * vv - uv * uv))
    u += du
    v += dv
    moved = Math.hypot(du, dv)
  }
  return { shift: { u, v }, found }
}

/** The shift at which the edges' steps are most as they were. */
function search(frame: YuvFrame, edges: readonly Edge[]): PixelPoint {
  const reach = 2 * Math.ceil((SEARCH_SHARE * frame.width) / 2)
  let best = { u: 0, v: 0, score: 0 }
  for (let v = -reach; v <= reach; v += 2) {
    for (let u = -reach; u <= reach; u += 2) {
      let score = 0
      for (const edge of edges) {
        const ratio = stepOf(frame, edge, u, v) / edge.step
        score += ratio > 1 ? 1 / ratio : Math.max(0, ratio)
      }
      if (score > best.score) best = { u, v, score }
    }
  }
  return best
}
