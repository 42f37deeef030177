// Where a hand puts back a ball that has left the table.
import type { Colour, TablePoint } from '../rules/balls'
import { outsideMm } from '../rules/geometry/areas'
import { isOnSpot, standardTable, type TableSize } from '../rules/table'

/** The cue ball goes in the D, give or take `slackMm`, and a colour on a spot. */
export function isHome(table: TableSize, colour: Colour | undefined, place: TablePoint, slackMm = 0): boolean {
  return colour === 'white' ? outsideMm(standardTable(table), 'd', place) <= slackMm : isOnSpot(table, place)
}
