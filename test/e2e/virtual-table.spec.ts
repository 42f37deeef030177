import { standardTable } from '../../rules/table'
import { Camera } from '../../vision/camera'
import { OVERHEAD_720P } from '../../vision/virtual/rigs'
import { expect, test } from './baize'

async function touch({ page }, point) {
  const { u, v } = new Camera(OVERHEAD_720P).toPixel(point)
  const aim = page.getByLabel('Aim', { exact: true })
  const scale = (await aim.boundingBox()).width / OVERHEAD_720P.camera.width
  await aim.click({ position: { x: u * scale, y: v * scale } })
}

test('the app opens on the virtual table, which plays by itself until Undo pauses it', async ({ launch }) => {
  // As users have it, with no limit on the pictures.
  const baize = await launch('--preview-fps=30')
  const { page } = baize
  await expect(baize.button('Source: Virtual table')).toBeVisible()
  await page.getByRole('radio', { name: '4×' }).check()
  await expect(page.getByRole('list', { name: 'Earlier calls' }).getByRole('listitem').first()).toBeAttached()
  await baize.press('Vision')
  await expect(baize.vision).toContainText(/[1-9]\d* fps, 0 dropped/)
  await baize.press('Undo')
  await expect(page.getByRole('radio', { name: 'Pause' })).toBeChecked()
  await expect(baize.button('Redo')).toBeEnabled()
})

test("a person's stroke is judged from the pixels, undone, redone, and played again by keyboard", async ({ baize }) => {
  const { page, scores, call, vision } = baize
  await baize.takeTheCue()
  await page.keyboard.press('v')
  await expect(vision).toContainText('Phase: rest. 22 balls')

  await baize.press('Move white')
  await touch(baize, { x: -1150, y: 140 })
  await baize.press('Place')
  await expect(baize.button('Strike')).toBeEnabled()
  await touch(baize, standardTable().spots.blue)
  await page.getByLabel('Power').fill('35')
  await baize.press('Strike')
  await expect(call).toContainText('The cue ball hit the blue first.')
  await expect(scores).toHaveText(['0', '7'])
  await expect(vision).toContainText('white hits blue')

  await baize.press('Undo')
  await expect(scores).toHaveText(['0', '0'])
  await expect(baize.striker).toContainText('Player 1')
  await baize.press('Redo')
  await expect(scores).toHaveText(['0', '7'])
  await page.keyboard.press('Control+z')
  await expect(scores).toHaveText(['0', '0'])

  // The same aim hits the blue again only if Undo has put both balls back.
  await expect(baize.button('Strike')).toBeEnabled()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('s')
  await expect(page.getByLabel('Power')).toHaveValue('34')
  await expect(page.getByRole('img', { name: 'Tip: screw' })).toBeVisible()
  await page.keyboard.press('Space')
  await expect(call).toContainText('The cue ball hit the blue first.')
})
