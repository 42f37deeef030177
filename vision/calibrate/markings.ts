import type { TablePoint } from '../../rules/balls'
import { standardTable } from '../../rules/table'
import { clamp, least, median } from '../statistics'
import type { Mark } from './joint-fit'
import { light } from './tint'
import type { View } from './view'

/** -1 is the end that the view takes for baulk, and 1 the other. */
export type End = -1 | 1

/** Where a line is looked for, in shares of the table's length from an end cushion. */
export interface Stretch {
  readonly nearest: number
  readonly furthest: number
  /** How far out of square it may be, from its middle to its end. */
  readonly slantMm: number
}

/** Snooker has the line a fifth of the way up the table, and pool tables a quarter. */
export const BAULK_LINE: Stretch = { nearest: 0.16, furthest: 0.3, slantMm: 8 }

/** A curve of a family, which is `slantMm` further out at its +y end and as much further in at the other. */
interface Curve {
  readonly mm: number
  readonly slantMm: number
  readonly score: number
}

/** Short enough that some lie clear between the balls of a line-up. */
const BANDS = { line: 56, d: 28 }
/** The line is looked for over this share of the width, clear of the cushions. */
const WIDTH_SHARE = 0.88
/** The D's radius in table widths. The standard one is 0.164. */
const D_RADIUS = { least: 0.11, most: 0.27 }
const D_OFF_CENTRE_MM = 8
/** Many tables have no D, and it is the shorter mark. */
const D_WEIGHT = 0.6
const LINE_WIDTH_MM = 3
/** No band counts for more than this many deviations, so that only a long mark scores. */
const BAND_CAP = 2
/** Chance makes a score of about 4 among all the curves that are tried. */
const CLEAR_SCORE = 5.5
/** To check a view, its markings are looked for as far out of place as a misread cushion would put them. */
const ASTRAY_MM = { line: 24, d: 60 }
/** Lines are drawn with a rule and a string, and one that shows clearly is seldom anything else. */
const DRAWN = { deviationMm: 3, heightDeviationMm: 0, trust: 5 }

/** How clearly a baulk line and a D show near one end, in deviations of the cloth's texture. */
export function markingScore(view: View, end: End, stretch: Stretch): number {
  const line = findLine(view, end, stretch)
  return line.score + D_WEIGHT * findD(view, end, line, D_OFF_CENTRE_MM).score
}

/** The ends of the baulk line and of the D, where they show, in a view that is the right way round. */
export function markingMarks(view: View): Mark[] {
  const { length, width, baulkLineX, dRadius } = standardTable(view.table)
  const line = findLine(view, -1, { ...BAULK_LINE, slantMm: ASTRAY_MM.line })
  if (line.score < CLEAR_SCORE) return []
  const d = findD(view, -1, line, ASTRAY_MM.d)
  return [-1, 1].flatMap((way): Mark[] => {
    const y = (way * WIDTH_SHARE * width) / 2
    const lineEnd: Mark = {
      ...DRAWN,
      kind: 'the baulk line',
      seen: view.camera.toPixel({ x: line.mm + way * line.slantMm - length / 2, y }, 0),
      heightMm: 0,
      axis: 'x',
      standard: { x: baulkLineX, y },
      follows: 'baulkLine',
    }
    const dEnd: Mark = {
      ...lineEnd,
      kind: 'the D',
      seen: view.camera.toPixel({ x: line.mm - length / 2, y: way * d.mm + d.slantMm }, 0),
      axis: 'y',
      standard: { x: baulkLineX, y: way * dRadius },
      follows: 'dRadius',
    }
    return d.score < CLEAR_SCORE ? [lineEnd] : [lineEnd, dEnd]
  })
}

function findLine(view: View, end: End, { nearest, furthest, slantMm }: Stretch): Curve {
  const { length, width } = view.table
  return clearestMark(view, BANDS.line, [nearest * length, furthest * length], slantMm, (mm, along) => ({
    x: end * (length / 2 - mm),
    y: (along - 0.5) * WIDTH_SHARE * width,
  }))
}

function findD(view: View, end: End, line: Curve, offCentreMm: number): Curve {
  const { length, width } = view.table
  const spare = offCentreMm - D_OFF_CENTRE_MM
  const radii = [D_RADIUS.least * width - spare, D_RADIUS.most * width + spare] as const
  return clearestMark(view, BANDS.d, radii, offCentreMm, (mm, along) => ({
    x: end * (length / 2 - line.mm + mm * Math.sin(Math.PI * along)),
    y: mm * Math.cos(Math.PI * along),
  }))
}

/** Of a family of curves, the one most like a thin mark, lighter or darker than the cloth. `along` runs from 0 to 1. */
function clearestMark(
  view: View,
  bandCount: number,
  [fromMm, toMm]: readonly [number, number],
  slantMm: number,
  curve: (mm: number, along: number) => TablePoint,
): Curve {
  const [a, b] = [0, 1].map((step) => view.camera.toPixel(curve((fromMm + toMm) / 2 + step, 0.5), 0))
  const stepMm = Math.max(LINE_WIDTH_MM, 1 / Math.hypot(a.u - b.u, a.v - b.v)) / 2
  const count = Math.round((toMm - fromMm) / stepMm)
  const bands = Array.from({ length: bandCount }, (_, band) => {
    const lights = Array.from({ length: count }, (_, i) => {
      const [from, to] = [band, band + 1].map((edge) =>
        view.camera.toPixel(curve(fromMm + i * stepMm, edge / bandCount), 0),
      )
      const colour = view.colourBetween(from, to)
      return colour ? light(colour) : 0
    })
    return ridges(lights)
  })
  const slant = Math.ceil(slantMm / stepMm)
  const across = bands.map((_, band) => curve(toMm, (band + 0.5) / bandCount).y / Math.abs(curve(toMm, 0).y))
  const tried: Curve[] = []
  for (let i = slant; i < count - slant; i++) {
    for (let lean = -slant; lean <= slant; lean++) {
      const sum = bands.reduce((total, band, at) => total + band[i + Math.round(lean * across[at])], 0)
      tried.push({ mm: fromMm + i * stepMm, slantMm: lean * stepMm, score: Math.abs(sum) / Math.sqrt(bandCount) })
    }
  }
  const best = least(tried, ({ score }) => -score) ?? { mm: fromMm, slantMm: 0, score: 0 }
  // A clear mark reaches the cap on several curves, and lies amid them.
  const ties = tried.filter(({ mm, score }) => score >= 0.9 * best.score && Math.abs(mm - best.mm) < 4 * stepMm)
  const mean = (key: keyof Curve): number => ties.reduce((sum, tie) => sum + tie[key] / ties.length, 0)
  return { mm: mean('mm'), slantMm: mean('slantMm'), score: best.score }
}

/** Levels of summed red, green and blue below which a ridge may be only the rounding of a smooth picture. */
const LEAST_NOISE = 0.7

/** How far each place stands above (or below) both its neighbours, in deviations of the cloth's texture. */
function ridges(lights: readonly number[]): number[] {
  const rises = lights.map((here, i) => [here - (lights[i - 3] ?? here), here - (lights[i + 3] ?? here)])
  const noise = Math.max(LEAST_NOISE, 1.48 * median(rises.map(([before, after]) => Math.abs(before + after) / 2)))
  // The edge of a shadow rises on one side only, and counts for nothing.
  return rises.map(([before, after]) => clamp((1.5 * median([before, after, 0])) / noise, -BAND_CAP, BAND_CAP))
}
