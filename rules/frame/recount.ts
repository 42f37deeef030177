// Strokes decide which balls are in play. Only a recount or a rack takes that from the balls seen instead.
import { COLOURS, REDS_IN_A_SET, type Ball } from '../balls'
import { coloursAmong, countOf, findBall, hasSpot, objectBalls } from '../games/values'
import { measuredSpots } from '../geometry/markings'
import { checkWithinTable } from '../geometry/positions'
import { fitRack } from '../geometry/rack'
import { InputError } from '../input-error'
import { isForPoints, type Frame, type Ruling } from './frame'
import { plainVerdict } from './verdict'

/** No more of each colour than a set has. */
export function oneSet(seen: readonly Ball[]): Ball[] {
  return COLOURS.flatMap((colour) =>
    seen.filter((ball) => ball.colour === colour).slice(0, colour === 'red' ? REDS_IN_A_SET : 1),
  )
}

/** A colour that is due to be spotted stays in play. */
export function recounted(frame: Frame, seen: readonly Ball[]): Frame {
  const toSpot = frame.toSpot.filter(({ colour }) => hasSpot(colour))
  const balls = oneSet([...seen, ...toSpot, ...frame.balls.filter(({ colour }) => colour === 'white')])
  if (objectBalls(balls).length === 0) throw new InputError('there would be no object ball')
  const { nominated, ...others } = frame.declared
  return {
    ...frame,
    balls,
    toSpot,
    located: true,
    afterRed: frame.afterRed && coloursAmong(balls).length > 0,
    declared: nominated && findBall(balls, nominated) ? frame.declared : others,
  }
}

export function judgeRecount(before: Frame, seen: readonly Ball[]): Ruling {
  if (!isForPoints(before)) throw new InputError('a shoot-off sets its own balls')
  checkWithinTable(before.terms.table, seen)
  const frame = { ...recounted(before, seen), last: null }
  const [reds, colours] = [countOf(frame.balls, 'red'), coloursAmong(frame.balls).length]
  const counted = `${reds} ${reds === 1 ? 'red' : 'reds'} and ${colours} ${colours === 1 ? 'colour' : 'colours'}`
  const text = `Play goes on with ${counted}, and the score is unchanged.`
  return { frame, verdict: plainVerdict('Balls recounted', 'recount', text) }
}

/** A rack shows how many reds the set has, and where this table's spots are. */
export function withRack(frame: Frame, seen: readonly Ball[]): Frame {
  const { terms } = frame
  const { table, spotted } = fitRack(terms, seen)
  const colours = terms.rack.filter(({ colour }) => hasSpot(colour))
  const knownSpots = [...new Set([...measuredSpots(terms.setup), ...spotted])]
  return { ...recounted(frame, [...seen, ...colours]), terms: { ...terms, table, knownSpots } }
}
