import { length } from '../maths'
import type { Limb } from './scene'
import { shadowSprites, thrownBy } from './shadow-sprite'
import { tilesAlong, type Sprite, type Tile } from './tile'
import type { View } from './view'

const CREASE_MM = 30
/** Anything higher, such as a back, casts a shadow too diffuse to show. */
const HIGHEST_SHADOW_MM = 260

export function limbSprites(view: View, limb: Limb): Sprite[] {
  return [...limbShadow(view, limb), ...limbBody(view, limb)]
}

function limbShadow(view: View, { from, to, radii, opacity }: Limb): Sprite[] {
  const radius = (radii[0] + radii[1]) / 2
  const height = (from[2] + to[2]) / 2
  if (height < 0 || height > HIGHEST_SHADOW_MM) return []
  const lamp = view.lighting.lamps[1]
  const softness = 6 + 0.13 * height
  const depth = 0.36 * opacity * Math.min(1, radius / softness) * (1 - (height / HIGHEST_SHADOW_MM) ** 2)
  return shadowSprites(view, { from: thrownBy(lamp, from), to: thrownBy(lamp, to), radius, softness, depth })
}

function limbBody(view: View, { from, to, radii, rgb, creases, opacity }: Limb): Sprite[] {
  const start = view.disc(from, radii[0])
  const end = view.disc(to, radii[1])
  if (!start || !end) return []
  const spanCreases = length(to[0] - from[0], to[1] - from[1]) / CREASE_MM
  const [startLight, endLight] = [from, to].map(([x, y]) => view.lighting.at(x, y))
  // Skin and wood are lit through at the edges; cloth falls into shadow.
  const rim = creases ? 0.5 : 0.66
  // prettier-ignore
  const paint = ({ calls, addresses, left, top }: Tile): void =>
    calls.paintLimb(
      addresses.tile, addresses.lattice, start.u - left, start.v - top, end.u - start.u, end.v - start.v,
      start.radiusPx, end.radiusPx, radii[0], radii[1], from[2], to[2], startLight, endLight,
      rgb[0], rgb[1], rgb[2], opacity, rim, creases, spanCreases,
    )
  return [{ tiles: tilesAlong(view, start, end), layer: 1000 + (from[2] + to[2]) / 2, paint }]
}
