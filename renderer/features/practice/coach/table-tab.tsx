import type { ReactElement } from 'react'
import { Line, YAxis } from 'recharts'
import type { TableCondition } from '../../../../electron/app/ipc/contract'
import { centimetres } from '../../../../rules/practice/drills/words'
import type { Session } from '../../../session/session'
import { useTopic } from '../../../session/topic'
import { useStore } from '../../../store'
import { Card } from './card'
import { AXIS, BRASS, DayChart } from './progress/trend-chart'
import { counted } from './words'

const TOO_FEW = 'Not enough strokes yet'

function driftWords({ left, black }: TableCondition['driftMm']): string {
  const words = [
    left &&
      `Down the table, a ball at dead weight drifts ${centimetres(left)} to the ${left > 0 ? 'left' : 'right'}, as seen from baulk.`,
    black &&
      `Across the table, a ball at dead weight drifts ${centimetres(black)} toward ${black > 0 ? 'the black' : 'baulk'}.`,
  ]
  return words.filter(Boolean).join(' ') || 'None has been found.'
}

export function TableTab({ session }: { session: Session }): ReactElement | null {
  const hasCamera = useStore(session.source)?.feed.kind === 'camera'
  const condition = useTopic('table-condition')
  if (!condition) return null
  const { runM, bounce, driftMm, rolls, bounces, days } = condition
  const data = days.map((day) => ({ ...day, bounce: day.bounce && Math.round(100 * day.bounce) }))
  const chart = (title: string, key: keyof (typeof data)[number], unit: string): ReactElement | false =>
    data.length > 0 && (
      <DayChart data={data} title={title}>
        <YAxis {...AXIS} domain={[(least: number) => Math.floor(0.9 * least), 'auto']} unit={unit} width="auto" />
        <Line {...BRASS} dataKey={key} name={title} unit={unit} />
      </DayChart>
    )
  return (
    <div className="coach-stack">
      <div className="coach-pair">
        <Card title="The cloth's speed">
          <p className="coach-figure">{runM === null ? TOO_FEW : `${runM.toFixed(1)} m`}</p>
          <p className="hint">How far a ball rolls from 1 m/s, so more is faster. From {counted(rolls, 'roll')}.</p>
          {chart('Speed', 'runM', ' m')}
        </Card>
        <Card title="The cushions' bounce">
          <p className="coach-figure">{bounce === null ? TOO_FEW : `${Math.round(100 * bounce)}%`}</p>
          <p className="hint">The rubber's restitution, so more is livelier. From {counted(bounces, 'bounce')}.</p>
          {chart('Bounce', 'bounce', '%')}
        </Card>
      </div>
      <Card title="Roll-off">
        <p>{runM === null ? `${TOO_FEW}.` : driftWords(driftMm)}</p>
      </Card>
      <p className="hint">
        Measured from every stroke that the camera sees. The aids and their pace follow the speed and the bounce.
        {!hasCamera && ' No camera is in use now, and the virtual table and videos are not measured.'}
      </p>
    </div>
  )
}
