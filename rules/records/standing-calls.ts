// Which of a journal's calls still stand. It follows undo, redo and corrections, and runs no rule.
import { momentOf, type JudgedEntry, type Log } from '../match/log'
import { stateView, type State } from '../match/state'
import { stepsBack, type Step } from '../match/timeline'
import type { Entry } from '../script/entries'

/** What a correction made of one call. */
export interface Revision {
  readonly number: number
  readonly player: number
  readonly status: Step['status']
  readonly state: State
  /** Only for the call that was corrected. */
  readonly entry?: Entry
}

export interface StoredEntry extends JudgedEntry {
  readonly at: string
  /** For a correction: every call that it judged again. */
  readonly revised?: readonly Revision[]
  /** For a stroke that the camera followed: the ball that was hit first ran at a pocket. */
  readonly atPocket?: boolean
  /** Entries just before it are lost, so the last state that is left is not the one that it started from. */
  readonly followsGap?: boolean
}

export interface StandingCall extends Omit<StoredEntry, 'revised'> {
  readonly player: number
  readonly status: Step['status']
}

interface Link<Item> {
  readonly top: Item
  readonly rest: Link<Item> | null
}
type Timeline = Link<StandingCall> | null

/** For a log whose last entry corrected the one numbered `target`. */
export function revisionsIn(log: Log, target: number): Revision[] {
  const revisions: Revision[] = []
  for (const { number, entry, striker, status, match, verdict } of stepsBack(momentOf(log).step)) {
    if (number < target) break
    const revision = { number, player: striker, status, state: stateView(match, verdict) }
    if (entry.type !== 'layout') revisions.push(number === target ? { ...revision, entry } : revision)
  }
  return revisions.reverse()
}

function withCall(timeline: Timeline, { revised, ...stored }: StoredEntry): Timeline {
  const isOwnWitness = stored.followsGap && stored.state.break > 0
  const player = (isOwnWitness ? stored : (timeline?.top ?? stored)).state.striker
  return { top: { ...stored, player, status: 'judged' }, rest: timeline }
}

function corrected(timeline: Timeline, target: number, correction: StoredEntry): Timeline {
  // With nothing stored but its result, the correction stands as a call of its own.
  if (!correction.revised) return withCall(timeline, correction)
  const revisions = new Map(correction.revised.map((revision) => [revision.number, revision]))
  const later: StandingCall[] = []
  let rest = timeline
  for (; rest && rest.top.number >= target; rest = rest.rest) later.push(rest.top)
  return later.reduceRight<Timeline>((rest, call) => ({ top: { ...call, ...revisions.get(call.number) }, rest }), rest)
}

/** In the order of play. Entries may be missing, as they are from a damaged journal. */
export function standingCalls(entries: readonly StoredEntry[]): StandingCall[] {
  let now: Timeline = null
  const past: Timeline[] = []
  let future: Timeline[] = []
  let hasGap = false
  for (const [index, found] of entries.entries()) {
    const { entry, number } = found
    hasGap ||= number !== (entries[index - 1]?.number ?? 0) + 1
    if (entry.type === 'layout') continue
    const stored = hasGap ? { ...found, followsGap: true } : found
    hasGap = false
    if (entry.type === 'undo' || entry.type === 'redo') {
      const [from, to] = entry.type === 'undo' ? [past, future] : [future, past]
      if (from.length === 0) continue
      to.push(now)
      now = from.pop() ?? null
    } else {
      if (now) past.push(now)
      future = []
      now = entry.type === 'correct' ? corrected(now, entry.entry, stored) : withCall(now, stored)
    }
  }
  const calls: StandingCall[] = []
  for (let link = now; link; link = link.rest) calls.push(link.top)
  return calls.reverse().filter(({ status }) => status !== 'lapsed' && status !== 'removed')
}
