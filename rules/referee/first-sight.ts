import { COLOURS, type Ball } from '../balls'
import type { Terms } from '../frame/frame'
import { oneSet } from '../frame/recount'
import { countOf, objectBalls } from '../games/values'
import { isWithinTable, outOfPlace } from '../geometry/positions'
import { fitRack, isPlayable } from '../geometry/rack'
import type { StrokeObservation } from '../observations'
import type { Entry } from '../script/entries'

/** Only what the rules need of what a camera reports: no pixels, and nothing beyond the table. */
export function plainBalls({ table }: Terms, seen: readonly Ball[]): Ball[] {
  return seen.filter((ball) => isWithinTable(table, ball)).map(({ colour, x, y }) => ({ colour, x, y }))
}

/** A ball that the striker hid from the camera until he stood up was on the table all along. */
export function ballsAtStrike({ before, after, events }: StrokeObservation): Ball[] {
  const revealed = COLOURS.flatMap((colour) => {
    const gone = events.filter((event) => (event.type === 'pot' || event.type === 'off-table') && event.ball === colour)
    const unseen = countOf(after, colour) + gone.length - countOf(before, colour)
    const elsewhere = outOfPlace(after, before).filter((ball) => ball.colour === colour)
    return elsewhere.slice(0, Math.max(0, unseen))
  })
  return [...before, ...revealed]
}

/** The entries that open a match on the balls as they are seen: an ordinary start for a rack or an empty table. */
export function openingEntries(terms: Terms, seen: readonly Ball[]): Entry[] {
  const start = { ...terms.setup, type: 'start' } as const
  const balls = oneSet(seen)
  if (objectBalls(balls).length === 0) return [start]
  if (isPlayable(fitRack(terms, balls))) return [start, { type: 'layout', balls, racked: true }]
  return [{ ...start, position: { balls } }]
}
