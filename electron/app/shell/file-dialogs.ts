import { dialog, type BrowserWindow, type FileFilter, type WebContents } from 'electron'
import { extname } from 'node:path'
import { InputError } from '../../../rules/input-error'
import type { Core } from '../core'
import { excusingSilence } from './revive'

const filtersFor = (extensions: readonly string[]): FileFilter[] => [
  { name: extensions.join(', ').toUpperCase(), extensions: [...extensions] },
]

/** `guard` throws if no dialog may open now. */
export function fileDialogs(
  window: BrowserWindow,
  guard: () => void,
): Pick<Core, 'askWhereToSave' | 'askWhatToOpen' | 'print'> {
  return {
    askWhereToSave: async (defaultPath) => {
      guard()
      const filters = filtersFor([extname(defaultPath).slice(1)])
      const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters })
      return canceled ? null : filePath
    },
    askWhatToOpen: async (extensions, many = false) => {
      guard()
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        filters: filtersFor(extensions),
        properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
      })
      return canceled ? [] : filePaths
    },
    print: async () => {
      // The system's dialog can print to any file.
      guard()
      await printPage(window.webContents)
    },
  }
}

/** Prints the page through the system's dialog. It stands still while that is open. */
async function printPage(page: WebContents): Promise<void> {
  if ((await page.getPrintersAsync()).length === 0) {
    throw new InputError('This computer has no printer. Add one in its own settings, or save a PDF.')
  }
  const print = (): Promise<void> =>
    new Promise((resolve, reject) => {
      page.print({ pageSize: 'A4', printBackground: true }, (printed, why) => {
        if (printed || /cancel/i.test(why)) resolve()
        else reject(new InputError(`It was not printed: ${why}`))
      })
    })
  await excusingSilence(page, print)
}
