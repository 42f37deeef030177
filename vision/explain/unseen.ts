// A stroke that no picture shows is guessed from the table before and after it.
import { distanceMm } from '../../rules/balls'
import { struckByCueBall } from '../../rules/observations'
import type { TableSize } from '../../rules/table'
import { hasRolled } from '../follow/rolling'
import { dot, minus } from '../plane'
import { nearestPocket } from '../pockets'
import type { Account } from './account'
import { cushionsMet } from './doubts'
import { SAME_CONTACT_S, type TimedEvent } from './events'
import { isRespotted, type Journey } from './journey'

/** Well beyond a camera's error. */
export const MOVED_MM = 15
/** The log odds against each further ball, against one that was not potted when another was, and against a miss. */
const AGAINST = { further: 0.4, unpotted: 1, miss: 1.5 }

/** A ball that was sent no further than this, by a cue ball that stopped as near, more likely than not met no cushion. */
const ROLL_UP = { mm: 500, odds: 0.3 }

export function hasChanged({ before, after, ending }: Pick<Journey, 'before' | 'after' | 'ending'>): boolean {
  return !!before && (ending === 'lost' || distanceMm(before, after) > MOVED_MM)
}

/**
 * Whether a stroke can be called in spite of a gap in its pictures: the first ball was seen to be hit, no cushion is
 * lacking, and no ball has come from nowhere, so that the table afterwards shows what went down.
 */
export function outlastsGap(events: readonly TimedEvent[], journeys: readonly Journey[], gapAt: number): boolean {
  const hitAt = events.find(struckByCueBall)?.t ?? Infinity
  const isAccountedFor = (ball: Journey): boolean =>
    !!ball.before || (isRespotted(ball, journeys) && !ball.runs.some(hasRolled))
  return hitAt < gapAt - SAME_CONTACT_S && cushionsMet(events) === 'after' && journeys.every(isAccountedFor)
}

/** The best first. Any ball that has moved or gone may have been hit first, and one that has gone was potted. */
export function guessAccounts(table: TableSize, journeys: readonly Journey[], striker: Journey, t: number): Account[] {
  const gone = journeys.filter(({ ending }) => ending === 'lost')
  const pots = gone.map(({ colour, after }, i): TimedEvent => ({
    t: t + 0.2 + 0.01 * i,
    type: 'pot',
    ball: colour,
    pocket: nearestPocket(table, after),
  }))
  const origin = striker.before ?? striker.after
  const hit = journeys
    .filter((ball) => ball !== striker && hasChanged(ball))
    .sort((a, b) => distanceMm(a.before ?? a.after, origin) - distanceMm(b.before ?? b.after, origin))
  const cushion: TimedEvent = { t: t + 0.1, type: 'cushion', ball: 'white' }
  const hitting = ({ colour }: Journey): TimedEvent[] => [
    { t, type: 'contact', balls: ['white', colour] },
    cushion,
    ...pots,
  ]
  const [nearest] = hit
  const direct = gone.length === 0 && hit.length === 1 && isRolledUpTo(striker, nearest)
  const wasPassedOver = (ball: Journey): boolean => !gone.includes(ball) && gone.some((other) => other !== striker)
  const unmoved = journeys
    .filter((ball) => ball !== striker)
    .sort((a, b) => distanceMm(a.after, striker.after) - distanceMm(b.after, striker.after))
  return [
    ...hit.map((ball, rank) => ({
      events: hitting(ball),
      logOdds: -AGAINST.further * rank - (wasPassedOver(ball) ? AGAINST.unpotted : 0),
    })),
    ...(direct ? [{ events: hitting(nearest).slice(0, 1), logOdds: ROLL_UP.odds }] : []),
    { events: [cushion, ...pots], logOdds: hit.length > 0 ? -AGAINST.miss : 0 },
    // With nothing else moved, it may still have been a roll up. A hidden ball is not known to lie where it lay.
    ...(hit.length === 0 ? unmoved.slice(0, 1) : []).map((ball) => ({
      events: hitting(ball),
      logOdds: ball.ending === 'held' ? AGAINST.miss : -AGAINST.miss,
    })),
  ].sort((a, b) => b.logOdds - a.logOdds)
}

/** Whether both balls lie a little way on from where they would have met. */
function isRolledUpTo(striker: Journey, { before, after }: Journey): boolean {
  if (!striker.before || !before) return false
  const isOnward = dot(minus(after, before), minus(before, striker.before)) > 0
  return isOnward && [after, striker.after].every((place) => distanceMm(place, before) < ROLL_UP.mm)
}
