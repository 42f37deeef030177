import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { z } from 'zod'
import { InputError } from '../../rules/input-error'
import type { ColourEncoding } from '../../vision/frame'
import { checkPictureSize, GREYSCALE } from '../../vision/picture-limits'
import { fileSize } from '../files'
import { findTool, inputArguments } from './tools'

export interface MediaInfo {
  readonly path: string
  readonly container: string
  readonly isStill: boolean
  /** As shown, after any rotation that the container asks for. */
  readonly width: number
  readonly height: number
  readonly pixelFormat: string
  readonly encoding: ColourEncoding
  readonly framesPerSecond?: number
  readonly durationS?: number
  readonly ffmpegVersion: string
  readonly build: FfmpegBuild
  readonly stream: StreamInfo
}

export interface FfmpegBuild {
  readonly configuration: string
  /** Each library's version, with the major number above bit 16. */
  readonly libraries: Readonly<Partial<Record<string, number>>>
}

interface StreamInfo {
  readonly index: number
  readonly codec: string
  readonly timeBase: readonly [seconds: number, ticks: number]
  readonly fileStartUs: number
  /** Whether the container asks for the picture to be turned, flipped or cropped. */
  readonly transformed: boolean
}

const reportSchema = z.object({
  program_version: z.object({ version: z.string(), configuration: z.string().default('') }),
  library_versions: z.array(z.object({ name: z.string(), version: z.number() })).default([]),
  format: z.object({
    format_name: z.string(),
    start_time: z.coerce.number().default(0),
    duration: z.coerce.number().optional(),
  }),
  streams: z.array(
    z.object({
      index: z.number(),
      codec_name: z.string().default(''),
      time_base: z.string().default('0/0'),
      width: z.number().default(0),
      height: z.number().default(0),
      pix_fmt: z.string().default(''),
      color_space: z.string().optional(),
      color_range: z.string().optional(),
      avg_frame_rate: z.string().default('0/0'),
      duration: z.coerce.number().optional(),
      side_data_list: z
        .array(z.object({ side_data_type: z.string().default(''), rotation: z.number().optional() }))
        .default([]),
    }),
  ),
})

const NOT_MEDIA = 'not a picture or video that can be read'
/** ffmpeg would draw these text files as pictures, or follow them to other files. */
const TEXT_CONTAINERS = /^(tty|bin|xbin|adf|idf|concat|hls|dash)$/
const GREY = /^(gray|ya|mono)/

export async function probe(path: string): Promise<MediaInfo> {
  if ((await fileSize(path)) === 0) throw new InputError('the file is empty')
  const { program_version: program, library_versions: libraries, format, streams } = await runProbe(path)
  const stream = streams.at(0)
  if (!stream || stream.width === 0 || TEXT_CONTAINERS.test(format.format_name)) throw new InputError(NOT_MEDIA)
  const turned = stream.side_data_list.some(({ rotation = 0 }) => Math.abs(Math.round(rotation)) % 180 === 90)
  const [width, height] = turned ? [stream.height, stream.width] : [stream.width, stream.height]
  checkPictureSize(width, height)
  if (GREY.test(stream.pix_fmt)) throw new InputError(GREYSCALE)
  const [frames, seconds] = stream.avg_frame_rate.split('/').map(Number)
  const [tickSeconds, ticks] = stream.time_base.split('/').map(Number)
  return {
    path,
    container: format.format_name,
    isStill: /^image2|_pipe$/.test(format.format_name),
    width,
    height,
    pixelFormat: stream.pix_fmt,
    encoding: { matrix: stream.color_space === 'bt709' ? 'bt709' : 'bt601', fullRange: stream.color_range === 'pc' },
    framesPerSecond: frames / seconds || undefined,
    durationS: stream.duration ?? format.duration,
    ffmpegVersion: program.version,
    build: {
      configuration: program.configuration,
      libraries: Object.fromEntries(libraries.map(({ name, version }) => [name, version])),
    },
    stream: {
      index: stream.index,
      codec: stream.codec_name,
      timeBase: [tickSeconds, ticks],
      fileStartUs: Math.round(format.start_time * 1e6),
      transformed: stream.side_data_list.some(({ side_data_type: type }) => /matrix|cropping/i.test(type)),
    },
  }
}

async function runProbe(path: string): Promise<z.infer<typeof reportSchema>> {
  const ffprobe = findTool('ffprobe')
  const show = ['-show_versions', '-show_format', '-show_streams', '-select_streams', 'V:0']
  const container = /%.*\.(jpe?g|png|bmp|webp|tiff?)$/i.test(path) ? 'image2' : undefined
  try {
    const { stdout } = await promisify(execFile)(ffprobe, [
      '-v',
      'error',
      '-of',
      'json',
      ...show,
      ...inputArguments(path, container),
    ])
    return reportSchema.parse(JSON.parse(stdout))
  } catch (error) {
    const cutShort = /moov atom not found|End of file|ended prematurely/.test((error as Error).message)
    throw new InputError(cutShort ? 'the video is truncated or damaged: its index is missing' : NOT_MEDIA)
  }
}
