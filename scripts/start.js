// npm start: sets up whatever is missing, then opens the app.
import { ensureDecoder } from './ensure-decoder.js'
import { openApp } from './open-app.js'
import { main, SetupError } from './system.js'

function offerDecoder() {
  try {
    ensureDecoder()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    console.error(`${error.message}\nOnly the command line reads files with ffmpeg, so the app starts without it.`)
  }
}

await main(() => {
  offerDecoder()
  return openApp(process.argv.slice(2))
})
