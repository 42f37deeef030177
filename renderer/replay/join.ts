// One video from several replays.
import { BufferSource, BufferTarget, EncodedPacketSink, EncodedVideoPacketSource, Input, MP4 } from 'mediabunny'
import { Mp4OutputFormat, Output, VideoSampleSink, type InputVideoTrack } from 'mediabunny'
import { InputError } from '../../rules/input-error'
import { videoSource } from './recording'

/** A clip does not say how long its last frame lasts. */
const LAST_FRAME_S = 1 / 30

async function trackOf(clip: Uint8Array): Promise<{ track: InputVideoTrack; config: VideoDecoderConfig }> {
  const input = new Input({ source: new BufferSource(clip), formats: [MP4] })
  const track = await input.getPrimaryVideoTrack().catch(() => null)
  const config = await track?.getDecoderConfig()
  if (!track || !config) throw new InputError('A replay of this break is damaged.')
  return { track, config }
}

const settingsOf = ({ codec, description }: VideoDecoderConfig): string => `${codec} ${String(description)}`

async function copy(
  output: Output,
  tracks: readonly InputVideoTrack[],
  decoderConfig: VideoDecoderConfig,
): Promise<void> {
  const source = new EncodedVideoPacketSource('avc')
  output.addVideoTrack(source)
  await output.start()
  let end = 0
  for (const track of tracks) {
    const offset = end - (await track.getFirstTimestamp())
    for await (const packet of new EncodedPacketSink(track).packets()) {
      const timestamp = packet.timestamp + offset
      await source.add(packet.clone({ timestamp }), { decoderConfig })
      end = Math.max(end, timestamp + LAST_FRAME_S)
    }
  }
}

async function encodeAgain(output: Output, tracks: readonly InputVideoTrack[]): Promise<void> {
  const source = videoSource({ width: tracks[0].codedWidth, height: tracks[0].codedHeight })
  output.addVideoTrack(source)
  await output.start()
  let end = 0
  for (const track of tracks) {
    const offset = end - (await track.getFirstTimestamp())
    for await (const sample of new VideoSampleSink(track).samples()) {
      sample.setTimestamp(sample.timestamp + offset)
      end = sample.timestamp + LAST_FRAME_S
      await source.add(sample).finally(() => sample.close())
    }
  }
}

/** The clips are copied as they are, unless the camera was moved between them and they differ in size. */
export async function joinClips(clips: readonly Uint8Array[]): Promise<Uint8Array<ArrayBuffer>> {
  const opened = await Promise.all(clips.map(trackOf))
  const tracks = opened.map(({ track }) => track)
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() })
  const isUniform = new Set(opened.map(({ config }) => settingsOf(config))).size === 1
  await (isUniform ? copy(output, tracks, opened[0].config) : encodeAgain(output, tracks))
  await output.finalize()
  return new Uint8Array(output.target.buffer ?? new ArrayBuffer(0))
}
