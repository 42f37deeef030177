// A drill as its file has it. docs/reference/drill-files.md describes each field.
import { z } from 'zod'
import { COLOURS, REDS_IN_A_SET, SPOTTED_COLOURS, type Ball } from '../../balls'
import { POCKETS, type Table } from '../../table'
import { placeFields, placeSchema, pointOf } from './place'

export const DRILL_FORMAT = 'baize-drill'
export const DRILL_VERSION = 1

export const SKILLS = ['potting', 'cue-ball', 'break-building', 'safety', 'escapes'] as const
export type Skill = (typeof SKILLS)[number]
export const GRADES = ['beginner', 'intermediate', 'advanced', 'expert'] as const
export const SIDES = ['baulk', 'black', 'left', 'right'] as const
export type Side = (typeof SIDES)[number]

export const MAX_SHOTS = 50
export const MAX_GOALS = 12
export const MAX_ATTEMPTS = 200
export const MAX_CUSHIONS = 6
export const MAX_RINGS = 5
export const MAX_RING_WIDTHS = 30
export const MAX_POINTS = 100
export const MAX_TITLE = 80
export const MAX_PROSE = 600
const MAX_BALLS = REDS_IN_A_SET + SPOTTED_COLOURS.length + 1

const colour = z.enum(COLOURS)
const objectBall = z.enum(['red', ...SPOTTED_COLOURS])
const line = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, 'cannot be empty')
    .max(most)
    .regex(/^\P{Cc}*$/u, 'cannot hold control characters')
const prose = z.string().trim().max(MAX_PROSE)

const worth = {
  /** What meeting it earns, where the drill is scored in points. */
  points: z.int().min(0).max(MAX_POINTS).optional(),
  /** An attempt can succeed without it. */
  bonus: z.boolean().optional(),
}

export const goalSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pot'), ball: objectBall, pocket: z.enum(POCKETS).optional(), ...worth }),
  z.strictObject({ type: z.literal('hit-first'), ball: objectBall, ...worth }),
  z.strictObject({
    type: z.literal('cushions'),
    /** The cue ball, unless it says otherwise. */
    ball: colour.optional(),
    /** In this order, with any others between. */
    cushions: z
      .array(z.enum([...SIDES, 'any']))
      .min(1)
      .max(MAX_CUSHIONS),
    when: z.enum(['before-contact', 'after-contact']).optional(),
    ...worth,
  }),
  z.strictObject({
    type: z.literal('zone'),
    ball: colour.optional(),
    at: placeSchema,
    /** Radii in ball widths, smallest first. The outer ring earns a point, and each within it one more. */
    rings: z.array(z.number().min(0.5).max(MAX_RING_WIDTHS)).min(1).max(MAX_RINGS),
    ...worth,
  }),
  z.strictObject({ type: z.literal('baulk'), ball: colour.optional(), ...worth }),
  z.strictObject({ type: z.literal('snooker'), on: objectBall, ...worth }),
  /** The cue ball knocks it clear of where it lay. With a `count` above 1 it is a split, and any ball may move them. */
  z.strictObject({
    type: z.literal('move'),
    ball: objectBall,
    count: z.int().min(1).max(REDS_IN_A_SET).optional(),
    ...worth,
  }),
  z.strictObject({ type: z.literal('nothing-else'), ...worth }),
])
export type Goal = z.infer<typeof goalSchema>
export type GoalOf<Type extends Goal['type']> = Extract<Goal, { type: Type }>

export const shotSchema = z.strictObject({
  label: line(MAX_TITLE).optional(),
  /** Where several share a colour, the first is the one that aids and feedback follow. */
  balls: z
    .array(z.strictObject({ colour, ...placeFields }))
    .min(1)
    .max(MAX_BALLS),
  /** The player may start the cue ball anywhere in this area, and its listed place is only a suggestion. */
  inHand: z.enum(['d', 'anywhere']).optional(),
  /** The aids suggest only strokes with this side. No camera can tell whether it was used. */
  side: z.enum(['left', 'right']).optional(),
  /** A break has none: its goal is the ball on. */
  goals: z.array(goalSchema).max(MAX_GOALS),
})
export type Shot = z.infer<typeof shotSchema>

const attempts = z.int().min(1).max(MAX_ATTEMPTS)
const scoringSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('successes'), attempts }),
  z.strictObject({ type: z.literal('points'), attempts }),
  /** Successes until the first miss or the target, with the cue ball played from where it stops. */
  z.strictObject({ type: z.literal('run'), target: attempts.optional() }),
  /** The first shot's balls are cleared in snooker's order, until the first miss. */
  z.strictObject({ type: z.literal('break') }),
])
export type Scoring = z.infer<typeof scoringSchema>

export const drillIdSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'must be 1 to 64 lower-case letters, digits and hyphens')

/** The shape alone. `parseDrill` also checks that the drill can be played. */
export const drillSchema = z.strictObject({
  format: z.literal(DRILL_FORMAT),
  version: z.literal(DRILL_VERSION),
  id: drillIdSchema,
  title: line(MAX_TITLE),
  skill: z.enum(SKILLS),
  grade: z.enum(GRADES),
  purpose: prose,
  tip: prose,
  scoring: scoringSchema,
  /** What changes to hold the player's success near 70%: the zone's size, or the cue ball's distance. */
  adapt: z.enum(['zone', 'length']).optional(),
  /** Played in turn, and round again. */
  shots: z.array(shotSchema).min(1).max(MAX_SHOTS),
})
export type Drill = z.infer<typeof drillSchema>

export function ballsOf(table: Table, shot: Pick<Shot, 'balls'>): Ball[] {
  return shot.balls.map((ball) => ({ colour: ball.colour, ...pointOf(table, ball) }))
}

export function goalOf<Type extends Goal['type']>(goals: readonly Goal[], type: Type): GoalOf<Type> | undefined {
  return goals.find((goal): goal is GoalOf<Type> => goal.type === type)
}
