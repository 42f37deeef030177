// A stroke's replay, as the window hands it over and as the disk keeps it.
import { z } from 'zod'
import { colourSchema } from '../../../../rules/match/setup'
import { rigSchema } from '../../../../vision/rig-file'
import { pointSchema, strokeObservationSchema } from '../../../app/ipc/observation-schema'

/** Twice what the longest clip of a 4K camera is encoded to. */
const MAX_VIDEO_BYTES = 256 * 2 ** 20
/** A set has 22 balls, and a path may come in pieces. */
const MAX_PATHS = 200
/** Over a minute at 240 frames a second. */
const MAX_POINTS = 20_000

const pathSchema = z.object({ colour: colourSchema, points: z.array(pointSchema).min(1).max(MAX_POINTS).readonly() })
const pixels = z.int().min(0)

export const replaySchema = z.object({
  rig: rigSchema,
  stroke: strokeObservationSchema,
  paths: z.array(pathSchema).max(MAX_PATHS).readonly(),
})

export const clipSchema = z.object({
  /** The camera's clock at the first frame. */
  from: z.number(),
  /** The part of the camera's picture that the video holds. */
  crop: z.object({ left: pixels, top: pixels, width: pixels, height: pixels }),
})

export const videoSchema = z.custom<Uint8Array<ArrayBuffer>>(
  (bytes) => bytes instanceof Uint8Array && bytes.length <= MAX_VIDEO_BYTES,
  `must be a video of at most ${MAX_VIDEO_BYTES / 2 ** 20} MB`,
)

export const storedReplaySchema = replaySchema.extend({ version: z.literal(1), clip: clipSchema.optional() })
export type StoredReplay = z.infer<typeof storedReplaySchema>
export type ReplayOfStroke = z.infer<typeof replaySchema>
export type FilmedClip = z.infer<typeof clipSchema> & { readonly video: Uint8Array<ArrayBuffer> }

/** The video of a break. */
export interface HighlightAddress {
  readonly matchId: string
  readonly id: string
}

/** A call of a match. */
export interface CallAddress {
  readonly matchId: string
  readonly entry: number
}
