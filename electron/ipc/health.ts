import { z } from 'zod'

export const PARTS = ['camera', 'calibration', 'projector', 'board', 'voice', 'disk', 'network', 'broker'] as const
export type Part = (typeof PARTS)[number]

export const healthSchema = z.object({
  /** `off` is a part that this table does without. */
  state: z.enum(['ok', 'off', 'warning', 'fault']),
  summary: z.string().max(400),
  /** What to do about it. */
  advice: z.string().max(400).optional(),
})
export type Health = z.infer<typeof healthSchema>
export type HealthByPart = Readonly<Partial<Record<Part, Health>>>

export const healthReportSchema = z.object({ part: z.enum(PARTS), health: healthSchema })
