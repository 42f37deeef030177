import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { RECORDS_REQUESTS } from '../ipc/records'

export function startRecords(_core: Core): HandlersOf<typeof RECORDS_REQUESTS> {
  return {}
}
