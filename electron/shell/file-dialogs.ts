import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { extname } from 'node:path'
import type { Core } from '../core'

const filtersFor = (extensions: readonly string[]): FileFilter[] => [
  { name: extensions.join(', ').toUpperCase(), extensions: [...extensions] },
]

export function fileDialogs(window: BrowserWindow): Pick<Core, 'askWhereToSave' | 'askWhatToOpen'> {
  return {
    askWhereToSave: async (defaultPath) => {
      const filters = filtersFor([extname(defaultPath).slice(1)])
      const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters })
      return canceled ? null : filePath
    },
    askWhatToOpen: async (extensions, many = false) => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        filters: filtersFor(extensions),
        properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
      })
      return canceled ? [] : filePaths
    },
  }
}
