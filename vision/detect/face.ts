import type { BallOutline } from '../camera'
import type { Rgb, RgbReader } from './rgb'
import { quantile } from '../statistics'
import type { DiscPoint, Surroundings } from './view'

/** In radii. The limb is left out, since it is dark and mixed with what lies behind, and so is the lamp's glint. */
const FACE = { inner: 0.35, outer: 0.8, spacing: 0.16 }

/** When only a ball's top shows, its glint takes up much of that. */
const BELOW_GLINT = 0.25

const POINTS: DiscPoint[] = []
for (let along = -FACE.outer; along <= FACE.outer; along += FACE.spacing) {
  for (let across = -FACE.outer; across <= FACE.outer; across += FACE.spacing) {
    const radius = Math.hypot(across, along)
    if (radius > FACE.inner && radius < FACE.outer - 1e-6) POINTS.push({ across, along })
  }
}

const channels = [0, 1, 2].map(() => new Float32Array(POINTS.length))

/** The colour inside a ball's outline. Undefined when the whole face is hidden. */
export function readFace(reader: RgbReader, outline: BallOutline, around: Surroundings): Rgb | undefined {
  const { u, v, across, along } = outline
  const [red, green, blue] = channels
  let count = 0
  for (const { across: a, along: b } of POINTS) {
    if (around.hides(a, b)) continue
    reader.read(u + across.u * a + along.u * b, v + across.v * a + along.v * b)
    red[count] = reader.red
    green[count] = reader.green
    blue[count++] = reader.blue
  }
  if (count === 0) return undefined
  const middle = (channel: Float32Array): number =>
    Math.max(0, Math.min(255, quantile(channel.slice(0, count), around.isBehind ? BELOW_GLINT : 0.5)))
  return [middle(red), middle(green), middle(blue)]
}
