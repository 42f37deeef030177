// Everything that is wrong, in one list, so that no problem can hide another.
import { PARTS, RANKS, type HealthByPart, type Problem } from './ipc/health'
import type { Topics } from './topics'

/** Older notices drop off the list, and stay in the log. */
const MAX_NOTICES = 20

type Standing = Pick<Problem, 'rank' | 'text' | 'advice'>

interface Notice {
  readonly problem: Problem
  readonly onRead?: () => void
}

function ofParts(health: HealthByPart): Problem[] {
  return PARTS.flatMap((part): Problem[] => {
    const { state, summary: text = '', advice } = health[part] ?? {}
    return state === 'fault' || state === 'warning' ? [{ id: part, part, rank: state, text, advice, stands: true }] : []
  })
}

const worstFirst = (a: Problem, b: Problem): number => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank)

/** Publishes the topic `problems`, and logs each as it comes and goes. */
export class Problems {
  private readonly standing = new Map<string, Problem>()
  private notices: Notice[] = []
  private noticeCount = 0

  constructor(private readonly topics: Topics) {
    topics.watch('health', () => this.publish())
    this.publish()
  }

  /** For a problem that lasts until its cause is put right. Null clears it. */
  stand(id: string, problem: Standing | null): void {
    const before = this.standing.get(id)
    if (before?.text === problem?.text) return
    if (problem) this.standing.set(id, { ...problem, id, stands: true })
    else this.standing.delete(id)
    if (problem) console.warn(problem.text)
    else console.info(`No longer so: ${before?.text}`)
    this.publish()
  }

  /** For something that has happened. It is listed until someone dismisses it. */
  notify(
    text: string,
    { rank = 'notice', onRead }: Partial<Pick<Problem, 'rank'> & Pick<Notice, 'onRead'>> = {},
  ): void {
    if (this.notices.some(({ problem }) => problem.text === text)) return
    console.warn(text)
    const problem = { id: `notice-${++this.noticeCount}`, rank, text, stands: false }
    this.notices = [{ problem, onRead }, ...this.notices]
      .sort((a, b) => worstFirst(a.problem, b.problem))
      .slice(0, MAX_NOTICES)
    this.publish()
  }

  dismiss(id: string): void {
    this.notices.find(({ problem }) => problem.id === id)?.onRead?.()
    this.notices = this.notices.filter(({ problem }) => problem.id !== id)
    this.publish()
  }

  private publish(): void {
    const parts = ofParts(this.topics.get('health') ?? {})
    const own = [...this.standing.values(), ...this.notices.map(({ problem }) => problem)]
    // A part's health may repeat a problem, cut to its own length.
    const repeats = ({ text }: Problem, problem: Problem): boolean => problem.text.startsWith(text)
    const list = [
      ...own.map((problem) => ({ ...problem, part: parts.find((part) => repeats(part, problem))?.part })),
      ...parts.filter((part) => !own.some((problem) => repeats(part, problem))),
    ].sort(worstFirst)
    this.topics.publishIfNew('problems', list)
  }
}
