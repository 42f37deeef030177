import type { Health } from '../../app/ipc/health'
import { peekStored } from '../../app/storage/stored-file'
import { NO_BOARD, NO_PORT, unknownKind } from './advice'
import { optionsOf } from './board'
import { BUTTONS } from './buttons'
import { BoardLink, PATIENCE } from './link'
import { loadBoard } from './load-board'
import { TEST_FIGURES } from './score'
import { choicePath, STORED_CHOICE } from './stored'

/** Opens the board that is set up in this data folder, and says whether it answers the test score. It never throws. */
export async function checkScoreboard(folder: string, patience = PATIENCE): Promise<Health> {
  const choice = peekStored(choicePath(folder), STORED_CHOICE)
  if (!choice) {
    const summary = `${choicePath(folder)} is damaged or from a newer Baize.`
    return { state: 'fault', summary, advice: 'Set the board up again in Settings, under LED board.' }
  }
  if (choice.kind === null) return NO_BOARD
  const board = await loadBoard(choice.kind)
  if (!board) return unknownKind(choice.kind)
  if (choice.path === '') return NO_PORT
  return new Promise((resolve) => {
    const link: BoardLink = new BoardLink({
      board,
      patience,
      path: choice.path,
      options: optionsOf(board, choice.options),
      latest: () => ({ ...TEST_FIGURES, buttons: BUTTONS.map(() => false), turn: 0 }),
      pressed: () => {},
      report(health) {
        if (health.state !== 'warning') void link.close().then(() => resolve(health))
      },
    })
  })
}
