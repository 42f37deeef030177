export const DRILLS_REQUESTS = {} as const
export const DRILLS_OWNER_ONLY: readonly (keyof typeof DRILLS_REQUESTS)[] = []
export type DrillsReplies = Record<never, never>
export type DrillsTopics = Record<never, never>
