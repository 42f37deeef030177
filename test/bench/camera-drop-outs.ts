// Reopens the camera while the console stalls at the worst moment, and counts the frames that Chromium finds unclosed.
// Run it after changing Electron: the hand-over depends on how Chromium transfers streams.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { logIn } from '../e2e/kiosk-table'
import { report } from './report'
import { launchApp, until } from './soak/app'
import { cameraOf, mountCamera } from './soak/camera'
import { script } from './soak/project'

const DROP_OUTS = 6
/** Chromium looks for unclosed frames every 10 s. */
const AUDIT_MS = 12_000

/** Each camera's Worker is ready beforehand, and the page is busy for over a frame on each side of a message to it. */
function stallAtHandOver() {
  const stall = () => {
    for (const endMs = performance.now() + 150; performance.now() < endMs;);
  }
  let spare
  window.Worker = new Proxy(Worker, {
    construct(Real, given) {
      if (!String(given[0]).includes('camera.worker')) return new Real(...given)
      const worker = spare ?? new Real(...given)
      spare = new Real(...given)
      const post = worker.postMessage.bind(worker)
      worker.postMessage = async (...message) => {
        stall()
        post(...message)
        for (let turn = 0; turn < 10; turn++) await null
        stall()
      }
      return worker
    },
  })
}

async function dropOut(env) {
  const app = await launchApp(home, mountCamera(home), env)
  try {
    await until('the console opens', () => app.inConsole(() => document.querySelector('.score') !== null))
    await app.inConsole(stallAtHandOver)
    const camera = await cameraOf(app)
    for (let count = 0; count < DROP_OUTS; count++) {
      await until('the camera works', camera.isWorking)
      await camera.faults.unplugged(() => {})
    }
    await until('the camera works', camera.isWorking)
    await app.inConsole(() => window.gc())
    await sleep(AUDIT_MS)
  } finally {
    await app.kill()
  }
}

const home = mkdtempSync(join(tmpdir(), 'baize-drop-outs-'))
await (await script('build-app.js')).buildApp()
await (await script('display.js')).withVirtualDisplay(dropOut)
report('Drop-outs', DROP_OUTS, '')
report('Reports of unclosed frames', logIn(home).split('without being closed').length - 1, '', { atMost: 0 })
rmSync(home, { recursive: true })
