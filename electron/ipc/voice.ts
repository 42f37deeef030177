export const VOICE_REQUESTS = {} as const
export const VOICE_OWNER_ONLY: readonly (keyof typeof VOICE_REQUESTS)[] = []
export type VoiceReplies = Record<never, never>
export type VoiceTopics = Record<never, never>
