import { _electron, test as base, expect } from '@playwright/test'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { withVirtualDisplay } from '../../scripts/display.js'
import { welcomed } from '../electron/features/hall/welcomed.js'
import { drawFootage } from './footage'
import { storeSettings } from './kiosk-table'

export const ROOT = join(import.meta.dirname, '..', '..')
/** Nobody watches or listens, and with no GPU, drawing costs more than all the rest. A later flag overrides these. */
const THRIFT = ['--preview-fps=1', '--audio-buffer-size=8192']

/** The console, in the words of someone standing at it. */
export function consoleOf(app, page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  async function pickFile(name, path) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()])
    await chooser.setFiles(path)
  }
  return {
    app,
    page,
    dialog,
    button,
    press: (name, within = page) => button(name, within).click(),
    group: (name) => page.getByRole('group', { name, exact: true }),
    scores: page.getByRole('status', { name: 'Score' }),
    striker: page.locator('.side[aria-current=true]'),
    call: page.getByRole('region', { name: 'Call', exact: true }),
    vision: page.getByRole('region', { name: 'What vision sees' }),
    alert: page.getByRole('alert'),
    camera: page.getByRole('status', { name: 'Camera' }),
    view: () => page.evaluate(async () => (await window.baize.request('load')).value.view),
    async kill() {
      const exited = once(app.process(), 'exit')
      app.process().kill('SIGKILL')
      await exited
    },
    openRig: (path) => pickFile('Open a rig', path),
    async openVideo(path) {
      await button(/^Source/).click()
      await pickFile(/^Video file/, path)
    },
    async newMatch(game, fillIn = async () => {}) {
      await button('New match').click()
      await dialog.getByRole('radio', { name: game }).check()
      await fillIn()
      await button('Start match').click()
      await expect(dialog).toBeHidden()
    },
    async callFoul(player, act) {
      await button('Foul').click()
      await dialog.getByRole('radio', { name: player, exact: true }).check()
      await button(act).click()
    },
    /** Stops the virtual player on a fresh rack, whatever it had begun. */
    async takeTheCue(game = /^American/) {
      await button('Take the cue').click()
      await this.newMatch(game)
    },
  }
}

function temporaryFolder(make) {
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  return async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'baize-'))
    await use(await make(folder))
    // Chromium's helpers can write a last file after the app has gone. Unlike rmSync, rm lists the folder on each retry.
    await rm(folder, { recursive: true, force: true, maxRetries: 10 })
  }
}

export const test = base.extend({
  /** Each worker has its own, so that no window takes another's focus or pointer. */
  display: [
    // eslint-disable-next-line no-empty-pattern
    ({}, use) => withVirtualDisplay((env) => use(Object.assign(process.env, env).DISPLAY)),
    { scope: 'worker', auto: true },
  ],
  footage: [temporaryFolder(drawFootage), { scope: 'worker' }],
  /** The user's data folder, and a place for a test's own files. */
  home: temporaryFolder(welcomed),

  /** Starts the app, after closing it if it is running. Any uncaught error in the page fails the test. */
  launch: async ({ home }, use, testInfo) => {
    const errors = []
    let running
    await use(async (...flags) => {
      await running?.app.close()
      const args = [ROOT, `--user-data-dir=${home}`, ...THRIFT, ...flags]
      const app = await _electron.launch({ args, timeout: 180_000 })
      const page = await app.firstWindow({ timeout: 180_000 })
      page.setDefaultTimeout(180_000)
      page.on('pageerror', (error) => errors.push(error.message))
      running = consoleOf(app, page)
      return running
    })
    if (testInfo.errors.length > 0) await running?.page.screenshot({ path: testInfo.outputPath('failure.png') })
    await running?.app.close()
    expect(errors).toEqual([])
  },
  /** The app as it first opens, with the virtual table playing. */
  baize: async ({ launch }, use) => use(await launch()),
  /** The app with no source of pictures, which starts in a third of the time and then idles. */
  noCamera: async ({ launch, home }, use) => {
    storeSettings(home)
    await use(await launch())
  },
})

export { expect }
