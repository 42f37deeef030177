import { useEffect, useEffectEvent, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react'
import { moved } from '../../../../../rules/practice/coach/edits'
import { firstStroke } from '../../../../../rules/practice/coach/first-stroke'
import type { Drill, Shot } from '../../../../../rules/practice/drills/drill'
import { restingPlace } from '../../../../../rules/practice/drills/goals'
import { judge } from '../../../../../rules/practice/drills/judge'
import { pointOf } from '../../../../../rules/practice/drills/place'
import { findBall } from '../../../../../rules/games/values'
import { bearing } from '../../../../../rules/geometry/potting'
import type { Table } from '../../../../../rules/table'
import { bedOf } from '../../../../../vision/virtual/bed'
import { MAX_SPEED_MM_S, MAX_TIP_OFFSET, type CueStroke } from '../../../../../vision/virtual/physics/cue'
import { simulate, trackState, type Track } from '../../../../../vision/virtual/physics/simulate'
import { request } from '../../../../session/request'
import type { Session } from '../../../../session/session'
import { useTopic } from '../../../../session/topic'
import { BALL_LOOKS } from '../../../../ui/ball-look'
import { Dialog } from '../../../../ui/dialog'
import { svgPoints, TableDiagram } from '../../../../ui/table-diagram'
import { GoalMarks } from './goal-marks'
import { tablePoint } from './pointer'

interface RehearsalProps {
  readonly session: Session
  readonly table: Table
  readonly drill: Drill
  readonly shot: Shot
  readonly onChange: (shot: Shot) => void
  readonly onClose: () => void
}

type Stroke = Required<CueStroke>

const SAMPLE_S = 0.04
const TURN_RADIANS = { fine: 0.002, coarse: 0.05 }
/** Top and side at once must still leave the tip on the ball. */
function onTheBall(stroke: Stroke): Stroke {
  const shrink = Math.min(1, MAX_TIP_OFFSET / Math.hypot(stroke.side, stroke.top))
  return { ...stroke, side: stroke.side * shrink, top: stroke.top * shrink }
}
const SLIDERS = [
  { part: 'speed', label: 'Pace', min: 200, max: MAX_SPEED_MM_S, step: 20 },
  { part: 'top', label: 'Screw to top', min: -MAX_TIP_OFFSET, max: MAX_TIP_OFFSET, step: 0.025 },
  { part: 'side', label: 'Left to right side', min: -MAX_TIP_OFFSET, max: MAX_TIP_OFFSET, step: 0.025 },
] as const

function Path({ track, untilS, radius }: { track: Track; untilS: number; radius: number }): ReactElement {
  const end = track.pot?.t ?? untilS
  const even = Array.from({ length: Math.ceil(end / SAMPLE_S) }, (_, sample) => sample * SAMPLE_S)
  const times = [...even, ...track.motions.map(({ t }) => t), end].sort((a, b) => a - b)
  const points = times.map((t) => trackState(track, t, radius))
  const { x, y } = points[points.length - 1]
  return (
    <g className="coach-path" stroke={BALL_LOOKS[track.colour].line}>
      <polyline points={svgPoints(points)} />
      <circle cx={x} cy={y} r={radius} />
    </g>
  )
}

/** One stroke in the virtual table's physics, judged as the drill would judge it. The camera and the match go on. */
export function Rehearsal({ session, table, drill, shot, onChange, onClose }: RehearsalProps): ReactElement {
  const [stroke, setStroke] = useState<Stroke | null>(null)
  const physics = useTopic('table-condition')?.physics
  const { task, balls } = firstStroke(table, drill, shot)
  const find = (): void =>
    session.attempt(async () => setStroke(await request('coach-find-stroke', { ...drill, shots: [shot] })))
  const findAtFirst = useEffectEvent(find)
  useEffect(() => findAtFirst(), [])

  const played = stroke && { ...simulate(bedOf(table, physics), balls, stroke), before: balls }
  const result = played && judge(table, drill.scoring, task, played)
  const zone = shot.goals.findIndex(({ type }) => type === 'zone')
  const goal = shot.goals[zone]
  const stop = played && goal?.type === 'zone' && restingPlace(played, goal.ball ?? 'white', pointOf(table, goal.at))
  const adjust = (part: Partial<Stroke>): void => setStroke(stroke && onTheBall({ ...stroke, ...part }))
  const aim = (event: PointerEvent<SVGSVGElement>): void => {
    if (event.buttons === 1) adjust({ direction: bearing(findBall(balls, 'white') ?? balls[0], tablePoint(event)) })
  }
  const turn = (sign: number, size: keyof typeof TURN_RADIANS = 'fine'): void =>
    adjust({ direction: (stroke?.direction ?? 0) + sign * TURN_RADIANS[size] })
  const press = ({ key, shiftKey }: KeyboardEvent): void => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') turn(key === 'ArrowLeft' ? 1 : -1, shiftKey ? 'coarse' : 'fine')
  }
  return (
    <Dialog title="On the virtual table" className="coach-rehearsal" onClose={onClose}>
      <div className="form">
        <TableDiagram
          className="coach-aim"
          aria-label="Aim"
          tabIndex={0}
          table={table}
          balls={balls}
          onPointerDown={aim}
          onPointerMove={aim}
          onKeyDown={press}
        >
          <GoalMarks table={table} goals={shot.goals} />
          {played?.tracks.map((track, index) =>
            track.colour === 'white' || track.motions.length > 1 ? (
              <Path key={index} track={track} untilS={played.duration} radius={table.ballDiameter / 2} />
            ) : null,
          )}
        </TableDiagram>
        <div className="coach-tools">
          <button className="square" aria-label="Aim left" onClick={() => turn(1)}>
            ‹
          </button>
          <button className="square" aria-label="Aim right" onClick={() => turn(-1)}>
            ›
          </button>
          {SLIDERS.map(({ part, label, ...range }) => (
            <label key={part} className="field coach-grow">
              {label}
              <input
                type="range"
                {...range}
                value={stroke?.[part] ?? 0}
                onChange={({ target }) => adjust({ [part]: target.valueAsNumber })}
              />
            </label>
          ))}
        </div>
        <footer>
          <p role="status" className={result?.success === false ? 'foul' : undefined}>
            {result ? `${result.success ? 'Good' : 'Missed'}. ${result.reason}` : 'Looking for a stroke…'}
          </p>
          {stop && (
            <button onClick={() => onChange(moved(table, shot, { kind: 'zone', index: zone }, stop))}>
              Move the zone there
            </button>
          )}
          <button onClick={find}>Find a stroke</button>
        </footer>
      </div>
    </Dialog>
  )
}
