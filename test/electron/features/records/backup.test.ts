import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { describe, expect, test, vi } from 'vitest'
import { sha256 } from '../../../../electron/app/sha256'
import { unattendedFile } from '../../../../electron/features/kiosk/unattended-file'
import { checkBackup, stageBackup } from '../../../../electron/features/records/backup/stage'
import { finishRestore } from '../../../../electron/features/records/backup/swap'
import { writeBackup } from '../../../../electron/features/records/backup/write'
import { openSettings } from '../../../../electron/features/records/settings'
import { InputError } from '../../../../rules/input-error'
import { filesIn, openTable, temporaryFolder } from './table'

const power = vi.hoisted(() => ({ renamesLeft: Infinity }))
vi.mock('node:fs', async (original) => {
  const real = await original()
  return {
    ...real,
    renameSync(from, to) {
      if (power.renamesLeft-- <= 0) throw new Error('the power is off')
      real.renameSync(from, to)
    },
  }
})

const STORED = {
  'matches/000001-2026-01-01.jsonl': 'a match',
  'practice/abc/2026-01-01.jsonl': 'attempts',
  [`drills/Zoë’s ${'long '.repeat(30)}drill.json`]: 'a drill',
  'desk/ledger.jsonl': 'results',
  'lessons.json': '',
  'settings.json': 'new settings',
}
const PRIVATE = {
  'pin.json': 'pin',
  'desk.json': 'password',
  'desk/outbox.json': 'outbox',
  'replays/a/1.mp4': 'film',
  Cookies: 'x',
}
const PRESENT = {
  'matches/000007-2026-02-02.jsonl': 'another match',
  'settings.json': 'old settings',
  'voice.json': 'voice',
}

function folderOf(files) {
  const folder = temporaryFolder()
  for (const [path, contents] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true })
    fs.writeFileSync(join(folder, path), contents)
  }
  return folder
}

async function backUp() {
  const path = join(temporaryFolder(), 'hall.baize-backup')
  await writeBackup(
    folderOf({ ...STORED, ...PRIVATE, 'pin.json': 'another pin', 'matches/x.1.draft': '', 'logs/baize.log': '' }),
    path,
  )
  return path
}

const undated = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path.replace(/restore-\d+/, 'restore'), text]))
const kept = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`before-restore/${path}`, text]))
const RESTORED = { ...STORED, ...PRIVATE, ...kept(PRESENT) }

test('a backup brings what users stored to another computer, and what it replaces is kept', async () => {
  const [path, folder] = [await backUp(), folderOf({ ...PRESENT, ...PRIVATE, 'records-cache/index.jsonl': 'stale' })]
  expect(await checkBackup(folder, path)).toMatchObject({ files: 6, journals: 1 })
  await stageBackup(folder, path)
  expect(finishRestore(folder)).toMatch(/has been restored/)
  expect(undated(filesIn(folder))).toEqual(RESTORED)
  expect(finishRestore(folder)).toBeNull()
})

test('a front desk keeps the results that came after its backup', async () => {
  const folder = folderOf({ 'desk/ledger.jsonl': 'later results' })
  await stageBackup(folder, await backUp())
  finishRestore(folder)
  expect(filesIn(folder)).toEqual({ ...STORED, 'desk/ledger.jsonl': 'later results' })
})

test.each([
  ['no PIN', {}, false],
  ['a PIN that was removed', { 'pin.json': '{"version":1,"secrets":null,"wrongGuesses":0,"lastGuessAtMs":0}' }, false],
  ['a PIN', { 'pin.json': fs.readFileSync(new URL('../kiosk/pin-v1.json', import.meta.url)) }, true],
])('a restore on a computer with %s brings the kiosk back only if it is guarded', async (_name, files, kiosk) => {
  const [path, folder] = [join(temporaryFolder(), 'hall.baize-backup'), folderOf(files)]
  await writeBackup(folderOf({ 'owner.json': '{"version":1,"kiosk":true,"idleAfterMinutes":5}' }), path)
  await stageBackup(folder, path)
  expect(finishRestore(folder).includes('kiosk mode is off. Set a PIN')).toBe(!kiosk)
  expect(unattendedFile(folder).current).toMatchObject({ kiosk, idleAfterMinutes: 5 })
})

test('a restore that is cut off at any step is finished at the next start', async () => {
  const path = await backUp()
  let steps = 0
  for (let said = ''; !said.includes('has been restored'); steps++) {
    const folder = folderOf({ ...PRESENT, ...PRIVATE })
    await stageBackup(folder, path)
    power.renamesLeft = steps
    said = finishRestore(folder)
    power.renamesLeft = Infinity
    finishRestore(folder)
    expect(undated(filesIn(folder))).toEqual(RESTORED)
  }
  expect(steps).toBeGreaterThan(10)
})

test('one that is cut off while unpacking changes nothing', () => {
  const folder = folderOf({ ...PRESENT, 'restore-staging/settings.json': 'half' })
  expect(finishRestore(folder)).toBeNull()
  expect(filesIn(folder)).toEqual(PRESENT)
})

test('a backup that cannot be saved says why, and leaves the last one', async () => {
  const path = await backUp()
  const before = fs.readFileSync(path)
  await expect(writeBackup(folderOf({ 'drills/a\\b.json': '' }), path)).rejects.toThrow(
    /has a name that a backup cannot hold/,
  )
  await expect(writeBackup(folderOf(STORED), join(path, 'below'))).rejects.toThrow(/The backup could not be saved/)
  expect(fs.readFileSync(path)).toEqual(before)
})

test('a backup of version 1 opens whole', async () => {
  const folder = temporaryFolder()
  await stageBackup(folder, join(import.meta.dirname, 'v1.baize-backup'))
  finishRestore(folder)
  expect(await openTable(folder).history()).toMatchObject([{ players: ['Home', 'Away'], lastScores: [0, 8] }])
  expect(openSettings(folder).current.replays).toEqual({ days: 7, megabytes: 500 })
})

async function archiveOf(entries, header = {}, checksums = entries) {
  const archive = pack()
  const fields = {
    format: 'baize-backup',
    version: 1,
    createdAt: '2026-01-01T00:00:00Z',
    files: entries.length,
    bytes: 10,
  }
  archive.entry({ name: 'baize-backup.json' }, JSON.stringify({ ...fields, ...header }))
  for (const [name, text, more] of entries) archive.entry({ name: `data/${name}`, ...more }, text)
  archive.entry(
    { name: 'sha256.json' },
    JSON.stringify(Object.fromEntries(checksums.map(([name, text]) => [name, sha256(text)]))),
  )
  archive.finalize()
  return gzipSync(await buffer(archive))
}

describe('nothing changes for a backup that', () => {
  const GOOD = ['settings.json', '{}']
  async function refusal(bytes) {
    const [folder, path] = [folderOf(PRESENT), join(folderOf({ file: bytes }), 'file')]
    const error = await stageBackup(folder, path).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(InputError)
    expect(finishRestore(folder)).toBeNull()
    expect(filesIn(folder)).toEqual(PRESENT)
    return error.message
  }

  test.each([
    ['is empty', async () => '', /not a Baize backup/],
    ['is some other file', async () => gzipSync('words '.repeat(500)), /not a Baize backup/],
    ['is newer', () => archiveOf([GOOD], { version: 2, files: 'many' }), /newer Baize/],
    ['says it is too large', () => archiveOf([GOOD], { bytes: 1e12 }), /too large/],
    ['is larger than it says', () => archiveOf([['settings.json', ' '.repeat(17e6)]]), /more than it says/],
    [
      'has a changed file',
      () => archiveOf([GOOD], {}, [['settings.json', '[]']]),
      /settings.json is not as it was saved/,
    ],
    ['lacks a file', () => archiveOf([], { files: 1 }, [GOOD]), /damaged/],
    ['has a file twice', () => archiveOf([GOOD, GOOD]), /one file too many/],
    ['has a link', () => archiveOf([['matches/a', '', { type: 'symlink', linkname: 'b' }]]), /does not restore/],
    ...['../out', 'matches/../../out', 'matches/..\\..\\out', '/matches/a', 'pin.json', 'settings.json/a'].map(
      (name) => [`names ${name}`, () => archiveOf([GOOD, [name, 'x']]), /does not restore/],
    ),
  ])('%s', async (_name, make, message) => expect(await refusal(await make())).toMatch(message))

  /** Some flips only point a back-reference at other bytes that are the same, and harm nothing. The next byte is taken then. */
  function withWrongBit(bytes, at) {
    const flipped = bytes.with(at, bytes[at] ^ 4)
    try {
      return gunzipSync(flipped).equals(gunzipSync(bytes)) ? withWrongBit(bytes, at + 1) : flipped
    } catch {
      return flipped
    }
  }

  test('is cut short or has a wrong bit, anywhere', async () => {
    const bytes = fs.readFileSync(await backUp())
    // The first ten bytes are gzip's own header, most of which means nothing.
    for (const at of [
      ...Array.from({ length: 12 }, (_, part) => 10 + Math.floor((part * bytes.length) / 13)),
      bytes.length - 6,
    ]) {
      expect(await refusal(bytes.subarray(0, at))).toMatch(/damaged/)
      expect(await refusal(withWrongBit(bytes, at))).toMatch(/damaged|does not restore/)
    }
    expect(await refusal(gzipSync(gunzipSync(bytes).subarray(0, 2048)))).toMatch(/damaged/)
  })
})
