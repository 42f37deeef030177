import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { serveAppFile } from '../../../../electron/app/shell/app-files'
import { isPermitted } from '../../../../electron/app/shell/lock-down'
import { consoleWindowOptions } from '../../../../electron/app/shell/window-options'

const parent = mkdtempSync(join(tmpdir(), 'baize-'))
const folder = join(parent, 'renderer')
mkdirSync(join(folder, 'assets'), { recursive: true })
for (const name of [
  'index.html',
  'assets/vision.worker-a1.js',
  'assets/video.worker-a1.js',
  'assets/virtual.worker-a1.js',
  '../private.js',
]) {
  writeFileSync(join(folder, name), name)
}
afterAll(() => rmSync(parent, { recursive: true }))

test.each([
  ['index.html', "script-src 'self';"],
  ['assets/video.worker-a1.js', "script-src 'self';"],
  ['assets/vision.worker-a1.js', "script-src 'self' 'unsafe-eval';"],
  ['assets/virtual.worker-a1.js', "script-src 'self' 'wasm-unsafe-eval';"],
])('%s is served under %s', async (name, scripts) => {
  const response = await serveAppFile(folder, `app://baize/${name}`)
  expect(await response.text()).toBe(name)
  expect(response.headers.get('Content-Security-Policy')).toContain(`default-src 'none'; ${scripts}`)
})

test.each(['app://baize/../private.js', 'app://baize/..%2fprivate.js', 'app://other/index.html', 'app://baize/no.js'])(
  '%s is not served',
  async (address) => expect((await serveAppFile(folder, address)).status).toBe(404),
)

test.each([
  ['media', 'app://baize/index.html', ['video'], true],
  ['media', 'app://baize/index.html', ['video', 'audio'], false],
  ['media', 'app://baize/index.html', [], false],
  ['media', 'app://other/', ['video'], false],
  ['media', '', ['video'], false],
  ['geolocation', 'app://baize/index.html', ['video'], false],
])('%s for %j with %j: %s', (permission, address, media, permitted) => {
  expect(isPermitted(permission, address, media)).toBe(permitted)
})

test('the window is sandboxed and isolated, and fits a small screen', () => {
  expect(consoleWindowOptions('preload.cjs', { width: 1024, height: 600 })).toMatchObject({
    width: 1024,
    height: 600,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, webviewTag: false },
  })
})
