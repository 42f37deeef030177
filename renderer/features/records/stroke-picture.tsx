import { useEffect, useState, type ReactElement } from 'react'
import { outOfPlace } from '../../../rules/geometry/positions'
import type { RecordedStroke } from '../../../rules/records/model'
import type { Table } from '../../../rules/table'
import { readReplay } from '../../replay/library'
import { ReplayPlayer } from '../../replay/player'
import type { Replay } from '../../replay/replay'
import { BALL_LOOKS } from '../../ui/ball-look'
import { svgPoints, TableDiagram } from '../../ui/table-diagram'
import { useReply } from './use-reply'

interface CallProps {
  readonly matchId: string
  readonly entry: number
}

export function StrokeReplay({ matchId, entry }: CallProps): ReactElement {
  const [replay, setReplay] = useState<Replay | null>()
  useEffect(() => void readReplay(entry, matchId).then(setReplay, () => setReplay(null)), [matchId, entry])
  return replay ? (
    <ReplayPlayer replay={replay} />
  ) : (
    <p className="records-empty">{replay === null && 'This replay has gone.'}</p>
  )
}

function Trails({ matchId, entry, table }: CallProps & { table: Table }): ReactElement {
  const paths = useReply('read-replay', { matchId, entry }).value?.paths ?? []
  return (
    <g fill="none" opacity={0.8} strokeLinejoin="round" strokeWidth={table.ballDiameter / 8}>
      {paths.map(({ colour, points }, index) => (
        <polyline key={index} stroke={BALL_LOOKS[colour].line} points={svgPoints(points)} />
      ))}
    </g>
  )
}

interface StrokeDiagramProps extends CallProps {
  readonly table: Table
  readonly stroke: RecordedStroke | undefined
  readonly when: 'before' | 'after'
}

/** The balls at one end of a stroke, with rings where those that moved are at the other. */
export function StrokeDiagram({ table, stroke, when, ...call }: StrokeDiagramProps): ReactElement {
  const [balls = [], others = []] =
    when === 'before' ? [stroke?.before, stroke?.after] : [stroke?.after, stroke?.before]
  const { ballDiameter } = table
  return (
    <>
      <TableDiagram table={table} balls={balls}>
        {stroke?.before && <Trails key={call.entry} {...call} table={table} />}
        <g fill="none" strokeWidth={ballDiameter / 10} strokeDasharray={ballDiameter / 6}>
          {outOfPlace(others, balls, ballDiameter / 4).map(({ colour, x, y }, index) => (
            <circle key={index} cx={x} cy={y} r={ballDiameter / 2} stroke={BALL_LOOKS[colour].line} />
          ))}
        </g>
      </TableDiagram>
      {balls.length === 0 && <p className="records-unseen">No camera saw where the balls lay.</p>}
    </>
  )
}
