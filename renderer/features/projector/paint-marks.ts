// The one painter of marks: for the projector's window, the virtual projector and the camera's picture.
import { distanceMm, type TablePoint } from '../../../rules/balls'
import { step } from '../../../rules/geometry/potting'
import { arc, ARROW_WIDTHS, LINE_WIDTH_MM, textWidthMm, type Ink, type Mark } from '../../../rules/marks'

export type Canvas2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D
/** From the cloth to the canvas, under whatever transform the canvas already has. */
export type ToPixel = (point: TablePoint) => { readonly u: number; readonly v: number }

/** Pale, because green cloth swallows red and blue. There is no black light, so the black's ink is a grey. */
export const INKS: Readonly<Record<Ink, string>> = {
  white: '#ffffff',
  red: '#ff8878',
  yellow: '#fff040',
  green: '#40ff80',
  brown: '#f0b068',
  blue: '#78c0ff',
  pink: '#ffb8e8',
  black: '#c8c8d8',
  plain: '#ffffff',
  faint: '#a0a0a0',
  good: '#70ffb0',
  bad: '#ffa890',
  accent: '#ffe878',
}

export const MARK_FONT = 'Inter Variable'
/** Type is set at one size and scaled, since a canvas rounds small sizes. */
const TYPE_PX = 100
/** The height of Inter's capitals and figures, which are centred on a mark's point. */
const CAPITAL_EMS = 0.73
/** Lines are drawn in pieces this long, over which a lens bends them by far less than a pixel. */
const PIECE_MM = 150
const DASH_MM = [24, 18]
const BARB_RAD = 0.45

type Pixel = ReturnType<ToPixel>
type Line = Extract<Mark, { type: 'line' }>

export function paintMarks(context: Canvas2d, marks: readonly Mark[], toPixel: ToPixel): void {
  for (const mark of marks) {
    context.save()
    context.strokeStyle = context.fillStyle = INKS[mark.ink]
    if (mark.type === 'text') paintText(context, mark, toPixel)
    else if (mark.type === 'line') paintLine(context, mark, toPixel)
    else paintLine(context, { ...mark, type: 'line', points: arc(mark.at, mark.radius) }, toPixel)
    context.restore()
  }
}

/** Adds a polygon of the cloth to a new path. */
export function traceOutline(context: Canvas2d, outline: readonly TablePoint[], toPixel: ToPixel): void {
  context.beginPath()
  for (const { u, v } of inPieces([...outline, outline[0]]).map(toPixel)) context.lineTo(u, v)
}

/** The pixels that a millimetre covers at a point: along a heading, and to its right. */
function axesAt(at: TablePoint, heading: number, toPixel: ToPixel): [origin: Pixel, along: Pixel, right: Pixel] {
  const origin = toPixel(at)
  const axis = (angle: number): Pixel => {
    const { u, v } = toPixel(step(at, angle, 1))
    return { u: u - origin.u, v: v - origin.v }
  }
  return [origin, axis(heading), axis(heading - Math.PI / 2)]
}

function paintLine(context: Canvas2d, line: Line, toPixel: ToPixel): void {
  const { points, closed, dashed, arrow, width = LINE_WIDTH_MM } = line
  if (points.length < 2) return
  const [, along, right] = axesAt(points[points.length >> 1], 0, toPixel)
  const pxPerMm = Math.sqrt(Math.abs(along.u * right.v - along.v * right.u))
  context.lineWidth = width * pxPerMm
  context.lineJoin = context.lineCap = 'round'
  if (dashed) context.setLineDash(DASH_MM.map((mm) => mm * pxPerMm))
  context.beginPath()
  for (const { u, v } of inPieces(closed ? [...points, points[0]] : points).map(toPixel)) context.lineTo(u, v)
  context.stroke()
  const tip = points[points.length - 1]
  const from = arrow && points.findLast((point) => distanceMm(point, tip) > 1)
  if (!from) return
  const back = Math.atan2(from.y - tip.y, from.x - tip.x)
  const barbs = [-BARB_RAD, BARB_RAD].map((turn) => step(tip, back + turn, ARROW_WIDTHS * width))
  traceOutline(context, [step(tip, back, -width), ...barbs], toPixel)
  context.fill()
}

function inPieces(points: readonly TablePoint[]): TablePoint[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to
    const pieces = Math.max(1, Math.ceil(distanceMm(from, to) / PIECE_MM))
    return Array.from({ length: pieces }, (_, piece) => {
      const share = (piece + 1) / pieces
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
    })
  })
}

/** Words lie on the cloth, so they read rightly there even from a mirrored projector. */
function paintText(context: Canvas2d, mark: Extract<Mark, { type: 'text' }>, toPixel: ToPixel): void {
  const [origin, along, down] = axesAt(mark.at, mark.turn ?? 0, toPixel)
  context.transform(along.u, along.v, down.u, down.v, origin.u, origin.v)
  context.scale(mark.size / TYPE_PX, mark.size / TYPE_PX)
  context.font = `700 ${TYPE_PX}px '${MARK_FONT}', sans-serif`
  context.textAlign = 'center'
  context.fillText(mark.text, 0, (CAPITAL_EMS * TYPE_PX) / 2, textWidthMm(mark.text, TYPE_PX))
}
