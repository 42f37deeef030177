import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { FRONT_DESK_REQUESTS } from './contract'
import { saving, writeWhole } from '../../app/storage/write-whole'
import type { Club } from '../players/club'
import { NO_BROKER } from './broker-faults'
import { FrontDesk } from './front/front-desk'
import { Ledger } from './front/ledger'
import { ledgerPath, standingResults, type LedgerEntry } from './front/ledger-file'
import { resultsCsv } from './front/results-csv'
import { withPresentNames } from './names'
import { PACE, type Pace } from './pace'
import type { RoleOptions } from './role'
import { changed, hosting, joined, openSettings, ownAddresses, viewOfSettings, type BrokerSettings } from './settings'
import { Outbox } from './table/outbox'
import { Publisher } from './table/publisher'

type FrontDeskCore = TableCore & Pick<Core, 'folder' | 'warn' | 'askWhereToSave' | 'onQuit'> & { readonly club: Club }

type TableCore = Pick<Core, 'match' | 'settings' | 'topics'>

/** Publishes this table until it is closed. */
function followTable(core: TableCore, options: RoleOptions): { outbox: Outbox; close: () => void } {
  const { topics, match, settings } = core
  const publisher = new Publisher(options)
  const seeMatch = (): void => publisher.seeMatch(match.view(), match.timeline())
  seeMatch()
  const stops = [
    topics.watch('match', ({ cause }) => cause !== 'aim' && cause !== 'tick' && seeMatch()),
    topics.watch('drill', (drill) => {
      const isReal = drill && settings.current.source !== 'virtual'
      publisher.seePractice(isReal ? { title: drill.title, mark: `${drill.run.id} ${drill.turn}` } : null)
    }),
    topics.watch('accuracy', (days) =>
      publisher.seeStrokes(days.flatMap(({ table, ...strokes }) => (table === 'real' ? strokes : [])).at(0)),
    ),
    topics.watch('health', (health) => publisher.seeHealth(health)),
    () => publisher.close(),
  ]
  return { outbox: publisher.outbox, close: () => stops.forEach((stop) => stop()) }
}

interface Role {
  readonly close: () => void
  readonly outbox?: Outbox
  readonly desk?: FrontDesk
}

function startRole(core: FrontDeskCore, options: RoleOptions): Role | null {
  const { role } = options.settings
  if (role === 'table') return followTable(core, options)
  if (role === 'off') return null
  const desk = new FrontDesk(options, (view) => core.topics.publish('front-desk', view))
  try {
    // A front desk has no table to watch, real or virtual.
    if (core.settings.current.source !== 'none') core.settings.change({ source: 'none' })
  } catch {
    // It holds for this run, and is set again at the next start.
  }
  return { desk, close: () => desk.close() }
}

export function startFrontDesk(
  core: FrontDeskCore,
  pace: Pace = PACE,
  nowMs = Date.now,
): HandlersOf<typeof FRONT_DESK_REQUESTS> {
  const { folder, topics, warn, club } = core
  const settings = openSettings(folder)
  const report: RoleOptions['report'] = (health) => topics.report('broker', health)
  let role: Role | null = null

  function restart(): void {
    role?.close()
    role = null
    report(NO_BROKER)
    topics.publish('front-desk-settings', viewOfSettings(settings.current))
    try {
      role = startRole(core, { folder, warn, club, pace, nowMs, report, settings: settings.current })
    } catch {
      const advice = 'Enter its details again in Settings, under Many tables.'
      report({ state: 'fault', summary: 'The connection to the broker could not be started.', advice })
    }
  }

  const take = (next: BrokerSettings): void => settings.set(next, restart)

  if (settings.warning) warn(settings.warning)
  restart()
  core.onQuit(() => role?.close())

  return {
    'front-desk-change': (change) => take(changed(settings.current, change)),
    'front-desk-addresses': ownAddresses,
    'front-desk-host': async (wanted) => take(await hosting(settings.current, wanted)),
    'front-desk-invite': () => {
      if (!role?.desk?.broker) throw new InputError('Only a front desk with its own broker gives out codes.')
      return role.desk.broker.invite()
    },
    'front-desk-join': async (wanted) => take(await joined(settings.current, wanted)),
    'front-desk-remove-table': (id) => role?.desk?.removeTable(id),
    'front-desk-export': async () => {
      const path = await core.askWhereToSave('results.csv')
      const results = (): LedgerEntry[] =>
        standingResults(ledgerPath(folder)).map((result) => withPresentNames(result, club.roster))
      if (path) saving('The results', () => writeWhole(path, resultsCsv(results())))
      return path
    },
    'front-desk-forget': async ({ name }) => {
      const outbox = role?.outbox ?? new Outbox(core)
      let count = outbox.forget(name)
      if (outbox.fault) throw new InputError(`The results waiting for the desk could not be saved: ${outbox.fault}.`)
      await role?.desk?.recorder.catchUp()
      saving(
        'The ledger',
        () => (count += (role?.desk?.recorder.ledger ?? new Ledger(ledgerPath(folder))).forget(name)),
      )
      return count
    },
  }
}
