import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { DESK_REQUESTS } from '../ipc/desk'

export function startDesk(_core: Core): HandlersOf<typeof DESK_REQUESTS> {
  return {}
}
