// What the journals, the ledger and the club's file are made of: a header, and then lines with a checksum each.
import { readFileSync, statSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { z } from 'zod'
import { InputError } from '../../../rules/input-error'

/** Several times a match of 99 frames. */
export const MAX_FILE_BYTES = 256 * 2 ** 20
const RETURN = 0x0d
const NEWLINE = 0x0a

/** What a line's contents are stored under: `entry` in the ledger, and `step` elsewhere. */
type Field = 'step' | 'entry'

export interface LogFormat<Step> {
  readonly format: string
  readonly version: number
  readonly schema: z.ZodType<Step>
  readonly field?: Field
}

const headerSchema = z.object({
  format: z.string(),
  version: z.int(),
  /** The file that this one takes up from. */
  continues: z.string().optional(),
})

export function headerOf({ format, version }: LogFormat<unknown>, continues?: string): string {
  return `${JSON.stringify({ format, version, continues })}\n`
}

export function checkedLine(contents: object, field: Field = 'step'): string {
  const text = JSON.stringify(contents)
  return `{"crc":${crc32(text)},"${field}":${text}}\n`
}

export function parseJson(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

const lineSchema = z.looseObject({ crc: z.int() })

/** Null if the line is damaged. */
export function parseCheckedLine<Value>(line: string, schema: z.ZodType<Value>, field: Field = 'step'): Value | null {
  const { data } = lineSchema.safeParse(parseJson(line))
  const contents = data?.[field]
  if (!(contents instanceof Object) || crc32(JSON.stringify(contents)) !== data?.crc) return null
  return schema.safeParse(contents).data ?? null
}

export interface LogLine<Step> {
  /** With its newline, unless an editor has taken that off the last line. */
  readonly text: string
  readonly header?: z.infer<typeof headerSchema>
  /** Null for the header, and for a line that is blank or damaged. */
  readonly step: Step | null
  readonly isDamaged: boolean
  /** Where the next line starts, in bytes. */
  readonly end: number
}

/** A last line that a crash tore was never acknowledged, and is left out. Throws an InputError for a newer version. */
export function* linesOf<Step>(format: LogFormat<Step>, stored: Buffer): Generator<LogLine<Step>> {
  // Lines that an editor has ended with carriage returns alone would pass for one torn line.
  const bytes = stored.includes(RETURN)
    ? Buffer.from(stored.toString('latin1').replace(/\r(?!\n)/g, '\n'), 'latin1')
    : stored
  let hasSteps = false
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length
    const text = bytes.toString('utf8', start, end)
    // Trimming drops a carriage return and a byte-order mark too.
    const line = text.trim()
    const step = parseCheckedLine(line, format.schema, format.field)
    hasSteps ||= step !== null
    const found = hasSteps ? undefined : headerSchema.safeParse(parseJson(line)).data
    const header = found?.format === format.format ? found : undefined
    if (header && header.version > format.version) throw new InputError('is from a newer Baize')
    if (step || header) yield { text, header, step, isDamaged: false, end }
    else if (text.endsWith('\n')) yield { text, step, isDamaged: line !== '', end }
  }
}

export interface LogContents<Step> {
  /** As they were written. No rule is run to read them. */
  readonly steps: readonly Step[]
  /** The numbers of lines that were whole once and cannot be read now. */
  readonly damagedLines: readonly number[]
  readonly continues?: string
  /** Where the next line goes, which is before any torn one. */
  readonly length: number
  readonly endsMidLine: boolean
}

export function contentsOf<Step>(lines: readonly LogLine<Step>[]): LogContents<Step> {
  return {
    steps: lines.flatMap(({ step }) => (step ? [step] : [])),
    damagedLines: lines.flatMap(({ isDamaged }, index) => (isDamaged ? index + 1 : [])),
    continues: lines.find(({ header }) => header)?.header?.continues,
    length: lines.at(-1)?.end ?? 0,
    endsMidLine: lines.at(-1)?.text.endsWith('\n') === false,
  }
}

export function requireReadableSize(path: string): void {
  if (statSync(path).size > MAX_FILE_BYTES) throw new InputError(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`)
}

/** Throws an InputError for a file that this release cannot read at all. */
export function readLog<Step>(format: LogFormat<Step>, path: string): LogContents<Step> {
  requireReadableSize(path)
  return contentsOf([...linesOf(format, readFileSync(path))])
}
