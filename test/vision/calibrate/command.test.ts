import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { parseRig } from '../../../vision/rig-file'
import { convert } from '../../e2e/footage'
import { draw, inAMirror, limb, overhead, racked, worstCornerMm } from './pictures'

const folder = mkdtempSync(join(tmpdir(), 'baize-calibrate-'))
afterAll(() => rmSync(folder, { recursive: true }))
const baize = (...args) => spawnSync(process.execPath, ['bin/baize.js', 'calibrate', ...args], { encoding: 'utf8' })

/** One frame a second. */
function saved(name, frames, ...options) {
  const raw = join(folder, `${name}.y4m`)
  const parts = frames.flatMap(({ luma, cb, cr }) => [Buffer.from('FRAME\n'), luma, cb, cr])
  writeFileSync(raw, Buffer.concat([Buffer.from('YUV4MPEG2 W1280 H720 F1:1 C420jpeg\n'), ...parts]))
  return convert(raw, join(folder, name), ...options)
}

const RIG = overhead({ k1: -0.045 })
const clear = draw(RIG)

test('a picture gives an indented rig for a full-size table, with k1 to three places', () => {
  const { status, stdout } = baize(saved('table.jpg', [clear], '-q:v', '2'))
  expect(status).toBe(0)
  expect(stdout).toMatch(/^{\n {2}"version": 1,/)
  const found = parseRig(stdout)
  expect(found.table).toEqual(RIG.table)
  expect(worstCornerMm(RIG, found)).toBeLessThan(6)
  expect(Math.abs(found.camera.k1 - RIG.camera.k1)).toBeLessThan(0.004)
})

test('a video is read past a player who hides an end at first, and --json gives one line', () => {
  const balls = racked(RIG).filter(({ colour }) => colour !== 'green')
  const covered = draw(RIG, { balls, limbs: [limb([1700, -900, 150], [1700, 900, 150], 170)] })
  const open = draw(RIG, { balls })
  const video = saved('player.mp4', [covered, covered, covered, covered, open], '-preset', 'ultrafast', '-crf', '18')
  const { stdout, stderr } = baize(video, '--table', '3569 X 1778', '--ball', '52,4', '--json')
  expect(stderr).toMatch(/warning: with the yellow or green off its spot, a mirrored picture cannot be told/)
  expect(stdout.trimEnd().split('\n')).toHaveLength(1)
  expect(parseRig(stdout).table.ballDiameter).toBe(52.4)
  expect(worstCornerMm(RIG, parseRig(stdout))).toBeLessThan(6)
})

test('a picture that may be mirrored is refused until it is said which', () => {
  const flipped = saved('flipped.png', [clear], '-vf', 'hflip')
  expect(baize(flipped)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/--mirrored yes if/) })
  const { stdout, stderr } = baize(flipped, '--mirrored', 'yes')
  expect([worstCornerMm(inAMirror(RIG), parseRig(stdout)) < 6, stderr]).toEqual([true, ''])
})

test('a refusal names the file and prints no rig', () => {
  const cut = saved('cut.png', [clear], '-vf', 'crop=1040:720:0:0')
  expect(baize(cut)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: `baize: ${cut}: the black end is out of the picture\n`,
  })
})

test.each([
  [['--table', 'big'], '--table must be a length and a width in millimetres, such as 3569x1778, not "big"'],
  [['--table', '12x6'], '--table: the length must be at least 800 mm'],
  [['--table', '1778x2400'], '--table: the length must be greater than the width'],
  [['--ball', ''], '--ball must be a diameter in millimetres, such as 52.5, not ""'],
  [['--ball', '2.06'], '--ball must be at least 25 mm'],
  [[], 'missing.jpg: no such file'],
])('%j is refused in one line', (options, message) => {
  expect(baize('missing.jpg', ...options)).toMatchObject({ status: 2, stdout: '', stderr: `baize: ${message}\n` })
})
