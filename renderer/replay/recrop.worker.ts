// Crops a clip of the camera's whole picture, apart from the page.
import { expose } from 'comlink'
import { BlobSource, Input, MP4, VideoSampleSink } from 'mediabunny'
import { frameBytes } from '../../vision/frame'
import type { Rig } from '../../vision/rig'
import { encodingOf, FramePacker } from '../pipeline/pack-frame'
import { Recording } from './recording'
import type { RecordedClip } from './replay'

/** Null if it cannot be decoded. */
async function recrop(rig: Rig, from: number, video: Blob): Promise<RecordedClip | null> {
  const packer = new FramePacker()
  let recording: Recording | undefined
  try {
    const track = await new Input({ source: new BlobSource(video), formats: [MP4] }).getPrimaryVideoTrack()
    if (!track) return null
    const encoding = encodingOf(await track.getColorSpace())
    for await (const sample of new VideoSampleSink(track).samples()) {
      const picture = sample.toVideoFrame()
      const format = packer.formatOf(picture, encoding)
      const buffer = new ArrayBuffer(frameBytes(format))
      const still = { type: 'frame', buffer, format, rig, t: from + sample.timestamp } as const
      sample.close()
      await packer.pack(picture, format, new Uint8Array(buffer)).finally(() => picture.close())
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
