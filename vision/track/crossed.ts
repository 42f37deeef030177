import { CLOTH, FOREIGN } from './cloth'
import { cellsBetween, type Disc } from './grid'
import type { Scene } from './scene'

const DIRECTIONS = 24
/** In radii: how far off centre a cue may lie and still hide part of a ball, and where it is looked for on each side. */
const ASIDE = [0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6, -0.8, 0.8]
/** A cue is at least twice this wide, and a line on the cloth is not. */
const HALF_WIDTH = 0.18
/** With more cloth than this in it, a place holds no ball for a cue to lie over. */
const EMPTY_SHARE = 0.35
const ALONG = [1.6, -1.6, 2.4, -2.4, 3.2, -3.2]

/** Whether a cue or a rest lies over a place. It is too thin to crowd a ball, but it changes the ball's colour. */
export function isCrossed(scene: Scene, disc: Disc, balls: readonly Disc[]): boolean {
  const { col, row, radius } = disc
  if (scene.share(disc, 0.9, (i, j) => scene.cloth.classify(i, j) === CLOTH) > EMPTY_SHARE) return false
  for (let turn = 0; turn < DIRECTIONS; turn++) {
    const angle = (Math.PI * turn) / DIRECTIONS
    const [cos, sin] = [radius * Math.cos(angle), radius * Math.sin(angle)]
    const isStick = (along: number, aside: number): boolean => {
      const at = { col: Math.round(col + along * cos - aside * sin), row: Math.round(row + along * sin + aside * cos) }
      return (
        scene.cloth.classify(at.col, at.row) === FOREIGN &&
        !balls.some((ball) => cellsBetween(ball, at) < 1.35 * ball.radius)
      )
    }
    if (
      ASIDE.some((aside) =>
        ALONG.every((along) => isStick(along, aside - HALF_WIDTH) && isStick(along, aside + HALF_WIDTH)),
      )
    )
      return true
  }
  return false
}
