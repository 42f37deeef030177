import { chromium } from '@playwright/test'
import { transformSync } from 'esbuild'
import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { ensureBrowser } from '../../scripts/ensure-browser.js'
import { TV_BROWSER } from '../../vite.tv.config'
import { test as base, expect } from './baize'

/** Mapped to loopback. By any other name than localhost, a page over plain HTTP is not a secure context, as in a hall. */
export const TABLE_NAME = `${hostname().split('.')[0].toLowerCase()}.local`
const FLAGS = [
  ...['--disable-gpu', '--disable-quic', '--no-first-run', '--no-proxy-server'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  // Hinting rounds each letter's width, which no phone does.
  '--font-render-hinting=none',
  `--host-resolver-rules=MAP ${TABLE_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
]

export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true }
export const TV = { viewport: { width: 1920, height: 1080 } }

export const test = base.extend({
  /** Opens a page on a device of its own. An uncaught error or a breach of the page's policy fails the test. */
  // eslint-disable-next-line no-empty-pattern
  device: async ({}, use) => {
    const browser = await chromium.launch({ executablePath: ensureBrowser(), args: FLAGS })
    const errors = []
    await use(async (size) => {
      const page = await (await browser.newContext(size)).newPage()
      page.on('pageerror', (error) => errors.push(error.message))
      page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()))
      return page
    })
    await browser.close()
    expect(errors).toEqual([])
  },
})

/** Stands between a page and the table, as Wi-Fi does: what it loses, neither end is told of. */
export async function wifiOf(page) {
  const wifi = { losesReplies: false, losesTaps: false, taps: [] }
  await page.routeWebSocket(/\/v1\/remote$/, (phone) => {
    const table = phone.connectToServer()
    let isDead = false
    phone.onMessage((text) => {
      const message = JSON.parse(text)
      if (message.type !== 'tap') return table.send(text)
      wifi.taps.push(message)
      isDead ||= wifi.losesReplies || wifi.losesTaps
      if (!wifi.losesTaps) table.send(text)
      wifi.losesReplies = wifi.losesTaps = false
    })
    table.onMessage((text) => isDead || phone.send(text))
  })
  return wifi
}

/** What is wider than the window, or is a control too small for a finger. */
export function misfits(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main *, dialog *')]
      .filter((element) => {
        const { left, right, width, height } = element.getBoundingClientRect()
        if (!element.checkVisibility() || width === 0 || element.closest('svg, .replay, h2')) return false
        return left < -1 || right > innerWidth + 1 || (element.matches('button, select') && height < 38)
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 120)),
  )
}

/** Takes from a page the common functions that are newer than a TV's browser. */
export function asOldTv(page) {
  return page.addInitScript(() => {
    for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'])
      delete Array.prototype[name]
    for (const name of ['at', 'replaceAll']) delete String.prototype[name]
    for (const name of ['hasOwn', 'groupBy']) delete Object[name]
    delete window.structuredClone
  })
}

/** A script's name holds its hash, so each is checked once. */
const lowered = new Set()

function isLowered(path) {
  if (lowered.has(path)) return true
  const source = readFileSync(join(import.meta.dirname, '../../out/renderer', path), 'utf8')
  const [old, latest] = [TV_BROWSER, 'esnext'].map((target) => transformSync(source, { target }).code)
  if (old === latest) lowered.add(path)
  return old === latest
}

/** The syntax and layout of a page that a TV's browser would not know. */
export async function tooNewForTv(page) {
  const found = await page.evaluate(async () => ({
    files: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    gaps: [...document.querySelectorAll('*')]
      .filter((element) => /flex/.test(getComputedStyle(element).display) && getComputedStyle(element).gap !== 'normal')
      .map(({ className }) => `a gap in the flex box ${className}`),
  }))
  const scripts = found.files.filter((path) => path.endsWith('.js'))
  expect(scripts).not.toEqual([])
  return [...found.gaps, ...scripts.filter((path) => !isLowered(path))]
}

export { expect }
