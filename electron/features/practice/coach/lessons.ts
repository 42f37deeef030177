import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { assignmentSchema, lessonSchema, type Assignment, type Lesson } from '../../../../rules/practice/coach/lesson'
import { stepsWith, withCopies } from '../../../../rules/practice/coach/lesson-file'
import type { Drill } from '../../../../rules/practice/drills/drill'
import { InputError } from '../../../../rules/input-error'
import { playerKey } from '../../../../rules/records/names'
import type { Core } from '../../../app/core'
import { openStored, type StoredFile } from '../../../app/storage/stored-file'
import { saving } from '../../../app/storage/write-whole'

const MAX_LESSONS = 500
const fileSchema = z.object({
  version: z.literal(1),
  lessons: z.array(lessonSchema),
  assignments: z.array(assignmentSchema),
})
type Stored = z.infer<typeof fileSchema>

/** The lessons, and who has been given which. */
export class Lessons {
  private readonly file: StoredFile<Stored>

  constructor(private readonly core: Pick<Core, 'folder' | 'topics' | 'warn'>) {
    this.file = openStored(core, 'lessons.json', {
      name: 'The lessons',
      schema: fileSchema,
      defaults: { version: 1, lessons: [], assignments: [] },
    })
    core.topics.publish('coach-lessons', this.file.current)
  }

  get all(): readonly Lesson[] {
    return this.file.current.lessons
  }

  find(id: string): Lesson {
    const lesson = this.all.find((listed) => listed.id === id)
    if (!lesson) throw new InputError(`There is no lesson "${id}".`)
    return lesson
  }

  save(lesson: Lesson): void {
    const others = this.all.filter(({ id }) => id !== lesson.id)
    if (others.length >= MAX_LESSONS) throw new InputError(`There are ${MAX_LESSONS} lessons already. Delete one.`)
    this.store({ lessons: [...others, lesson].sort((a, b) => a.title.localeCompare(b.title)) })
  }

  /** Whoever has been given it keeps it. */
  delete(id: string): void {
    this.store({ lessons: this.all.filter((lesson) => lesson.id !== id) })
  }

  assign(id: string, player: string, drills: readonly Drill[]): void {
    const lesson = this.find(id)
    const { title, notes } = lesson
    const given = { id: randomUUID(), player, at: new Date().toISOString(), lesson: id, title, notes }
    this.store({ assignments: [{ ...given, steps: stepsWith(lesson, drills) }, ...this.file.current.assignments] })
  }

  assignment(id: string): Assignment {
    const found = this.file.current.assignments.find((assignment) => assignment.id === id)
    if (!found) throw new InputError('That lesson is no longer assigned.')
    return found
  }

  /** The newest first. */
  assignedTo(...names: readonly string[]): Assignment[] {
    const keys = names.map(playerKey)
    return this.file.current.assignments.filter((assignment) => keys.includes(playerKey(assignment.player)))
  }

  unassign(gone: readonly Assignment[]): void {
    if (gone.length > 0)
      this.store({ assignments: this.file.current.assignments.filter((kept) => !gone.includes(kept)) })
  }

  keepCopies(drills: readonly Drill[]): void {
    const { current } = this.file
    const assignments = current.assignments.map((assignment) => withCopies(assignment, drills))
    if (isDeepStrictEqual(assignments, current.assignments)) return
    try {
      this.file.change({ assignments })
    } catch {
      // They hold in memory, and are saved once the disk allows.
    }
    this.core.topics.publish('coach-lessons', this.file.current)
  }

  reword(reworded: (stored: Stored) => Stored): void {
    const next = reworded(this.file.current)
    if (!isDeepStrictEqual(next, this.file.current)) this.store(next)
  }

  /** A change that the disk refuses is not made, so that trying again does not make it twice. */
  private store(change: Partial<Omit<Stored, 'version'>>): void {
    const before = this.file.current
    try {
      saving('The lessons', () => this.file.change(change))
    } catch (error) {
      this.file.current = before
      throw error
    }
    this.core.topics.publish('coach-lessons', this.file.current)
  }
}
