import type { Ball, TablePoint } from '../../rules/balls'
import { standardTable, type TableSize } from '../../rules/table'
import type { PixelPoint } from '../frame'
import type { Mark } from './joint-fit'
import type { View } from './view'

/** Spots on small tables stray from their standard places by these shares of the length and of the width. */
const SPOT_REACH = { along: 0.035, alongAtBaulk: 0.08, across: 0.05, acrossAtTheD: 0.13 }
/** A colour near its spot is usually on it, placed by hand. Its shadow can make it seem lower than it is. */
const SPOTTED = { deviationMm: 4, heightDeviationMm: 5, trust: 2 }

/** The colours that may be on their spots, each with its standard spot. */
export function nearTheirSpots<Seen extends Ball>(
  table: TableSize,
  balls: readonly Seen[],
): { ball: Seen; spot: TablePoint; atBaulk: boolean }[] {
  const { spots, length, width, baulkLineX } = standardTable(table)
  return balls.flatMap((ball) => {
    if (ball.colour === 'white' || ball.colour === 'red') return []
    const spot = spots[ball.colour]
    const atBaulk = spot.x === baulkLineX
    const along = length * (atBaulk ? SPOT_REACH.alongAtBaulk : SPOT_REACH.along)
    const across = width * (spot.y === 0 ? SPOT_REACH.across : SPOT_REACH.acrossAtTheD)
    return Math.hypot((ball.x - spot.x) / along, (ball.y - spot.y) / across) < 1 ? [{ ball, spot, atBaulk }] : []
  })
}

/** The spots, as the colours show them, in a view that is the right way round. */
export function spotMarks(view: View, balls: readonly (Ball & PixelPoint)[]): Mark[] {
  const placed = balls.map((ball) => ({ ...ball, ...view.camera.toTable(ball) }))
  return nearTheirSpots(view.table, placed).flatMap(({ ball: { u, v }, spot, atBaulk }): Mark[] => {
    const heightMm = view.table.ballDiameter / 2
    const mark = { ...SPOTTED, kind: 'the spots', seen: { u, v }, heightMm, standard: spot } as const
    return [
      { ...mark, axis: 'x', follows: atBaulk ? 'baulkLine' : undefined },
      { ...mark, axis: 'y', follows: spot.y === 0 ? undefined : 'dRadius' },
    ]
  })
}
