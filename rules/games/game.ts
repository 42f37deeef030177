import type { Colour } from '../balls'
import type { Area } from '../geometry/areas'
import type { Outlook } from '../geometry/sight-lines'
import type { SpareSpots } from '../geometry/spotting'
import type { Fault, FoulCode } from './fouls'

export interface CushionHit {
  readonly ball: Colour
  /** After the cue ball's first contact. */
  readonly afterContact: boolean
}

/** The facts of a stroke that the games' rules turn on. */
export interface Stroke {
  /** The colour hit first, or the two hit together. */
  readonly first: readonly Colour[]
  /** The colour that had to be hit first. Null when a colour was due and none was nominated. */
  readonly target: Colour | null
  /** The colours that may be potted: the ball on, and the free ball. */
  readonly scoring: readonly Colour[]
  /** Of the ball on. */
  readonly value: number
  readonly freeBall: Colour | null
  /** The colour played after a red. */
  readonly nominatedColour: Colour | null
  /** Both of these include the cue ball. */
  readonly potted: readonly Colour[]
  readonly forcedOff: readonly Colour[]
  readonly cushions: readonly CushionHit[]
  readonly safety: boolean
  /** A touching ball that the striker had to play away from, and played into. */
  readonly pushed: Colour | null
  /** It came from a scorer's key, which tells what was potted and not what was hit. */
  readonly byHand: boolean
}

export const PRESETS = ['casual', 'match'] as const
export type Preset = (typeof PRESETS)[number]

/** A setting, described so that a form can be built from it. */
export interface HouseOption {
  readonly key: string
  readonly label: string
  readonly default: string
  /** The default under the match preset, where that differs. */
  readonly inMatch?: string
  readonly choices: readonly { readonly value: string; readonly label: string }[]
}

/** Every option of the game by key, with defaults filled in. */
export type HouseOptions = Readonly<Record<string, string>>

/** Where one game differs from another. The core in rules/frame does the rest. */
export interface Game {
  readonly id: string
  readonly title: string
  /** What the game calls a frame. */
  readonly frameWord: string
  readonly reds: number
  readonly options: readonly HouseOption[]
  readonly breakOffFrom: Area

  /** Reported acts that are no foul here. */
  allowedActs(options: HouseOptions): readonly FoulCode[]
  /** The fouls in a stroke's events. */
  faults(stroke: Stroke, options: HouseOptions): Fault[]
  /** A foul in where a fair, scoreless stroke leaves the opponent. */
  barredSnooker?(stroke: Stroke, left: Outlook): Fault | null
  penalty(faults: readonly Fault[], ballOn: Pick<Stroke, 'value' | 'freeBall'>): number
  /** What a stroke played with a colour wrongly spotted is: a foul at once, one that must be claimed, or fair. */
  wrongSpot(options: HouseOptions): 'foul' | 'claim' | 'fair'
  /** Plainly wrong spotting goes by `wrongSpot` under either preset. Otherwise a casual match only proposes it. */
  readonly alwaysJudgesSpotting?: boolean
  readonly spareSpots: SpareSpots

  /** The opponent may put the offender back in, or has ball in hand anywhere. */
  readonly afterFoul: 'may-refuse' | 'ball-in-hand'
  readonly foulEndsLastBlack: boolean
  readonly tieBreak: 'black-by-lot' | 'black-by-choice' | 'shoot-off'

  readonly freeBall?: boolean
  /** Foul and a miss, and how many may be called in a row. */
  readonly missLimit?: number
  /** Whether Baize leaves a miss alone, proposes one to a person, or also calls a plain one itself. */
  missPolicy?(options: HouseOptions): 'ignore' | 'propose' | 'call'
  /** The striker must play away from a touching ball, and if it is on he has hit it. */
  readonly playsAwayFromTouching?: boolean
  /** A cue ball angled by a foul is in hand. */
  readonly angledGivesHand?: boolean
}
