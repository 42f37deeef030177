import type { Standing } from '../../../../rules/practice/coach/standing'
import type { Tally } from '../../../../rules/practice/coach/tally'
import { counted, skillWords } from '../../../../rules/practice/drills/words'
import { capitalised, spaced } from '../../../ui/words'

export { counted, skillWords }

const DAY_MS = 86_400_000
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })

/** `day` is already by the hall's clock. */
export const dayWords = (day: number): string => DATE.format(day * DAY_MS)
export const dateWords = (at: string | number): string =>
  new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' })
export const figure = (count: number): string => count.toLocaleString('en-GB')
export const named = (code: string): string => capitalised(spaced(code))
export const outOfWords = (score: number, outOf?: number): string => (outOf ? `${score} of ${outOf}` : String(score))

export function scoreWords(score: number, { scoring, outOf }: Pick<Tally, 'scoring' | 'outOf'>): string {
  if (scoring === 'break') return `Break ${score}`
  if (scoring === 'run') return `Run of ${score}`
  return `${outOfWords(score, outOf)}${scoring === 'points' ? ' points' : ''}`
}

export function passedWords({ steps, next }: Standing): string {
  const passed = steps.filter(({ passedOn }) => passedOn !== undefined).length
  return next === null ? 'Passed' : `${passed} of ${counted(steps.length, 'drill')} passed`
}
