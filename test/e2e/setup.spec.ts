// A new owner's first evening, with the three ways in which the set-up once passed while blind.
import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { overhead } from '../vision/calibrate/pictures'
import { expect, test } from './baize'
import { convert, drawRack } from './footage'

/** Twelve per cent under the full size that the set-up supposes. */
const TABLE = { length: 3140, width: 1565, ballDiameter: 52.5 }

test('a new owner is welcomed, and cannot set up a table of the wrong size, or a mirror image of it', async ({
  launch,
  home,
}) => {
  rmSync(join(home, 'hall-details.json'))
  const clip = convert(drawRack(home, overhead({ table: TABLE })), join(home, 'm.mjpeg'), '-vf', 'hflip', '-q:v', '3')
  const flags = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${clip}`]
  let baize = await launch(...flags)
  const { page } = baize
  const check = page.getByRole('region', { name: 'Check' })

  await test.step('the manual opens in the app, with its drawings and links', async () => {
    await baize.press('Help')
    const drawing = page.getByRole('article').getByRole('img').first()
    await expect.poll(() => drawing.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
    await page.getByRole('link', { name: 'the rig' }).click()
    await expect(page.getByRole('heading', { name: 'Rigs' })).toBeInViewport()
    await page.keyboard.press('Escape')
    await expect(drawing).toBeVisible()
    await page.keyboard.press('Escape')
  })

  await page.getByLabel('The hall’s name').fill('The Long Rest')
  await page.getByLabel('Its usual game').selectOption('international')
  await baize.press(/^Set up your table/)
  await baize.press(/Live camera/)
  await expect(check).toContainText(/The rack bears out 31[2-6]0 × 15[5-8]0 mm/)
  const sides = page.getByRole('region', { name: 'Left and right' })
  await expect(sides).toContainText('Which side is the yellow on?')
  await expect(baize.button('Next: the view')).toBeDisabled()
  await baize.press('On my right')
  await expect(sides).toContainText('The picture is mirrored.')

  for (const size of ['Full size (12 ft)', 'English 6 ft']) {
    await page.getByLabel('Table size').selectOption(size)
    await expect(check).toHaveClass(/poor/)
    await expect(baize.button('Next: the view')).toBeDisabled()
    await expect(baize.button('Start without the checks')).toBeHidden()
  }
  await page.getByLabel('Table size').selectOption('Full size (12 ft)')
  await baize.press('Use the measured size')
  await baize.press('Start without the checks')
  await baize.press('Not now')
  await expect(baize.call).toContainText('The rack is correct.')
  await expect(page.locator('.picture.mirrored')).toBeVisible()
  expect((await baize.view()).setup.game).toBe('international')
  await baize.press('Settings')
  await expect(page.getByText('Vision sees 22 balls now.')).toBeVisible()
  await expect(page.getByRole('listitem', { name: 'Calibration' })).toContainText('without its trial')

  await test.step('a wrong size that an older release let through is a fault', async () => {
    await baize.app.close()
    const path = join(home, 'settings.json')
    const settings = JSON.parse(readFileSync(path, 'utf8'))
    Object.assign(settings.camera.rig.table, { length: 3569, width: 1778 })
    writeFileSync(path, JSON.stringify(settings))
    baize = await launch(...flags)
    await baize.press('Settings')
    await expect(baize.page.getByRole('listitem', { name: 'Calibration' })).toContainText(/Fault.*not 3569 × 1778 mm/)
  })
})

test('a new video, here a mirrored one, gets a rig of its own, and a call that is overruled there can be verified', async ({
  launch,
  footage,
  home,
}) => {
  const videoRig = JSON.parse(readFileSync(footage.rig, 'utf8'))
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, source: 'none', videoRig }))
  const baize = await launch()
  const { app, page } = baize
  const mirrored = ['-vf', 'hflip,scale=1152:648,pad=1280:720:40:20', '-preset', 'ultrafast']
  await baize.openVideo(convert(footage.video, join(home, 'other.mp4'), ...mirrored))
  await expect(page.getByText('Found the table')).toBeVisible()
  await baize.openRig(footage.rig)
  await expect(page.getByText('The markings do not lie on the table.')).toBeVisible()
  await expect(baize.button('Start refereeing')).toBeDisabled()
  await baize.press('Find the table')
  await baize.press('Mirrored')
  await baize.press('Start refereeing')
  await expect(page.getByText('Finished')).toBeVisible()
  await expect(baize.scores).toHaveText(['1', '0'])

  const isFilmed = () =>
    page.evaluate(async () => {
      const { calls } = (await window.baize.request('load')).value.view
      return !!(await window.baize.request('read-replay', { entry: calls[0].entry })).value?.clip
    })
  await expect.poll(isFilmed).toBe(true)
  await baize.press(/^The other player took that/)
  await baize.press('Settings')
  await page.getByRole('radio', { name: 'Accuracy' }).check()
  await expect(page.getByRole('row').last().getByRole('cell')).toHaveText(['1', '0', '1 (100.0%)'])
  const filePath = join(home, 'report.tar')
  await app.evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), filePath)
  await baize.press('Save a report')
  await expect(page.getByText('Saved 1 stroke as')).toBeVisible()
  const { stdout } = spawnSync(process.execPath, ['bin/baize.js', 'verify', filePath], { encoding: 'utf8' })
  expect(stdout).toContain('now right\n  players: red hit first, red potted\n')
})
