// Follows the rails from picture to picture, to take out the camera's shake and to find the table after a knock.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { pocketPoint } from '../../rules/table'
import type { Camera } from '../camera'
import { shiftAt, STEADY, type Shake } from '../detect/view'
import type { YuvFrame } from '../frame'
import { plus, type Matrix2 } from '../kalman'
import { apply, inverse } from '../matrix'
import { distanceToSegment } from '../plane'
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
/** As many edges as say that a shift or a zoom has not changed. Those of one corner cannot tell the two apart. */
const DAMPING = 0.5
const ZOOM_DAMPING = { table: DAMPING, corner: 1e6 }

/** Noise loses an edge here and there, and a body all of those behind it. */
const BODY = { halfWidthMm: 120, leastEdges: 3 }

/** An edge that is missing for longer lies under a towel, or was part of somebody in the first picture. */
const STANDS_S = 20

interface Fit {
  readonly shake: Shake
  /** The edges that agree with it. */
  readonly found: readonly Edge[]
}

export class Steadier {
  shake = STEADY
  private readonly edges: readonly Edge[]
  private readonly facing: Matrix2
  /** When each edge was last in place, and the time of the last picture in which the table was. */
  private readonly foundAt = new Map<Edge, number>()
  private t = -Infinity

  constructor(
    private readonly camera: Camera,
    frame: YuvFrame,
  ) {
    this.edges = findEdges(camera, frame)
    this.facing = facing(this.edges)
  }

  /** False if the table is not where it was. */
  follow(frame: YuvFrame): boolean {
    const { shake, found } = refine(frame, this.edges, this.shake, ZOOM_DAMPING.table)
    const isInPlace = found.length >= LEAST_FOUND * this.edges.length && !isLoose(facing(found), this.facing)
    if (!isInPlace) return false
    this.shake = shake
    this.t = frame.t
    for (const edge of found) this.foundAt.set(edge, frame.t)
    return true
  }

  /** Where somebody hides the rail. That shows whatever they wear. */
  hiddenRail(): TablePoint[] {
    const { edges, foundAt, t } = this
    const isHidden = (edge: Edge): boolean => {
      const missingS = t - (foundAt.get(edge) ?? -Infinity)
      return missingS > 0 && missingS < STANDS_S
    }
    const isHiddenRound = (middle: Edge): boolean => {
      const stretch = edges.filter((edge) => distanceMm(edge.place, middle.place) < BODY.halfWidthMm)
      return stretch.length >= BODY.leastEdges && stretch.every(isHidden)
    }
    return edges.filter((edge) => isHidden(edge) && isHiddenRound(edge)).map(({ place }) => place)
  }

  /** The part of that which is between the camera and a place. */
  railHiddenBefore(place: TablePoint): TablePoint[] {
    return this.hiddenRail().filter((at) => distanceToSegment(at, place, this.camera.nadir) < BODY.halfWidthMm)
  }

  /** The rig with each corner moved to where it now is; undefined if they cannot be found. `far` searches widely. */
  relocate(frame: YuvFrame, far: boolean): Rig | undefined {
    const { rig, table } = this.camera
    const corners = { ...rig.camera.corners }
    for (const name of CORNERS) {
      const near = this.edges.filter(
        ({ place }) => distanceMm(place, pocketPoint(table, name)) < CORNER_SHARE * table.length,
      )
      const { shake, found } = refine(frame, near, far ? search(frame, near) : this.shake, ZOOM_DAMPING.corner)
      if (found.length <= ((1 + LEAST_FOUND) / 2) * near.length) return undefined
      const [u, v] = corners[name]
      const shift = shiftAt(shake, { u, v })
      corners[name] = [u + shift.u, v + shift.v]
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
function refine(frame: YuvFrame, edges: readonly Edge[], start: Shake, zoomDamping: number): Fit {
  let shake = start
  let found: Edge[] = []
  // The zoom is solved for in pixels at the picture's side, about its middle.
  const [middleU, middleV] = [frame.width / 2, frame.height / 2]
  for (let round = 0, moved = 1; round < 6 && moved > 0.08; round++) {
    const sum = { uu: DAMPING, vv: DAMPING, zz: zoomDamping, uv: 0, uz: 0, vz: 0, ur: 0, vr: 0, zr: 0 }
    found = []
    for (const edge of edges) {
      const shift = shiftAt(shake, edge)
      const offset = offsetOf(frame, edge, shift.u, shift.v)
      if (offset === undefined) continue
      const { u, v } = edge.normal
      const z = (u * (edge.u - middleU) + v * (edge.v - middleV)) / middleU
      const tolerance = Math.min(AGREES.mostPx ** 2, AGREES.px ** 2 + (AGREES.errors * edge.errorPx) ** 2)
      const weight = AGREES.px ** 2 / (tolerance + offset ** 2)
      if (offset ** 2 < tolerance) found.push(edge)
      sum.uu += weight * u * u
      sum.uv += weight * u * v
      sum.uz += weight * u * z
      sum.vv += weight * v * v
      sum.vz += weight * v * z
      sum.zz += weight * z * z
      sum.ur += weight * u * offset
      sum.vr += weight * v * offset
      sum.zr += weight * z * offset
    }
    const normal = inverse([
      [sum.uu, sum.uv, sum.uz],
      [sum.uv, sum.vv, sum.vz],
      [sum.uz, sum.vz, sum.zz],
    ])
    const [du, dv, dz] = apply(normal, [sum.ur, sum.vr, sum.zr])
    const zoom = dz / middleU
    shake = { u: shake.u + du - zoom * middleU, v: shake.v + dv - zoom * middleV, zoom: shake.zoom + zoom }
    moved = Math.hypot(du, dv, dz)
  }
  return { shake, found }
}

/** The shift at which the edges' steps are most as they were. */
function search(frame: YuvFrame, edges: readonly Edge[]): Shake {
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
  return { u: best.u, v: best.v, zoom: 0 }
}
