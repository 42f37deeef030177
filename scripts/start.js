// npm start: sets up whatever is missing, then opens the app.
import { openApp } from './open-app.js'
import { main } from './system.js'

await main(() => openApp(process.argv.slice(2)))
