import { z } from 'zod'
import { matchSetupSchema } from '../match/setup'
import { entrySchema } from '../script/entries'
import { TABLE_MOTIONS } from './model'

/** Ticks come several times a second. */
const LONGEST_TICK_S = 10

/** What the referee can be told: any entry (nominate, choice, foul, undo, redo, correct...) and a few more. */
export const commandSchema = z.discriminatedUnion('type', [
  ...entrySchema.options,
  /** `entry` is the question's, so that a late tap cannot answer another. `answer` indexes its `answers`. */
  z.object({ type: z.literal('answer'), entry: z.int().min(1), answer: z.int().min(0) }),
  z.object({ type: z.literal('new-match'), setup: matchSetupSchema }),
  /** Goes back to the match before this one, which Undo never does. */
  z.object({ type: z.literal('reopen') }),
  /** Where the cue points, in radians from +x toward +y. It is not logged, and is no undo step. */
  z.object({ type: z.literal('aim'), angle: z.number() }),
  /** Time has passed. Like `aim`, it is not logged, though a call that falls due is. */
  z.object({ type: z.literal('tick'), seconds: z.number().min(0).max(LONGEST_TICK_S), table: z.enum(TABLE_MOTIONS) }),
  /** Stops the clocks until they are started again, or a stroke is played. */
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  /** The other player took the latest visit, or the stroke numbered `entry`. */
  z.object({ type: z.literal('other-player'), entry: z.int().min(1).optional() }),
  /** Play goes on with the balls as they lie. */
  z.object({ type: z.literal('accept-table') }),
  /** What was taken for housekeeping was play after all. */
  z.object({ type: z.literal('score-held') }),
])
export type Command = z.infer<typeof commandSchema>

/** Commands to be tried out, and not applied. */
export const trialsSchema = z.array(commandSchema).max(64)

/** A button. */
export interface Offer {
  readonly label: string
  readonly command: Command
}
