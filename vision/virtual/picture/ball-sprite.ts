import { cross, dot, norm, scaled, unit, type Vector3 } from '../../matrix'
import { clamp } from '../../statistics'
import { length, mix, smoothStep } from '../maths'
import { BALL_RGB, type Rgb } from './look'
import type { SceneBall } from './scene'
import { shadowSprites, thrownBy } from './shadow-sprite'
import { TILE_PX } from './square'
import { tilesAlong, type Sprite, type Tile } from './tile'
import type { View } from './view'

/** A lens blurs an edge over a little more than a pixel. */
const EDGE_PX = 1.3
/** A streak is built from copies of the ball no further apart than this. */
const STREAK_STEP_PX = 1.2
const MOST_COPIES = 40
/** A lamp's reflection, in ball radii. */
const GLINT_RADIUS = 0.13
/** A potted ball fades into the dark by the time its centre is this far below the bed. */
export const OUT_OF_SIGHT_MM = 130

export function ballSprites(view: View, cloth: Rgb, ball: SceneBall): Sprite[] {
  return [...ballShadows(view, ball.path), new BallSprite(view, cloth, ball)]
}

function ballShadows(view: View, path: readonly Vector3[]): Sprite[] {
  const radius = view.camera.table.ballDiameter / 2
  // A moving shadow fades toward its ends, so it is drawn over the middle half of the path.
  const [from, to] = [path[path.length >> 2], path[path.length - 1 - (path.length >> 2)]]
  const presence = smoothStep(0, radius, to[2]) / (1 + length(to[0] - from[0], to[1] - from[1]) / (1.5 * radius))
  const lift = Math.max(0, to[2] - radius)
  const beneath = { from: [from[0], from[1], 0], to: [to[0], to[1], 0] } as const
  const contact = {
    ...beneath,
    radius: 0.95 * radius,
    softness: 0.45 * radius,
    depth: (0.6 * presence) / (1 + lift / 9),
  }
  const cast = view.lighting.lamps.map((lamp) => {
    const steepness = lamp[2] / norm([to[0] - lamp[0], to[1] - lamp[1], lamp[2]])
    const depth = 0.3 * presence * steepness ** 2
    return { from: thrownBy(lamp, from), to: thrownBy(lamp, to), radius, softness: 0.3 * radius + 0.1 * lift, depth }
  })
  return [contact, ...cast].flatMap((shadow) => shadowSprites(view, shadow))
}

/** Shading is worked in the ball's own axes: across the picture, along it, and toward the lens. */
class BallSprite implements Sprite {
  readonly tiles: readonly number[]
  readonly layer: number
  private readonly copies: { readonly u: number; readonly v: number; readonly z: number }[]
  /** Takes pixels from the centre to the unit disc. */
  private readonly toDisc: readonly number[]
  private readonly radiusMm: number
  private readonly radiusPx: number
  private readonly reachPx: number
  private readonly up: Vector3
  private readonly key: Vector3
  private readonly glints: readonly Vector3[]
  private readonly light: number
  private readonly rgb: Rgb

  constructor(
    view: View,
    private readonly cloth: Rgb,
    { colour, path }: SceneBall,
  ) {
    const { camera, lighting } = view
    const [x, y, z] = path[path.length >> 1]
    const { across, along, radiusPx } = camera.outline({ x, y })
    this.radiusMm = camera.table.ballDiameter / 2
    const zoom = (camera.lens[2] - this.radiusMm) / (camera.lens[2] - z)
    const area = (across.u * along.v - across.v * along.u) * zoom
    this.toDisc = [along.v / area, -along.u / area, -across.v / area, across.u / area]
    this.radiusPx = radiusPx * zoom
    this.reachPx = zoom * Math.max(length(across.u, across.v), length(along.u, along.v)) + EDGE_PX
    this.rgb = BALL_RGB[colour]
    this.light = mix(lighting.at(x, y), 1, 0.4) * smoothStep(-OUT_OF_SIGHT_MM, this.radiusMm, z)

    const toLens: Vector3 = [camera.lens[0] - x, camera.lens[1] - y, camera.lens[2] - z]
    const facing = unit(toLens)
    const sideways = length(facing[0], facing[1]) < 1e-9 ? ([1, 0, 0] as const) : unit([-facing[1], facing[0], 0])
    const upward = cross(facing, sideways)
    const local = (world: Vector3): Vector3 => [dot(world, sideways), dot(world, upward), dot(world, facing)]
    const lamps = lighting.lamps.map((lamp) => local(unit([lamp[0] - x, lamp[1] - y, lamp[2] - z])))
    this.up = local([0, 0, 1])
    this.key = unit(
      lamps.reduce((sum, lamp) => [sum[0] + lamp[0], sum[1] + lamp[1], sum[2] + lamp[2]], scaled(this.up, 2)),
    )
    this.glints = lamps.map((lamp) => unit([lamp[0], lamp[1], lamp[2] + 1]))
    this.layer = -norm(toLens)

    const points = path.map((point) => ({ ...camera.toPixel({ x: point[0], y: point[1] }, point[2]), z: point[2] }))
    const legs = points.map((point, index) => [points[Math.max(0, index - 1)], point])
    const travelPx = legs.reduce((sum, [a, b]) => sum + length(b.u - a.u, b.v - a.v), 0)
    const count = clamp(Math.ceil(travelPx / STREAK_STEP_PX), 1, MOST_COPIES)
    this.copies = Array.from({ length: count }, (_, copy) => {
      const place = ((copy + 0.5) / count) * (points.length - 1)
      const [a, b] = [points[Math.floor(place)], points[Math.ceil(place)]]
      return { u: mix(a.u, b.u, place % 1), v: mix(a.v, b.v, place % 1), z: mix(a.z, b.z, place % 1) }
    })
    const swept = legs.map((leg) => leg.map(({ u, v }) => ({ u, v, radiusPx: this.reachPx })))
    this.tiles = [...new Set(swept.flatMap(([a, b]) => tilesAlong(view, a, b)))]
  }

  paint(tile: Tile): void {
    SUMS.fill(0)
    for (const copy of this.copies) this.expose(tile, copy.u - tile.left, copy.v - tile.top, copy.z)
    const share = 1 / this.copies.length
    for (let at = 0; at < TILE_PX * TILE_PX; at++) {
      const cover = SUMS[5 * at + 3] * share
      if (cover === 0) continue
      tile.blend(at, SUMS[5 * at] * share, SUMS[5 * at + 1] * share, SUMS[5 * at + 2] * share, cover)
      if (cover > 0.5) tile.heights[at] = SUMS[5 * at + 4]
    }
  }

  /** Adds one sharp copy of the ball, centred at (u, v) within the tile, to SUMS. */
  private expose(tile: Tile, u: number, v: number, z: number): void {
    const { toDisc, reachPx, up, key, rgb, cloth, light } = this
    const glintSquare = GLINT_RADIUS ** 2 + (0.9 / this.radiusPx) ** 2
    const glintPeak = (330 * GLINT_RADIUS ** 2) / glintSquare
    for (let row = Math.max(0, Math.ceil(v - reachPx)); row < TILE_PX && row <= v + reachPx; row++) {
      for (let column = Math.max(0, Math.ceil(u - reachPx)); column < TILE_PX && column <= u + reachPx; column++) {
        const a = toDisc[0] * (column - u) + toDisc[1] * (row - v)
        const b = toDisc[2] * (column - u) + toDisc[3] * (row - v)
        const cover = Math.min(1, ((1 - length(a, b)) * this.radiusPx) / EDGE_PX + 0.5)
        if (cover <= 0) continue
        const c = Math.sqrt(Math.max(0.03, 1 - a * a - b * b))
        const rise = a * up[0] + b * up[1] + c * up[2]
        const at = row * TILE_PX + column
        const height = z + rise * this.radiusMm
        if (height < tile.heights[at]) continue
        const diffuse = 0.53 + 0.55 * Math.max(0, a * key[0] + b * key[1] + c * key[2])
        // Toward its edge a polished ball mirrors the cloth.
        const mirror = 0.3 * (1 - c) ** 2 * clamp(1 - 2 * c * rise + up[2], 0, 1)
        let glint = 0
        for (const half of this.glints) {
          const fade = 1 - ((a - half[0]) ** 2 + (b - half[1]) ** 2) / (2 * glintSquare)
          if (fade > 0) glint += glintPeak * fade * fade
        }
        for (let channel = 0; channel < 3; channel++) {
          const level = light * (mix(rgb[channel] * diffuse, cloth[channel], mirror) + glint)
          SUMS[5 * at + channel] += cover * Math.min(level, 280)
        }
        SUMS[5 * at + 3] += cover
        SUMS[5 * at + 4] = height
      }
    }
  }
}

/** For each pixel of a tile: red, green, blue and cover summed over the copies, and the ball's height. */
const SUMS = new Float32Array(5 * TILE_PX * TILE_PX)
