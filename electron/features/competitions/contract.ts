import { z } from 'zod'
import { MAX_ENTRANTS, termsSchema, type ClubTable } from '../../../rules/competitions/model'
import type { CompetitionView } from '../../../rules/competitions/view'
import type { Pair } from '../../../rules/frame/frame'
import { scoresSchema } from '../../../rules/match/setup'
import { playerNameSchema } from '../../../rules/practice/drills/commands'
import type { Contract } from '../../app/ipc/feature-contract'

const id = z.string().max(64)
const side = z.int().min(0).max(1)
const entrant = z.int().min(0)
/** With the entrants that the screen showed, so that a tap cannot land on others. */
const fixture = z.object({ competition: id, fixture: id, sides: z.tuple([entrant, entrant]).readonly() })

/** At this table, with this side to break. */
export const fixtureStartSchema = fixture.extend({ breaker: side })

export const COMPETITIONS_REQUESTS = {
  'competition-create': termsSchema.extend({
    /** By name. Each is a player or a pair. */
    entrants: z.array(z.array(playerNameSchema).min(1).max(2)).max(MAX_ENTRANTS.knockout, 'there are too many'),
    seeding: z.enum(['rating', 'random', 'listed']),
  }),
  'competition-open': id,
  'competition-automate': z.object({ competition: id, automatic: z.boolean() }),
  'competition-withdraw': z.object({ competition: id, entrant, withdrawn: z.boolean() }),
  'competition-delete': id,
  'competition-export': z.object({ competition: id, part: z.enum(['results', 'standings']) }),
  /** A null table takes it back. */
  'fixture-send': fixture.extend({ table: id.nullable() }),
  'fixture-start': fixtureStartSchema,
  /** A null walkover is for when neither side came. With neither field, the table's own result stands again. */
  'fixture-rule': fixture.extend({ score: scoresSchema.optional(), walkover: side.nullable().optional() }),
} as const

interface CompetitionsReplies {
  /** Its id. */
  readonly 'competition-create': string
  /** Null if it has been deleted. */
  readonly 'competition-open': CompetitionView | null
  /** Where the user saved it, or null. */
  readonly 'competition-export': string | null
}

export interface CompetitionHeading extends Pick<CompetitionView, 'id' | 'title' | 'kind' | 'createdAt'> {
  readonly entrants: number
  readonly progress: string
}

/** A fixture that is waiting for its players at this table. */
export interface DueFixture {
  readonly about: z.infer<typeof fixture>
  readonly title: string
  readonly round: string
  readonly length: string
  readonly names: readonly string[]
  readonly starts: Pair
}

export interface CompetitionsState {
  /** Those still being played, or else the last to be begun. */
  readonly current: readonly CompetitionView[]
}

interface CompetitionsTopics {
  readonly competitions: CompetitionsState & {
    /** Latest first. */
    readonly all: readonly CompetitionHeading[]
    /** At a front desk, the tables that a fixture can be sent to. */
    readonly freeTables: readonly ClubTable[]
  }
  readonly 'fixture-due': DueFixture | null
}

export const COMPETITIONS: Contract<typeof COMPETITIONS_REQUESTS, CompetitionsReplies, CompetitionsTopics> = {
  requests: COMPETITIONS_REQUESTS,
  ownerOnly: [
    'competition-create',
    'competition-automate',
    'competition-withdraw',
    'competition-delete',
    'competition-export',
    'fixture-send',
    'fixture-rule',
  ],
  // They are kept with the club's players.
  files: {},
}
