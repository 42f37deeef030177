import { z } from 'zod'
import type { Contract } from '../../app/ipc/feature-contract'
import type { Pairing } from './pairings'
import { motionSchema } from './protocol'
import { phoneTvChangeSchema, type PhoneTvSettings } from './settings'

export type * from './protocol'

export const PHONE_TV_REQUESTS = {
  'phone-tv-change': phoneTvChangeSchema,
  /** Whoever stands at the console may pair a phone. `this-match` says that the match on the table is theirs. */
  'phone-tv-invite': z.literal('this-match').optional(),
  /** A phone's id, or null for all of them. */
  'phone-tv-revoke': z.string().max(64).nullable(),
  /** Null when there is no camera. */
  'phone-tv-motion': motionSchema.nullable(),
} as const

interface PhoneTvReplies {
  /** A pairing code. */
  readonly 'phone-tv-invite': string
}

export interface PhoneTvStatus {
  readonly settings: PhoneTvSettings
  /** Why the server is not listening, when it should be. */
  readonly fault: string | null
  /** Where it can be reached, likeliest first. */
  readonly origins: readonly string[]
  readonly screens: number
  readonly phones: readonly (Pick<Pairing, 'id' | 'device' | 'pairedAtMs' | 'expiresAtMs'> & {
    readonly connected: boolean
  })[]
}

interface PhoneTvTopics {
  readonly 'phone-tv': PhoneTvStatus
  /** Changes when a phone starts a match or stops practice. */
  readonly 'phone-tv-match-wanted': string
}

export const PHONE_TV: Contract<typeof PHONE_TV_REQUESTS, PhoneTvReplies, PhoneTvTopics> = {
  requests: PHONE_TV_REQUESTS,
  ownerOnly: ['phone-tv-change', 'phone-tv-revoke'],
  files: {
    'hall.json': 'backed-up',
    // A restore must not let a revoked phone back in.
    'hall-phones.json': 'left-out',
  },
}
