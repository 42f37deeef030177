// Takes a deleted player's name out of what coaches have written.
import { MAX_PROSE, MAX_TITLE } from '../drills/drill'
import { LIBRARY } from '../drills/library/library'
import { DELETED_PLAYER, playerKey } from '../../records/names'

/** With the most that each may hold, since what takes a name's place can be longer than it. */
const PROSE: Readonly<Record<string, number>> = {
  title: MAX_TITLE,
  label: MAX_TITLE,
  notes: MAX_PROSE,
  purpose: MAX_PROSE,
  tip: MAX_PROSE,
}

/** The words of coaching, as Baize's own drills use them. A player called Brown must not take the ball with him. */
const OWN_PROSE = new Set(LIBRARY.flatMap(({ title, purpose, tip }) => [title, purpose, tip]))
const PLAIN_WORDS = new Set([...OWN_PROSE].join(' ').match(/\p{L}+/gu))

const patternOf = (name: string): string =>
  name
    .normalize('NFC')
    .trim()
    .replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
    .replace(/\s+/g, '\\s+')

/** Finds the name as whole words in any case. The longest is tried first, so that "Ann Lee" outlives "Ann". */
export function rewording(name: string, others: readonly string[]): (text: string) => string {
  const names = [name, ...others].toSorted((a, b) => b.length - a.length).map(patternOf)
  // Chinese, Japanese and Thai put no space round a name.
  const letter = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]`
  const pattern = new RegExp(`(?<!${letter})(?:${names.join('|')})(?!${letter})`, 'giu')
  const isName = (found: string): boolean =>
    playerKey(found) === playerKey(name) && !(found === found.toLowerCase() && PLAIN_WORDS.has(found))
  return (text) => {
    if (OWN_PROSE.has(text)) return text
    const composed = text.normalize('NFC')
    const reworded = composed.replace(pattern, (found) => (isName(found) ? DELETED_PLAYER : found))
    return reworded === composed ? text : reworded
  }
}

/** Returns a function that copies any drill, lesson, assignment, draft or attempt without the name. */
export function withoutName(name: string, others: readonly string[] = []): <Item>(item: Item) => Item {
  const reword = rewording(name, others)
  function copied(value: unknown, field = ''): unknown {
    if (typeof value === 'string') return Object.hasOwn(PROSE, field) ? shortened(value, PROSE[field]) : value
    if (Array.isArray(value)) return value.map((item) => copied(item))
    if (!(value instanceof Object)) return value
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copied(item, key)]))
  }
  const shortened = (text: string, most: number): string => reword(text).slice(0, Math.max(most, text.length))
  return <Item>(item: Item) => copied(item) as Item
}
