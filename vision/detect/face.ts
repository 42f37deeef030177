import type { BallOutline } from '../camera'
import type { Chord } from './around'
import type { Rgb, RgbReader } from './rgb'
import { quantile } from '../statistics'
import type { DiscPoint, Surroundings } from './view'

/** In radii. The limb is left out, since it is dark and mixed with what lies behind, and so is the lamp's glint. */
const FACE = { inner: 0.35, outer: 0.8, spacing: 0.16 }

/** When only a ball's top shows, its glint takes up much of that. */
const BELOW_GLINT = 0.25

/** In radii: half a cue's width, with its blur. */
const CHORD_REACH = 0.35
/** What seems to leave less of a face clear is no cue, but a pack of balls round it. */
const LEAST_CLEAR = 0.25

const POINTS: DiscPoint[] = []
for (let along = -FACE.outer; along <= FACE.outer; along += FACE.spacing) {
  for (let across = -FACE.outer; across <= FACE.outer; across += FACE.spacing) {
    const radius = Math.hypot(across, along)
    if (radius > FACE.inner && radius < FACE.outer - 1e-6) POINTS.push({ across, along })
  }
}

const channels = [0, 1, 2].map(() => new Float32Array(POINTS.length))

/** The colour inside a ball's outline. Undefined when the whole face is hidden. */
export function readFace(
  reader: RgbReader,
  outline: BallOutline,
  around: Surroundings,
  chords: readonly Chord[],
): Rgb | undefined {
  const { u, v, across, along } = outline
  const [red, green, blue] = channels
  const shown = POINTS.filter((point) => !around.hides(point.across, point.along))
  const clear = shown.filter((point) => !chords.some((chord) => isUnder(chord, point.across, point.along)))
  let count = 0
  for (const { across: a, along: b } of clear.length > LEAST_CLEAR * shown.length ? clear : shown) {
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

function isUnder([from, to]: Chord, across: number, along: number): boolean {
  const [a, b] = [to.across - from.across, to.along - from.along]
  return Math.abs(a * (along - from.along) - b * (across - from.across)) < CHORD_REACH * Math.hypot(a, b)
}
