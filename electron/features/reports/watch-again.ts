// Runs today's vision on the video of one stroke.
import { InputError } from '../../../rules/input-error'
import {
  chromaWidth,
  frameBytes,
  frameFromPlanes,
  yuvFrame,
  rgbCoefficients,
  type YuvFrame,
} from '../../../vision/frame'
import type { SeenStroke, Sighting } from '../../../vision/sightings'
import { least } from '../../../vision/statistics'
import { Tracker } from '../../../vision/track/tracker'
import type { ReportedStroke } from './format'

type Clip = NonNullable<ReportedStroke['clip']>

/** A clip opens as the cue comes through and ends at the call, so its first and last pictures are held. */
const HELD = { beforeS: 0.5, afterS: 2, stepS: 1 / 30 }
const NO_COLOUR = 128

/** A black picture as large as the camera's, which is the one that the rig is for. */
function blankLike(part: YuvFrame, size: { readonly width: number; readonly height: number }): YuvFrame {
  const format = { ...part, width: size.width, height: size.height }
  const whole = frameFromPlanes(new Uint8Array(frameBytes(format)).fill(NO_COLOUR), format, 0)
  whole.luma.fill(rgbCoefficients(part.encoding).black)
  return whole
}

function paste(part: YuvFrame, whole: YuvFrame, { left, top, width, height }: Clip['crop']): void {
  if (part.width !== width || part.height !== height || left + width > whole.width || top + height > whole.height)
    throw new InputError('its video does not fit its rig')
  for (const plane of ['luma', 'cb', 'cr'] as const) {
    const shift = plane === 'luma' ? 0 : part.chromaShift
    const [from, to] = [part, whole].map((frame) => (plane === 'luma' ? frame.width : chromaWidth(frame)))
    for (let row = 0; row < height >> shift; row++)
      whole[plane].set(
        part[plane].subarray(row * from, (row + 1) * from),
        ((top >> shift) + row) * to + (left >> shift),
      )
  }
}

/** The stroke nearest in time to the one that was called, or undefined if vision now sees none. */
export async function watchAgain(
  { rig, stroke }: Pick<ReportedStroke, 'rig' | 'stroke'>,
  { from, crop }: Clip,
  frames: AsyncIterable<YuvFrame>,
): Promise<SeenStroke | undefined> {
  const tracker = new Tracker(rig)
  const sightings: Sighting[] = []
  let whole: YuvFrame | undefined
  let t = from
  const show = (frame: YuvFrame, at: number): void => void sightings.push(...tracker.push(yuvFrame(frame, frame, at)))
  for await (const part of frames) {
    const isFirst = !whole
    whole ??= blankLike(part, rig.camera)
    paste(part, whole, crop)
    t = from + part.t
    for (let early = isFirst ? HELD.beforeS : 0; early > HELD.stepS / 2; early -= HELD.stepS) show(whole, t - early)
    show(whole, t)
  }
  for (let late = HELD.stepS; whole && late < HELD.afterS && tracker.snapshot().phase === 'stroke'; late += HELD.stepS)
    show(whole, t + late)
  const strokes = [...sightings, ...tracker.finish()].filter((sighting) => sighting.type === 'stroke')
  return least(strokes, ({ start }) => Math.abs(start - stroke.start))
}
