import type { ReactElement } from 'react'
import { SPOTTED_COLOURS } from '../../../rules/balls'
import { theD } from '../../../rules/marks'
import { standardTable } from '../../../rules/table'
import { NOSE_HEIGHT_MM, type Camera } from '../../../vision/camera'
import { clothUpTo, line, svgPath } from '../../picture/markings'
import { BALL_LOOKS } from '../../ui/ball-look'

/** Where this rig puts the cushion noses, the baulk line, the D, and a ball on each spot. */
export function TableMarkings({ camera }: { camera: Camera }): ReactElement {
  const table = standardTable(camera.table)
  const baulkLine = line({ x: table.baulkLineX, y: -table.width / 2 }, { x: table.baulkLineX, y: table.width / 2 })
  return (
    <g className="markings" role="img" aria-label="Table markings">
      <path d={svgPath(camera, clothUpTo(table, table.length / 2), NOSE_HEIGHT_MM)} />
      <path d={svgPath(camera, baulkLine, 0) + svgPath(camera, theD(table), 0)} />
      {SPOTTED_COLOURS.map((colour) => {
        const { u, v, radiusPx } = camera.outline(table.spots[colour])
        return (
          <g key={colour}>
            <circle cx={u} cy={v} r={radiusPx} style={{ stroke: BALL_LOOKS[colour].line }} />
            <text x={u} y={v - radiusPx} dy="-0.4em">
              {colour}
            </text>
          </g>
        )
      })}
    </g>
  )
}
