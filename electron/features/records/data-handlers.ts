import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { DATA_REQUESTS, DataWork, Forgotten } from './contract'
import { renamePatiently } from '../../app/storage/rename'
import type { StoredFile } from '../../app/storage/stored-file'
import { saving, writeFault } from '../../app/storage/write-whole'
import type { Club } from '../players/club'
import { followDeletions } from '../players/deletion'
import { EXTENSION, type Progress } from './backup/format'
import { SavedBackups } from './backup/saved'
import { checkBackup, stageBackup } from './backup/stage'
import { KEPT, READY } from './backup/swap'
import { writeBackup } from './backup/write'
import { Deletions } from './deletions'
import { freeBytes, namesIn } from './folders'
import { forgetPlayer } from './forget'
import type { MatchIndex } from './match-index'
import type { ReplayKeeper } from './replays/keeper'
import type { ReplayShelf } from './replays/shelf'
import { requireSaved } from './safekeeping'
import type { RecordsSettings } from './settings'

interface Parts {
  readonly settings: StoredFile<RecordsSettings>
  readonly index: MatchIndex
  readonly club: Club
  readonly shelf: ReplayShelf
  readonly replays: ReplayKeeper
}

type DataCore = Pick<
  Core,
  'folder' | 'match' | 'saveAll' | 'problems' | 'topics' | 'ask' | 'askWhereToSave' | 'askWhatToOpen' | 'relaunch'
>

export function dataHandlers(core: DataCore, parts: Parts): HandlersOf<typeof DATA_REQUESTS> {
  const { folder, topics } = core
  const { settings, shelf, replays } = parts
  /** A window never names a path: it can only restore the file that the owner picked. */
  let checked: string | undefined

  /** One at a time, since each reads or replaces what the others write. */
  async function alone<Result>(task: DataWork['task'], work: (progress: Progress) => Promise<Result>): Promise<Result> {
    const busy = topics.get('data-work')
    if (busy) throw new InputError(`Wait until this has finished: ${busy.task.toLowerCase()}.`)
    topics.publish('data-work', { task, percent: 0 })
    try {
      return await work((done, total) => {
        const percent = Math.floor((100 * done) / total)
        if (percent !== topics.get('data-work')?.percent) topics.publish('data-work', { task, percent })
      })
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error
      throw new InputError(`${task} failed: ${writeFault(error)}.`)
    } finally {
      topics.publish('data-work', null)
    }
  }
  const keptAt = (ms: number): string => join(folder, `before-restore-${ms}`)
  const deletions = new Deletions(core)
  const backups = new SavedBackups(core, deletions.deleted)
  const forget = (name: string): Promise<Forgotten> =>
    alone('Deleting', (progress) => forgetPlayer({ ...core, ...parts, deletions, backups }, name, progress))
  parts.club.watch((kinds) => {
    if (kinds.has('listing')) deletions.deleted.release([...parts.club.all('listing').values()].map(({ name }) => name))
  })
  /** A disk that was away when a player was deleted may be back. */
  const reachBackups = async (): Promise<unknown> =>
    backups.canCatchUp && alone('Deleting', () => backups.catchUp()).catch(console.error)
  async function finishDeleting(): Promise<void> {
    await deletions.finish(forget)
    await reachBackups()
    followDeletions(parts.club, forget)
  }
  // It needs the other features, which have all started by then.
  setImmediate(() => void finishDeleting())

  return {
    'data-status': async () => ({
      folder,
      freeBytes: freeBytes(folder),
      limits: settings.current.replays,
      replays: await shelf.tidy(),
      backedUpAt: settings.current.backedUpAt,
      keptAtMs: (await namesIn(folder))
        .flatMap((name) => KEPT.exec(name)?.[1] ?? [])
        .map(Number)
        .sort((a, b) => b - a),
    }),
    'data-limit-replays': async (limits) => {
      saving('The limits', () => settings.change({ replays: limits }))
      await shelf.tidy()
    },
    'data-delete-replays': () => replays.remove(),
    'data-back-up': async () => {
      const path = await core.askWhereToSave(`baize-${new Date().toISOString().slice(0, 10)}.${EXTENSION}`)
      if (!path) return null
      core.saveAll()
      const summary = await alone('Backing up', (progress) => writeBackup(folder, path, progress))
      settings.changeQuietly({ backedUpAt: summary.createdAt })
      backups.note(path, summary.createdAt)
      await reachBackups()
      return { ...summary, path }
    },
    'data-check-backup': async () => {
      const [path] = await core.askWhatToOpen([EXTENSION])
      if (!path) return null
      checked = undefined
      const summary = await alone('Checking the backup', (progress) => checkBackup(folder, path, progress))
      checked = path
      return { ...summary, path }
    },
    'data-restore': async () => {
      const path = checked
      if (!path) throw new InputError('Choose a backup first.')
      requireSaved(core)
      await alone('Restoring', (progress) =>
        stageBackup(folder, path, progress, (unpacked) => deletions.carryInto(unpacked)),
      )
      core.relaunch()
    },
    'data-put-back': async (ms) => {
      requireSaved(core)
      await alone('Restoring', () => renamePatiently(keptAt(ms), join(folder, READY)))
      core.relaunch()
    },
    'data-delete-kept': (ms) => alone('Deleting', () => rm(keptAt(ms), { recursive: true, force: true })),
    'data-forget-player': forget,
  }
}
