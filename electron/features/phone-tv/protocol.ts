// Version 1 of what goes over the WebSockets. docs/reference/phone-tv-protocol.md describes it.
import { z } from 'zod'
import type { Colour } from '../../../rules/balls'
import { drillCommandSchema } from '../../../rules/practice/drills/commands'
import type { Drill } from '../../../rules/practice/drills/drill'
import type { DrillView } from '../../../rules/practice/drills/view'
import type { ListedPlayer } from '../../../rules/players/listed'
import type { Milestone } from '../../../rules/highlights/milestones'
import type { FrameSummary } from '../../../rules/highlights/summary'
import { colourSchema } from '../../../rules/match/setup'
import { trialsSchema } from '../../../rules/referee/commands'
import { commandSchema, type Overrule, type RefereeView, type Trial } from '../../../rules/referee/referee'
import type { TroubleCause } from '../../../vision/sightings'
import { fixtureStartSchema, type DueFixture } from '../competitions/contract'
import type { Highlight, MatchHighlights } from '../highlights/contract'
import type { StoredReplay } from '../records/replays/format'

export const CLOSE_CODES = { invalid: 4400, unpaired: 4401, silent: 4408, tooFast: 4429, full: 4503 } as const
export type PhoneTvCloseCodes = typeof CLOSE_CODES

const MAX_BALLS = 100
const MAX_TRAIL_POINTS = 200

const secret = z.string().max(64).optional()
const id = z.string().min(1).max(64)
const moment = z.string().max(64)
const entry = z.int().min(1)

export const greetingSchema = z.object({ type: z.literal('hello'), code: secret, token: secret })
export type PhoneGreeting = z.infer<typeof greetingSchema>

/** Enough of a request to say what is wrong with the rest. */
export const envelopeSchema = z.object({ id })

export const phoneRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('tap'), id, moment, command: commandSchema }),
  z.object({ type: z.literal('drill-tap'), id, moment, command: drillCommandSchema }),
  z.object({ type: z.literal('fixture-tap'), id, moment, fixture: fixtureStartSchema }),
  z.object({ type: z.literal('try'), id, commands: trialsSchema }),
  z.object({ type: z.literal('overrules'), id, entry }),
  z.object({ type: z.literal('replay'), id, entry }),
  z.object({ type: z.literal('drills'), id }),
  z.object({ type: z.literal('players'), id }),
  z.object({ type: z.literal('highlights'), id }),
])
export type PhoneRequest = z.infer<typeof phoneRequestSchema>

export type TapResult =
  { readonly outcome: 'applied' } | { readonly outcome: 'stale' | 'refused'; readonly reason: string }

export type PhoneReplay = Omit<StoredReplay, 'clip'> & {
  /** `video` is its address. */
  readonly clip?: NonNullable<StoredReplay['clip']> & { readonly video: string }
}

export interface PhoneHighlights extends Omit<MatchHighlights, 'matchId' | 'highlights'> {
  /** It is the match on the table. */
  readonly isInPlay: boolean
  /** `video` is its address, or null while it is being made. */
  readonly highlights: readonly (Omit<Highlight, 'isReady'> & { readonly video: string | null })[]
}

export interface PhoneReplies {
  /** Of this phone's own matches, latest first. */
  readonly highlights: readonly PhoneHighlights[]
  readonly tap: TapResult
  readonly 'drill-tap': TapResult
  readonly 'fixture-tap': TapResult
  readonly try: readonly Trial[]
  readonly overrules: readonly Overrule[]
  readonly replay: PhoneReplay | null
  readonly players: readonly ListedPlayer[]
  readonly drills: {
    readonly drills: readonly Pick<Drill, 'id' | 'title' | 'skill' | 'grade' | 'purpose'>[]
    readonly players: readonly string[]
  }
}

const point = { x: z.number(), y: z.number() }
/** The balls as the camera sees them now, and their paths in the latest stroke. */
export const motionSchema = z.object({
  balls: z.array(z.object({ colour: colourSchema, ...point })).max(MAX_BALLS),
  trails: z
    .array(z.object({ colour: colourSchema, points: z.array(z.object(point)).max(MAX_TRAIL_POINTS) }))
    .max(MAX_BALLS),
})
export type PhoneTvMotion = z.infer<typeof motionSchema>

export const SHOWN_OF_A_MATCH = [
  'title',
  'frameWord',
  'players',
  'sides',
  'phase',
  'frame',
  'frames',
  'scores',
  'striker',
  'break',
  'on',
  'freeBall',
  'remaining',
  'snookersRequired',
  'highestBreaks',
  'winner',
  'matchWinner',
  'matchOver',
  'totals',
  'clocks',
  'shootOff',
  'call',
  'reasons',
  'foul',
  'table',
  'balls',
] as const
type ShownOfAMatch = (typeof SHOWN_OF_A_MATCH)[number]

export const SHOWN_OF_A_DRILL = [
  'player',
  'title',
  'headline',
  'score',
  'run',
  'feedback',
  'cueing',
  'notice',
  'programme',
  'marks',
  'table',
  'balls',
] as const
type ShownOfADrill = (typeof SHOWN_OF_A_DRILL)[number]

export interface ScreenMatch extends Pick<RefereeView, ShownOfAMatch> {
  readonly bestOf: number | null
  readonly frameCount: number | null
  readonly breakBalls: readonly Colour[]
  readonly nominated: Colour | null
  /** The latest stroke was scored by hand, so `balls` says which are left but not where they lie. */
  readonly byHand: boolean
}

export interface ScreenDrill extends Pick<DrillView, ShownOfADrill> {
  /** How the latest attempt went, in words. */
  readonly result: string | null
}

/** What a screen shows besides the score. `logo` and `video` are addresses. */
export interface ScreenShow {
  readonly hall: { readonly name: string; readonly logo: string | null }
  readonly milestone: Milestone | null
  readonly summary: FrameSummary | null
  readonly replay: { readonly words: string; readonly video: string; readonly mirrored: boolean } | null
}

export interface ScreenState extends ScreenShow {
  readonly match: ScreenMatch
  readonly drill: ScreenDrill | null
  /** The console is on its list of drills, so the camera's strokes are not being scored. */
  readonly paused: boolean
}

export interface PhoneState {
  /** What a tap made on this state must carry. */
  readonly moment: string
  readonly match: RefereeView
  readonly breakBalls: readonly Colour[]
  readonly drill: (ScreenDrill & DrillView) | null
  /** A competition's fixture that has been called to this table. */
  readonly fixture: DueFixture | null
  readonly hasCamera: boolean
  /** Counts up whenever `highlights` may have a new reply. */
  readonly highlightsChanged: number
  readonly paused: ScreenState['paused']
  /** Why vision cannot see the table, or null. */
  readonly trouble: { readonly cause: TroubleCause; readonly text: string } | null
}

export type PhoneTvMessage<State = ScreenState | PhoneState> =
  /** `token` comes once, in return for a code. */
  | { readonly type: 'welcome'; readonly version: 1; readonly build: string; readonly token?: string }
  | { readonly type: 'state'; readonly state: State }
  | { readonly type: 'motion'; readonly motion: PhoneTvMotion | null }
  | { readonly type: 'reply'; readonly id: string; readonly value?: unknown; readonly error?: string }
  | { readonly type: 'beat' }
