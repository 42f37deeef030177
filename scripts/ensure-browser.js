import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { installPackages } from './system.js'

/** The first has no tabs, profile or services, and starts in a fraction of the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The path of a browser to test the phone and TV pages in. BAIZE_BROWSER names one that is not on PATH. */
export function ensureBrowser() {
  const found = process.env.BAIZE_BROWSER ?? findBrowser()
  if (found) return found
  installPackages(['chromium-headless-shell'], 'the browser Chromium')
  return findBrowser()
}
