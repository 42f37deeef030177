import type { Ball, Colour, TablePoint } from '../balls'
import { isAllowed } from '../frame/foul'
import { isForPoints, sideName, tieBreakShot, type Frame } from '../frame/frame'
import { oneSet } from '../frame/layout'
import { mayNominate } from '../frame/read-stroke'
import type { Verdict } from '../frame/verdict'
import { ACTS, type Act } from '../games/fouls'
import type { Preset } from '../games/game'
import { coloursAmong } from '../games/values'
import type { Area } from '../geometry/areas'
import { momentOf } from '../match/log'
import { framesWon } from '../match/match'
import type { MatchSetup } from '../match/setup'
import { stateView, type State } from '../match/state'
import { stepsBack, type Step } from '../match/timeline'
import type { StrokeEvent } from '../observations'
import type { Entry } from '../script/entries'
import type { Table } from '../table'
import type { ClocksView } from './clock-face'
import { clocksView } from './clocks'
import type { Offer } from './commands'
import { differenceOf, type Difference } from './difference'
import { manualKeys, type ManualKey } from './manual'
import type { Referee } from './model'
import { nominationOf, type Nomination } from './nomination'
import { cueBallOutsideMm, placementsDue, rackView, type Placement, type RackView } from './placements'
import { proposalsFor } from './proposals'
import { openQuestions } from './questions'
import { latestVisit } from './run-command'

/** More than a long frame holds, and few enough to send to every screen on every change. */
const CALLS_SHOWN = 200

export interface CallView extends Verdict {
  /** The number that a `correct` command names. */
  readonly entry: number
  readonly type: Entry['type']
  readonly player: number
  readonly status: Step['status']
  /** After the call. */
  readonly scores: State['scores']
  /** Only for a stroke that scored: what it potted, and the break that it made. */
  readonly pot?: { readonly balls: readonly Colour[]; readonly break: number }
  /** Only for a stroke. `start` and `end` are seconds on the camera's clock. */
  readonly stroke?: { readonly start?: number; readonly end?: number; readonly events: readonly StrokeEvent[] }
}

/** How to set out the shot of a shoot-off. */
export interface ShootOffView {
  readonly words: string
  readonly balls: readonly Ball[]
  readonly inHand: Area | null
  /** Where the balls should run. It may be empty. */
  readonly line: readonly TablePoint[]
}

/** Plain data for any screen. `call`, `reasons` and `foul` are the last call's; `spot` lasts until the ball is back. */
export interface RefereeView extends State {
  readonly setup: MatchSetup
  readonly preset: Preset
  readonly title: string
  readonly frameWord: string
  /** With the spots that a rack has shown. */
  readonly table: Table
  /** A name for each score: a player's, or a pair's. */
  readonly sides: readonly [string, string]
  /** False until the first stroke or command. Until then the frame follows whatever balls are seen. */
  readonly begun: boolean
  /** Where the rules take the balls to be. */
  readonly balls: readonly Ball[]
  /** The colours that the camera last saw, one for each ball. */
  readonly seen: readonly Colour[]
  /** The balls of the break, in the order potted. */
  readonly breakBalls: readonly Colour[]
  /** A person's nomination. */
  readonly nominated: Colour | null
  /** The colour to show before the stroke: a person's, or else the one that Baize takes him to mean. */
  readonly nomination: Nomination | null
  /** What a `nominate` command may name now. */
  readonly nominable: readonly Colour[]
  /** Latest first. */
  readonly calls: readonly CallView[]
  /** The latest open question. */
  readonly question: {
    readonly entry: number
    readonly text: string
    readonly answers: readonly { readonly label: string; readonly call: string }[]
  } | null
  /** How many are open, with that one. */
  readonly openQuestions: number
  readonly proposals: readonly Offer[]
  /** The match has a clock, and so needs `tick` commands. */
  readonly hasClock: boolean
  /** Null unless the frame is being played against a clock. */
  readonly clocks: ClocksView | null
  /** For as long as a shoot-off's shot is due from its layout. */
  readonly shootOff: ShootOffView | null
  /** What is wrong with the rack, while one is due and at least half built. */
  readonly rack: RackView | null
  /** Every ball that has had to be put back since the last stroke, and how near it is. */
  readonly placements: readonly Placement[]
  /** How far outside its area a cue ball in hand lies, or null. */
  readonly cueBallOutsideMm: number | null
  /** Where the table and the score disagree. */
  readonly difference: Difference | null
  /** The acts that a person may call as fouls. */
  readonly foulActs: readonly Act[]
  /** The keys for scoring the next stroke by hand. */
  readonly manual: readonly ManualKey[]
  /** There is a visit for an `other-player` command to hand over. */
  readonly canSwapPlayer: boolean
  /** The match was read back from its journal, and the table has not been seen since. */
  readonly resumed: boolean
  /** Why the last observation or command was not taken. */
  readonly notice: string | null
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** What `reopen` goes back to, once there is nothing to undo. */
  readonly earlierMatch: Pick<RefereeView, 'sides' | 'frames' | 'scores' | 'frameWord'> | null
}

function earlierMatchOf({ log }: Referee): RefereeView['earlierMatch'] {
  const { match } = momentOf(log).step
  const { terms, scores } = match.frame
  const sides = [sideName(terms, 0), sideName(terms, 1)] as const
  return { sides, frames: framesWon(match), scores, frameWord: terms.game.frameWord }
}

function shootOffView(frame: Frame): ShootOffView | null {
  const shot = tieBreakShot(frame)
  const isDue = frame.phase.kind === 'tie-break' && !frame.phase.begun && !frame.over && !isForPoints(frame)
  return shot && isDue
    ? { words: shot.words, balls: shot.balls, inHand: shot.inHand, line: shot.attempt?.line ?? [] }
    : null
}

function potOf({ break: run, breakBalls }: Frame, previous: Step | null): Pick<CallView, 'pot'> {
  const balls = breakBalls.slice(previous?.match.frame.breakBalls.length)
  return balls.length > 0 ? { pot: { balls, break: run } } : {}
}

function latestCalls(latest: Step): CallView[] {
  const calls: CallView[] = []
  for (const { number, entry, striker, status, match, verdict, previous } of stepsBack(latest)) {
    if (entry.type === 'layout') continue
    const call = { ...verdict, entry: number, type: entry.type, player: striker, status, scores: match.frame.scores }
    calls.push(
      entry.type === 'stroke'
        ? {
            ...call,
            stroke: { start: entry.start, end: entry.end, events: entry.events },
            ...potOf(match.frame, previous),
          }
        : call,
    )
    if (calls.length === CALLS_SHOWN) break
  }
  return calls
}

export function viewOf(referee: Referee): RefereeView {
  const { log, opening, questions, notice } = referee
  const { step, verdict } = momentOf(log)
  const { frame } = step.match
  const { terms } = frame
  const calls = latestCalls(step)
  const lastCall = verdict.reasons[0]?.code === 'layout' ? calls[0] : verdict
  const open = openQuestions(step, questions)
  const [question] = open
  return {
    ...stateView(step.match, { ...lastCall, spot: frame.camera.toSpot }),
    setup: terms.setup,
    preset: terms.setup.preset ?? 'casual',
    title: terms.game.title,
    frameWord: terms.game.frameWord,
    table: terms.table,
    sides: [sideName(terms, 0), sideName(terms, 1)],
    begun: opening === null,
    balls: frame.balls,
    seen: oneSet(referee.seen).map(({ colour }) => colour),
    breakBalls: frame.breakBalls,
    nominated: frame.declared.nominated ?? null,
    nomination: nominationOf(frame, referee.aimedAt),
    nominable: mayNominate(frame) ? coloursAmong(frame.balls) : [],
    calls,
    question: question
      ? {
          entry: question.entry,
          text: question.text,
          answers: question.answers.map(({ label, call }) => ({ label, call })),
        }
      : null,
    openQuestions: open.length,
    proposals: proposalsFor(referee, calls[0]),
    hasClock: terms.timing !== null,
    clocks: clocksView(referee),
    shootOff: shootOffView(frame),
    rack: rackView(referee),
    placements: placementsDue(referee),
    cueBallOutsideMm: cueBallOutsideMm(referee),
    difference: differenceOf(referee),
    foulActs: ACTS.filter((code) => !isAllowed(frame, { code }) && (code !== 'conferring' || terms.players.length > 2)),
    manual: manualKeys(step),
    canSwapPlayer: latestVisit(step) !== undefined,
    resumed: referee.resumed,
    notice,
    canUndo: log.past !== null,
    earlierMatch: referee.earlier && earlierMatchOf(referee.earlier),
    canRedo: log.future !== null || referee.withdrawn !== null,
  }
}

/** What a command would do, if it were applied. */
export type Trial = Pick<RefereeView, 'notice' | 'call' | 'reasons' | 'scores'>
