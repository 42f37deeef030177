import { useState, type ReactElement } from 'react'
import type { DayRecord, TableKind } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import { useTopic } from '../../session/topic'
import { ColumnHeads } from '../../ui/column-heads'
import { Segmented } from '../../ui/segmented'
import { useTask } from '../../ui/use-task'
import { useReply } from '../records/use-reply'
import { counted, day } from '../records/words'

const TABLES = [
  ['real', 'This table'],
  ['video', 'Video files'],
  ['virtual', 'Virtual table'],
] as const

function Row({ title, days }: { title: string; days: readonly DayRecord[] }): ReactElement {
  const total = (key: 'called' | 'asked' | 'overruled'): number => days.reduce((sum, record) => sum + record[key], 0)
  const share = (count: number): string =>
    count === 0 ? '0' : `${count.toLocaleString()} (${((100 * count) / total('called')).toFixed(1)}%)`
  return (
    <tr>
      <th scope="row">{title}</th>
      <td>{total('called').toLocaleString()}</td>
      <td>{share(total('asked'))}</td>
      <td>{share(total('overruled'))}</td>
    </tr>
  )
}

/** How Baize has done here, and the way to a report of what it got wrong. */
export function Accuracy(): ReactElement {
  const records = useTopic('accuracy') ?? []
  const [chosen, choose] = useState<TableKind>()
  const table = chosen ?? TABLES.find(([kind]) => records.some((record) => record.table === kind))?.[0] ?? 'real'
  const days = records.filter((record) => record.table === table)
  const { value: size } = useReply('report-size', table, useTopic('disputed-calls'))
  const { run, isBusy, outcome } = useTask()
  const save = async (): Promise<string | null> => {
    const saved = await request('report-save', table)
    const rest = saved?.leftOut ? ` The ${saved.leftOut} oldest did not fit.` : ''
    return saved && `Saved ${counted(saved.strokes, 'stroke')} as ${saved.path}.${rest}`
  }
  return (
    <div className="cards">
      <section className="card" aria-label="Calls by day">
        <Segmented label="Table" options={TABLES} value={table} onChange={choose} />
        {days.length === 0 && <p className="hint">Baize has called no stroke here yet.</p>}
        {days.length > 0 && (
          <table className="records-table records-figures">
            <ColumnHeads names={['Day', 'Strokes called', 'Asked about', 'Overruled']} />
            <tbody>
              {days.length > 1 && <Row title="All days" days={days} />}
              {days.map((record) => (
                <Row key={record.day} title={day(`${record.day}T12:00`)} days={[record]} />
              ))}
            </tbody>
          </table>
        )}
        <p className="hint">A stroke is overruled if it was corrected or undone when Baize had not asked.</p>
      </section>
      <section className="card" aria-label="Report">
        <h2 className="caption">Report</h2>
        <p>
          A report holds the strokes that were asked about or overruled: what Baize measured, the video of the table and
          the players’ answer. It holds no names, though a player at the table may be in the video. Baize sends it
          nowhere.
        </p>
        <p className="hint">
          {size !== undefined && `${counted(size, 'stroke')} to report, for as long as replays are kept.`}
        </p>
        <button className="primary" disabled={isBusy || !size} onClick={() => run(save)}>
          Save a report
        </button>
        {outcome}
      </section>
    </div>
  )
}
