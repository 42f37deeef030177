import { withTwoDisplays } from '../../scripts/display.js'
import { expect, test as base } from './baize'

const test = base.extend({
  /** Apps start on two displays, and this plugs in or unplugs the second. Name it before `launch`, to outlast the app. */
  // eslint-disable-next-line no-empty-pattern
  plug: ({}, use) =>
    withTwoDisplays(async (env, plug) => {
      const usual = process.env.DISPLAY
      process.env.DISPLAY = env.DISPLAY
      await use(plug)
      process.env.DISPLAY = usual
    }),
})

const topic = ({ page }, name) => page.evaluate(async (name) => (await window.baize.request('topic', name)).value, name)
const command = ({ page }, sent) => page.evaluate((sent) => window.baize.request('command', sent), sent)
const stateOf = ({ page }) => page.getByRole('status', { name: "The projector's state" })

async function openSettings(baize) {
  await baize.press('Settings')
  await baize.page.getByRole('radio', { name: 'Projector' }).check()
}

test('the virtual projector calibrates, shows a foul, takes a choice from a hand and mends a knock', async ({
  baize,
}) => {
  const marks = async () => (await topic(baize, 'projector-show')).slide.marks
  await baize.press('Take the cue')
  await command(baize, { type: 'new-match', setup: { game: 'six-red', preset: 'match' } })
  expect(await topic(baize, 'projector-show')).toBeUndefined()

  await openSettings(baize)
  await baize.press(/^Virtual projector/)
  await expect(stateOf(baize)).toHaveText(/^Calibrated to 0\.\d mm.*whole table/)
  expect((await baize.view()).begun).toBe(false)

  await baize.press('Back')
  await baize.page.getByLabel('Power').fill('25')
  await baize.press('Strike')
  await expect(baize.scores).toHaveText(['0', '4'])
  await expect.poll(marks).toContainEqual(expect.objectContaining({ type: 'line', ink: 'white', arrow: true }))

  await openSettings(baize)
  await baize.press('Touch “Play again” twice')
  await expect.poll(async () => (await baize.view()).calls[0].type).toBe('choice')
  expect((await baize.view()).striker).toBe(0)

  // It says that it has moved only while it mends, which is too brief to poll for on a busy machine.
  await stateOf(baize).evaluate((state) => {
    window.said = []
    const note = () => window.said.push(state.textContent)
    new MutationObserver(note).observe(state, { subtree: true, childList: true, characterData: true })
  })
  await baize.press('Knock it')
  await expect.poll(() => baize.page.evaluate(() => window.said.join())).toContain('The projector has moved')
  await expect(stateOf(baize)).toHaveText(/^Calibrated to 0\.\d mm/)
  expect((await baize.view()).calls.map(({ type }) => type)).toEqual(['choice', 'stroke', 'start'])
})

const projectorWindows = ({ app }) =>
  app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter((window) => window.webContents.getURL().endsWith('projector.html'))
      .map((window) => window.getContentBounds()),
  )

/** The page, once it fills the second display and has painted. */
async function expectProjecting(baize) {
  // A poll would stop at the error that Electron's inspector can give while the app starts.
  const bounds = { x: 1280, y: 0, width: 1920, height: 1081 }
  await expect(async () => expect(await projectorWindows(baize)).toEqual([bounds])).toPass({ timeout: 180_000 })
  const find = () => baize.app.windows().find((page) => page.url().endsWith('projector.html'))
  await expect.poll(() => find() !== undefined).toBe(true)
  await expect.poll(async () => (await light(find())).share).toBeGreaterThan(0.002)
  return find()
}

/** How much of the canvas is lit, and the first column that is. */
const light = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas')
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    let [lit, left] = [0, Infinity]
    for (let pixel = 0; 4 * pixel < data.length; pixel++) {
      if (data[4 * pixel + 1] < 128) continue
      lit++
      left = Math.min(left, pixel % width)
    }
    return { share: (4 * lit) / data.length, left }
  })

test('the real window fills the chosen display, and comes back with it', async ({ plug, launch }) => {
  let baize = await launch()
  await baize.press(/^Source/)
  await baize.press(/^No camera/)
  await openSettings(baize)
  await expect(baize.button(/1280 × 720/)).toBeDisabled()
  await baize.press(/1920 × 1080/)
  const page = await expectProjecting(baize)
  await expect(stateOf(baize)).toContainText('not lined up')

  await test.step('its corners are dragged and nudged', async () => {
    await baize.press('Line up by hand')
    const slide = await baize.page.getByRole('img', { name: "The projector's picture" }).boundingBox()
    for (const [corner, down] of [
      ['Corner 1', 0.1],
      ['Corner 4', 0.9],
    ]) {
      await baize.button(corner).hover()
      await baize.page.mouse.down()
      await baize.page.mouse.move(slide.x + 0.25 * slide.width, slide.y + down * slide.height)
      await baize.page.mouse.up()
    }
    await baize.page.keyboard.press('Shift+ArrowRight')
    await expect.poll(async () => (await light(page)).left).toBeGreaterThan(0.22 * 1920)
    await baize.press('Keep')
    await expect(stateOf(baize)).toContainText('Lined up by hand')
    expect((await topic(baize, 'projector')).corners.corners[3][0]).toBeCloseTo(0.255, 2)
  })

  await test.step('unplugged, it closes and the match goes on', async () => {
    plug(false)
    await expect(stateOf(baize)).toContainText('not connected')
    expect(await projectorWindows(baize)).toEqual([])
    await baize.press('Back')
    await baize.callFoul('Player 1', /^Touched a ball/)
    await expect(baize.scores).not.toHaveText(['0', '0'])
    plug(true)
    await expectProjecting(baize)
    const { marks } = (await topic(baize, 'projector-show')).slide
    expect(marks).toContainEqual(expect.objectContaining({ text: (await baize.view()).call }))
  })

  await test.step('it is remembered', async () => {
    baize = await launch()
    await expectProjecting(baize)
    expect((await topic(baize, 'health')).projector).toMatchObject({
      state: 'ok',
      summary: expect.stringMatching(/by hand/),
    })
  })
})
