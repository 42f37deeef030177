import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { PROJECTOR_REQUESTS } from '../ipc/projector'

export function startProjector(_core: Core): HandlersOf<typeof PROJECTOR_REQUESTS> {
  return {}
}
