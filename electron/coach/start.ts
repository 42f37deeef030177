import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { COACH_REQUESTS } from '../ipc/coach'

export function startCoach(_core: Core): HandlersOf<typeof COACH_REQUESTS> {
  return {}
}
