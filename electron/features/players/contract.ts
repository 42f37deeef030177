import { z } from 'zod'
import { editSchema } from '../../../rules/players/edits'
import type { ListedPlayer } from '../../../rules/players/listed'
import type { Contract } from '../../app/ipc/feature-contract'

export const PLAYERS_REQUESTS = {
  'players-edit': editSchema,
  'players-undo': z.undefined(),
  'players-export': z.undefined(),
} as const

interface PlayersReplies {
  /** Where the user saved it, or null. */
  readonly 'players-export': string | null
}

interface PlayersTopics {
  readonly players: {
    /** Those who played or were added most recently come first. */
    readonly players: readonly ListedPlayer[]
    /** What Undo would take back. */
    readonly undo: string | null
  }
}

export const PLAYERS: Contract<typeof PLAYERS_REQUESTS, PlayersReplies, PlayersTopics> = {
  requests: PLAYERS_REQUESTS,
  ownerOnly: ['players-edit', 'players-undo', 'players-export'],
  files: { 'club.jsonl': 'backed-up', 'players-undo.json': 'backed-up', 'club-cache': 'cache' },
}
