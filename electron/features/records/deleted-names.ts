// A backup keeps the names that it was made with. So that restoring one brings no deleted name back, each leaves a
// salted hash, which is enough to know it again.
import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { playerKey } from '../../../rules/records/names'
import type { Core } from '../../app/core'
import { sha256 } from '../../app/sha256'
import { StoredFile } from '../../app/storage/stored-file'
import { saving } from '../../app/storage/write-whole'
import { BACKED_UP } from './backup/contents'
import { filesAt } from './folders'
import { everyNameIn } from './scrub'

const schema = z.object({ version: z.literal(1), salt: z.string(), hashes: z.array(z.string()) })

export class DeletedNames {
  private readonly file: StoredFile<z.infer<typeof schema>>

  constructor({ folder, problems }: Pick<Core, 'folder' | 'problems'>) {
    const defaults = { version: 1 as const, salt: randomUUID(), hashes: [] }
    const name = 'The marks of deleted players'
    this.file = new StoredFile(join(folder, 'deleted.json'), { name, schema, defaults, spare: true })
    if (this.file.warning) problems.notify(this.file.warning)
  }

  add(names: readonly string[]): void {
    const hashes = [...new Set([...this.file.current.hashes, ...names.map((name) => this.hashOf(name))])]
    saving('The deletion', () => this.file.change({ hashes }))
  }

  /** Whoever is listed under a deleted name is somebody else, whom no restore may delete. */
  release(listed: readonly string[]): void {
    const { hashes } = this.file.current
    if (hashes.length === 0) return
    const taken = new Set(listed.map((name) => this.hashOf(name)))
    const left = hashes.filter((hash) => !taken.has(hash))
    if (left.length < hashes.length) this.file.changeQuietly({ hashes: left })
  }

  /** The deleted names that an unpacked backup holds. */
  async foundIn(unpacked: string): Promise<string[]> {
    const { hashes } = this.file.current
    const found = new Map<string, string>()
    for (const item of hashes.length > 0 ? BACKED_UP : []) {
      for await (const { path } of filesAt(unpacked, item)) {
        if (!/\.jsonl?(\.|$)/.test(path)) continue
        for (const name of everyNameIn(await readFile(join(unpacked, path), 'utf8'))) found.set(playerKey(name), name)
      }
    }
    return [...found.values()].filter((name) => hashes.includes(this.hashOf(name)))
  }

  private hashOf(name: string): string {
    return sha256(`${this.file.current.salt} ${playerKey(name)}`)
  }
}
