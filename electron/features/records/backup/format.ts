// A backup is a gzipped tar: a header, the files under data/, and last their checksums.
// See docs/reference/storage.md for the rest.
import { z } from 'zod'

export const EXTENSION = 'baize-backup'
export const VERSION = 1
export const HEADER_NAME = 'baize-backup.json'
export const CHECKSUMS_NAME = 'sha256.json'
export const DATA_PREFIX = 'data/'

/** Some decades of a busy table. */
export const MAX_FILES = 200_000
export const MAX_TOTAL_BYTES = 100e9

export const versionSchema = z.object({ format: z.literal('baize-backup'), version: z.int().min(1) })
export const headerSchema = versionSchema.extend({
  createdAt: z.iso.datetime(),
  files: z.int().min(0),
  /** When they were listed. The match in play may have grown since. */
  bytes: z.int().min(0),
})
export type BackupHeader = z.infer<typeof headerSchema>

export const checksumsSchema = z.record(z.string(), z.string())

export type Progress = (done: number, total: number) => void

export interface BackupSummary {
  readonly createdAt: string
  readonly files: number
  readonly journals: number
  readonly bytes: number
}
