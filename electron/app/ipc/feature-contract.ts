import type { z } from 'zod'

/**
 * What a backup and a restore do with something in the data folder. A `merged` file is backed up, and a restore adds to
 * it. A `cache` is made again from the rest, so a restore deletes it.
 */
export type Keeping = 'backed-up' | 'merged' | 'cache' | 'left-out'

/** By path in the data folder. A name with no dot is a folder, and one that is left out may end in `*`. */
export type StoredFiles = Readonly<Record<string, Keeping>>

/** All that the rest of the app knows of a feature. A request that `Replies` leaves out is answered with nothing. */
export interface Contract<
  Requests extends Record<string, z.ZodType>,
  Replies extends Partial<Record<keyof Requests, unknown>>,
  Topics,
> {
  /** What a window may ask, and what must come with it. */
  readonly requests: Requests
  /** What is refused while the owner's PIN is set and has not been given. */
  readonly ownerOnly: readonly (keyof Requests)[]
  readonly files: StoredFiles
  /** Never set. It carries the types to the list of features. */
  readonly types?: { readonly replies: Replies; readonly topics: Topics }
}
