import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { OWNER_REQUESTS } from '../ipc/owner'

export function startOwner(_core: Core): HandlersOf<typeof OWNER_REQUESTS> {
  return {}
}
