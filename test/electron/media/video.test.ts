import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { linkedFrames } from '../../../electron/media/libav/linked-frames'
import { pipedFrames } from '../../../electron/media/piped-frames'
import { findTool } from '../../../electron/media/tools'
import { borrowVideo, probeVideo, readVideo } from '../../../electron/media/video'

const folder = mkdtempSync(join(tmpdir(), 'baize-video-'))
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(() => vi.unstubAllEnvs())

const FRAMES = 30

function ffmpeg(name, options) {
  execFileSync(findTool('ffmpeg'), ['-v', 'error', ...options.split(' '), `file:${name}`], { cwd: folder })
  return join(folder, name)
}

const film = (name, options = '-c:v libx264', size = '256x144') =>
  ffmpeg(name, `-f lavfi -i testsrc2=s=${size}:r=30000/1001:d=1 ${options}`)

function altered(file, name, alter) {
  writeFileSync(join(folder, name), alter(readFileSync(file)))
  return join(folder, name)
}

const cut = (bytes) => bytes.subarray(0, Math.floor(0.8 * bytes.length))
const scratched = (bytes) => bytes.fill(0x55, bytes.length >> 1, (bytes.length >> 1) + 2000)
const plain = film('plain.mp4', '-movflags +faststart')

function digest({ luma, cb, cr, ...rest }) {
  return { ...rest, pixels: createHash('md5').update(luma).update(cb).update(cr).digest('hex') }
}

async function all(generator) {
  const frames = []
  for (let step = await generator.next(); ; step = await generator.next()) {
    if (step.done) return { frames, ending: step.value }
    frames.push(digest(step.value))
  }
}

async function borrowed(info) {
  const frames = []
  await borrowVideo(info, async (lent) => {
    for await (const frame of lent) frames.push(digest(frame))
  })
  return frames
}

const fromZero = (frames) => frames.map((frame) => ({ ...frame, t: frame.t - frames[0].t }))

// These need an ffmpeg with shared libraries, such as Debian's, which only Linux loads.
describe.runIf(process.platform === 'linux')('decoding in this process gives the frames and times of the pipe', () => {
  test.each([
    ['H.264 with B-frames', () => plain],
    ['a name like an address or a pattern', () => altered(plain, 'pipe:0 -é %d.mp4', (bytes) => bytes)],
    ['a variable rate', () => film('uneven.mkv', '-vf select=gt(t\\,0.5)+not(mod(n\\,4))')],
    ['odd sides, whose rows the decoder pads', () => film('odd.webm', '-s 251x143 -c:v libvpx -deadline realtime')],
    ['full range', () => film('full.mov', '-c:v mjpeg -pix_fmt yuvj420p')],
    [
      'sound first and a late start',
      () => film('late.mov', '-f lavfi -i sine=d=1 -map 1 -map 0 -output_ts_offset 7.0123'),
    ],
    ['a start trimmed with no encoding', () => ffmpeg('trimmed.mp4', '-ss 0.3 -i plain.mp4 -c copy')],
  ])('%s', async (_, make) => {
    const info = await probeVideo(make())
    const piped = await all(pipedFrames(info))
    expect(piped.ending).toBe('whole')
    expect(piped.frames.length).toBeGreaterThan(FRAMES / 2)
    expect(await all(linkedFrames(info))).toEqual(piped)
    expect(await borrowed(info)).toEqual(fromZero(piped.frames))
  })

  test.each([
    ['an MP4 cut short', () => altered(plain, 'cut.mp4', cut), 'damaged'],
    ['a Matroska file cut short', () => altered(film('whole.mkv'), 'cut.mkv', cut), 'damaged'],
    ['a scratch in the middle', () => altered(plain, 'scratched.mp4', scratched), 'whole'],
  ])('%s', async (_, make, ending) => {
    const info = await probeVideo(make())
    const piped = await all(pipedFrames(info))
    expect(piped.ending).toBe(ending)
    expect(await all(linkedFrames(info))).toEqual(piped)
  })

  test('a borrowed frame is not a copy, and lasts until the borrower has finished', async () => {
    await borrowVideo(await probeVideo(plain), async (frames) => {
      const buffers = new Set()
      let last, asGiven
      for await (last of frames) {
        buffers.add(last.luma.buffer)
        asGiven = digest(last)
      }
      expect(buffers.size).toBeGreaterThan(1)
      expect(buffers.size).toBeLessThan(FRAMES / 2)
      expect(digest(last)).toEqual(asGiven)
    })
  })

  test('a reader that stops early leaves no file open', async () => {
    const info = await probeVideo(plain)
    const openFiles = () => readdirSync('/proc/self/fd').length
    const before = openFiles()
    const frames = readVideo(info)
    await frames.next()
    expect(openFiles()).toBe(before + 1)
    await frames.return()
    await borrowVideo(info, (lent) => lent[Symbol.asyncIterator]().next())
    expect(openFiles()).toBe(before)
  })

  test('the pipe takes over where the picture changes size', async () => {
    const parts = [film('a.h264', '-bf 0'), film('b.h264', '-bf 0', '128x72')].map((file) => readFileSync(file))
    writeFileSync(join(folder, 'both.h264'), Buffer.concat(parts))
    const info = await probeVideo(ffmpeg('resized.mp4', '-i both.h264 -c copy'))
    const piped = await all(pipedFrames(info))
    expect(piped.frames).toHaveLength(2 * FRAMES)
    expect(await all(linkedFrames(info))).toEqual({ frames: piped.frames.slice(0, FRAMES), ending: undefined })
    expect(await borrowed(info)).toEqual(fromZero(piped.frames))
  })
})

test('drawing on a frame that was read spoils no later one', async () => {
  const frames = []
  for await (const frame of readVideo(plain)) {
    frames.push(digest(frame))
    frame.luma.fill(0)
  }
  expect(frames).toEqual(await borrowed(await probeVideo(plain)))
})

describe('only the pipe is used for', () => {
  const withBuild = async (change) => {
    const info = await probeVideo(plain)
    return { ...info, build: { ...info.build, ...change(info.build) } }
  }
  const withOwnFfmpeg = () => {
    const script = join(folder, 'ffmpeg')
    writeFileSync(script, `#!/bin/sh\nexec "${findTool('ffmpeg')}" "$@"\n`, { mode: 0o755 })
    symlinkSync(findTool('ffprobe'), join(folder, 'ffprobe'))
    vi.stubEnv('BAIZE_FFMPEG', script)
    return probeVideo(plain)
  }

  test.each([
    ['a video that is upside down', () => probeVideo(altered(plain, 'turned.mp4', upsideDown))],
    ['another pixel format', () => probeVideo(film('wide.mp4', '-pix_fmt yuv422p'))],
    ['a container whose times ffmpeg mends', () => probeVideo(film('stream.ts'))],
    ['an unknown release', () => withBuild(({ libraries }) => ({ libraries: { ...libraries, libavutil: 99 << 16 } }))],
    ['a static build', () => withBuild(() => ({ configuration: '--enable-static' }))],
    ['libraries of another build', () => withBuild(() => ({ configuration: '--enable-shared' }))],
    ['an ffmpeg from another place than its ffprobe', withOwnFfmpeg],
  ])('%s', async (_, describeVideo) => {
    const info = await describeVideo()
    // The first libraries to be loaded are remembered.
    vi.resetModules()
    const fresh = await import('../../../electron/media/libav/linked-frames')
    expect(await all(fresh.linkedFrames(info))).toEqual({ frames: [], ending: undefined })
    expect(await borrowed(info)).toHaveLength(FRAMES)
  })

  /** Negates the diagonal of the track header's matrix, since each release of ffmpeg has its own option for that. */
  function upsideDown(bytes) {
    const matrix = bytes.indexOf('tkhd') + 44
    for (const offset of [0, 16]) bytes.writeInt32BE(-0x10000, matrix + offset)
    return bytes
  }
})
