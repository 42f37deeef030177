import { statSync } from 'node:fs'
import { InputError } from '../../rules/input-error'
import type { StrokeEvent } from '../../rules/observations'
import { Camera } from '../../vision/camera'
import type { YuvFrame } from '../../vision/frame'
import type { Rig } from '../../vision/rig'
import { rigForPicture } from '../../vision/rig-file'
import { TROUBLES, type Sighting, type Trouble } from '../../vision/sightings'
import type { Tracker } from '../../vision/track/tracker'
import { readRig, withFileName } from '../app/files'
import { loadOpenCv } from './load-opencv'
import { withoutPassword } from '../media/network/address'
import type { VideoSource } from '../media/video'
import { VideoWriter } from '../media/video-writer'
import { describeTrouble, printJson, printLine } from './output'
import { drawOverlay } from './overlay'
import { watchVideo, type WatchOptions } from './watch'

export interface TrackOptions extends WatchOptions {
  readonly rig: string
  readonly json: boolean
  readonly overlay?: string
}

const CAPTION_LINES = 8

export async function runTrack(files: readonly string[], options: TrackOptions): Promise<void> {
  const { overlay, secondVideo } = options
  if (overlay && files.length > 1) throw new InputError('--overlay takes one video at a time')
  if (secondVideo && files.length > 1) throw new InputError('--second-video goes with one video at a time')
  if (overlay && [files[0], secondVideo].some((file) => file && sameFile(overlay, file)))
    throw new InputError(`${overlay}: the overlay would overwrite the video`)
  const rig = await readRig(options.rig)
  for (const file of files) await withFileName(file, () => trackVideo(file, rig, options))
}

function sameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { throwIfNoEntry: false }))
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino
}

async function trackVideo(source: string, rig: Rig, options: TrackOptions): Promise<void> {
  const { json, overlay } = options
  const file = withoutPassword(source)
  let lastStroke: Sighting | undefined
  const onSighting = (sighting: Sighting): void => {
    if (sighting.type === 'stroke') lastStroke = sighting
    // The first stroke's `before` already gives the opening layout.
    if (!lastStroke) return
    const { type, ...fields } = sighting
    if (json) printJson({ type, file, ...fields, paths: undefined })
    else printLine(`${file}: ${describe(sighting)}`)
  }
  const onTrouble = (trouble: Trouble): void => {
    if (json) printJson({ type: 'trouble', file, ...trouble, text: TROUBLES[trouble.cause] })
    else printLine(`${file}: ${describeTrouble(trouble)}`)
  }
  let writer: VideoWriter | undefined
  let camera: Camera | undefined
  const drawTo =
    (overlay: string) =>
    async (frame: YuvFrame, tracker: Tracker, video: VideoSource): Promise<void> => {
      camera ??= new Camera(rigForPicture(rig, frame.width, frame.height))
      const seen = tracker.snapshot()
      const account = lastStroke && seen.phase !== 'stroke' ? describe(lastStroke).split('\n') : []
      drawOverlay(await loadOpenCv(), frame, camera, seen, [
        `${seen.t.toFixed(2)} s  ${seen.phase}`,
        ...account.slice(0, CAPTION_LINES),
      ])
      writer ??= new VideoWriter(overlay, frame, video.framesPerSecond ?? 30)
      await writer.write(frame)
    }
  try {
    await watchVideo(source, rig, options, { onSighting, onTrouble, afterFrame: overlay ? drawTo(overlay) : undefined })
  } finally {
    await writer?.close()
  }
  if (!lastStroke && !json) printLine(`${file}: no strokes`)
}

function describe(sighting: Sighting): string {
  if (sighting.type === 'layout') {
    const change = sighting.remeasured ? 'measured again' : 'moved by hand'
    return `balls ${change}; ${sighting.balls.length} on the table at ${sighting.t.toFixed(2)} s`
  }
  const { start, end, settled, unseen, events, doubts } = sighting
  return [
    `stroke from ${start.toFixed(2)} s to ${end.toFixed(2)} s${settled ? '' : ', cut short'}`,
    ...(unseen ? ['  not seen: this is a guess from the table before and after'] : []),
    ...events.map((event) => `  ${event.t?.toFixed(2).padStart(7)}  ${describeEvent(event)}`),
    ...(events.length === 0 ? ['  the cue ball hits nothing'] : []),
    ...doubts.map(({ question }) => `  in doubt: ${question}`),
  ].join('\n')
}

function describeEvent(event: StrokeEvent): string {
  switch (event.type) {
    case 'contact':
      return `${event.balls[0]} hits ${event.balls[1]}`
    case 'cushion':
      if (!event.cushion) return `${event.ball} hits a cushion`
      return `${event.ball} hits ${event.cushion === 'jaw' ? 'a jaw' : `the ${event.cushion} cushion`}`
    case 'pot':
      return `${event.ball} drops in the ${event.pocket} pocket`
    case 'off-table':
      return `${event.ball} leaves the table`
  }
}
