import type { Health, Part, TopicName, TopicValues } from './ipc/contract'
import { MAX_HEALTH_LETTERS } from './ipc/health'
import { logErrors } from './log/log-errors'

type Watcher = (value: never) => void
type Counter = { [Name in TopicName]: TopicValues[Name] extends number ? Name : never }[TopicName]

/** The latest value of each piece of published state. A watcher that throws never holds up the rest, or the match. */
export class Topics {
  private readonly values = new Map<string, unknown>()
  private readonly watchers = new Map<TopicName, Set<Watcher>>()

  constructor(private readonly toWindows: (name: TopicName, value: unknown) => void = () => {}) {}

  get<Name extends TopicName>(name: Name): TopicValues[Name] | undefined {
    return this.values.get(name) as TopicValues[Name] | undefined
  }

  publish<Name extends TopicName>(name: Name, value: TopicValues[Name]): void {
    this.values.set(name, value)
    logErrors(() => this.toWindows(name, value))
    for (const watcher of this.watchers.get(name) ?? []) logErrors(() => watcher(value as never))
  }

  publishIfNew<Name extends TopicName>(name: Name, value: TopicValues[Name]): void {
    if (JSON.stringify(value) !== JSON.stringify(this.get(name))) this.publish(name, value)
  }

  /** For a topic that only says that something has changed. */
  countUp(name: Counter): void {
    this.publish(name, (this.get(name) ?? 0) + 1)
  }

  /** Calls `watcher` with the latest value, if there is one, and with each after it. Returns the way to stop. */
  watch<Name extends TopicName>(name: Name, watcher: (value: TopicValues[Name]) => void): () => void {
    const watchers = this.watchers.get(name) ?? new Set()
    this.watchers.set(name, watchers.add(watcher))
    if (this.values.has(name)) logErrors(() => watcher(this.values.get(name) as TopicValues[Name]))
    return () => watchers.delete(watcher)
  }

  /** A summary may quote a path or an error. A front desk would refuse a table's whole health if one were too long. */
  report(part: Part, health: Health): void {
    const summary = health.summary.slice(0, MAX_HEALTH_LETTERS)
    this.publishIfNew('health', { ...this.get('health'), [part]: { ...health, summary } })
  }
}
