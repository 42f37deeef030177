import { z } from 'zod'
import { SOURCES, type TableSource } from '../journal/notes'

export const RECORDS_REQUESTS = {
  'table-source': z.enum(SOURCES),
} as const
export const RECORDS_OWNER_ONLY: readonly (keyof typeof RECORDS_REQUESTS)[] = []
export interface RecordsReplies {
  readonly 'table-source': void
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
