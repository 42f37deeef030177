import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readVideo, Video, wholeLength } from '../../../electron/media/video'
import { AS_HLG, withoutPacket } from '../../e2e/footage'
import { altered, errorFromCard, ffmpeg } from './files'

const FRAMES = 30

const film = (name, options = '-c:v libx264', size = '256x144') =>
  ffmpeg(name, `-f lavfi -i testsrc2=s=${size}:r=30000/1001:d=1 ${options}`)
const card = (name, options) => ffmpeg(name, `-r 30 -loop 1 -i card.ppm -frames:v 8 ${options}`)

const cut = (bytes) => bytes.subarray(0, Math.floor(0.8 * bytes.length))
const scratched = (bytes) => bytes.fill(0x55, bytes.length >> 1, (bytes.length >> 1) + 2000)
const plain = film('plain.mp4', '-movflags +faststart')

const md5 = ({ luma, cb, cr }) => createHash('md5').update(luma).update(cb).update(cr).digest('hex')

async function read(file, look = (frame) => ({ t: frame.t, pixels: md5(frame) })) {
  const [frames, warnings] = [[], []]
  const video = await Video.open(file, { warn: (warning) => warnings.push(warning) })
  try {
    for await (const frame of video.frames()) frames.push(look(frame))
  } finally {
    video.close()
  }
  return { frames, warnings }
}

/** What the ffmpeg program decodes. */
function reference(file) {
  const copy = altered(file, 'reference', (bytes) => bytes)
  const options = `-y -i ${copy} -map 0:v -vsync passthrough -enc_time_base 1/1000000 -f framemd5`
  const lines = readFileSync(ffmpeg('reference.txt', options), 'utf8').match(/^0,.*/gm)
  const fields = lines.map((line) => line.split(/, */))
  return fields.map(([, , at, , , pixels]) => ({ t: expect.closeTo((at - fields[0][2]) / 1e6, 5), pixels }))
}

describe("ordinary video has the ffmpeg program's pixels and times", () => {
  test.each([
    ['H.264 with B-frames', () => plain],
    ['HEVC', () => film('phone.mp4', '-c:v libx265 -preset ultrafast -x265-params log-level=none')],
    ['MPEG-TS', () => film('stream.ts')],
    ['a name like an address or a pattern', () => altered(plain, 'pipe:0 -é %d.mp4', (bytes) => bytes)],
    ['a variable rate', () => film('uneven.mkv', '-vf select=gt(t\\,0.5)+not(mod(n\\,4))')],
    [
      'odd sides, whose rows the decoder pads',
      () => film('odd.webm', '-vf scale=251:143,setsar=1 -c:v libvpx -deadline realtime'),
    ],
    ['full range', () => film('full.mov', '-c:v mjpeg -pix_fmt yuvj420p')],
    [
      'sound first and a late start',
      () => film('late.mov', '-f lavfi -i sine=d=1 -map 1 -map 0 -output_ts_offset 7.0123'),
    ],
    ['a start trimmed with no encoding', () => ffmpeg('trimmed.mp4', '-ss 0.3 -i plain.mp4 -c copy')],
  ])('%s', async (_, make) => {
    const file = make()
    const frames = reference(file)
    expect(frames.length).toBeGreaterThan(FRAMES / 2)
    expect(await read(file)).toEqual({ frames, warnings: [] })
    expect(await wholeLength(file)).toBeGreaterThan(0.6)
  })
})

/** Writes the track header's matrix, since each release of ffmpeg has its own option for that. */
const shownBy = (a, b, c, d) => (bytes) => {
  const matrix = bytes.indexOf('tkhd') + 44
  ;[a, b, 0, c, d].forEach((value, i) => bytes.writeInt32BE(value * 0x10000, matrix + 4 * i))
  return bytes
}
const turned = (name, filter, matrix) => altered(card(name, `-vf ${filter} -pix_fmt yuv420p`), name, shownBy(...matrix))
const hdr = (name, transfer) => card(name, AS_HLG.join(' ').replaceAll('arib-std-b67', transfer))
const AS_709 = '-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p'

describe('any other comes upright, with square pixels and its true colours', () => {
  test.each([
    ['BT.709', 4, () => card('709.mp4', AS_709)],
    ['4:2:2', 4, () => card('422.mp4', '-pix_fmt yuv422p')],
    ['10 bits', 4, () => card('deep.mp4', '-pix_fmt yuv420p10le')],
    ['RGB', 4, () => card('rgb.mkv', '-c:v ffv1')],
    // Read as they stand, these two are out by over 40 levels.
    ['HLG', 8, () => hdr('hlg.mp4', 'arib-std-b67')],
    ['PQ', 8, () => hdr('pq.mp4', 'smpte2084')],
    ['wide pixels', 4, () => card('wide.mp4', '-s 192x144 -aspect 16:9 -pix_fmt yuv420p')],
    ['tall pixels', 4, () => card('tall.mp4', '-s 256x108 -aspect 16:9 -pix_fmt yuv420p')],
    ['raw Motion JPEG', 4, () => card('camera.mjpeg', '-q:v 2 -pix_fmt yuvj422p')],
    ['upside down', 4, () => turned('180.mp4', 'hflip,vflip', [-1, 0, 0, -1])],
    ['on its side', 4, () => turned('90.mp4', 'transpose=cclock', [0, 1, -1, 0])],
    ['on its other side', 4, () => turned('270.mp4', 'transpose=clock', [0, -1, 1, 0])],
    ['mirrored', 4, () => turned('mirror.mp4', 'hflip', [-1, 0, 0, 1])],
  ])('%s', async (_, levels, make) => {
    const { frames, warnings } = await read(make(), (frame) => [frame.t, errorFromCard(frame)])
    expect(frames.map(([t]) => Math.round(t * 1000))).toEqual([0, 33, 67, 100, 133, 167, 200, 233])
    expect(Math.max(...frames.map(([, error]) => error))).toBeLessThan(levels)
    expect(warnings).toEqual([])
  })

  test('two recordings joined keep the first size, and their times go on', async () => {
    const second = readFileSync(film('b.ts', '-c:v libx264', '128x72'))
    const joined = altered(film('a.ts'), 'joined.ts', (first) => Buffer.concat([first, second]))
    const { frames } = await read(joined, ({ t, width }) => ({ t, width }))
    expect(frames).toEqual(
      Array.from({ length: 2 * FRAMES }, (_, i) => ({ t: expect.closeTo((i * 1001) / 30000, 3), width: 256 })),
    )
  })
})

describe('damage', () => {
  test.each([
    ['an MP4', () => altered(plain, 'cut.mp4', cut)],
    ['a Matroska file', () => altered(film('whole.mkv', '-t 3 -vf loop=3:30'), 'cut.mkv', cut)],
  ])('%s cut short is refused, by a look at its end or by reading it', async (_, make) => {
    const file = make()
    await expect(wholeLength(file)).rejects.toThrow('the video is truncated or damaged: its end is missing')
    await expect(read(file)).rejects.toThrow(/truncated or damaged: it cannot be read past \d\.\d s/)
  })

  const whole = film('whole.ts', '-c:v libx264 -g 10')
  test.each([
    ['a scratch', () => altered(plain, 'scratched.mp4', scratched)],
    ['a lost packet', () => altered(whole, 'lost.ts', (bytes) => withoutPacket(bytes, 0.5))],
    ['a packet lost from the first picture', () => altered(whole, 'early.ts', (bytes) => withoutPacket(bytes, 0.03))],
  ])('%s is read past, with one warning', async (_, make) => {
    const { frames, warnings } = await read(make())
    expect(frames.at(-1).t).toBeCloseTo(29 / 30, 1)
    expect(warnings).toEqual([expect.stringMatching(/^part of the video is damaged at 0\.\d s/)])
  })
})

test('drawing on a frame that was read spoils no later one', async () => {
  const frames = []
  for await (const frame of readVideo(plain)) {
    frames.push({ t: frame.t, pixels: md5(frame) })
    frame.luma.fill(0)
  }
  expect(frames).toEqual(reference(plain))
})

test.runIf(process.platform === 'linux')('a reader that stops early, or is refused, leaves no file open', async () => {
  const openFiles = () => readdirSync('/proc/self/fd').length
  const still = card('still.png', '-frames:v 1')
  const before = openFiles()
  const frames = readVideo(plain)
  await frames.next()
  expect(openFiles()).toBe(before + 1)
  await frames.return()
  await expect(read(still)).rejects.toThrow('a still picture, not a video')
  expect(openFiles()).toBe(before)
})
