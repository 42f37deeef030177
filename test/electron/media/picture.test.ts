import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { readPicture } from '../../../electron/media/picture'
import { altered, errorFromCard, ffmpeg } from './files'

/** The card, through libheif's heif-enc, since ffmpeg writes no HEIC. */
const HEIC = join(import.meta.dirname, 'card.heic')

const card = (name, options = '-q:v 2') => ffmpeg(name, `-i card.ppm ${options}`)
const inserted = (bytes, at, ...parts) => Buffer.concat([bytes.subarray(0, at), ...parts, bytes.subarray(at)])
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')

/** EXIF with one tag, the orientation. */
const exif = (turn) => hex(`4d4d002a 00000008 0001 0112 0003 00000001 000${turn}0000 00000000`)

const WITH_EXIF = {
  jpg: (bytes, turn) => inserted(bytes, 2, hex('ffe1 0022'), Buffer.from('Exif\0\0'), exif(turn)),
  png(bytes, turn) {
    const chunk = Buffer.concat([Buffer.from('eXIf'), exif(turn)])
    return inserted(bytes, 33, hex('0000001a'), chunk, hex(crc32(chunk).toString(16).padStart(8, '0')))
  },
  webp(bytes, turn) {
    const size = Buffer.alloc(6)
    for (const side of [0, 1]) size.writeUIntLE(bytes.readUInt16LE(26 + 2 * side) - 1, 3 * side, 3)
    const extended = inserted(bytes, 12, Buffer.from('VP8X'), hex('0a000000 08000000'), size)
    const whole = Buffer.concat([extended, Buffer.from('EXIF'), hex('1a000000'), exif(turn)])
    whole.writeUInt32LE(whole.length - 8, 4)
    return whole
  },
}

/** How the card is stored under each orientation. */
const STORED = {
  2: 'hflip',
  3: 'hflip,vflip',
  4: 'vflip',
  5: 'transpose=cclock_flip',
  6: 'transpose=cclock',
  7: 'transpose=clock_flip',
  8: 'transpose=clock',
}

test.each([...Object.keys(STORED).map((turn) => ['jpg', turn]), ['png', 6], ['png', 3], ['webp', 8], ['webp', 3]])(
  'a %s with EXIF orientation %s comes upright',
  async (kind, turn) => {
    const name = `turned-${turn}.${kind}`
    const stored = card(name, `-vf ${STORED[turn]} -q:v ${kind === 'webp' ? '95 -pix_fmt yuv420p' : 2}`)
    const file = altered(stored, name, (bytes) => WITH_EXIF[kind](bytes, turn))
    expect(errorFromCard(await readPicture(file))).toBeLessThan(4)
  },
)

test.each([
  ['HEIC', () => HEIC],
  ['a JPEG named as a PNG', () => altered(card('named.jpg'), 'named.png', (bytes) => bytes)],
  ['a PNG named as a JPEG', () => altered(card('other.png'), 'other.jpg', (bytes) => bytes)],
  [
    "a JPEG with a maker's segment of two bytes",
    () => altered(card('maker.jpg'), 'maker.jpg', (bytes) => inserted(bytes, 2, hex('ffe4 0004 0000'))),
  ],
  ['a JPEG with its preview after it', () => altered(card('two.jpg'), 'two.jpg', (it) => Buffer.concat([it, it]))],
  ['16 bits', () => card('deep.png', '-pix_fmt rgb48be')],
])('%s is read in its true colours', async (_, make) => {
  expect(errorFromCard(await readPicture(make()))).toBeLessThan(4)
})

test.each(['jpg', 'png', 'webp', 'heic'])('a %s cut short is refused', async (kind) => {
  const whole = kind === 'heic' ? HEIC : card(`whole.${kind}`)
  const file = altered(whole, `cut.${kind}`, (bytes) => bytes.subarray(0, Math.floor(0.9 * bytes.length)))
  await expect(readPicture(file)).rejects.toThrow('the picture is truncated or damaged')
})
