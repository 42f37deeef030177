import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { HALL_REQUESTS } from '../ipc/hall'

export function startHall(_core: Core): HandlersOf<typeof HALL_REQUESTS> {
  return {}
}
