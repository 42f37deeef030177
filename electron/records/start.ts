import { join } from 'node:path'
import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { RECORDS_REQUESTS } from '../ipc/records'
import { ReplayShelf } from './replays/shelf'
import { startReplays } from './replays/start'
import { openSettings } from './settings'

export function startRecords(core: Core): HandlersOf<typeof RECORDS_REQUESTS> {
  const settings = openSettings(core.folder)
  if (settings.warning) core.warn(settings.warning)
  core.match.watchedBy(core.settings.current.source)
  const shelf = new ReplayShelf(join(core.folder, 'replays'), () => settings.current.replays)
  return { ...startReplays(core, shelf).handlers, 'table-source': (source) => core.match.watchedBy(source) }
}
