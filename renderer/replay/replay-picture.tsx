import { useMemo, useState, type CSSProperties, type ReactElement } from 'react'
import { theD } from '../../rules/marks'
import { POCKETS, pocketPoint, standardTable } from '../../rules/table'
import { isMirrored } from '../../vision/calibrate/mirror'
import { Camera } from '../../vision/camera'
import { clothUpTo, line, svgPath } from '../picture/markings'
import { markUnit } from '../picture/picture'
import { BALL_LOOKS } from '../ui/ball-look'
import { Film } from './film'
import { ballsAt, keyMoment, pathUntil, type Clip, type Replay } from './replay'

/** A close-up is this many balls wide. */
const CLOSE_UP_DIAMETERS = 14
const POCKET_RADII = 1.7
const MARK_RADII = 1.4

function Diagram({ replay, camera, t }: { replay: Replay; camera: Camera; t: number }): ReactElement {
  const furniture = useMemo(() => {
    const table = standardTable(camera.table)
    const baulk = line({ x: table.baulkLineX, y: -table.width / 2 }, { x: table.baulkLineX, y: table.width / 2 })
    return (
      <>
        <path className="cloth" d={`${svgPath(camera, clothUpTo(table, table.length / 2))}Z`} />
        <path className="lines" d={svgPath(camera, baulk) + svgPath(camera, theD(table))} />
        {POCKETS.map((pocket) => {
          const { u, v, radiusPx } = camera.outline(pocketPoint(table, pocket))
          return <circle key={pocket} cx={u} cy={v} r={POCKET_RADII * radiusPx} />
        })}
      </>
    )
  }, [camera])
  return (
    <g className="diagram">
      {furniture}
      {ballsAt(replay, t).map((ball, index) => {
        const { u, v, radiusPx } = camera.outline(ball)
        const { fill, ink, mark } = BALL_LOOKS[ball.colour]
        return (
          <g key={index} textAnchor="middle" dominantBaseline="central" fontWeight={700}>
            <circle className="disc" cx={u} cy={v} r={radiusPx} fill={fill} />
            <text x={u} y={v} fill={ink} fontSize={MARK_RADII * radiusPx}>
              {mark}
            </text>
          </g>
        )
      })}
    </g>
  )
}

interface ReplayPictureProps {
  readonly replay: Replay
  readonly t: number
  /** Times real time; 0 when paused. */
  readonly speed: number
  readonly closeUp: boolean
}

/** One moment of a stroke, with the paths so far: over its video, or else over a diagram. */
export function ReplayPicture({ replay, t, speed, closeUp }: ReplayPictureProps): ReactElement {
  const camera = useMemo(() => new Camera(replay.rig), [replay.rig])
  const { u, v, radiusPx } = useMemo(() => camera.outline(keyMoment(replay)), [camera, replay])
  // The paths go by the frame that is showing, so that they never run ahead of the balls.
  const [filmedAt, setFilmedAt] = useState(-Infinity)
  const [unplayable, setUnplayable] = useState<Clip>()
  const clip = replay.clip === unplayable ? undefined : replay.clip
  const shownAt = clip ? filmedAt : t
  const whole = clip?.crop ?? { left: 0, top: 0, width: camera.width, height: camera.height }
  const zoom = closeUp ? Math.max(1, whole.width / (2 * radiusPx * CLOSE_UP_DIAMETERS)) : 1
  const [width, height] = [whole.width / zoom, whole.height / zoom]
  const left = Math.min(Math.max(0, u - whole.left - width / 2), whole.width - width)
  const top = Math.min(Math.max(0, v - whole.top - height / 2), whole.height - height)
  const framing = { scale: zoom, translate: `${(-100 * left) / width}% ${(-100 * top) / height}%` }
  const style = { '--aspect': width / height, '--unit': `${markUnit({ width, height })}px` } as CSSProperties
  return (
    <div
      className={isMirrored(replay.rig) ? 'replay mirrored' : 'replay'}
      style={style}
      role="img"
      aria-label={clip ? 'Replay' : 'Replay, as a diagram'}
    >
      {clip && (
        <Film {...{ clip, t, speed }} style={framing} onFrame={setFilmedAt} onError={() => setUnplayable(clip)} />
      )}
      <svg viewBox={`${whole.left + left - 0.5} ${whole.top + top - 0.5} ${width} ${height}`}>
        {!clip && <Diagram replay={replay} camera={camera} t={t} />}
        {replay.intended?.map((points, index) => (
          <path key={index} className="trail intended" d={svgPath(camera, points)} />
        ))}
        {replay.paths.map((path, index) => (
          <path
            key={index}
            className="trail"
            stroke={BALL_LOOKS[path.colour].line}
            d={svgPath(camera, pathUntil(path, shownAt))}
          />
        ))}
      </svg>
    </div>
  )
}
