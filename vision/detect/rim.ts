import { EDGES, fitCircle, type Circle, type Edges } from './circle'
import { COSINES, RAYS, SAMPLES, SINES, type Rays } from './rays'
import type { Contrast, Rgb } from './rgb'
import type { Surroundings } from './view'

/** An edge that makes this share of the ball's contrast with the cloth counts half; the seam between two reds does. */
const HALF_EDGE_SHARE = 0.12
/** Steps in contrast below this are noise. */
const NOISE_CONTRAST = 0.012
/** A black ball is told from a pocket by steps that are small beside its contrast with the cloth, but not below this. */
const DARK_CONTRAST = 0.1
/** What any other change of colour counts for: a ball's limb, a shadow or a pocket may turn the rim's edge round. */
const ANY_EDGE = 0.6
/** An edge leaves the ball's colour and nears the cloth's. Without the second, shading and glints look like edges. */
const CLOTH_PULL = 0.45

/** The circle that best fits a ball's edges, in the frame of the outline that it started from. */
export interface RimFit extends Circle {
  /** For each ray, 0 to 1: how surely an edge runs along the circle there. NaN where the rim is hidden. */
  readonly support: Float32Array
}

/** For each sample, how far the colour has gone from the ball's toward the cloth's. */
const profile = new Float32Array(RAYS * SAMPLES)
const rises = new Float32Array(SAMPLES)
const edges: Edges = { radius: new Float32Array(RAYS * EDGES), weight: new Float32Array(RAYS * EDGES) }

export function fitRim(rays: Rays, colour: Rgb, contrast: Contrast, around: Surroundings): RimFit {
  const { cloth } = contrast
  const { red, green, blue } = rays
  const [ballRed, ballGreen, ballBlue] = colour
  const [clothRed, clothGreen, clothBlue] = cloth
  const standsOut = Math.min(contrast.between(colour, cloth), contrast.of(...colour) + DARK_CONTRAST)
  const support = new Float32Array(RAYS)
  for (let ray = 0, at = 0; ray < RAYS; ray++) {
    for (let step = 0; step < SAMPLES; step++, at++) {
      const fromBall = contrast.of(red[at] - ballRed, green[at] - ballGreen, blue[at] - ballBlue)
      const fromCloth = contrast.of(red[at] - clothRed, green[at] - clothGreen, blue[at] - clothBlue)
      profile[at] = fromBall * (1 - CLOTH_PULL) - fromCloth * CLOTH_PULL
    }
  }
  edges.weight.fill(0)
  for (let ray = 0; ray < RAYS; ray++) {
    if (around.hides(COSINES[ray], SINES[ray])) support[ray] = NaN
    else findEdges(rays, ray, contrast, HALF_EDGE_SHARE * standsOut + NOISE_CONTRAST)
  }
  return { ...fitCircle(edges, support, rays.spacing), support }
}

/** Where the colour changes fastest along one ray, weighted by how steep that is and how square to the ray. */
function findEdges(rays: Rays, ray: number, contrast: Contrast, halfEdge: number): void {
  const start = ray * SAMPLES
  const before = ((ray + RAYS - 1) % RAYS) * SAMPLES
  const after = ((ray + 1) % RAYS) * SAMPLES
  for (let step = 1, at = start + 1; step < SAMPLES - 1; step++, at++) {
    rises[step] = Math.max(profile[at + 1] - profile[at - 1], ANY_EDGE * rays.contrastBetween(contrast, at - 1, at + 1))
  }
  let found = 0
  let steepest = 0
  for (let step = 2; step < SAMPLES - 2 && found < EDGES; step++) {
    const inner = rises[step - 1]
    const rise = rises[step]
    const outer = rises[step + 1]
    if (rise < inner || rise <= outer) continue
    const radius = rays.radiusAt(step + (0.5 * (inner - outer)) / (inner - 2 * rise + outer))
    const turn = Math.max(
      Math.abs(profile[after + step] - profile[before + step]),
      ANY_EDGE * rays.contrastBetween(contrast, before + step, after + step),
    )
    const sideways = (turn * rays.spacing * RAYS) / (2 * Math.PI * radius)
    // A rim is the first strong edge on the way out; what follows a stronger one is a shadow's.
    steepest = Math.max(steepest, rise)
    const square = (rise * rise) / (rise * rise + sideways * sideways + halfEdge * halfEdge)
    edges.radius[ray * EDGES + found] = radius
    edges.weight[ray * EDGES + found++] = (square * rise) / steepest
  }
}
