import type { ReactElement } from 'react'
import type { Ball, TablePoint } from '../../rules/balls'
import { theD } from '../../rules/marks'
import type { RefereeView } from '../../rules/referee/referee'
import type { Camera } from '../../vision/camera'
import { BALL_LOOKS } from '../ui/ball-look'
import { capitalised } from '../ui/words'
import { clothUpTo, line, svgPath } from './markings'
import { markUnit } from './picture'

/** With more balls than this to put back, their names would cover one another. */
const SPOTS_NAMED = 6

function SpotGuide({ ball, camera, named }: { ball: Ball; camera: Camera; named: boolean }): ReactElement {
  const { u, v, radiusPx } = camera.outline(ball)
  const { fill, ink, mark } = BALL_LOOKS[ball.colour]
  const unit = markUnit(camera)
  const ring = radiusPx + (named ? 12 : 2) * unit
  return (
    <g className="spot" role="img" aria-label={`Where the ${ball.colour} goes`} transform={`translate(${u} ${v})`}>
      <circle className="ring" r={ring} />
      <circle className="ghost" r={radiusPx} fill={fill} />
      <text className="mark" fill={ink} fontSize={1.4 * radiusPx}>
        {mark}
      </text>
      {named && <text y={v < 4 * ring ? ring + 20 * unit : -ring - 8 * unit}>{capitalised(ball.colour)}</text>}
    </g>
  )
}

/** The way from where a ball is to where it goes. */
function Way({ from, to, camera }: { from: TablePoint; to: TablePoint; camera: Camera }): ReactElement {
  return <path className="way" d={svgPath(camera, line(from, to))} />
}

interface RingProps {
  readonly ball: Ball
  readonly camera: Camera
  readonly kind: 'placed' | 'wrong' | 'nominated'
  readonly label: string
}

function Ring({ ball, camera, kind, label }: RingProps): ReactElement {
  const { u, v, radiusPx } = camera.outline(ball)
  return (
    <circle
      className={`halo ${kind}`}
      role="img"
      aria-label={label}
      cx={u}
      cy={v}
      r={radiusPx + 6 * markUnit(camera)}
    />
  )
}

/** Where balls must be put, which are there, which are wrong, and where a ball in hand may be. */
export function Guides({ view, camera }: { view: RefereeView; camera: Camera }): ReactElement {
  const { table, inHand, phase, placements, rack, difference, nomination, balls } = view
  const area = inHand === 'd' ? theD(table) : inHand === 'behind-break-line' ? clothUpTo(table, table.baulkLineX) : null
  const lost = difference?.missing.map((ball) => ({ ...ball, at: null })) ?? []
  const due = [
    ...placements.filter(({ placed }) => !placed),
    ...(rack?.misplaced ?? []),
    ...(difference?.moved ?? []),
    ...lost,
  ]
  const nominated = balls.find(({ colour }) => colour === nomination?.ball)
  const rings = (kind: RingProps['kind'], ringed: readonly Ball[], words: string): ReactElement[] =>
    ringed.map((ball, index) => <Ring key={index} {...{ ball, camera, kind }} label={`The ${ball.colour} ${words}`} />)
  return (
    <>
      {area && phase !== 'over' && <path className="in-hand" d={`${svgPath(camera, area, 0)}Z`} />}
      {due.map((ball, index) => (
        <g key={index}>
          {ball.at && <Way from={ball.at} to={ball} camera={camera} />}
          <SpotGuide ball={ball} camera={camera} named={due.length <= SPOTS_NAMED} />
        </g>
      ))}
      {rings(
        'placed',
        placements.filter(({ placed }) => placed),
        'is in place',
      )}
      {rings('wrong', [...(rack?.strayReds ?? []), ...(difference?.extra ?? [])], 'should not be here')}
      {rings('nominated', nominated ? [nominated] : [], 'is nominated')}
    </>
  )
}
