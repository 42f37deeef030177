import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './baize'
import { covered } from './covered'
import { storeSettings } from './kiosk-table'

test('no notice covers a key of the keypad', async ({ launch, home }) => {
  storeSettings(home)
  writeFileSync(join(home, 'voice.json'), 'noise')
  writeFileSync(join(home, 'matches'), 'a file in the way')
  const baize = await launch()
  const { page } = baize
  await expect(page.getByRole('note').filter({ hasText: 'calls are made with tones' })).toBeVisible()
  expect(await page.evaluate(covered)).toEqual([])
  await baize.press('Foul 7')
  await expect(baize.alert.first()).toContainText('The match is not being saved')
  expect(await page.evaluate(covered)).toEqual([])
  await baize.press('Hide')
  await expect(baize.button('Problems')).toContainText('The match is not being saved')
  expect(await page.evaluate(covered)).toEqual([])
  await baize.kill()
})
