// Watches for a cue at the cue ball between strokes.
import { HELD_CROWDING } from '../follow/rolling'
import type { Track } from '../follow/track'
import { ballsBeside, sitesBeside, whiteOf, type TrackedTable } from '../follow/tracked-table'
import { cueAt } from '../measure/cue'
import { dot, type Vector } from '../plane'

const LOOK_EVERY_S = 0.2
/** A cue that was seen this long before the strike still gives its aim. */
const AIM_LASTS_S = 1.5
/** The wrist of a hand at the ball can pass for a cue, but does not keep its line from one look to the next. */
const STEADY_RADIANS = 0.2

interface Look {
  readonly t: number
  readonly cue?: Vector
}

export class Address {
  private look: Look = { t: -Infinity }
  private lastWithCue = this.look
  private heldAt = -Infinity

  /** Where the cue pointed at the last look, in radians. */
  get aim(): number | undefined {
    return radiansOf(this.look)
  }

  aimAt(t: number): number | undefined {
    return t - this.lastWithCue.t < AIM_LASTS_S ? radiansOf(this.lastWithCue) : undefined
  }

  /** Whether a player was down on the cue ball. */
  private wasHeldAt(t: number): boolean {
    return t - this.heldAt < AIM_LASTS_S
  }

  /** Also notes whether a cue was behind each ball that has just left. */
  watch(tracked: TrackedTable): void {
    const { view, tracks } = tracked
    const [{ t }, white] = [view.frame, whiteOf(tracked)]
    const cueOn = (ball: Track, place: Track['at']): Vector | undefined =>
      cueAt(view, place, [...ballsBeside(tracked, ball).map(({ at }) => at), ...(ball.at === place ? [] : [ball.at])])
    if (white?.run?.from) white.run.cued ??= this.wasHeldAt(white.run.from.t)
    for (const ball of tracks)
      if (ball.colour && ball.state !== 'lost' && ball.run?.from) ball.run.cued ??= !!cueOn(ball, ball.run.from)
    if (t - this.look.t < LOOK_EVERY_S || white?.state !== 'resting') return
    const [cue, before] = [cueOn(white, white.at), this.lastWithCue]
    this.look = { t, cue }
    if (!cue) return
    const isSteady = before.cue && t - before.t < AIM_LASTS_S && dot(cue, before.cue) > Math.cos(STEADY_RADIANS)
    if (isSteady || view.crowding(white.site, sitesBeside(tracked, white)) < HELD_CROWDING) this.heldAt = t
    this.lastWithCue = this.look
  }
}

function radiansOf({ cue }: Look): number | undefined {
  return cue && Math.atan2(cue.y, cue.x)
}
