import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { DRILLS_REQUESTS } from '../ipc/drills'

export function startDrills(_core: Core): HandlersOf<typeof DRILLS_REQUESTS> {
  return {}
}
