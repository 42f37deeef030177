/** Byte offsets of the few fields that ffmpeg's libraries give no function for, on 64-bit Linux. */
export interface Layout {
  readonly context: { readonly streamCount: number; readonly streams: number }
  readonly stream: { readonly parameters: number; readonly discard: number }
  readonly packet: { readonly streamIndex: number }
  readonly frame: {
    readonly planes: number
    readonly strides: number
    readonly width: number
    readonly height: number
    readonly pixelFormat: number
    readonly timestamp: number
  }
}

function layout(parameters: number, discard: number, timestamp: number): Layout {
  return {
    context: { streamCount: 44, streams: 48 },
    stream: { parameters, discard },
    packet: { streamIndex: 36 },
    frame: { planes: 0, strides: 64, width: 104, height: 108, pixelFormat: 116, timestamp },
  }
}

/**
 * By the major versions of libavutil, libavcodec and libavformat, within which no field moves. To add a release, take
 * `offsetof` from its headers for AVFormatContext's nb_streams and streams, AVStream's codecpar and discard, AVPacket's
 * stream_index, and AVFrame's data, linesize, width, height, format and best_effort_timestamp.
 */
export const LAYOUTS: Readonly<Partial<Record<string, Layout>>> = {
  '56 58 58': layout(208, 60, 408), // ffmpeg 4
  '57 59 59': layout(208, 52, 344), // 5
  '58 60 60': layout(16, 68, 344), // 6
  '59 61 61': layout(16, 68, 320), // 7
  '60 62 62': layout(16, 68, 304), // 8
  '61 63 63': layout(16, 68, 304), // 9
}
