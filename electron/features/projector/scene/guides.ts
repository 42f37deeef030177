// Where hands must put the balls.
import { distanceMm, type Ball, type TablePoint } from '../../../../rules/balls'
import { resolveTerms } from '../../../../rules/frame/opening'
import { hasSpot, VALUES } from '../../../../rules/games/values'
import { step } from '../../../../rules/geometry/potting'
import { capitalised } from '../../../../rules/words'
import { theD, type Ink, type Mark } from '../../../../rules/marks'
import type { RefereeView } from '../../../../rules/referee/referee'
import type { Table } from '../../../../rules/table'
import { clamp } from '../../../../vision/statistics'
import { scaleOf } from './scene'
import { captions } from './words'

/** In ball diameters. A `halo` is the smallest ring that shows round a ball, outside its mask. */
const RADII = { outline: 0.62, halo: 1.45, sights: 2.3, widest: 5 }
/** With more balls than this to place, their names and sights would cover one another. */
const FEW = 3
/** The ring closes by this share of the way that the hand comes. */
const CLOSING = 0.35
/** A ball in a hand this near is about to be in the light. */
const HAND_OVER_MM = 170
const NEARLY_THERE_MM = 150
const CAPTION_MM = 46

interface Due extends Ball {
  /** Where the ball is now. */
  readonly at?: TablePoint | null
}

export interface Guides {
  readonly marks: readonly Mark[]
  readonly places: readonly TablePoint[]
  /** Places that a ball is being lowered onto. */
  readonly masks: readonly TablePoint[]
  /** Points spread over the area that a cue ball in hand may be put in. */
  readonly inHand: readonly TablePoint[]
}

/** `confirming` is false once a player has been down, when a ring round a ball could only help the aim. */
export function guidesFor(view: RefereeView, hand: TablePoint | null, confirming: boolean): Guides {
  const { table, placements, difference, rack } = view
  const diameter = table.ballDiameter
  const rackDue =
    placements.every(({ placed }) => placed) && (rack ? !rack.correct : view.phase === 'over' || !view.begun)
  const racked = rackDue ? resolveTerms(view.setup).rack : []
  const colours = racked.flatMap(({ colour }) => (hasSpot(colour) ? { colour, ...table.spots[colour] } : []))
  const due: Due[] = [
    ...placements.filter(({ placed }) => !placed),
    ...(rackDue ? (rack?.misplaced ?? colours) : []),
    ...(difference && view.phase !== 'over' ? [...difference.moved, ...difference.missing] : []),
  ]
  const handMm = (place: TablePoint): number => (hand ? distanceMm(hand, place) : Infinity)
  const nearest = Math.min(...due.map(handMm))
  const halo = (at: TablePoint, ink: Ink): Mark => ({ type: 'ring', at, radius: RADII.halo * diameter, ink, width: 8 })
  const placed = confirming ? placements.filter((placement) => placement.placed) : []
  const area = inHandArea(view)
  const marks = [
    ...due.flatMap((ball) => dueMarks(ball, table, due.length <= FEW)),
    ...due.filter((ball) => hand && handMm(ball) === nearest).map((ball) => closingRing(ball, nearest, diameter)),
    ...placed.flatMap((ball) => [
      halo(ball, 'good'),
      ...(placements.length <= FEW ? caption('In place', ball, table, 'good') : []),
    ]),
    ...[...(rack?.strayReds ?? []), ...(difference?.extra ?? [])].map((ball) => ({
      ...halo(ball, 'bad'),
      dashed: true,
    })),
    ...triangle(
      racked.filter(({ colour }) => colour === 'red'),
      table,
    ),
    ...(area.length > 0
      ? [
          {
            type: 'line',
            points: area,
            closed: view.inHand !== 'd',
            width: 7,
            ink: view.cueBallOutsideMm === null ? 'plain' : 'bad',
          } as const,
        ]
      : []),
  ]
  const places = due.map(({ x, y }) => ({ x, y }))
  return {
    marks,
    places,
    masks: places.filter((place) => handMm(place) < HAND_OVER_MM),
    inHand: view.inHand === 'd' ? area : [],
  }
}

function caption(text: string, at: TablePoint, table: Table, ink: Ink): Mark[] {
  return captions({ lines: [text], size: CAPTION_MM * scaleOf(table) }, at, RADII.sights * table.ballDiameter, ink)
}

/** The outline is masked once a ball is on it, and the sights then show which way the ball is out. */
function dueMarks({ colour: ink, at: lying, x, y }: Due, table: Table, few: boolean): Mark[] {
  const at = { x, y }
  const diameter = table.ballDiameter
  const offMm = lying ? distanceMm(lying, at) : Infinity
  const sights = [0, 1, 2, 3].map((quarter): Mark => {
    const points = [1.3, RADII.sights].map((reach) => step(at, (quarter * Math.PI) / 2, reach * diameter))
    return { type: 'line', points, ink, width: 6 }
  })
  const near = offMm < NEARLY_THERE_MM
  return [
    { type: 'ring', at, radius: RADII.outline * diameter, ink, width: 7 },
    { type: 'text', at, text: ink === 'white' ? 'W' : `${VALUES[ink]}`, size: 0.75 * diameter, ink },
    ...(few || near ? sights : []),
    ...(few
      ? caption(near ? `${capitalised(ink)}, ${Math.round(offMm)} mm out` : capitalised(ink), at, table, 'plain')
      : []),
    ...(lying && offMm > 3 * diameter
      ? [
          {
            type: 'line',
            points: [lying, step(at, Math.atan2(lying.y - y, lying.x - x), diameter)],
            ink,
            dashed: true,
            arrow: true,
          } as const,
        ]
      : []),
  ]
}

function closingRing({ colour, x, y }: Ball, handMm: number, diameter: number): Mark {
  const radius = clamp(
    RADII.halo * diameter + CLOSING * (handMm - diameter),
    RADII.halo * diameter,
    RADII.widest * diameter,
  )
  return { type: 'ring', at: { x, y }, radius, ink: colour, width: 7 }
}

/** It stands far enough outside the reds to show once they are in it. */
function triangle(reds: readonly Ball[], { ballDiameter }: Table): Mark[] {
  if (reds.length === 0) return []
  const gap = RADII.halo * ballDiameter
  const xs = reds.map(({ x }) => x)
  const [apex, base] = [Math.min(...xs) - 2 * gap, Math.max(...xs) + gap]
  const half = (base - apex) / Math.sqrt(3)
  const points = [
    { x: apex, y: 0 },
    { x: base, y: half },
    { x: base, y: -half },
  ]
  const rings = reds.map((at): Mark => ({ type: 'ring', at, radius: 0.42 * ballDiameter, ink: 'red', width: 4 }))
  return [{ type: 'line', points, closed: true, ink: 'red', width: 7 }, ...rings]
}

function inHandArea({ inHand, phase, table }: RefereeView): TablePoint[] {
  if (!inHand || phase === 'over') return []
  if (inHand === 'd') return theD(table)
  const [end, side] = [table.length / 2 - 35, table.width / 2 - 35]
  const top = inHand === 'anywhere' ? end : table.baulkLineX
  return [
    { x: -end, y: side },
    { x: top, y: side },
    { x: top, y: -side },
    { x: -end, y: -side },
  ]
}
