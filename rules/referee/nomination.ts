// Which colour the striker is playing, when he has not said.
import { distanceMm, type Ball, type Colour } from '../balls'
import { sightLinesOf } from '../frame/ball-on'
import type { Frame } from '../frame/frame'
import { mayNominate } from '../frame/read-stroke'
import { coloursAmong, findBall, hasSpot, objectBalls } from '../games/values'
import { bearing, potDifficulty } from '../geometry/potting'
import { canHitFull, canHitPart, sightLines } from '../geometry/sight-lines'
import { cueBallRun, type StrokeObservation } from '../observations'
import { POCKETS, pocketPoint } from '../table'

/** A cue's direction is read from a short length of it. About 1.5 degrees. */
const AIM_ERROR_RAD = 0.026
const SHOWS_LINE_MM = 200
/** A shot is obvious when every other is at least this many times as hard. */
const OBVIOUSLY_EASIER = 3

export interface Nomination {
  readonly ball: Colour
  /** Only a person's nomination binds the striker. */
  readonly from: 'person' | 'cue' | 'obvious'
}

/** The cue ball's own line shows the aim far better than a short length of cue does. */
export function aimOf(stroke: StrokeObservation): number | undefined {
  const [from, ...run] = cueBallRun(stroke)
  const to = run.find((point) => distanceMm(point, from) > SHOWS_LINE_MM)
  return to ? bearing(from, to) : stroke.aim
}

/** The first ball on the cue's line, or else the one that it passes closest to within its error. Null for a red. */
export function colourAimedAt({ terms }: Frame, balls: readonly Ball[], angle: number): Colour | null {
  const white = findBall(balls, 'white')
  if (!white) return null
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
  const ahead = objectBalls(balls).flatMap(({ colour, x, y }) => {
    const alongMm = (x - white.x) * dx + (y - white.y) * dy
    const clearMm = Math.abs((x - white.x) * dy - (y - white.y) * dx) - terms.table.ballDiameter
    return alongMm > 0 && clearMm < alongMm * AIM_ERROR_RAD
      ? { colour, alongMm, miss: Math.max(0, clearMm) / alongMm }
      : []
  })
  const [best] = ahead.sort((a, b) => a.miss - b.miss || a.alongMm - b.alongMm)
  return best && hasSpot(best.colour) ? best.colour : null
}

/** The only colour that can be hit, or the one that is far easier to pot than any other. */
function obviousColour(frame: Frame): Colour | null {
  const { balls, terms } = frame
  const white = findBall(balls, 'white')
  if (!white || !frame.camera.located || frame.inHand) return null
  const inSight = coloursAmong(balls).filter((colour) => canHitPart(sightLinesOf(frame, [colour])))
  if (inSight.length === 1) return inSight[0]
  const pockets = POCKETS.map((pocket) => pocketPoint(terms.table, pocket))
  const [best, next] = balls
    .filter(({ colour }) => hasSpot(colour) && canHitFull(sightLines(terms.table, balls, [colour], white)))
    .map((ball) => ({ ball, cost: Math.min(...pockets.map((pocket) => potDifficulty(white, ball, pocket))) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
  return best && (!next || next.cost > OBVIOUSLY_EASIER * best.cost) ? best.ball.colour : null
}

/** Whether pointing the cue at a colour would mean anything. */
export function usesCueAim(frame: Frame): boolean {
  return mayNominate(frame) || (frame.offer?.choices.includes('free-ball') ?? false)
}

export function nominationOf(frame: Frame, aimedAt: Colour | null): Nomination | null {
  if (frame.declared.nominated) return { ball: frame.declared.nominated, from: 'person' }
  if (aimedAt && usesCueAim(frame)) return { ball: aimedAt, from: 'cue' }
  const obvious = frame.afterRed && obviousColour(frame)
  return obvious ? { ball: obvious, from: 'obvious' } : null
}
