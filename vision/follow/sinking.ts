// From a low camera, a ball that drops into a far pocket seems to roll back out of it.
import type { Camera } from '../camera'
import { isInJaws, isInLineWithNet } from '../pockets'
import { least } from '../statistics'
import type { Track } from './track'

/** A ball is out of sight, or in the net, this long after it leaves the bed. */
const FALL_S = 0.25
/** A ball is over the fall within this many radii of the noses' line. */
const FALL_INSET_RADII = 0.2

/** Takes a track that has just been lost back to the fall, if all that it showed since lay in line with the net. */
export function backToFall(camera: Camera, track: Track): void {
  const samples = track.run?.samples ?? []
  const latest = samples.filter(({ t }) => track.at.t - t < FALL_S)
  const deepest = least(latest, (sample) => camera.insetRadii(sample))
  if (!deepest || camera.insetRadii(deepest) > FALL_INSET_RADII || !isInJaws(camera.table, deepest)) return
  const since = latest.filter(({ t }) => t > deepest.t)
  if (isInJaws(camera.table, track.at) || !since.every((sample) => isInLineWithNet(camera, sample))) return
  samples.splice(samples.indexOf(deepest) + 1)
  track.abandon(deepest)
}
