import { z } from 'zod'

export const PARTS = [
  'camera',
  'second-camera',
  'calibration',
  'projector',
  'board',
  'voice',
  'disk',
  'network',
  'broker',
] as const
export type Part = (typeof PARTS)[number]

export const MAX_HEALTH_LETTERS = 400

export const healthSchema = z.object({
  /** `off` is a part that this table does without. */
  state: z.enum(['ok', 'off', 'warning', 'fault']),
  summary: z.string().max(MAX_HEALTH_LETTERS),
  /** What to do about it. */
  advice: z.string().max(MAX_HEALTH_LETTERS).optional(),
})
export type Health = z.infer<typeof healthSchema>
export type HealthByPart = Readonly<Partial<Record<Part, Health>>>

export const fault = (summary: string, advice: string): Health => ({ state: 'fault', summary, advice })

export const healthReportSchema = z.object({ part: z.enum(PARTS), health: healthSchema })

/** Worst first. A `loss` is of what players have done, and a `notice` tells of something that has happened. */
export const RANKS = ['loss', 'fault', 'notice', 'warning'] as const

export interface Problem {
  readonly id: string
  readonly rank: (typeof RANKS)[number]
  readonly text: string
  readonly advice?: string
  /** The part whose health says it. */
  readonly part?: Part
  /** It lasts until its cause is put right. Any other lasts until it is dismissed. */
  readonly stands: boolean
}
