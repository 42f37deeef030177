import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import type { ScoreboardChoice } from './contract'
import { StoredFile } from '../../app/storage/stored-file'
import { NO_BOARD, NO_PORT, unknownKind } from './advice'
import { optionsOf, type Board } from './board'
import { Display } from './display'
import { PATIENCE, type Link, type LinkParty } from './link'
import { scoreInWords } from './score'
import { choicePath, STORED_CHOICE, type StoredChoice } from './stored'

export type ScoreboardCore = Pick<Core, 'folder' | 'match' | 'topics' | 'ask' | 'warn'>

/** The link starts after `portFree`, since the one before it may still hold the same port. */
export type OpenLink = (kind: string, party: LinkParty, portFree?: Promise<void>) => Link

/** Joins the board that is set up to what should be on it, and publishes both for the settings tab. */
export class Scoreboard {
  private readonly stored: StoredFile<StoredChoice>
  private readonly display: Display
  private link: Link | undefined

  constructor(
    private readonly core: ScoreboardCore,
    private readonly boards: ReadonlyMap<string, Board>,
    private readonly openLink: OpenLink,
    private readonly patience = PATIENCE,
  ) {
    this.stored = new StoredFile(choicePath(core.folder), STORED_CHOICE)
    if (this.stored.warning) core.warn(this.stored.warning)
    this.display = new Display(core)
    this.display.onChange(() => {
      this.link?.scoreChanged()
      this.publish()
    })
    this.connect()
  }

  change(change: Partial<ScoreboardChoice>): void {
    const { kind = this.stored.current.kind } = change
    const board = this.boards.get(kind ?? '')
    if (change.kind && !board) throw new InputError(`There is no kind of board called "${kind}".`)
    for (const [key, choice] of Object.entries(change.options ?? {})) {
      if (!board?.options.some((option) => option.key === key && option.choices.includes(choice)))
        throw new InputError(`This kind of board has no ${key} of "${choice}".`)
    }
    const kept = kind === this.stored.current.kind ? this.stored.current.options : {}
    const options = board ? optionsOf(board, { ...kept, ...change.options }) : kept
    this.stored.set({ ...change, options }, () => this.connect())
  }

  test(): void {
    this.display.test()
  }

  async close(): Promise<void> {
    this.display.close()
    await this.link?.close()
  }

  private connect(): void {
    const { kind, path, options } = this.stored.current
    const { topics } = this.core
    const board = this.boards.get(kind ?? '')
    const portFree = this.link?.close()
    if (kind === null || !board) topics.report('board', kind === null ? NO_BOARD : unknownKind(kind))
    else if (path === '') topics.report('board', NO_PORT)
    else {
      this.link = this.openLink(
        kind,
        {
          board,
          path,
          options: optionsOf(board, options),
          patience: this.patience,
          latest: () => this.display.score,
          pressed: (press) => this.display.press(press),
          report: (health) => topics.report('board', health),
        },
        portFree,
      )
    }
    this.publish()
  }

  private publish(): void {
    const { version, ...choice } = this.stored.current
    const board = this.boards.get(choice.kind ?? '')
    const { score, testing } = this.display
    const picture = board?.picture(score, optionsOf(board, choice.options))
    this.core.topics.publish('scoreboard', {
      choice,
      kinds: [...this.boards].map(([kind, { title, hint, options }]) => ({ kind, title, hint, options })),
      preview: picture ? { picture, words: scoreInWords(score) } : null,
      test: testing,
    })
  }
}
