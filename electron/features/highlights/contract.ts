import { z } from 'zod'
import type { Caption } from '../../../rules/highlights/breaks'
import type { Milestone } from '../../../rules/highlights/milestones'
import type { FrameSummary } from '../../../rules/highlights/summary'
import type { Contract } from '../../app/ipc/feature-contract'
import { matchIdSchema } from '../../app/journal/notes'
import { BAR } from '../../media/highlight-format'

/** No break has more strokes. */
const MAX_BARS = 64

export const highlightSettingsSchema = z.object({
  /** Null makes none unasked. */
  leastBreak: z.int().min(1).max(155).nullable(),
  /** Which pots the TV shows again. */
  tvReplays: z.enum(['none', 'long', 'all']),
})
type HighlightSettings = z.infer<typeof highlightSettingsSchema>

const barSchema = z.custom<Uint8Array>(
  (pixels) => pixels instanceof Uint8Array && pixels.length === 4 * BAR.width * BAR.height,
  'must be the pixels of a score bar',
)
const highlightId = z.string().regex(/^break-[\da-f]{16}$/)

export const HIGHLIGHT_REQUESTS = {
  'change-highlights': highlightSettingsSchema.partial(),
  /** Whether the camera sees a player down on a shot, or the balls rolling. */
  'player-down': z.boolean(),
  /** The answer to `bars-wanted`, in RGBA. Only a window has the type to draw any name with. */
  'bars-drawn': z.object({ id: highlightId, bars: z.array(barSchema).max(MAX_BARS) }),
  'match-highlights': matchIdSchema,
  'read-highlight': z.object({ matchId: matchIdSchema, id: highlightId }),
  /** Of the break that has this stroke, whatever its size. */
  'save-highlight': z.object({ matchId: matchIdSchema, entry: z.int().min(1) }),
} as const

export interface Highlight {
  readonly id: string
  /** Of its first stroke. */
  readonly entry: number
  readonly by: string
  readonly points: number
  readonly frame: number
  /** False while it is being made. */
  readonly isReady: boolean
}

export interface MatchHighlights {
  readonly matchId: string
  readonly startedAt: string
  /** Of its finished frames. */
  readonly summaries: readonly FrameSummary[]
  readonly highlights: readonly Highlight[]
}

interface HighlightReplies {
  /** Null if no stroke stands in it. */
  readonly 'match-highlights': MatchHighlights | null
  /** H.264 in MP4. */
  readonly 'read-highlight': Uint8Array<ArrayBuffer> | null
  /** Where it was saved, or null if that was cancelled. */
  readonly 'save-highlight': string | null
}

export interface BarsWanted {
  readonly id: string
  readonly width: number
  readonly height: number
  readonly captions: readonly Caption[]
}

interface PotReplay {
  /** The camera's picture is, so a screen turns it over. */
  readonly mirrored: boolean
  readonly matchId: string
  readonly entry: number
  readonly words: string
}

interface HighlightTopics {
  readonly 'highlight-settings': HighlightSettings
  /** For a few seconds, and never while a player is down. */
  readonly milestone: Milestone | null
  /** For the TV, until its video has had time to play or a player gets down. */
  readonly 'pot-replay': PotReplay | null
  /** For as long as the frame on the table is over. */
  readonly 'frame-summary': FrameSummary | null
  /** Counts up whenever `match-highlights` may have a new answer. */
  readonly 'highlights-changed': number
  readonly 'bars-wanted': BarsWanted | null
}

export const HIGHLIGHTS: Contract<typeof HIGHLIGHT_REQUESTS, HighlightReplies, HighlightTopics> = {
  requests: HIGHLIGHT_REQUESTS,
  ownerOnly: ['change-highlights'],
  // The videos lie among the replays, under their limits.
  files: { 'highlights.json': 'backed-up' },
}
