import type { ReactElement, ReactNode, SVGProps } from 'react'
import type { Ball, TablePoint } from '../../rules/balls'
import { POCKETS, pocketPoint, type Table } from '../../rules/table'
import { BALL_LOOKS } from './ball-look'

const RAIL_DIAMETERS = 1.6
/** Drawn larger than life, so that the mark on a ball can be read. */
const BALL_SCALE = 1.25

interface TableDiagramProps extends Omit<SVGProps<SVGSVGElement>, 'children'> {
  readonly table: Table
  readonly balls?: readonly Ball[]
  /** Drawn under the balls, in the table's millimetres with +y upward. Use `DiagramText` for words. */
  readonly children?: ReactNode
}

/** The table from above, with the baulk end on the left. */
export function TableDiagram({ table, balls = [], children, ...svg }: TableDiagramProps): ReactElement {
  const { length, width, ballDiameter, baulkLineX, dRadius } = table
  const rail = RAIL_DIAMETERS * ballDiameter
  const box = { x: -length / 2 - rail, y: -width / 2 - rail, width: length + 2 * rail, height: width + 2 * rail }
  const lines = `M${baulkLineX} ${-width / 2}V${width / 2}M${baulkLineX} ${-dRadius}a${dRadius} ${dRadius} 0 0 0 0 ${2 * dRadius}`
  return (
    <svg role="img" aria-label="The table" viewBox={Object.values(box).join(' ')} {...svg}>
      <g transform="scale(1 -1)">
        <rect {...box} rx={rail} fill="#4a2a17" />
        <rect x={-length / 2} y={-width / 2} width={length} height={width} fill="#17613a" />
        <path d={lines} fill="none" stroke="#ffffff59" strokeWidth={ballDiameter / 10} />
        {POCKETS.map((pocket) => {
          const { x, y } = pocketPoint(table, pocket)
          return <circle key={pocket} cx={x} cy={y} r={ballDiameter} fill="#050706" />
        })}
        {children}
        {balls.map((ball, index) => (
          <DiagramBall key={index} ball={ball} diameter={BALL_SCALE * ballDiameter} />
        ))}
      </g>
    </svg>
  )
}

function DiagramBall({ ball, diameter }: { ball: Ball; diameter: number }): ReactElement {
  const { fill, ink, mark } = BALL_LOOKS[ball.colour]
  return (
    <g data-ball={ball.colour}>
      <circle cx={ball.x} cy={ball.y} r={diameter / 2} fill={fill} stroke="#ffffffa0" strokeWidth={diameter / 20} />
      <DiagramText x={ball.x} y={ball.y} fontSize={0.66 * diameter} fill={ink}>
        {mark}
      </DiagramText>
    </g>
  )
}

/** Words centred on a point of the table, the right way up. */
export function DiagramText({ x, y, ...text }: SVGProps<SVGTextElement> & { x: number; y: number }): ReactElement {
  const centred = { textAnchor: 'middle', dominantBaseline: 'central', fontWeight: 700 } as const
  return <text transform={`translate(${x} ${y}) scale(1 -1)`} {...centred} {...text} />
}

export const svgPoints = (points: readonly TablePoint[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ')
