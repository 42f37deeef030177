import { distanceMm, type TablePoint } from '../../rules/balls'
import type { Sense, Target } from './messages'
import type { Touch } from './touch'

/** Longer than a hand pauses on its way to anything, and short enough not to tire. */
export const DWELL_S = 1.2
/** A hand that is held out wavers by less than this. */
const STILL_MM = 25
/** A target counts only once it has been in sight and bare for this long, so a hand that was already there is no answer. */
const ARMING_S = 0.3

/** Times a hand over a target. */
export class Dwell {
  private bareSince = new Map<number, number>()
  private readonly armed = new Set<number>()
  private held?: { readonly id: number; readonly at: TablePoint; readonly since: number }

  /** With `allowed` false, something else is going on at the table. A `share` of 1 is given once, and takes the target. */
  see(touches: ReadonlyMap<Target, Touch>, t: number, allowed: boolean): Sense['dwell'] {
    this.arm(touches, t, allowed)
    const pointed = [...touches].flatMap(([{ id }, touch]) => (touch.kind === 'pointed' ? { id, at: touch.at } : []))
    const [only] = pointed
    if (pointed.length !== 1 || !this.armed.has(only.id)) {
      this.held = undefined
      return null
    }
    if (this.held?.id !== only.id || distanceMm(this.held.at, only.at) > STILL_MM) this.held = { ...only, since: t }
    const share = Math.min(1, (t - this.held.since) / DWELL_S)
    if (share === 1) this.armed.delete(only.id)
    return { id: only.id, share }
  }

  private arm(touches: ReadonlyMap<Target, Touch>, t: number, allowed: boolean): void {
    const bare = [...touches].filter(([, { kind }]) => allowed && kind === 'clear')
    this.bareSince = new Map(bare.map(([{ id }]) => [id, this.bareSince.get(id) ?? t]))
    const shown = [...touches.keys()].map(({ id }) => id)
    for (const id of this.armed) if (!allowed || !shown.includes(id)) this.armed.delete(id)
    for (const [id, since] of this.bareSince) if (t - since >= ARMING_S) this.armed.add(id)
  }
}
