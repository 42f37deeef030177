// The tallies of one player's journals, kept between runs. It can be deleted at any time.
import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import type { Tally } from '../../../../rules/practice/coach/tally'
import { logErrors } from '../../../app/log/log-errors'
import { writeWhole } from '../../../app/storage/write-whole'
import { timeZone } from './days'

/** Raise it with any change to what a tally holds or how it is counted. */
const VERSION = 2

interface JournalTallies {
  /** The file's size and times when it was read. */
  readonly stamp: string
  readonly tallies: readonly Tally[]
  readonly trouble?: string
}

/** By the journal's file name. */
export type CachedJournals = Map<string, JournalTallies>

/** The file's first line. Whatever follows a line that matches is just what this release wrote. */
function headerFor(body: string | Buffer): string {
  return JSON.stringify({ version: VERSION, zone: timeZone(), crc: crc32(body) })
}

/** Empty if the cache is missing, damaged, from another release or from another time zone. */
export function readCache(path: string): CachedJournals {
  try {
    const bytes = readFileSync(path)
    const end = bytes.indexOf('\n')
    const body = bytes.subarray(end + 1)
    if (bytes.toString('utf8', 0, end) !== headerFor(body)) return new Map()
    return new Map(JSON.parse(body.toString()) as [string, JournalTallies][])
  } catch {
    return new Map()
  }
}

export function writeCache(path: string, cached: CachedJournals): void {
  // A journal with trouble is read afresh in the next run, which may be a release that can read it.
  const body = JSON.stringify([...cached].filter(([, { trouble }]) => !trouble))
  // A cache that cannot be written costs only time, and a full disk is reported elsewhere.
  logErrors(() => writeWhole(path, `${headerFor(body)}\n${body}`))
}
