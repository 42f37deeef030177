import { tableFinder } from '../../vision/calibrate/find-again'
import type { Frame } from '../../vision/frame'
import type { Rig } from '../../vision/rig'
import { rigForPicture } from '../../vision/rig-file'
import type { Sighting, Trouble } from '../../vision/sightings'
import { Tracker } from '../../vision/track/tracker'
import { loadOpenCv } from '../load-opencv'
import type { MediaInfo } from '../media/probe'
import { borrowVideo, readVideo } from '../media/video'
import { Progress } from './progress'
import { tuneEngine } from './tune-engine'

export interface Watcher {
  onSighting(sighting: Sighting): void
  /** Once for each trouble, as it begins. */
  onTrouble(trouble: Trouble): void
  /** It may draw on the frame. */
  afterFrame?(frame: Frame, tracker: Tracker): Promise<void>
}

/** Runs the tracker over a whole video. */
export async function watchVideo(video: MediaInfo, rig: Rig, watcher: Watcher): Promise<void> {
  tuneEngine()
  const fitted = rigForPicture(rig, video.width, video.height)
  const tracker = new Tracker(fitted)
  const progress = new Progress(video.path, video.durationS)
  const report = (sightings: readonly Sighting[]): void => {
    if (sightings.length > 0) progress.clear()
    for (const sighting of sightings) watcher.onSighting(sighting)
  }
  const follow = async (frames: AsyncIterable<Frame>): Promise<void> => {
    for await (const frame of frames) {
      if (tracker.trouble === 'camera-moved') tracker.findTable ??= tableFinder(await loadOpenCv())
      const known = tracker.trouble
      report(tracker.push(frame))
      const cause = tracker.trouble
      if (cause && cause !== known) {
        progress.clear()
        watcher.onTrouble({ t: frame.t, cause })
      }
      await watcher.afterFrame?.(frame, tracker)
      progress.update(frame.t)
    }
    report(tracker.finish())
  }
  try {
    await (watcher.afterFrame ? follow(readVideo(video)) : borrowVideo(video, follow))
  } finally {
    progress.clear()
  }
}
