import { sideOf } from '../../../../rules/frame/frame'
import type { MatchFacts, MatchView } from '../../../app/ipc/contract'
import { tableOf } from '../../../app/journal/notes'
import type { Place } from '../../../app/storage/stored-file'
import type { TableState } from '../protocol'
import { PlayClock } from './play-clock'

/** A drill under way at the real table. `mark` changes with each stroke. */
export interface Practice {
  readonly title: string
  readonly mark: string
}

/** Null until play begins, and for a match on the virtual table or in a video. */
export function realMatchId({ matchId, matchSource }: MatchFacts): string | null {
  return tableOf(matchSource ?? undefined) === 'real' ? matchId : null
}

/** Whether the table is free, in play or being practised on, and for how long. */
export class Activity {
  private readonly matchClock: PlayClock
  private readonly practiceClock: PlayClock
  private view: MatchView | null = null
  private practice: Practice | null = null

  constructor(
    place: Place,
    private readonly nowMs: () => number,
  ) {
    this.matchClock = new PlayClock(place, 'match-clock.json')
    this.practiceClock = new PlayClock(place, 'practice-clock.json')
  }

  get matchSeconds(): number {
    return this.matchClock.seconds(this.nowMs())
  }

  seeMatch(view: MatchView & MatchFacts): void {
    const id = realMatchId(view)
    this.view = id === null ? null : view
    if (id !== null) this.matchClock.note(id, String(view.calls[0]?.entry), this.nowMs())
  }

  /** One drill that follows another is the same practice. */
  seePractice(practice: Practice | null): void {
    this.practice = practice
    if (!practice) return
    const { practiceClock: clock, matchClock } = this
    const { key, mark, markedAtMs } = clock.current
    const now = this.nowMs()
    const goesOn = clock.isRunning(now) && markedAtMs >= matchClock.current.markedAtMs
    if (practice.mark !== mark) clock.note(goesOn ? key : String(now), practice.mark, now)
  }

  state(name: string): TableState {
    const { view, practice, practiceClock, matchClock } = this
    const now = this.nowMs()
    const free = { name, status: 'free', playedSeconds: 0, match: null, drill: null } as const
    if (practice && practiceClock.isRunning(now))
      return {
        ...free,
        status: 'practising',
        playedSeconds: practiceClock.seconds(now),
        drill: practice.title.slice(0, 120),
      }
    if (!view || !matchClock.isRunning(now)) return free
    const { title, sides, frame, scores, frames, setup, matchWinner, matchOver, striker } = view
    const score = {
      game: title,
      sides,
      frame,
      scores,
      frames,
      bestOf: setup.bestOf ?? null,
      matchWinner,
      ...(matchOver && matchWinner === null && { matchDrawn: true as const }),
    }
    const match = { ...score, striker: sideOf(striker), break: view.break }
    // A match that is over stays on show, with its clock stopped, while the players come to pay.
    if (matchOver) return { ...free, match, playedSeconds: matchClock.seconds(matchClock.current.markedAtMs) }
    return { ...free, status: 'playing', match, playedSeconds: this.matchSeconds }
  }
}
