import { spawnSync } from 'node:child_process'
import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeHighlight } from '../../../../electron/media/highlight'
import { BAR } from '../../../../electron/media/highlight-format'
import { readVideo } from '../../../../electron/media/video'
import { newFolder, until } from '../phone-tv/table'
import { filmedTable, greyOf } from './table'

const NINE = ['+red', '+black', '+red']
const LONG = { white: { x: -600, y: 700 } }

describe('a break’s video', () => {
  test('has each pot with the waiting cut out, over a score that changes as the ball drops', async () => {
    const table = await filmedTable({ render: writeHighlight })
    await table.start(['Ann', 'Bob'])
    await table.playAll(...NINE, 'blue')
    const [{ id, entry, ...told }] = await table.made(1)
    expect(told).toEqual({ by: 'Ann', points: 9, frame: 1, isReady: true })

    const frames = []
    const path = await table.ask('save-highlight', { matchId: table.match.view().matchId, entry })
    for await (const { luma, width, height } of readVideo(path)) {
      expect([width, height]).toEqual([1024, 576])
      // The stand-in's level tells the time in its stroke, and the bar's tells the break.
      const bar = [0, 1, 8, 9].find(
        (points) => Math.abs(16 + (219 / 255) * greyOf(points) - luma[560 * width + 640]) < 3,
      )
      frames.push({ t: (luma[300 * width + 640] - 40) / 50, bar })
    }
    // From 0.6 s before each strike to 1.4 s after its pot, and then the total for 1.5 s.
    expect(frames.length / 30).toBeCloseTo(3 * 2.4 + 1.5, 0)
    expect(Math.max(...frames.map(({ t }) => t))).toBeCloseTo(2.4, 0)
    const changes = frames.filter(({ bar }, index) => bar !== frames[index - 1]?.bar)
    expect(changes).toEqual([0, 1, 8, 9].map((bar) => ({ bar, t: expect.closeTo(bar && 1, 0.6) })))
    expect(table.jobs).toHaveLength(1)
  })

  test('is turned over if the camera mirrors', async () => {
    const [from, path] = ['half.mp4', 'out.mp4'].map((name) => join(newFolder(), name))
    spawnSync('ffmpeg', ['-f', 'lavfi', '-i', 'color=yellow:64x64:d=0.1,pad=128:64', from])
    const cut = { path: from, fromS: 0, potS: 1, toS: 0.05, bar: 0, mirrored: true }
    await writeHighlight({ path, cuts: [cut], bars: [new Uint8Array(4 * BAR.width * BAR.height)] })
    const lit = new Set()
    for await (const { luma, width } of readVideo(path))
      lit.add([300, 700].filter((u) => luma[200 * width + u] > 128).join())
    expect([...lit]).toEqual(['700'])
  })

  test('is made only of a break that is high enough, and only once it has ended', async () => {
    const table = await filmedTable()
    await table.start(['Ann', 'Bob'])
    await table.playAll('+red', '+black', 'red', ...NINE, '+pink')
    expect(await table.highlights()).toEqual([])
    const { matchId } = table.match.view()
    await table.start(['Cy', 'Di'])
    expect(await table.made(1, matchId)).toMatchObject([{ by: 'Bob', points: 15 }])
    expect(table.jobs).toHaveLength(1)
  })

  test('waits for the video of a pot that ends the frame, and follows a correction', async () => {
    const table = await filmedTable()
    await table.start(['Ann', 'Bob'])
    await table.playAll(...NINE)
    const film = await table.play('+black', { isFilmed: false })
    await table.ask('command', { type: 'concede', player: 1 })
    await until(() => table.topics.get('frame-summary'))
    expect(table.jobs).toEqual([])
    await film()
    expect(await table.made(1)).toMatchObject([{ points: 16 }])
    expect(table.jobs[0].cuts).toHaveLength(4)

    await table.ask('command', { type: 'undo' })
    await table.ask('command', { type: 'undo' })
    await table.play('black')
    expect(await table.made(1)).toMatchObject([{ points: 9 }])
  })

  test('is as old as its first replay, and goes with the replays', async () => {
    const table = await filmedTable()
    await table.start(['Ann', 'Bob'])
    await table.playAll(...NINE, 'blue')
    const [{ entry }] = await table.made(1)
    const savedMs = (path) => Math.round(statSync(path).mtimeMs)
    const first = table.shelf.videoPath({ matchId: table.match.view().matchId, entry })
    expect(savedMs(join(table.folder, table.videos()[0]))).toBe(savedMs(first))
    await table.ask('data-limit-replays', { days: 0, megabytes: 100 })
    expect(table.videos()).toEqual([])

    await table.playAll(...NINE, 'blue')
    await table.ask('command', { type: 'concede' })
    await until(() => table.topics.get('frame-summary'))
    expect([table.videos(), table.jobs.length]).toEqual([[], 1])
  })

  test('is not kept if its replays are deleted while it is being made', async () => {
    let finish
    const render = async ({ path, cuts }) => {
      copyFileSync(cuts[0].path, path)
      await new Promise((resolve) => (finish = resolve))
    }
    const table = await filmedTable({ render })
    await table.start(['Ann', 'Bob'])
    await table.playAll(...NINE, 'blue')
    await until(() => finish)
    await table.ask('data-delete-replays', undefined)
    finish()
    await until(() => table.warnings.length > 0)
    expect([table.videos(), await table.highlights()]).toEqual([[], []])
  })

  test('that cannot be made is told of once, and leaves nothing behind', async () => {
    const render = (job) => (writeFileSync(job.cuts[0].path, 'damaged'), writeHighlight(job))
    const table = await filmedTable({ render })
    await table.start(['Ann', 'Bob'])
    await table.playAll(...NINE, 'blue')
    await until(() => table.warnings.length > 0)
    await table.ask('command', { type: 'concede' })
    await until(() => table.topics.get('frame-summary'))
    expect(table.warnings).toEqual([expect.stringContaining('The video of a break of 9 could not be made.')])
    expect([table.videos(), table.jobs.length]).toEqual([[], 1])
  })
})

test('a frame ends on its summary, which goes with an undo', async () => {
  const table = await filmedTable({ leastBreak: null })
  await table.start(['Ann', 'Bob'], { handicap: [0, 10] })
  await table.playAll('red', '+red', '+black')
  await table.play('+red', LONG)
  const long = table.match.view().calls[0].entry
  await table.playAll('blue', '+red', 'red')
  await table.ask('command', { type: 'concede', player: 0 })
  const summary = await until(() => table.topics.get('frame-summary'))
  expect(summary).toMatchObject({
    ...{ title: 'Frame 1', sides: ['Ann', 'Bob'], scores: [1, 26], winner: 1 },
    highestBreak: { by: 'Bob', points: 9, balls: ['red', 'black', 'red'] },
    bestStroke: { entry: long, by: 'Bob', words: expect.stringMatching(/^Long red to the corner, 3\.\d m$/) },
  })
  expect(summary.course.map((scores) => scores.join('-'))).toEqual('0-10 0-10 0-11 0-18 0-19 0-19 1-19 1-26'.split(' '))
  expect(Object.fromEntries(summary.figures.map(({ name, values }) => [name, values]))).toMatchObject({
    'Best breaks': ['1', '9'],
    'Pot success': ['100%', '100%'],
    'Shot time': ['20 s', '20 s'],
    Fouls: ['1', '0'],
  })
  await table.ask('command', { type: 'undo' })
  expect(table.topics.get('frame-summary')).toBeNull()
})

test('a personal best beats an earlier match, waits for nobody to be down, and does not come back', async () => {
  const table = await filmedTable({ leastBreak: null })
  const milestone = () => table.topics.get('milestone') ?? null
  await table.start(['Ann', 'Bob'])
  await table.playAll(...NINE, '+blue')
  expect(milestone()).toBeNull()
  await table.start(['Ann', 'Cy'])
  await table.playAll(...NINE)
  await table.settled()
  await table.ask('player-down', true)
  await table.play('+pink')
  expect(milestone()).toBeNull()
  await table.ask('player-down', false)
  expect(milestone()).toEqual({ title: 'Personal best', detail: 'Ann, 15' })
  await table.ask('player-down', true)
  await table.ask('player-down', false)
  expect(milestone()).toBeNull()
  await table.ask('command', { type: 'undo' })
  await table.ask('command', { type: 'redo' })
  expect(milestone()).toBeNull()
})

describe('the TV', () => {
  test('is sent no video until the owner says so, and then only a good pot’s, until a player gets down', async () => {
    const table = await filmedTable({ leastBreak: null })
    const tv = await table.connect('/v1/screen')
    const replays = () => tv.heard.flatMap(({ state }) => state?.replay ?? [])
    await table.start(['Ann', 'Bob'])
    await table.play('+red', LONG)
    await until(() => table.topics.get('replays-changed') === 1)
    await table.ask('change-highlights', { tvReplays: 'long' })
    await table.play('+black')
    await until(() => table.topics.get('replays-changed') === 2)
    await table.play('+red', LONG)
    const { words, video } = await until(() => tv.state().replay)
    expect([words, new Set(replays().map(({ video }) => video)).size]).toEqual(['Long red to the corner', 1])
    expect((await table.get(video, { range: 'bytes=0-9' })).status).toBe(206)
    await table.ask('player-down', true)
    await until(() => tv.state().replay === null)
    expect((await table.get(video)).status).toBe(404)
  })

  test('has the hall’s logo, which must be a PNG', async () => {
    const table = await filmedTable()
    const { png } = JSON.parse(readFileSync(join(import.meta.dirname, 'hall-logo-v1.json')))
    const tv = await table.connect('/v1/screen')
    await expect(table.ask('change-logo', btoa('<svg onload="alert(1)"/>'))).rejects.toThrow('must be a PNG')
    await table.ask('change-logo', png)
    const { headers, body } = await table.get(await until(() => tv.state()?.hall.logo))
    expect([headers['content-type'], body.toString('base64')]).toEqual(['image/png', png])
  })
})

describe('a phone', () => {
  const ownOf = async (phone) => (await phone.ask({ type: 'highlights' })).value
  const namesOn = async (phone) => (await ownOf(phone)).flatMap(({ highlights }) => highlights.map(({ by }) => by))
  async function breakBy(table, players) {
    await table.start(players)
    await table.playAll(...NINE, 'blue')
    await table.made(1)
  }

  test('has its own matches’ videos and summaries, and none of the party’s before or after', async () => {
    const table = await filmedTable()
    const anns = await table.phone()
    await breakBy(table, ['Ann', 'Bob'])
    const bobs = await table.phone()
    await table.ask('command', { type: 'concede' })
    const cys = await table.phone()
    expect(await ownOf(cys)).toEqual([])
    await breakBy(table, ['Cy', 'Di'])
    await breakBy(table, ['Di', 'Cy'])
    expect(await Promise.all([anns, bobs, cys].map(namesOn))).toEqual([['Ann'], ['Ann'], ['Di', 'Cy']])

    const [{ summaries, highlights, isInPlay }] = await ownOf(anns)
    expect([summaries.map(({ scores }) => scores), isInPlay]).toEqual([[[9, 0]], false])
    expect((await table.get(highlights[0].video)).headers['content-type']).toBe('video/mp4')
    await table.ask('phone-tv-revoke', null)
    expect((await table.get(highlights[0].video)).status).toBe(404)
  })

  test('has a match that it set up, or that was sent to it from the summary', async () => {
    const table = await filmedTable()
    await breakBy(table, ['Ann', 'Bob'])
    await table.ask('command', { type: 'concede' })
    const phone = await table.phone({ code: await table.ask('phone-tv-invite', 'this-match') })
    await breakBy(table, ['Cy', 'Di'])
    await phone.catchUp()
    await phone.tap({ type: 'new-match', setup: { game: 'international', players: ['Ed', 'Ann'] } })
    await table.rack()
    await table.playAll(...NINE, 'blue')
    await table.made(1)
    expect(await namesOn(phone)).toEqual(['Ed', 'Ann'])
  })
})

test('version 1 of the settings and of the logo opens', async () => {
  const folder = newFolder()
  for (const name of ['highlights', 'hall-logo']) {
    copyFileSync(join(import.meta.dirname, `${name}-v1.json`), join(folder, `${name}.json`))
  }
  const { topics, warnings } = await filmedTable({ folder, leastBreak: 50 })
  expect([topics.get('highlight-settings').tvReplays, topics.get('logo').length > 0, warnings]).toEqual([
    'long',
    true,
    [],
  ])
})
