import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { InputError } from '../../../rules/input-error'
import type { Edited } from '../../../rules/players/edits'
import { listingSchema, type Listing } from '../../../rules/players/roster'
import { openStored, type StoredFile } from '../../app/storage/stored-file'
import type { Club } from './club'
import type { Change } from './facts'

const EDITS_KEPT = 50

const valueSchema = z.union([listingSchema, z.string()])
const changeSchema = z.object({
  kind: z.enum(['listing', 'seat']),
  id: z.string(),
  before: valueSchema.nullable(),
  value: valueSchema,
  remnant: listingSchema.optional(),
})
const schema = z.object({
  version: z.literal(1),
  edits: z.array(z.object({ label: z.string(), changes: z.array(changeSchema) })),
})

/** The edits that were made at this computer, so that they can be taken back, even after a restart. */
export class Edits {
  private readonly file: StoredFile<z.infer<typeof schema>>

  constructor(
    private readonly club: Club,
    folder: string,
    warn: (message: string) => void,
  ) {
    const format = { name: 'The changes to players', schema, defaults: { version: 1 as const, edits: [] } }
    this.file = openStored({ folder, warn }, 'players-undo.json', format)
  }

  get latest(): string | null {
    return this.file.current.edits.at(-1)?.label ?? null
  }

  make({ label, changes }: Edited): void {
    if (changes.length === 0) return
    const noted = changes.map((change) => ({ ...change, before: this.club.all(change.kind).get(change.id) ?? null }))
    this.keep([...this.file.current.edits, { label, changes: noted }].slice(-EDITS_KEPT))
    this.club.put(changes)
  }

  /** `isUsed` says whether anything has been stored under a new listing. */
  undo(isUsed: (id: string, listing: Listing) => boolean): void {
    const { edits } = this.file.current
    const edit = edits.at(-1)
    if (!edit) throw new InputError('There is nothing to undo.')
    this.keep(edits.slice(0, -1))
    if (edit.changes.some(({ kind, id, value }) => !isDeepStrictEqual(this.club.all(kind).get(id), value)))
      throw new InputError(`Those players have been changed elsewhere since, so ${edit.label} cannot be undone.`)
    const restored = edit.changes.map(({ kind, id, before, remnant }) => ({
      kind,
      id,
      value: remnant && isUsed(id, remnant) ? remnant : before,
    }))
    this.club.put(restored as Change[])
  }

  /** They hold names, and an undo could bring a deleted one back. */
  clear(): void {
    if (this.latest !== null) this.keep([])
  }

  private keep(edits: z.infer<typeof schema>['edits']): void {
    try {
      this.file.change({ edits })
    } catch {
      // They hold in memory, and the file has listed itself as unsaved.
    }
  }
}
