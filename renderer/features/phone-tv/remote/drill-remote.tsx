import type { ReactElement } from 'react'
import type { PhoneState } from '../../../../electron/app/ipc/contract'
import { TableDiagram } from '../../../ui/table-diagram'
import { HandKeys } from '../../practice/drills/hand-keys'
import { ScoreSheet } from '../../practice/drills/score-sheet'
import { DiagramMarks } from '../diagram-marks'
import { RunResults } from '../run-results'
import type { Remote } from './remote'
import type { Sheet } from './sheets'
import { TroubleNotice } from './trouble-notice'

interface DrillRemoteProps {
  readonly remote: Remote
  readonly drill: NonNullable<PhoneState['drill']>
  readonly hasCamera: boolean
  readonly trouble: PhoneState['trouble']
  readonly open: (sheet: Sheet) => void
}

export function DrillRemote({
  remote: { sendToDrill: send },
  drill,
  hasCamera,
  trouble,
  open,
}: DrillRemoteProps): ReactElement {
  return (
    <main className="remote">
      <header className="card drill-head">
        <h1>{drill.title}</h1>
        <p className="hint">{drill.player}</p>
        <output aria-label="Score">{drill.score}</output>
      </header>
      <div className="remote-body">
        <TroubleNotice trouble={trouble} />
        {(!hasCamera || trouble) && <HandKeys drill={drill} send={send} />}
        <TableDiagram table={drill.table} balls={drill.balls}>
          <DiagramMarks marks={drill.marks} />
        </TableDiagram>
        <section className="card call" aria-label="Call" aria-live="polite">
          {drill.notice && <p className="drill-notice">{drill.notice}</p>}
          <h2>{drill.headline}</h2>
          {drill.result && <p>{drill.result}</p>}
          {drill.feedback.length > 0 && <p>{drill.feedback.join('. ')}</p>}
          {drill.cueing.map((line) => (
            <small key={line}>{line}</small>
          ))}
          {drill.run.results.length > 0 && <RunResults results={drill.run.results} />}
        </section>
        {drill.programme && <ScoreSheet sheet={drill.programme} />}
        <section className={drill.phase === 'question' ? 'prompt choices' : 'prompt'} aria-label="Drill">
          <div className="offers">
            {drill.offers.map(({ label, command }, index) => (
              <button key={index} onClick={() => send(command)}>
                {label}
              </button>
            ))}
            {drill.attempts.length > 0 && drill.phase !== 'question' && (
              <button onClick={() => open({ name: 'attempts' })}>Attempts</button>
            )}
          </div>
        </section>
        {drill.notes && <p className="card">Your coach: {drill.notes}</p>}
      </div>
      <nav className="remote-actions" aria-label="Practice">
        <button onClick={() => open({ name: 'aids' })}>Aids</button>
        <button onClick={() => open({ name: 'drills' })}>Other drills</button>
        <button onClick={() => send({ type: 'stop' })}>Stop practice</button>
      </nav>
    </main>
  )
}
