// electron-builder calls this before it packs, however it was started.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './system.js'

export const TEST_ONLY = 'test-only'

/** By electron-builder's numbers. */
const PROCESSORS = ['ia32', 'x64', 'armv7l', 'arm64', 'universal']

/** npm installs only this computer's decoder, and a package without its own would open no video. */
function checkDecoder(platform, arch) {
  const name = `@seydx/node-av-${platform}-${PROCESSORS[arch]}${platform === 'win32' ? '-msvc' : ''}`
  if (existsSync(join(root, 'node_modules', name))) return
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  throw new Error(`This target's decoder is missing. Run "npm i --no-save --force ${name}@${dependencies['node-av']}".`)
}

/** With no `electronDist`, electron-builder fetches Electron's own release. Any other may be the fallback. */
export function beforePack({ packager: { config, appInfo }, electronPlatformName, arch }) {
  if (config.electronDist && !appInfo.version.endsWith(`-${TEST_ONLY}`)) {
    throw new Error(
      `A release must hold Electron's own download, so electronDist is refused. For a test, run "npm run package -- --${TEST_ONLY}".`,
    )
  }
  checkDecoder(electronPlatformName, arch)
}
