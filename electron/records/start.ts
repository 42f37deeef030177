import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { RECORDS_REQUESTS } from '../ipc/records'

export function startRecords(core: Core): HandlersOf<typeof RECORDS_REQUESTS> {
  core.match.watchedBy(core.settings.current.source)
  return { 'table-source': (source) => core.match.watchedBy(source) }
}
