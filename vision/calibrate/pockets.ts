import { NOSE_HEIGHT_MM } from '../camera'
import { least, median } from '../statistics'
import type { Mark } from './joint-fit'
import type { Cushion } from './noses'
import { difference, medianColour } from './tint'
import type { View } from './view'

/** The band in which a middle pocket breaks the cushion and the rail, inward of the cloth's edge. */
const BAND_MM = Array.from({ length: 15 }, (_, i) => 5 * i - 30)
/** Shares of half a side: a pocket's narrowest part, and the distance to whole cushion on either hand. */
const ALONG = { throat: 0.008, flank: 0.11, step: 0.01 }
/** A pocket changes the band's colour by more than this; a sight let into the rail changes it by less. */
export const POCKET_DIFFERENCE = 0.14

/** How much a side differs at one place from both the stretches beside it. */
function breakAt(view: View, side: number, along: number): number {
  const band = (centre: number): ReturnType<View['colourAlong']>[] =>
    BAND_MM.map((mm) => view.colourAlong(side, centre - ALONG.throat, centre + ALONG.throat, mm))
  const here = band(along)
  const against = (centre: number): number =>
    band(centre).reduce((sum, colour, i) => sum + (colour && here[i] ? difference(colour, here[i]) : 0), 0) /
    BAND_MM.length
  const flank = (way: number): number => median([1, 1.5, 2].map((far) => against(along + way * far * ALONG.flank)))
  return Math.min(flank(-1), flank(1))
}

/** The clearest break in a side within `reach` of its middle, where 1 reaches the corners. */
export function clearestBreak(view: View, side: number, reach: number): number {
  const count = Math.round(reach / ALONG.step)
  return Math.max(...Array.from({ length: 2 * count + 1 }, (_, i) => breakAt(view, side, (i - count) * ALONG.step)))
}

export function middlePocket(view: View, side: number): number {
  return clearestBreak(view, side, 2 * ALONG.step)
}

/** A middle pocket is looked for on the rail: this far outward of the cloth's edge, and this far to either hand. */
const RAIL_MM = { depths: [10, 20, 30, 40], reach: 360, step: 4, gap: 24, widestPocket: 280 }
/** A pocket's rim is about as high as the rail. Every table has it at the middle, but chalk beside it can mislead. */
const RIM = { heightMm: NOSE_HEIGHT_MM + 7, heightDeviationMm: 10, deviationMm: 4, trust: 10 }

/** Where each middle pocket breaks its rail. */
export function pocketMarks(view: View, cushions: readonly Cushion[]): Mark[] {
  return [0, 2].flatMap((side): Mark[] => {
    const { edge } = cushions[side]
    const along = edge && middleOfBreak(view, side, view.inwardOf(side, edge))
    if (!edge || along === undefined) return []
    const seen = view.pixel(side, along, view.inwardOf(side, edge) - median(RAIL_MM.depths))
    const standard = { x: 0, y: view.camera.toTable(seen, RIM.heightMm).y }
    return [{ ...RIM, kind: 'the middle pockets', seen, axis: 'x', standard }]
  })
}

/** Midway between the ends of the stretch that is unlike the rest of the rail. */
function middleOfBreak(view: View, side: number, edgeMm: number): number | undefined {
  const step = RAIL_MM.step / (view.table.length / 2)
  const count = RAIL_MM.reach / RAIL_MM.step
  const places = Array.from({ length: 2 * count + 1 }, (_, i) => (i - count) * step)
  const rows = RAIL_MM.depths.flatMap((depth) => {
    const row = places.map((along) => view.colourAlong(side, along - step / 2, along + step / 2, edgeMm - depth))
    if (!row.every((colour) => colour !== undefined)) return []
    const rail = medianColour(row)
    return [row.map((colour) => difference(colour, rail))]
  })
  const unlike = places.map((_, i) => rows.reduce((sum, row) => sum + row[i] / rows.length, 0))
  const level = Math.max(POCKET_DIFFERENCE, Math.max(...unlike) / 3)
  // The widest run, since a sight or a hand on the rail makes one of its own.
  const runs: { from: number; to: number }[] = []
  for (const i of places.keys()) {
    if (unlike[i] <= level) continue
    const run = runs.at(-1)
    if (run && (i - run.to) * RAIL_MM.step <= RAIL_MM.gap) run.to = i
    else runs.push({ from: i, to: i })
  }
  const widest = least(runs, ({ from, to }) => from - to)
  if (!widest || widest.from === 0 || widest.to === 2 * count) return undefined
  const widthMm = (widest.to - widest.from) * RAIL_MM.step
  const isPocket = widthMm > view.table.ballDiameter && widthMm < RAIL_MM.widestPocket
  return isPocket ? (places[widest.from] + places[widest.to]) / 2 : undefined
}
