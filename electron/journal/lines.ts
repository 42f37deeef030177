// What every journal is made of: a header, and then lines that each carry their own checksum.
import { crc32 } from 'node:zlib'
import { z } from 'zod'

export function checkedLine(step: object): string {
  const text = JSON.stringify(step)
  return `{"crc":${crc32(text)},"step":${text}}\n`
}

export function parseJson(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

const lineSchema = z.object({ crc: z.int(), step: z.custom<object>((step) => step instanceof Object) })

/** Null if the line is damaged. */
export function parseCheckedLine<Step>(line: string, schema: z.ZodType<Step>): Step | null {
  const { data } = lineSchema.safeParse(parseJson(line))
  if (!data || crc32(JSON.stringify(data.step)) !== data.crc) return null
  return schema.safeParse(data.step).data ?? null
}
