import { useState, type ReactElement } from 'react'
import type { DrillCommand, DrillView } from '../../electron/ipc/contract'
import { strokeWords } from '../../rules/drills/aids'
import { resultWord } from '../../rules/drills/present'
import { LessonStep } from '../coach/lesson-step'
import { Stage } from '../console/stage'
import type { DialogName } from '../dialogs/dialogs'
import type { Session } from '../session/session'
import { useStore } from '../store'
import { useKeys } from '../ui/use-keys'
import { AidsDialog } from './aids-dialog'
import { DrillHeader } from './drill-header'
import { sendDrill, wayBack } from './practise'

interface PlayProps {
  readonly session: Session
  readonly drill: DrillView
  readonly open: (dialog: DialogName) => void
}

const PHASES = { setting: 'Set up', ready: 'Ready', question: 'The camera is not sure', finished: 'Well played' }

function Result({ drill: { last, feedback, finished, run, unscored } }: { drill: DrillView }): ReactElement | null {
  if (!last && !unscored) return null
  return (
    <section
      className="card drill-result"
      data-success={unscored ? undefined : last?.success}
      aria-label="Result"
      aria-live="polite"
    >
      <h2>{last && !unscored ? resultWord(last) : 'Not scored'}</h2>
      <p>{last && !unscored ? last.reason : 'The balls were not in place.'}</p>
      {!unscored && (
        <ul aria-label="Feedback">
          {feedback.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {finished && (
        <p className="hint">
          {finished.id === run.id ? 'That ends the run, with' : 'The last run scored'} {finished.score}.
        </p>
      )}
    </section>
  )
}

export function Play({ session, drill, open }: PlayProps): ReactElement {
  const { view } = useStore(session.match.latest)
  const [showsAids, setShowsAids] = useState(false)
  const { phase, headline, offers, advice, aidStrengths, task } = drill
  const send = (command: DrillCommand): void => session.attempt(() => sendDrill(command))
  const leave = (): void =>
    session.attempt(async () => {
      const back = wayBack.get()
      wayBack.set(null)
      await sendDrill({ type: 'stop', keepTable: session.source.get()?.feed.kind === 'camera' })
      back?.()
    })
  useKeys({
    ...Object.fromEntries(offers.map(({ command }, index) => [index + 1, () => send(command)])),
    i: () => setShowsAids(true),
    escape: leave,
  })
  const label = drill.drill.shots[task.shot].label
  return (
    <main className="console">
      <DrillHeader drill={drill} />
      <Stage session={session} view={view} open={open} drill={drill} />
      <aside className="panel">
        <section className="card drill-now" data-phase={phase} aria-label="Now" aria-live="polite">
          <p className="caption">{[PHASES[phase], phase !== 'finished' && label].filter(Boolean).join(' · ')}</p>
          <h2>{headline}</h2>
          {advice?.succeeds && aidStrengths['tip-and-pace'] !== 'none' && (
            <p className="hint">{strokeWords(advice.stroke)}</p>
          )}
        </section>
        <div className="calls">
          {phase !== 'question' && <Result drill={drill} />}
          <LessonStep session={session} />
          {drill.drill.tip && (
            <section className="card" aria-label="Tip">
              <p className="caption">Tip</p>
              <p>{drill.drill.tip}</p>
            </section>
          )}
        </div>
        <nav className="drill-offers" aria-label="Drill">
          {offers.map(({ label, command }, index) => (
            <button
              key={`${index} ${label}`}
              className={phase === 'question' ? 'primary' : undefined}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => send(command)}
            >
              {label}
            </button>
          ))}
        </nav>
        <nav className="drill-offers" aria-label="Practice">
          <button onClick={() => setShowsAids(true)}>Aids</button>
          <button onClick={leave}>Leave drill</button>
        </nav>
      </aside>
      {showsAids && <AidsDialog drill={drill} send={send} onClose={() => setShowsAids(false)} />}
    </main>
  )
}
