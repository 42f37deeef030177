export const PROJECTOR_REQUESTS = {} as const
export const PROJECTOR_OWNER_ONLY: readonly (keyof typeof PROJECTOR_REQUESTS)[] = []
export type ProjectorReplies = Record<never, never>
export type ProjectorTopics = Record<never, never>
