import { CLOTH } from './cloth'
import { cellsBetween, type Disc } from './grid'
import type { Scene } from './scene'

/** A ball fills its disc, and a line or a ring of light does not. */
const MIN_SOLID_SHARE = 0.6
const MAX_BALL_AREAS = 6
/** Less than this between two looks, and it is lying still. */
const STILL_RADII = 0.35
/** A glance tells a knuckle or a length of cue from a ball. Balls that touch can fool it, so its word lapses. */
const GLANCE = { everyS: 0.4, trustedS: 2.5 }

interface Suspect {
  readonly disc: Disc
  readonly since: number
  readonly glancedAt: number
  readonly isLikeBall: boolean
}

/** Watches for ball-sized things that lie still and belong to no track: a ball just placed, or just uncovered. */
export class Strangers {
  private previous: Disc[] = []
  private dismissed: Disc[] = []
  private suspects: Suspect[] = []
  private readonly pending: Uint8Array

  constructor(private readonly scene: Scene) {
    this.pending = new Uint8Array(scene.grid.zones.length)
  }

  /** The strangers that are worth a survey. The scene must hold every tracked ball. */
  look(t: number, glance: (disc: Disc) => boolean): Disc[] {
    this.suspects = this.lyingStill().map((disc) => {
      const known = this.suspects.find((suspect) => cellsBetween(suspect.disc, disc) < STILL_RADII * disc.radius)
      const suspect = { since: t, glancedAt: -Infinity, isLikeBall: false, ...known, disc }
      return t - suspect.glancedAt < GLANCE.everyS ? suspect : { ...suspect, glancedAt: t, isLikeBall: glance(disc) }
    })
    return this.suspects
      .filter(({ isLikeBall, since }) => isLikeBall || t - since > GLANCE.trustedS)
      .map(({ disc }) => disc)
  }

  /** A survey found no ball in these: chalk, perhaps. They are ignored for as long as they stay. */
  dismiss(discs: readonly Disc[], t: number): void {
    this.dismissed.push(...discs)
    this.suspects = this.suspects.map((suspect) => ({ ...suspect, since: t }))
  }

  private lyingStill(): Disc[] {
    const { scene, pending } = this
    const { grid } = scene
    const unusual = scene.unusualBlocks()
    for (const block of unusual) pending[block] = Number(this.isBroad(grid.probeCol(block), grid.probeRow(block)))
    const current: Disc[] = []
    for (const block of unusual) {
      const disc = pending[block] ? this.ballSized(this.takeGroup(block)) : undefined
      if (disc) current.push(disc)
    }
    const among = (discs: readonly Disc[], disc: Disc, radii: number): boolean =>
      discs.some((other) => cellsBetween(other, disc) < radii * disc.radius)
    const still = current.filter((disc) => among(this.previous, disc, STILL_RADII))
    this.dismissed = this.dismissed.filter((disc) => this.isSolid(disc))
    this.previous = current
    return still.filter((disc) => !among(this.dismissed, disc, 1))
  }

  /** A chalk line or a projected ring that touches a ball would make it part of something too large to be one. */
  private isBroad(col: number, row: number): boolean {
    const { scene } = this
    const taken = (i: number, j: number): number => Number(scene.cloth.classify(col + i, row + j) !== CLOTH)
    return !scene.isHeld(col, row) && taken(-1, 0) + taken(1, 0) + taken(0, -1) + taken(0, 1) > 2
  }

  private takeGroup(start: number): number[] {
    const { pending } = this
    const { blockCols } = this.scene.grid
    const group = [start]
    pending[start] = 0
    for (const block of group) {
      for (const next of [block - 1, block + 1, block - blockCols, block + blockCols]) {
        if (!pending[next]) continue
        pending[next] = 0
        group.push(next)
      }
    }
    return group
  }

  private ballSized(group: readonly number[]): Disc | undefined {
    const { grid } = this.scene
    if (group.length < 2) return undefined
    const col = group.reduce((sum, block) => sum + grid.probeCol(block), 0) / group.length
    const row = group.reduce((sum, block) => sum + grid.probeRow(block), 0) / group.length
    const disc = { col, row, radius: grid.discAt(grid.pointAt(col, row)).radius }
    if (group.length * grid.blockSize ** 2 > MAX_BALL_AREAS * Math.PI * disc.radius ** 2) return undefined
    return this.isSolid(disc) ? disc : undefined
  }

  private isSolid(disc: Disc): boolean {
    const { scene } = this
    return (
      scene.share(disc, 0.9, (i, j) => scene.cloth.classify(i, j) !== CLOTH && !scene.isHeld(i, j)) > MIN_SOLID_SHARE
    )
  }
}
