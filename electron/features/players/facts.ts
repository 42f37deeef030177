// What a club's computers share. docs/reference/storage.md describes the file.
import { z } from 'zod'
import { callSchema, competitionSchema, playSchema, rulingSchema } from '../../../rules/competitions/model'
import { listingSchema } from '../../../rules/players/roster'
import type { MatchSummary } from '../../../rules/records/summary'
import { COUNTS } from '../../../rules/records/tally'
import { SOURCES, matchIdSchema } from '../../app/journal/notes'

const id = z.string().regex(/^[\w:.-]{1,100}$/)
const words = z.string().max(80)
const pair = z.tuple([z.number(), z.number()])

/** It checks what the records read, and passes on whatever a later release adds. */
const summarySchema = z
  .looseObject({
    id: matchIdSchema,
    playedAt: words,
    startedAt: words,
    endedAt: words,
    source: z.enum(SOURCES).nullable(),
    game: words,
    players: z.array(words).min(2).max(4),
    bestOf: z.int().nullable(),
    handicap: pair.optional(),
    score: pair,
    outcome: z.enum(['won', 'drawn', 'unfinished']),
    winner: z.int().min(0).max(1).nullable(),
    framesWon: z.tuple([z.int().min(0).max(1000), z.int().min(0).max(1000)]),
    lastScores: pair,
    tallies: z.array(z.looseObject(Object.fromEntries(COUNTS.map((count) => [count, z.number()])))),
    breaks: z.array(z.array(pair)),
  })
  .refine(({ players, tallies, breaks }) => tallies.length === players.length && breaks.length === players.length)

const VALUES = {
  /** A name, and whose it is. */
  listing: listingSchema,
  /** By match and player: the listing of whoever it really was. */
  seat: id,
  /** The summary of a match, from the table that played it. */
  match: summarySchema as z.ZodType as z.ZodType<MatchSummary>,
  /** It names listings only by their ids, so it can stay when they have gone. */
  deletion: z.object({ listings: z.array(id), at: z.iso.datetime() }),
  competition: competitionSchema,
  /** These two are by competition and fixture. */
  call: callSchema,
  ruling: rulingSchema,
  play: playSchema,
} as const

export type FactKind = keyof typeof VALUES
export type Value<Kind extends FactKind> = z.infer<(typeof VALUES)[Kind]>

/** A null value takes the thing away. */
export type Change = {
  [Kind in FactKind]: { readonly kind: Kind; readonly id: string; readonly value: Value<Kind> | null }
}[FactKind]

/** Of two with the same kind and id, the higher revision stands. */
export type Fact = Change & { readonly revision: number }

const factOf = (kind: string, value: z.ZodType): z.ZodObject =>
  z.object({ kind: z.literal(kind), id, revision: z.int().min(1), value: value.nullable() })

export const factSchema = z.discriminatedUnion(
  'kind',
  Object.entries(VALUES).map(([kind, value]) => factOf(kind, value)) as [z.ZodObject],
) as z.ZodType as z.ZodType<Fact>
