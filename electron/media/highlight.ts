// Cuts the strokes of a break together, over its score.
import { chromaWidth, frameBytes, frameFromPlanes, type YuvFrame, type FrameFormat } from '../../vision/frame'
import { av } from './av'
import { Converter } from './converter'
import { Decoder } from './decoder'
import { Demuxer } from './demuxer'
import type { Size } from './filters'
import { BAR, HIGHLIGHT, type Cut, type HighlightJob } from './highlight-format'
import { VideoWriter } from './video-writer'

const PICTURE = { width: HIGHLIGHT.width, height: HIGHLIGHT.height - BAR.height }
const FRAME_S = 1 / HIGHLIGHT.framesPerSecond
/** The break's total stays on the screen for long enough to read. */
const LAST_SCORE_S = 1.5
const [BLACK, NO_COLOUR] = [16, 128]

function formatOf({ width, height }: Size): FrameFormat {
  return { width, height, chromaShift: 1, encoding: { matrix: 'bt709', fullRange: false } }
}

/** As large as fits the picture's place, with even sides. */
function fitted({ width, height }: Size): FrameFormat {
  const scale = Math.min(PICTURE.width / width, PICTURE.height / height)
  const even = (side: number): number => 2 * Math.max(1, Math.round((scale * side) / 2))
  return formatOf({ width: even(width), height: even(height) })
}

/** In the middle of the rows from `top` that `room` has. */
function paste(onto: YuvFrame, part: YuvFrame, top: number, room: Size, mirrored = false): void {
  const [left, down] = [(room.width - part.width) >> 2, (top >> 1) + ((room.height - part.height) >> 2)]
  for (const plane of ['luma', 'cb', 'cr'] as const) {
    const [from, to, scale] = plane === 'luma' ? [part.width, onto.width, 2] : [chromaWidth(part), chromaWidth(onto), 1]
    for (let row = 0; row < (scale * part.height) / 2; row++) {
      const pixels = part[plane].subarray(row * from, (row + 1) * from)
      onto[plane].set(mirrored ? pixels.toReversed() : pixels, (scale * down + row) * to + scale * left)
    }
  }
}

function pasteBar(canvas: YuvFrame, pixels: Uint8Array): void {
  const [picture, converter] = [new av.Frame(), new Converter({ format: formatOf(BAR) })]
  try {
    picture.alloc()
    Object.assign(picture, BAR, { format: av.AV_PIX_FMT_RGBA })
    av.FFmpegError.throwIfError(picture.getBuffer())
    picture.fromBuffer(Buffer.from(pixels))
    paste(canvas, converter.convert(picture, 0), PICTURE.height, BAR)
  } finally {
    converter.close()
    picture.free()
  }
}

/** Draws each frame of a cut on the canvas, at the highlight's steady rate whatever the camera's was, and gives its time. */
async function* framesOf({ path, fromS, toS, mirrored }: Cut, canvas: YuvFrame): AsyncGenerator<number> {
  const demuxer = await Demuxer.open(path)
  const { timeBase, codecpar } = demuxer.stream
  const [decoder, converter] = [new Decoder(demuxer.stream), new Converter({ format: fitted(codecpar) })]
  try {
    let [dueS, hasDrawn] = [fromS, false]
    while (dueS < toS && decoder.next(demuxer)) {
      const t = (Number(decoder.picture.bestEffortTimestamp) * timeBase.num) / timeBase.den
      if (t < dueS - FRAME_S / 2) continue
      // Where the recorder left frames out, the last one stays.
      for (; hasDrawn && dueS < Math.min(t - FRAME_S / 2, toS); dueS += FRAME_S) yield dueS
      paste(canvas, converter.convert(decoder.picture, t), 0, PICTURE, mirrored)
      dueS = (hasDrawn ? dueS : t) + FRAME_S
      hasDrawn = true
      yield t
    }
  } finally {
    converter.close()
    decoder.close()
    demuxer.close()
  }
}

export async function writeHighlight({ path, cuts, bars }: HighlightJob): Promise<void> {
  const format = formatOf(HIGHLIGHT)
  const canvas = frameFromPlanes(new Uint8Array(frameBytes(format)), format, 0)
  const writer = new VideoWriter(path, format, HIGHLIGHT.framesPerSecond, { inBackground: true })
  try {
    for (const cut of cuts) {
      canvas.luma.fill(BLACK)
      for (const plane of [canvas.cb, canvas.cr]) plane.fill(NO_COLOUR)
      let shown: number | undefined
      for await (const t of framesOf(cut, canvas)) {
        const bar = cut.bar + Number(t >= cut.potS)
        if (bar !== shown) pasteBar(canvas, bars[(shown = bar)])
        await writer.write(canvas)
      }
    }
    pasteBar(canvas, bars[bars.length - 1])
    for (let frame = 0; frame < LAST_SCORE_S * HIGHLIGHT.framesPerSecond; frame++) await writer.write(canvas)
  } finally {
    await writer.close()
  }
}
