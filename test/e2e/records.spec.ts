// The records, from journals to exports, and then the owner's care of the data.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Journal } from '../../electron/app/journal/journal'
import { MatchHost } from '../../electron/app/match-host'
import { readVideo } from '../../electron/media/video'
import { ReplayShelf } from '../../electron/features/records/replays/shelf'
import { rack, standardTable } from '../../rules/table'
import { OVERHEAD_720P } from '../../vision/virtual/rigs'
import { expect, test } from './baize'

const AWAY = '<b>Away</b>'
const CLIP_FRAMES = 6

/** Away makes 9 and Home makes 8, and Home concedes. Returns each stroke with its call. */
function playMatch(folder) {
  const match = new MatchHost(() => {}, new Journal(join(folder, 'matches')))
  match.watchedBy('camera')
  match.command({ type: 'new-match', setup: { game: 'six-red', players: ['Home', AWAY], bestOf: 1 } })
  let before = [{ colour: 'white', x: -1100, y: 150 }, ...rack(standardTable(), 6)]
  const strokes = []
  for (const [index, words] of ['red', '+red', '+black', '+red', 'blue', '+red', '+black'].entries()) {
    const [ball, start] = [words.replace('+', ''), 20 * index]
    const events = [
      { t: start + 1, type: 'contact', balls: ['white', ball] },
      { t: start + 2, type: words[0] === '+' ? 'pot' : 'cushion', ball },
    ]
    const left = words === '+red' ? before.slice(0, -1) : before
    const after = left.with(0, { colour: 'white', x: 200 * index - 900, y: 400 })
    const stroke = { type: 'stroke', start, end: start + 5, settled: true, before, after, events, doubts: [] }
    expect(match.command(stroke)).toBeNull()
    before = after
    const { matchId, calls } = match.view()
    strokes.push({ stroke, call: { matchId, entry: calls[0].entry } })
  }
  match.command({ type: 'concede' })
  return strokes
}

/** Each clip is all yellow. The camera is raised before the last, which is smaller. */
async function storeReplays(folder, strokes, scratch) {
  const [usual, smaller] = ['288x160', '192x112'].map((size) => {
    const path = join(scratch, `${size}.mp4`)
    const yellow = ['-f', 'lavfi', '-i', `color=yellow:s=${size}:r=30`, '-frames:v', String(CLIP_FRAMES)]
    execFileSync('ffmpeg', ['-v', 'error', ...yellow, '-c:v', 'libx264', '-bf', '0', '-pix_fmt', 'yuv420p', path])
    const [width, height] = size.split('x').map(Number)
    return { crop: { left: 0, top: 0, width, height }, video: readFileSync(path) }
  })
  const shelf = new ReplayShelf(join(folder, 'replays'), () => ({ days: 1, megabytes: 100 }))
  for (const [index, { stroke, call }] of strokes.entries()) {
    const clip = { from: stroke.start, ...(index === strokes.length - 1 ? smaller : usual) }
    await shelf.put(call, { stroke, paths: [], rig: OVERHEAD_720P }, clip)
  }
}

/** The next file dialogs pick this path, and a restart is left to the test. */
const pick = ({ app }, path) =>
  app.evaluate(({ app, dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    app.relaunch = () => {}
  }, path)

async function openData(baize) {
  await baize.press('Settings')
  await baize.page.getByRole('radio', { name: 'Data' }).check()
}

test('a match is looked up, stepped through and exported; a player is deleted and a backup restored', async ({
  home,
  launch,
}) => {
  const scratch = join(home, 'scratch')
  mkdirSync(scratch)
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, source: 'none' }))
  await storeReplays(home, playMatch(home), scratch)
  const netLog = join(scratch, 'net.json')
  let baize = await launch(`--log-net-log=${netLog}`)
  const { page } = baize
  const region = (name) => baize.page.getByRole('region', { name, exact: true })
  async function save(button, name) {
    await pick(baize, join(scratch, name))
    await baize.press(button)
    await expect(page.getByText(join(scratch, name))).toBeVisible()
    return join(scratch, name)
  }

  await test.step('the leaderboard leads to a player, a head-to-head and a match', async () => {
    await baize.press('Records')
    await expect(region('Match history').getByRole('button')).toHaveText([/Home8–9 pts<b>Away<\/b>Break 9/])
    await page.getByRole('radio', { name: 'Leaderboard' }).check()
    await expect(page.getByRole('row').nth(1)).toHaveText(`1 ${AWAY}1101–09100%0%15.0 s`)
    await baize.press(`1 ${AWAY}`)
    await region('Head to head')
      .getByRole('button', { name: /^1–0 Home/ })
      .click()
    await expect(page.getByRole('row', { name: /^Pot success/ })).toHaveText(/3 of 3.*2 of 2/)
    await region('Match history').getByRole('button').click()
  })

  await test.step('the match is exported', async () => {
    expect(readFileSync(await save('Match sheet', 'sheet.pdf'), 'latin1')).toMatch(/^%PDF[^]*\/Count 1\b/)
    expect(readFileSync(await save('CSV', 'match.csv'), 'utf8')).toContain(`"${AWAY}, 9",red,1,9`)
    expect(JSON.parse(readFileSync(await save('JSON', 'match.json')))).toMatchObject({ version: 1, winner: 1 })
  })

  await test.step('a frame is stepped through, and each break is one video', async () => {
    await baize.press('Frame 1')
    await page.keyboard.press('ArrowRight')
    await expect(region('This call')).toContainText(`${AWAY}, 1`)
    await expect(page.locator('[data-ball=red]')).toHaveCount(6)
    await page.getByRole('radio', { name: 'After' }).check()
    await expect(page.locator('[data-ball=red]')).toHaveCount(5)
    for (const [call, clips] of [
      [/, 9/, 3],
      [/Home, 8/, 2],
    ]) {
      await page.getByRole('list', { name: 'Calls' }).getByRole('button', { name: call }).click()
      const pictures = []
      for await (const { luma, width, height } of readVideo(await save('Save the video', `${clips}.mp4`))) {
        pictures.push({ width, height, isLit: luma[(height / 2 + 0.5) * width] > 150 })
      }
      // The last picture stays for a second and a half, over the break's total.
      expect(pictures).toEqual(Array(clips * CLIP_FRAMES + 45).fill({ width: 1024, height: 576, isLit: true }))
    }
    await page.getByRole('radio', { name: 'Replay' }).check()
    await expect(page.getByRole('img', { name: 'Replay', exact: true })).toBeVisible()
    await page.getByRole('radio', { name: 'Before' }).check()
    const reds = await page.locator('[data-ball=red]').count()
    await baize.press('Make a drill')
    await expect(baize.group('Layout').getByRole('button', { name: /^Red ball/ })).toHaveCount(reds)
    await baize.press('Pot a ball')
    await page.getByLabel('Title').fill('From the match')
    await baize.press('Save')
    await expect(page.getByRole('listitem', { name: 'From the match' })).toBeVisible()
    await page.reload()
  })

  const backup = await test.step('a player is deleted, after a backup', async () => {
    await openData(baize)
    await expect(region('Replays')).toContainText('9 replays')
    const path = await save('Back up', 'hall.baize-backup')
    // Baize takes the name out of a backup that it wrote, but cannot reach a copy.
    const copy = join(scratch, 'copy.baize-backup')
    copyFileSync(path, copy)
    await region('Delete a player').getByLabel('Name').fill(' <B>away</B>')
    await baize.press('Delete this player')
    await baize.press('Delete for good')
    await expect(region('Delete a player')).toContainText('gone from 1 match journal')
    await expect(region('Replays')).toContainText('0 replays')
    expect((await baize.view()).players).toEqual(['Home', 'Deleted player'])
    await page.evaluate(() => window.baize.request('command', { type: 'new-match', setup: { game: 'six-red' } }))
    expect((await baize.view()).scores).toEqual([0, 0])
    expect(readFileSync(path).equals(readFileSync(copy))).toBe(false)
    return copy
  })

  await test.step('a damaged backup is refused, and a whole one is restored without the deleted name', async () => {
    writeFileSync(join(scratch, 'cut'), readFileSync(backup).subarray(0, -20))
    await pick(baize, join(scratch, 'cut'))
    await baize.press('Restore a backup')
    await expect(region('Backup')).toContainText('damaged')
    await pick(baize, backup)
    await baize.press('Restore a backup')
    await Promise.all([baize.app.waitForEvent('close'), baize.button('Restore').dispatchEvent('click')])
    baize = await launch()
    await expect(baize.alert).toContainText(['deleted again', 'has been restored'])
    expect(await baize.view()).toMatchObject({ players: ['Home', 'Deleted player'], scores: [8, 9] })
    expect(readdirSync(home).filter((name) => name.includes('restore'))).toEqual([
      expect.stringMatching(/^before-restore/),
    ])
  })

  await test.step('all that while, Chromium asked the network for nothing', () => {
    const [, events] = readFileSync(netLog, 'utf8').split('"events":')
    expect(events.match(/(http|ws)s?:\/\/[^"]*/g)).toBeNull()
  })
})
