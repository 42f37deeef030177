import type { PixelPoint } from '../frame'
import { fitCandidate } from './candidate'
import { typicalGloss, weigh } from './evidence'
import type { Scene, Site } from './view'

/** Well short of a ball's evidence, since a glance starts from a rough place and knows less of its neighbours. */
const WORTH_A_LOOK = -3

/** Whether a ball may lie at one place, without the cost of finding them all. */
export function mayBeBall(scene: Scene, seed: PixelPoint, known: readonly Site[]): boolean {
  const candidate = fitCandidate(scene, seed, known)
  return candidate !== undefined && weigh(scene.camera, typicalGloss([]), candidate).promise > WORTH_A_LOOK
}
