import { bundleCommandLine } from './bundle.js'
import { runNode, SetupError } from './system.js'

export async function buildApp() {
  console.error('Building the app...')
  const code = await runNode('node_modules/electron-vite/bin/electron-vite.js', ['build', '--logLevel', 'error'])
  if (code !== 0) throw new SetupError('The app did not build.')
}

/** All that a package holds. */
export async function buildProduct() {
  await buildApp()
  await bundleCommandLine()
}
