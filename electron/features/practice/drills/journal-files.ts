// Each player has a folder, with a journal for each day. A run and its corrections stay in the day that it began.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import {
  historyOf,
  practiceRecordSchema,
  type PracticeHistory,
  type PracticeRecord,
} from '../../../../rules/practice/drills/records'
import { playerKey } from '../../../../rules/records/names'
import { sha256 } from '../../../app/sha256'
import { checkedLine, headerOf, readLog, type LogContents, type LogFormat } from '../../../app/storage/checked-lines'

const FORMAT: LogFormat<PracticeRecord> = { format: 'baize-practice', version: 1, schema: practiceRecordSchema }

export const PRACTICE_HEADER = headerOf(FORMAT)

export function practiceLine(record: PracticeRecord): string {
  return checkedLine(record)
}

/** Names that differ only in letter case or spacing are one player's. A name is never part of a path. */
export function folderKey(player: string): string {
  return sha256(playerKey(player)).slice(0, 16)
}

export function practiceFolder(dataFolder: string): string {
  return join(dataFolder, 'practice')
}

export function playerFolder(dataFolder: string, player: string): string {
  return join(practiceFolder(dataFolder), folderKey(player))
}

/** `at` is in ISO 8601. */
export function practiceFile(dataFolder: string, player: string, at: string): string {
  return join(playerFolder(dataFolder, player), `${at.slice(0, 10)}.jsonl`)
}

/** Whole paths, oldest first. A player who has been renamed or merged has a folder for each name. */
export function practiceFiles(dataFolder: string, ...names: readonly string[]): string[] {
  return names
    .map((name) => playerFolder(dataFolder, name))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []).map((day) => ({ folder, day })))
    .filter(({ day }) => day.endsWith('.jsonl') && !day.startsWith('.'))
    .sort((a, b) => Number(a.day > b.day) - Number(a.day < b.day))
    .map(({ folder, day }) => join(folder, day))
}

/** Throws an InputError for a file that this release cannot read at all. */
export function readPractice(path: string): LogContents<PracticeRecord> & PracticeHistory {
  const contents = readLog(FORMAT, path)
  return { ...contents, ...historyOf(contents.steps) }
}
