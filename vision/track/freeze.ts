// A stream that stalls, or has fewer pictures than it sends, repeats its last. The balls then seem to stop dead, which
// none does by itself.
import { distanceMm } from '../../rules/balls'
import { STREAK_RADII } from '../detect/streak'
import type { Shake } from '../detect/view'
import type { Follower } from '../follow/follower'
import { REPEAT_S, type Track } from '../follow/track'
import type { YuvFrame } from '../frame'
import { Template } from '../measure/template'
import { isInJaws } from '../pockets'

/** An encoder changes a picture that it repeats by up to this many levels: at first, and once it has refined it. */
const SAME_LEVELS = { coarse: 32, refined: 5 }
/** No ball is narrower. */
const STRIDE_PX = 6
/** A ball that has just been stopped by another is no further from it. */
const NEAR_DIAMETERS = 2

/** A picture that the next cannot be like: it has a fast ball, or a rolling one that was read again in the same place. */
export class Freeze {
  private readonly levels: Uint8Array
  private readonly t: number
  private readonly shake: Shake
  private readonly templates: Template[]

  /** `mayLast` if the ball was so plainly rolling that no length of time would show it to be at rest. */
  private constructor(
    { view, balls }: Follower,
    fast: readonly Track[],
    private readonly mayLast: boolean,
  ) {
    this.levels = sampled(view.frame)
    this.t = view.frame.t
    this.shake = view.shake
    const nearMm = NEAR_DIAMETERS * view.camera.table.ballDiameter
    this.templates = balls
      .filter(({ at }) => fast.some((ball) => distanceMm(ball.at, at) < nearMm))
      .map(({ seen }) => new Template(view, seen.outline))
  }

  static suspected(follower: Follower): Freeze | undefined {
    const { camera, frame } = follower.view
    const moving = follower.balls.filter(({ state }) => state === 'moving')
    const fast = moving.filter((ball) => ball.at.t === frame.t && isFast(ball, camera.table.ballDiameter))
    // A net does stop a ball dead.
    const mayLast = moving.some(
      (ball) => (ball.isStalled || (fast.includes(ball) && ball.isStepping)) && !isInJaws(camera.table, ball.at),
    )
    return mayLast || fast.length > 0 ? new Freeze(follower, fast, mayLast) : undefined
  }

  /** Whatever stops a ball takes up its motion, so a picture in which nothing at all has changed is an old one. */
  goesOnIn(frame: YuvFrame): boolean {
    // A ball as bright as the cloth changes the levels no more than an encoder does.
    if (!this.templates.every((template) => template.showsBall({ frame, shake: this.shake }))) return false
    const isBrief = this.templates.length > 0 && frame.t - this.t < REPEAT_S
    if (!isBrief && !this.mayLast) return false
    const most = SAME_LEVELS[isBrief ? 'coarse' : 'refined']
    return sampled(frame).every((level, i) => Math.abs(level - this.levels[i]) <= most)
  }
}

function isFast({ at, run }: Track, ballDiameter: number): boolean {
  const before = run?.samples.at(-2) ?? run?.from
  return at.streak > STREAK_RADII || (!!before && at.t - before.t < REPEAT_S && distanceMm(before, at) > ballDiameter)
}

function sampled({ luma, width, height }: YuvFrame): Uint8Array {
  const levels = new Uint8Array(Math.ceil(width / STRIDE_PX) * Math.ceil(height / STRIDE_PX))
  for (let v = 0, i = 0; v < height; v += STRIDE_PX)
    for (let u = 0; u < width; u += STRIDE_PX) levels[i++] = luma[v * width + u]
  return levels
}
