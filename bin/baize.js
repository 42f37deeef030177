#!/usr/bin/env node
// With a command this is the command line, and with none it opens the app.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isCheckout } from '../scripts/places.js'

const APP_FLAG =
  /^--(user-data-dir|seed|hung-after|preview-fps|no-sandbox|disable-gpu|ozone-platform|remote-debugging-port)(=|$)/

const root = join(import.meta.dirname, '..')
const args = process.argv.slice(2)

if (args.length === 0 || (APP_FLAG.test(args[0]) && args.every((arg) => arg.startsWith('--')))) {
  const [{ openApp }, { main }] = await Promise.all([import('../scripts/open-app.js'), import('../scripts/system.js')])
  await main(() => openApp(args))
} else {
  if (isCheckout(root)) await (await import('../scripts/bundle.js')).bundleCommandLine()
  await import(pathToFileURL(join(root, 'out', 'node', 'cli.js')).href)
}
