import type { PixelPoint } from '../frame'
import { readFace, type Face } from './face'
import { findGlint, type Glint } from './glint'
import { toneOf, type Tone } from './palette'
import { isInJaws } from './place'
import { Rays } from './rays'
import { Contrast } from './rgb'
import { fitRim, type RimFit } from './rim'
import { readSetting, type Setting } from './setting'
import { fromDisc, siteAt, Surroundings, type Scene, type Site } from './view'

/** Something fitted as a ball, with what was measured on it. */
export interface Candidate extends Site {
  readonly face: Face
  readonly tone: Tone
  readonly glint: Glint
  readonly setting: Setting
  readonly rim: RimFit
  readonly contrast: Contrast
  readonly around: Surroundings
  /** It stands on the slate in a pocket's jaws. Undefined if it may as well be lying down in the pocket. */
  readonly isOnLip: boolean | undefined
}

const rays = new Rays()

const MOST_FITS = 3
/** In radii: a fit that moves less than this has settled. */
const SETTLED = 0.04

/** Slides a ball's outline from `seed` onto the nearest round edge, allowing for what `others` hide. */
export function fitCandidate(scene: Scene, seed: PixelPoint, others: readonly Site[]): Candidate | undefined {
  const { camera, reader, cloth } = scene
  const contrast = new Contrast(cloth.at(seed))
  let site = siteAt(camera, seed)
  for (let fits = 1; ; fits++) {
    const around = new Surroundings(camera, site, others)
    const face = readFace(reader, site.outline, around, contrast)
    if (!face) return undefined
    rays.cast(reader, site.outline)
    const rim = fitRim(rays, face.colour, contrast.suitedTo(face.colour), around)
    site = siteAt(camera, fromDisc(site.outline, rim.shift))
    if (fits < MOST_FITS && Math.hypot(rim.shift.across, rim.shift.along) > SETTLED) continue
    const tone = toneOf(face.colour, contrast.cloth, site.outline.radiusPx)
    const setting = readSetting(rays, face.colour, rim, contrast, around)
    const glint = findGlint(scene, site, around, face.colour)
    const isOnLip = isInJaws(camera, site.centre) && scene.pockets?.coversCloth(site.centre)
    return { ...site, setting, face, tone, rim, contrast, around, glint, isOnLip }
  }
}
