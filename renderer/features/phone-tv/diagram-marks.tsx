import type { ReactElement } from 'react'
import { LINE_WIDTH_MM, type Mark } from '../../../rules/marks'
import { INKS } from '../projector/paint-marks'
import { DiagramText, svgPoints } from '../../ui/table-diagram'

const DASH_MM = '24 18'

function DiagramMark({ mark }: { mark: Mark }): ReactElement {
  const ink = INKS[mark.ink]
  if (mark.type === 'text') {
    // Words that face a player at the far side of the table are turned round to face the reader.
    const degrees = (Math.atan(Math.tan(mark.turn ?? 0)) * 180) / Math.PI
    return (
      <g transform={`translate(${mark.at.x} ${mark.at.y}) rotate(${degrees})`}>
        <DiagramText x={0} y={0} fontSize={mark.size} fill={ink}>
          {mark.text}
        </DiagramText>
      </g>
    )
  }
  const strokeDasharray = mark.dashed ? DASH_MM : undefined
  const pen = { fill: 'none', stroke: ink, strokeWidth: mark.width ?? LINE_WIDTH_MM, strokeDasharray }
  if (mark.type === 'ring') return <circle cx={mark.at.x} cy={mark.at.y} r={mark.radius} {...pen} />
  const Shape = mark.closed ? 'polygon' : 'polyline'
  return <Shape points={svgPoints(mark.points)} {...pen} />
}

/** What the projector draws on the cloth, for a `TableDiagram`. */
export function DiagramMarks({ marks }: { marks: readonly Mark[] }): ReactElement[] {
  return marks.map((mark, index) => <DiagramMark key={index} mark={mark} />)
}
