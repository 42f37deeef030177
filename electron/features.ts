import type { Core } from './core'
import type { Handlers } from './ipc/answer'
import type { MATCH_REQUESTS } from './ipc/contract'
import { startCoach } from './coach/start'
import { startDesk } from './desk/start'
import { startDrills } from './drills/start'
import { startHall } from './hall/start'
import { startOwner } from './owner/start'
import { startProjector } from './projector/start'
import { startRecords } from './records/start'
import { startScoreboard } from './scoreboard/start'
import { startVoice } from './voice/start'

/** Starts everything that hangs on the match, and returns the requests that they answer. */
export function startFeatures(core: Core): Omit<Handlers, keyof typeof MATCH_REQUESTS> {
  return {
    ...startOwner(core),
    ...startProjector(core),
    ...startScoreboard(core),
    ...startVoice(core),
    ...startDrills(core),
    ...startCoach(core),
    ...startHall(core),
    ...startRecords(core),
    ...startDesk(core),
  }
}
