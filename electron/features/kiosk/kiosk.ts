import { app, Menu, powerSaveBlocker, screen, type BrowserWindow, type Rectangle } from 'electron'
import { menuTemplate } from '../../app/shell/menu'

/** Holds the console on the whole screen. */
export class Kiosk {
  /** Where the window was before, while the kiosk is on. */
  private windowed: Rectangle | null = null

  constructor(
    private readonly window: BrowserWindow,
    mayClose: () => boolean,
  ) {
    // The kiosk has no Quit in its menu, so this is the owner or the system: shutting down is never held up.
    let quitting = false
    app.on('before-quit', ({ defaultPrevented }) => (quitting = !defaultPrevented))
    window.on('close', (event) => {
      if (this.windowed && !quitting && !mayClose()) event.preventDefault()
    })
    // A window manager's own keys can minimise the window or end its full screen.
    const comeBack = (): void => void setImmediate(() => this.windowed && !window.isDestroyed() && this.fill())
    window.on('leave-full-screen', comeBack)
    window.on('minimize', comeBack)
  }

  set(on: boolean): void {
    const { window, windowed } = this
    if (on === (windowed !== null)) return
    this.windowed = on ? window.getBounds() : null
    const template = menuTemplate(process.platform, on)
    Menu.setApplicationMenu(template.length > 0 ? Menu.buildFromTemplate(template) : null)
    if (!windowed) return this.fill()
    window.setKiosk(false)
    window.setBounds(windowed)
  }

  private fill(): void {
    const { window } = this
    if (window.isMinimized()) window.restore()
    // With no window manager, nothing else would resize it.
    if (process.platform === 'linux') window.setBounds(screen.getDisplayMatching(window.getBounds()).bounds)
    window.setKiosk(true)
  }
}

let blocker: number | null = null

/** Keeps the screens lit, and so the computer awake. */
export function keepAwake(on: boolean): void {
  if (blocker !== null && !on) powerSaveBlocker.stop(blocker)
  blocker = on ? (blocker ?? powerSaveBlocker.start('prevent-display-sleep')) : null
}
