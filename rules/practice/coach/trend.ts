import { sum } from '../../statistics'
import type { Rate } from '../drills/records'
import { bestOf, grouped, rateOf, type Tally } from './tally'

interface TrendPoint extends Rate {
  /** The first day of its span. */
  readonly day: number
  /** Of the runs that were finished in it. */
  readonly best?: number
  readonly mean?: number
}

export interface Trend {
  readonly spanDays: number
  readonly points: readonly TrendPoint[]
}

const SPANS_DAYS = [1, 7, 28, 91]
const YEAR_DAYS = 364
const MOST_POINTS = 60
/** 5 January 1970, so that weeks begin on a Monday. */
const A_MONDAY = 4

/** A point for each day, week or longer span in which there was practice. Only `scored` tallies give scores. */
export function trendOf(tallies: readonly Tally[], scored: ReadonlySet<Tally>): Trend {
  const days = (tallies.at(-1)?.day ?? 0) - (tallies.at(0)?.day ?? 0)
  const spanDays = SPANS_DAYS.find((span) => days < span * MOST_POINTS) ?? YEAR_DAYS
  const spans = grouped(tallies, ({ day }) => A_MONDAY + Math.floor((day - A_MONDAY) / spanDays) * spanDays)
  const points = [...spans].map(([day, within]) => {
    const comparable = within.filter((tally) => scored.has(tally))
    const scores = comparable.flatMap((tally) => tally.scores)
    const mean = scores.length > 0 ? Math.round((10 * sum(scores)) / scores.length) / 10 : undefined
    return { day, ...rateOf(within), best: bestOf(comparable), mean }
  })
  return { spanDays, points }
}
