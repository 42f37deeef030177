/** Where a cue ball in hand may be put down. */
export const AREAS = ['d', 'behind-break-line', 'anywhere'] as const
export type Area = (typeof AREAS)[number]
