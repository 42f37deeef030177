import { COLOURS, type Colour } from '../../rules/balls'
import { ballsLeaving } from '../../rules/frame/events'
import type { CallView, RefereeView } from '../../rules/referee/referee'
import { VALUES } from '../../rules/values'

/** A ball that drops late is named by its value alone. */
function ballsOf({ stroke }: CallView, points: number): Colour[] {
  const potted = stroke ? ballsLeaving(stroke.events, 'pot') : []
  return potted.length > 0 ? potted : COLOURS.filter((colour) => VALUES[colour] === points)
}

/** The balls of the break in progress, in the order potted. A free ball is the ball that went down. */
export function breakBalls(view: Pick<RefereeView, 'calls' | 'break' | 'striker'>): Colour[] {
  const { calls } = view
  const side = view.striker % 2
  const balls: Colour[] = []
  let unexplained = view.break
  for (let index = 0; unexplained > 0 && index + 1 < calls.length; index++) {
    const points = calls[index].scores[side] - calls[index + 1].scores[side]
    if (points <= 0) continue
    balls.unshift(...ballsOf(calls[index], points))
    unexplained -= points
  }
  return balls
}
