import { z } from 'zod'
import type { Place } from '../../../app/storage/stored-file'
import type { FrontDeskTable } from '../contract'
import { KeptFile } from '../kept-file'
import { idSchema, tableKey, tableNameSchema, type Body, type Message, type TableState } from '../protocol'

export const MAX_TABLES = 250
/** Twice what a table sends as it clears a backlog. */
export const MAX_MESSAGES_A_SECOND = 200

const rosterSchema = z.object({
  version: z.literal(1),
  tables: z.array(z.object({ id: idSchema, name: tableNameSchema })),
})

interface Known {
  name: string
  online: boolean
  state: TableState | null
  health: Body<'health'>
  /** On the desk's own steady clock, so that no table's clock need be right. */
  stateAtMs: number
  burst: { readonly fromMs: number; count: number }
}

function unheardTable(name: string): Known {
  return { name, online: false, state: null, health: {}, stateAtMs: -Infinity, burst: { fromMs: -Infinity, count: 0 } }
}

const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })

/** Each table's latest state. Names are stored, so that a table that never reconnects still shows as offline. */
export class Board {
  private readonly tables: Map<string, Known>
  private readonly roster: KeptFile<z.infer<typeof rosterSchema>>

  constructor(
    place: Place,
    private readonly silenceMs: number,
  ) {
    const defaults = { version: 1 as const, tables: [] }
    this.roster = new KeptFile(place, 'tables.json', { name: "The tables' names", schema: rosterSchema, defaults })
    this.tables = new Map(this.roster.current.tables.map(({ id, name }) => [id, unheardTable(name)]))
  }

  /** False if the message is past a limit, and must be ignored. */
  take({ kind, id, body }: Message, nowMs: number): boolean {
    if (body === null) return true
    if (!this.tables.has(id) && this.tables.size >= MAX_TABLES) return false
    const table = this.tables.get(id) ?? unheardTable('')
    this.tables.set(id, table)
    if (nowMs - table.burst.fromMs >= 1000) table.burst = { fromMs: nowMs, count: 0 }
    if (++table.burst.count > MAX_MESSAGES_A_SECOND) return false
    if (kind === 'online') Object.assign(table, body)
    if (kind === 'state') Object.assign(table, { name: body.name, state: body, stateAtMs: nowMs })
    if (kind === 'health') table.health = body
    if (kind === 'results') table.name ||= body.table
    return true
  }

  /** Marks every table offline on a new connection. Those that are online will announce themselves. */
  doubtAll(): void {
    for (const table of this.tables.values()) table.online = false
  }

  remove(id: string): void {
    this.tables.delete(id)
  }

  saveNames(): void {
    const tables = [...this.tables].map(([id, { name }]) => ({ id, name }))
    if (JSON.stringify(tables) !== JSON.stringify(this.roster.current.tables)) this.roster.change({ tables })
    else this.roster.catchUp()
  }

  view(nowMs: number): FrontDeskTable[] {
    const tables = [...this.tables].map(([id, { name, online, state, health, stateAtMs }]) => {
      const isOnline = online && nowMs - stateAtMs < this.silenceMs
      const runOn = isOnline && state?.status !== 'free' ? Math.floor((nowMs - stateAtMs) / 1000) : 0
      const faults = Object.entries(isOnline ? health : {})
        .filter(([, { state }]) => state === 'fault' || state === 'warning')
        .map(([part, fault]) => ({ part, ...fault }))
        .sort((a, b) => a.state.localeCompare(b.state))
      const { status = 'free', match = null, drill = null, playedSeconds = 0, strokes } = state ?? {}
      const shown = { id, name: name || 'Unnamed table', match, drill, faults, playedSeconds: playedSeconds + runOn }
      return { ...shown, strokes, status: isOnline ? status : ('offline' as const) }
    })
    const keys = tables.map(({ name }) => tableKey(name))
    const isShared = (key: string): boolean => keys.indexOf(key) !== keys.lastIndexOf(key)
    return tables
      .map((table, index) => ({ ...table, sharesName: isShared(keys[index]) }))
      .sort((a, b) => byName.compare(a.name, b.name) || byName.compare(a.id, b.id))
  }
}
