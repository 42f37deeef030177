import { expect, onTestFinished, test, vi } from 'vitest'
import { FrameQueue } from '../../../renderer/pipeline/frame-queue'
import { Pacer } from '../../../renderer/pipeline/pacer'
import { cameraEncoding, FramePacker } from '../../../renderer/pipeline/pack-frame'
import { RateMeter } from '../../../renderer/pipeline/rate-meter'
import { DEFAULT_ENCODING, frameBytes } from '../../../vision/frame'

const FORMAT = { width: 4, height: 2, chromaShift: 1, encoding: DEFAULT_ENCODING }
const UNSTATED = { matrix: null, fullRange: null }
const LUMA = [1, 2, 3, 4, 5, 6, 7, 8]

async function packed(format, data, visibleRect = FORMAT) {
  const packer = new FramePacker()
  const copyTo = async (bytes) => (format ? bytes.set(data) : Promise.reject(new Error('not supported')))
  const picture = { format, visibleRect, copyTo }
  const result = packer.formatOf(picture, DEFAULT_ENCODING)
  const bytes = new Uint8Array(frameBytes(result))
  await packer.pack(picture, result, bytes)
  return { ...result, bytes: [...bytes] }
}

test.each([
  ['I420', [10, 11, 20, 21]],
  ['NV12', [10, 20, 11, 21]],
  ['I422', [10, 11, 12, 13, 20, 21, 22, 23]],
])('%s packs as planar 4:2:0', async (format, chroma) => {
  expect(await packed(format, [...LUMA, ...chroma])).toEqual({ ...FORMAT, bytes: [...LUMA, 10, 11, 20, 21] })
})

test("RGB packs as JPEG's YCbCr, with no overflow at the primaries", async () => {
  const redBlueWhite = [255, 0, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255]
  expect(await packed('BGRA', redBlueWhite, { width: 3, height: 1 })).toMatchObject({
    chromaShift: 0,
    encoding: { matrix: 'bt601', fullRange: true },
    bytes: [76, 29, 255, 85, 255, 128, 255, 107, 128],
  })
})

test.each([null, 'I420P10'])('a frame whose format is %s is read from a canvas', async (format) => {
  let drawn
  const context = {
    drawImage: (picture) => (drawn = picture),
    getImageData: () => ({ data: drawn && [255, 0, 0, 255] }),
  }
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => context
    },
  )
  onTestFinished(() => vi.unstubAllGlobals())
  expect(await packed(format, [], { width: 1, height: 1 })).toMatchObject({ chromaShift: 0, bytes: [76, 85, 255] })
})

test.each([
  ['Motion JPEG, which states nothing', 'I420', [1280, 720], UNSTATED, 'bt601', true],
  ['a small picture, which comes uncompressed', 'I420', [640, 480], UNSTATED, 'bt601', false],
  ['NV12, which is no JPEG', 'NV12', [1280, 720], UNSTATED, 'bt601', false],
  ['a picture that states it', 'I420', [1280, 720], { matrix: 'bt709', fullRange: false }, 'bt709', false],
])('the colour range of %s', (_, format, [width, height], colorSpace, matrix, fullRange) => {
  const encoding = cameraEncoding({ format, visibleRect: { width, height }, colorSpace })
  expect(encoding).toEqual({ matrix, fullRange })
})

function queueOf(capacity) {
  const sent = []
  const port = { postMessage: (message) => sent.push(message) }
  return { queue: new FrameQueue(port, capacity), sent, giveBack: (i) => port.onmessage({ data: sent[i].buffer }) }
}

test('a camera drops and counts frames while vision is behind, then reuses its buffers', async () => {
  const { queue, sent, giveBack } = queueOf(2)
  for (const t of [0, 1, 2, 3]) await queue.offer(FORMAT, t, async () => {})
  giveBack(0)
  await queue.offer(FORMAT, 4, async () => {})
  expect(sent.map(({ t, dropped }) => `${t}:${dropped}`)).toEqual(['0:0', '1:0', '4:2'])
  expect(sent[2].buffer).toBe(sent[0].buffer)
})

test('a file waits for vision and loses nothing', async () => {
  const { queue, sent, giveBack } = queueOf(2)
  for (const t of [0, 1]) await queue.put(FORMAT, t, () => {})
  const third = queue.put(FORMAT, 2, () => {})
  await new Promise(setImmediate)
  expect(sent).toHaveLength(2)
  giveBack(0)
  await third
  expect(sent.map(({ t }) => t)).toEqual([0, 1, 2])
})

test('the pacer keeps to the clock at any speed, and does not race after a stall', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const pacer = new Pacer()
  const waitFor = async (t, speed) => {
    const start = performance.now()
    await Promise.all([pacer.until(t, speed), vi.runAllTimersAsync()])
    return performance.now() - start
  }
  expect([await waitFor(0, 1), await waitFor(1, 1), await waitFor(2, 4)]).toEqual([0, 1000, 250])
  vi.advanceTimersByTime(60_000)
  expect([await waitFor(3, 1), await waitFor(4, 1)]).toEqual([0, 800])
})

test('the frame rate is counted, not assumed', () => {
  const meter = new RateMeter()
  for (let ms = 0; ms <= 1000; ms += 40) meter.tick(ms)
  expect(meter.perSecond).toBe(25)
})
