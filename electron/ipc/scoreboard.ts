export const SCOREBOARD_REQUESTS = {} as const
export const SCOREBOARD_OWNER_ONLY: readonly (keyof typeof SCOREBOARD_REQUESTS)[] = []
export type ScoreboardReplies = Record<never, never>
export type ScoreboardTopics = Record<never, never>
