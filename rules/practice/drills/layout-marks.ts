import { distanceMm, type Ball } from '../../balls'
import { VALUES } from '../../games/values'
import { bearing, step } from '../../geometry/potting'
import { theD, type Mark } from '../../marks'
import type { Table } from '../../table'
import { isInPack, isLaidOut, type Layout } from './layout'
import type { Task } from './task'

/** In ball widths. The projector keeps its light off a ball, and a ring must show outside that. */
const RING = 1.4
/** Just round the ball, to set it down by. */
const SEAT = 0.6
/** With more in place than this, their rings would only clutter the shot. */
const MOST_CONFIRMED = 4

/** An empty ring is dashed and bears its ball's value, so that colour is never the only sign. */
export function layoutMarks(table: Table, { inHand, places }: Task, layout: Layout): Mark[] {
  const { placed, put, lift } = layout
  const radius = RING * table.ballDiameter
  const wanted = put.flatMap(({ to, from }): Mark[] => {
    const text = to.colour === 'white' ? 'W' : String(VALUES[to.colour])
    const marks: Mark[] = [
      { type: 'ring', at: to, radius: SEAT * table.ballDiameter, ink: to.colour, width: 4 },
      { type: 'text', at: to, text, size: 0.75 * table.ballDiameter, ink: to.colour },
    ]
    if (isInPack(table, to, places)) return marks
    marks.push({ type: 'ring', at: to, radius, ink: to.colour, dashed: true })
    if (!from || distanceMm(from, to) < 3 * radius) return marks
    const points = [step(from, bearing(from, to), radius), step(to, bearing(to, from), 1.15 * radius)]
    return [...marks, { type: 'line', points, ink: 'faint', width: 3, dashed: true, arrow: true }]
  })
  const crosses = lift.flatMap((ball) =>
    [1, 3].map((eighths): Mark => {
      const points = [-1.3, 1.3].map((radii) => step(ball, (eighths * Math.PI) / 4, radii * radius))
      return { type: 'line', points, ink: 'bad' }
    }),
  )
  const area: Mark[] =
    inHand?.area === 'd' ? [{ type: 'line', points: theD(table), ink: 'faint', closed: true, dashed: true }] : []
  const isCluttered = (ball: Ball): boolean =>
    isInPack(table, ball, places) || (isLaidOut(layout) && placed.length > MOST_CONFIRMED)
  const confirmed = placed.filter((ball) => ball.colour === 'white' || !isCluttered(ball))
  return [...area, ...wanted, ...crosses, ...confirmed.map((at): Mark => ({ type: 'ring', at, radius, ink: 'good' }))]
}
