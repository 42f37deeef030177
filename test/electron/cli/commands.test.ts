import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { readPicture } from '../../../electron/media/picture'
import { wholeLength } from '../../../electron/media/video'
import { AS_SPARSE_HLG, convert, drawFootage, withoutPacket } from '../../e2e/footage'

const folder = mkdtempSync(join(tmpdir(), 'baize-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))
const { video, rig } = await drawFootage(folder)
const path = (name) => join(folder, name)
const still = (name, ...options) =>
  convert(video, path(name), '-frames:v', '1', '-q:v', '2', '-update', '1', ...options)
const remade = (name, ...options) => convert(video, path(name), '-preset', 'ultrafast', '-crf', '18', ...options)
const picture = still('table.jpg')

function saved(name, contents) {
  writeFileSync(path(name), contents)
  return path(name)
}

function baize(args, input) {
  return spawnSync(process.execPath, ['bin/baize.js', ...args], { encoding: 'utf8', input })
}

function linesOf({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0)
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
}

const lines = (args, input) => linesOf(baize([...args, '--json'], input))

const POT = [
  { type: 'contact', balls: ['white', 'red'] },
  { type: 'pot', ball: 'red', pocket: 'middle-left' },
]

describe('detect', () => {
  test('gives a line for each picture, whatever its format, name or resolution', () => {
    const files = [picture, still('-100% "ours" %d.png'), still('large.bmp', '-s', '1920x1080')]
    const found = lines(['detect', ...files, '--rig', rig])
    expect(found.map(({ file }) => file)).toEqual(files)
    for (const { balls } of found) {
      expect(balls.map(({ colour }) => colour).join(' ')).toBe('white red red yellow green brown blue pink black')
      expect(Math.hypot(balls[0].x, balls[0].y - 200)).toBeLessThan(3)
    }
    expect(found[2].balls[0].u).toBeCloseTo(1.5 * found[0].balls[0].u, -0.5)
  })

  test('speaks to a person without --json, and reads a rig saved as UTF-16', () => {
    const wide = saved('wide.json', Buffer.from(`\uFEFF${readFileSync(rig, 'utf8')}`, 'utf16le'))
    expect(baize(['detect', picture, '--rig', wide]).stdout).toMatch(
      /table\.jpg: 9 balls\n {2}white +x +-?\d mm +y +\d{3} mm\n/,
    )
  })
})

describe('track and referee', () => {
  let run
  // In one run, since warming vision up costs more than tracking a video.
  beforeAll(() => {
    const sideways = remade('sideways.mp4', '-vf', 'transpose=clock')
    const videos = [
      video,
      remade('uneven.mkv', '-vf', "select='gt(t,1.6)+not(mod(n,10))'", '-vsync', 'vfr'),
      convert(sideways, path('turned.mp4'), '-c', 'copy', '-metadata:s:v', 'rotate=90'),
      remade('hdr.mp4', ...AS_SPARSE_HLG),
      saved('lost.ts', withoutPacket(readFileSync(remade('whole.ts', '-g', '15')), 0.1)),
    ]
    run = baize(['track', ...videos, '--rig', rig, '--json'])
    expect([...new Set(linesOf(run).map(({ file }) => file))]).toEqual(videos)
  }, 600_000)
  const trackedIn = (name) => linesOf(run).filter(({ file }) => file === name)

  test('report the stroke, score it, and agree with judge', () => {
    const tracked = trackedIn(video)
    expect(tracked).toMatchObject([{ type: 'stroke', file: video, settled: true, events: POT, doubts: [] }])
    const script = [{ type: 'start', game: 'international' }, ...tracked].map((line) => JSON.stringify(line)).join('\n')
    expect(lines(['judge', '-'], script).at(-1).scores).toEqual([1, 0])
    expect(lines(['referee', video, '--rig', rig, '--game', 'International'])).toMatchObject([
      { scores: [1, 0], striker: 0, foul: null },
    ])
  })

  test('--on says what the video begins with', () => {
    expect(lines(['referee', video, '--rig', rig, '--on', 'Colour'])).toMatchObject([{ scores: [0, 7] }])
  })

  test('say when the lamp goes off, which judge passes over', () => {
    const dark = remade('dark.mp4', '-t', '2', '-vf', "drawbox=color=black:thickness=fill:enable='gt(t,0.5)'")
    const tracked = lines(['track', dark, '--rig', rig])
    const text = expect.stringContaining('The table light is off.')
    expect(tracked).toEqual([{ type: 'trouble', file: dark, t: expect.any(Number), cause: 'dark', text }])
    const script = [{ type: 'start', game: 'six-red' }, ...tracked].map((line) => JSON.stringify(line)).join('\n')
    expect(lines(['judge', '-'], script)).toHaveLength(1)
    expect(baize(['referee', dark, '--rig', rig])).toMatchObject({ status: 0, stdout: '', stderr: text })
  })

  test('a variable frame rate keeps its true times, and a rotated video is turned upright', () => {
    const sameStroke = [{ start: expect.closeTo(trackedIn(video)[0].start, 1), events: POT }]
    expect(trackedIn(path('uneven.mkv'))).toMatchObject(sameStroke)
    expect(trackedIn(path('turned.mp4'))).toMatchObject(sameStroke)
  })

  test("a phone's HDR video gives the same stroke, and a lost packet gives it with a warning", () => {
    expect(trackedIn(path('hdr.mp4'))).toMatchObject([{ events: POT }])
    expect(trackedIn(path('lost.ts'))).toMatchObject([{ events: POT }])
    expect(run.stderr).toMatch(/lost\.ts: warning: part of the video is damaged at 0\.\d s/)
    expect(run.stderr).not.toContain('hdr.mp4: warning')
  })

  test('--overlay writes a video as long as the first, with marks on it', async () => {
    expect(baize(['track', video, '--rig', rig, '--overlay', path('seen.mp4')]).stdout).toContain(
      'red drops in the middle-left pocket',
    )
    expect(await readPicture(path('seen.mp4'))).toMatchObject({ width: 1280, height: 720 })
    expect(await wholeLength(path('seen.mp4'))).toBeCloseTo(await wholeLength(video), 1)
    const captionOf = (file) =>
      readFileSync(
        convert(file, `${file}.gray`, '-vf', 'crop=120:24:10:4,format=gray', '-frames:v', '1', '-f', 'rawvideo'),
      )
    expect(Math.max(...captionOf(path('seen.mp4')))).toBeGreaterThan(Math.max(...captionOf(video)) + 40)
  })
})

describe('bad input gets exit 2 and one line with the cause', () => {
  const half = (file) => readFileSync(file).subarray(0, readFileSync(file).length / 2)
  const detect = (file) => ['detect', file, '--rig', rig]
  const track = (file, ...more) => ['track', file, '--rig', rig, ...more]

  test.each([
    ['a missing video', () => track(path('none.mp4')), /none\.mp4: no such file/],
    ['a folder', () => track(folder), /a folder, not a file/],
    ['an empty file', () => track(saved('empty.mp4', '')), /empty\.mp4: the file is empty/],
    ['a video cut short', () => track(saved('cut.mp4', half(video))), /cut\.mp4: the video is truncated/],
    [
      'a video with no index',
      () => track(saved('raw.mp4', half(remade('late.mp4', '-t', '1')))),
      /raw\.mp4: the video is truncated/,
    ],
    ['a picture for a video', () => track(picture), /a still picture, not a video/],
    ['text for a picture', () => detect(saved('notes.jpg', 'not a picture\n'.repeat(99))), /notes\.jpg: not a picture/],
    ['a text file', () => detect(saved('notes.txt', 'not a picture\n'.repeat(999))), /notes\.txt: not a picture/],
    ['half a JPEG', () => detect(saved('cut.jpg', half(picture))), /cut\.jpg: the picture is truncated/],
    ['a greyscale picture', () => detect(still('grey.png', '-pix_fmt', 'gray')), /grey\.png: the picture is greyscale/],
    [
      'a colour file with no colour',
      () => detect(still('drab.jpg', '-vf', 'hue=s=0')),
      /drab\.jpg: the picture is greyscale/,
    ],
    [
      'a video with no colour',
      () => track(remade('drab.mp4', '-t', '1', '-vf', 'hue=s=0')),
      /drab\.mp4: the picture is greyscale/,
    ],
    ['a picture too large', () => detect(still('huge.png', '-s', '9000x64')), /9000x64, over the limit/],
    [
      'a rig for another shape',
      () => detect(still('square.jpg', '-s', '720x720')),
      /720x720, but the rig was made for another shape/,
    ],
    [
      'a broken rig',
      () => ['detect', picture, '--rig', saved('bad.json', '{"version": 1,\n')],
      /bad\.json: the rig is not valid JSON/,
    ],
    ['no rig', () => ['detect', picture], /--rig/],
    ['an unknown ball on', () => ['referee', video, '--rig', rig, '--on', 'white'], /--on.*one of red, colour, yellow/],
    ['a ball on for the demo', () => ['referee', '--demo', '--on', 'red'], /--demo.*cannot be used with.*--on/],
    ['an unknown game', () => ['referee', video, '--rig', rig, '--game', 'pool'], /unknown game "pool"/],
    ['an unknown command', () => ['trak'], /unknown command 'trak'/],
    ['an overlay over its own video', () => track(video, '--overlay', video), /would overwrite/],
    [
      'an overlay that cannot be written',
      () => track(video, '--overlay', path('no/such.mp4')),
      /cannot write .*such\.mp4/,
    ],
  ])('%s', (_, args, cause) => {
    const { status, stderr } = baize(args())
    // A busy machine may report progress first.
    const complaints = stderr
      .trimEnd()
      .split('\n')
      .filter((line) => !/\d:\d\d of \d/.test(line))
    expect(complaints).toEqual([expect.stringMatching(cause)])
    expect(status).toBe(2)
  })
})
