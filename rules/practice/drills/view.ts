import type { Ball, Colour } from '../../balls'
import type { Mark } from '../../marks'
import type { Table } from '../../table'
import type { Sheet, Terms } from '../programmes/programme'
import type { Advice, AidStrengths } from './aids'
import type { AidSettings, DrillCommand } from './commands'
import type { Drill } from './drill'
import type { Layout } from './layout'
import type { Task } from './task'
import type { Attempt, FinishedRun, LessonStepRef } from './records'

export interface DrillOffer {
  readonly label: string
  readonly command: DrillCommand
}

export interface HandKey extends DrillOffer {
  readonly ball?: Colour
}

/** `finished` is reached only in a lesson or a programme. Elsewhere a new run follows by itself. */
export type Phase = 'setting' | 'ready' | 'question' | 'finished'

export interface DrillView {
  /** Changes when a drill is started. */
  readonly id: string
  /** Changes with every attempt, answer, correction and skip. */
  readonly turn: string
  readonly player: string
  readonly drill: Drill
  readonly title: string
  readonly trial: boolean
  readonly lesson?: LessonStepRef
  /** What the coach wrote for the player. */
  readonly notes?: string
  readonly programme: (Sheet & { readonly id: string; readonly kind: Terms['kind'] }) | null
  readonly phase: Phase
  /** What to do now, in a line. */
  readonly headline: string
  /** The score in words, such as "3 of 5" or "Break 24". */
  readonly score: string
  readonly run: {
    readonly id: string
    readonly score: number
    readonly outOf?: number
    readonly results: readonly boolean[]
  }
  /** The latest attempt, and the latest run played to its end, since the drill was started. */
  readonly last: Attempt | null
  readonly finished: FinishedRun | null
  /** The score of `finished`, in words. */
  readonly notice: string | null
  /** Those that can be corrected, the latest first. */
  readonly attempts: readonly Pick<Attempt, 'id' | 'player' | 'success' | 'points' | 'scoring' | 'reason' | 'byHand'>[]
  /** What the camera measured of `last`, in words. */
  readonly feedback: readonly string[]
  readonly cueing: readonly string[]
  /** The last stroke was played with the balls out of place. */
  readonly unscored: boolean
  readonly level?: number
  readonly aids: AidSettings
  readonly aidStrengths: AidStrengths
  readonly task: Task
  readonly layout: Layout
  /** Null until the balls are in place and the search for a stroke has ended. */
  readonly advice: Advice | null
  readonly marks: readonly Mark[]
  /** Most useful first. */
  readonly offers: readonly DrillOffer[]
  /** Scores the next attempt without the camera. */
  readonly handKeys: readonly HandKey[]
  readonly table: Table
  /** As vision last saw them. */
  readonly balls: readonly Ball[]
}
