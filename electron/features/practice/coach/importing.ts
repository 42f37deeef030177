// Takes in files of drills and lessons. Nothing that is here already is ever written over.
import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isLesson, parseLesson } from '../../../../rules/practice/coach/lesson-file'
import type { Drill } from '../../../../rules/practice/drills/drill'
import { jsonIn, parseDrill } from '../../../../rules/practice/drills/parse'
import { InputError } from '../../../../rules/input-error'
import type { Table } from '../../../../rules/table'
import { decode } from '../drills/shelf'
import { fileSize } from '../../../app/files'
import type { CoachImport } from '../contract'
import type { Lessons } from './lessons'

/** Room for a lesson of the most steps, each with a large drill of its own. */
const MAX_BYTES = 8 * 2 ** 20
const MAX_FILES = 200
const MAX_ID_STEM = 56
const MAX_TITLE_STEM = 64

export interface Library {
  readonly table: Table
  readonly drills: () => readonly Drill[]
  readonly saveDrill: (drill: Drill) => Promise<unknown>
  readonly lessons: Lessons
}

/** The item as it will be kept: the one that is here already, or else under an id and a title that are free. */
function placed<Item extends { readonly id: string; readonly title: string }>(
  item: Item,
  here: readonly Item[],
): { item: Item; isNew: boolean } {
  const plain = (some: Item): unknown => JSON.parse(JSON.stringify({ ...some, id: undefined }))
  let { id, title } = item
  for (let copy = 2; here.some((other) => other.title === title); copy++) {
    const wanted = plain({ ...item, title })
    const same = here.find((other) => isDeepStrictEqual(plain(other), wanted))
    if (same) return { item: same, isNew: false }
    title = `${item.title.slice(0, MAX_TITLE_STEM)} (version ${copy})`
  }
  for (let copy = 2; here.some((other) => other.id === id); copy++) id = `${item.id.slice(0, MAX_ID_STEM)}-${copy}`
  return { item: { ...item, id, title }, isNew: true }
}

async function takeDrill(drill: Drill, library: Library): Promise<{ item: Drill; isNew: boolean }> {
  const kept = placed(drill, library.drills())
  if (kept.isNew) await library.saveDrill(kept.item)
  return kept
}

async function take(value: unknown, library: Library): Promise<string> {
  const told = (kind: string, { item, isNew }: { item: { title: string }; isNew: boolean }): string =>
    isNew ? `Added the ${kind} "${item.title}".` : `The ${kind} "${item.title}" is here already.`
  if (!isLesson(value)) return told('drill', await takeDrill(parseDrill(value, library.table), library))

  const { lesson, drills } = parseLesson(value, library.table, library.drills())
  const ids = new Map<string, string>()
  for (const drill of drills) ids.set(drill.id, (await takeDrill(drill, library)).item.id)
  const steps = lesson.steps.map((step) => ({ ...step, drill: ids.get(step.drill) ?? step.drill }))
  const kept = placed({ ...lesson, steps }, library.lessons.all)
  if (kept.isNew) library.lessons.save(kept.item)
  return told('lesson', kept)
}

async function readJson(path: string): Promise<unknown> {
  const size = await fileSize(path)
  if (size > MAX_BYTES) throw new InputError(`larger than ${MAX_BYTES / 2 ** 20} MB`)
  // A pipe or a device has no size either, and would never end.
  if (size === 0) throw new InputError('the file is empty')
  return jsonIn(decode(await readFile(path)))
}

/** One bad file never keeps out another. */
export async function importFiles(paths: readonly string[], library: Library): Promise<CoachImport[]> {
  if (paths.length > MAX_FILES) throw new InputError(`Choose at most ${MAX_FILES} files at a time.`)
  const imports: CoachImport[] = []
  for (const path of paths) {
    try {
      imports.push({ file: basename(path), taken: true, outcome: await take(await readJson(path), library) })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      imports.push({ file: basename(path), taken: false, outcome: error.message })
    }
  }
  return imports
}
