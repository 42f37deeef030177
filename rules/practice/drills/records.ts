// What practice leaves in a player's journal. Each record stands alone, and is never judged again.
import { z } from 'zod'
import { colourSchema } from '../../match/setup'
import { POCKETS } from '../../table'
import { SKILLS } from './drill'

export const lessonStepSchema = z.object({ id: z.string().max(200), step: z.int().min(0) })
export type LessonStepRef = z.infer<typeof lessonStepSchema>

const common = {
  /** A later record with the same id replaces this one. */
  id: z.string(),
  /** ISO 8601, in UTC. */
  at: z.string(),
  player: z.string(),
  drill: z.string(),
  title: z.string(),
  skill: z.enum(SKILLS),
  scoring: z.enum(['successes', 'points', 'run', 'break']),
  /** The run's score so far. */
  score: z.number(),
  /** The most that the run can score, where there is a most. */
  outOf: z.number().optional(),
  lesson: lessonStepSchema.optional(),
  /** It was played on the virtual table. */
  virtual: z.boolean().optional(),
}

/** A figure, and how far out it may be. */
const roughly = z.object({ value: z.number(), within: z.number() })
export type Rough = z.infer<typeof roughly>

/** Each is left out where the camera could not measure it. */
const feedbackSchema = z.object({
  /** The ball that was to be potted, where it lay as `placeOf` gives it, and the pocket that it was played to. */
  pot: z
    .object({ ball: colourSchema, x: z.number(), y: z.number(), pocket: z.enum(POCKETS), potted: z.boolean() })
    .optional(),
  /** The cue ball's, as it left the tip, to the nearest 10. */
  speedMmS: z.number().optional(),
  /** The cut that the pot needed: the way that the object ball had to turn, as the player sees it. */
  cut: z.object({ side: z.enum(['left', 'right', 'straight']), degrees: z.number() }).optional(),
  /** How far both balls had to run for that pot, as a share of the table's length. */
  lengths: z.number().optional(),
  /** How far the object ball's line was from the pocket's. A straight pot errs left or right. 0 is `true`. */
  error: z.object({ kind: z.enum(['thick', 'thin', 'left', 'right', 'true']), degrees: z.number() }).optional(),
  /** From the zone's centre, and the part of that along the ball's last run: above 0 is long, and below is short. */
  position: z.object({ mm: z.number(), longMm: z.number().optional() }).optional(),
  /** How far the cue pointed to the left of the cue ball's line. */
  cueDegrees: roughly.optional(),
  /** At the end of the backswing. */
  pauseS: roughly.optional(),
  /** How far the tip went past the back of the cue ball. */
  throughCm: roughly.optional(),
})
export type Feedback = z.infer<typeof feedbackSchema>

const attemptSchema = z.object({
  type: z.literal('attempt'),
  ...common,
  run: z.string(),
  /** Which of the drill's shots it was, from 0. */
  shot: z.int(),
  success: z.boolean(),
  /** What it added to the score. */
  points: z.number(),
  /** What happened, in a few words. */
  reason: z.string(),
  /** Of an adaptive drill: from 1, the easiest, to 9. 5 is the drill as written. */
  level: z.number().optional(),
  /** A person changed the result. */
  corrected: z.boolean().optional(),
  /** A person gave the result, and no camera saw the stroke. */
  byHand: z.boolean().optional(),
  ...feedbackSchema.shape,
})
export type Attempt = z.infer<typeof attemptSchema>

/** A run that was played to its end. Its id is the `run` of its attempts. */
const runSchema = z.object({ type: z.literal('run'), ...common, attempts: z.int(), successes: z.int() })
export type FinishedRun = z.infer<typeof runSchema>

/** Takes back the attempt or the run with this id. */
const withdrawalSchema = z.object({ type: z.literal('withdrawn'), id: z.string() })

export const practiceRecordSchema = z.discriminatedUnion('type', [attemptSchema, runSchema, withdrawalSchema])
export type PracticeRecord = z.infer<typeof practiceRecordSchema>

export interface PracticeHistory {
  readonly attempts: readonly Attempt[]
  readonly runs: readonly FinishedRun[]
}

/** What stands once corrections are applied, oldest first. */
export function historyOf(records: readonly PracticeRecord[]): PracticeHistory {
  const standing = new Map<string, Attempt | FinishedRun>()
  for (const record of records) {
    if (record.type === 'withdrawn') standing.delete(record.id)
    else standing.set(record.id, record)
  }
  const all = [...standing.values()]
  return {
    attempts: all.filter((record) => record.type === 'attempt'),
    runs: all.filter((record) => record.type === 'run'),
  }
}

export interface Rate {
  readonly attempts: number
  readonly successes: number
}
