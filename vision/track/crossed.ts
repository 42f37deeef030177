import { FOREIGN } from './cloth'
import { cellsBetween, type Disc } from './grid'
import type { Scene } from './scene'

const DIRECTIONS = 24
/** In radii: how far off centre a cue may lie and still hide part of a ball, and where it is looked for on each side. */
const ASIDE = [0, -0.4, 0.4, -0.8, 0.8]
const ALONG = [1.6, -1.6, 2.4, -2.4, 3.2, -3.2]

/** Whether a cue or a rest lies over a place. It is too thin to crowd a ball, but it changes the ball's colour. */
export function isCrossed(scene: Scene, { col, row, radius }: Disc, balls: readonly Disc[]): boolean {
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
    if (ASIDE.some((aside) => ALONG.every((along) => isStick(along, aside)))) return true
  }
  return false
}
