import { z } from 'zod'
import { COLOURS, type TablePoint } from '../../../rules/balls'
import type { Mark } from '../../../rules/marks'
import type { TableSize } from '../../../rules/table'
import { isConvex, SPANS, type Mapping } from '../../../vision/projector/mapping'
import { AIMS, FAILURES, type Briefing } from '../../../vision/projector/messages'
import { LAST_PATTERN } from '../../../vision/projector/patterns'
import { MAX_TRAIL_POINTS } from '../../../vision/projector/trail'
import type { Health } from '../../app/ipc/health'
import type { Contract } from '../../app/ipc/feature-contract'

/** Far more than a set, with everything else that could lie on a table. */
const MAX_BALLS = 200

const point = z.object({ x: z.number(), y: z.number() })
const pair = z.tuple([z.number(), z.number()]).readonly()
const triple = z.tuple([z.number(), z.number(), z.number()]).readonly()

export const fitSchema = z.object({
  mapping: z.object({ plane: z.tuple([triple, triple, triple]).readonly(), bend: z.array(pair).max(10).readonly() }),
  errorMm: z.number().min(0),
  dots: z.int().min(0),
  glow: triple,
  lagS: z.number().min(0).max(5),
})

const nearTheSlide = z.number().min(-1).max(2)
export const cornersSchema = z.object({
  span: z.enum(SPANS),
  corners: z
    .array(z.tuple([nearTheSlide, nearTheSlide]).readonly())
    .length(4)
    .readonly()
    .refine(isConvex, 'the corners cross over, or lie in a line'),
})
export type ProjectorCorners = z.infer<typeof cornersSchema>

const run = z.int()
const reportSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('sense'),
    state: z.enum(['blind', 'rest', 'down', 'stroke']),
    balls: z.array(point).max(MAX_BALLS).readonly(),
    things: z.array(point).max(MAX_BALLS).readonly(),
    hand: point.nullable(),
    dwell: z.object({ id: z.int(), share: z.number().min(0).max(1) }).nullable(),
  }),
  z.object({
    type: z.literal('trail'),
    start: z.number(),
    paths: z
      .array(z.object({ colour: z.enum(COLOURS), points: z.array(point).max(MAX_TRAIL_POINTS).readonly() }))
      .max(MAX_BALLS)
      .readonly(),
  }),
  z.object({ type: z.literal('pattern'), run, pattern: z.int().min(0).max(LAST_PATTERN).nullable() }),
  z.object({ type: z.literal('solved'), run, fit: fitSchema }),
  z.object({ type: z.literal('failed'), run, failure: z.enum(FAILURES) }),
  z.object({ type: z.literal('taken'), id: z.int() }),
  z.object({ type: z.literal('broken'), cause: z.string().max(200) }),
  z.object({ type: z.literal('aim'), aim: z.enum(AIMS) }),
])

export const PROJECTOR_REQUESTS = {
  /** A number is a display's id. */
  'projector-choose': z.union([z.enum(['off', 'virtual']), z.number()]),
  'projector-calibrate': z.undefined(),
  /** Shows corners on the cloth while a person drags them. */
  'projector-try-corners': cornersSchema,
  'projector-drop-corners': z.undefined(),
  'projector-keep-corners': cornersSchema,
  /** The console has changed its source, so nothing that vision has said still holds. */
  'projector-source': z.enum(['none', 'virtual', 'camera', 'video']),
  'projector-report': reportSchema,
} as const

/** One picture for the projector. */
export interface Slide {
  readonly table: TableSize
  readonly mapping: Mapping
  readonly marks: readonly Mark[]
  /** No light falls within `maskMm` of these. */
  readonly masks: readonly TablePoint[]
  readonly maskMm: number
  /** Light stops this far inside the cushions. Null lets it fall anywhere. */
  readonly insetMm: number | null
  readonly calibrating: boolean
  readonly pattern: number | null
}

export interface ProjectorShow {
  readonly virtual: boolean
  readonly slide: Slide
  readonly briefing: Briefing
  /** What each of the briefing's targets says. */
  readonly labels: readonly string[]
}

export interface ProjectorDisplay {
  readonly id: number
  readonly label: string
  readonly width: number
  readonly height: number
  readonly hasConsole: boolean
}

export interface ProjectorStatus {
  /** `absent` is a remembered display that cannot be used now. */
  readonly output: 'off' | 'virtual' | 'absent' | number
  readonly displays: readonly ProjectorDisplay[]
  readonly calibration: 'none' | 'running' | 'camera' | 'corners'
  /** A camera is watching the cloth that the projector lights. */
  readonly canCalibrate: boolean
  /** The corners to start dragging from. */
  readonly corners: ProjectorCorners
  readonly health: Health
}

interface ProjectorTopics {
  readonly projector: ProjectorStatus
  /** Null while there is no projector to show it. */
  readonly 'projector-show': ProjectorShow | null
  /** The show's slide alone, which reaches a page sooner. */
  readonly 'projector-slide': Slide | null
}

export const PROJECTOR: Contract<typeof PROJECTOR_REQUESTS, object, ProjectorTopics> = {
  requests: PROJECTOR_REQUESTS,
  ownerOnly: ['projector-choose', 'projector-calibrate', 'projector-keep-corners', 'projector-try-corners'],
  files: { 'projector.json': 'backed-up' },
}
