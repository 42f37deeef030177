import type { Step } from '../../../../rules/match/timeline'
import type { HealthByPart, MatchFacts, MatchView } from '../../../app/ipc/contract'
import { TableSharing } from '../club-sharing'
import { identityOf } from '../identity'
import { Link } from '../link'
import { Coalescer } from '../pace'
import { tableKey, topicOf, type Message, type TableState } from '../protocol'
import type { RoleOptions } from '../role'
import { Activity, realMatchId, type Practice } from './activity'
import { finishedFrames } from './finished-frames'
import { Courier, Outbox } from './outbox'
import { tableHealth } from './table-health'

/** One is enough to warn of, so a flood of them need not be remembered. */
const MAX_NAMESAKES = 100

/** A table's end: it publishes state and health, and sees each result to the desk. */
export class Publisher {
  readonly id: string
  readonly outbox: Outbox
  private readonly activity: Activity
  private readonly courier: Courier
  private readonly sharing: TableSharing
  private readonly link: Link
  private readonly turn: Coalescer
  private readonly heartbeat: NodeJS.Timeout
  private readonly namesakes = new Set<string>()
  private readonly said = new Map<string, string>()
  private health: HealthByPart = {}
  private strokes: TableState['strokes']
  /** The latest revision at each of the last two heartbeats. What is older than both is overdue. */
  private revisionsAtBeats = [0, 0]

  constructor(private readonly options: RoleOptions) {
    const { settings, pace } = options
    const id = (this.id = identityOf(options))
    this.outbox = new Outbox(options)
    this.activity = new Activity(options, options.nowMs)
    this.courier = new Courier(this.outbox, (body) => this.link.send({ kind: 'results', id, body }))
    this.sharing = new TableSharing(options.club, id, (message) => this.link.send(message))
    this.turn = new Coalescer(pace.coalesceMs, () => this.speak())
    this.link = new Link(settings, pace, {
      will: { kind: 'online', id, body: { online: false, name: settings.name } },
      topics: [
        topicOf('acks', id),
        // A desk that is also the broker is spared telling every table of every other. It warns of namesakes itself.
        topicOf('online', settings.embedded ? id : '+'),
        topicOf('desk', '+'),
        topicOf('club-replies', id),
        topicOf('club-news', '+'),
      ],
      opened: () => {
        this.namesakes.clear()
        this.announce()
        // Results wait for word of the desk, which may have players to tell of.
        this.said.clear()
      },
      heard: (message) => this.hear(message),
      changed: () => {
        if (!this.link.isOpen) this.sharing.forgetDesks()
        this.turn.request()
      },
    })
    this.heartbeat = setInterval(() => this.beat(), pace.heartbeatMs).unref()
    this.turn.request()
  }

  /** Any result is on disk by the time this returns. */
  seeMatch(view: MatchView & MatchFacts, timeline: Step): void {
    this.activity.seeMatch(view)
    const matchId = realMatchId(view)
    const { settings, nowMs } = this.options
    const occasion = { table: settings.name, nowMs: nowMs(), playedSeconds: this.activity.matchSeconds }
    const news = matchId === null ? [] : this.outbox.reconcile(matchId, finishedFrames(timeline), occasion)
    for (const result of news) this.courier.post(result)
    this.turn.request()
  }

  seePractice(practice: Practice | null): void {
    this.activity.seePractice(practice)
    this.turn.request()
  }

  seeStrokes(strokes: TableState['strokes']): void {
    this.strokes = strokes
    this.turn.request()
  }

  seeHealth(health: HealthByPart): void {
    this.health = health
    this.turn.request()
  }

  close(): void {
    clearInterval(this.heartbeat)
    this.turn.stop()
    this.sharing.close()
    this.link.close()
    this.outbox.catchUp()
  }

  private announce(): void {
    this.link.send({ kind: 'online', id: this.id, body: { online: true, name: this.options.settings.name } })
  }

  private hear(message: Message | null): void {
    if (message) this.sharing.hear(message)
    if (message?.kind === 'acks' && message.body) this.courier.acknowledge(message.body)
    if (message?.kind === 'desk' && message.body?.online) this.repeat()
    // The desk may have given this table up for gone, or the broker sent the will of its last connection late.
    if (message?.kind === 'online' && message.id === this.id && !message.body?.online) this.announce()
    if (message?.kind === 'online' && message.id !== this.id) {
      const isNamesake = message.body?.online && tableKey(message.body.name) === tableKey(this.options.settings.name)
      if (!isNamesake) this.namesakes.delete(message.id)
      else if (this.namesakes.size < MAX_NAMESAKES) this.namesakes.add(message.id)
    }
    this.turn.request()
  }

  private beat(): void {
    this.revisionsAtBeats = [this.revisionsAtBeats[1], this.outbox.current.revision]
    this.outbox.catchUp()
    this.repeat()
  }

  /** Says everything again, for a broker or a desk that may have missed it. */
  private repeat(): void {
    this.said.clear()
    this.courier.startAgain()
    this.sharing.startAgain()
    this.turn.request()
  }

  private speak(): void {
    const { id, outbox, link } = this
    const { settings, report } = this.options
    if (!this.sharing.isBehind) this.courier.carry()
    const isOverdue = outbox.waiting.some(({ revision }) => revision <= this.revisionsAtBeats[0])
    const sharedName = this.namesakes.size > 0 ? settings.name : null
    report(tableHealth({ link: link.health, outbox, isOverdue, sharedName }))
    const state = { ...this.activity.state(settings.name), strokes: this.strokes }
    // A clock that runs on is no news.
    this.sayIfNew({ kind: 'state', id, body: state }, { ...state, playedSeconds: 0 })
    this.sayIfNew({ kind: 'health', id, body: this.health }, this.health)
  }

  private sayIfNew(message: Message, gist: object): void {
    const text = JSON.stringify(gist)
    if (this.said.get(message.kind) !== text) this.link.send(message)
    this.said.set(message.kind, text)
  }
}
