import type { ReactElement } from 'react'
import type { DrillView } from '../../../../electron/app/ipc/contract'
import { resultWord } from '../../../../rules/practice/drills/words'

export function Result({
  drill: { last, feedback, cueing, notice, player, unscored },
  onReplay,
}: {
  drill: DrillView
  onReplay?: (attempt: string) => void
}): ReactElement {
  return (
    <>
      {unscored && (
        <p className="card" role="status" aria-label="Not scored">
          The last stroke was not scored, because the balls were not in place or the camera could not see.
        </p>
      )}
      {last && (
        <section className="card drill-result" data-success={last.success} aria-label="Result" aria-live="polite">
          {last.player !== player && <p className="caption">{last.player}</p>}
          <header>
            <h2>{resultWord(last)}</h2>
            {onReplay && !last.byHand && <button onClick={() => onReplay(last.id)}>Replay</button>}
          </header>
          <p>{last.reason}</p>
          <ul aria-label="Feedback">
            {feedback.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {cueing.length > 0 && (
            <ul className="drill-cueing" aria-label="Cueing">
              {cueing.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
          {notice && <p className="drill-notice">{notice}</p>}
        </section>
      )}
    </>
  )
}
