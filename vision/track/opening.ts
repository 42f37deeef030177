// Holds the first layout back while somebody stands in front of a spot, since its colour is not known to be missing.
import { SPOTTED_COLOURS } from '../../rules/balls'
import { standardTable } from '../../rules/table'
import type { Follower } from '../follow/follower'

/** The longest wait, and how long a ball takes to be found once somebody has moved away from it. */
const WAIT_S = { most: 10, finding: 0.8 }

export class Opening {
  private since?: number
  private hiddenAt = -Infinity
  private isOver = false

  isHeldUp({ view, balls }: Follower): boolean {
    if (this.isOver) return false
    const { t } = view.frame
    const [{ spots }, sites] = [standardTable(view.camera.table), balls.map(({ site }) => site)]
    const absent = SPOTTED_COLOURS.filter((colour) => balls.every((ball) => ball.colour !== colour))
    if (absent.some((colour) => view.isSomebodyNear(spots[colour], sites))) this.hiddenAt = t
    this.since ??= t
    this.isOver = absent.length === 0 || t - this.hiddenAt > WAIT_S.finding || t - this.since > WAIT_S.most
    return !this.isOver
  }
}
