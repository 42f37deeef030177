// electron-builder calls this before it packs, however it was started.
export const TEST_ONLY = 'test-only'

/** With no `electronDist`, electron-builder fetches Electron's own release. Any other may be the fallback. */
export function beforePack({ packager: { config, appInfo } }) {
  if (config.electronDist && !appInfo.version.endsWith(`-${TEST_ONLY}`)) {
    throw new Error(
      `A release must hold Electron's own download, so electronDist is refused. For a test, run "npm run package -- --${TEST_ONLY}".`,
    )
  }
}
