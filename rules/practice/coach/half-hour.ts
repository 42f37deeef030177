// The next half hour's practice, from the weakest parts of a player's game.
import { mean } from '../../statistics'
import { standardTable } from '../../table'
import { ballsOf, type Drill } from '../drills/drill'
import { POTTING } from '../drills/library/potting'
import type { Rate } from '../drills/records'
import { COURSES } from './courses'
import { bandOf, CUTS, LENGTHS, shapeOf, type BandRates } from './pot-bands'
import { AIM, FEWEST_ATTEMPTS, firstFew, likelyShareOf, offer, suggestionsOf, type Suggestion } from './suggestions'
import { grouped, rateOf, type Tally } from './tally'

/** About five minutes each. */
const DRILLS = 6
const WEAK_BANDS = 3

interface Game {
  readonly pots: BandRates
  /** In recent matches. */
  readonly safeties: Rate
  readonly tallies: readonly Tally[]
}

const TABLE = standardTable()
const COURSE_DRILLS = COURSES.flatMap(({ title, steps }) =>
  steps.flatMap(({ copy }) => (copy ? { drill: copy, course: title } : [])),
)

const placeOf = (band: number): [length: number, cut: number] => [Math.floor(band / CUTS.length), band % CUTS.length]

/** How many bands away its shots lie, on average. */
function distanceFrom(band: number, { shots }: Drill): number {
  const [length, cut] = placeOf(band)
  const each = shots.map((shot) => {
    const [[white, ball], [goal]] = [ballsOf(TABLE, shot), shot.goals]
    if (goal.type !== 'pot' || !goal.pocket) return Infinity
    const [ownLength, ownCut] = placeOf(bandOf(shapeOf(TABLE, white, ball, goal.pocket)))
    return Math.abs(ownLength - length) + Math.abs(ownCut - cut)
  })
  return mean(each)
}

function forWeakPots(pots: BandRates): Suggestion[] {
  return pots
    .map(({ recent, earlier }, band) => ({
      band,
      ...(recent.attempts >= FEWEST_ATTEMPTS ? recent : rateOf([recent, earlier])),
    }))
    .filter((rate) => rate.attempts >= FEWEST_ATTEMPTS && likelyShareOf(rate) < AIM)
    .sort((a, b) => likelyShareOf(a) - likelyShareOf(b))
    .slice(0, WEAK_BANDS)
    .flatMap(({ band, attempts, successes }) => {
      const [drill] = POTTING.toSorted((a, b) => distanceFrom(band, a) - distanceFrom(band, b))
      const [length, cut] = placeOf(band)
      return offer(drill, `${LENGTHS[length].name}, ${CUTS[cut].name} pots: you made ${successes} of ${attempts}.`)
    })
}

/** Where there is too little to go on, it is made up from the courses. */
export function halfHourOf({ pots, safeties, tallies }: Game, drills: readonly Drill[]): Suggestion[] {
  const played = grouped(tallies, ({ drill }) => drill)
  const open = COURSE_DRILLS.filter(({ drill }) => likelyShareOf(rateOf(played.get(drill.id) ?? [])) <= AIM)
  const isLoose = safeties.attempts >= FEWEST_ATTEMPTS && likelyShareOf(safeties) < AIM
  const safety = open.filter(({ drill }) => isLoose && drill.skill === 'safety').slice(0, 1)
  const all = [
    ...forWeakPots(pots),
    ...safety.flatMap(({ drill }) =>
      offer(drill, `In matches, ${safeties.successes} of ${safeties.attempts} safeties held.`),
    ),
    ...suggestionsOf(tallies, drills, DRILLS),
    ...open.flatMap(({ drill, course }) => offer(drill, `From the course “${course}”.`)),
  ]
  return firstFew(all, DRILLS)
}
