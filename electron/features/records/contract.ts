import { z } from 'zod'
import { matchFilterSchema } from '../../../rules/records/filter'
import type { Leaderboard, PlayerRecord } from '../../../rules/records/standings'
import type { MatchRecord, MatchSummary } from '../../../rules/records/summary'
import { SOURCES, matchIdSchema, type TableSource } from '../../app/journal/notes'
import type { Contract } from '../../app/ipc/feature-contract'
import type { BackupSummary } from './backup/format'
import type { IndexProgress } from './match-index'
import { clipSchema, replaySchema, videoSchema, type StoredReplay } from './replays/format'
import type { ReplayLimits, ReplayUsage } from './replays/shelf'
import { replayLimitsSchema } from './settings'

export type { StoredReplay }

const MAX_PAGE = 200

const filmedClip = clipSchema.extend({ video: videoSchema })
/** Of the match in play, unless another is named. */
const call = z.object({ matchId: matchIdSchema.optional(), entry: z.int().min(1) })
const file = z.string().regex(/^[\d-]{1,40}\.jsonl$/, 'is not the name of a journal')
const name = z.string().trim().min(1).max(60)
const filter = matchFilterSchema

export const REPLAY_REQUESTS = {
  'add-replay': replaySchema,
  'add-replay-clip': z.object({ key: z.string().max(64), clip: filmedClip }),
  'read-replay': call,
  'read-replay-video': call,
} as const

export const HISTORY_REQUESTS = {
  'records-history': z.object({ filter, offset: z.int().min(0), count: z.int().min(1).max(MAX_PAGE) }),
  'records-leaderboard': filter,
  'records-player': z.object({ filter, name }),
  'records-match': file,
  /** Of a match at any of the club's tables, by its `file`. */
  'records-summary': z.string().max(64),
  'records-export-match': z.object({ file, format: z.enum(['pdf', 'csv', 'json']) }),
  'records-export-all': z.enum(['history.csv', 'history.json', 'leaderboard.csv']),
} as const

export const DATA_REQUESTS = {
  'data-status': z.undefined(),
  'data-limit-replays': replayLimitsSchema,
  'data-delete-replays': z.undefined(),
  'data-back-up': z.undefined(),
  'data-check-backup': z.undefined(),
  /** The backup that was last checked. Baize then restarts. */
  'data-restore': z.undefined(),
  /** One of `keptAtMs`. Baize then restarts. */
  'data-put-back': z.int().min(0),
  'data-delete-kept': z.int().min(0),
  'data-forget-player': name,
} as const

export const RECORDS_REQUESTS = {
  ...REPLAY_REQUESTS,
  ...HISTORY_REQUESTS,
  ...DATA_REQUESTS,
  'table-source': z.enum(SOURCES),
} as const

export interface HistoryPage extends IndexProgress {
  readonly matches: readonly MatchSummary[]
  readonly total: number
  /** How many more the filter would find with `unreal`. */
  readonly unreal: number
}

export interface OpenedMatch {
  readonly record: MatchRecord
  /** The entries that have a replay, and those of them that have video. */
  readonly replayed: readonly number[]
  readonly filmed: readonly number[]
}

export interface DataStatus {
  readonly folder: string
  readonly freeBytes: number
  readonly limits: ReplayLimits
  readonly replays: ReplayUsage
  readonly backedUpAt: string | null
  /** When each restore replaced data that is still kept, latest first. */
  readonly keptAtMs: readonly number[]
}

export type BackupFile = BackupSummary & { readonly path: string }

/** What deleting a player changed. */
export interface Forgotten {
  readonly journals: number
  readonly attempts: number
  /** For the front desk, or in its ledger. */
  readonly results: number
  /** The name was in the list of players, a lesson, a draft or an old copy of a file. */
  readonly elsewhere: boolean
  /** Backups that are not where they were saved, or cannot be written there. */
  readonly backupsMissed: number
}

/** A reply of null from a request that opens a file dialog means that it was cancelled. */
interface RecordsReplies {
  /** It has a `clip` once there is a video. */
  readonly 'read-replay': StoredReplay | null
  /** H.264 in MP4. */
  readonly 'read-replay-video': Uint8Array<ArrayBuffer> | null
  readonly 'records-history': HistoryPage
  readonly 'records-leaderboard': Leaderboard & IndexProgress
  readonly 'records-player': PlayerRecord | null
  readonly 'records-match': OpenedMatch
  readonly 'records-summary': MatchSummary
  readonly 'records-export-match': string | null
  readonly 'records-export-all': string | null
  readonly 'data-status': DataStatus
  readonly 'data-back-up': BackupFile | null
  readonly 'data-check-backup': BackupFile | null
  readonly 'data-forget-player': Forgotten
}

export interface DataWork {
  readonly task: 'Backing up' | 'Checking the backup' | 'Restoring' | 'Deleting'
  readonly percent: number
}

interface RecordsTopics {
  /** Counts up as old journals are read, as other tables' matches arrive, and as players are renamed. */
  readonly 'records-changed': number
  /** Counts up as a stroke's video comes, and as replays are deleted. */
  readonly 'replays-changed': number
  readonly 'data-work': DataWork | null
}

/** Which match a view is of. All are null until play begins, and stay the same through undo and a restart. */
export interface MatchFacts {
  readonly matchId: string | null
  /** ISO 8601, in UTC. */
  readonly startedAt: string | null
  /** What was watching the table as play began. Nobody at the hall played a `virtual` or a `video` match. */
  readonly matchSource: TableSource | null
}

export const RECORDS: Contract<typeof RECORDS_REQUESTS, RecordsReplies, RecordsTopics> = {
  requests: RECORDS_REQUESTS,
  ownerOnly: [
    'records-export-all',
    'data-limit-replays',
    'data-delete-replays',
    'data-back-up',
    'data-check-backup',
    'data-restore',
    'data-put-back',
    'data-delete-kept',
    'data-forget-player',
  ],
  files: {
    'records.json': 'backed-up',
    'records-cache': 'cache',
    // Large, and kept for days only.
    replays: 'left-out',
    // These serve this folder's own repairs, deletions and restores.
    'records-spare.json': 'left-out',
    'deleting.json': 'left-out',
    'deleted.json': 'left-out',
    'deleted-spare.json': 'left-out',
    'backups.json': 'left-out',
    'unsaved-*': 'left-out',
    'restore-*': 'left-out',
    'before-restore-*': 'left-out',
  },
}
