import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startingRig } from '../../renderer/setup/rig/rig-draft'
import { parseRig } from '../../vision/rig-file'
import { expect, test } from './baize'
import { covered } from './covered'
import { AS_SPARSE_HLG, convert, withoutPacket } from './footage'

async function expectThePot(baize) {
  await baize.press('Start refereeing')
  await expect(baize.page.getByText('Finished')).toBeVisible()
  await expect(baize.scores).toHaveText(['1', '0'])
  await expect(baize.call).toContainText('potted a red')
  await expect(baize.group('Points remaining')).toContainText('42')
}

test('a video with its rig is refereed from the balls first seen, and named if it goes missing', async ({
  noCamera: baize,
  footage,
  home,
}) => {
  const video = convert(footage.video, join(home, 'evening.mp4'), '-c', 'copy')
  await baize.openVideo(video)
  await baize.openRig(footage.rig)
  await expect(baize.page.getByText('Opened rig.json')).toBeVisible()
  await expect(baize.page.getByRole('img', { name: 'Table markings' })).toBeVisible()
  await expectThePot(baize)

  rmSync(video)
  await baize.press('Start again')
  await expect(baize.alert).toHaveText('evening.mp4: no such file')
  await expect(baize.scores).toHaveText(['1', '0'])

  // The summary lies over the picture, and the notice must not lie over its buttons.
  await baize.page.evaluate(() => window.baize.request('command', { type: 'concede', player: 1 }))
  await expect(baize.button('Show the table')).toBeVisible()
  expect(await baize.page.evaluate(covered)).toEqual([])
})

test("a phone's HDR HEVC is refereed, a lost packet is warned of, and no decoder outlives its video", async ({
  noCamera: baize,
  footage,
  home,
}) => {
  const decoders = () =>
    baize.app.evaluate(({ app }) =>
      app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Baize decoder' ? pid : [])),
    )
  const hevc = ['-c:v', 'libx265', '-preset', 'ultrafast', '-crf', '18', '-x265-params', 'log-level=none']
  await baize.openVideo(convert(footage.video, join(home, 'phone.mov'), ...AS_SPARSE_HLG, ...hevc))
  await baize.openRig(footage.rig)
  await expect(baize.page.getByText('Opened rig.json')).toBeVisible()
  await expectThePot(baize)
  await expect.poll(decoders).toEqual([])

  const lost = convert(footage.video, join(home, 'recorder.ts'), '-t', '1', '-c', 'copy')
  writeFileSync(lost, withoutPacket(readFileSync(lost), 0.9))
  await baize.openVideo(lost)
  await baize.press('Start refereeing')
  await expect(baize.alert).toContainText('recorder.ts: part of the video is damaged at')
  await expect(baize.page.getByText('Finished')).toBeVisible()

  await baize.press('Start again')
  await baize.press('Cancel')
  await expect.poll(decoders).toEqual([])

  await baize.press('Start again')
  await expect(baize.button('Start refereeing')).toBeVisible()
  process.kill((await decoders())[0], 'SIGKILL')
  await baize.press('Start refereeing')
  await expect(baize.alert).toHaveText('recorder.ts: the decoder stopped')
})

test('four dragged corners make a rig that can be saved and referees the video', async ({
  noCamera: baize,
  footage,
  home,
}) => {
  const { app, page } = baize
  await baize.openVideo(footage.video)
  // The table is found unaided, so the corners are first put well off it.
  const rough = join(home, 'rough.json')
  writeFileSync(rough, JSON.stringify(startingRig({ width: 1280, height: 720 }, null)))
  await baize.openRig(rough)
  await expect(page.getByText('Opened rough.json')).toBeVisible()
  const picture = await page.getByRole('img', { name: 'The table', exact: true }).boundingBox()
  const scale = picture.width / 1280
  await baize.press('Swap ends')
  for (const [corner, [u, v]] of Object.entries(footage.corners)) {
    // Dragged back to front, and put right by a second swap.
    const opposite = corner.replace(/baulk|black/, (end) => (end === 'baulk' ? 'Black' : 'Baulk'))
    await baize.button(`${opposite.replace(/-.*/, corner.endsWith('left') ? ' right' : ' left')} corner`).hover()
    await page.mouse.down()
    await page.mouse.move(picture.x + (u + 0.5) * scale, picture.y + (v + 0.5) * scale, { steps: 2 })
    await page.mouse.up()
  }
  await baize.press('Swap ends')
  await page.getByLabel('Lens bend').fill('-0.025')

  const filePath = join(home, 'saved.json')
  await app.evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), filePath)
  await baize.press('Save the rig')
  await expect(page.getByText('Saved as')).toBeVisible()
  const { corners, k1 } = parseRig(readFileSync(filePath, 'utf8')).camera
  expect(k1).toBe(-0.025)
  for (const [corner, [u, v]] of Object.entries(footage.corners)) {
    expect(Math.hypot(corners[corner][0] - u, corners[corner][1] - v)).toBeLessThan(2)
  }
  await expectThePot(baize)
})

test('bad input is named in one line, and the score stays', async ({ baize, footage, home }) => {
  const file = (name, contents) => {
    writeFileSync(join(home, name), contents)
    return join(home, name)
  }
  const cutShort = (path) => readFileSync(path).subarray(0, Math.floor(0.7 * readFileSync(path).length))
  const copied = (name) => convert(footage.video, join(home, name), '-c', 'copy')
  await baize.takeTheCue()
  await baize.callFoul('Player 1', 'Touched a ball')
  await expect(baize.scores).toHaveText(['0', '7'])

  for (const [name, contents, cause] of [
    ['empty.mp4', '', 'the file is empty'],
    ['notes.mp4', 'Table 2, Tuesday', 'not a picture or video'],
    ['no-end.mp4', cutShort(footage.video), 'the video is truncated or damaged'],
    ['no-index.mp4', cutShort(copied('index-last.mp4')), 'the video is truncated or damaged'],
    ['no-end.mkv', cutShort(copied('whole.mkv')), 'the video is truncated or damaged'],
  ]) {
    await baize.openVideo(file(name, contents))
    await expect(baize.alert).toContainText(`${name}: ${cause}`)
    await expect(baize.scores).toHaveText(['0', '7'])
  }

  await baize.openVideo(footage.video)
  await baize.openRig(file('broken.json', '{"version": 1'))
  await expect(baize.alert).toContainText('broken.json: the rig is not valid JSON')
  await baize.openRig(file('square.json', readFileSync(footage.rig, 'utf8').replace('"height":720', '"height":1280')))
  await expect(baize.alert).toHaveText(
    'square.json: the picture is 1280x720, but the rig was made for another shape, 1280x1280',
  )
  await baize.press('Cancel')
  await expect(baize.scores).toHaveText(['0', '7'])
  await expect(baize.button('Source: Virtual table')).toBeVisible()
})
