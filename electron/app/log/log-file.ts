import electronLog from 'electron-log/node'
import { join } from 'node:path'
import { format } from 'node:util'

/** The full file becomes `baize.old.log`, so the logs take twice this. */
const FILE_BYTES = 2 ** 20
const ENTRY_CHARACTERS = 4000
/** An error in every frame would otherwise push its own cause out of the log within minutes. */
const FLOOD = { entries: 120, withinMs: 60_000 }

type LogLevel = 'info' | 'warn' | 'error'
export type WriteLog = (level: LogLevel, ...data: unknown[]) => void

export function openLog(folder: string, fileBytes = FILE_BYTES): WriteLog {
  const log = electronLog.create({ logId: folder })
  const { file, console: terminal } = log.transports
  terminal.level = false
  file.resolvePathFn = (): string => join(folder, 'logs', 'baize.log')
  file.maxSize = fileBytes

  let sinceMs = -Infinity
  let entries = 0
  return (level, ...data) => {
    if (Math.abs(Date.now() - sinceMs) > FLOOD.withinMs) [sinceMs, entries] = [Date.now(), 0]
    if (++entries <= FLOOD.entries) log[level](redacted(format(...data).slice(0, ENTRY_CHARACTERS)))
    if (entries === FLOOD.entries) log.warn("Too many messages. The rest of this minute's are left out.")
  }
}

const HIDDEN = '[hidden]'
const SECRET_NAME = String.raw`(?:[\w-]{0,40}(?:token|password|passphrase|secret|recoveryCode)s?|pin|authorization|cookie)`
const VALUE = String.raw`(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\x60[^\x60]*\x60|<Buffer[^>]*>|[^\n]+)`

const SECRETS: readonly (readonly [pattern: RegExp, replacement: string])[] = [
  [/(:\/\/[^\s:/@]*:)\S*@/g, `$1${HIDDEN}@`],
  [/(\b(?:https?|wss?):\/\/[^\s?#]*[?#])[^\s'"]+/g, `$1${HIDDEN}`],
  [new RegExp(String.raw`(\b${SECRET_NAME}\\?["']?\s*[:=]\s*)${VALUE}`, 'gi'), `$1${HIDDEN}`],
  // A token with no name beside it: a long run of letters and digits.
  [/(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[a-z])[\w-]{22,}(?![\w-]|\.\w)/gi, HIDDEN],
]

/** Baize logs no secret on purpose. This is for those that a library's error carries. */
function redacted(text: string): string {
  return SECRETS.reduce((safe, [pattern, replacement]) => safe.replace(pattern, replacement), text)
}
