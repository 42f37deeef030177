import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Topics } from '../../../../electron/app/topics'
import { ReplayShelf } from '../../../../electron/features/records/replays/shelf'
import { startReplays } from '../../../../electron/features/records/replays/start'
import { readReport, writeReport } from '../../../../electron/features/reports/report-file'
import { startReports } from '../../../../electron/features/reports/start'
import { verdictOn } from '../../../../electron/features/reports/verdict'
import { rack, standardTable } from '../../../../rules/table'
import { events } from '../../../rules/notation'
import { openTable, temporaryFolder } from '../records/table'

const { version, clip, ...REPLAY } = JSON.parse(readFileSync(join(import.meta.dirname, '../records/replay-v1.json')))
const MP4 = new Uint8Array(Buffer.from('\0\0\0\x18ftypisom'))
const BALLS = [{ colour: 'white', x: -1150, y: 140 }, ...rack(standardTable(), 15)]
const doubted = (kind, ...accounts) => [
  { kind, question: 'Which?', alternatives: accounts.map((label) => ({ label, events: events(label) })) },
]

function openHall(folder = temporaryFolder(), limits = { days: 14, megabytes: 100 }) {
  const topics = new Topics()
  const table = openTable(folder, (update) => topics.publish('match', update))
  const { match } = table
  const shelf = new ReplayShelf(join(folder, 'replays'), () => limits)
  onTestFinished(() => shelf.tidy())
  const { handlers } = startReplays({ match, topics }, shelf)
  const path = join(folder, 'report.tar')
  const ask = async (name, payload) => handlers[name](payload)
  const reports = startReports({ ...table, topics, ask, warn: expect.unreachable, askWhereToSave: async () => path })
  let start = 0
  return {
    ...table,
    shelf,
    path,
    reports,
    days: () => topics.get('accuracy').map(({ table, called, asked, overruled }) => [table, called, asked, overruled]),
    /** Returns the stroke's entry. The white goes up and down the baulk end, and one red along the top cushion. */
    see(notation, doubts = [], video = MP4) {
      const lie = (at) => BALLS.with(0, { ...BALLS[0], y: at % 200 }).with(21, { colour: 'red', x: 1700, y: at })
      const [before, after] = [start === 0 ? BALLS : lie(start), lie((start += 70))]
      const stroke = { ...REPLAY.stroke, start, end: start + 5, before, after, events: events(notation), doubts }
      handlers['add-replay']({ ...REPLAY, stroke })
      match.observe(stroke)
      handlers['add-replay-clip']({ key: `${start} ${start + 5}`, clip: { ...clip, video } })
      return match.view().calls[0].entry
    },
  }
}

async function strokesIn(path) {
  const strokes = []
  for await (const stroke of readReport(path)) strokes.push(stroke)
  return strokes
}

test('each stroke is counted once, as it now stands, on the day that it was played', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 1, 23, 59) })
  onTestFinished(() => vi.useRealTimers())
  const hall = openHall()
  hall.start(['Ann', 'Bob'])
  const first = hall.see('red |white')
  const second = hall.see('red |white', doubted('first-contact', 'red |white', 'pink |white'))
  hall.play({ type: 'answer', entry: second, answer: 1 })
  hall.see('red |red')
  hall.play({ type: 'undo' })
  expect(hall.days()).toEqual([['real', 3, 1, 1]])
  hall.play({ type: 'redo' }, 'red')
  expect(hall.days()).toEqual([['real', 3, 1, 0]])

  vi.setSystemTime(new Date(2027, 0, 2, 0, 1))
  const again = openHall(hall.folder)
  again.play({ type: 'correct', entry: first, with: { type: 'stroke', events: events('blue') } })
  again.match.watchedBy('video')
  again.see('red |white')
  expect(again.days()).toEqual([
    ['video', 1, 0, 0],
    ['real', 3, 1, 1],
  ])
})

test('a report holds the disputed strokes with their answers and videos, and no name', async () => {
  const hall = openHall()
  hall.start(['Annabel', 'Bob'])
  hall.see('red |white')
  await expect(hall.reports['report-save']('real')).rejects.toThrow('There is no stroke to report.')
  hall.play({ type: 'correct', entry: hall.see('red |red'), remove: true })
  const asked = hall.see('red |white', doubted('first-contact', 'red |white', 'pink |white'))
  hall.play({ type: 'answer', entry: asked, answer: 1 })
  expect(await hall.reports['report-save']('real')).toEqual({ path: hall.path, strokes: 2, leftOut: 0 })
  const strokes = await strokesIn(hall.path)
  expect(strokes.map(({ reported: { how, answer } }) => [how, answer])).toEqual([
    ['asked', events('pink |white')],
    ['overruled', 'no-stroke'],
  ])
  expect(strokes[0]).toMatchObject({
    reported: { rig: REPLAY.rig, paths: REPLAY.paths, clip },
    video: Buffer.from(MP4),
  })
  expect(readFileSync(hall.path, 'latin1')).not.toMatch(new RegExp(`Annabel|${hall.match.view().matchId}`))

  await hall.shelf.remove()
  expect(await openHall(hall.folder).reports['report-size']('real')).toBe(0)
})

test("a disputed stroke's replay is the last to go when room is short", async () => {
  const hall = openHall(undefined, { days: 14, megabytes: 0.25 })
  const large = new Uint8Array(100_000)
  const disputed = hall.see('red |white', [], large)
  hall.play({ type: 'other-player', entry: disputed })
  const [, latest] = [hall.see('red |red', [], large), hall.see('red |white', [], large)]
  await hall.shelf.tidy()
  expect((await hall.shelf.entriesOf(hall.match.view().matchId)).filmed.sort()).toEqual([disputed, latest])
})

test('version 1 of the record opens', () => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'accuracy.json'), readFileSync(join(import.meta.dirname, 'accuracy-v1.json')))
  expect(openHall(folder).days()).toEqual([['real', 2, 1, 0]])
})

const REPORTED = { ...REPLAY, clip, day: '2027-01-01', table: 'real', how: 'asked', answer: null }

async function reportOf(...strokes) {
  const path = join(temporaryFolder(), 'report.tar')
  return { path, count: await writeReport(path, strokes) }
}

test('a report stops at 200 strokes', async () => {
  const { path, count } = await reportOf(...Array(201).fill({ reported: REPORTED, video: MP4 }))
  expect([count, (await strokesIn(path)).length]).toEqual([200, 200])
})

const edited = (from, to) => (path) => writeFileSync(path, readFileSync(path, 'latin1').replace(from, to), 'latin1')

test.each([
  ['empty', (path) => truncateSync(path, 0), 'not a Baize report'],
  ['not JSON within', edited('{"format"', '["format"'), 'baize-report.json is not JSON'],
  ['text', (path) => writeFileSync(path, 'Table 2, Tuesday'.repeat(100)), 'not a Baize report'],
  ['too large', (path) => truncateSync(path, 501e6), 'a report is at most 500 MB'],
  ['cut short', (path) => truncateSync(path, readFileSync(path).indexOf('ftyp') + 4), 'damaged: 1.mp4 is missing'],
  ['a playlist', edited('ftyp', 'M3U\n'), 'damaged: 1.mp4 is missing'],
  ['newer', edited('"version":1', '"version":2'), 'from a newer Baize'],
  ['wrong', edited('"asked"', '"maybe"'), 'damaged: strokes.0.how'],
])('a file that is %s is refused', async (_, spoil, message) => {
  const { path } = await reportOf({ reported: REPORTED, video: MP4 })
  spoil(path)
  await expect(strokesIn(path)).rejects.toThrow(message)
})

test.each([
  ['blue', 'red', 'red |white', 'right'],
  ['blue', 'red', 'blue', 'wrong'],
  ['red', 'red +red', 'red |red +red', 'right'],
  ['blue', 'red |white', 'red', 'right'],
  ['red', 'red |white', 'red', 'wrong'],
  ['red', 'red |white', 'red |red', 'right'],
  ['red |white', 'red', 'red |white', 'wrong'],
  ['blue', 'red', ['blue', 'red'], 'asked'],
  ['blue', 'red', ['blue', 'pink'], 'wrong'],
  ['blue', 'red', ['red', 'red |white'], 'right'],
  ['blue', 'red', undefined, 'wrong'],
  ['blue', 'no-stroke', undefined, 'right'],
  ['blue', 'no-stroke', 'blue', 'wrong'],
  ['blue', null, 'red', 'unanswered'],
  ['blue', null, ['red', 'blue'], 'asked'],
])('called %s, answered %s and now seen as %s is %s', (called, said, seen, verdict) => {
  const accountOf = (told) => ({ events: events([told].flat()[0]), doubts: doubted('pot', ...[told].flat()) })
  const answer = said === null || said === 'no-stroke' ? said : events(said)
  expect(verdictOn({ stroke: accountOf(called), answer }, seen && accountOf(seen))).toBe(verdict)
})
