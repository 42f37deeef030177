import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { distanceMm } from '../../rules/balls'
import { ballsOf } from '../../rules/practice/drills/drill'
import { standardTable } from '../../rules/table'
import { Random } from '../../vision/virtual/random'
import { journal } from '../electron/features/practice/coach/drill-journals'
import { measuredAttempt, run } from '../rules/practice/coach/drill-history'
import { expect, test } from './baize'
import { typePlayer } from './pick-player'

const table = standardTable()
const TITLE = '<b>Blue</b>, stop dead'
const WHITE = { x: 0, y: -400 }
const ZONE = { x: 0, y: -50 }

const topic = ({ page }, name) => page.evaluate(async (of) => (await window.baize.request('topic', of)).value, name)
const region = ({ page }, name) => page.getByRole('region', { name, exact: true })
const tab = ({ page }, name) => page.getByRole('radio', { name, exact: true }).check()
const draftBalls = async (baize) => ballsOf(table, (await topic(baize, 'coach-drafts'))[0].shots[0])

/** With a finger, which lands a little off the piece. */
async function drag(baize, name, to) {
  const { x, y, width, height } = await baize.button(name).boundingBox()
  const end = await baize
    .group('Layout')
    .evaluate((svg, at) => new DOMPoint(at.x, -at.y).matrixTransform(svg.getScreenCTM()).toJSON(), to)
  const touch = await baize.page.context().newCDPSession(baize.page)
  const send = (type, ...points) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at) => ({ x: at.x + 9, y: at.y + 9 })) })
  await send('touchStart', { x: x + width / 2, y: y + height / 2 })
  await send('touchMove', end)
  await send('touchEnd')
}

/** Answers the system's file dialogs with this path. */
function chooseFile({ app }, path) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
  }, path)
}

/** Stands in for the system's printers, whose dialog holds the page for longer than a hung one is allowed. */
function usePrinters({ app }, printers) {
  return app.evaluate(({ app, BrowserWindow }, printers) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    webContents.getPrintersAsync = async () => printers
    webContents.print = async ({ pageSize }, done) => {
      app.commandLine.appendSwitch('hung-after', '1')
      await webContents.executeJavaScript('for (const end = Date.now() + 3200; Date.now() < end; );')
      app.commandLine.removeSwitch('hung-after')
      done(false, `no ${pageSize} paper`)
    }
  }, printers)
}

async function openCoach(baize) {
  await baize.press('Practice')
  await baize.press('Coach')
}

test('a drill is made in the editor, survives a crash, and is played in a lesson', async ({ launch, home }) => {
  const random = new Random(1)
  for (let day = 20_000; day < 20_004; day++) {
    const fields = { day, player: 'Away', drill: 'long-blues', title: 'Long blues' }
    journal(home, [
      ...Array.from({ length: 90 }, () => measuredAttempt(random, { ...fields, thick: 0.9 })),
      ...run((day % 10) + 3, 10, fields),
    ])
  }
  let baize = await launch()

  await test.step('the balls on the table become a drill', async () => {
    await baize.takeTheCue()
    await expect(baize.button('Strike')).toBeEnabled()
    await openCoach(baize)
    await baize.press('From the balls on the table')
    await expect(baize.group('Layout').getByRole('button')).toHaveCount(22)
    await baize.press('Discard')
    await baize.press('Discard', baize.dialog)
    await expect.poll(() => topic(baize, 'coach-drafts')).toEqual([])
  })

  await test.step('balls and zones move by touch and by keyboard, and Undo puts them back', async () => {
    const { page } = baize
    await baize.press('New drill')
    await expect(page.getByRole('status', { name: 'Check' })).toHaveText('A shot needs a goal that must be met.')
    await expect(baize.button('Save')).toBeDisabled()
    await baize.press('Add blue')
    const dropped = { ...WHITE, y: WHITE.y - 110 }
    await drag(baize, 'White ball', dropped)
    await expect.poll(async () => distanceMm((await draftBalls(baize))[0], dropped)).toBeLessThan(4)
    await page.keyboard.press('Shift+ArrowUp')
    await page.keyboard.press('ArrowUp')
    await expect.poll(async () => distanceMm((await draftBalls(baize))[0], WHITE)).toBeLessThan(4)
    await baize.button('Blue ball').press('Delete')
    await expect(baize.button('Blue ball')).toBeHidden()
    await page.keyboard.press('Control+z')
    await baize.press('Pot a ball')
    await page.getByLabel('Pocket').selectOption('Left middle')
    await baize.press('Stop in a zone')
    await drag(baize, 'Zone for the white', ZONE)
    await page.getByLabel('Title').fill(TITLE)
    await tab(baize, 'Scoring and notes')
    await page.getByLabel('Attempts', { exact: true }).fill('1')
    await expect.poll(() => readFileSync(join(home, 'drill-draft.json'), 'utf8')).toContain('"attempts": 1\n')
  })

  await test.step('the edit is there after a crash, and is tried before it is saved', async () => {
    const before = await topic(baize, 'coach-drafts')
    await baize.kill()
    baize = await launch()
    await baize.press('Take the cue')
    await baize.page.evaluate(() => window.baize.request('projector-choose', 'virtual'))
    await expect.poll(async () => (await topic(baize, 'projector')).calibration).toBe('camera')
    await openCoach(baize)
    await baize.press('Continue')
    await expect(baize.page.getByLabel('Title')).toHaveValue(TITLE)
    expect(await topic(baize, 'coach-drafts')).toEqual(before)

    await baize.press('Simulate')
    await expect(baize.dialog.getByRole('status')).toContainText('Good. Potted the blue, in the')
    await baize.dialog.getByRole('img', { name: 'Aim' }).press('Shift+ArrowLeft')
    await expect(baize.dialog.getByRole('status')).toHaveText('Missed. The blue stayed out.')
    await baize.press('Close')
    await baize.press('Try it')
    await expect(region(baize, 'Now')).toContainText(
      'Pot the blue in the left middle and stop the cue ball in the zone.',
    )
    await baize.press('Leave drill')
    await baize.press('Save')
    await expect(baize.page.getByRole('listitem', { name: TITLE })).toBeVisible()
  })

  await test.step('a lesson is assigned, and played in order through the camera and the projector', async () => {
    const { page } = baize
    await tab(baize, 'Lessons')
    await baize.press('New lesson')
    await page.getByLabel('Title').fill('First week')
    for (let step = 0; step < 2; step++) await baize.press(/stop dead/, region(baize, 'Add a drill'))
    await baize.press('Save')
    await baize.press('Assign')
    await typePlayer(page, 'Away')
    await expect(region(baize, 'Assigned')).toContainText('0 of 2 drills passed')
    await baize.press('Back')
    await expect(baize.button(/^Lesson: First week/)).toBeVisible()
    await baize.press(/^Lesson: First week/)

    const lesson = region(baize, 'Lesson')
    await baize.press('Line it up')
    const zone = {
      type: 'ring',
      radius: 6 * table.ballDiameter,
      at: { x: expect.closeTo(ZONE.x, -1), y: expect.closeTo(ZONE.y, -1) },
    }
    await expect
      .poll(async () => (await topic(baize, 'projector-show')).slide.marks)
      .toContainEqual(expect.objectContaining(zone))
    await baize.press('Strike')
    await expect(region(baize, 'Result')).toContainText('Potted the blue, in the')
    await expect(lesson).toContainText('Passed. Pass mark 1 of 1')
    await baize.press('Next drill')
    await expect(lesson).toContainText('2 of 2')
    await baize.press('Line it up')
    await page.getByLabel('Power').fill('22')
    await baize.press('Strike')
    await expect(lesson).toContainText('Not yet.')
    await baize.press('That was good')
    await expect(lesson).toContainText('Lesson passed.')
  })

  await test.step('the report, the progress page and the files say what happened', async () => {
    const { page } = baize
    await baize.press('Report')
    await expect(page.getByRole('row', { name: TITLE }).filter({ hasText: 'Passed' })).toHaveCount(2)
    await chooseFile(baize, join(home, 'report.pdf'))
    await baize.press('Save as PDF')
    await expect(baize.button('Saved')).toBeVisible()
    expect(readFileSync(join(home, 'report.pdf'), 'latin1')).toMatch(/^%PDF[^]*\/Count 1\b/)
    await usePrinters(baize, [])
    await baize.press('Print')
    await expect(baize.alert).toContainText('This computer has no printer.')
    await baize.press('Dismiss')
    await usePrinters(baize, [{ name: 'Desk' }])
    await baize.press('Print')
    await expect(baize.alert).toHaveText('It was not printed: no A4 paper')
    await baize.press('Dismiss')
    await baize.press('Back')

    writeFileSync(join(home, 'newer.json'), '{"format":"baize-lesson","version":2}')
    await chooseFile(baize, join(home, 'newer.json'))
    await baize.press('Import')
    await expect(baize.dialog).toContainText('newer.jsonRefused. version: 2 is from a newer Baize')
    await baize.press('Close')

    await tab(baize, 'Progress')
    await expect(baize.group('Totals')).toContainText('Attempts400')
    await expect(region(baize, 'Habits')).toContainText('Cuts to the left miss thick')
    await expect(region(baize, 'Success over time').locator('.recharts-line-dot')).toHaveCount(4)
    await baize.press(/^Long blues.*6 of 10$/, region(baize, 'Personal bests'))
    await expect(region(baize, 'Personal bests')).toContainText('Average')
    await tab(baize, 'Virtual')
    await expect(baize.group('Totals')).toContainText('Attempts2Success100%')
    await expect(page.getByRole('img', { name: /^Left middle: \d of 2 potted/ })).toBeVisible()
  })
})
