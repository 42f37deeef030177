import { z } from 'zod'
import type { Contract } from '../../app/ipc/feature-contract'

const pinSchema = z.string().regex(/^\d{4,8}$/, 'A PIN has 4 to 8 digits.')

export const unattendedSchema = z.object({
  kiosk: z.boolean(),
  keepAwake: z.boolean(),
  touchKeyboard: z.boolean(),
  /** 0 is never. */
  idleAfterMinutes: z.int().min(0).max(240),
})
export type UnattendedSettings = z.infer<typeof unattendedSchema>

export const KIOSK_REQUESTS = {
  /** The PIN, or the recovery code. */
  'owner-unlock': z.string().regex(/^\d{4,12}$/, 'A PIN has 4 to 8 digits, and a recovery code 12.'),
  'owner-lock': z.undefined(),
  /** Does nothing but need the PIN, and put off the next lock. */
  'as-owner': z.undefined(),
  /** Null removes it. */
  'owner-set-pin': pinSchema.nullable(),
  'kiosk-settings': z.strictObject(unattendedSchema.shape).partial(),
  'kiosk-start-at-login': z.boolean(),
  'kiosk-quit': z.undefined(),
  /** The answer to `close-question`. */
  'close-anyway': z.boolean(),
} as const

export interface KioskReplies {
  /** Which of the two was given. The recovery code also removes the PIN. */
  readonly 'owner-unlock': 'pin' | 'recovery-code'
  /** The new recovery code, which is never shown again. */
  readonly 'owner-set-pin': string | null
}

export interface OwnerLockState {
  readonly hasPin: boolean
  readonly locked: boolean
  /** No guess is heard before this time, in milliseconds since 1970. */
  readonly nextTryAtMs: number
}

interface UnattendedState extends UnattendedSettings {
  readonly startAtLogin: boolean
  readonly dataFolder: string
  readonly version: string
}

interface KioskTopics {
  readonly 'owner-lock': OwnerLockState
  readonly unattended: UnattendedState
  /** How often someone has tried to close the kiosk without the PIN. */
  readonly 'close-refused': number
  /** What closing would lose, while someone is being asked about it. */
  readonly 'close-question': readonly string[] | null
}

export const KIOSK: Contract<typeof KIOSK_REQUESTS, KioskReplies, KioskTopics> = {
  requests: KIOSK_REQUESTS,
  ownerOnly: ['as-owner', 'owner-set-pin', 'kiosk-settings', 'kiosk-start-at-login', 'kiosk-quit'],
  files: {
    'owner.json': 'backed-up',
    'owner-spare.json': 'left-out',
    // A backup must never replace a PIN.
    'pin.json': 'left-out',
    'pin-spare.json': 'left-out',
    'health.json': 'left-out',
  },
}
