import type { MatchUpdate, MatchView, Payload } from '../../electron/app/ipc/contract'
import { InputError } from '../../rules/input-error'
import type { Command } from '../../rules/referee/referee'
import type { TableSize } from '../../rules/table'
import { Store } from '../store'
import { request } from './request'
import { topic } from './topic'

export function isSameSize(a: TableSize, b: TableSize): boolean {
  return a.length === b.length && a.width === b.width && a.ballDiameter === b.ballDiameter
}

/** The page's end of the match, which the main process owns. */
export class MatchLink {
  readonly latest: Store<MatchUpdate>
  private aimedAt: number | undefined

  constructor(view: MatchView) {
    this.latest = new Store<MatchUpdate>({ view, cause: 'observation' })
    window.baize.onTopic('match', (update) => this.latest.set(update))
  }

  get view(): MatchView {
    return this.latest.get().view
  }

  /** Throws an InputError if the referee refuses. */
  async send(command: Command): Promise<void> {
    const refusal = await request('command', command)
    if (refusal) throw new InputError(refusal)
  }

  /** Tells the referee where the cue points, whenever that could name a ball. */
  aim(angle: number | undefined): void {
    if (topic('drill').get()) return
    const { nominable, choices } = this.view
    const heeded = nominable.length > 0 || choices.includes('free-ball') ? angle : undefined
    if (heeded !== undefined && heeded !== this.aimedAt) void request('command', { type: 'aim', angle: heeded })
    this.aimedAt = heeded
  }

  /** Once it resolves, `view` is that table's match. */
  watchedBy(source: Payload<'table-source'>): Promise<void> {
    return request('table-source', source)
  }

  /** The same players and game, in a new match that starts from the balls seen next. */
  async moveTo(table: TableSize): Promise<void> {
    await this.send({ type: 'new-match', setup: { ...this.view.setup, table } })
    await this.forgetBalls()
  }

  /**
   * Until play begins a match takes its layout from the balls last seen, so those of a source that is closing are
   * cleared.
   */
  forgetBalls(): Promise<void> {
    return request('observe', { type: 'layout', t: 0, balls: [] })
  }
}
