import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { SCOREBOARD_REQUESTS } from '../ipc/scoreboard'

export function startScoreboard(_core: Core): HandlersOf<typeof SCOREBOARD_REQUESTS> {
  return {}
}
