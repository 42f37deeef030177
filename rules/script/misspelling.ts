// A line may carry fields of its writer's own. One that is nearly a field of ours is a slip, and may change a score.
import type { z } from 'zod'

type Schema = z.core.JSONSchema.JSONSchema

export interface Misspelling {
  /** It ends with the field as it was written. */
  readonly path: readonly (string | number)[]
  readonly meant: string
}

/** Any two shorter names are one slip apart, as `u` and `x` are. */
const SHORTEST_NAME = 4

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')
const stemOf = (word: string): string => word.replace(/(?<=...)(ions?|ing|ed|es|ty|e|(?<!s)s)$/, '').replace(/e$/, '')

/** Whether one letter is added, dropped or changed, or two are swapped. Slips seldom touch the first. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0
  while (same < a.length && a[same] === b[same]) same++
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(same + inA) === b.slice(same + inB)
  const isSwapped = a[same] === b[same + 1] && a[same + 1] === b[same] && agreeAfter(2, 2)
  return same > 0 && (agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1) || isSwapped)
}

function resembles(written: string, field: string): boolean {
  const [a, b] = [lettersOf(written), lettersOf(field)]
  return a === b || (b.length >= SHORTEST_NAME && (stemOf(a) === stemOf(b) || isOneSlipApart(a, b)))
}

/** Of a union, the object that has this value's type, or that has no type. */
function fieldsOf(schema: Schema, { type }: Record<string, unknown>): Record<string, Schema> | undefined {
  for (const { properties } of schema.oneOf ?? schema.anyOf ?? [schema]) {
    const fields = properties as Record<string, Schema> | undefined
    if (fields && (!fields.type || fields.type.const === type)) return fields
  }
  return undefined
}

/** The first unknown field, at any depth, that resembles one that its object may have and lacks. */
export function findMisspelling(value: unknown, schema: Schema | undefined): Misspelling | undefined {
  if (typeof value !== 'object' || value === null || !schema) return undefined
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      const found = findMisspelling(value[i], schema.items as Schema | undefined)
      if (found) return { ...found, path: [i, ...found.path] }
    }
    return undefined
  }
  const given = value as Record<string, unknown>
  const fields = fieldsOf(schema, given) ?? {}
  for (const key in given) {
    if (Object.hasOwn(fields, key)) {
      const found = findMisspelling(given[key], fields[key])
      if (found) return { ...found, path: [key, ...found.path] }
    } else {
      for (const meant in fields) if (!(meant in given) && resembles(key, meant)) return { path: [key], meant }
    }
  }
  return undefined
}
