import type { Core } from '../../app/core'
import { logErrors } from '../../app/log/log-errors'
import type { ScoreboardView } from './contract'
import type { Press } from './board'
import { buttonCommands, BUTTONS, Turns } from './buttons'
import { drillFigures, matchFigures, TEST_FIGURES, type Figures, type Score } from './score'

/** Long enough to walk to the board and try its buttons. Each press starts it again. */
const TEST_MS = 10_000

interface Showing {
  readonly figures: Figures
  /** What each button does, from the first. */
  readonly acts: readonly ((() => unknown) | null)[]
}

/** What belongs on the board, and what its buttons do: the test score, or else the drill, or else the match. */
export class Display {
  score: Score
  testing: ScoreboardView['test'] = null
  private readonly turns = new Turns()
  private readonly unwatch: (() => void)[]
  private testEnds: NodeJS.Timeout | undefined
  private drillTurn: string | undefined
  private changed = (): void => {}

  constructor(private readonly core: Pick<Core, 'match' | 'topics' | 'ask'>) {
    this.score = this.scoreNow()
    this.unwatch = [
      core.topics.watch('match', (update) => {
        this.turns.follow(update)
        this.refresh()
      }),
      core.topics.watch('drill', (drill) => {
        if (drill?.turn !== this.drillTurn) this.turns.advance()
        this.drillTurn = drill?.turn
        this.refresh()
      }),
    ]
  }

  onChange(changed: () => void): void {
    this.changed = changed
  }

  /** The new turn that follows is the board's acknowledgement, even of a press that is refused. */
  press({ turn, button }: Press): void {
    if (!this.turns.take(turn)) return
    logErrors(() => this.showing().acts.at(button)?.())
    this.refresh()
  }

  test(pressed: string | null = null): void {
    clearTimeout(this.testEnds)
    this.testEnds = setTimeout(() => this.setTest(null), TEST_MS).unref()
    this.setTest({ pressed })
  }

  close(): void {
    clearTimeout(this.testEnds)
    for (const stop of this.unwatch) stop()
  }

  private setTest(testing: ScoreboardView['test']): void {
    this.testing = testing
    this.turns.advance()
    this.refresh()
  }

  private showing(): Showing {
    const { match, topics, ask } = this.core
    if (this.testing) return { figures: TEST_FIGURES, acts: BUTTONS.map((label) => () => this.test(label)) }
    const drill = topics.get('drill')
    if (drill) {
      const offer = drill.offers.find(({ command }) => command.type === 'correct' && command.result === 'void')
      const takeBack = offer ? (): unknown => ask('drill-command', offer.command).catch(console.error) : null
      return { figures: drillFigures(drill), acts: [takeBack] }
    }
    const view = topics.get('match')?.view ?? match.view()
    const acts = buttonCommands(view).map((command) => command && (() => match.command(command)))
    return { figures: matchFigures(view), acts }
  }

  private scoreNow(): Score {
    const { figures, acts } = this.showing()
    return { ...figures, buttons: BUTTONS.map((_, button) => Boolean(acts[button])), turn: this.turns.current }
  }

  private refresh(): void {
    const score = this.scoreNow()
    if (JSON.stringify(score) === JSON.stringify(this.score)) return
    this.score = score
    this.changed()
  }
}
