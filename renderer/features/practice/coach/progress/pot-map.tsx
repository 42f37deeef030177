import type { ReactElement } from 'react'
import { MAP_COLUMNS, type PotMap } from '../../../../../rules/practice/coach/pot-map'
import { pointOf } from '../../../../../rules/practice/drills/place'
import type { Rate } from '../../../../../rules/practice/drills/records'
import { POCKET_NAMES } from '../../../../../rules/practice/drills/words'
import { pocketPoint, type Table } from '../../../../../rules/table'
import { DiagramText, TableDiagram } from '../../../../ui/table-diagram'
import { figure, named } from '../words'

/** The least-played place is drawn at this share of a full cell, so that it can still be read. */
const SMALLEST_SHARE = 0.5

const potted = ({ attempts, successes }: Rate): string => `${figure(successes)} of ${figure(attempts)} potted`

/** Pots are light and misses dark, so the map reads without colour. */
export function PotMapView({ table, map: { cells, pockets } }: { table: Table; map: PotMap }): ReactElement {
  const most = Math.max(...cells.map(({ attempts }) => attempts))
  const cellMm = table.length / MAP_COLUMNS
  return (
    <>
      <TableDiagram className="coach-map" table={table} role="group" aria-label="Map of pots and misses">
        {cells.map((cell) => {
          const { x, y } = pointOf(table, cell)
          const radius = 0.47 * cellMm * Math.max(SMALLEST_SHARE, Math.sqrt(cell.attempts / most))
          const share = cell.successes / cell.attempts
          return (
            <g key={`${x} ${y}`} role="img" transform={`translate(${x} ${y}) rotate(90) scale(1 -1)`}>
              <title>{potted(cell)}</title>
              <circle r={radius} fill="#8c1d18" stroke="#0c1110" strokeWidth={cellMm / 20} />
              <circle
                r={radius / 2}
                fill="none"
                stroke="#8fe3b0"
                strokeWidth={radius}
                pathLength={1}
                strokeDasharray={`${share} 1`}
              />
            </g>
          )
        })}
        {pockets.map((sum) => {
          const { x, y } = pocketPoint(table, sum.pocket)
          const at = { x: x - Math.sign(x) * cellMm, y: y - 0.1 * Math.sign(y) * cellMm }
          return (
            <g key={sum.pocket} role="img">
              <title>{`${named(POCKET_NAMES[sum.pocket])}: ${potted(sum)}`}</title>
              <DiagramText
                {...at}
                fontSize={0.55 * cellMm}
                fill="#fff"
                stroke="#0c1110"
                strokeWidth={cellMm / 6}
                strokeLinejoin="round"
                paintOrder="stroke"
              >
                {sum.successes}/{sum.attempts}
              </DiagramText>
            </g>
          )
        })}
      </TableDiagram>
      <p className="hint">
        {cells.length === 0
          ? 'No pots tried in this period.'
          : 'Where the ball lay. Light is potted, dark is missed, and larger is tried more. Each pocket gives pots out of tries.'}
      </p>
    </>
  )
}
