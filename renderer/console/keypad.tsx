import type { ReactElement } from 'react'
import type { ManualKey } from '../../rules/referee/manual'
import type { Command, RefereeView } from '../../rules/referee/referee'
import { BallIcon } from '../ui/ball-icon'

/** Each row keeps its place whatever is on, so that a hand can find it without looking. */
const ROWS: readonly (readonly ManualKey['kind'][])[] = [
  ['pot'],
  ['no-pot'],
  ['foul'],
  ['in-off', 'red-down', 'free-ball'],
]

/** Takes the picture's place when there is no camera. */
export function Keypad({ view, send }: { view: RefereeView; send: (command: Command) => void }): ReactElement {
  const { manual, players, striker } = view
  return (
    <section className="keypad card" aria-label="Score by hand">
      <h2 className="caption">{manual.length > 0 ? `What did ${players[striker]} do?` : 'No stroke is due'}</h2>
      {ROWS.map((kinds) => (
        <div key={kinds[0]} className={kinds[0]}>
          {manual
            .filter(({ kind }) => kinds.includes(kind))
            .map(({ label, ball, command }) => (
              <button key={label} aria-label={label} onClick={() => send(command)}>
                {ball && <BallIcon colour={ball} />}
                {label}
              </button>
            ))}
        </div>
      ))}
    </section>
  )
}
