// Crops a clip of the camera's whole picture, apart from the page.
import { expose } from 'comlink'
import { BlobSource, Input, MP4, VideoSampleSink, type VideoSample } from 'mediabunny'
import { frameBytes, type ColourEncoding } from '../../vision/frame'
import type { Rig } from '../../vision/rig'
import { encodingOf, FramePacker } from '../pipeline/pack-frame'
import { Recording } from './recording'
import type { RecordedClip } from './replay'
import type { Still } from './tap'

const packer = new FramePacker()

async function pixelsOf(sample: VideoSample, encoding: ColourEncoding): Promise<Pick<Still, 'buffer' | 'format'>> {
  const picture = sample.toVideoFrame()
  try {
    const format = packer.formatOf(picture, encoding)
    const buffer = new ArrayBuffer(frameBytes(format))
    await packer.pack(picture, format, new Uint8Array(buffer))
    return { buffer, format }
  } finally {
    picture.close()
  }
}

/** Null if it cannot be decoded. */
async function recrop(rig: Rig, from: number, video: Blob): Promise<RecordedClip | null> {
  let recording: Recording | undefined
  try {
    const track = await new Input({ source: new BlobSource(video), formats: [MP4] }).getPrimaryVideoTrack()
    if (!track) return null
    const encoding = encodingOf(await track.getColorSpace())
    for await (const sample of new VideoSampleSink(track).samples()) {
      const t = from + sample.timestamp
      const pixels = await pixelsOf(sample, encoding).finally(() => sample.close())
      const still = { type: 'frame', ...pixels, rig, t } as const
      await (recording ??= new Recording(still)).add(still)
    }
    return (await recording?.finish()) ?? null
  } catch (error) {
    console.warn(error)
    recording?.cancel()
    return null
  }
}

export type Recrop = typeof recrop
expose(recrop)
