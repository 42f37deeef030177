import type { ReactElement } from 'react'
import type { ShootOffView } from '../../rules/referee/view'
import type { Table } from '../../rules/table'
import { svgPoints, TableDiagram } from '../ui/table-diagram'

/** In ball diameters. A ring picks out each ball, which is only a few pixels wide on a phone. */
const SIZES = { line: 0.25, dash: 1, ring: 1.8 }

/** Where the balls go for a shoot-off's shot, and where they should run. */
export function ShootOffDiagram({ table, shot }: { table: Table; shot: ShootOffView }): ReactElement {
  const { ballDiameter, baulkLineX, dRadius } = table
  const { balls, inHand, line, words } = shot
  const pen = { stroke: '#ffe08a', strokeWidth: SIZES.line * ballDiameter, fill: 'none' }
  const cueBall = inHand && line.length > 0 ? [{ colour: 'white', ...line[0] } as const] : []
  return (
    <TableDiagram table={table} balls={[...balls, ...cueBall]} aria-label={words}>
      {inHand === 'd' && (
        <path d={`M${baulkLineX} ${-dRadius}a${dRadius} ${dRadius} 0 0 0 0 ${2 * dRadius}z`} fill="#ffffff30" />
      )}
      <polyline points={svgPoints(line)} strokeDasharray={SIZES.dash * ballDiameter} {...pen} />
      {balls.map(({ colour, x, y }) => (
        <circle key={colour} cx={x} cy={y} r={SIZES.ring * ballDiameter} {...pen} />
      ))}
    </TableDiagram>
  )
}
