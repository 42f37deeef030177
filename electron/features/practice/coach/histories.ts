import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { talliesOf, type Tally } from '../../../../rules/practice/coach/tally'
import type { PracticeHistory } from '../../../../rules/practice/drills/records'
import { folderKey, playerFolder, practiceFiles, practiceFolder, readPractice } from '../drills/journal-files'
import type { CoachCoverage } from '../contract'
import { dayOf } from './days'
import { readCache, writeCache, type CachedJournals } from './tally-cache'

/** How long a reply may wait for journals that are not in the cache. */
const PATIENCE_MS = 100
/** Each reply redraws the page, so the wait grows by as much again for this many journals that are known. */
const PATIENCE_JOURNALS = 200
/** Reading this share of the journals again costs less than writing the whole cache out. */
const MOST_UNSAVED_SHARE = 0.01

export interface History extends CoachCoverage {
  /** Oldest first. */
  readonly tallies: readonly Tally[]
}

/** What can be read of a journal, and why the rest cannot. */
export function readable(path: string): PracticeHistory & { readonly trouble?: string } {
  try {
    const { attempts, runs, damagedLines } = readPractice(path)
    const isDated = ({ at }: { at: string }): boolean => Number.isFinite(Date.parse(at))
    const dated = { attempts: attempts.filter(isDated), runs: runs.filter(isDated) }
    const lost = damagedLines.length + attempts.length + runs.length - dated.attempts.length - dated.runs.length
    if (lost === 0) return dated
    return { ...dated, trouble: `${basename(path)} has ${lost} damaged ${lost === 1 ? 'line' : 'lines'}` }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    return { attempts: [], runs: [], trouble: `${basename(path)} ${code ? `cannot be read (${code})` : message}` }
  }
}

function stampOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false })
  return `${found?.size} ${found?.mtimeMs} ${found?.ctimeMs}`
}

/** Each player's tallies. The journals are the truth: only one that has changed since it was tallied is read again. */
export class Histories {
  private readonly folder: string
  /** Only the latest player's are held in memory. */
  private held: { readonly key: string; readonly journals: CachedJournals; unsaved: number } | null = null

  constructor(
    private readonly dataFolder: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    this.folder = join(dataFolder, 'progress-cache')
  }

  /** Reads the newest journals first, and lets the match go on between one and the next. */
  async of(player: string, ...otherNames: readonly string[]): Promise<History> {
    const key = folderKey(player)
    if (this.held?.key !== key) this.held = { key, journals: readCache(this.cachePath(key)), unsaved: 0 }
    const { held } = this
    const paths = practiceFiles(this.dataFolder, player, ...otherNames)
    // Two of their names may each have a journal for one day.
    const nameOf = (path: string): string => relative(playerFolder(this.dataFolder, player), path)
    const names = new Set(paths.map(nameOf))
    for (const name of held.journals.keys()) if (!names.has(name) && held.journals.delete(name)) held.unsaved = Infinity

    const isStale = (path: string): boolean => held.journals.get(nameOf(path))?.stamp !== stampOf(path)
    const stale = paths.filter(isStale)
    const deadline = performance.now() + this.patienceMs * (1 + held.journals.size / PATIENCE_JOURNALS)
    for (let path = stale.pop(); path; path = performance.now() < deadline ? stale.pop() : undefined) {
      // Another request may have read it meanwhile.
      if (!isStale(path)) continue
      const stamp = stampOf(path)
      const { trouble, ...history } = readable(path)
      held.journals.set(nameOf(path), { stamp, tallies: talliesOf(history, dayOf), trouble })
      held.unsaved++
      await nextTurn()
    }
    if (held.unsaved > MOST_UNSAVED_SHARE * paths.length && stale.length === 0 && this.held === held) {
      held.unsaved = 0
      writeCache(this.cachePath(key), held.journals)
    }
    const journals = [...names].flatMap((name) => held.journals.get(name) ?? [])
    return {
      tallies: journals.flatMap(({ tallies }) => tallies).sort((a, b) => a.day - b.day),
      troubles: journals.flatMap(({ trouble }) => trouble ?? []),
      unreadJournals: stale.length,
    }
  }

  /** Anyone's cache may hold a deleted player's name, in a drill's title. */
  forgetAll(): void {
    this.held = null
    rmSync(this.folder, { recursive: true, force: true })
  }

  /** Deletes the cache of each player whose journals have gone. */
  sweep(): void {
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      const journals = join(practiceFolder(this.dataFolder), basename(name, '.json'))
      if (!existsSync(journals)) rmSync(join(this.folder, name), { force: true })
    }
  }

  private cachePath(key: string): string {
    return join(this.folder, `${key}.json`)
  }
}
