import { resolve } from 'node:path'
import { hasDisplay } from './display.js'
import { ensureElectron } from './ensure-electron.js'
import { isCheckout } from './places.js'
import { isRoot, root, run, runNode } from './system.js'

/** The app starts in Baize's own folder, where a relative path would mean something else. */
function withWholePath(flag) {
  return flag.replace(/(?<=^--user-data-dir=).+/, (path) => resolve(path))
}

/** Resolves to the app's exit code. */
export async function openApp(flags) {
  if (!hasDisplay()) {
    console.error('There is no display, so Baize referees a frame on the virtual table here in the terminal.')
    return runNode('bin/baize.js', ['referee', '--demo', ...flags.filter((flag) => flag.startsWith('--seed='))])
  }
  const electron = ensureElectron()
  if (isCheckout(root)) await (await import('./build-app.js')).buildApp()
  // Chromium refuses to start its sandbox as root.
  const args = [root, ...(isRoot ? ['--no-sandbox'] : []), ...flags.map(withWholePath)]
  // Some editors' terminals set this, and Electron would then be plain Node.
  return run(electron, args, { ELECTRON_RUN_AS_NODE: undefined })
}
