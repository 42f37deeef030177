import { app, BrowserWindow, dialog, ipcMain, Menu, protocol, screen, session } from 'electron'
import { randomInt } from 'node:crypto'
import { join } from 'node:path'
import type { Observation } from '../rules/observations'
import type { Core } from './app/core'
import { startFeatures } from './features/start'
import { answer, type Handlers } from './app/ipc/answer'
import { CHANNELS } from './app/ipc/channels'
import { createHandlers } from './app/ipc/handlers'
import { Journal } from './app/journal/journal'
import { Spares } from './app/journal/spares'
import { MatchHost } from './app/match-host'
import { claimFolder } from './app/shell/claim-folder'
import { guardFiles, ownerGuard } from './features/kiosk/guard'
import { Problems } from './app/problems'
import { finishRestore } from './features/records/backup/swap'
import { APP_SCHEME, CONSOLE_URL, serveAppFile } from './app/shell/app-files'
import { Decoders } from './app/shell/decoders'
import { fileDialogs } from './app/shell/file-dialogs'
import { keepLog } from './app/log/keep-log'
import { lockDownContents, lockDownSession } from './app/shell/lock-down'
import { menuTemplate } from './app/shell/menu'
import { reviveAfterCrashes } from './app/shell/revive'
import { leaveWayland, setSwitches } from './app/shell/switches'
import { consoleWindowOptions } from './app/shell/window-options'
import { SettingsStore } from './app/storage/settings'
import { saveUnsavedIn } from './app/storage/unsaved'
import { Topics } from './app/topics'

const built = join(import.meta.dirname, '..')

function toWindows(name: string, value: unknown): void {
  for (const { webContents } of BrowserWindow.getAllWindows()) webContents.send(CHANNELS.topic(name), value)
}

async function start(): Promise<void> {
  const folder = app.getPath('userData')
  // Two of them would write over each other's journal.
  if (!claimFolder(folder)) return
  keepLog()
  await app.whenReady()
  const restoreReport = finishRestore(folder)
  const pages = join(built, 'renderer')
  lockDownSession(session.defaultSession)
  protocol.handle(APP_SCHEME, ({ url }) => serveAppFile(pages, url))

  const preload = join(built, 'preload', 'index.cjs')
  const window = new BrowserWindow(consoleWindowOptions(preload, screen.getPrimaryDisplay().workAreaSize))
  const topics = new Topics(toWindows)
  const matches = join(folder, 'matches')
  const journal = new Journal(matches, new Spares(matches))
  const match = new MatchHost((update) => topics.publish('match', update), journal)
  topics.publish('match', { view: match.view(), cause: 'journal' })
  const problems = new Problems(topics)
  const closers: (() => void)[] = []
  let observer: ((observation: Observation) => void) | null = null
  const core: Core = {
    folder,
    pages,
    preload,
    console: window,
    match,
    topics,
    settings: new SettingsStore(join(folder, 'settings.json')),
    decoders: new Decoders(join(built, 'main', 'decoder.js')),
    ask: async (name, payload) => handlers[name](payload),
    takeTable: (taker) => (observer = taker),
    problems,
    warn: (message) => problems.notify(message),
    saveAll: () => {
      saveUnsavedIn(folder)
      journal.catchUp()
    },
    relaunch: () => {
      app.relaunch()
      app.quit()
    },
    onQuit: (close) => closers.push(close),
    ...fileDialogs(window, () => guardFiles(topics)),
  }
  for (const message of [restoreReport, core.settings.warning]) if (message) core.warn(message)
  const handlers: Handlers = {
    ...createHandlers({
      ...core,
      seed: Number.parseInt(app.commandLine.getSwitchValue('seed')) || randomInt(2 ** 30),
      previewFps: Number(app.commandLine.getSwitchValue('preview-fps')) || undefined,
      observe: (observation) => (observer ? observer(observation) : match.observe(observation)),
      askWhereToSaveRig: () => core.askWhereToSave('rig.json'),
    }),
    ...startFeatures(core),
  }
  const guard = ownerGuard(core)
  ipcMain.handle(CHANNELS.request, ({ senderFrame }, name, payload) =>
    answer(handlers, senderFrame, name, payload, guard),
  )
  app.on('will-quit', () => closers.forEach((close) => close()))
  app.on('second-instance', () => window.show())
  // The projector's window would otherwise keep the app alive.
  window.on('closed', () => app.quit())
  reviveAfterCrashes(window, CONSOLE_URL)
  // A crash during the first load is revived like any other.
  await window.loadURL(CONSOLE_URL).catch(console.error)
}

leaveWayland(app.commandLine, process)
// A secure origin is what lets the page use a camera and WebCodecs.
protocol.registerSchemesAsPrivileged([{ scheme: APP_SCHEME, privileges: { standard: true, secure: true } }])
setSwitches(app.commandLine, process.platform)
Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform)))
app.on('web-contents-created', (_event, contents) => lockDownContents(contents))
start().catch((error: unknown) => {
  console.error(error)
  dialog.showErrorBox('Baize cannot start', error instanceof Error ? error.message : String(error))
  app.exit(1)
})
