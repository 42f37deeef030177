import type { ReactElement } from 'react'
import type { FrontDeskResult, FrontDeskView } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import { savedAs, useTask } from '../../ui/use-task'
import { counted } from '../records/words'
import { Sides } from './sides'
import { whenEnded } from './words'

function ResultRow({ result: { outcome, table, revised } }: { result: FrontDeskResult }): ReactElement | null {
  if (!outcome) return null
  const { sides, scores, winner, frame, frames, matchWinner, endedAt } = outcome
  return (
    <li>
      <p className="hint">
        {whenEnded(endedAt)} · {table} · Frame {frame} {revised && '· Revised'}
      </p>
      <Sides sides={sides} scores={scores} marked={winner} />
      {outcome.matchDrawn && <p className="front-desk-won">Match drawn, {frames.join('–')}</p>}
      {matchWinner !== null && (
        <p className="front-desk-won">
          Match to {sides[matchWinner]}, {frames[matchWinner]}–{frames[1 - matchWinner]}
        </p>
      )}
    </li>
  )
}

export function Results({ results, resultCount }: Pick<FrontDeskView, 'results' | 'resultCount'>): ReactElement {
  const { outcome, run } = useTask('alert')
  const save = (): Promise<string | null> => request('front-desk-export', undefined).then(savedAs)
  return (
    <section className="card front-desk-results" aria-label="Results">
      <h2 className="caption">{counted(resultCount, 'result')}</h2>
      <ol tabIndex={0}>
        {results.map((result) => (
          <ResultRow key={result.id} result={result} />
        ))}
        {resultCount === 0 && <li className="hint">Each frame is listed here as it ends.</li>}
      </ol>
      {outcome}
      <button disabled={resultCount === 0} onClick={() => run(save)}>
        Export all as CSV
      </button>
    </section>
  )
}
