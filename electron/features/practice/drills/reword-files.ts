// A drill's title is copied into each attempt at it, so a deleted name can be in anybody's journal.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { rewording, withoutName } from '../../../../rules/practice/coach/without-name'
import { checkedLine, parseCheckedLine, parseJson } from '../../../app/storage/checked-lines'
import { writeWhole } from '../../../app/storage/write-whole'
import { practiceFolder } from './journal-files'

/** Returns a function that takes the name out of a file of lessons, drills or attempts. A damaged line stays damaged. */
export function textWithoutName(name: string, others: readonly string[] = []): (text: string) => string {
  const [reword, reworded] = [rewording(name, others), withoutName(name, others)]
  function rewritten(text: string): string | undefined {
    // Most files need no parsing. An escape could hide the name.
    if (!text.includes('\\') && reword(text) === text) return text
    const step = parseCheckedLine(text.trim(), z.unknown())
    const value = step ?? parseJson(text.trim())
    if (!(value instanceof Object)) return undefined
    const next = reworded(value)
    if (isDeepStrictEqual(next, value)) return text
    return step ? checkedLine(next).trimEnd() : JSON.stringify(next)
  }
  const line = (text: string): string => rewritten(text) ?? reword(text)
  return (text) =>
    rewritten(text) ??
    text
      .split(/\n|\r(?!\n)/)
      .map(line)
      .join('\n')
}

/** Nothing is awaited, so that no attempt is recorded meanwhile. Returns whether any was changed. */
export function rewordJournals(dataFolder: string, reworded: (text: string) => string): boolean {
  let isChanged = false
  const folder = practiceFolder(dataFolder)
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  for (const path of files.filter((file) => file.endsWith('.jsonl')).map((file) => join(folder, file))) {
    const text = readFileSync(path, 'utf8')
    const next = reworded(text)
    if (next === text) continue
    writeWhole(path, next)
    isChanged = true
  }
  return isChanged
}
