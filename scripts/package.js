// npm run package [-- FLAGS]: builds this system's desktop packages into dist/. The flags are electron-builder's.
// npm run package -- --test-only: builds a Linux tar.gz around the Electron that the tests use, and downloads no tools.
import { readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buildProduct } from './build-app.js'
import { ensureElectron } from './ensure-electron.js'
import { TEST_ONLY } from './package-guard.js'
import { hasProgram, installPackages, main, quietly, root, runNode, SetupError } from './system.js'

function testBuild() {
  if (process.platform !== 'linux') throw new SetupError(`--${TEST_ONLY} builds on Linux only.`)
  if (!hasProgram('7za')) installPackages(['p7zip-full'], 'the archiver 7za')
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  return {
    flags: [
      ...['--linux', 'tar.gz'],
      `--config.electronDist=${dirname(realpathSync(ensureElectron()))}`,
      `--config.extraMetadata.version=${version}-${TEST_ONLY}`,
      `--config.directories.output=dist/${TEST_ONLY}`,
    ],
    env: {
      ELECTRON_BUILDER_7ZIP_PATH: quietly('sh', ['-c', 'command -v 7za']).trim(),
      ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
    },
  }
}

await main(async () => {
  const args = process.argv.slice(2)
  const isTest = args.includes(`--${TEST_ONLY}`)
  if (isTest && args.length > 1) throw new SetupError(`--${TEST_ONLY} takes no other flags.`)
  const { flags, env } = isTest ? testBuild() : { flags: args, env: {} }
  await buildProduct()
  const builder = 'node_modules/electron-builder/cli.js'
  return runNode(builder, ['--publish', 'never', ...flags], { ...env, NO_UPDATE_NOTIFIER: '1' })
})
