import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { InputError } from '../../../../rules/input-error'
import type { Core } from '../../../app/core'
import { coachDraftSchema, type CoachDraft } from '../contract'
import { openStored, type StoredFile } from '../../../app/storage/stored-file'
import { saving } from '../../../app/storage/write-whole'

const MAX_DRAFTS = 50
const fileSchema = z.object({ version: z.literal(1), drafts: z.array(coachDraftSchema) })

/** Every edit in progress, on disk after each change. Starting a new one discards none of them. */
export class Drafts {
  private readonly file: StoredFile<z.infer<typeof fileSchema>>

  constructor(private readonly core: Pick<Core, 'folder' | 'topics' | 'warn'>) {
    this.file = openStored(core, 'drill-draft.json', {
      name: 'The unsaved drills and lessons',
      schema: fileSchema,
      defaults: { version: 1, drafts: [] },
    })
    core.topics.publish('coach-drafts', this.file.current.drafts)
  }

  keep(draft: CoachDraft): void {
    const others = this.without(draft.id)
    if (others.length >= MAX_DRAFTS) {
      throw new InputError(`This edit would not survive a crash: ${MAX_DRAFTS} others are unsaved. Discard one.`)
    }
    this.store([draft, ...others])
  }

  drop(id: string): void {
    const others = this.without(id)
    if (others.length < this.file.current.drafts.length) this.store(others)
  }

  reword(reworded: (drafts: CoachDraft[]) => CoachDraft[]): void {
    const next = reworded(this.file.current.drafts)
    if (!isDeepStrictEqual(next, this.file.current.drafts)) this.store(next)
  }

  private without(id: string): CoachDraft[] {
    return this.file.current.drafts.filter((draft) => draft.id !== id)
  }

  private store(drafts: CoachDraft[]): void {
    this.core.topics.publish('coach-drafts', drafts)
    saving('The edit', () => this.file.change({ drafts }))
  }
}
