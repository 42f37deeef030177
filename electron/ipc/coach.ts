export const COACH_REQUESTS = {} as const
export const COACH_OWNER_ONLY: readonly (keyof typeof COACH_REQUESTS)[] = []
export type CoachReplies = Record<never, never>
export type CoachTopics = Record<never, never>
