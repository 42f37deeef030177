import type { Health } from '../../app/ipc/health'
import type { Place } from '../../app/storage/stored-file'
import type { Club } from '../players/club'
import type { Pace } from './pace'
import type { BrokerSettings } from './settings'

/** What a table's publisher and the front desk are each given. */
export interface RoleOptions extends Place {
  readonly settings: BrokerSettings
  readonly club: Club
  readonly pace: Pace
  readonly report: (health: Health) => void
  /** The time of day. */
  readonly nowMs: () => number
}
