export const OWNER_REQUESTS = {} as const
export const OWNER_OWNER_ONLY: readonly (keyof typeof OWNER_REQUESTS)[] = []
export type OwnerReplies = Record<never, never>
export type OwnerTopics = Record<never, never>
