import type { ReactElement, ReactNode } from 'react'
import type { PhoneTvMotion } from '../../../../electron/app/ipc/contract'
import type { Ball } from '../../../../rules/balls'
import type { Table } from '../../../../rules/table'
import { useStore, type Store } from '../../../store'
import { BALL_LOOKS } from '../../../ui/ball-look'
import { svgPoints, TableDiagram } from '../../../ui/table-diagram'

const TRAIL_DIAMETERS = 0.14

interface LiveTableProps {
  readonly table: Table
  /** Shown when no camera is watching. */
  readonly balls: readonly Ball[]
  readonly byHand?: boolean
  readonly motion: Store<PhoneTvMotion | null>
  readonly children?: ReactNode
}

export function LiveTable({ table, balls, byHand, motion, children }: LiveTableProps): ReactElement {
  const seen = useStore(motion)
  return (
    <figure className="live-table">
      <TableDiagram table={table} balls={seen?.balls ?? balls}>
        {seen?.trails.map(({ colour, points }, index) => (
          <polyline
            key={index}
            className="live-trail"
            points={svgPoints(points)}
            stroke={BALL_LOOKS[colour].line}
            strokeWidth={TRAIL_DIAMETERS * table.ballDiameter}
          />
        ))}
        {children}
      </TableDiagram>
      {byHand && !seen && <figcaption>Scored by hand: these are the balls left, not where they lie</figcaption>}
    </figure>
  )
}
