import { z } from 'zod'
import { ballsSchema, colourSchema } from '../../../rules/match/setup'
import { DOUBT_KINDS, type Observation } from '../../../rules/observations'
import { entrySchema } from '../../../rules/script/entries'
import { POCKETS } from '../../../rules/table'

/** A limit on doubts, far above what one stroke raises. */
const MAX_DOUBTS = 64
const MAX_ALTERNATIVES = 32
/** A set has 22. */
const MAX_BALLS_NAMED = 100
/** The longest stroke, at 240 pictures a second. */
const MAX_PATH_POINTS = 8000

const [, strokeEntrySchema] = entrySchema.options
const { events } = strokeEntrySchema.shape
const balls = ballsSchema.readonly()
const words = z.string().max(500)

const doubtSchema = z.object({
  kind: z.enum(DOUBT_KINDS),
  question: words,
  alternatives: z
    .array(z.object({ label: words, events, probability: z.number().min(0).max(1).optional() }))
    .max(MAX_ALTERNATIVES)
    .readonly(),
})

export const strokeObservationSchema = z.object({
  type: z.literal('stroke'),
  start: z.number(),
  end: z.number(),
  settled: z.boolean(),
  before: balls,
  after: balls,
  events,
  doubts: z.array(doubtSchema).max(MAX_DOUBTS).readonly(),
  aim: z.number().optional(),
  struck: colourSchema.optional(),
  touched: z.array(colourSchema).max(MAX_BALLS_NAMED).readonly().optional(),
  jumped: colourSchema.optional(),
  ballsMoving: z.boolean().optional(),
  unseen: z.literal(true).optional(),
  computer: z.literal(true).optional(),
})

export const pointSchema = z.object({ t: z.number(), x: z.number(), y: z.number() })
const pathSchema = z.object({ colour: colourSchema, points: z.array(pointSchema).max(MAX_PATH_POINTS).readonly() })

const measured = z.object({ value: z.number(), error: z.number() }).optional()

const droppedSchema = z.array(z.object({ ball: colourSchema, pocket: z.enum(POCKETS) })).max(MAX_BALLS_NAMED)

/** Drops whatever the rules do not need, such as pixels. */
export const observationSchema: z.ZodType<Observation> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('layout'),
    t: z.number(),
    balls,
    first: z.literal(true).optional(),
    remeasured: z.literal(true).optional(),
    dropped: droppedSchema.readonly().optional(),
  }),
  strokeObservationSchema.extend({
    paths: z.array(pathSchema).max(MAX_BALLS_NAMED).readonly().optional(),
    cue: z.object({ lineRadians: measured, pauseS: measured, throughMm: measured }).optional(),
  }),
])
