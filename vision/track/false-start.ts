import { distanceMm } from '../../rules/balls'
import type { Sample } from './track'

/** A ball that draws near in the picture shifts a resting one's reading by up to this much. */
const WAVER_PX = 1.5

/** Drops the readings in which a ball only wavered in its place, before the blow that sent it off. */
export function withoutFalseStart(samples: readonly Sample[], pixelMm: number, frameS: number): readonly Sample[] {
  const [origin] = samples
  const gone = samples.findIndex((sample) => distanceMm(sample, origin) > WAVER_PX * pixelMm)
  const next = samples.at(gone + 1)
  if (gone < 2 || !next || samples.slice(1, gone + 2).some(({ resting }) => resting)) return samples
  const stepMm = distanceMm(samples[gone], next)
  if (stepMm < WAVER_PX * pixelMm) return samples
  const leftAt = samples[gone].t - (distanceMm(samples[gone], origin) * (next.t - samples[gone].t)) / stepMm
  const still = samples.findLastIndex(({ t }, i) => i < gone && t < leftAt - frameS / 2)
  return still > 0 ? [{ ...origin, t: samples[still].t }, ...samples.slice(still + 1)] : samples
}
