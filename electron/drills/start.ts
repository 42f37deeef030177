import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { DRILLS_REQUESTS, DrillList } from '../ipc/drills'
import { saving } from '../storage/write-whole'
import { practiceFiles, readPractice } from './journal-files'
import { Players } from './players'
import { Shelf } from './shelf'
import { join } from 'node:path'

export function startDrills(core: Core): HandlersOf<typeof DRILLS_REQUESTS> {
  const shelf = new Shelf(join(core.folder, 'drills'))
  const players = new Players(core.folder, core.warn)
  const list = (): DrillList => {
    const listed = { ...shelf.list(), players: players.names() }
    core.topics.publish('drill-list', listed)
    return listed
  }
  const reload = (): DrillList => {
    shelf.load(core.match.view().table)
    return list()
  }
  core.topics.publish('drill', null)
  reload()
  return {
    'drill-command': () => 'Drills cannot be played yet.',
    'drill-reload': reload,
    'drill-save': (value) => {
      const drill = shelf.save(value, core.match.view().table)
      list()
      return drill
    },
    'drill-delete': (id) => {
      shelf.delete(id)
      list()
    },
    'drill-choose-player': (name) => {
      saving('The player', () => players.of(name).change({ name, chosenAt: new Date().toISOString() }))
      list()
    },
    'drill-forget-player': (name) => {
      const count = practiceFiles(core.folder, name).flatMap((file) => readPractice(file).attempts).length
      players.forget(name)
      list()
      return count
    },
  }
}
