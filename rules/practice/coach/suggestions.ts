// What to practise next: the weakest results first, then what has been left alone, then a step up.
import { GRADES, SKILLS, type Drill } from '../drills/drill'
import type { Rate } from '../drills/records'
import { skillWords } from '../drills/words'
import { grouped, latest, rateOf, type Tally } from './tally'

export interface Suggestion {
  readonly drill: string
  readonly title: string
  readonly reason: string
}

type Listed = Pick<Drill, 'id' | 'title' | 'skill' | 'grade'>
interface Form extends Rate {
  readonly drill: Listed
}

const MOST_SUGGESTIONS = 3
const RECENT_ATTEMPTS = 30
export const FEWEST_ATTEMPTS = 5
/** Practice teaches most near this rate of success. */
export const AIM = 0.7
const TOO_HARD = 0.2
const TOO_EASY = 0.85
/** A rate counts as if this many more attempts had gone as aimed, so that 1 of 5 ranks as less weak than 6 of 30. */
const DOUBT_ATTEMPTS = 5

const levelOf = ({ grade }: Listed): number => GRADES.indexOf(grade)
const shareOf = ({ attempts, successes }: Rate): number => successes / attempts
export const likelyShareOf = ({ attempts, successes }: Rate): number =>
  (successes + AIM * DOUBT_ATTEMPTS) / (attempts + DOUBT_ATTEMPTS)
const lately = ({ attempts, successes }: Rate): string => `${successes} of your last ${attempts}`
export const offer = (drill: Listed | undefined, reason: string): Suggestion[] =>
  drill ? [{ drill: drill.id, title: drill.title, reason }] : []

/** Each drill once, for the first reason that was given. */
export function firstFew(all: readonly Suggestion[], most: number): Suggestion[] {
  return [...grouped(all, ({ drill }) => drill).values()].map(([first]) => first).slice(0, most)
}

export function suggestionsOf(
  tallies: readonly Tally[],
  drills: readonly Listed[],
  most = MOST_SUGGESTIONS,
): Suggestion[] {
  const played = grouped(tallies, ({ drill }) => drill)
  const easiestFirst = drills.toSorted((a, b) => levelOf(a) - levelOf(b))
  const forms: Form[] = easiestFirst
    .map((drill) => ({ drill, ...rateOf(latest(played.get(drill.id) ?? [], RECENT_ATTEMPTS)) }))
    .filter(({ attempts }) => attempts >= FEWEST_ATTEMPTS)
    .sort((a, b) => likelyShareOf(a) - likelyShareOf(b))
  const mastered = forms.filter((form) => shareOf(form) >= TOO_EASY)
  const openTo = ({ drill }: Form): Listed[] =>
    easiestFirst.filter((other) => other.skill === drill.skill && !mastered.some((form) => form.drill === other))

  const weak = forms
    .filter((form) => shareOf(form) < AIM)
    .flatMap((form) => {
      const easier = openTo(form).findLast((other) => levelOf(other) < levelOf(form.drill))
      return easier && shareOf(form) < TOO_HARD
        ? offer(easier, `A step towards ${form.drill.title}, where you made ${lately(form)}.`)
        : offer(form.drill, `You made ${lately(form)}.`)
    })
  const untried = SKILLS.filter((skill) => !tallies.some((tally) => tally.skill === skill)).flatMap((skill) =>
    offer(
      easiestFirst.find((drill) => drill.skill === skill),
      tallies.length === 0
        ? `${skillWords(skill)}: a good place to start.`
        : `You have not practised ${skillWords(skill).toLowerCase()} yet.`,
    ),
  )
  const harder = mastered.toReversed().flatMap((form) => {
    const next = openTo(form).find((other) => levelOf(other) > levelOf(form.drill))
    return offer(next, `A step up from ${form.drill.title}, where you made ${lately(form)}.`)
  })
  const steady = forms.flatMap((form) => offer(form.drill, `You made ${lately(form)}.`))
  return firstFew([...weak, ...untried, ...harder, ...steady], most)
}
