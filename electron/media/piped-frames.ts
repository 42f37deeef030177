import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { InputError } from '../../rules/input-error'
import { frameBytes, frameFromPlanes, type Frame } from '../../vision/frame'
import { formatOf, isPlanar420, TRUNCATION_REPORT, type Ending } from './decoding'
import { FramePipe } from './frame-pipe'
import type { MediaInfo } from './probe'
import { findTool, inputArguments } from './tools'

/** Every frame of any video, timed from the start of the file, from ffmpeg as a child process. */
export async function* pipedFrames(info: MediaInfo): AsyncGenerator<Frame, Ending> {
  const format = formatOf(info)
  const ffmpeg = findTool('ffmpeg')
  const pipe = new FramePipe(frameBytes(format))
  const writer = await pipe.open()
  const decoder = spawn(ffmpeg, decoderArguments(info), { stdio: ['ignore', writer, 'pipe'] })
  writer.destroy()
  const exited = once(decoder, 'close') as Promise<[number | null]>
  const log = new DecoderLog(decoder.stderr)
  try {
    while (await pipe.whole()) {
      yield frameFromPlanes(pipe.bytes, format, await log.nextTime())
      pipe.release()
    }
    const [code] = await exited
    return code !== 0 || log.truncated ? 'damaged' : 'whole'
  } finally {
    decoder.kill('SIGKILL')
    pipe.close()
  }
}

function decoderArguments(info: MediaInfo): string[] {
  const convert = isPlanar420(info) ? '' : ',scale=out_range=tv:out_color_matrix=bt601,format=yuv420p'
  const everyFrameOnce = /^n?([0-4]\.|5\.0)/.test(info.ffmpegVersion) ? '-vsync' : '-fps_mode'
  return [
    // One decoding thread keeps ahead of 1080p60 and costs the least CPU.
    ...['-nostdin', '-hide_banner', '-nostats', '-v', 'repeat+info', '-threads', '1'],
    ...inputArguments(info.path),
    ...['-map', '0:V:0', '-vf', `settb=AVTB,showinfo=checksum=0${convert}`, everyFrameOnce, 'passthrough'],
    ...['-threads', '1', '-f', 'rawvideo', '-'],
  ]
}

/** Raw frames carry no times, so the showinfo filter logs each one's on the way out. */
class DecoderLog {
  truncated = false
  private readonly times: number[] = []
  private closed = false
  private wake: () => void = () => undefined

  constructor(stream: Readable) {
    createInterface({ input: stream })
      .on('line', (line) => {
        const microseconds = /^\[Parsed_showinfo.* n: *\d+ pts: *(-?\d+)/.exec(line)?.[1]
        if (microseconds !== undefined) this.times.push(Number(microseconds) / 1e6)
        else this.truncated ||= line.startsWith('[') && TRUNCATION_REPORT.test(line)
        this.wake()
      })
      .on('close', () => {
        this.closed = true
        this.wake()
      })
  }

  async nextTime(): Promise<number> {
    while (this.times.length === 0 && !this.closed) await new Promise<void>((wake) => (this.wake = wake))
    const time = this.times.shift()
    if (time === undefined) throw new InputError('the video has frames with no time')
    return time
  }
}
