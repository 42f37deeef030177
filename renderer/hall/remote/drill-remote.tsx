import type { ReactElement } from 'react'
import type { PhoneState } from '../../../electron/ipc/contract'
import { AID_SETTINGS, AIDS } from '../../../rules/drills/commands'
import { Segmented } from '../../ui/segmented'
import { TableDiagram } from '../../ui/table-diagram'
import { capitalised, spaced } from '../../ui/words'
import { DiagramMarks } from '../diagram-marks'
import { RunResults } from '../run-results'
import type { Remote } from './remote'
import type { Sheet } from './sheets'

const AID_OPTIONS = AID_SETTINGS.map((setting) => [setting, capitalised(setting)] as const)

interface DrillRemoteProps {
  readonly remote: Remote
  readonly drill: NonNullable<PhoneState['drill']>
  readonly open: (sheet: Sheet) => void
}

export function DrillRemote({ remote: { sendToDrill: send }, drill, open }: DrillRemoteProps): ReactElement {
  return (
    <main className="remote">
      <header className="card drill-head">
        <h1>{drill.title}</h1>
        <p className="hint">{drill.player}</p>
        <output aria-label="Score">{drill.score}</output>
      </header>
      <div className="remote-body">
        <TableDiagram table={drill.table} balls={drill.balls}>
          <DiagramMarks marks={drill.marks} />
        </TableDiagram>
        <section className="card call" aria-label="Call" aria-live="polite">
          <h2>{drill.headline}</h2>
          {drill.feedback.length > 0 && <p>{drill.feedback.join(' ')}</p>}
          {drill.run.results.length > 0 && <RunResults results={drill.run.results} />}
        </section>
        <section className={drill.phase === 'question' ? 'prompt choices' : 'prompt'} aria-label="Drill">
          <div className="offers">
            {drill.offers
              .filter(({ command }) => command.type !== 'stop')
              .map(({ label, command }) => (
                <button key={label} onClick={() => send(command)}>
                  {label}
                </button>
              ))}
          </div>
        </section>
        <details>
          <summary>Aids on the cloth</summary>
          <div className="form">
            {AIDS.map((aid) => (
              <div key={aid} className="field">
                {capitalised(spaced(aid))}
                <Segmented
                  label={spaced(aid)}
                  options={AID_OPTIONS}
                  value={drill.aids[aid]}
                  onChange={(setting) => send({ type: 'aid', aid, setting })}
                />
              </div>
            ))}
          </div>
        </details>
      </div>
      <nav className="fields" aria-label="Practice">
        <button onClick={() => open({ name: 'drills' })}>Another drill</button>
        <button onClick={() => send({ type: 'stop' })}>Stop practice</button>
      </nav>
    </main>
  )
}
