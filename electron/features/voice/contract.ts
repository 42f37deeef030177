import { z } from 'zod'
import type { Contract } from '../../app/ipc/feature-contract'

export const voiceChoiceSchema = z.object({
  on: z.boolean(),
  volume: z.number().min(0).max(1),
  /** The name of one of the system's voices, or null for the best that it has. */
  voice: z.string().max(200).nullable(),
})
export type VoiceChoice = z.infer<typeof voiceChoiceSchema>

export const VOICE_REQUESTS = {
  'change-voice': voiceChoiceSchema.partial(),
  /** Whether the system can speak, which only a window can find out. */
  'voice-found': z.boolean(),
} as const

interface VoiceReplies {
  /** What to tell the room, the first time that there is no voice. */
  readonly 'voice-found': string | null
}

interface VoiceTopics {
  readonly voice: VoiceChoice
}

export const VOICE: Contract<typeof VOICE_REQUESTS, VoiceReplies, VoiceTopics> = {
  requests: VOICE_REQUESTS,
  ownerOnly: ['change-voice'],
  files: { 'voice.json': 'backed-up' },
}
