// One go at a drill, from its first attempt to its score.
import { z } from 'zod'
import { SPOTTED_COLOURS } from '../balls'
import { ballsSchema } from '../setup'
import { standardTable } from '../table'
import { coloursAmong, countOf, hasSpot, objectBalls, VALUES } from '../values'
import { ballsOf, type Drill } from './drill'
import type { Played } from './goals'
import { mostPoints, type Result } from './judge'

/** It is stored, so that a run which is left unfinished can go on. */
export const runStateSchema = z.object({
  id: z.string(),
  results: z.array(z.boolean()).readonly(),
  score: z.number(),
  /** How many layouts have gone by. */
  shot: z.int().min(0),
  afterRed: z.boolean(),
  /** Where play goes on from the last stroke: the balls that it left, or the ones to put back if it was void. */
  left: z
    .object({
      balls: ballsSchema.readonly(),
      respot: z.enum(SPOTTED_COLOURS).optional(),
      putBack: z.literal(true).optional(),
    })
    .nullable(),
  ended: z.boolean(),
})
export type Run = Readonly<z.infer<typeof runStateSchema>>

export function newRun(id: string): Run {
  return { id, results: [], score: 0, shot: 0, afterRed: false, left: null, ended: false }
}

export function runAfter({ scoring }: Drill, run: Run, { success, points, scored }: Result, { after }: Played): Run {
  const next = { ...run, results: [...run.results, success], score: run.score + points, shot: run.shot + 1 }
  if ('attempts' in scoring) return { ...next, ended: next.results.length >= scoring.attempts }
  if (!success) return { ...next, ended: true }
  if (scoring.type === 'run') return { ...next, left: { balls: after }, ended: next.score === scoring.target }
  const respot = run.afterRed && scored && hasSpot(scored) ? scored : undefined
  const afterRed = scored === 'red' && coloursAmong(after).length > 0
  // A person may give a pot that the camera did not see.
  const isCleared = objectBalls(after).every(({ colour }) => colour === scored && colour !== 'red')
  return { ...next, afterRed, left: { balls: after, respot }, ended: !respot && isCleared }
}

/** The most that a run can score, if there is a most. */
export function outOf({ scoring, shots }: Drill): number | undefined {
  if (scoring.type === 'run') return scoring.target
  if (scoring.type === 'break') {
    const balls = ballsOf(standardTable(), shots[0])
    const values = coloursAmong(balls).map((colour) => VALUES[colour])
    return countOf(balls, 'red') * (1 + Math.max(0, ...values)) + values.reduce((sum, value) => sum + value, 0)
  }
  const each = Array.from({ length: scoring.attempts }, (_, shot) =>
    mostPoints(scoring, shots[shot % shots.length].goals),
  )
  return each.reduce((sum, points) => sum + points, 0)
}
