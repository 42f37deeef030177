import type { BallOutline } from '../camera'
import type { Picture } from '../detect/look'
import { bilinear } from '../detect/rgb'
import { shaken } from '../detect/view'
import { chromaWidth } from '../frame'

/** Points each way, and the radii between them. */
const SIDE = 6
const SPACING_RADII = 0.42
const COUNT = SIDE * SIDE
/** A change of this share of a ball's contrast is worth a look: about a sixth of a radius of movement. */
const CHANGED = 0.2
/** Noise, shake and a neighbour's shadow change a ball's picture by less than this share, and its going by more. */
const GONE = 0.5

type Steadied = Pick<Picture, 'frame' | 'shake'>

const now = new Float32Array(3 * COUNT)

/** How a resting ball looked. While the picture there still matches, the ball costs nothing more. */
export class Template {
  private readonly levels = new Float32Array(3 * COUNT)
  private readonly contrast: number

  constructor(
    picture: Steadied,
    private readonly outline: BallOutline,
  ) {
    read(picture, outline, this.levels)
    this.contrast = this.levels.reduce((sum, level) => sum + level * level, 1e-6)
  }

  /** The squared difference that a change of exposure does not explain, against the ball's contrast. */
  difference(picture: Steadied): number {
    const { levels, contrast } = this
    read(picture, this.outline, now)
    let [both, seen] = [0, 0]
    for (let at = 0; at < now.length; at++) {
      both += now[at] * levels[at]
      seen += now[at] * now[at]
    }
    const gain = Math.min(1.25, Math.max(0.8, both / contrast))
    return (seen - 2 * gain * both + gain * gain * contrast) / contrast / CHANGED ** 2
  }

  /** Whether the picture has changed too little for the ball to have gone. */
  showsBall(picture: Steadied): boolean {
    return this.difference(picture) < (GONE / CHANGED) ** 2
  }
}

/** Each plane's levels, less their mean. */
function read({ frame, shake }: Steadied, outline: BallOutline, out: Float32Array): void {
  const { u, v, across, along } = shaken(outline, shake)
  const { luma, cb, cr, width, height } = frame
  const columns = chromaWidth(frame)
  const rows = cb.length / columns
  const scale = 1 / (1 << frame.chromaShift)
  for (let at = 0; at < COUNT; at++) {
    const a = ((at % SIDE) - (SIDE - 1) / 2) * SPACING_RADII
    const b = (Math.floor(at / SIDE) - (SIDE - 1) / 2) * SPACING_RADII
    const x = u + across.u * a + along.u * b
    const y = v + across.v * a + along.v * b
    out[at] = bilinear(luma, width, height, x, y)
    out[COUNT + at] = bilinear(cb, columns, rows, (x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5)
    out[2 * COUNT + at] = bilinear(cr, columns, rows, (x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5)
  }
  for (let from = 0; from < out.length; from += COUNT) {
    let sum = 0
    for (let at = from; at < from + COUNT; at++) sum += out[at]
    for (let at = from; at < from + COUNT; at++) out[at] -= sum / COUNT
  }
}
