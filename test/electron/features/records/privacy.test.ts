import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { playerFolder } from '../../../../electron/features/practice/drills/journal-files'
import { readJournal } from '../../../../electron/app/journal/format'
import { Problems } from '../../../../electron/app/problems'
import { Club } from '../../../../electron/features/players/club'
import { SavedBackups } from '../../../../electron/features/records/backup/saved'
import { stageBackup, unpackBackup } from '../../../../electron/features/records/backup/stage'
import { finishRestore } from '../../../../electron/features/records/backup/swap'
import { writeBackup } from '../../../../electron/features/records/backup/write'
import { Deletions } from '../../../../electron/features/records/deletions'
import { diskHealth } from '../../../../electron/features/records/disk-health'
import { forgetPlayer } from '../../../../electron/features/records/forget'
import { MatchIndex } from '../../../../electron/features/records/match-index'
import { ReplayShelf } from '../../../../electron/features/records/replays/shelf'
import { startReplays } from '../../../../electron/features/records/replays/start'
import { Topics } from '../../../../electron/app/topics'
import { forgottenWords } from '../../../../renderer/features/records/forgotten-words'
import { playerRecord } from '../../../../rules/records/standings'
import { OVERHEAD_720P } from '../../../../vision/virtual/rigs'
import { events, line, pot } from '../../../rules/notation'
import { LATE, RED } from '../../../rules/referee/driver'
import { filesIn, openTable, temporaryFolder } from './table'

const disk = vi.hoisted(() => ({ freeBytes: 1e12 }))
vi.mock('node:fs', async (original) => ({
  ...(await original()),
  statfsSync: () => ({ bavail: disk.freeBytes, bsize: 1 }),
}))

const SAFE = 'red |white'
const DAY_MS = 86_400_000
const replayAt = (start) => ({
  rig: OVERHEAD_720P,
  paths: [],
  stroke: {
    type: 'stroke',
    start,
    end: start + 5,
    settled: true,
    before: LATE,
    after: LATE,
    events: events(SAFE),
    doubts: [],
  },
})
const clipOf = (bytes) => ({ from: 0, crop: { left: 0, top: 0, width: 16, height: 16 }, video: new Uint8Array(bytes) })

function filmedTable(limits = { days: 14, megabytes: 100 }) {
  const topics = new Topics()
  const table = openTable(undefined, (update) => topics.publish('match', update))
  const shelf = new ReplayShelf(join(table.folder, 'replays'), () => limits)
  const { keeper, handlers } = startReplays({ ...table, topics }, shelf)
  async function film(start) {
    handlers['add-replay'](replayAt(start))
    table.match.observe(replayAt(start).stroke)
    handlers['add-replay-clip']({ key: `${start} ${start + 5}`, clip: clipOf([start]) })
    await shelf.tidy()
    return { matchId: table.match.view().matchId, entry: table.match.view().calls[0].entry }
  }
  return { ...table, shelf, keeper, handlers, film }
}

describe('replays', () => {
  test('are kept under their call, and one that is no call is never written', async () => {
    const { start, film, handlers, shelf } = filmedTable()
    handlers['add-replay'](replayAt(500))
    start(['Home', 'Away'])
    const first = await film(1)
    start(['Home', 'Away'])
    await film(1)
    expect((await shelf.tidy()).count).toBe(2)
    expect(await shelf.read(first)).toMatchObject({ stroke: { start: 1 }, clip: { from: 0 } })
    expect([...(await shelf.readVideo(first))]).toEqual([1])
    expect(await handlers['read-replay']({ entry: 99 })).toBeNull()
  })

  test('serve an open question even when none is to be kept', async () => {
    const { film, handlers, folder } = filmedTable({ days: 0, megabytes: 100 })
    const { entry } = await film(7)
    expect([...(await handlers['read-replay-video']({ entry }))]).toEqual([7])
    expect(existsSync(join(folder, 'replays'))).toBe(false)
  })

  test('go oldest first: by age, by size, and before the disk fills', async () => {
    const [folder, limits] = [join(temporaryFolder(), 'replays'), { days: 14, megabytes: 1 }]
    const shelf = new ReplayShelf(folder, () => limits)
    const left = async () => (await shelf.entriesOf('m')).filmed
    for (const entry of [1, 2, 3, 4]) {
      await shelf.put({ matchId: 'm', entry }, replayAt(0), clipOf(300_000), Date.now() - (5 - entry) * DAY_MS)
    }
    expect(await left()).toEqual([2, 3, 4])
    await new ReplayShelf(folder, () => ({ ...limits, days: 2.5 })).tidy()
    expect(await left()).toEqual([3, 4])
    disk.freeBytes = 1e6
    await shelf.put({ matchId: 'm', entry: 5 }, replayAt(0), clipOf(10)).finally(() => (disk.freeBytes = 1e12))
    expect(filesIn(folder)).toEqual({})
  })

  test('of version 1 open whole', async () => {
    const folder = temporaryFolder()
    cpSync(join(import.meta.dirname, 'replay-v1.json'), join(folder, 'm', '2.json'))
    const stored = await new ReplayShelf(folder).read({ matchId: 'm', entry: 2 })
    expect(stored).toEqual(JSON.parse(readFileSync(join(folder, 'm', '2.json'), 'utf8')))
  })
})

describe('deleting a player', () => {
  async function keepersOf(table, answer = () => 0) {
    const [asked, topics, index] = [[], new Topics(), new MatchIndex(table.folder)]
    await index.sweep()
    async function ask(request) {
      asked.push(request)
      const reply = answer(request, topics)
      return request === 'drill-forget-player' ? { attempts: 0, reworded: false, ...reply } : reply
    }
    const core = { ...table, topics, problems: new Problems(topics) }
    const deletions = new Deletions(core)
    const backups = new SavedBackups(core, deletions.deleted)
    return {
      ...table,
      topics,
      ask,
      asked,
      index,
      deletions,
      backups,
      club: new Club(table.folder),
      replays: table.keeper,
    }
  }
  async function forget(table, name, answer) {
    const keepers = await keepersOf(table, answer)
    const forgotten = await forgetPlayer(keepers, name)
    return { ...forgotten, asked: keepers.asked, history: (await keepers.index.list()).matches }
  }

  test('reaches the titles and notes in what a restore replaced, and in a damaged file', async () => {
    const table = filmedTable()
    const kept = join(table.folder, 'before-restore-1700000000000')
    const lessons = (name) => ({ version: 1, lessons: [{ title: `For ${name}`, notes: `Week 2\n${name}: stay down` }] })
    mkdirSync(kept)
    writeFileSync(join(kept, 'lessons.json'), JSON.stringify(lessons('Ann'), null, 2))
    writeFileSync(join(table.folder, 'drill-draft.json.unread-1'), '{"drafts": [{"title": "Ann’s blue", "no')
    expect(await forget(table, 'ann')).toMatchObject({ elsewhere: true })
    expect(JSON.parse(readFileSync(join(kept, 'lessons.json')))).toEqual(lessons('Deleted player'))
    expect(filesIn(table.folder)['drill-draft.json.unread-1']).toContain('"Deleted player’s blue"')
  })

  test('that is cut short is said to be, and is finished at the next start', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const table = filmedTable()
    for (let count = 0; count < 3; count++) table.start(['Home', 'Away']).play(SAFE)
    const first = await keepersOf(table)
    const cutShort = (done) => expect(done).toBe(0)
    await expect(forgetPlayer(first, 'home', cutShort)).rejects.toThrow()
    expect(first.topics.get('problems')).toMatchObject([{ text: expect.stringContaining('was cut short') }])
    expect(filesIn(table.folder)['deleting.json']).toBe('{"version":1,"players":["home"]}')

    const next = await keepersOf({ ...openTable(table.folder), keeper: table.keeper })
    await next.deletions.finish((name) => forgetPlayer(next, name))
    expect(JSON.stringify(filesIn(table.folder))).not.toMatch(/\bhome\b/i)
    expect(next.topics.get('problems')).toMatchObject([{ text: expect.stringContaining('has now finished') }])
  })

  test.each([
    ['nowhere', () => 0, /^Nothing here has that name/],
    [
      'only at the front desk',
      (request) => (request === 'front-desk-forget' ? 2 : 0),
      /gone from 2 front-desk results\.$/,
    ],
    [
      "only in others' attempts",
      (request) => (request === 'drill-forget-player' ? { reworded: true } : 0),
      /gone from .*practice/,
    ],
    [
      'only in a lesson',
      (_request, topics) => (topics.publish('coach-lessons', {}), 0),
      /gone from .*practice, lessons/,
    ],
  ])('whose name is %s says just that', async (_name, answer, words) => {
    expect(forgottenWords(await forget(filmedTable(), 'Home', answer))).toMatch(words)
  })

  test('reaches results that were set aside, and spares a near namesake', async () => {
    const table = filmedTable()
    const outbox = (...sides) => `${JSON.stringify({ waiting: [{ outcome: { sides } }] })}\n`
    mkdirSync(join(table.folder, 'desk'))
    writeFileSync(join(table.folder, 'desk/outbox.json.unread-5'), outbox('Jo Anne and Third', 'Joanne and Away'))
    expect(await forget(table, 'jo anne')).toMatchObject({ elsewhere: true })
    expect(filesIn(table.folder)['desk/outbox.json.unread-5']).toBe(
      outbox('Deleted player and Third', 'Joanne and Away'),
    )
  })

  test('leaves their name in no file, and their opponents’ records as they were', async () => {
    const table = filmedTable()
    const { folder, start, film, shelf, match } = table
    start(['Zoë "Z" (1)', 'Away'])
    const theirs = await film(1)
    for (let count = 0; count < 10; count++)
      start(['Away', 'ZOË  "z" (1)'], { bestOf: 1 }).play(SAFE, RED, line('other-player'), line('concede'))
    start(['Home', 'Away'])
    const others = await film(1)
    start(['Zoë "Z" (1)', 'Away']).play(SAFE, RED)
    appendFileSync(table.journals()[1], '{"crc":1,"step":{"call":"ZOË  \\"z\\" (1), 5\n')
    const kept = join(folder, 'before-restore-1')
    cpSync(join(folder, 'matches'), join(kept, 'matches'), { recursive: true })
    mkdirSync(playerFolder(kept, 'Zoë "Z" (1)'), { recursive: true })
    writeFileSync(join(folder, 'lessons.json.unread-5'), '{\n "lessons": [{ "player": "zoë \\"z\\" (1)" }, {')
    const before = playerRecord(await table.history(), 'Away')
    expect(filesIn(folder)['records-cache/index.jsonl']).toMatch(/zoë/i)

    const { journals, asked, history } = await forget(table, 'zoë "z" (1)')
    expect([journals, asked]).toEqual([12, ['drill-forget-player', 'coach-forget-player', 'front-desk-forget']])
    expect(
      Object.entries(filesIn(folder))
        .filter(([, text]) => /zoë/i.test(text))
        .map(([path]) => path),
    ).toEqual([])
    expect(existsSync(playerFolder(kept, 'Zoë "Z" (1)'))).toBe(false)
    expect(playerRecord(history, 'Away')).toEqual({ ...before, rivals: before.rivals.slice(1) })
    expect([await shelf.read(theirs), (await shelf.read(others))?.version]).toEqual([null, 1])

    table.play(pot('black'))
    const resumed = openTable(folder).match
    expect(resumed.damage).toBeNull()
    expect(resumed.view()).toMatchObject({
      players: ['Deleted player', 'Away'],
      scores: [0, 8],
      matchId: match.view().matchId,
    })
    expect(JSON.stringify([filesIn(folder), match.view()])).not.toMatch(/zoë/i)
  })

  test.each([
    ['red', 'Away', 'Away, 1'],
    ['Home', 'Home Guard', 'Home Guard, 1'],
  ])('called %s harms neither the balls nor %s', async (name, opponent, call) => {
    const table = filmedTable()
    table.start([name, opponent]).play(SAFE, RED)
    const { history } = await forget(table, name)
    expect(history).toMatchObject([{ players: ['Deleted player', opponent], lastScores: [0, 1] }])
    expect(readJournal(table.journals()[0]).damagedLines).toEqual([])
    expect((await table.record()).frames[0].calls.at(-1)).toMatchObject({ call, stroke: { potted: ['red'] } })
  })

  test('reaches the backups, one that was unplugged when it is back, and no other table’s', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const [table, disk] = [filmedTable(), temporaryFolder()]
    table.start(['Zoë', 'Away']).play(SAFE, RED)
    writeFileSync(join(table.folder, 'lessons.json'), '{"version":1,"lessons":[{"title":"For Zoë"}]}')
    const [near, unplugged, theirs] = ['near', 'unplugged', 'theirs'].map((name) => join(disk, name))
    const version1 = { version: 1, backups: [{ path: theirs, createdAt: '2020-01-01T00:00:00.000Z', isStale: false }] }
    writeFileSync(join(table.folder, 'backups.json'), JSON.stringify(version1))
    const keepers = await keepersOf(table)
    for (const path of [near, unplugged]) keepers.backups.note(path, (await writeBackup(table.folder, path)).createdAt)
    cpSync(near, theirs)
    const heldBy = async (path) => {
      await unpackBackup(path, join(disk, 'unpacked'))
      return JSON.stringify(filesIn(join(disk, 'unpacked')))
    }
    renameSync(unplugged, join(disk, 'drawer'))
    expect(forgottenWords(await forgetPlayer(keepers, 'zoë'))).toContain('could not reach 2 backups')
    renameSync(join(disk, 'drawer'), unplugged)
    expect(await (await keepersOf(table)).backups.catchUp()).toBe(1)
    expect(await heldBy(theirs)).toContain('Zoë')
    for (const path of [near, unplugged]) expect(await heldBy(path)).not.toMatch(/zoë/i)
    expect(openTable(join(disk, 'unpacked')).match.view()).toMatchObject({
      players: ['Deleted player', 'Away'],
      scores: [0, 1],
    })
  })

  describe('and then restoring an earlier backup', () => {
    async function restored(meanwhile = () => {}) {
      vi.spyOn(console, 'warn').mockImplementation(() => {})
      const [table, backup] = [filmedTable(), join(temporaryFolder(), 'hall.baize-backup')]
      const { folder, keeper } = table
      table.start(['Zoë', 'Away']).play(SAFE, RED)
      await writeBackup(folder, backup)
      const before = await keepersOf(table)
      await forgetPlayer(before, 'ZOË')
      meanwhile(before.deletions)
      await stageBackup(folder, backup, undefined, (unpacked) => before.deletions.carryInto(unpacked))
      finishRestore(folder)
      const next = await keepersOf({ ...openTable(folder), keeper })
      await next.deletions.finish((name) => forgetPlayer(next, name))
      return next
    }

    test('brings the name back to no file', async () => {
      const { folder, match, topics } = await restored()
      expect(JSON.stringify(filesIn(folder))).not.toMatch(/zoë/i)
      expect(match.view()).toMatchObject({ players: ['Deleted player', 'Away'], scores: [0, 1] })
      expect(topics.get('problems')).toMatchObject([{ text: expect.stringContaining('deleted again') }])
    })

    test('spares a name that has been listed since', async () => {
      const { match } = await restored(({ deleted }) => deleted.release(['Away', 'zoë']))
      expect(match.view().players).toEqual(['Zoë', 'Away'])
    })
  })

  test('who never gave a name is refused', () =>
    expect(forget(filmedTable(), 'player 1')).rejects.toThrow(/nobody's own/))
})

test.each([
  ['ok', 5e9, /^5.0 GB free/],
  ['warning', 5e8, /nearly full: 500 MB/],
  ['fault', 5e7, /is full: 50 MB/],
])('the disk’s health is %s with %d bytes free', (state, freeBytes, summary) => {
  disk.freeBytes = freeBytes
  const health = diskHealth(join(temporaryFolder(), 'not', 'made', 'yet'))
  disk.freeBytes = 1e12
  expect(health).toMatchObject({ state, summary: expect.stringMatching(summary) })
  expect(health.advice === undefined).toBe(state === 'ok')
})

test('the disk’s health tells of a journal that is damaged or not being saved', () => {
  const table = openTable().start(['Home', 'Away']).play(SAFE)
  appendFileSync(table.journals()[0], 'noise\n')
  expect(diskHealth(table.folder)).toMatchObject({
    state: 'warning',
    summary: expect.stringContaining('damaged at line'),
  })
  expect(diskHealth(table.folder, { unsaved: 'Not saved.', damage: null })).toMatchObject({
    state: 'fault',
    summary: 'Not saved.',
  })
})
