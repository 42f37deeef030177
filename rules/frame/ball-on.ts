import type { Colour } from '../balls'
import { VALUES, coloursAmong, findBall, objectBalls } from '../games/values'
import { outlook, type Outlook } from '../geometry/sight-lines'
import { sideOf, isForPoints, type Frame } from './frame'

/** The ball that is due: `colour` is any one, after a red. Null on a cleared table. */
export function ballDue({ balls, afterRed }: Pick<Frame, 'balls' | 'afterRed'>): Colour | 'colour' | null {
  if (afterRed) return 'colour'
  let lowest: Colour | null = null
  for (const { colour } of balls) {
    if (colour === 'red') return colour
    if (colour !== 'white' && (!lowest || VALUES[colour] < VALUES[lowest])) lowest = colour
  }
  return lowest
}

/** The colours that may be hit first. */
export function ballsOn(frame: Frame): Colour[] {
  const due = ballDue(frame)
  if (!due || frame.winner !== null) return []
  if (due !== 'colour' && !frame.freeBall) return [due]
  if (frame.declared.nominated) return [frame.declared.nominated]
  return [...(due === 'red' ? [due] : []), ...coloursAmong(frame.balls)]
}

/** Until a colour is nominated, it could be the black. */
export function valueOn(frame: Frame, nominated = frame.declared.nominated): number {
  const due = ballDue(frame)
  return VALUES[due === 'colour' ? (nominated ?? 'black') : (due ?? 'white')]
}

export function isOnLastBlack(frame: Frame): boolean {
  return ballDue(frame) === 'black' && objectBalls(frame.balls).length === 1
}

/** A cue ball that has not been seen since the break-off is taken to be in the D. */
export function outlookOf(frame: Frame, on: readonly Colour[] = ballsOn(frame)): Outlook {
  const cueBall = frame.inHand === 'd' ? undefined : findBall(frame.balls, 'white')
  return outlook(frame.terms.table, frame.balls, on, cueBall ?? null)
}

/** The most that a side could still score without penalties. */
export function pointsRemaining(frame: Frame, side = sideOf(frame.striker)): number {
  if (frame.winner !== null || !isForPoints(frame)) return 0
  let [reds, colours, highest] = [0, 0, 0]
  for (const { colour } of frame.balls) {
    if (colour === 'red') reds++
    else if (colour !== 'white') {
      colours += VALUES[colour]
      highest = Math.max(highest, VALUES[colour])
    }
  }
  const onTable = reds * (VALUES.red + highest) + colours
  if (side !== sideOf(frame.striker)) return onTable
  if (frame.afterRed) return onTable + highest
  return frame.freeBall ? onTable + valueOn(frame) + (reds > 0 ? highest : 0) : onTable
}

/** How many fouls, at the least penalty, a side needs from the other to draw level by clearing the table. */
export function snookersRequired(frame: Frame, side: number): number {
  if (frame.winner !== null || !isForPoints(frame)) return 0
  const behind = frame.scores[1 - side] - frame.scores[side]
  const shortfall = behind > 0 ? behind - pointsRemaining(frame, side) : 0
  if (shortfall <= 0) return 0
  const value = valueOn({ ...frame, afterRed: false })
  return Math.ceil(shortfall / frame.terms.game.penalty([{ code: 'no-hit' }], { value, freeBall: null }))
}
