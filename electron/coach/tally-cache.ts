// The tallies of one player's journals, kept between runs. It can be deleted at any time.
import { readFileSync } from 'node:fs'
import { z } from 'zod'
import type { Tally } from '../../rules/coach/tally'
import { checkedLine, parseCheckedLine } from '../journal/lines'
import { writeWhole } from '../storage/write-whole'
import { timeZone } from './days'

/** Raise it with any change to what a tally holds or how it is counted. */
const VERSION = 1

export interface JournalTallies {
  /** The file's size and times when it was read. */
  readonly stamp: string
  readonly tallies: readonly Tally[]
  readonly trouble?: string
}

/** By the journal's file name. */
export type CachedJournals = Map<string, JournalTallies>

/** Empty if the cache is missing, damaged, from another release or from another time zone. */
export function readCache(path: string): CachedJournals {
  const schema = z.object({
    version: z.literal(VERSION),
    zone: z.literal(timeZone()),
    // The checksum and the version vouch for these.
    journals: z.array(z.tuple([z.string(), z.custom<JournalTallies>()])),
  })
  try {
    return new Map(parseCheckedLine(readFileSync(path, 'utf8'), schema)?.journals)
  } catch {
    return new Map()
  }
}

export function writeCache(path: string, cached: CachedJournals): void {
  // A journal with trouble is read afresh in the next run, which may be a release that can read it.
  const journals = [...cached].filter(([, { trouble }]) => !trouble)
  try {
    writeWhole(path, checkedLine({ version: VERSION, zone: timeZone(), journals }))
  } catch (error) {
    // It costs only time, and a full disk is reported by whatever loses data to it.
    console.error(error)
  }
}
