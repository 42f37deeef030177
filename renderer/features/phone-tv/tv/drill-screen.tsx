import type { ReactElement } from 'react'
import type { ScreenDrill } from '../../../../electron/app/ipc/contract'
import { ScoreSheet } from '../../practice/drills/score-sheet'
import { DiagramMarks } from '../diagram-marks'
import { RunResults } from '../run-results'
import { LiveTable } from './live-table'
import { DrillBar } from './score-bar'
import type { TableFeed } from './table-feed'

export function DrillScreen({ drill, motion }: { drill: ScreenDrill; motion: TableFeed['motion'] }): ReactElement {
  return (
    <main className="tv">
      <header>
        <h1>{drill.title}</h1>
        <p>Practice</p>
      </header>
      <LiveTable table={drill.table} balls={drill.balls} motion={motion}>
        <DiagramMarks marks={drill.marks} />
      </LiveTable>
      <aside>
        {drill.programme && <ScoreSheet sheet={drill.programme} />}
        <div className="drill-notes">
          <span className="caption">Attempts</span>
          <RunResults results={drill.run.results} />
          {drill.notice && <strong className="drill-notice">{drill.notice}</strong>}
          {drill.result && <strong>{drill.result}</strong>}
          {[...drill.feedback, ...(drill.programme ? [] : drill.cueing)].map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      </aside>
      <section className="ticker" aria-label="Call">
        <strong>{drill.headline}</strong>
      </section>
      <DrillBar drill={drill} />
    </main>
  )
}
