export const RECORDS_REQUESTS = {} as const
export const RECORDS_OWNER_ONLY: readonly (keyof typeof RECORDS_REQUESTS)[] = []
export type RecordsReplies = Record<never, never>
export type RecordsTopics = Record<never, never>
