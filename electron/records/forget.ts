// Deletes a player. Their matches stay, under no name, because they are their opponents' matches too.
import { readFileSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { InputError } from '../../rules/input-error'
import { isSomebody, playerKey } from '../../rules/records/names'
import type { Core } from '../core'
import { playerFolder } from '../drills/journal-files'
import { storedIdentity } from '../journal/identity'
import { saving, writeWhole } from '../storage/write-whole'
import type { Progress } from './backup/format'
import { KEPT } from './backup/swap'
import { filesAt, namesIn } from './folders'
import type { MatchIndex } from './match-index'
import { MAX_FILE_BYTES, readGently } from './read-gently'
import type { ReplayKeeper } from './replays/keeper'
import { mentions, withoutPlayer } from './scrub'

const SET_ASIDE = /\.unread-\d+(\/|$)|\.draft$/
const HOLD_SET_ASIDE_FILES = ['practice', 'desk']

/** What a restore replaced, or left behind when it could not finish. */
const isCopy = (name: string): boolean => KEPT.test(name) || name.startsWith('restore-')

export interface Forgotten {
  readonly journals: number
  readonly attempts: number
}

interface Keepers extends Pick<Core, 'folder' | 'match' | 'ask'> {
  readonly index: MatchIndex
  readonly replays: ReplayKeeper
}

/** The journals, and every copy of any feature's file that its feature no longer looks after. */
async function filesToScrub(folder: string): Promise<string[]> {
  const paths: string[] = []
  for (const name of await namesIn(folder)) {
    const isWhole = name === 'matches' || isCopy(name) || SET_ASIDE.test(name)
    if (!isWhole && !HOLD_SET_ASIDE_FILES.includes(name)) continue
    for await (const { path, bytes } of filesAt(folder, name)) {
      if (bytes <= MAX_FILE_BYTES && (isWhole || SET_ASIDE.test(path))) paths.push(path)
    }
  }
  return paths
}

async function matchIdIn(path: string): Promise<string[]> {
  const { steps } = await readGently(path).catch(() => ({ steps: [] }))
  const id = storedIdentity(basename(path), steps)?.id
  return id ? [id] : []
}

/** A name is the last thing to leave each file, so if this is cut short, doing it again finishes it. */
export async function forgetPlayer(keepers: Keepers, name: string, progress: Progress = () => {}): Promise<Forgotten> {
  const { folder, match, ask, index, replays } = keepers
  if (!isSomebody(playerKey(name)))
    throw new InputError(`"${name}" is nobody's own name, so there is nothing to delete.`)
  if (match.journalTrouble().unsaved)
    throw new InputError('The match in play is not being saved. Put the disk right first.')
  const attempts = await ask('drill-forget-player', name)
  await ask('coach-forget-player', { player: name })
  await ask('desk-forget', { name })
  for (const kept of (await namesIn(folder)).filter(isCopy)) {
    await rm(playerFolder(join(folder, kept), name), { recursive: true, force: true })
  }
  await index.discardCache()

  const journals: string[] = []
  const paths = await filesToScrub(folder)
  for (const [done, relative] of paths.entries()) {
    progress(done, paths.length)
    const path = join(folder, relative)
    if (!mentions(await readFile(path, 'utf8'), name)) continue
    await replays.remove(await matchIdIn(path))
    // It is read again with nothing awaited, since the match in play may have added to it.
    const rewrite = (): void => writeWhole(path, withoutPlayer(readFileSync(path, 'utf8'), name))
    match.rewrite(path, () => saving(relative, rewrite))
    if (relative.startsWith('matches/')) journals.push(basename(path))
  }
  await index.renew(journals)
  return { journals: journals.length, attempts }
}
