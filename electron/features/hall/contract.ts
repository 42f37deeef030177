import { z } from 'zod'
import { GAME_IDS } from '../../../rules/games/registry'
import type { Contract } from '../../app/ipc/feature-contract'

export const hallSchema = z.object({
  /** Empty until the owner gives one. */
  name: z.string().trim().max(60),
  /** What a table opens on. Null leaves it to the last match. */
  game: z.enum(GAME_IDS).nullable(),
})
export type HallDetails = z.infer<typeof hallSchema>

/** Far more than the console makes of any picture. */
const MAX_LOGO_LETTERS = 2 * 2 ** 20
/** A PNG, in Base64. Every one begins with these letters. */
export const logoSchema = z.base64().max(MAX_LOGO_LETTERS).startsWith('iVBORw0KGgo', 'must be a PNG').nullable()

export const HALL_REQUESTS = {
  /** Any change, even an empty one, ends the first run. */
  'change-hall': hallSchema.partial(),
  'change-logo': logoSchema,
} as const

interface HallTopics {
  readonly logo: z.infer<typeof logoSchema>
  readonly hall: HallDetails & { readonly isFirstRun: boolean }
}

export const HALL: Contract<typeof HALL_REQUESTS, object, HallTopics> = {
  requests: HALL_REQUESTS,
  ownerOnly: ['change-hall', 'change-logo'],
  files: { 'hall-details.json': 'backed-up', 'hall-logo.json': 'backed-up' },
}
