import { z } from 'zod'
import { GAMES } from '../games/registry'
import { InputError } from '../input-error'
import { entrySchema, type Entry } from './entries'
import { findMisspelling } from './misspelling'

/** A break-off from `track`, with its doubts, takes a small part of this. */
export const MAX_LINE_LENGTH = 1_000_000
/** The deepest line that Baize writes, a stroke with doubts, nests eight deep. */
export const MAX_NESTING = 16
const MAX_QUOTED_LENGTH = 40

const NOT_UTF_8 = 'is not UTF-8 text: save the script as UTF-8'
const LINE_SCHEMA = z.toJSONSchema(entrySchema)

/** Every field and option name by its lower-case spelling. */
const FIELD_NAMES = new Map(GAMES.flatMap(({ options }) => options.map(({ key }) => [key.toLowerCase(), key])))
JSON.stringify(LINE_SCHEMA, (key, value: unknown) => {
  FIELD_NAMES.set(key.toLowerCase(), key)
  return value
})

/** Letter case does not matter except in people's names, and a null is a field left out. Works in place, for speed. */
function tidy(value: unknown, depth: number, keepCase = false): unknown {
  if (typeof value === 'string') return keepCase ? value : value.trim().toLowerCase()
  if (typeof value !== 'object' || value === null) return value
  if (depth > MAX_NESTING) throw new InputError(`nested more than ${MAX_NESTING} deep`)
  if (Array.isArray(value)) return value.map((item) => tidy(item, depth + 1, keepCase))
  const fields = value as Record<string, unknown>
  for (const written in fields) {
    const key = FIELD_NAMES.get(written) ?? FIELD_NAMES.get(written.toLowerCase()) ?? written
    const field = fields[written]
    const tidied = tidy(field, depth + 1, key === 'players')
    if (key !== written || field === null) delete fields[written]
    if (field !== null && (key !== written || tidied !== field)) fields[key] = tidied
  }
  return fields
}

function quote(value: unknown): string {
  const text = JSON.stringify(value)
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text
}

function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), root)
}

export function describeIssue(issue: z.core.$ZodIssue, line: unknown, within: readonly PropertyKey[] = []): string {
  const path = [...within, ...issue.path]
  const [field, value] = [z.core.toDotPath(path), valueAt(line, path)]
  if (value === undefined) return `${field} is missing`
  const unknownValue = (known: readonly unknown[]): string =>
    `${field}: ${quote(value)} is not one of ${known.join(', ')}`
  if (issue.code === 'invalid_value') return unknownValue(issue.values)
  if (issue.code === 'invalid_type') return `${field}: expected ${issue.expected}, found ${quote(value)}`
  if (issue.code === 'invalid_union') {
    if ('options' in issue && issue.options) return unknownValue(issue.options)
    // Each such field is a word or an object, in that order: explain the form that was meant.
    const [meant] = issue.errors.at(typeof value === 'object' ? -1 : 0) ?? []
    if (meant) return describeIssue(meant, line, path)
  }
  return `${field}: ${issue.message}`
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/\p{Cc}/gu, ' ') : 'unreadable'
    throw new InputError(`not a JSON object on one line (${cause})`)
  }
}

/** One line of a script, or null if it is blank or tells of vision's trouble. Throws an InputError that names the cause. */
export function parseLine(text: string): Entry | null {
  if (text.length > MAX_LINE_LENGTH) throw new InputError(`longer than ${MAX_LINE_LENGTH} characters`)
  // Trimming also drops a byte-order mark, which joining two files leaves in the middle.
  const trimmed = text.trim()
  if (trimmed === '') return null
  // UTF-16 with no byte-order mark reads as letters with a zero byte beside each.
  if (trimmed.includes('\0')) throw new InputError(`the line ${NOT_UTF_8}`)
  const line = tidy(parseJson(trimmed), 1)
  if (!(line instanceof Object) || Array.isArray(line))
    throw new InputError(`expected a JSON object, found ${quote(line)}`)
  if ('type' in line && line.type === 'trouble') return null
  const slip = findMisspelling(line, LINE_SCHEMA)
  if (slip) throw new InputError(`${z.core.toDotPath(slip.path)} is not a field: did you mean ${slip.meant}?`)
  const result = entrySchema.safeParse(line)
  if (!result.success) throw new InputError(describeIssue(result.error.issues[0], line))
  // Names are a script's only free text, and a byte that is not UTF-8 has been read as this mark.
  const garbled = result.data.type === 'start' && result.data.players?.find((name) => name.includes('\uFFFD'))
  if (garbled) throw new InputError(`the name ${quote(garbled)} ${NOT_UTF_8}`)
  return result.data
}
