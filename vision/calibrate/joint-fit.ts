import type { TablePoint } from '../../rules/balls'
import { pocketPoint, type TableSize } from '../../rules/table'
import type { PixelPoint } from '../frame'
import { apply, homography, type Matrix3, type Vector3 } from '../matrix'
import type { OpenCv } from '../opencv'
import { CORNERS } from '../rig'
import { median } from '../statistics'
import { fitMixture, oddsOf, weighted, type Clue, type Fit, type Reading, type Start } from './mixture-fit'
import { isDistant, type Cushion } from './noses'
import { SIDES, type View } from './view'

/** One coordinate of something whose place on the table is known: a pocket, a marking, or a colour on its spot. */
export interface Mark {
  readonly kind: 'the middle pockets' | 'the baulk line' | 'the D' | 'the spots'
  readonly seen: PixelPoint
  readonly heightMm: number
  readonly axis: 'x' | 'y'
  /** Where it is on a standard table. */
  readonly standard: TablePoint
  /** What moves it on a table that is marked otherwise. */
  readonly follows?: 'baulkLine' | 'dRadius'
  /** How exactly it was made or placed, and how exactly the height of what was seen is known. */
  readonly deviationMm: number
  readonly heightDeviationMm: number
  /** The odds that it is where it belongs, rather than anywhere near. */
  readonly trust: number
}

export interface Evidence {
  readonly cushions: readonly Cushion[]
  readonly marks: readonly Mark[]
}

export interface FittedTable {
  readonly view: View
  /** For each side, whether a nose shows where the fit puts it. */
  readonly noseShows: readonly boolean[]
}

/**
 * The unknowns, all in millimetres: how far each side lies inward of the view's, and how much further at its end than
 * at its middle; the cushions' width, and their rise from nose to rail; and how far the noses' height and the
 * markings are from standard.
 */
const UNKNOWN = { shift: 0, tilt: 4, width: 8, rise: 9, noseHeight: 10, baulkLine: 11, dRadius: 12 }
const NO_CHANGE: readonly number[] = new Array<number>(UNKNOWN.dRadius + 1).fill(0)

/** Odds that make a reading a plain prior, which is never an outlier. */
const CERTAIN = 1e9
const CUSHION_WIDTH: Reading = { value: 50, deviation: 30, odds: CERTAIN }
/** The rail stands above the nose, so a far cushion looks wider than a near one. */
const CUSHION_RISE: Reading = { value: 6, deviation: 4, odds: CERTAIN }
/** A higher nose puts the bed further below it, which moves every mark toward the lens. */
const NOSE_HEIGHT: Reading = { value: 0, deviation: 3, odds: CERTAIN }
/** Cushions are made equally wide, but on a cheap table one may be odd, and an edge may be misread. */
const EQUAL_WIDTH = { madeMm: 2.5, heightMm: 3, odds: 300, oddMm: 15, oddOdds: 60 }
/** A distant edge is smeared into the rail, and is this many times likelier to be misread. */
const DISTANT_DOUBT = 30
/** A nose is rounded, so the change of light marks it only to about this. */
const NOSE_MM = 1.5
/** In pixels: an edge of brightness, an edge of colour, a mark, and the end of a line fitted along a whole side. */
const PRECISION_PX = { nose: 0.3, edge: 0.7, mark: 0.5, tilt: 0.2 }
/** A side's direction is seldom wrong, as when a shadow runs beside part of it. */
const WRONG_TILT = { deviationMm: 30, share: 0.002 }
/** A ball that rolled near a spot, or a marking that is not standard, lies anywhere in a stretch this long. */
const STRAY_MM = 120
/** Most tables are marked to within this of standard. */
const STANDARD: Reading = { value: 0, deviation: 3, odds: 30 }
/** Enough to bring in marks that a misread cushion has put far out. */
const SLACK_MM = 80
/** To contradict a view, marks must make another a thousand times likelier, at a price for each side that it moves. */
const CONTRADICTION = { odds: 1000, sameMm: 6, moved: { deviationMm: 150, share: 0.05 } }

/** The noses that best account for all the evidence together. They bound a table of the size given. */
export function fitTable(cv: OpenCv, view: View, { cushions, marks }: Evidence, table: TableSize): FittedTable {
  const noses = SIDES.map((side) => noseClue(view, side, cushions[side]))
  const edges = SIDES.map((side) => edgeClue(view, side, cushions[side]))
  const marked = markClues(view, marks)
  const from = starts(noses, edges).map((start) => withMarkingsAsSeen(start, marked))
  const { unknowns } = fitMixture(cv, [...priors(view), ...noses, ...edges, ...marked], from)
  const [shifts, tilts] = [UNKNOWN.shift, UNKNOWN.tilt].map((first) => unknowns.slice(first, first + SIDES.length))
  return { view: view.inset(shifts, table, tilts), noseShows: noses.map((nose) => oddsOf(nose, unknowns) > 0.5) }
}

/**
 * The kinds of mark that agree with each other on a table other than the view's. Markings that are merely not standard
 * agree on none, and so contradict nothing.
 */
export function contradictingMarks(cv: OpenCv, view: View, marks: readonly Mark[]): Mark['kind'][] {
  const clues = markClues(view, marks)
  const fitWith = (movedShare: number, from: readonly Start[]): Fit => {
    const sides = SIDES.map((side) =>
      clue({ [UNKNOWN.shift + side]: 1 }, [
        { value: 0, deviation: Math.hypot(CONTRADICTION.sameMm, view.pixelMm(side) / 2), odds: CERTAIN },
        { value: 0, deviation: CONTRADICTION.moved.deviationMm, odds: CERTAIN * movedShare },
      ]),
    )
    const either = from.flatMap((start) => [start, withMarkingsAsSeen(start, clues)])
    return fitMixture(cv, [...priors(view), ...sides, ...clues], either)
  }
  const same = fitWith(0, [{ unknowns: NO_CHANGE, slack: 0 }])
  const moves = SIDES.flatMap((side) => [-2, -1, -0.5, 0.5, 1, 2].map((far) => ({ [side]: far * SLACK_MM })))
  const other = fitWith(
    CONTRADICTION.moved.share,
    [{}, ...moves].map((move) => ({ unknowns: dense(move), slack: SLACK_MM / 4 })),
  )
  if (other.logOdds - same.logOdds < Math.log(CONTRADICTION.odds)) return []
  const against = marks.filter((_, i) => {
    const chance = (unknowns: readonly number[]): number => 1 + oddsOf(clues[i], unknowns)
    return chance(other.unknowns) > 2 * chance(same.unknowns)
  })
  return [...new Set((against.length > 0 ? against : marks).map(({ kind }) => kind))]
}

/** Markings may be far from standard, so a search begins with them where they were seen. */
function withMarkingsAsSeen({ unknowns, slack }: Start, marks: readonly Clue[]): Start {
  const asSeen = (unknown: number): number => {
    const offsets = marks
      .filter(({ weights }) => weights[unknown] !== 0)
      .map(({ weights, readings }) => (readings[0].value - weighted(weights, unknowns)) / weights[unknown])
    return offsets.length > 0 ? median(offsets) : 0
  }
  return { unknowns: unknowns.map((value, i) => (i < UNKNOWN.baulkLine ? value : asSeen(i))), slack }
}

function dense(values: Readonly<Record<number, number>>): number[] {
  return NO_CHANGE.map((_, unknown) => values[unknown] ?? 0)
}

function clue(weights: Readonly<Record<number, number>>, readings: readonly Reading[]): Clue {
  return { weights: dense(weights), readings }
}

function priors(view: View): Clue[] {
  return [
    clue({ [UNKNOWN.width]: 1 }, [CUSHION_WIDTH]),
    clue({ [UNKNOWN.rise]: 1 }, [CUSHION_RISE]),
    clue({ [UNKNOWN.noseHeight]: 1 }, [NOSE_HEIGHT]),
    clue({ [UNKNOWN.baulkLine]: 1 }, [STANDARD]),
    clue({ [UNKNOWN.dRadius]: 1 }, [STANDARD]),
    ...SIDES.map((side) =>
      clue({ [UNKNOWN.tilt + side]: 1 }, [
        { value: 0, deviation: PRECISION_PX.tilt * view.pixelMm(side), odds: CERTAIN },
        { value: 0, deviation: WRONG_TILT.deviationMm, odds: CERTAIN * WRONG_TILT.share },
      ]),
    ),
  ]
}

function noseClue(view: View, side: number, { noses }: Cushion): Clue {
  const deviation = Math.hypot(NOSE_MM, PRECISION_PX.nose * view.pixelMm(side))
  return clue(
    { [UNKNOWN.shift + side]: 1 },
    noses.map(({ at, odds }) => ({ value: view.inwardOf(side, at), deviation, odds })),
  )
}

function edgeClue(view: View, side: number, { edge }: Cushion): Clue {
  const weights = { [UNKNOWN.shift + side]: 1, [UNKNOWN.width]: -1, [UNKNOWN.rise]: -view.lean(side) }
  if (!edge) return clue(weights, [])
  const value = view.inwardOf(side, edge)
  // A rail is rounded, so the height at which it meets the cloth depends on where it is seen from.
  const blurMm = Math.hypot(PRECISION_PX.edge * view.pixelMm(side), EQUAL_WIDTH.heightMm * view.lean(side))
  const doubt = isDistant(view, side) ? DISTANT_DOUBT : 1
  return clue(weights, [
    { value, deviation: Math.hypot(EQUAL_WIDTH.madeMm, blurMm), odds: EQUAL_WIDTH.odds / doubt },
    { value, deviation: Math.hypot(EQUAL_WIDTH.oddMm, blurMm), odds: EQUAL_WIDTH.oddOdds / doubt },
  ])
}

function markClues(view: View, marks: readonly Mark[]): Clue[] {
  const moves = [0, 1].flatMap((tilt) => SIDES.map((side) => withSideMoved(view.table, side, tilt === 1)))
  return marks.map(({ seen, heightMm, axis, standard, follows, deviationMm, heightDeviationMm, trust }) => {
    const weights: Record<number, number> = moves.map((move) => {
      const [x, y, w] = apply(move, [standard.x, standard.y, 1])
      return (axis === 'x' ? x : y) / w - standard[axis]
    })
    if (follows) weights[UNKNOWN[follows]] = follows === 'dRadius' ? Math.sign(standard.y) : 1
    const { lens } = view.camera
    const lean = (standard[axis] - lens[axis === 'x' ? 0 : 1]) / lens[2]
    weights[UNKNOWN.noseHeight] = -lean
    const place = (du: number, dv: number): number =>
      view.camera.toTable({ u: seen.u + du, v: seen.v + dv }, heightMm)[axis]
    const pixelMm = Math.hypot(place(1, 0) - place(0, 0), place(0, 1) - place(0, 0))
    const deviation = Math.hypot(deviationMm, heightDeviationMm * lean, PRECISION_PX.mark * pixelMm)
    const odds = (trust * STRAY_MM) / (deviation * Math.sqrt(2 * Math.PI))
    return clue(weights, [{ value: place(0, 0) - standard[axis], deviation, odds }])
  })
}

/** Where the table's points go when one side moves a millimetre inward, or tilts by one. */
function withSideMoved(table: TableSize, side: number, tilt: boolean): Matrix3 {
  const corners = CORNERS.map((name): Vector3 => [pocketPoint(table, name).x, pocketPoint(table, name).y, 1])
  const way = side < 2 ? -1 : 1
  const moved = corners.map(([x, y], corner): Vector3 => {
    const inward = corner === side ? (tilt ? -1 : 1) : corner === (side + 1) % 4 ? 1 : 0
    return side % 2 === 0 ? [x, y + way * inward, 1] : [x + way * inward, y, 1]
  })
  return homography(corners, moved)
}

/** Each nose in turn is taken to be right, which gives the cushions' width and so a place for every other side. */
function starts(noses: readonly Clue[], edges: readonly Clue[]): Start[] {
  const edgeAt = (side: number): number | undefined => {
    const { readings, weights } = edges[side]
    return readings.length > 0 ? readings[0].value - weights[UNKNOWN.rise] * CUSHION_RISE.value : undefined
  }
  const widths = SIDES.flatMap((side) => noses[side].readings.map(({ value }) => value - (edgeAt(side) ?? NaN)))
  const clearest = SIDES.map((side) => noses[side].readings.at(0)?.value)
  return [...widths.filter((width) => width > 0), CUSHION_WIDTH.value].flatMap((width) => {
    const byWidth = SIDES.map((side) => (edgeAt(side) ?? (clearest[side] ?? width) - width) + width)
    const start = (shifts: readonly number[], slack: number): Start => ({
      unknowns: dense({ ...shifts, [UNKNOWN.width]: width, [UNKNOWN.rise]: CUSHION_RISE.value }),
      slack,
    })
    // Any of the sides may have its clearest nose somewhere else, as when its edge was misread.
    const mixes = Array.from({ length: 2 ** SIDES.length }, (_, mix) =>
      SIDES.map((side) => ((mix >> side) & 1 ? (clearest[side] ?? byWidth[side]) : byWidth[side])),
    )
    return [start(byWidth, SLACK_MM), ...mixes.map((shifts) => start(shifts, EQUAL_WIDTH.madeMm))]
  })
}
