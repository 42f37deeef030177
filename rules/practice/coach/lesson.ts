// A lesson as its file has it. docs/reference/drill-files.md describes each field.
import { z } from 'zod'
import { playerNameSchema } from '../drills/commands'
import { drillIdSchema, drillSchema, MAX_PROSE, MAX_TITLE } from '../drills/drill'

export const LESSON_FORMAT = 'baize-lesson'
export const LESSON_VERSION = 1
export const MAX_STEPS = 30
export const MAX_PASS_MARK = 100_000

const stepSchema = z.strictObject({
  drill: drillIdSchema,
  /** The score that one run must reach, in the drill's own terms. */
  pass: z.int().min(1).max(MAX_PASS_MARK),
})

export const lessonSchema = z.strictObject({
  format: z.literal(LESSON_FORMAT),
  version: z.literal(LESSON_VERSION),
  id: drillIdSchema,
  title: drillSchema.shape.title,
  notes: z.string().trim().max(MAX_PROSE).default(''),
  steps: z.array(stepSchema).min(1, 'a lesson needs a drill').max(MAX_STEPS),
})
export type Lesson = z.infer<typeof lessonSchema>

export const lessonDraftSchema = lessonSchema.extend({
  title: z.string().max(MAX_TITLE),
  steps: z.array(stepSchema).max(MAX_STEPS),
})

export function newLesson(id: string): Lesson {
  return { format: LESSON_FORMAT, version: LESSON_VERSION, id, title: '', notes: '', steps: [] }
}

const assignedStepSchema = stepSchema.extend({
  title: z.string(),
  outOf: z.number().optional(),
  /** The drill as it was when assigned. Missing only where it had changed before Baize began to keep one. */
  copy: drillSchema.optional(),
})

/** It keeps its own copy of the lesson and its drills, so that no later edit changes its terms or its report. */
export const assignmentSchema = z.object({
  id: z.string(),
  player: playerNameSchema,
  /** ISO 8601, in UTC. */
  at: z.string(),
  lesson: z.string(),
  title: z.string(),
  notes: z.string(),
  steps: z.array(assignedStepSchema),
})
export type Assignment = z.infer<typeof assignmentSchema>
