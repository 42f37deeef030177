import type { ReactElement } from 'react'
import type { Standing, StepStanding } from '../../../../../rules/practice/coach/standing'
import type { Table } from '../../../../../rules/table'
import type { Session } from '../../../../session/session'
import { ColumnHeads } from '../../../../ui/column-heads'
import { Paper } from '../paper'
import { HabitList } from '../progress/habit-list'
import { PotMapView } from '../progress/pot-map'
import { usePlan } from '../use-history'
import { dateWords, dayWords, outOfWords, passedWords } from '../words'

function resultWords({ passedOn, attempts }: StepStanding): string {
  if (passedOn !== undefined) return `Passed ${dayWords(passedOn)}`
  return attempts > 0 ? 'Not yet' : 'Not played'
}

function Sheet({ standing, table }: { standing: Standing; table: Table }): ReactElement {
  const { title, player, at, notes, steps, habits, map, virtual } = standing
  return (
    <article className="coach-report" aria-label="Lesson report">
      <header>
        <p className="caption">Lesson report</p>
        <h2>{title}</h2>
        <p>
          <strong>{player}</strong> · given {dateWords(at)} · <strong>{passedWords(standing)}</strong>
          {virtual && ' · includes play on the virtual table'}
        </p>
      </header>
      {notes && <p className="coach-notes">{notes}</p>}
      <table className="coach-table">
        <ColumnHeads names={['Drill', 'Pass mark', 'Best', 'Runs', 'Made', 'Result']} />
        <tbody>
          {steps.map((step, index) => (
            <tr key={index}>
              <th scope="row">
                {index + 1}. {step.title}
              </th>
              <td>{outOfWords(step.pass, step.outOf)}</td>
              <td>{step.best ?? '–'}</td>
              <td>{step.runs}</td>
              <td>{step.attempts > 0 ? `${step.successes} of ${step.attempts}` : '–'}</td>
              <td>{resultWords(step)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <HabitList habits={habits} />
      {map.cells.length > 0 && (
        <figure>
          <PotMapView table={table} map={map} />
        </figure>
      )}
      <footer className="caption">Coach's comments</footer>
    </article>
  )
}

export function Report(props: { session: Session; player: string; assignment: string }): ReactElement {
  const { session, player, assignment } = props
  const plan = usePlan(session, player)
  const standing = plan?.unreadJournals === 0 ? plan.lessons.find(({ id }) => id === assignment) : undefined
  return (
    <Paper session={session} title="Report" name={standing && `${player} ${standing.title}`}>
      {standing && <Sheet standing={standing} table={session.match.view.table} />}
    </Paper>
  )
}
