import type { ReactElement } from 'react'
import type { Health } from '../../electron/ipc/contract'
import type { Session } from '../session/session'
import { useTopic } from '../session/topic'
import { PART_NAMES, partsIn } from './parts'
import './owner.css'

const STATE_WORDS: Readonly<Record<Health['state'], string>> = {
  ok: '✓ Working',
  off: 'Not in use',
  warning: '! Needs a look',
  fault: '✕ Fault',
}

export function HealthPage(_props: { session: Session }): ReactElement {
  const parts = partsIn(useTopic('health'))
  const about = useTopic('unattended')
  const troubled = parts.filter(([, { state }]) => state === 'fault' || state === 'warning')
  return (
    <div className="health-page">
      <h2 role="status">
        {troubled.length === 0
          ? 'Everything in use is working'
          : `To see to: ${troubled.map(([part]) => PART_NAMES[part]).join(', ')}`}
      </h2>
      <ul>
        {parts.map(([part, { state, summary, advice }]) => (
          <li key={part} className={`card health-${state}`} aria-label={PART_NAMES[part]}>
            <h3>{PART_NAMES[part]}</h3>
            <strong>{STATE_WORDS[state]}</strong>
            <p>{summary}</p>
            {advice && <p className="hint">{advice}</p>}
          </li>
        ))}
      </ul>
      {about && (
        <p className="hint">
          Baize {about.version}. Its data and logs are in {about.dataFolder}
        </p>
      )}
    </div>
  )
}
