import { z } from 'zod'
import type { Contract } from '../../app/ipc/feature-contract'

const wordSchema = z.string().max(40)

export const scoreboardChoiceSchema = z.object({
  /** The name of a file in electron/features/scoreboard/boards, or null for no board. */
  kind: wordSchema.regex(/^[a-z0-9-]+$/).nullable(),
  path: z
    .string()
    .trim()
    .max(260, 'the path of a port is at most 260 characters')
    .regex(/^\P{Cc}*$/u, 'the path of a port cannot hold control characters'),
  /** By the keys of the kind's options. One that is left out takes its usual choice. */
  options: z.record(wordSchema, wordSchema),
})
export type ScoreboardChoice = z.infer<typeof scoreboardChoiceSchema>

export interface ScoreboardOption {
  readonly key: string
  readonly label: string
  readonly choices: readonly string[]
  readonly usual: string
}

interface ScoreboardKind {
  readonly kind: string
  readonly title: string
  readonly hint: string
  readonly options: readonly ScoreboardOption[]
}

export interface ScoreboardPort {
  readonly path: string
  readonly label: string
}

/** What a board is showing, in terms of its own lights. */
export type ScoreboardPicture =
  | {
      readonly type: 'digits'
      /** A digit's point is bit 7, and its segments A to G are bits 6 to 0. A label spans `digits` of its row. */
      readonly rows: readonly {
        readonly segments: readonly number[]
        readonly labels: readonly { readonly text: string; readonly digits: number }[]
      }[]
      readonly buttons: readonly { readonly label: string; readonly lit: boolean }[]
    }
  | {
      readonly type: 'text'
      readonly letters: number
      readonly runs: readonly { readonly text: string; readonly ink: 'red' | 'green' | 'amber' }[]
    }
  /** Row by row, each as 0xRRGGBB. */
  | { readonly type: 'pixels'; readonly width: number; readonly pixels: readonly number[] }

export interface ScoreboardView {
  readonly choice: ScoreboardChoice
  readonly kinds: readonly ScoreboardKind[]
  readonly preview: { readonly picture: ScoreboardPicture; readonly words: string } | null
  /** While the test score is up, with the button last pressed on the board. */
  readonly test: { readonly pressed: string | null } | null
}

export const SCOREBOARD_REQUESTS = {
  'scoreboard-ports': z.undefined(),
  'change-scoreboard': scoreboardChoiceSchema.partial(),
  'test-scoreboard': z.undefined(),
} as const

interface ScoreboardReplies {
  readonly 'scoreboard-ports': readonly ScoreboardPort[]
}

interface ScoreboardTopics {
  readonly scoreboard: ScoreboardView
}

export const SCOREBOARD: Contract<typeof SCOREBOARD_REQUESTS, ScoreboardReplies, ScoreboardTopics> = {
  requests: SCOREBOARD_REQUESTS,
  ownerOnly: ['change-scoreboard', 'test-scoreboard'],
  files: { 'scoreboard.json': 'backed-up' },
}
