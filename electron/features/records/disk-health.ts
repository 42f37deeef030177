import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Health } from '../../app/ipc/health'
import { matchesIn } from '../../app/journal/resume'
import { tryWriting, writeFault } from '../../app/storage/write-whole'
import { freeBytes } from './folders'

/** Free space below this is a fault. It still holds many evenings' journals. */
const FAULT_BELOW_BYTES = 100e6
const WARNING_BELOW_BYTES = 1e9
const MAKE_ROOM = 'Lower the limit on replays under Settings, Data, or delete other files from this computer.'

function latestJournalTrouble(folder: string): string | null {
  const [latest] = matchesIn(join(folder, 'matches'))
  return latest?.report ?? null
}

function nearestThatExists(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path))
}

const health = (state: Health['state'], summary: string, advice?: string): Health => ({ state, summary, advice })

/** What a running match knows of its journal. */
export interface JournalTrouble {
  readonly unsaved: string | null
  readonly damage: string | null
}

/** Of a data folder, which need not exist yet. With no `trouble` given, it reads the latest journal to find out. */
export function diskHealth(folder: string, trouble?: JournalTrouble): Health {
  const allowWriting = 'Make room on the disk, and check that this user may write to the data folder.'
  if (trouble?.unsaved) return health('fault', trouble.unsaved, `${allowWriting} Keep Baize open until then.`)
  try {
    const place = nearestThatExists(folder)
    const free = freeBytes(place)
    const room = free < 1e9 ? `${Math.floor(free / 1e6)} MB free` : `${(free / 1e9).toFixed(1)} GB free`
    if (free < FAULT_BELOW_BYTES) return health('fault', `The disk is full: ${room}.`, MAKE_ROOM)
    tryWriting(place)
    const damage = trouble ? trouble.damage : latestJournalTrouble(folder)
    if (damage) return health('warning', damage, 'Make a backup. If it happens again, have the disk checked.')
    if (free < WARNING_BELOW_BYTES) return health('warning', `The disk is nearly full: ${room}.`, MAKE_ROOM)
    return health('ok', `${room}.`)
  } catch (error) {
    return health('fault', `Nothing can be saved in ${folder}: ${writeFault(error)}.`, allowWriting)
  }
}
