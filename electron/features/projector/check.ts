import { join } from 'node:path'
import { FULL_SIZE } from '../../../rules/table'
import type { Health } from '../../app/ipc/health'
import { peekStored } from '../../app/storage/stored-file'
import { Aligner } from './aligner'
import { healthOf, NEEDS_VIRTUAL_TABLE, OFF } from './health'
import { PROJECTOR_FILE, STORED_PROJECTOR } from './stored'

/** What the stored settings say of the projector, for when the app is closed. It changes no file. */
export function checkProjector(folder: string): Health {
  const stored = peekStored(join(folder, PROJECTOR_FILE), STORED_PROJECTOR)
  if (!stored) {
    const advice = 'Choose the projector again in Settings, Projector.'
    return { state: 'fault', summary: "The projector's settings are damaged or from a newer Baize.", advice }
  }
  const { output, alignment } = stored
  if (output !== 'display') return output === 'off' ? OFF : NEEDS_VIRTUAL_TABLE
  return healthOf(new Aligner(alignment, () => {}), alignment?.table ?? FULL_SIZE)
}
