import { distanceMm, SPOTTED_COLOURS, type Colour } from '../../rules/balls'
import { standardTable, type TableSize } from '../../rules/table'
import type { DetectedBall } from '../detect/detect'
import { LOOK_ALIKES, setColoursOf, type SetColours } from '../appearance/tone'
import { least } from '../statistics'
import { FEWEST_REDS, ON_ITS_SPOT } from './ball-set'

/**
 * How this set looks under this lamp, from a rack. Red, brown and pink are known by where they lie, whatever they
 * were taken for. Undefined if the balls are not racked.
 */
export function learnColours(size: TableSize, seen: readonly DetectedBall[]): SetColours | undefined {
  const { spots } = standardTable(size)
  const mayBe = (colour: Colour, ball: DetectedBall): boolean =>
    ball.colour === colour || (LOOK_ALIKES.includes(colour) && LOOK_ALIKES.includes(ball.colour))
  const examples = new Map<Colour, DetectedBall[]>([['white', seen.filter(({ colour }) => colour === 'white')]])
  for (const colour of SPOTTED_COLOURS) {
    const near = seen.filter(
      (ball) => mayBe(colour, ball) && distanceMm(ball, spots[colour]) < ON_ITS_SPOT * size.length,
    )
    // The reds lie behind the pink, and their apex may be nearer to its spot than it is.
    const ball = least(near, (one) => (colour === 'pink' ? one.x : distanceMm(one, spots[colour])))
    examples.set(colour, ball ? [ball] : [])
  }
  const pink = examples.get('pink')?.at(0)
  const reds = seen.filter((ball) => pink && ball.x > pink.x && mayBe('red', ball))
  examples.set('red', reds)
  // With the pink off the table, the apex would be learned in its place.
  const rowBehind = reds.filter((red) => pink && distanceMm(red, pink) < 1.3 * size.ballDiameter)
  if (reds.length < FEWEST_REDS || rowBehind.length > 1) return undefined
  return setColoursOf((colour) => examples.get(colour)?.map(({ tone }) => tone) ?? [])
}
