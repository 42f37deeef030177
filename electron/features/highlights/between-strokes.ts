// What is shown for a short while after a stroke: a milestone, and on the TV the pot again.
import { milestoneOf } from '../../../rules/highlights/milestones'
import { isLong, measuredPot, potWords } from '../../../rules/highlights/pots'
import { ballsLeaving } from '../../../rules/observations'
import { pottedWords } from '../../../rules/words'
import { stepsBack, type Step } from '../../../rules/match/timeline'
import { straightPocket } from '../../../rules/records/at-pocket'
import { isMirrored } from '../../../vision/calibrate/mirror'
import type { Core } from '../../app/core'
import type { MatchUpdate, MatchView, TopicValues } from '../../app/ipc/contract'
import { tableOf } from '../../app/journal/notes'

const MILESTONE_MS = 7000
/** A TV takes a moment to fetch a video. */
const REPLAY_GRACE_S = 4

type Passing = 'milestone' | 'pot-replay'

/** The latest step that changed the score or the striker, or could have. */
function latestPlay(timeline: Step): Step | undefined {
  for (const step of stepsBack(timeline)) if (!['layout', 'nominate', 'safety'].includes(step.entry.type)) return step
}

export class BetweenStrokes {
  private readonly shown: { [Name in Passing]: TopicValues[Name] } = { milestone: null, 'pot-replay': null }
  private readonly timers = new Map<Passing, NodeJS.Timeout>()
  private isDown = false
  private latest: Step | undefined
  /** The greatest entry that this match has had. One that comes back by redo is no news. */
  private newest = { matchId: null as string | null, entry: 0 }
  /** A pot whose video has yet to come. */
  private awaited: number | undefined
  /** By name: the highest break in other matches, for those who have a record. */
  private bests = new Map<string, number>()
  private lastFrameBall = ''

  constructor(private readonly core: Pick<Core, 'match' | 'topics' | 'ask'>) {
    core.topics.watch('match', (update) => this.follow(update))
    core.topics.watch('replays-changed', () => void this.replay().catch(console.error))
    core.topics.watch('highlight-settings', ({ tvReplays }) => tvReplays === 'none' && this.show('pot-replay', null))
  }

  /** The call can come just before the news that the balls have stopped, so only getting down again ends a showing. */
  playerIs(down: boolean): void {
    if (down && !this.isDown) this.clear()
    this.isDown = down
    for (const name of ['milestone', 'pot-replay'] as const) this.publish(name)
  }

  private follow({ view, cause }: MatchUpdate): void {
    const step = latestPlay(this.core.match.timeline())
    if (step === this.latest) return
    this.latest = step
    this.clear()
    const isSameMatch = view.matchId === this.newest.matchId
    if (!isSameMatch) void this.readBests(view).catch(console.error)
    const isNews = step && !['journal', 'reopen', 'undo', 'redo'].includes(cause)
    const isNewest = step && (!isSameMatch || step.number > this.newest.entry)
    if (isNewest || !isSameMatch) this.newest = { matchId: view.matchId, entry: step?.number ?? 0 }
    if (!isNews || !isNewest) return
    if (step.entry.type === 'stroke' && view.break > 0 && !view.foul) this.awaited = step.number
    const milestone = milestoneOf(step, this.bests.get(view.players[step.striker]) ?? null)
    // In a bout of safety the same ball is frame ball at every visit, and is announced at the first.
    const told = JSON.stringify([view.matchId, view.frame, view.scores, milestone])
    if (!milestone || (view.phase !== 'over' && told === this.lastFrameBall)) return
    this.lastFrameBall = told
    this.show('milestone', milestone, MILESTONE_MS)
  }

  private async readBests({ matchId, matchSource, players, game, startedAt }: MatchView): Promise<void> {
    const bests = (this.bests = new Map())
    if (!matchId || tableOf(matchSource ?? undefined) !== 'real') return
    // The other features have started by then.
    await Promise.resolve()
    for (const name of players) {
      const record = await this.core.ask('records-player', { filter: { game }, name })
      const best = record?.breaks.find(({ at }) => at !== startedAt)
      if (best) bests.set(name, best.points)
    }
  }

  private async replay(): Promise<void> {
    const { topics, ask } = this.core
    const [entry, { matchId }] = [this.awaited ?? this.shown['pot-replay']?.entry, this.newest]
    const wanted = topics.get('highlight-settings')?.tvReplays ?? 'none'
    if (entry === undefined || !matchId || wanted === 'none') return
    const replay = await ask('read-replay', { matchId, entry })
    if (!replay?.clip) return this.show('pot-replay', null)
    if (entry !== this.awaited) return
    this.awaited = undefined
    const { stroke, rig, clip } = replay
    const potted = ballsLeaving(stroke.events, 'pot')
    const pot = measuredPot(rig.table, { ...stroke, potted, pocket: straightPocket(stroke.events) })
    if (wanted === 'long' && !(pot && isLong(pot, rig.table))) return
    const words = pot ? potWords(pot, rig.table) : pottedWords(potted)
    const shown = { matchId, entry, words, mirrored: isMirrored(rig) }
    this.show('pot-replay', shown, 1000 * (stroke.end - clip.from + REPLAY_GRACE_S))
  }

  private clear(): void {
    this.awaited = undefined
    this.show('milestone', null)
    this.show('pot-replay', null)
  }

  private show<Name extends Passing>(name: Name, value: (typeof this.shown)[Name], forMs = 0): void {
    clearTimeout(this.timers.get(name))
    if (value) this.timers.set(name, setTimeout(() => this.show(name, null), forMs).unref())
    this.shown[name] = value
    this.publish(name)
  }

  private publish(name: Passing): void {
    const value = this.isDown ? null : this.shown[name]
    if (value !== (this.core.topics.get(name) ?? null)) this.core.topics.publish(name, value)
  }
}
