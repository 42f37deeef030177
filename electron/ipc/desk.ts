export const DESK_REQUESTS = {} as const
export const DESK_OWNER_ONLY: readonly (keyof typeof DESK_REQUESTS)[] = []
export type DeskReplies = Record<never, never>
export type DeskTopics = Record<never, never>
