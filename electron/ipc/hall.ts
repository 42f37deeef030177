export const HALL_REQUESTS = {} as const
export const HALL_OWNER_ONLY: readonly (keyof typeof HALL_REQUESTS)[] = []
export type HallReplies = Record<never, never>
export type HallTopics = Record<never, never>
