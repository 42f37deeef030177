import { z } from 'zod'
import type { LedgerEntry } from './front/ledger-file'
import { idSchema, tableNameSchema, type TableState } from './protocol'
import type { Health } from '../../app/ipc/health'
import type { Contract } from '../../app/ipc/feature-contract'

const MAX_CERTIFICATE_BYTES = 65_536
const PORTS = 'a port is a whole number from 1 to 65535'

/** The settings that a window may both read and change. */
export const frontDeskFields = {
  role: z.enum(['off', 'table', 'desk']),
  name: tableNameSchema.trim(),
  host: z.string().trim().max(253),
  port: z.int(PORTS).min(1, PORTS).max(65_535, PORTS),
  username: z.string().trim().max(128),
  tls: z.boolean(),
}

const changeSchema = z.strictObject({
  ...frontDeskFields,
  /** Left out, each of these stays as it is. */
  password: z.string().max(256).optional(),
  certificate: z
    .custom<Uint8Array>((file) => file instanceof Uint8Array, 'give the bytes of a file')
    .refine(({ length }) => length <= MAX_CERTIFICATE_BYTES, 'the file is too large to be a certificate')
    .nullable()
    .optional(),
})
export type FrontDeskChange = z.infer<typeof changeSchema>

const { name, host, port } = frontDeskFields
const hostingSchema = z.object({ host, port, renew: z.boolean().optional() })
export type Hosting = z.infer<typeof hostingSchema>
const joiningSchema = z.object({ name, code: z.string().trim().max(40) })
export type Joining = z.infer<typeof joiningSchema>

export const FRONT_DESK_REQUESTS = {
  /** To use an outside broker, or none. */
  'front-desk-change': changeSchema,
  'front-desk-addresses': z.undefined(),
  /** To be a front desk with its own broker. */
  'front-desk-host': hostingSchema,
  'front-desk-invite': z.undefined(),
  'front-desk-join': joiningSchema,
  'front-desk-remove-table': idSchema,
  'front-desk-export': z.undefined(),
  'front-desk-forget': z.object({ name: z.string().trim().min(1).max(130) }),
} as const

export interface FrontDeskInvitation {
  readonly code: string
  readonly expiresAtMs: number
}

interface FrontDeskReplies {
  /** This computer's, likeliest first. */
  readonly 'front-desk-addresses': readonly string[]
  readonly 'front-desk-invite': FrontDeskInvitation
  /** Where the user saved it, or null. */
  readonly 'front-desk-export': string | null
  /** How many results, in the ledger or waiting for the desk, had the name. */
  readonly 'front-desk-forget': number
}

export interface FrontDeskSettingsView extends Omit<FrontDeskChange, 'password' | 'certificate'> {
  /** The broker is the desk's own. */
  readonly embedded: boolean
  readonly hasPassword: boolean
  /** Whose it is and how long it lasts. */
  readonly certificate: string | null
}

export interface FrontDeskTable extends Omit<TableState, 'status'> {
  readonly id: string
  /** `unknown` while the desk itself has no broker. */
  readonly status: TableState['status'] | 'offline' | 'unknown'
  /** Gravest first. */
  readonly faults: readonly (Health & { readonly part: string })[]
  readonly sharesName: boolean
}

export type FrontDeskResult = LedgerEntry

export interface FrontDeskView {
  readonly connected: boolean
  readonly tables: readonly FrontDeskTable[]
  /** The latest few, latest first. */
  readonly results: readonly FrontDeskResult[]
  readonly resultCount: number
}

interface FrontDeskTopics {
  readonly 'front-desk-settings': FrontDeskSettingsView
  readonly 'front-desk': FrontDeskView
}

export const FRONT_DESK: Contract<typeof FRONT_DESK_REQUESTS, FrontDeskReplies, FrontDeskTopics> = {
  requests: FRONT_DESK_REQUESTS,
  ownerOnly: [
    'front-desk-change',
    'front-desk-host',
    'front-desk-invite',
    'front-desk-join',
    'front-desk-remove-table',
    'front-desk-forget',
  ],
  files: {
    // No table sends a result twice, so the ledger is only ever added to.
    'desk/ledger.jsonl': 'merged',
    // It holds the broker's password, and at a desk its key.
    'desk.json': 'left-out',
    // A copy of these would make two computers one table.
    'desk/identity.json': 'left-out',
    'desk/outbox.json': 'left-out',
    'desk/match-clock.json': 'left-out',
    'desk/practice-clock.json': 'left-out',
    'desk/tables.json': 'left-out',
  },
}
