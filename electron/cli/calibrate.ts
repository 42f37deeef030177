import { InputError } from '../../rules/input-error'
import { FULL_SIZE, type TableSize } from '../../rules/table'
import { calibrate } from '../../vision/calibrate/calibrate'
import { spottingOf, withMirror } from '../../vision/calibrate/mirror'
import { medianFrame } from '../../vision/calibrate/picture'
import { Camera } from '../../vision/camera'
import { findBalls } from '../../vision/detect/detect'
import type { YuvFrame } from '../../vision/frame'
import { tableSizeSchema } from '../../vision/rig-file'
import { withFileName } from '../app/files'
import { loadOpenCv } from './load-opencv'
import { isStill, readPicture } from '../media/picture'
import { isAddress, withoutPassword } from '../media/network/address'
import { openVideo } from '../media/open-video'
import { printLine } from './output'

export interface CalibrateOptions {
  readonly table?: string
  readonly ball?: string
  readonly mirrored?: 'yes' | 'no'
  readonly json: boolean
}

/** Far enough apart for an arm to have moved, and few enough to decode in a moment. */
const SAMPLE = { frames: 5, gapS: 1, mostDecoded: 600 }

const SWAPPED =
  "the yellow and green are on each other's spots: give --mirrored yes if the picture is mirrored, or --mirrored no if they were racked so"
const UNSPOTTED =
  'with the yellow or green off its spot, a mirrored picture cannot be told; if it is one, give --mirrored yes'

export async function runCalibrate(file: string, options: CalibrateOptions): Promise<void> {
  const table = tableSize(options)
  const rig = await withFileName(file, async () => {
    const frames = await sampleFrames(file)
    const found = calibrate(await loadOpenCv(), frames, table)
    if (options.mirrored) return withMirror(found, options.mirrored === 'yes')
    const spotting = spottingOf(table, findBalls(medianFrame(frames), new Camera(found)))
    if (spotting === 'swapped') throw new InputError(SWAPPED)
    if (spotting === 'unknown') process.stderr.write(`${withoutPassword(file)}: warning: ${UNSPOTTED}\n`)
    return found
  })
  // printJson would round k1 to hundredths, which moves a cushion by a pixel.
  printLine(JSON.stringify(rig, undefined, options.json ? undefined : 2))
}

function tableSize({
  table = `${FULL_SIZE.length}x${FULL_SIZE.width}`,
  ball = `${FULL_SIZE.ballDiameter}`,
}: CalibrateOptions): TableSize {
  const sides = table.split(/[x×]/i).map(millimetres)
  if (sides.length !== 2 || sides.some(Number.isNaN)) {
    throw new InputError(`--table must be a length and a width in millimetres, such as 3569x1778, not "${table}"`)
  }
  const ballDiameter = millimetres(ball)
  if (Number.isNaN(ballDiameter))
    throw new InputError(`--ball must be a diameter in millimetres, such as 52.5, not "${ball}"`)
  const parsed = tableSizeSchema.safeParse({ length: sides[0], width: sides[1], ballDiameter })
  if (parsed.success) return parsed.data
  const { path, message } = parsed.error.issues[0]
  if (path[0] === 'ballDiameter') throw new InputError(`--ball ${message}`)
  throw new InputError(`--table: ${path.length > 0 ? `the ${String(path[0])} ` : ''}${message}`)
}

function millimetres(text: string): number {
  return Number(/^\s*(\d+(?:[.,]\d{1,2})?)\s*(?:mm)?\s*$/i.exec(text)?.[1].replace(',', '.'))
}

async function sampleFrames(file: string): Promise<YuvFrame[]> {
  if (!isAddress(file) && (await isStill(file))) return [await readPicture(file)]
  const video = await openVideo(file)
  const frames: YuvFrame[] = []
  const gapS = Math.min(SAMPLE.gapS, (video.durationS ?? Infinity) / SAMPLE.frames)
  let decoded = 0
  try {
    for await (const frame of video.frames()) {
      if (frame.t >= frames.length * gapS) {
        const [luma, cb, cr] = [frame.luma, frame.cb, frame.cr].map((plane) => new Uint8Array(plane))
        frames.push({ ...frame, luma, cb, cr })
      }
      if (frames.length === SAMPLE.frames || ++decoded === SAMPLE.mostDecoded) break
    }
  } finally {
    video.close()
  }
  return frames
}
