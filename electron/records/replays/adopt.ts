// The first release kept replays in the window's own storage, known only by their times.
import { join } from 'node:path'
import { replayKey } from '../../../rules/records/replay-key'
import { storedIdentity } from '../../journal/identity'
import { listJournals } from '../../journal/resume'
import { readGently } from '../read-gently'
import type { CallAddress } from './format'

/** It kept 200, and a journal is written within moments of its replay. */
const MAX_JOURNALS = 400
const SAME_MOMENT_MS = 10 * 60_000

export type CallFinder = (key: string, savedMs: number) => CallAddress | undefined

/** Finds the call of a stroke among the latest journals. Clocks restart, so the nearest in time wins. */
export async function callFinder(folder: string): Promise<CallFinder> {
  const strokes: (CallAddress & { key: string; atMs: number })[] = []
  for (const { name } of listJournals(folder).slice(0, MAX_JOURNALS)) {
    const { steps } = await readGently(join(folder, name)).catch(() => ({ steps: [] }))
    const matchId = storedIdentity(name, steps)?.id ?? ''
    for (const { at, judged } of steps) {
      for (const { number, entry } of judged) {
        if (entry.type === 'stroke')
          strokes.push({ matchId, entry: number, key: replayKey(entry), atMs: Date.parse(at) })
      }
    }
  }
  return (key, savedMs) =>
    strokes
      .filter((stroke) => stroke.key === key && stroke.atMs > savedMs - SAME_MOMENT_MS)
      .sort((a, b) => Math.abs(a.atMs - savedMs) - Math.abs(b.atMs - savedMs))
      .at(0)
}
