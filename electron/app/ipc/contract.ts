// Everything that a window and the main process may say to each other.
import { z } from 'zod'
import { trialsSchema } from '../../../rules/referee/commands'
import {
  commandSchema,
  type Command,
  type Overrule,
  type RefereeView,
  type Trial,
} from '../../../rules/referee/referee'
import { rigSchema } from '../../../vision/rig-file'
import { TROUBLE_CAUSES, type TroubleCause } from '../../../vision/sightings'
import { settingsChangeSchema, type Settings } from '../storage/settings'
import { FEATURES, type MatchFacts } from '../../features/contracts'
import type { StoredFiles } from './feature-contract'
import { healthReportSchema, type HealthByPart, type Problem } from './health'
import { observationSchema } from './observation-schema'

export type { CameraChoice, CameraLocks, KnownCamera, Settings, SettingsChange } from '../storage/settings'

export type * from '../../features/contracts'
export type * from './video'
export type * from './health'

/** What a window may ask, and what must come with it. */
export const CORE_REQUESTS = {
  load: z.undefined(),
  observe: observationSchema,
  command: commandSchema,
  try: trialsSchema,
  overrules: z.int().min(1),
  'change-settings': settingsChangeSchema,
  'save-rig': rigSchema,
  topic: z.string().max(64),
  'report-health': healthReportSchema,
  'report-trouble': z.enum(TROUBLE_CAUSES).nullable(),
  /** A problem's id. */
  'dismiss-problem': z.string().max(64),
} as const

const CORE_FILES: StoredFiles = {
  matches: 'backed-up',
  'matches-spare': 'cache',
  'settings.json': 'backed-up',
  logs: 'left-out',
  reserve: 'left-out',
}

type Feature = (typeof FEATURES)[number]
type FeatureTypes = NonNullable<Feature['types']>
/** Turns `A | B` into `A & B`. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

export const REQUESTS = Object.assign(
  {},
  CORE_REQUESTS,
  ...FEATURES.map(({ requests }) => requests),
) as typeof CORE_REQUESTS & AllOf<Feature['requests']>

export const OWNER_ONLY = FEATURES.flatMap(({ ownerOnly }): readonly RequestName[] => ownerOnly)

export const STORED_FILES = Object.assign({}, CORE_FILES, ...FEATURES.map(({ files }) => files)) as StoredFiles

interface StatedReplies extends AllOf<FeatureTypes['replies']> {
  readonly load: {
    readonly view: MatchView
    readonly settings: Settings
    /** Makes the virtual player play the same way each time. */
    readonly seed: number
    /** A limit on the pictures that the console draws in a second. */
    readonly previewFps?: number
  }
  /** Why the command was refused, or null. */
  readonly command: string | null
  /** What each command would do. None is applied. */
  readonly try: readonly Trial[]
  /** The other calls that this entry could have had. */
  readonly overrules: readonly Overrule[]
  /** Where the user saved it, or null. */
  readonly 'save-rig': string | null
  /** A topic's latest value, if it has had one. */
  readonly topic: unknown
}

export type Replies = StatedReplies & Readonly<Record<Exclude<RequestName, keyof StatedReplies>, void>>

/** State that the main process publishes. Each window, and each feature, may watch any of it. */
export interface TopicValues extends AllOf<FeatureTypes['topics']> {
  readonly match: MatchUpdate
  readonly health: HealthByPart
  /** Why vision cannot see the table, or null while it can. */
  readonly trouble: TroubleCause | null
  /** Worst first. */
  readonly problems: readonly Problem[]
}
export type TopicName = keyof TopicValues

export type MatchView = RefereeView & MatchFacts

/** Sent to every window after each change to the match. */
export interface MatchUpdate {
  readonly view: MatchView
  readonly cause: 'observation' | 'journal' | Command['type']
}

export type RequestName = keyof typeof REQUESTS
export type Payload<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>
export type Reply<Name extends RequestName> = { readonly value: Replies[Name] } | { readonly error: string }

/** The page's `window.baize`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Reply<Name>>
  onTopic<Name extends TopicName>(name: Name, listener: (value: TopicValues[Name]) => void): void
}
