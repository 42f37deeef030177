import { z } from 'zod'
import { SOURCES, matchIdSchema, type TableSource } from '../journal/notes'
import { clipSchema, replaySchema, videoSchema, type StoredReplay } from '../records/replays/format'

export type { StoredReplay }

const filmedClip = clipSchema.extend({ video: videoSchema })
/** Of the match in play, unless another is named. */
const call = z.object({ matchId: matchIdSchema.optional(), entry: z.int().min(1) })

export const REPLAY_REQUESTS = {
  'add-replay': replaySchema,
  'add-replay-clip': z.object({ key: z.string().max(64), clip: filmedClip }),
  'adopt-replay': z.object({ replay: replaySchema, clip: filmedClip.optional(), savedMs: z.number() }),
  'read-replay': call,
  'read-replay-video': call,
} as const

export const RECORDS_REQUESTS = {
  ...REPLAY_REQUESTS,
  'table-source': z.enum(SOURCES),
} as const
export const RECORDS_OWNER_ONLY: readonly (keyof typeof RECORDS_REQUESTS)[] = []
export interface RecordsReplies {
  readonly 'table-source': void
  readonly 'add-replay': void
  readonly 'add-replay-clip': void
  readonly 'adopt-replay': void
  /** It has a `clip` once there is a video. */
  readonly 'read-replay': StoredReplay | null
  /** H.264 in MP4. */
  readonly 'read-replay-video': Uint8Array<ArrayBuffer> | null
}
export type RecordsTopics = Record<never, never>

/** Which match a view is of. All are null until play begins, and stay the same through undo and a restart. */
export interface MatchFacts {
  readonly matchId: string | null
  /** ISO 8601, in UTC. */
  readonly startedAt: string | null
  /** What was watching the table as play began. Nobody at the hall played a `virtual` or a `video` match. */
  readonly matchSource: TableSource | null
}
