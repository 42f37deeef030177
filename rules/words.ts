// What every screen says alike. The TV's pages use it, so it keeps to what an old browser knows.
import type { Colour } from './balls'

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}

export function sentence(words: string): string {
  return `${capitalised(words)}.`
}

export function snookersWords(count: number): string {
  return count === 1 ? 'a snooker' : `${count} snookers`
}

/** "Blue", or "Two reds". */
export function pottedWords(balls: readonly Colour[]): string {
  const reds = balls.filter((ball) => ball === 'red').length
  const names = balls.filter((ball) => ball !== 'red') as string[]
  if (reds > 0) names.push(reds === 1 ? 'red' : `${reds === 2 ? 'two' : reds} reds`)
  return capitalised(names.join(' and '))
}

/** How far the first side is ahead: on the totals, if they decide the match. */
export function leadOf({ scores, totals }: { scores: readonly number[]; totals: readonly number[] | null }): number {
  const [first, second] = totals ?? scores
  return first - second
}

/** Two scores. A dash would run into a minus sign. */
export function dashed(scores: readonly number[]): string {
  return scores.join(Math.min(...scores) < 0 ? ' to ' : '–')
}

export function reasonWords({ reasons }: { reasons: readonly { readonly text: string }[] }): string {
  return reasons.map(({ text }) => text).join(' ')
}
