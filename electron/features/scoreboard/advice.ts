// How the board is doing, in words for the person who must put it right.
import { fault, type Health } from '../../app/ipc/health'
import type { Board } from './board'
import { NOT_A_PORT } from './ports'
import { PROTOCOL_VERSION } from './protocol'

/** With the longest path, a summary still fits what the health page allows. */
const CAUSE_LETTERS = 100

export const NO_BOARD: Health = { state: 'off', summary: 'No LED board is set up.' }
export const NO_PORT: Health = {
  state: 'warning',
  summary: 'No port is chosen for the LED board.',
  advice: 'Choose one in Settings, under LED board.',
}

export function unknownKind(kind: string): Health {
  return fault(`This Baize has no driver for a board of the kind "${kind}".`, 'Update Baize, or choose another kind.')
}

function unplugged(path: string): Health {
  return fault(`Nothing is plugged in at ${path}.`, 'Check the cable and the port. Baize reconnects by itself.')
}

/** Why a port would not open, from what the system said. */
export function portFault(path: string, error: unknown, platform: string = process.platform): Health {
  const cause = error instanceof Error ? error.message : String(error)
  const said = (words: RegExp): boolean => words.test(cause.replaceAll(path, ''))
  // Windows denies access to a port that is merely in use.
  if (said(/cannot lock|busy|access denied/i)) {
    const advice = "Close whatever has it open, such as the Arduino IDE's serial monitor or a running Baize."
    return fault(`${path} is in use by another program.`, advice)
  }
  if (said(/permission denied|not permitted/i)) {
    const advice =
      platform === 'linux'
        ? 'Run "sudo usermod -aG dialout $USER", then log out and in again. Some systems call that group uucp.'
        : 'Ask an administrator to let this user read and write it.'
    return fault(`This user is not allowed to open ${path}.`, advice)
  }
  if (said(/no such|not found/i)) return unplugged(path)
  if (cause === NOT_A_PORT || said(/inappropriate ioctl/i))
    return fault(`${path} is not a serial port.`, 'Choose a port from the list, or correct the path.')
  return fault(`${path} will not open: ${cause.slice(0, CAUSE_LETTERS)}`, 'Unplug the board and plug it in again.')
}

/** What can be told of a board once its port is open. */
export type Condition = 'opened' | 'answering' | 'one-way' | 'silent' | 'babbling' | 'stalled' | 'gone' | number

/** A number is the version of the protocol that the board speaks, when that is not ours. */
export function conditionHealth(condition: Condition, { title, advice }: Board, path: string): Health {
  switch (condition) {
    case 'opened':
      return { state: 'warning', summary: `Waiting for the board at ${path} to answer.` }
    case 'answering':
      return { state: 'ok', summary: `${title}: answering at ${path}.` }
    case 'one-way':
      return { state: 'ok', summary: `${title}: sending to ${path}. This kind does not answer.`, advice }
    case 'silent':
      return fault(`The board at ${path} does not answer.`, advice)
    case 'babbling':
      return fault(`The board at ${path} sends something other than the answer that is due.`, advice)
    case 'stalled':
      return fault(`The board at ${path} has stopped taking data.`, 'If this lasts, unplug it and plug it in again.')
    case 'gone':
      return unplugged(path)
    default:
      return fault(
        `The board speaks version ${condition} of the protocol, and Baize speaks version ${PROTOCOL_VERSION}.`,
        'Load the firmware that came with this Baize.',
      )
  }
}
