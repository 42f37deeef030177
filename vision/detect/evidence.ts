import { COLOURS } from '../../rules/balls'
import type { Camera } from '../camera'
import type { Candidate } from './candidate'
import { looksBlack, looksRed, misfit, PALETTE } from './palette'
import { clutterClue, placeClue } from './place'
import { COSINES, RAYS, SINES } from './rays'
import { clothShare } from './setting'
import { median, ramp } from '../statistics'

/** The evidence at which a candidate is taken for a ball. */
export const ENOUGH_EVIDENCE = 2

export interface Weighed extends Candidate {
  /** Roughly the log odds that this is a ball on the table: over 10 for a clean one, below 0 for clutter. */
  readonly evidence: number
  /** The evidence if the red beyond this red's rim turned out to be more balls. */
  readonly promise: number
}

/** `gloss` is the strength of glint that balls show in this picture. */
export function weigh(camera: Camera, gloss: number, candidate: Candidate): Weighed {
  const evidence = Object.values(clues(camera, gloss, candidate)).reduce((sum, clue) => sum + clue)
  const mayBeInPack = looksRed(candidate.tone) && glintClue(candidate, gloss) >= 0
  const allowance = mayBeInPack ? Math.max(0, rimClue(candidate, true) - rimClue(candidate, false)) : 0
  return { ...candidate, evidence, promise: evidence + allowance }
}

/** Each clue's share of the evidence, by name. */
export function clues(camera: Camera, gloss: number, candidate: Candidate): Record<string, number> {
  const glint = glintClue(candidate, gloss)
  return {
    rim: rimClue(candidate, false),
    hole: holeClue(candidate, glint),
    size: sizeClue(candidate),
    glint,
    alone: aloneClue(candidate, glint),
    face: faceClue(candidate),
    shadow: shadowClue(candidate, glint),
    colour: colourClue(candidate),
    clutter: clutterClue(camera, candidate),
    place: placeClue(camera, candidate),
  }
}

/** Where a ray looks for a neighbouring ball, in radii. */
const JUST_OUTSIDE = 1.22
/** The support that fingers, folds and shadows give by chance, and the less that the seam between two balls gives. */
const CHANCE_SUPPORT = { open: 0.45, seam: 0.25 }
/** Log odds for a whole rim's worth of each. */
const RIM_ODDS = { open: 20, seam: 10, leak: -8 }
/** A rim that is worse than chance counts against a ball this many times over, so that no glint alone makes one. */
const BAD_RIM_GAIN = 1.5

/** A ball has an edge all round, and its colour stops there unless another ball lies next to it. */
function rimClue({ rim: { support, leak }, around }: Candidate, inPack: boolean): number {
  let sum = 0
  let lit = 0
  for (let ray = 0; ray < RAYS; ray++) {
    if (SINES[ray] >= around.litDownTo) lit++
    if (Number.isNaN(support[ray])) continue
    const touches = around.isOtherBall(COSINES[ray] * JUST_OUTSIDE, SINES[ray] * JUST_OUTSIDE)
    const seam = touches ? 1 : inPack ? leak[ray] : 0
    sum += seam * RIM_ODDS.seam * Math.max(0, support[ray] - CHANCE_SUPPORT.seam)
    sum += (1 - seam) * (RIM_ODDS.open * (support[ray] - CHANCE_SUPPORT.open) + RIM_ODDS.leak * leak[ray])
  }
  return (sum * (sum < 0 ? BAD_RIM_GAIN : 1)) / Math.sqrt(lit * RAYS)
}

/** Glint odds between which a dark shape in the jaws goes from the hole itself to a ball in front of it. */
const GLINT_ON_LIP = { none: 0.5, sure: 2 }
/** For the rim that the hole swallows. A black in the pocket can borrow the hole's own edge, so less if unsure. */
const SWALLOWED_RIM_ODDS = { onLip: 7.5, unsure: 4.5 }

/** A black on the lip has no edge against the hole, but it glints, as a sleeve there does not. */
function holeClue(candidate: Candidate, glintOdds: number): number {
  if (candidate.isOnLip === false || !looksBlack(candidate.tone)) return 0
  const swallowed = ramp(rimClue(candidate, true) - rimClue(candidate, false), 0, 1.5)
  const odds = candidate.isOnLip ? SWALLOWED_RIM_ODDS.onLip : SWALLOWED_RIM_ODDS.unsure
  return odds * swallowed * ramp(glintOdds, GLINT_ON_LIP.none, GLINT_ON_LIP.sure)
}

/** A ball's dark limb makes it look a little small. */
const APPARENT_RADIUS = { typical: 0.97, spread: 0.08 }

function sizeClue({ rim }: Candidate): number {
  return -0.5 * ((rim.radius - APPARENT_RADIUS.typical) / APPARENT_RADIUS.spread) ** 2
}

/** Glint strengths: what a crisp picture shows, and the range over which diffuse light makes glints useless. */
const GLOSS = { crisp: 0.5, matte: 0.05, telling: 0.15 }
/** Shares of the picture's gloss between which a glint goes from absent to sure. */
const GLINT_SHARE = { absent: 0.06, sure: 0.7 }
/** Radii from its expected place between which a glint loses half its worth: it may belong to a ball alongside. */
const GLINT_OFFSET = { near: 0.2, far: 0.4 }
const GLINT_ODDS = 4

/** Balls are polished and mirror the lamp; skin, sleeves, shadows and pockets do not. */
function glintClue({ glint }: Candidate, gloss: number): number {
  const astray = ramp(Math.hypot(glint.offset.across, glint.offset.along), GLINT_OFFSET.near, GLINT_OFFSET.far)
  const shine = ramp(glint.strength / gloss, GLINT_SHARE.absent, GLINT_SHARE.sure) * (1 - astray / 2)
  return GLINT_ODDS * (2 * shine - 1) * glint.showable * ramp(gloss, GLOSS.matte, GLOSS.telling)
}

const ALONE_ODDS = { glinting: 3, pale: 2 }

/** Something bright with only cloth round it is a ball: a watch, a button or a knuckle has an arm next to it. */
function aloneClue({ glint, setting }: Candidate, glintOdds: number): number {
  const bright = ALONE_ODDS.glinting * ramp(glintOdds, 0, GLINT_ODDS) + ALONE_ODDS.pale * (1 - glint.showable)
  return bright * ramp(clothShare(setting), 0.7, 0.95)
}

/** A rim that makes a ball on its own. */
const SURE_RIM = 5

/** How strong the glints are on the balls that need none to be recognised. Blur and soft lamps weaken them. */
export function typicalGloss(candidates: readonly Candidate[]): number {
  const sure = candidates.filter((one) => one.glint.showable > 0.5 && rimClue(one, false) + faceClue(one) > SURE_RIM)
  // One or two dull things may be impostors, so it takes three to outvote the usual gloss.
  const seen = median([GLOSS.crisp, GLOSS.crisp, ...sure.map(({ glint }) => glint.strength)])
  return Math.max(GLOSS.matte, Math.min(GLOSS.crisp, seen))
}

/** Contrasts with the cloth: bare cloth's own, the faintest green's, and the most that a tint of light gives. */
const STANDS_OUT = { bare: 0.03, faint: 0.1, tinted: 0.3 }
const FACE_ODDS = { bare: -10, patchy: -6, ringOfLight: -14 }

/** A ball is one colour across its face, and that colour is not the cloth's. */
function faceClue({ face: { solid }, setting: { standsOut, glowing } }: Candidate): number {
  const vivid = ramp(standsOut, STANDS_OUT.faint, STANDS_OUT.tinted)
  return (
    FACE_ODDS.bare * ramp(standsOut, STANDS_OUT.faint, STANDS_OUT.bare) +
    FACE_ODDS.patchy * ramp(solid, 0.85, 0.55) * vivid +
    FACE_ODDS.ringOfLight * ramp(glowing, 0.3, 0.7) * (1 - vivid ** 2)
  )
}

/** Tints between which a face goes from plain cloth in another light to a colour of its own. */
const SHADOW = { tint: 0.03, coloured: 0.08, odds: -8 }

/** A ball's shadow is as round as the ball, but it has the cloth's tint and no glint. */
function shadowClue({ face, contrast }: Candidate, glintOdds: number): number {
  return (
    SHADOW.odds * ramp(contrast.tint(...face.colour), SHADOW.coloured, SHADOW.tint) * ramp(glintOdds, 0, -GLINT_ODDS)
  )
}

/** Misfits to the nearest colour of the set between which a candidate goes from ordinary to no ball's colour. */
const MISFIT = { ordinary: 2.5, foreign: 7 }

function colourClue({ tone }: Candidate): number {
  const best = Math.min(MISFIT.foreign, ...COLOURS.map((colour) => misfit(tone, PALETTE[colour])))
  return Math.min(0, MISFIT.ordinary - best)
}
