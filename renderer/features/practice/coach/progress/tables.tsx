import type { ReactElement } from 'react'
import type { DayResult, Progress } from '../../../../../rules/practice/coach/progress'
import { percentOf } from '../../../../../rules/practice/coach/tally'
import { ColumnHeads } from '../../../../ui/column-heads'
import { dayWords, figure, scoreWords, skillWords } from '../words'

export function Bests(props: { bests: readonly DayResult[]; onChoose: (drill: string) => void }): ReactElement {
  const { bests, onChoose } = props
  if (bests.length === 0) return <p className="hint">Play a drill to its end to set one.</p>
  return (
    <div className="coach-bests">
      {bests.map((result) => (
        <button key={result.drill} onClick={() => onChoose(result.drill)}>
          <span>
            {result.title}
            <small>{dayWords(result.day)}</small>
          </span>
          <strong>{scoreWords(result.best ?? 0, result)}</strong>
        </button>
      ))}
    </div>
  )
}

export function History({ days }: { days: readonly DayResult[] }): ReactElement {
  if (days.length === 0) return <p className="hint">No practice in this period.</p>
  return (
    <table className="coach-table">
      <ColumnHeads names={['Day', 'Drill', 'Made', 'Best']} />
      <tbody>
        {days.map((result, index) => (
          <tr key={index}>
            <td>{dayWords(result.day)}</td>
            <th scope="row">{result.title}</th>
            <td>
              {result.successes} of {result.attempts}
            </td>
            <td>{result.best ?? '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function Skills({ skills }: Pick<Progress, 'skills'>): ReactElement {
  return (
    <div className="coach-skills">
      {skills.map(({ skill, ...rate }) => (
        <label key={skill}>
          <span>{skillWords(skill)}</span>
          <progress max={100} value={percentOf(rate)} />
          <span className="hint">
            {rate.attempts > 0 ? `${percentOf(rate)}% of ${figure(rate.attempts)}` : 'Not tried'}
          </span>
        </label>
      ))}
    </div>
  )
}
