import { GAMES } from '../rules/games/registry'
import { InputError } from '../rules/input-error'
import { momentOf } from '../rules/log'
import type { Observation } from '../rules/observations'
import { applyCommand, createReferee, observe, overrulesFor, viewOf } from '../rules/referee/referee'
import type { Command, Overrule, Referee } from '../rules/referee/referee'
import type { Step } from '../rules/timeline'
import type { MatchUpdate, MatchView, Trial } from './ipc/contract'
import { Identities } from './journal/identity'
import type { Journal } from './journal/journal'
import type { TableSource } from './journal/notes'

/** Room may be made on a disk while nobody is playing. */
const CATCH_UP_EVERY_MS = 5000

/** The one owner of the match. Every screen is a view of it, and shows nothing that the journal has not been given. */
export class MatchHost {
  private referee: Referee
  private readonly identities: Identities
  private catchingUp?: NodeJS.Timeout

  constructor(
    private readonly publish: (update: MatchUpdate) => void,
    private readonly journal?: Journal,
  ) {
    this.identities = journal?.identities ?? new Identities()
    this.referee = journal?.resume() ?? createReferee({ game: GAMES[0].id })
    this.keepTrying()
  }

  view(): MatchView {
    const identity = this.identities.of(this.referee)
    return {
      ...viewOf(this.referee),
      matchId: identity?.id ?? null,
      startedAt: identity?.startedAt ?? null,
      matchSource: identity?.source ?? null,
      journalWarning: this.journal?.warning ?? this.journal?.report ?? null,
    }
  }

  /** The match's latest step, from which its whole timeline hangs. */
  timeline(): Step {
    return momentOf(this.referee.log).step
  }

  /** Marks every match that begins from now on. */
  watchedBy(source: TableSource): void {
    this.identities.source = source
  }

  /** Says, of a stroke that is about to be observed, whether it was played at a pocket. */
  noteAim(key: string, atPocket: boolean): void {
    this.journal?.noteAim(key, atPocket)
  }

  /** Why some of the match is not on disk, and what was wrong with its journal at the start. */
  journalTrouble(): { readonly unsaved: string | null; readonly damage: string | null } {
    return { unsaved: this.journal?.warning ?? null, damage: this.journal?.report ?? null }
  }

  /** Lets `change` replace a journal. If that is one in use, the match is taken up again from what it then holds. */
  rewrite(path: string, change: () => void): void {
    const { journal } = this
    if (!journal?.holds(path)) return change()
    if (journal.warning) throw new InputError('The match in play is not being saved. Put the disk right first.')
    change()
    const { seen, resumed } = this.referee
    this.referee = { ...(journal.resume() ?? createReferee({ game: GAMES[0].id })), seen, resumed }
    this.publish({ view: this.view(), cause: 'journal' })
  }

  observe(observation: Observation): void {
    this.advance(observe(this.referee, observation), 'observation')
  }

  /** Returns why the command was refused, which concerns its sender alone, or null. */
  command(command: Command): string | null {
    const next = applyCommand(this.referee, command)
    if (command.type === 'aim') {
      if (next.aimedAt !== this.referee.aimedAt) this.advance(next, command.type)
      return null
    }
    if (next.notice === null) this.advance(next, command.type)
    return next.notice
  }

  try(command: Command): Trial {
    const { notice, call, reasons, scores } = viewOf(applyCommand(this.referee, command))
    return { notice, call, reasons, scores }
  }

  overrules(entry: number): Overrule[] {
    return overrulesFor(this.referee, entry)
  }

  private advance(next: Referee, cause: MatchUpdate['cause']): void {
    this.journal?.record(next)
    this.referee = next
    this.identities.keepOnly(next)
    this.publish({ view: this.view(), cause })
    this.keepTrying()
  }

  private keepTrying(): void {
    clearTimeout(this.catchingUp)
    const { journal } = this
    if (!journal?.warning) return
    this.catchingUp = setTimeout(() => {
      journal.catchUp()
      if (!journal.warning) this.publish({ view: this.view(), cause: 'journal' })
      this.keepTrying()
    }, CATCH_UP_EVERY_MS).unref()
  }
}
