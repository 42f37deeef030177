// Finds clear cloth for words.
import { distanceMm, type Ball, type TablePoint } from '../../balls'
import { bearing, step } from '../../geometry/potting'
import { arc, type Ink, type Mark } from '../../marks'
import type { Table } from '../../table'

const SPACING_MM = 80

/** Points about a hand apart on everything that is drawn, and on the balls. */
export function taken(marks: readonly Mark[], balls: readonly Ball[]): TablePoint[] {
  const along = (from: TablePoint, to: TablePoint): TablePoint[] =>
    Array.from({ length: Math.ceil(distanceMm(from, to) / SPACING_MM) }, (_, piece) =>
      step(from, bearing(from, to), piece * SPACING_MM),
    )
  const drawn = marks.flatMap((mark) => {
    if (mark.type === 'line') return mark.points.slice(1).flatMap((to, index) => along(mark.points[index], to))
    return mark.type === 'ring' ? arc(mark.at, mark.radius) : [mark.at]
  })
  return [...balls, ...drawn]
}

/** The first of the candidates with `enoughMm` clear round it, or else the clearest. `stretch` widens that along x. */
export function clearest(
  candidates: readonly TablePoint[],
  busy: readonly TablePoint[],
  enoughMm: number,
  stretch = 1,
): TablePoint {
  const roomMm = (at: TablePoint): number =>
    busy.reduce((least, { x, y }) => Math.min(least, Math.hypot((x - at.x) / stretch, y - at.y)), enoughMm)
  return candidates.map((at) => ({ at, mm: roomMm(at) })).sort((a, b) => b.mm - a.mm)[0].at
}

/** A heading and the lines under it, wherever the cloth is clearest. */
export function captionMarks(
  { length, width }: Table,
  lines: readonly string[],
  ink: Ink,
  busy: readonly TablePoint[],
): Mark[] {
  const size = width / 26
  const patches = [-0.1, 0.1, -0.28, 0.28].flatMap((x) =>
    [0.28, -0.28, 0].map((y) => ({ x: x * length, y: y * width })),
  )
  const { x, y } = clearest(patches, busy, 2.5 * size, 3.5)
  return lines.map((text, index) => ({
    type: 'text',
    at: { x, y: y + size * (0.6 - 1.3 * index) },
    text,
    size: index === 0 ? 1.5 * size : 0.7 * size,
    ink: index === 0 ? ink : 'plain',
  }))
}
