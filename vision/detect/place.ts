import { distanceMm, type TablePoint } from '../../rules/balls'
import { POCKETS, pocketPoint } from '../../rules/table'
import type { Camera } from '../camera'
import type { Candidate } from './candidate'
import { COSINES, RAYS, SINES } from './rays'
import { insetMm } from './search-grid'
import { clothShare } from './setting'
import { ramp } from '../statistics'
import { toDisc } from './view'

/** Radii from a pocket within which a ball may be in its jaws, and within which its hole may lie beside a ball. */
const POCKET_RADII = { jaws: 3.2, beside: 5 }
/** Radii inside the cushion nose. A ball on the cushion is at 1; the rest allows for a rig that is a little off. */
const CUSHION_INSET = { possible: 0.4, impossible: -0.6 }
/** Radii inside the nose line between which a ball in the jaws comes to be over the hole on some tables. */
const LIP_INSET = { safe: 1.2, doubtful: 0.5 }
/** Radii inside the nose line between which even the deepest-set pocket has begun. */
const HOLE_INSET = { possible: -1.1, impossible: -2 }
/** How far down a ball is lit, seen from 35 and from 43 degrees above the bed. Steeper views see into a pocket. */
const LOW_VIEW = { low: -0.465, steep: -0.52 }
const PLACE_ODDS = { impossible: -20, onTheLip: -1.5, cluttered: -4 }

/** A ball cannot lie in a cushion. In the jaws, one that has not dropped has cloth along its near side. */
export function placeClue(camera: Camera, { centre, outline, setting, around }: Candidate): number {
  const inset = insetRadii(camera, centre)
  const pocket = pocketWithin(camera, centre, POCKET_RADII.jaws)
  if (!pocket) return PLACE_ODDS.impossible * ramp(inset, CUSHION_INSET.possible, CUSHION_INSET.impossible)
  const nearer = { x: centre.x - Math.sign(pocket.x), y: centre.y - Math.sign(pocket.y) }
  const inward = toDisc(outline, camera.toPixel(nearer))
  const isNear = (ray: number): boolean => COSINES[ray] * inward.across + SINES[ray] * inward.along >= 0
  // From a low camera the near side of a ball in a far pocket is its dark underside, and says nothing.
  const litShare = SINES.filter((sine, ray) => isNear(ray) && sine >= around.litDownTo).length / (RAYS / 2)
  const telling = Math.max(ramp(litShare, 0.3, 0.8), ramp(around.litDownTo, LOW_VIEW.low, LOW_VIEW.steep))
  const offCloth = ramp(clothShare(setting, isNear), 0.85, 0.2) * telling
  const dropped = PLACE_ODDS.impossible * Math.max(offCloth, ramp(inset, HOLE_INSET.possible, HOLE_INSET.impossible))
  return ramp(inset, LIP_INSET.safe, LIP_INSET.doubtful) * (PLACE_ODDS.onTheLip + dropped)
}

/** False in a cushion or beyond it, where there is no need to look. */
export function couldHoldBall(camera: Camera, centre: TablePoint): boolean {
  return insetRadii(camera, centre) > 0 || isInJaws(camera, centre)
}

export function isInJaws(camera: Camera, centre: TablePoint): boolean {
  return pocketWithin(camera, centre, POCKET_RADII.jaws) !== undefined
}

/** The share of a ball's surroundings that may be other things without comment, and more beside a cushion's shadow. */
const CLUTTER = { usual: 0.2, byCushion: 0.5, range: 0.4, cushionRadii: 2 }

/** A knuckle or a wrist has the rest of the player round it, where a ball has cloth. */
export function clutterClue(camera: Camera, { centre, setting }: Candidate): number {
  if (pocketWithin(camera, centre, POCKET_RADII.beside)) return 0
  const usual = insetRadii(camera, centre) < CLUTTER.cushionRadii ? CLUTTER.byCushion : CLUTTER.usual
  return PLACE_ODDS.cluttered * ramp(setting.cluttered, usual, usual + CLUTTER.range)
}

function insetRadii(camera: Camera, centre: TablePoint): number {
  return insetMm(camera, centre) / (camera.table.ballDiameter / 2)
}

function pocketWithin({ table }: Camera, centre: TablePoint, radii: number): TablePoint | undefined {
  const pockets = POCKETS.map((pocket) => pocketPoint(table, pocket))
  return pockets.find((pocket) => distanceMm(centre, pocket) < (radii * table.ballDiameter) / 2)
}
