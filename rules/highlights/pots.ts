// How good a pot was, from where the balls lay.
import { distanceMm, type Ball, type Colour, type TablePoint } from '../balls'
import { findBall } from '../games/values'
import { MOVED_MM, outOfPlace } from '../geometry/positions'
import { potDifficulty } from '../geometry/potting'
import { pocketPoint, type Pocket, type TableSize } from '../table'
import { capitalised } from '../words'

/** The share of the table's length that the cue ball and the object ball run between them in a long pot. */
const LONG_POT_SHARE = 0.55

export interface MeasuredPot {
  readonly ball: Colour
  readonly pocket: Pocket
  /** The cue ball, the object ball and the pocket. */
  readonly line: readonly [TablePoint, TablePoint, TablePoint]
  readonly lengthMm: number
  readonly difficulty: number
}

interface Potting {
  readonly before?: readonly Ball[]
  readonly after?: readonly Ball[]
  readonly potted: readonly Colour[]
  readonly pocket?: Pocket
}

/** Null unless one ball went straight into a pocket. Of the reds that moved, it is taken to be the easiest. */
export function measuredPot(
  table: TableSize,
  { before = [], after = [], potted, pocket }: Potting,
): MeasuredPot | null {
  const [white, [ball]] = [findBall(before, 'white'), potted]
  if (!white || !pocket) return null
  const mouth = pocketPoint(table, pocket)
  const pots = outOfPlace(before, after, MOVED_MM)
    .filter((lay) => lay.colour === ball)
    .map((lay) => ({
      ...{ ball, pocket, line: [white, lay, mouth] as const },
      lengthMm: distanceMm(white, lay) + distanceMm(lay, mouth),
      difficulty: potDifficulty(white, lay, mouth),
    }))
  return pots.filter(({ difficulty }) => difficulty < Infinity).sort((a, b) => a.difficulty - b.difficulty)[0] ?? null
}

export function isLong({ lengthMm }: MeasuredPot, { length }: TableSize): boolean {
  return lengthMm >= LONG_POT_SHARE * length
}

/** "Long red to the corner". */
export function potWords(pot: MeasuredPot, table: TableSize): string {
  const { ball, pocket } = pot
  return `${isLong(pot, table) ? `Long ${ball}` : capitalised(ball)} to the ${pocket.startsWith('middle') ? 'middle' : 'corner'}`
}
