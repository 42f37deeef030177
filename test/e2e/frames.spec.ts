// A whole frame of each game, with every ball of its set, through the virtual table's pixels.
import { rack, standardTable } from '../../rules/table'
import { expect, test } from './baize'

const SEED = '--seed=7'

const strokesOf = ({ calls }) => calls.filter(({ stroke }) => stroke)
const command = ({ page }, sent) => page.evaluate((sent) => window.baize.request('command', sent), sent)

async function start(launch, setup) {
  const baize = await launch(SEED)
  await baize.press('Take the cue')
  expect(await command(baize, setup)).toEqual({ value: null })
  await expect(baize.button('Strike')).toBeEnabled()
  return baize
}

/** Straight up the table and not back, well wide of every ball. */
async function breakOffAndMiss(baize) {
  await baize.page.getByLabel('Power').fill('25')
  await baize.press('Strike')
  await expect(baize.call).toContainText('Foul')
}

async function playOn(baize, until) {
  const { page } = baize
  if (await baize.button('Watch').isVisible()) await baize.press('Watch')
  await page.getByRole('radio', { name: 'Max' }).check()
  await expect.poll(async () => until(await baize.view()), { timeout: 540_000, intervals: [500] }).toBe(true)
}

/** The virtual player can neither draw lots nor play a shoot-off, so a tie ends its part. */
const isDecided = ({ phase, lotDue }) => phase !== 'play' || lotDue

async function expectWholeFrame(baize) {
  await playOn(baize, isDecided)
  const view = await baize.view()
  const strokes = strokesOf(view)
  expect(view.reds).toBe(0)
  expect(strokes.length).toBeGreaterThan(8)
  expect(strokes.some(({ foul }) => foul)).toBe(true)
  await expect(baize.scores).toHaveText(view.scores.map(String))
  if (view.phase === 'over') await expect(baize.striker).toContainText(`Wins the ${view.frameWord}`)
  return strokes
}

const spotsAColour = ({ spot }) => spot.some(({ colour }) => colour !== 'white')

test('six-red: a foul is replayed on video and overruled in two taps', async ({ launch }) => {
  const baize = await start(launch, { type: 'new-match', setup: { game: 'six-red' } })
  await expect(baize.call).toContainText('The rack is correct.')
  await breakOffAndMiss(baize)
  await expect(baize.scores).toHaveText(['0', '4'])

  await baize.press('Replay, overrule')
  const video = baize.dialog.locator('video')
  await expect
    .poll(() => video.evaluate(({ videoWidth, currentTime }) => currentTime > 0.5 && videoWidth), { timeout: 180_000 })
    .toBeGreaterThan(1000)
  // It is cropped to the rails.
  expect(await video.evaluate(({ videoWidth }) => videoWidth)).toBeLessThan(1280)
  await baize.press(/^The other player took that/, baize.dialog)
  await expect(baize.scores).toHaveText(['4', '0'])
  await expectWholeFrame(baize)
})

test('all-in-one: the other player took the break-off', async ({ launch }) => {
  const baize = await start(launch, { type: 'new-match', setup: { game: 'all-in-one' } })
  await breakOffAndMiss(baize)
  const { scores } = await baize.view()
  await baize.press('The other player took that')
  await expect(baize.scores).toHaveText(scores.toReversed().map(String))
  await expectWholeFrame(baize)
})

test('international: a split hit is asked about, with its replay', async ({ launch }) => {
  // The blue and one red are out of the rack, side by side across the line of the cue.
  const [white, red, blue] = [
    { colour: 'white', x: -300, y: 400 },
    { colour: 'red', x: 300, y: 430 },
    { colour: 'blue', x: 300, y: 370 },
  ]
  const others = rack(standardTable(), 14).filter(({ colour }) => colour !== 'blue')
  const position = { balls: [white, red, blue, ...others] }
  const baize = await start(launch, { type: 'start', game: 'international', position })
  await baize.page.getByLabel('Power').fill('45')
  await baize.press('Strike')
  const question = baize.page.getByRole('region', { name: /hit first\?/ })
  await expect(question.getByRole('img', { name: 'Replay', exact: true })).toBeVisible()
  await question.getByRole('button', { name: /Foul/ }).click()
  await expect(baize.scores).toHaveText(['0', '5'])
  await expect(question).toBeHidden()
  expect((await expectWholeFrame(baize)).some(spotsAColour)).toBe(true)
})

test('american-1965: killed in the middle, it resumes with its replays and is played out', async ({ launch }) => {
  let baize = await start(launch, { type: 'new-match', setup: { game: 'american-1965' } })
  await breakOffAndMiss(baize)
  await playOn(baize, (view) => strokesOf(view).length >= 5)
  const shown = await baize.view()
  await baize.kill()

  baize = await launch(SEED)
  const resumed = await baize.view()
  expect(resumed.calls.slice(-shown.calls.length)).toEqual(JSON.parse(JSON.stringify(shown.calls)))
  // The oldest call, whose replay has surely been stored, may not have room on the screen.
  await baize.page.getByRole('list', { name: 'Earlier calls' }).getByRole('button').last().dispatchEvent('click')
  await expect(baize.dialog.getByRole('img', { name: /^Replay/ })).toBeVisible()
  await baize.press('Close')
  expect((await expectWholeFrame(baize)).some(spotsAColour)).toBe(true)
})
