import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { concede, newMatch, pot, startComputer } from '../electron/features/front-desk/computer'
import { stageTable } from '../electron/features/front-desk/evening'
import { PASSWORD, startMosquitto } from '../electron/features/front-desk/mosquitto'
import { expect, test } from './baize'

const closers = []
test.afterEach(() => Promise.all(closers.splice(0).map((close) => close())))

test('a computer joins a broker as a table, and then becomes the front desk', async ({ launch, home }, testInfo) => {
  const broker = await startMosquitto(join(home, 'broker'), { tls: true })
  closers.push(broker.kill)
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, source: 'none' }))
  let { page, press, dialog } = await launch()
  const choose = (name) => page.getByRole('radio', { name }).check()
  const card = (name) => page.getByRole('list', { name: 'Tables' }).getByRole('button', { name })
  const link = page.getByRole('status', { name: 'Broker' })

  await test.step('the settings say what is wrong until it is right', async () => {
    await press('Settings')
    await choose('Many tables')
    await expect(link).toContainText('No broker is set')
    await choose('A table')
    await choose('Through Mosquitto')
    await page.getByLabel("Broker's address").fill('127.0.0.1')
    await choose('Password and TLS')
    await page.getByLabel('Port').fill(String(broker.login.port))
    await page.getByLabel('Password', { exact: true }).fill('wrong')
    await press('Save')
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Give this table a name')
    await page.getByLabel("Table's name").fill('Match table')
    await press('Save')
    await expect(link).toContainText('certificate is not trusted')
    await page.locator('input[type=file]').setInputFiles(broker.certificatePath)
    await press('Save')
    await expect(link).toContainText('refused the user name or password')
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD)
    await page.keyboard.press('Enter')
    await expect(link).toContainText(/Connected to .* with TLS/)
    await expect(page.getByLabel('Password', { exact: true })).toHaveValue('')
  })

  await test.step('a front desk opens on the desk, with no table of its own', async () => {
    await choose(/^The front desk/)
    await press('Save')
    await expect(page.getByRole('button', { name: 'Delete the name' })).toBeVisible()
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, source: 'virtual' }))
    ;({ page, press, dialog } = await launch())
    await expect(page.getByRole('heading', { name: 'Front desk' })).toBeVisible()
    expect(page.workers()).toEqual([])
  })

  const tables = []
  for (let n = 1; n <= 12; n++) {
    const table = startComputer(join(home, `table-${n}`))
    closers.push(table.quit)
    await table.ask('front-desk-change', { ...broker.trustingLogin(), role: 'table', name: `Table ${n}` })
    stageTable(table, n)
    tables.push(table)
  }

  await test.step('it shows each table, its faults and its results', async () => {
    await card(/^Match table Offline/).click()
    await press('It has gone for good')
    await press(/^Remove it/)
    await expect(dialog).toBeHidden()
    await expect(card(/./)).toHaveCount(tables.length)
    await expect(card(/^Table 2 /)).toContainText(/In play 2[89] min.*Player 3 24.*Player 4 17/)
    await expect(card(/^Table 4 /)).toContainText(/Practising.*Line-up/)
    await expect(card(/^Table 6 /)).toContainText('Free')
    tables[4].topics.report('camera', {
      state: 'fault',
      summary: 'The camera has stopped.',
      advice: 'Check its cable.',
    })
    await expect(card(/^Table 11 /)).toContainText('In play')
    tables[10].quit()
    await expect(page.getByRole('radio', { name: 'Faults 2' })).toBeVisible()
    await page.mouse.move(0, 0)
    if (process.env.BAIZE_SCREENSHOTS) await page.screenshot({ path: testInfo.outputPath('front-desk.png') })
    await choose('Faults')
    await expect(card(/./)).toHaveText([/^Table 5 .*The camera has stopped/, /^Table 11 Offline/])
    await card(/^Table 5 /).press('Enter')
    await expect(dialog).toContainText('Check its cable.')
    await press('Close')
  })

  await test.step('a frame that ends while the broker is down is listed when it returns', async () => {
    await broker.kill()
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Start Mosquitto')
    await choose(/^All/)
    await expect(card(/^Table 2 /)).toContainText('Unknown')
    tables[5].play(newMatch({ players: ['<b>Home</b>', 'Away'] }), pot('red'), concede(1))
    await broker.start()
    const results = page.getByRole('region', { name: 'Results' }).getByRole('listitem')
    await expect(results.filter({ hasText: 'Table 6 ·' })).toHaveText([/<b>Home<\/b> 1 Away 0/])
  })
})
