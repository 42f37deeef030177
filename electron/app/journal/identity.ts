import { randomUUID } from 'node:crypto'
import type { Referee } from '../../../rules/referee/model'
import { sha256 } from '../sha256'
import type { JournalStep } from './format'
import type { MatchIdentity, TableSource } from './notes'

/** Null if play never began. A journal that names no match is known by its first call. */
export function storedIdentity(name: string, steps: readonly JournalStep[]): MatchIdentity | null {
  const named = steps.find(({ match }) => match)?.match
  const first = steps.find(({ judged }) => judged.length > 0)
  if (named || !first) return named ?? null
  return { id: sha256(`${name} ${first.at}`).slice(0, 32), startedAt: first.at }
}

/** Names each match as play begins, and remembers those that undo and redo can reach. */
export class Identities {
  /** What is watching the table, once that is known. */
  source: TableSource | undefined
  private readonly byKey = new Map<number, MatchIdentity>()

  constructor(private readonly now: () => Date = () => new Date()) {}

  of({ matchKey, opening }: Referee): MatchIdentity | null {
    if (opening) return null
    const identity = this.byKey.get(matchKey) ?? {
      id: randomUUID(),
      startedAt: this.now().toISOString(),
      source: this.source,
    }
    this.byKey.set(matchKey, identity)
    return identity
  }

  adopt({ matchKey, opening }: Referee, identity: MatchIdentity | null): void {
    if (identity && !opening) this.byKey.set(matchKey, identity)
  }

  clear(): void {
    this.byKey.clear()
  }

  keepOnly({ matchKey, earlier, withdrawn }: Referee): void {
    for (const key of this.byKey.keys()) {
      if (![matchKey, earlier?.matchKey, withdrawn?.matchKey].includes(key)) this.byKey.delete(key)
    }
  }
}
