// From a stroke's events to the facts that the games' rules turn on.
import { countOf, type Ball, type Colour } from '../balls'
import type { CushionHit, Stroke } from '../games/fouls'
import { hasSpot } from '../games/values'
import { restsOn } from '../geometry/cushions'
import { outOfPlace } from '../geometry/positions'
import { InputError } from '../input-error'
import { areWithin, ballsLeaving, firstHit, struckByCueBall, type StrokeEvent } from '../observations'
import type { EntryOf } from '../script/entries'
import type { Table } from '../table'
import { ballDue, valueOn } from './ball-on'
import type { Frame } from './frame'

/** About one video frame. A ball that meets something this soon after being struck was already touching it. */
const AT_ONCE_S = 0.035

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

type Timed = Pick<EntryOf<'stroke'>, 'start' | 'events' | 'after'>

/** The cushion events of balls that lay on that cushion, or within `gapMm` of it, and were only pressed into it. */
export function pressedCushions(table: Table, balls: readonly Ball[], stroke: Timed, gapMm?: number): StrokeEvent[] {
  const firstStruckAt = new Map<Colour, number | undefined>([['white', stroke.start]])
  return stroke.events.filter((event) => {
    if (event.type === 'contact')
      for (const colour of event.balls) if (!firstStruckAt.has(colour)) firstStruckAt.set(colour, event.t)
    if (event.type !== 'cushion') return false
    const { ball, cushion, t } = event
    if (!cushion || !areWithin(AT_ONCE_S, firstStruckAt.get(ball), t)) return false
    const moved = outOfPlace(balls, stroke.after ?? []).filter(({ colour }) => colour === ball)
    return moved.some((place) => restsOn(table, place, cushion, gapMm))
  })
}

/** The cushions that count: a ball resting on one must leave it and reach one again. */
export function cushionHits(table: Table, balls: readonly Ball[], stroke: Timed): CushionHit[] {
  const pressed = pressedCushions(table, balls, stroke)
  const hitAt = stroke.events.findIndex(struckByCueBall)
  return stroke.events.flatMap((event, i) =>
    event.type === 'cushion' && !pressed.includes(event)
      ? { ball: event.ball, afterContact: hitAt >= 0 && i > hitAt }
      : [],
  )
}

export function isByHand({ unseen, start }: EntryOf<'stroke'>): boolean {
  return unseen === true && start === undefined
}

/** A scorer called it a foul and did not say why, so nothing is known of what the cue ball hit. */
export function isUnexplainedFoul(entry: EntryOf<'stroke'>): boolean {
  const isCalled = entry.fouls?.some((foul) => (typeof foul === 'string' ? foul : foul.reason) === 'other') ?? false
  return isCalled && isByHand(entry) && !entry.events.some(struckByCueBall)
}

/** Whether the striker has a ball to name: a colour after a red, or a free ball. */
export function mayNominate(frame: Frame): boolean {
  return frame.afterRed || frame.freeBall
}

export function checkNomination(frame: Frame, ball: Colour): Colour {
  checkOnTable(frame.balls, ball)
  if (!hasSpot(ball) && ball !== ballDue(frame)) throw new InputError(`the ${ball} cannot be nominated now`)
  return ball
}

function nomination(frame: Frame, entry: EntryOf<'stroke'>, hit: readonly Colour[]): Colour | null {
  if (!mayNominate(frame)) return null
  const named = entry.nominated ?? frame.declared.nominated
  const due = ballDue(frame)
  return named ? checkNomination(frame, named) : (hit.find((ball) => hasSpot(ball) && ball !== due) ?? null)
}

/** With several reds, only the time tells the touching one from another. */
function pushedBall(frame: Frame, entry: EntryOf<'stroke'>, touching: readonly Colour[]): Colour | null {
  const [opening] = entry.events
  const ball = opening && struckByCueBall(opening)
  if (!ball || !touching.includes(ball)) return null
  return countOf(frame.balls, ball) === 1 || areWithin(AT_ONCE_S, entry.start, opening.t) ? ball : null
}

export function readStroke(frame: Frame, entry: EntryOf<'stroke'>): Stroke {
  const due = ballDue(frame)
  const hit = firstHit(entry.events)
  const named = nomination(frame, entry, hit)
  const ballOn = due === 'colour' ? named : due
  const freeBall = frame.freeBall && named !== due ? named : null
  const target = freeBall ?? ballOn
  const touching = (frame.terms.game.playsAwayFromTouching && (entry.touching ?? frame.declared.touching)) || []
  return {
    first: target && touching.includes(target) ? [target] : hit,
    target,
    scoring: [ballOn, freeBall].filter((ball) => ball !== null),
    value: valueOn(frame, named ?? undefined),
    freeBall,
    isUnnamed: due === 'colour' && !named,
    nominatedColour: due === 'colour' ? named : null,
    potted: ballsLeaving(entry.events, 'pot'),
    forcedOff: ballsLeaving(entry.events, 'off-table'),
    cushions: cushionHits(frame.terms.table, frame.balls, entry),
    safety: entry.safety ?? frame.declared.safety ?? false,
    pushed: pushedBall(frame, entry, touching),
    byHand: isByHand(entry),
  }
}
