// Remembers where this computer's backups were saved, so that a deleted player's name can be taken out of them too.
import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { Core } from '../../../app/core'
import { openStored, type StoredFile } from '../../../app/storage/stored-file'
import { playerFolder } from '../../practice/drills/journal-files'
import type { DeletedNames } from '../deleted-names'
import { filesAt } from '../folders'
import { fileScrubber } from '../scrub'
import { BACKED_UP } from './contents'
import { unpackBackup } from './stage'
import { STAGING } from './swap'
import { writeBackup } from './write'

/** Settings are left alone, since a hall may be named after a player. */
const MAY_NAME = /\/|^(club|lessons|drill-draft|players-undo)\./

/** `isStale`: a player has been deleted since it was last written. */
const backupSchema = z.object({ path: z.string(), createdAt: z.string(), isStale: z.boolean() })
const schema = z.object({ version: z.literal(1), backups: z.array(backupSchema) })
type Saved = z.infer<typeof backupSchema>

export class SavedBackups {
  private readonly file: StoredFile<z.infer<typeof schema>>

  constructor(
    private readonly core: Pick<Core, 'folder' | 'problems' | 'topics'>,
    private readonly deleted: DeletedNames,
  ) {
    const place = { folder: core.folder, warn: (text: string): void => core.problems.notify(text) }
    const defaults = { version: 1 as const, backups: [] }
    this.file = openStored(place, 'backups.json', { name: 'The list of backups', schema, defaults })
  }

  get canCatchUp(): boolean {
    return this.stale.some(({ path }) => existsSync(path))
  }

  note(path: string, createdAt: string): void {
    const others = this.file.current.backups.filter((backup) => backup.path !== path)
    this.file.changeQuietly({ backups: [...others, { path, createdAt, isStale: false }] })
  }

  /** Returns how many backups could not be reached. `catchUp` tries them again. */
  forget(names: readonly string[]): Promise<number> {
    this.file.changeQuietly({ backups: this.file.current.backups.map((backup) => ({ ...backup, isStale: true })) })
    return this.catchUp(names)
  }

  async catchUp(names: readonly string[] = []): Promise<number> {
    for (const backup of this.stale.filter(({ path }) => existsSync(path))) {
      await this.scrub(backup, names).then(() => this.note(backup.path, backup.createdAt), console.error)
    }
    return this.stale.length
  }

  private get stale(): Saved[] {
    return this.file.current.backups.filter(({ isStale }) => isStale)
  }

  private async scrub({ path, createdAt }: Saved, named: readonly string[]): Promise<void> {
    const unpacked = join(this.core.folder, STAGING)
    try {
      if ((await unpackBackup(path, unpacked)).createdAt !== createdAt)
        throw new Error(`Another backup has taken the place of ${path}.`)
      let isChanged = false
      for (const name of [...named, ...(await this.deleted.foundIn(unpacked))]) {
        if (await this.scrubFolder(unpacked, name)) isChanged = true
      }
      if (isChanged) await writeBackup(unpacked, path, undefined, createdAt)
    } finally {
      await rm(unpacked, { recursive: true, force: true })
    }
  }

  private async scrubFolder(unpacked: string, name: string): Promise<boolean> {
    let isChanged = existsSync(playerFolder(unpacked, name))
    await rm(playerFolder(unpacked, name), { recursive: true, force: true })
    const scrubbed = fileScrubber(name, this.core.topics.get('drill-list')?.players)
    for (const item of BACKED_UP) {
      for await (const { path } of filesAt(unpacked, item)) {
        const text = MAY_NAME.test(path) ? await readFile(join(unpacked, path), 'utf8') : ''
        const next = scrubbed(path, text)
        if (next === text) continue
        await writeFile(join(unpacked, path), next)
        isChanged = true
      }
    }
    return isChanged
  }
}
