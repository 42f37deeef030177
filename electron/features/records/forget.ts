// Deletes a player. Their matches stay, under no name, because they are their opponents' matches too.
import { existsSync, readFileSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { InputError } from '../../../rules/input-error'
import { seatOf } from '../../../rules/players/roster'
import { isSomebody, playerKey } from '../../../rules/records/names'
import type { Core } from '../../app/core'
import type { Club } from '../players/club'
import { beginDeletion } from '../players/deletion'
import { playerFolder } from '../practice/drills/journal-files'
import type { Forgotten } from './contract'
import { storedIdentity } from '../../app/journal/identity'
import { MAX_FILE_BYTES } from '../../app/storage/checked-lines'
import { saving, writeWhole } from '../../app/storage/write-whole'
import type { Progress } from './backup/format'
import type { SavedBackups } from './backup/saved'
import { KEPT } from './backup/swap'
import type { Deletions } from './deletions'
import { filesAt, namesIn } from './folders'
import type { MatchIndex } from './match-index'
import { readGently } from './read-gently'
import type { ReplayKeeper } from './replays/keeper'
import { requireSaved } from './safekeeping'
import { fileScrubber, withoutPlayer } from './scrub'

const SET_ASIDE = /\.unread-\d+(\/|$)|\.draft$/
const HOLD_SET_ASIDE_FILES = ['practice', 'desk']

/** What a restore replaced, or left behind when it could not finish. */
const isCopy = (name: string): boolean => KEPT.test(name) || name.startsWith('restore-')

type Part = Omit<Forgotten, 'backupsMissed'>

interface Keepers extends Pick<Core, 'folder' | 'match' | 'topics' | 'ask' | 'saveAll'> {
  readonly deletions: Deletions
  readonly backups: SavedBackups
  readonly index: MatchIndex
  readonly club: Club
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

export async function forgetPlayer(keepers: Keepers, name: string, progress: Progress = () => {}): Promise<Forgotten> {
  if (!isSomebody(playerKey(name)))
    throw new InputError(`"${name}" is nobody's own name, so there is nothing to delete.`)
  requireSaved(keepers)
  return keepers.deletions.run(name, async () => {
    const { listings, names, seats } = beginDeletion(keepers.club, name)
    const parts = [await forgetSeats(keepers, seats)]
    for (const each of names) parts.push(await forgetEverywhere(keepers, each, progress))
    keepers.deletions.deleted.add(names)
    keepers.club.purge(listings)
    requireSaved(keepers)
    const backupsMissed = await keepers.backups.forget(names)
    const sum = (count: 'journals' | 'attempts' | 'results'): number =>
      parts.reduce((total, part) => total + part[count], 0)
    const elsewhere = listings.length > 0 || parts.some((part) => part.elsewhere)
    return { journals: sum('journals'), attempts: sum('attempts'), results: sum('results'), elsewhere, backupsMissed }
  })
}

/** Matches that they played under another player's name, before the two were split. */
async function forgetSeats({ folder, match, index, replays }: Keepers, seats: readonly string[]): Promise<Part> {
  if (seats.length > 0) await index.sweep()
  const journals: string[] = []
  for (const { id, file, players } of seats.length > 0 ? (await index.list()).matches : []) {
    const name = players.find((_, player) => seats.includes(seatOf(id, player)))
    if (name === undefined) continue
    await replays.remove([id])
    // Where two players had the one name, it is the other's too.
    if (players.indexOf(name) !== players.lastIndexOf(name)) continue
    const path = join(folder, 'matches', file)
    match.rewrite(path, () => saving(file, () => writeWhole(path, withoutPlayer(readFileSync(path, 'utf8'), name))))
    journals.push(file)
  }
  return { journals: journals.length, attempts: 0, results: 0, elsewhere: false }
}

/** A journal keeps the name until its replays have gone, so running this again finishes it if it was cut short. */
async function forgetEverywhere(keepers: Keepers, name: string, progress: Progress): Promise<Part> {
  const { folder, match, topics, ask, index, replays } = keepers
  const coaching = (): string =>
    JSON.stringify([topics.get('coach-lessons'), topics.get('coach-drafts'), topics.get('drill-list')])
  const before = coaching()
  const homes = [folder, ...(await namesIn(folder)).filter(isCopy).map((kept) => join(folder, kept))]
  let elsewhere = homes.some((home) => existsSync(playerFolder(home, name)))
  const { attempts, reworded: wasInOthersAttempts } = await ask('drill-forget-player', name)
  await ask('coach-forget-player', { player: name })
  elsewhere ||= wasInOthersAttempts || coaching() !== before
  const results = await ask('front-desk-forget', { name })
  for (const home of homes) await rm(playerFolder(home, name), { recursive: true, force: true })
  await index.discardCache()

  const journals: string[] = []
  const scrubbed = fileScrubber(name, topics.get('drill-list')?.players)
  const paths = await filesToScrub(folder)
  for (const [done, relative] of paths.entries()) {
    progress(done, paths.length)
    const path = join(folder, relative)
    const text = await readFile(path, 'utf8')
    if (scrubbed(relative, text) === text) continue
    await replays.remove(await matchIdIn(path))
    // It is read again with nothing awaited, since the match in play may have added to it.
    const rewrite = (): void => writeWhole(path, scrubbed(relative, readFileSync(path, 'utf8')))
    match.rewrite(path, () => saving(relative, rewrite))
    if (relative.startsWith('matches/')) journals.push(basename(path))
    else elsewhere = true
  }
  await index.renew(journals)
  return { journals: journals.length, attempts, results, elsewhere }
}
