import { app } from 'electron'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { KIOSK_REQUESTS } from './contract'
import { keepAwake, Kiosk } from './kiosk'
import { saving } from '../../app/storage/write-whole'
import { askBeforeLosing } from './closing'
import { isLocked } from './guard'
import { shareHealth } from './health-file'
import { OwnerLock } from './lock'
import { loginItem } from './login-item'
import { unattendedFile } from './unattended-file'

const OPEN_KIOSK = {
  rank: 'warning',
  text: 'Kiosk mode is on with no PIN, so anyone can leave it, change settings and delete records.',
  advice: 'Set a PIN in Settings, under Owner.',
} as const

export function startKiosk(core: Core): HandlersOf<typeof KIOSK_REQUESTS> {
  const { folder, topics } = core
  const lock = new OwnerLock(folder, (state) => topics.publish('owner-lock', state))
  const file = unattendedFile(folder)
  for (const { warning } of [lock, file]) if (warning) core.warn(warning)
  core.problems.stand('pin', lock.jam && { rank: 'fault', ...lock.jam })
  const login = loginItem(app)
  const kiosk = new Kiosk(core.console, () => {
    if (isLocked(topics)) topics.countUp('close-refused')
    return !isLocked(topics)
  })
  const answerClosing = askBeforeLosing(core)

  function apply(): void {
    kiosk.set(file.current.kiosk)
    keepAwake(file.current.keepAwake)
    const about = { dataFolder: folder, version: app.getVersion() }
    topics.publish('unattended', { ...file.current, startAtLogin: login.isOn(), ...about })
  }
  function change(what: string, write: () => void): void {
    try {
      saving(what, write)
    } finally {
      apply()
    }
  }
  function checkKiosk(): void {
    const isOpen = topics.get('unattended')?.kiosk && !topics.get('owner-lock')?.hasPin
    core.problems.stand('open-kiosk', isOpen ? OPEN_KIOSK : null)
  }
  apply()
  for (const name of ['unattended', 'owner-lock'] as const) topics.watch(name, checkKiosk)
  shareHealth(core)
  // The camera's health comes from the page, so it becomes a fault when the page dies.
  core.console.webContents.on('render-process-gone', () => {
    const advice = 'If this stays, restart the computer.'
    topics.report('camera', { state: 'fault', summary: 'The console stopped, and is starting again.', advice })
  })

  return {
    'owner-unlock': (guess) => lock.unlock(guess),
    'owner-lock': () => lock.lock(),
    'as-owner': () => lock.stay(),
    'owner-set-pin': (pin) => lock.setPin(pin),
    'kiosk-settings': (settings) => change("The owner's settings", () => file.change(settings)),
    'kiosk-start-at-login': (on) => change('Start at login', () => login.set(on)),
    'kiosk-quit': () => void setImmediate(() => app.quit()),
    'close-anyway': answerClosing,
  }
}
