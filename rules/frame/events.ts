import type { Ball, Colour } from '../balls'
import type { CushionHit } from '../games/game'
import { countOf } from '../games/values'
import { restsOn } from '../geometry/cushions'
import { outOfPlace } from '../geometry/positions'
import { InputError } from '../input-error'
import type { StrokeEvent } from '../observations'
import type { EntryOf } from '../script/entries'
import type { Table } from '../table'

/** Two milliseconds, and a little for binary fractions. */
const SIMULTANEOUS_S = 0.002 + 1e-9
/** A ball that meets its own cushion within about a video frame of being struck never left it. */
const NEVER_LEFT_S = 0.035

/** Times settle the order when every event has one. */
export function inOrder(events: readonly StrokeEvent[]): readonly StrokeEvent[] {
  const needsSorting = events.some(({ t = 0 }, index) => index > 0 && t < (events[index - 1].t ?? 0))
  return needsSorting && events.every(({ t }) => t !== undefined)
    ? events.toSorted((a, b) => (a.t ?? 0) - (b.t ?? 0))
    : events
}

export function checkOnTable(balls: readonly Ball[], colour: Colour): void {
  if (colour !== 'white' && countOf(balls, colour) === 0) throw new InputError(`there is no ${colour} on the table`)
}

/** Every ball named is on the table, and none leaves it twice. */
export function checkEvents(balls: readonly Ball[], events: readonly StrokeEvent[]): void {
  const stock = (colour: Colour): number => (colour === 'white' ? 1 : countOf(balls, colour))
  const gone = new Map<Colour, number>()
  for (const event of events) {
    const named = event.type === 'contact' ? event.balls : [event.ball]
    for (const colour of named) checkOnTable(balls, colour)
    const [colour, other] = named
    if (colour === other && stock(colour) < 2) throw new InputError(`the only ${colour} cannot hit itself`)
    if (event.type !== 'pot' && event.type !== 'off-table') continue
    const count = (gone.get(colour) ?? 0) + 1
    if (count > stock(colour)) throw new InputError(`${count} ${colour}s leave the table, which has only ${count - 1}`)
    gone.set(colour, count)
  }
}

/** The ball that the cue ball hits in this event, if it does. */
export function struckByCueBall(event: StrokeEvent): Colour | undefined {
  if (event.type !== 'contact' || !event.balls.includes('white')) return undefined
  return event.balls[0] === 'white' ? event.balls[1] : event.balls[0]
}

export function within(seconds: number, a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && Math.abs(a - b) <= seconds
}

/** The colour hit first, or the two that were hit together. */
export function firstHit(events: readonly StrokeEvent[]): Colour[] {
  const [first, second] = events.filter(struckByCueBall)
  const [one, other] = [first && struckByCueBall(first), second && struckByCueBall(second)]
  if (!one) return []
  return other && other !== one && within(SIMULTANEOUS_S, first.t, second.t) ? [one, other] : [one]
}

/** The colours that go into a pocket, or off the table. */
export function ballsLeaving(events: readonly StrokeEvent[], type: 'pot' | 'off-table'): Colour[] {
  const colours: Colour[] = []
  for (const event of events) if (event.type === type) colours.push(event.ball)
  return colours
}

/** The cushions that count: a ball resting on one must leave it and reach one again. */
export function cushionHits(table: Table, balls: readonly Ball[], stroke: EntryOf<'stroke'>): CushionHit[] {
  const firstStruckAt = new Map<Colour, number | undefined>([['white', stroke.start]])
  const hits: CushionHit[] = []
  let afterContact = false
  for (const event of stroke.events) {
    if (event.type === 'contact') {
      afterContact ||= event.balls.includes('white')
      for (const colour of event.balls) if (!firstStruckAt.has(colour)) firstStruckAt.set(colour, event.t)
    }
    if (event.type !== 'cushion') continue
    const { ball, cushion, t } = event
    if (cushion && within(NEVER_LEFT_S, firstStruckAt.get(ball), t)) {
      const moved = outOfPlace(balls, stroke.after ?? []).filter(({ colour }) => colour === ball)
      if (moved.some((place) => restsOn(table, place, cushion))) continue
    }
    hits.push({ ball, afterContact })
  }
  return hits
}
