// What a step says for the sake of the records. Every field is optional, since the first journals have none.
import { z } from 'zod'

export const SOURCES = ['camera', 'video', 'virtual', 'none'] as const
export type TableSource = (typeof SOURCES)[number]

/** It names a folder too. */
export const matchIdSchema = z.string().regex(/^[\w-]{1,64}$/)

const identitySchema = z.object({
  id: matchIdSchema,
  startedAt: z.string(),
  /** What was watching the table as play began. */
  source: z.enum(SOURCES).optional(),
})
export type MatchIdentity = z.infer<typeof identitySchema>

const notesSchema = z.object({
  /** On every step that has entries, so that it outlives the loss of any of them. */
  match: identitySchema.optional(),
})

export const STEP_NOTES = notesSchema.shape
export type StepNotes = z.infer<typeof notesSchema>
