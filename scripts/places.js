// A checkout builds itself and keeps its downloads. An installed package comes built, and is never written to.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

export function isCheckout(root) {
  return existsSync(join(root, 'electron', 'cli', 'main.ts'))
}

function userCache(platform, env) {
  if (platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches')
  return env.XDG_CACHE_HOME || join(homedir(), '.cache')
}

/** Where the Baize at `root` keeps the programs that it fetches. */
export function downloadsFolder(root, platform = process.platform, env = process.env) {
  return isCheckout(root) ? join(root, '.cache') : join(userCache(platform, env), 'baize-downloads')
}
