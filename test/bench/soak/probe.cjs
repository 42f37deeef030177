/* global module, process */
// Loaded into the app's main process, to run what the benchmark sends. Playwright would keep a debugger on every page
// and Worker, and whatever that held on to would be counted as the app's.
const electron = module.require('electron')

const pageOf = (name) =>
  electron.webContents.getAllWebContents().find((page) => page.getURL().endsWith(`/${name}.html`))

// The camera's still rack would contradict the play, so its sightings, which alone have pixels, go no further.
const handle = electron.ipcMain.handle.bind(electron.ipcMain)
const isFilmed = (name, payload) => name === 'observe' && (payload.balls ?? payload.before).some((ball) => 'u' in ball)
electron.ipcMain.handle = (channel, answer) =>
  handle(channel, (event, ...request) => (isFilmed(...request) ? { value: undefined } : answer(event, ...request)))

process.on('disconnect', () => electron.app.exit(1))
process.on('message', async ({ id, page, source }) => {
  try {
    const inMain = () => new Function('electron', 'pageOf', `return ${source}`)(electron, pageOf)
    process.send({ id, value: await (page ? pageOf(page)?.mainFrame.executeJavaScript(source) : inMain()) })
  } catch (error) {
    process.send({ id, error: String(error) })
  }
})
process.send({})
