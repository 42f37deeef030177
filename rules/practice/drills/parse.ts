import { z } from 'zod'
import { InputError } from '../../input-error'
import { describeIssue } from '../../script/script'
import { standardTable, type Table } from '../../table'
import { DRILL_FORMAT, DRILL_VERSION, drillSchema, type Drill } from './drill'
import { faultsOf } from './faults'

/** Fifty shots of 22 balls, indented, take under half of this. */
export const MAX_DRILL_BYTES = 2 ** 20
/** A zone's place lies six deep. */
const MAX_NESTING = 12
const PROSE_FIELDS = ['title', 'purpose', 'tip', 'label', 'notes']
/** A null here is a number that was lost, and taking it for 0 would move the ball. */
const COORDINATES = ['x', 'y', 'dx', 'dy']

/** Letter case matters only in prose, and a null is a field left out. */
export function tidy(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return value.trim().toLowerCase()
  if (typeof value !== 'object' || value === null) return value
  if (depth > MAX_NESTING) throw new InputError(`nested more than ${MAX_NESTING} deep`)
  if (Array.isArray(value)) return value.map((item) => tidy(item, depth + 1))
  const fields = Object.entries(value).flatMap(([written, field]) => {
    const key = written.toLowerCase().replace('inhand', 'inHand')
    if ((field === null && !COORDINATES.includes(key)) || field === undefined || key === '$schema') return []
    return [[key, PROSE_FIELDS.includes(key) ? field : tidy(field, depth + 1)]]
  })
  return Object.fromEntries(fields)
}

const kindSchema = z.object({ format: z.literal(DRILL_FORMAT), version: z.unknown().optional() })

/** Throws an InputError that names the field and the cause. The balls must fit on `table`. */
export function parseDrill(value: unknown, table: Table = standardTable()): Drill {
  const tidied = tidy(value)
  const kind = kindSchema.safeParse(tidied).data
  if (!kind) throw new InputError(`format: this is not a drill, which has "format": "${DRILL_FORMAT}"`)
  if (typeof kind.version === 'number' && kind.version > DRILL_VERSION) {
    throw new InputError(`version: ${kind.version} is from a newer Baize, and this one reads ${DRILL_VERSION}`)
  }
  const { data, error } = drillSchema.safeParse(tidied)
  if (error) throw new InputError(describeIssue(error.issues[0], tidied).replace(/^: /, ''))
  const [fault] = faultsOf(data, table)
  if (fault) throw new InputError(`${fault.field}: ${fault.cause}`)
  return data
}

/** Throws an InputError if a drill's or a lesson's file is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    // Trimming drops a byte-order mark too.
    return JSON.parse(text.trim())
  } catch (error) {
    throw new InputError(`not JSON (${(error as Error).message.replace(/\p{Cc}/gu, ' ')})`)
  }
}

/** A drill file's text. */
export function parseDrillText(text: string, table?: Table): Drill {
  return parseDrill(jsonIn(text), table)
}
