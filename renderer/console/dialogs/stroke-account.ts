import type { Colour } from '../../../rules/balls'
import { ballsLeaving, struckByCueBall, type StrokeEvent } from '../../../rules/observations'

/** A stroke as a person would tell it. */
export interface Account {
  readonly firstHit?: Colour
  readonly potted: readonly Colour[]
  readonly offTable: readonly Colour[]
  /** Whether any ball reached one after the first hit. */
  readonly cushion: boolean
}

export function accountOf(events: readonly StrokeEvent[]): Account {
  const hitAt = events.findIndex(struckByCueBall)
  return {
    firstHit: hitAt < 0 ? undefined : struckByCueBall(events[hitAt]),
    potted: ballsLeaving(events, 'pot'),
    offTable: ballsLeaving(events, 'off-table'),
    cushion: events.slice(hitAt + 1).some(({ type }) => type === 'cushion'),
  }
}

/** Cushions that the camera saw before the first hit are kept, since some games count them. */
export function eventsOf(
  { firstHit, potted, offTable, cushion }: Account,
  seen: readonly StrokeEvent[],
): StrokeEvent[] {
  const early = seen.slice(0, Math.max(0, seen.findIndex(struckByCueBall))).filter(({ type }) => type === 'cushion')
  return [
    ...early,
    ...(firstHit ? [{ type: 'contact', balls: ['white', firstHit] } as const] : []),
    ...(cushion ? [{ type: 'cushion', ball: 'white' } as const] : []),
    ...potted.map((ball) => ({ type: 'pot', ball }) as const),
    ...offTable.map((ball) => ({ type: 'off-table', ball }) as const),
  ]
}
