import { expect, test } from './baize'
import { storeSettings } from './kiosk-table'

test('the window is locked down', async ({ launch, home }) => {
  storeSettings(home)
  const baize = await launch('--use-fake-device-for-media-stream')
  const { app, page } = baize
  await expect(baize.scores).toHaveText(['0', '0'])

  await test.step('it is sandboxed, and has the bridge and no Node', async () => {
    const preferences = await app.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
    const globals = await page.evaluate(() => [typeof require, typeof process, Object.keys(window.baize)])
    expect(globals).toEqual(['undefined', 'undefined', ['request', 'onTopic']])
  })

  await test.step('its policy stops inline scripts, eval and fetching', async () => {
    const violated = (attempt) =>
      page.evaluate((attempt) => {
        const reported = new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective))
        })
        const code = 'window.ran = true'
        if (attempt === 'inline') document.head.append(Object.assign(document.createElement('script'), { text: code }))
        if (attempt === 'eval') setTimeout(() => setTimeout(code))
        if (attempt === 'fetch') fetch('data:text/plain,a').catch(() => {})
        return reported
      }, attempt)
    expect(await violated('inline')).toBe('script-src-elem')
    expect(await violated('eval')).toBe('script-src')
    expect(await violated('fetch')).toBe('connect-src')
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
  })

  await test.step('it gets no microphone', async () => {
    const fault = await page.evaluate(() =>
      navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => name),
    )
    expect(fault).toBe('NotAllowedError')
  })

  await test.step('a malformed message is refused', async () => {
    const reply = await page.evaluate(() => window.baize.request('command', { type: 'foul', reason: 'whistling' }))
    expect(reply.error).toMatch(/^command\.reason: /)
    await expect(baize.scores).toHaveText(['0', '0'])
  })

  await test.step('it opens no window and goes to no other page', async () => {
    expect(await page.evaluate(() => window.open('app://baize/index.html'))).toBeNull()
    await app.evaluate(({ webContents }) => {
      webContents
        .getAllWebContents()[0]
        .once('will-frame-navigate', (event) => (globalThis.stopped = event.defaultPrevented))
    })
    await page.evaluate(() => void (location.href = 'app://baize/elsewhere.html'))
    await expect.poll(() => app.evaluate(() => globalThis.stopped)).toBe(true)
    expect([page.url(), app.windows().length]).toEqual(['app://baize/index.html', 1])
  })
})
