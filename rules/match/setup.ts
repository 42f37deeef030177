import { z } from 'zod'
import { COLOURS, REDS_IN_A_SET } from '../balls'
import { PRESETS } from '../games/game'
import { GAME_IDS } from '../games/registry'
import { MAX_NAME_LENGTH } from '../records/names'
import { tableSchema } from './table-presets'

export const MAX_FRAMES = 99
const MAX_POINTS = 100_000
/** A set has 22, and a camera may report a few that are not there. */
const MAX_BALLS_LISTED = 100

export const colourSchema = z.enum(COLOURS)
export const ballsSchema = z
  .array(z.object({ colour: colourSchema, x: z.number(), y: z.number() }))
  .max(MAX_BALLS_LISTED)
export const playerSchema = z.int().min(0).max(3)
export const pointsSchema = z.int().min(0).max(MAX_POINTS)
/** A handicap can leave a score below zero. */
const scoreSchema = z.int().min(-MAX_POINTS).max(MAX_POINTS)
export const scoresSchema = z.tuple([scoreSchema, scoreSchema])
export const framesSchema = z.tuple([pointsSchema, pointsSchema])

const nameSchema = z
  .string()
  .trim()
  .min(1, 'a name cannot be empty')
  .max(MAX_NAME_LENGTH)
  .regex(/^\P{Cc}*$/u, 'a name cannot hold control characters')

/** What the players agree before a match. Only the game is required. */
export const matchSetupSchema = z.object({
  game: z.enum(GAME_IDS),
  /** In order of play. In doubles, players 0 and 2 are side 0, and players 1 and 3 are side 1. */
  players: z
    .array(nameSchema)
    .refine(({ length }) => length === 2 || length === 4, 'give two names, or four for doubles')
    .optional(),
  table: tableSchema.optional(),
  /** How strict the camera's referee is. Left out, it is casual. */
  preset: z.enum(PRESETS).optional(),
  /** House options by key; each game lists its own. */
  options: z.record(z.string(), z.string()).optional(),
  /** Left out, frames go on for as long as the players like. */
  bestOf: z
    .int()
    .min(1)
    .max(MAX_FRAMES)
    .refine((frames) => frames % 2 === 1, 'must be an odd number')
    .optional(),
  /** Instead of `bestOf`: this many frames are all played, so the match can be drawn. */
  frameCount: z.int().min(1).max(MAX_FRAMES).optional(),
  /** With `frameCount`: total points decide the match, and not frames. */
  aggregate: z.boolean().optional(),
  /** Left out, as many as the game has. */
  reds: z.int().min(1).max(REDS_IN_A_SET).optional(),
  /** The seconds allowed for each shot, in a game with no clock of its own. */
  shotClock: z.int().min(5).max(300).optional(),
  /** The points that each side starts every frame with. */
  handicap: scoresSchema.optional(),
  breaker: playerSchema.optional(),
  /** A hall's own opening layout of the object balls. */
  rack: ballsSchema.optional(),
})
export type MatchSetup = z.infer<typeof matchSetupSchema>
