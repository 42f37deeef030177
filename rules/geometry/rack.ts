// Recognises a rack by its shape, since a hall's markings are never quite the chart's.
import { countOf, distanceMm, SPOTTED_COLOURS, type Ball, type SpottedColour, type TablePoint } from '../balls'
import type { Terms } from '../frame/frame'
import { findBall, hasSpot } from '../games/values'
import { resolveTable } from '../match/table-presets'
import { rack, type Table } from '../table'
import { chartDoubtMm } from './markings'
import { outOfPlace } from './positions'

/** A rack is set by hand and by eye. A break-off moves some red farther than this. */
const RED_TOLERANCE_DIAMETERS = 1.5
/** Spots that are in line, or evenly spaced, look so to within this. */
const COLOUR_TOLERANCE_DIAMETERS = 0.75
/** A set that has lost more reds than this is a rack still being built. */
const LEAST_SHARE_OF_REDS = 0.8
/** A camera's own error, which is no reason to move a spot. */
const SAME_SPOT_MM = 3
/** Two colours that have changed places, or that lie on a hall's odd spots. */
const MOST_ASTRAY = 2

export interface RackFit {
  /** `correct` may lack a few reds. `playable` has a colour or two astray. `begun` has half its reds in the triangle. */
  readonly grade: 'correct' | 'playable' | 'begun' | 'none'
  /** The table with the spots that this rack shows. */
  readonly table: Table
  /** The colours that lie on their spots. */
  readonly spotted: readonly SpottedColour[]
  /** The places where a colour should be and is not. */
  readonly empty: readonly Ball[]
  /** Reds that lie outside the triangle, or that the game does not use. */
  readonly strayReds: readonly Ball[]
  readonly redsShort: number
}

function coloursToleranceMm({ ballDiameter }: Table): number {
  return COLOUR_TOLERANCE_DIAMETERS * ballDiameter
}

/** The chart's markings, moved to wherever the colours lie in the right pattern and within reach of them. */
function fitMarkings(chart: Table, seen: readonly Ball[]): Table {
  const toleranceMm = coloursToleranceMm(chart)
  const near = (colour: SpottedColour): Ball | undefined => {
    const ball = findBall(seen, colour)
    return ball && distanceMm(ball, chart.spots[colour]) <= chartDoubtMm(chart) + toleranceMm ? ball : undefined
  }
  const place = (ball: Ball & { colour: SpottedColour }): TablePoint =>
    distanceMm(ball, chart.spots[ball.colour]) <= SAME_SPOT_MM ? chart.spots[ball.colour] : { x: ball.x, y: ball.y }
  const spots = { ...chart.spots }
  let { baulkLineX, dRadius } = chart
  const [yellow, green] = [near('yellow'), near('green')]
  if (yellow && green && distanceMm(yellow, { x: green.x, y: -green.y }) <= toleranceMm) {
    spots.yellow = place({ ...yellow, colour: 'yellow' })
    spots.green = place({ ...green, colour: 'green' })
    baulkLineX = (spots.yellow.x + spots.green.x) / 2
    dRadius = (spots.green.y - spots.yellow.y) / 2
    spots.brown = { x: baulkLineX, y: chart.spots.brown.y }
  }
  for (const colour of ['brown', 'blue', 'pink', 'black'] as const) {
    const ball = near(colour)
    const offLineMm = ball && (colour === 'brown' ? distanceMm(ball, spots.brown) : Math.abs(ball.y - spots[colour].y))
    if (ball && offLineMm !== undefined && offLineMm <= toleranceMm) spots[colour] = place({ ...ball, colour })
  }
  return { ...chart, spots, baulkLineX, dRadius }
}

function compare(table: Table, wanted: readonly Ball[], seen: readonly Ball[], colourToleranceMm: number): RackFit {
  const [reds, triangle] = [seen, wanted].map((balls) => balls.filter(({ colour }) => colour === 'red'))
  const outside = outOfPlace(reds, triangle, RED_TOLERANCE_DIAMETERS * table.ballDiameter)
  const inside = reds.filter((red) => !outside.includes(red)).sort((a, b) => a.x - b.x)
  const colours = wanted.filter(({ colour }) => hasSpot(colour))
  const empty = outOfPlace(colours, seen, colourToleranceMm)
  const strayReds = [...outside, ...inside.slice(triangle.length)]
  const redsShort = Math.max(0, triangle.length - reds.length)
  const isPacked = strayReds.length === 0 && inside.length >= LEAST_SHARE_OF_REDS * triangle.length
  const isBegun = triangle.length > 0 && inside.length >= triangle.length / 2
  const isPlayable = isPacked && triangle.length > 0 && empty.length <= MOST_ASTRAY
  return {
    grade: isPacked && empty.length === 0 ? 'correct' : isPlayable ? 'playable' : isBegun ? 'begun' : 'none',
    table,
    spotted: SPOTTED_COLOURS.filter((colour) => findBall(colours, colour) && !findBall(empty, colour)),
    empty,
    strayReds,
    redsShort,
  }
}

export function fitRack(terms: Terms, seen: readonly Ball[]): RackFit {
  if (terms.setup.rack) {
    const toleranceMm = RED_TOLERANCE_DIAMETERS * terms.table.ballDiameter
    // A hall's own layout need not have the colours on their spots.
    return { ...compare(terms.table, terms.rack, seen, toleranceMm), spotted: [] }
  }
  const chart = resolveTable(terms.setup.table)
  const fitted = fitMarkings(chart, seen)
  // The reds lie behind the pink's spot, so they tell whether the pink is on it.
  const [byPink, byChart] = [fitted, { ...fitted, spots: { ...fitted.spots, pink: chart.spots.pink } }].map((table) =>
    compare(table, rack(table, countOf(terms.rack, 'red')), seen, coloursToleranceMm(chart)),
  )
  return byChart.strayReds.length < byPink.strayReds.length ? byChart : byPink
}

export function isPlayable({ grade }: RackFit): boolean {
  return grade === 'correct' || grade === 'playable'
}
