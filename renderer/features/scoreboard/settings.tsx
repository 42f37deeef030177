import type { ReactElement } from 'react'
import type { ScoreboardChoice } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { Segmented, SegmentedField } from '../../ui/segmented'
import { PortField } from './port-field'
import { Preview } from './preview'
import './led.css'

export function ScoreboardSettings({ session }: { session: Session }): ReactElement | null {
  const view = useTopic('scoreboard')
  const health = useTopic('health')?.board
  if (!view) return null
  const { choice, kinds, preview, test } = view
  const kind = kinds.find(({ kind }) => kind === choice.kind)
  const change = (changed: Partial<ScoreboardChoice>): void =>
    session.attempt(() => request('change-scoreboard', changed))
  return (
    <div className="cards">
      <section className="card" aria-label="Board">
        <h2 className="caption">Board</h2>
        <Segmented<string | null>
          label="Kind of board"
          options={[[null, 'None'], ...kinds.map(({ kind, title }) => [kind, title] as const)]}
          value={choice.kind}
          onChange={(kind) => change({ kind })}
        />
        <p className="hint">{kind?.hint ?? 'Choose a kind of board to see how the score would look on it.'}</p>
        {kind && (
          <>
            <PortField path={choice.path} onChange={(path) => change({ path })} />
            {kind.options.map(({ key, label, choices, usual }) => (
              <SegmentedField
                label={label}
                options={choices.map((option) => [option, option] as const)}
                value={choice.options[key] ?? usual}
                onChange={(option) => change({ options: { [key]: option } })}
                key={key}
              />
            ))}
          </>
        )}
      </section>
      <section className="card" aria-label="Preview">
        <h2 className="caption">Preview</h2>
        {preview && <Preview {...preview} />}
        <div className="led-health" data-health={health?.state} role="status" aria-label="LED board">
          <strong>{health?.summary}</strong>
          {health?.advice && <p className="hint">{health.advice}</p>}
        </div>
        {kind && (
          <button className="primary" onClick={() => session.attempt(() => request('test-scoreboard', undefined))}>
            Test the board
          </button>
        )}
        {kind && test && (
          <p className="hint" aria-live="polite">
            {test.pressed
              ? `The ${test.pressed} button works.`
              : 'For ten seconds the board should match this preview. Any buttons on it can be tried safely.'}
          </p>
        )}
      </section>
    </div>
  )
}
