import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replayKey } from '../../rules/records/replay-key'
import { freePort } from '../electron/features/phone-tv/free-port'
import { asOldTv, expect, misfits, PHONE, TABLE_NAME, test, tooNewForTv, TV, wifiOf } from './phone-tv-browser'
import { DOUBTFUL_STROKE, drawClip, missedPot, RACKED, REPLAY } from './phone-tv-strokes'
import { pickPlayer } from './pick-player'

const AWAY = '<img src=x> & "Away"'

async function ask({ page }, name, payload) {
  const { value, error } = await page.evaluate((sent) => window.baize.request(...sent), [name, payload])
  expect(error).toBeUndefined()
  return value
}
const scoresOn = (page) => page.getByRole('status', { name: 'Score' })
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

test('a phone runs the table, and a TV and an overlay show it', async ({ launch, home, device }, testInfo) => {
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, source: 'none' }))
  const port = await freePort()
  const origin = `http://${TABLE_NAME}:${port}`
  let baize = await launch()
  const [phone, tv, overlay] = [await device(PHONE), await device(TV), await device(TV)]
  await Promise.all([tv, overlay].map(asOldTv))
  const wifi = await wifiOf(phone)
  const tap = (name) => phone.getByRole('button', { name, exact: true }).tap()
  const sheet = phone.getByRole('dialog')
  const look = async (page, name) => {
    expect(await misfits(page)).toEqual([])
    if (page === tv || page === overlay) expect(await tooNewForTv(page)).toEqual([])
    if (process.env.BAIZE_SCREENSHOTS) await page.screenshot({ path: testInfo.outputPath(`${name}.png`) })
  }
  async function openSettings() {
    await baize.press('Settings')
    await baize.page.getByRole('radio', { name: 'Phone and TV' }).check()
  }

  await test.step('the owner turns the network on, and a phone scans the code', async () => {
    await baize.press('Phone')
    await expect(baize.dialog).toContainText('turned off')
    await baize.press('Close')
    await openSettings()
    await baize.page.getByLabel('Port', { exact: true }).fill(String(port))
    await baize.press('Use this port')
    await baize.page.getByRole('radio', { name: 'This computer' }).click()
    await expect(baize.page.getByText(`http://127.0.0.1:${port}/overlay`)).toBeVisible()
    await baize.press('Back')

    await phone.goto(`${origin}/remote`)
    await expect(phone.getByRole('heading')).toHaveText('Scan the code at the table')
    await baize.press('Phone')
    await expect(baize.dialog.getByRole('img', { name: 'Pairing code' })).toBeVisible()
    const link = await baize.dialog.getByText(/\/remote#/).textContent()
    await phone.goto(link.replace('127.0.0.1', TABLE_NAME))
    await expect(baize.dialog).toContainText('1 phone is connected')
    await look(baize.page, 'console-code')
    await baize.press('Close')
    await expect(scoresOn(phone)).toHaveText(['0', '0'])
    expect(await phone.evaluate(() => [location.href, isSecureContext])).toEqual([`${origin}/remote`, false])
    await Promise.all([tv.goto(`${origin}/tv`), overlay.goto(`${origin}/overlay`)])
  })

  await test.step('names, a break and a nomination reach every screen', async () => {
    await tap('New match')
    await sheet.getByRole('radio', { name: /^International/ }).check()
    await pickPlayer(sheet.page(), 'Player 1', 'Home')
    await pickPlayer(sheet.page(), 'Player 2', AWAY)
    await sheet.getByLabel(/^Frames/).selectOption('Best of 5')
    await look(phone, 'phone-new-match')
    await tap('Start match')
    for (const key of ['Red', 'Black', 'Red', 'pink']) await tap(key)
    await expect(baize.group('Ball on')).toContainText('Pink')
    await expect(tv.getByRole('group', { name: 'Ball on' })).toContainText('Pink')
    await expect(tv.getByRole('group', { name: 'Remaining' })).toContainText('138')
    await expect(tv.locator('[data-ball=red]')).toHaveCount(13)
    for (const [name, page] of Object.entries({ phone, tv, overlay })) {
      await expect(scoresOn(page)).toHaveText(['9', '0'])
      await expect(page.getByRole('heading', { name: AWAY, exact: true })).toBeVisible()
      await expect(page.getByRole('list', { name: 'Balls in the break' }).getByRole('img')).toHaveText(['1', '7', '1'])
      await look(page, `${name}-break`)
    }
    for (const page of [tv, overlay]) await expect(page.locator('button, input, a, img')).toHaveCount(0)
    for (const part of ['html', 'body']) {
      await expect(overlay.locator(part)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
    }
  })

  await test.step('a foul, a choice, and a double tap on Undo', async () => {
    await tap('Foul')
    await expect(sheet.getByRole('radio', { name: "Home's last stroke" })).toBeChecked()
    await sheet.getByRole('radio', { name: 'Home', exact: true }).check()
    await look(phone, 'phone-foul')
    await tap('Touched a ball')
    await expect(scoresOn(tv)).toHaveText(['9', '6'])
    await look(tv, 'tv-foul')
    await look(phone, 'phone-choice')
    await phone
      .getByRole('region', { name: /to choose$/ })
      .getByRole('button', { name: /again/ })
      .tap()
    await expect(baize.striker).toContainText('Home')
    const undo = phone.getByRole('button', { name: 'Undo' })
    await expect(undo).toBeEnabled()
    await undo.evaluate((button) => [button.click(), button.click()])
    await expect(baize.striker).toContainText(AWAY)
    await expect(undo).toBeEnabled()
    await expect(baize.scores).toHaveText(['9', '6'])
  })

  await test.step('on bad Wi-Fi, a tap is sent again but applies once, and never to a later stroke', async () => {
    wifi.losesReplies = true
    await tap('Red')
    await expect(scoresOn(phone)).toHaveText(['9', '7'])
    await expect.poll(() => wifi.taps.at(-1).id === wifi.taps.at(-2).id).toBe(true)

    await expect(phone.getByRole('button', { name: 'Undo' })).toBeEnabled()
    await tap('Foul')
    await baize.press('Blue')
    await expect(sheet).toBeHidden()
    await expect(phone.getByRole('alert')).toContainText('Play has moved on')

    const { manual } = await baize.view()
    wifi.losesTaps = true
    await tap('Undo')
    await ask(baize, 'command', manual[0].command)
    await wake(phone)
    await expect(phone.getByRole('alert')).toContainText(/that tap did nothing|Check the score/)
    await expect(scoresOn(phone)).toHaveText(['9', '13'])
  })

  await test.step('everything reconnects by itself after a crash', async () => {
    await baize.kill()
    await expect(phone.getByRole('alert')).toContainText('Reconnecting')
    await expect(tv.getByRole('alert')).toContainText('Reconnecting')
    await look(phone, 'phone-lost')
    baize = await launch()
    await tap('Undo')
    for (const page of [phone, tv, overlay]) await expect(scoresOn(page)).toHaveText(['9', '12'])
    await expect(tv.getByRole('alert')).toBeHidden()
  })

  await test.step('the phone answers a question', async () => {
    await ask(baize, 'command', { type: 'new-match', setup: { game: 'international', players: ['Home', AWAY] } })
    await ask(baize, 'observe', { type: 'layout', t: 0, balls: RACKED })
    await ask(baize, 'add-replay', REPLAY)
    await ask(baize, 'observe', DOUBTFUL_STROKE)
    const question = phone.getByRole('region', { name: 'Which ball was hit first?' })
    await expect(question).toBeVisible()
    await look(phone, 'phone-question')
    await question.getByRole('button', { name: /^The pink/ }).tap()
    await expect(scoresOn(tv)).toHaveText(['0', '6'])
  })

  await test.step('it replays the stroke as video, or else as a diagram', async () => {
    await ask(baize, 'add-replay-clip', { key: replayKey(DOUBTFUL_STROKE), clip: drawClip(home) })
    const [served] = await Promise.all([phone.waitForResponse(/\/v1\/video\//), tap('Replay, overrule')])
    expect(served.status()).toBe(206)
    await expect.poll(() => sheet.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(0.2)
    await look(phone, 'phone-replay')
    await tap('Close')
    await phone.route(/\/v1\/video\//, (route) => route.abort())
    await tap('Replay, overrule')
    await expect(sheet.getByRole('img', { name: 'Replay, as a diagram' })).toBeVisible()
    await look(phone, 'phone-replay-diagram')
    await sheet.getByRole('button', { name: /^It was a fair stroke/ }).tap()
    await expect(scoresOn(tv)).toHaveText(['0', '0'])
  })

  await test.step('the phone starts and drives a drill, and the TV shows it', async () => {
    await tap('Practice')
    await pickPlayer(sheet.page(), 'Your name', 'Home')
    await look(phone, 'phone-drills')
    await sheet.getByRole('button', { name: /^Straight blue/ }).tap()
    await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Straight blue')
    const { task } = await ask(baize, 'topic', 'drill')
    await ask(baize, 'observe', { type: 'layout', t: 20, balls: task.places })
    await ask(baize, 'observe', missedPot(task.places))
    await expect(scoresOn(tv)).toHaveText('0 of 1')
    await look(tv, 'tv-drill')
    await look(phone, 'phone-drill')
    await tap('That was good')
    for (const page of [phone, tv, overlay]) await expect(scoresOn(page)).toHaveText('1 of 1')
    await tap('Aids')
    await sheet.getByRole('radiogroup', { name: 'Ghost ball' }).getByRole('radio', { name: 'Off' }).tap()
    await expect.poll(async () => (await ask(baize, 'topic', 'drill')).aids['ghost-ball']).toBe('off')
    await tap('Close')
    await tap('Stop practice')
    for (const page of [phone, tv, baize.page]) await expect(scoresOn(page)).toHaveText(['0', '0'])
  })

  await test.step('the owner unpairs the phone', async () => {
    await phone.reload()
    await expect(scoresOn(phone)).toHaveCount(2)
    await openSettings()
    await look(baize.page, 'console-settings')
    await baize.press('Unpair')
    await expect(phone.getByRole('heading')).toHaveText('Scan the code at the table')
    await baize.press('Back')
  })

  await test.step('the TV follows the balls as they roll', async () => {
    await baize.press(/^Source/)
    await baize.press(/^Virtual table/)
    await baize.page.getByRole('radio', { name: '4×' }).check()
    await expect(tv.locator('.live-trail').first()).toBeAttached()
    await look(tv, 'tv-live')
  })
})
