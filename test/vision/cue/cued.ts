// A stroke with a known cue action, filmed and read.
import { distanceMm } from '../../../rules/balls'
import { cueFeedback } from '../../../rules/practice/drills/feedback'
import { FULL_SIZE } from '../../../rules/table'
import { CueWatcher } from '../../../vision/cue/watcher'
import { Tracker } from '../../../vision/track/tracker'
import { squirt } from '../../../vision/virtual/physics/cue'
import { Random } from '../../../vision/virtual/random'
import { VirtualTable } from '../../../vision/virtual/virtual-table'

/** The cue has finished by then, and the rest of the stroke would only take time to draw. */
const FILMED_AFTER_S = 0.7

/** A cue ball anywhere among a few others, played any way, by a player with habits of their own. */
export function dealStroke(seed) {
  const random = new Random(seed + 3e6)
  const within = (size) => random.between(40 - size / 2, size / 2 - 40)
  const balls = ['white', 'red', 'red', 'red', 'blue', 'pink', 'black']
    .map((colour) => ({ colour, x: within(FULL_SIZE.length), y: within(FULL_SIZE.width) }))
    .filter((ball, index, all) => all.slice(0, index).every((other) => distanceMm(ball, other) > 60))
  const [speed, offset, round] = [600 * 7 ** random.between(0, 1), random.between(0, 0.5), random.between(-1.2, 1.2)]
  const aim = { x: within(FULL_SIZE.length) - balls[0].x, y: within(FULL_SIZE.width) - balls[0].y }
  const [top, side] = [random.pick([1, -1]) * offset * Math.cos(round), offset * Math.sin(round)]
  const [tipSpeed, backswingMm, throughMm] = [speed / 1.4, random.between(45, 230), random.between(15, 180)]
  const action = {
    backswingMm,
    backswingS: random.between(0.3, 1),
    pauseS: random.chance(0.25) ? 0 : random.between(0.1, 1.2),
    deliveryS: (2 * backswingMm) / tipSpeed,
    throughMm,
    throughS: Math.min(0.3, (3 * throughMm) / tipSpeed),
    rise: random.between(0.035, 0.14),
    dip: random.between(0, 1.4),
    offLine: random.normal(0.025),
  }
  return { balls, stroke: { direction: Math.atan2(aim.y, aim.x), speed, top, side }, action }
}

/** Undefined if the tracker saw no stroke. */
export function filmCue(hall, balls, stroke, action) {
  const table = new VirtualTable({ ...hall, balls })
  const [tracker, watcher] = [new Tracker(table.rig), new CueWatcher()]
  tracker.setSecondCamera(table.secondRig)
  const sightings = []
  const push = (frame, camera) => {
    sightings.push(...tracker.push(frame, camera))
    watcher.see(tracker.cameras[camera], camera)
  }
  table.strike(stroke, action)
  const isFilmed = ({ stroke, t }) => stroke && t > stroke.strike.t + FILMED_AFTER_S
  while (table.busy && !tracker.cameras.every(isFilmed)) {
    push(table.nextFrame(), 0)
    for (const frame of table.secondFrames()) push(frame, 1)
  }
  const seen = [...sightings, ...tracker.finish()].find(({ type }) => type === 'stroke')
  const truth = {
    cueDegrees: ((action.offLine - squirt(stroke.side ?? 0)) * 180) / Math.PI,
    pauseS: action.pauseS,
    throughCm: action.throughMm / 10,
  }
  return seen && { seen, truth, told: cueFeedback(watcher.withCue(seen)) }
}
