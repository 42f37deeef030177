import { NOSE_HEIGHT_MM } from '../camera'
import type { PixelPoint } from '../frame'
import { clamp, ramp } from '../statistics'
import { stations, steps, typicalProfile } from './profile'
import { light } from './tint'
import type { View } from './view'

/** A line along a side that may be its nose. */
interface Nose {
  /** At the middle of the side. */
  readonly at: PixelPoint
  /** The darkening there, as a share of the cushion's light. */
  readonly step: number
  /** How much likelier this is the nose than that the nose does not show. */
  readonly odds: number
}

export interface Cushion {
  /** Where the cloth meets the rail, at the middle of the side, if that shows. */
  readonly edge: PixelPoint | undefined
  /** The clearest first. */
  readonly noses: readonly Nose[]
  /** Where the colour changes clearly, to lighter or darker. */
  readonly changes: readonly PixelPoint[]
}

/** From a small table's cushion to a wide one on a table whose size was given too large. */
const CUSHION_MM = { narrowest: 11, widest: 105 }
/** The least change at a nose, as a share of the cushion's light; texture averaged along a side is well below it. */
const NOSE_STEP = 0.012
/** A change that no texture makes. A projector may make the face the lighter, but by more than this. */
const CLEAR_STEP = 0.06
/** A nose is rounded, and light from beside the lens may catch it this far before the shade begins. */
const ROUNDING_MM = 6
/** The leans at which the lens begins to see the face under a nose, and at which that is wider than the top. */
const FACE_IN_SIGHT = { begins: 0.4, whole: 1.5 }
/** Video smears colour over some five pixels, so with pixels this large a cushion's top runs into its rail. */
const COARSE_PIXEL_MM = 10
const MOST_NOSES = 3

/** Whether a side is so far off and so low in the view that its dark face shows, but its top hardly does. */
export function isDistant(view: View, side: number): boolean {
  return view.pixelMm(side) > COARSE_PIXEL_MM && view.lean(side) > FACE_IN_SIGHT.begins
}

/**
 * The places that may be the nose of a side that lies on the cloth's edge. A cushion's top is lit and the face under
 * its nose is not, so going inward the nose is where the cloth darkens; the far edge of that shadow only brightens.
 */
export function readCushion(view: View, side: number, edgeShows: boolean): Cushion {
  const blurMm = view.blurMm(side)
  const faceMm = Math.round(NOSE_HEIGHT_MM * clamp(view.lean(side), 0, 6))
  // On a distant side, what was taken for the cloth's edge may be the foot of the face.
  const nearest = isDistant(view, side) ? -faceMm - 3 * blurMm : Math.max(CUSHION_MM.narrowest, 3 * blurMm)
  const furthest = CUSHION_MM.widest + (isDistant(view, side) ? faceMm : 0)
  const fromMm = Math.min(0, nearest - 3 * blurMm)
  const profile = typicalProfile(stations(view, side, fromMm, furthest + blurMm))
  const changes = steps(profile, blurMm)
  const lights = profile.map((colour) => (colour ? light(colour) : 0))
  // Channel by channel, since a projector may light the face in one colour while it darkens in another.
  const measure = (size: (step: number) => number): number[] =>
    changes.map(([red, green, blue], i) => (fromMm + i < nearest ? 0 : size(red) + size(green) + size(blue)))
  const shares = (levels: readonly number[]): number[] =>
    levels.map((level, i) => (lights[i - blurMm] ? level / lights[i - blurMm] : 0))
  const change = measure(Math.abs)
  const falls = shares(measure((step) => Math.max(0, -step)))
  // A cushion's curved top shades off slowly, and only a step that stands out from that slope is a nose.
  const slope = (i: number): number => ((falls[i - 3 * blurMm] ?? 0) + (falls[i + 3 * blurMm] ?? 0)) / 2
  // Where that slope runs right down to the bed, and no face shows, all there is of the nose is a dark crease.
  const face = ramp(view.lean(side), FACE_IN_SIGHT.begins, FACE_IN_SIGHT.whole)
  const crease = (i: number): number =>
    ((1 - face) * (1 - lights[i] / Math.min(lights[i - 3 * blurMm], lights[i + 3 * blurMm]))) / 2 || 0
  // A distant side is searched out to its rail, where a seam darkens too. But only a face stays dark.
  const lasting = (i: number): number =>
    isDistant(view, side) ? 1 - lights[i + Math.max(blurMm, faceMm >> 1)] / lights[i - blurMm] || 0 : Infinity
  const darkening = falls.map((fall, i) =>
    Math.max(0, Math.min(lasting(i), Math.max(fall - slope(i), fall > 0 ? crease(i + blurMm) : 0))),
  )
  // The more of the face is in sight, the surer it is that the nose is the deepest step. From behind, sheen may be.
  const sureness = 1 + face - ramp(-view.lean(side), 0, FACE_IN_SIGHT.whole) / 2
  const at = (i: number): PixelPoint => view.pixel(side, 0, fromMm + i)
  return {
    edge: edgeShows ? view.pixel(side, 0, 0) : undefined,
    noses: crests(darkening, blurMm).map((i) => ({
      at: at(middleOfStep(change, i, blurMm)),
      step: darkening[i],
      odds: (darkening[i] / NOSE_STEP) ** sureness,
    })),
    changes: shares(change).flatMap((share, i) => (share > CLEAR_STEP ? [at(i)] : [])),
  }
}

/** For a side that shows no nose where it should: a clear one elsewhere, or no face at all, means a wrong edge. */
export function isMisplaced(view: View, side: number, { noses, changes }: Cushion): boolean {
  const showsFace = changes.some((change) => Math.abs(view.inwardOf(side, change)) <= 3 * view.blurMm(side))
  return !showsFace && (view.lean(side) > FACE_IN_SIGHT.begins || noses.some(({ step }) => step > CLEAR_STEP))
}

function crests(darkening: readonly number[], blurMm: number): number[] {
  const isCrest = (i: number): boolean =>
    darkening[i] >= NOSE_STEP &&
    darkening[i - 1] > 0 &&
    darkening[i] === Math.max(...darkening.slice(Math.max(0, i - blurMm), i + blurMm + 1))
  return [...darkening.keys()]
    .filter(isCrest)
    .sort((a, b) => darkening[b] - darkening[a])
    .slice(0, MOST_NOSES)
}

function middleOfStep(change: readonly number[], crest: number, blurMm: number): number {
  const from = Math.max(0, crest - Math.max(ROUNDING_MM, blurMm))
  const sizes = change.slice(from, crest + blurMm + 1)
  const weights = sizes.map((size) => Math.max(0, size - Math.max(...sizes) / 2))
  const total = weights.reduce((sum, weight) => sum + weight)
  return weights.reduce((sum, weight, i) => sum + (weight * i) / total, from)
}
