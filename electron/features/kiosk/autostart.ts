// Starting at login on Linux, as the XDG autostart and desktop entry specifications have it.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { logErrors } from '../../app/log/log-errors'
import { writeWhole } from '../../app/storage/write-whole'
import { configHome } from '../../app/storage/data-folder'

export interface LoginItem {
  isOn(): boolean
  set(on: boolean): void
}

/** The argument is quoted, and then escaped again as a string of the file. */
function quoted(argument: string): string {
  const inQuotes = argument.replace(/["`$\\]/g, '\\$&')
  return `"${inQuotes.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('%', '%%')}"`
}

const execLine = (command: readonly string[]): string => `Exec=${command.map(quoted).join(' ')}`
const entryPath = (env: NodeJS.ProcessEnv): string => join(configHome(env), 'autostart', 'baize.desktop')

/** Points an entry whose program has gone at this one. Moving Baize does that, and so does a new AppImage's name. */
export function followMove(program: string, env = process.env): void {
  const path = entryPath(env)
  logErrors(() => {
    const entry = existsSync(path) ? readFileSync(path, 'utf8') : ''
    const [start, before] = /^Exec="([^"\\%]+)"/m.exec(entry) ?? []
    const moved = (): string => execLine([program])
    if (start && !existsSync(before)) writeWhole(path, entry.replace(start, moved))
  })
}

export function xdgAutostart(command: readonly string[], env = process.env): LoginItem {
  const path = (): string => entryPath(env)
  const entry = ['[Desktop Entry]', 'Type=Application', 'Name=Baize', execLine(command), '']
  // A desktop's own settings switch an entry off with one of these lines.
  const switchedOff = /^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)/m
  return {
    isOn: () => {
      try {
        return !switchedOff.test(readFileSync(path(), 'utf8'))
      } catch {
        return false
      }
    },
    set: (on) => (on ? writeWhole(path(), entry.join('\n')) : rmSync(path(), { force: true })),
  }
}
