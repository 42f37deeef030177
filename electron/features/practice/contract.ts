import { z } from 'zod'
import type { Ball } from '../../../rules/balls'
import type { StrokeObservation } from '../../../rules/observations'
import { drillDraftSchema } from '../../../rules/practice/coach/draft'
import { lessonDraftSchema, type Assignment, type Lesson } from '../../../rules/practice/coach/lesson'
import type { BandRates } from '../../../rules/practice/coach/pot-bands'
import { progressFilterSchema, type Progress } from '../../../rules/practice/coach/progress'
import type { Standing } from '../../../rules/practice/coach/standing'
import type { Suggestion } from '../../../rules/practice/coach/suggestions'
import type { Advice } from '../../../rules/practice/drills/aids'
import { drillCommandSchema, playerNameSchema } from '../../../rules/practice/drills/commands'
import { drillIdSchema, type Drill } from '../../../rules/practice/drills/drill'
import type { Attempt, PracticeRecord } from '../../../rules/practice/drills/records'
import type { DrillView } from '../../../rules/practice/drills/view'
import type { PlayerTest } from '../../../rules/practice/programmes/test-results'
import type { Table } from '../../../rules/table'
import type { Physics } from '../../../vision/virtual/physics/constants'
import type { CueStroke } from '../../../vision/virtual/physics/cue'
import type { Contract } from '../../app/ipc/feature-contract'
import { observationSchema } from '../../app/ipc/observation-schema'

export type { DrillCommand } from '../../../rules/practice/drills/commands'
export type { DrillView } from '../../../rules/practice/drills/view'

export const DRILLS_REQUESTS = {
  'drill-command': drillCommandSchema,
  /** Whether the virtual player has the cue. While it does, a drill is a demonstration and the player's own run waits. */
  'drill-demonstrate': z.boolean(),
  /** An attempt's id. */
  'drill-replay': z.string().max(100),
  /** Every player's results in the skills test. */
  'drill-tests': z.undefined(),
  /** Reads the user's drills folder again. */
  'drill-reload': z.undefined(),
  /** Checks a drill and writes it to the user's folder, over any of the user's with its id. */
  'drill-save': z.record(z.string(), z.unknown()),
  'drill-delete': drillIdSchema,
  /** Puts a player at the head of the list. */
  'drill-choose-player': playerNameSchema,
  /** Deletes a player's attempts, levels and aids. */
  'drill-forget-player': playerNameSchema,
} as const

export interface DrillList {
  readonly drills: readonly { readonly drill: Drill; readonly builtIn: boolean }[]
  /** Files in the user's folder that could not be used. Each `cause` begins with the field, where there is one. */
  readonly refused: readonly { readonly file: string; readonly cause: string }[]
  readonly folder: string
  /** The most recent first. */
  readonly players: readonly string[]
}

export interface AttemptReplay {
  readonly attempt: Attempt
  readonly stroke: StrokeObservation
  /** Null if no stroke that succeeds was found. */
  readonly advice: Advice | null
}

interface DrillsReplies {
  readonly 'drill-replay': AttemptReplay
  /** Why the command was refused, or null. */
  readonly 'drill-command': string | null
  readonly 'drill-tests': readonly PlayerTest[]
  readonly 'drill-reload': DrillList
  readonly 'drill-save': Drill
  /** How many attempts were deleted, and whether the name was taken out of anyone else's. */
  readonly 'drill-forget-player': { readonly attempts: number; readonly reworded: boolean }
}

interface DrillsTopics {
  readonly drill: DrillView | null
  readonly 'drill-list': DrillList
  /** The console is between two drills, so the match is not scoring what the camera sees. */
  readonly 'drill-between': boolean
  /** What has just been written to a player's journal. */
  readonly 'drill-recorded': {
    readonly player: string
    readonly file: string
    readonly records: readonly PracticeRecord[]
  }
}

export const coachDraftSchema = z.discriminatedUnion('format', [drillDraftSchema, lessonDraftSchema])
export type CoachDraft = z.infer<typeof coachDraftSchema>

const ofPlayer = z.object({ player: playerNameSchema })
const assignmentId = z.string().max(200)

export const COACH_REQUESTS = {
  'coach-progress': ofPlayer.extend({ filter: progressFilterSchema }),
  'coach-plan': ofPlayer,
  'coach-keep-draft': coachDraftSchema,
  'coach-drop-draft': drillIdSchema,
  /** Searches the virtual table's physics for a stroke that meets the first shot's goals. */
  'coach-find-stroke': drillDraftSchema,
  'coach-save-lesson': lessonDraftSchema,
  'coach-delete-lesson': drillIdSchema,
  'coach-assign': ofPlayer.extend({ lesson: drillIdSchema }),
  'coach-unassign': assignmentId,
  /** Asks for files of drills and lessons, and takes in each that is good. */
  'coach-import': z.undefined(),
  'coach-export': z.object({ kind: z.enum(['drill', 'lesson']), id: drillIdSchema }),
  'coach-export-results': ofPlayer,
  /** Saves the report or the certificate that the console is showing, under a name made of these words. */
  'coach-save-report': z.string().max(200),
  'coach-print-report': z.undefined(),
  /** Deletes a player's assigned lessons and cached progress, and their name from lessons and drafts. Their attempts go with `drill-forget-player`. */
  'coach-forget-player': ofPlayer,
} as const

/** How much of a player's history a reply rests on. */
export interface CoachCoverage {
  /** Journals that there was no time to read, the oldest ones. Ask again until there are none. */
  readonly unreadJournals: number
  /** Each journal that is damaged or cannot be read, and why. */
  readonly troubles: readonly string[]
}

export interface CoachPlan extends CoachCoverage {
  readonly suggestions: readonly Suggestion[]
  /** The newest first. */
  readonly lessons: readonly Standing[]
  /** The easiest first. */
  readonly courses: readonly Standing[]
}

export interface CoachImport {
  readonly file: string
  readonly taken: boolean
  /** What was added, or the field and the cause of the refusal. */
  readonly outcome: string
}

/** Where the user saved it, or null. */
type SavedAt = string | null

interface CoachReplies {
  readonly 'coach-progress': CoachCoverage & { readonly progress: Progress }
  readonly 'coach-plan': CoachPlan
  /** The best that was found, which may still fail. */
  readonly 'coach-find-stroke': Required<CueStroke> | null
  readonly 'coach-import': readonly CoachImport[]
  readonly 'coach-export': SavedAt
  readonly 'coach-export-results': SavedAt
  readonly 'coach-save-report': SavedAt
}

interface CoachTopics {
  readonly 'coach-lessons': { readonly lessons: readonly Lesson[]; readonly assignments: readonly Assignment[] }
  /** Edits that have been neither saved nor discarded, the latest first. */
  readonly 'coach-drafts': readonly CoachDraft[]
}

export const GAME_REQUESTS = {
  'coach-game': ofPlayer,
  /** One of a match's costly strokes, as a drill. */
  'coach-missed-drill': z.object({ file: z.string().regex(/^[\d-]{1,40}\.jsonl$/), entry: z.int() }),
} as const

export interface CostlyStroke {
  readonly kind: 'pot' | 'position' | 'safety'
  readonly words: string
  readonly frame: number
  readonly entry: number
  /** The break that the other side then made. */
  readonly reply: number
  readonly balls: readonly Ball[]
}

export interface CoachGame extends CoachCoverage {
  readonly lastMatch: {
    readonly file: string
    readonly startedAt: string
    readonly table: Table
    readonly costly: readonly CostlyStroke[]
  } | null
  readonly pots: Readonly<Record<'all' | 'matches' | 'drills', BandRates>>
  readonly halfHour: readonly Suggestion[]
}

export const TABLE_REQUESTS = { 'table-stroke': observationSchema } as const

export interface TableFit {
  readonly physics: Physics
  /** How far a ball rolls from 1 m/s, and the cushions' restitution. Each is null until there are enough readings. */
  readonly runM: number | null
  readonly bounce: number | null
  /** Toward the left cushion over the table's length, and the black cushion over its width, at dead weight. */
  readonly driftMm: { readonly left: number; readonly black: number }
  /** How many readings it rests on. */
  readonly rolls: number
  readonly bounces: number
}

export interface TableCondition extends TableFit {
  readonly days: readonly { readonly day: number; readonly runM: number; readonly bounce: number | null }[]
}

interface Replies extends DrillsReplies, CoachReplies {
  readonly 'coach-game': CoachGame
  readonly 'coach-missed-drill': Drill
}

interface Topics extends DrillsTopics, CoachTopics {
  readonly 'table-condition': TableCondition
}

export const PRACTICE_REQUESTS = { ...DRILLS_REQUESTS, ...COACH_REQUESTS, ...GAME_REQUESTS, ...TABLE_REQUESTS } as const

export const PRACTICE: Contract<typeof PRACTICE_REQUESTS, Replies, Topics> = {
  requests: PRACTICE_REQUESTS,
  ownerOnly: [
    'drill-delete',
    'drill-forget-player',
    'coach-save-lesson',
    'coach-assign',
    'coach-delete-lesson',
    'coach-unassign',
    'coach-forget-player',
  ],
  files: {
    practice: 'backed-up',
    drills: 'backed-up',
    'drill-draft.json': 'backed-up',
    'lessons.json': 'backed-up',
    'table-condition.json': 'backed-up',
    'progress-cache': 'cache',
  },
}
