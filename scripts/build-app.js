import { bundleCommandLine } from './bundle.js'
import { runNode, SetupError } from './system.js'

export async function buildApp() {
  console.error('Building the app...')
  for (const [tool, ...flags] of [['electron-vite'], ['vite', '--config', 'vite.tv.config.ts']]) {
    const code = await runNode(`node_modules/${tool}/bin/${tool}.js`, ['build', '--logLevel', 'error', ...flags])
    if (code !== 0) throw new SetupError('The app did not build.')
  }
}

/** All that a package holds. */
export async function buildProduct() {
  await buildApp()
  await bundleCommandLine()
}
