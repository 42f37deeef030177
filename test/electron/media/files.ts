import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { RgbReader } from '../../../vision/detect/rgb'

const folder = mkdtempSync(join(tmpdir(), 'baize-media-'))
afterAll(() => rmSync(folder, { recursive: true }))

export function ffmpeg(name, options) {
  execFileSync('ffmpeg', ['-v', 'error', ...options.split(' '), `file:${name}`], { cwd: folder })
  return join(folder, name)
}

export function altered(file, name, alter) {
  writeFileSync(join(folder, name), alter(readFileSync(file)))
  return join(folder, name)
}

/** Red, brown, blue and cloth, one to each quarter of a 256 by 144 card, so that every turn and flip differs. */
const QUARTERS = [
  [190, 30, 35],
  [130, 80, 40],
  [30, 70, 180],
  [40, 130, 70],
]
const quarterAt = (i) => QUARTERS[Number(i % 256 >= 128) + 2 * Number(i >= 256 * 72)]
const pixels = Array.from({ length: 256 * 144 }, (_, i) => quarterAt(i)).flat()
writeFileSync(join(folder, 'card.ppm'), Buffer.concat([Buffer.from('P6 256 144 255\n'), Buffer.from(pixels)]))

/** The most that any channel of a quarter differs from the card, as vision reads it. */
export function errorFromCard(frame) {
  if (frame.width !== 256 || frame.height !== 144) return Infinity
  const reader = new RgbReader(frame)
  return Math.max(
    ...QUARTERS.flatMap(([red, green, blue], i) => {
      reader.read(64 + 128 * (i % 2), 36 + 72 * (i >> 1))
      return [reader.red - red, reader.green - green, reader.blue - blue].map(Math.abs)
    }),
  )
}
