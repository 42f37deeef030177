import type { BallOutline } from '../camera'
import type { Contrast, RgbReader } from './rgb'

export const RAYS = 32
export const COSINES = Float32Array.from({ length: RAYS }, (_, ray) => Math.cos((2 * Math.PI * ray) / RAYS))
export const SINES = Float32Array.from({ length: RAYS }, (_, ray) => Math.sin((2 * Math.PI * ray) / RAYS))
export const SAMPLES = 11
/** The sample that lies on the outline. */
const ON_RIM = 5

/** Between samples: a tenth of the radius, or more on a small ball, whose edge is blurred over a few pixels. */
const SPACING = { radii: 0.1, leastPx: 1.1, mostRadii: 0.16 }

/** The colours along rays that cross a ball's outline. A sample's index is `ray * SAMPLES + step`. */
export class Rays {
  /** In radii. */
  spacing = SPACING.radii
  readonly red = new Float32Array(RAYS * SAMPLES)
  readonly green = new Float32Array(RAYS * SAMPLES)
  readonly blue = new Float32Array(RAYS * SAMPLES)

  cast(reader: RgbReader, { u, v, across, along, radiusPx }: BallOutline): void {
    this.spacing = Math.min(SPACING.mostRadii, Math.max(SPACING.radii, SPACING.leastPx / radiusPx))
    for (let ray = 0, at = 0; ray < RAYS; ray++) {
      const du = across.u * COSINES[ray] + along.u * SINES[ray]
      const dv = across.v * COSINES[ray] + along.v * SINES[ray]
      for (let step = 0; step < SAMPLES; step++, at++) {
        const radius = this.radiusAt(step)
        reader.read(u + du * radius, v + dv * radius)
        this.red[at] = reader.red
        this.green[at] = reader.green
        this.blue[at] = reader.blue
      }
    }
  }

  radiusAt(step: number): number {
    return 1 + (step - ON_RIM) * this.spacing
  }

  contrastBetween(contrast: Contrast, a: number, b: number): number {
    return contrast.of(this.red[a] - this.red[b], this.green[a] - this.green[b], this.blue[a] - this.blue[b])
  }
}
